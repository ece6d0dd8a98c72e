// @ts-check
// The prize-giving: a podium, the standings as a table, and a page of them to print.

import { everything } from "../api.js";
import { button, el } from "../dom.js";
import { dateWords, t } from "../language.js";
import { bullets } from "../ui/blocks.js";
import { isolated } from "../ui/names.js";
import { dotted, signed } from "../words.js";
import { LiveTournament } from "./live.js";
import { GONE, pointsWords, progressWords, resultWords, waitingWords, winnerWords } from "./words.js";

const PLACES = [1, 2, 3];

/** @param {Api.Standing} standing */
export const canWin = ({ status, heats, final }) =>
  status !== "removed" && [...heats, final].some((result) => result?.outcome === "played");

/** @param {Api.Tournament} tournament */
export function podium(tournament) {
  /** @param {number} rank */
  function step(rank) {
    const people = tournament.leaders.filter((each) => each.rank === rank && canWin(each));
    return (
      people.length > 0 &&
      el(
        "li",
        { class: `place-${rank}` },
        people.map(({ name }) => isolated(name)),
        el("b", {}, rank),
      )
    );
  }
  if (!tournament.winners.length) return null;
  return el("div", { class: "podium" }, el("h2", {}, winnerWords(tournament)), el("ol", {}, PLACES.map(step)));
}

/**
 * @param {Api.HeatResult | null | undefined} result
 * @param {(result: Api.HeatResult) => string} figure
 */
const cellFor = (result, figure) => result && (result.outcome === "played" ? figure(result) : resultWords(result));

/**
 * The columns come in the order in which they decide a rank.
 * @param {Api.Tournament} tournament
 * @param {Api.Standing[]} standings
 */
export function standingsTable(tournament, standings, { withHeats = false } = {}) {
  const heats = Array.from({ length: withHeats ? tournament.heat : 0 }, (_, place) => place + 1);
  /** @typedef {[title: string, cell: (standing: Api.Standing) => unknown]} Column */
  /** @type {(Column | false)[]} */
  const all = [
    tournament.tables_scored > 0 && [t("Rank"), ({ rank }) => rank],
    [t("Name"), ({ name, status }) => [isolated(name), status === "removed" && [" ", el("small", {}, GONE.removed)]]],
    tournament.final_seated && [t("Final"), ({ final }) => cellFor(final, ({ net_chips: net }) => signed(net ?? 0))],
    [t("Points"), ({ points }) => pointsWords(points)],
    [t("Net chips"), ({ net_chips: net }) => signed(net)],
    ...heats.map(
      (heat) =>
        /** @type {Column} */ ([
          t("Heat {heat}", { heat }),
          (row) =>
            cellFor(
              row.heats.find((each) => each.heat === heat),
              ({ points }) => pointsWords(points ?? 0),
            ),
        ]),
    ),
  ];
  const columns = all.filter((column) => column !== false);
  const kind = (/** @type {string} */ title) => ({ class: title === t("Name") && "name" });
  const row = (/** @type {Api.Standing} */ standing) =>
    el(
      "tr",
      { class: standing.final && "finalist" },
      columns.map(([title, cell]) => el("td", kind(title), cell(standing))),
    );
  return el(
    "table",
    { class: "standings" },
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        columns.map(([title]) => el("th", kind(title), title)),
      ),
    ),
    el("tbody", {}, standings.map(row)),
  );
}

/** @param {Api.Tournament} tournament */
export function replayList({ replays, heats }) {
  /** @param {Api.Tournament["replays"][number]} replay */
  const row = ({ heat, number, table, reason }) => [
    el(
      "a",
      { href: `#/table/${table}` },
      heat > heats ? t("Final") : t("Heat {heat}, table {number}", { heat, number }),
    ),
    ": ",
    el("bdi", {}, reason),
  ];
  return replays.length > 0 && [el("h2", {}, t("Tables that were played again")), bullets(replays.map(row))];
}

/**
 * @param {AbortSignal} signal
 * @param {string} [id]
 */
export async function resultsPage(signal, id = "") {
  const live = await LiveTournament.open(signal, id);
  if (!live) return null;
  const { state } = live;
  const standings = await everything(`${live.path}standings/?page_size=500`);
  return el(
    "section",
    { class: "panel results" },
    el("h1", {}, el("bdi", {}, state.name)),
    el("p", {}, dotted([progressWords(state), state.finished_at && dateWords(state.finished_at), waitingWords(state)])),
    el(
      "p",
      { class: "row on-screen" },
      button(t("Print"), () => print(), "gold"),
      el("a", { href: `#/tournament/${id}` }, t("Back to the tournament")),
    ),
    podium(state),
    el(
      "div",
      { class: "wide", tabindex: 0, role: "group", "aria-label": t("Standings") },
      standingsTable(state, standings, { withHeats: true }),
    ),
    replayList(state),
  );
}
