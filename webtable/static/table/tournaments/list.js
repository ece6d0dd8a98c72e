// @ts-check
import { session } from "../api.js";
import { el, go } from "../dom.js";
import { dateWords, t } from "../language.js";
import { action } from "../ui/actions.js";
import { panel } from "../ui/blocks.js";
import { pagedList } from "../ui/loading.js";
import { keptCurrent } from "../ui/rereading.js";
import { dotted, spaced } from "../words.js";
import { entrantCount, progressWords, startWords, winnerWords } from "./words.js";

/** @type {Partial<Record<Api.Tournament["my_situation"], string>>} */
const NEWS = { missed_heat: t("You missed a heat."), missed_final: t("You reached the final, but missed it.") };

/**
 * @param {Api.Tournament} tournament
 * @param {...unknown} controls
 */
const tournamentRow = (tournament, ...controls) =>
  el(
    "li",
    {},
    el("a", { href: `#/tournament/${tournament.id}` }, el("bdi", {}, tournament.name)),
    el(
      "small",
      {},
      dotted([
        progressWords(tournament),
        entrantCount(tournament),
        tournament.finished_at && dateWords(tournament.finished_at),
      ]),
    ),
    el(
      "span",
      { class: "whole" },
      spaced([startWords(tournament), winnerWords(tournament), NEWS[tournament.my_situation]]),
    ),
    tournament.my_table && action(t("Go to your table"), () => go(`table/${tournament.my_table}`), "gold"),
    controls,
  );

/** @param {Api.Club} club */
export function pastWinners(club) {
  const again = (/** @type {Api.Tournament} */ { id }) =>
    club.my_role !== "member" && action(t("Hold it again"), () => go(`new-tournament/${club.id}/${id}`), "quiet");
  const row = (/** @type {Api.Tournament} */ tournament) => tournamentRow(tournament, again(tournament));
  const words = { empty: t("No tournament has finished yet."), more: t("More tournaments") };
  return pagedList(`tournaments/?page_size=10&status=finished&club=${club.id}`, row, words);
}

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
  const list = () => pagedList(path, (/** @type {Api.Tournament} */ each) => tournamentRow(each), words);
  return panel(
    t("Tournaments"),
    session() ? keptCurrent(list, occasions) : el("p", { class: "faint" }, words.empty),
    club?.my_role !== "member" && action(t("Create a tournament"), () => go(`new-tournament/${club?.id ?? ""}`)),
  );
}
