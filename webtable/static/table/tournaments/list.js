// @ts-check
import { session } from "../api.js";
import { el, go } from "../dom.js";
import { t } from "../language.js";
import { action } from "../ui/actions.js";
import { panel } from "../ui/blocks.js";
import { load, pagedList } from "../ui/loading.js";
import { keptCurrent } from "../ui/polling.js";
import { dotted } from "../words.js";
import { entrantCount, progressWords } from "./words.js";

/** @param {Api.Tournament} tournament */
const tournamentRow = (tournament) =>
  el(
    "li",
    {},
    el("a", { href: `#/tournament/${tournament.id}` }, el("bdi", {}, tournament.name)),
    el("small", {}, dotted([progressWords(tournament), entrantCount(tournament)])),
  );

/**
 * @param {AbortSignal} signal
 * @param {Api.Club} [club] whose tournaments to list, in place of the visitor's
 */
export function tournamentsPanel(signal, club) {
  const path = `tournaments/?page_size=5${club ? `&club=${club.id}` : ""}`;
  const words = {
    empty: t("A tournament seats everyone in heats, and adds up the points."),
    more: t("More tournaments"),
  };
  const list = () => pagedList(path, tournamentRow, words);
  const ownList = () => (session() ? load(el("div"), list) : el("p", { class: "faint" }, words.empty));
  return panel(
    t("Tournaments"),
    club ? keptCurrent(list, signal) : ownList(),
    club?.my_role !== "member" && action(t("Create a tournament"), () => go(`new-tournament/${club?.id ?? ""}`)),
  );
}
