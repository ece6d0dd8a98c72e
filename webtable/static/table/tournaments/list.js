// @ts-check
import { session } from "../api.js";
import { el, go } from "../dom.js";
import { t } from "../language.js";
import { action } from "../ui/actions.js";
import { panel } from "../ui/blocks.js";
import { pagedList } from "../ui/loading.js";
import { keptCurrent } from "../ui/rereading.js";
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
 * @param {import("../ui/rereading.js").Occasions} occasions
 * @param {Api.Club} [club] whose tournaments to list, in place of the visitor's
 */
export function tournamentsPanel(occasions, club) {
  const path = `tournaments/?page_size=5${club ? `&club=${club.id}` : ""}`;
  const words = {
    empty: t("A tournament seats everyone in heats, and adds up the points."),
    more: t("More tournaments"),
  };
  const list = () => pagedList(path, tournamentRow, words);
  return panel(
    t("Tournaments"),
    session() ? keptCurrent(list, occasions) : el("p", { class: "faint" }, words.empty),
    club?.my_role !== "member" && action(t("Create a tournament"), () => go(`new-tournament/${club?.id ?? ""}`)),
  );
}
