// @ts-check
// A tournament, for its entrants, its organiser and anyone who watches.

import { everything, presets, session } from "../api.js";
import { el, go, redraw, refill } from "../dom.js";
import { t, tn, woven } from "../language.js";
import { action } from "../ui/actions.js";
import { bullets, folded, panel } from "../ui/blocks.js";
import { countdown } from "../ui/countdown.js";
import { downloadButton } from "../ui/loading.js";
import { isolated } from "../ui/names.js";
import { isMe, personName } from "../ui/people.js";
import { dotted, rulesOf } from "../words.js";
import { organisersPanel, ownControls } from "./controls.js";
import { entrantList } from "./entrants.js";
import { tableList } from "./heat-tables.js";
import { LiveTournament } from "./live.js";
import { invitation, takesEntries } from "./parts.js";
import { canWin, podium, replayList } from "./results.js";
import { takeToTable } from "./usher.js";
import {
  entrantCount,
  GONE,
  netWords,
  pointsWords,
  progressWords,
  resultWords,
  situationWords,
  waitingWords,
} from "./words.js";

/**
 * @param {Api.Standing} standing
 * @param {Api.Tournament} tournament
 */
function standingRow(standing, { tables_scored: scored }) {
  /** @type {(result: Api.HeatResult, words: string) => HTMLElement} */
  const link = (result, words) => el("a", { href: `#/table/${result.table}` }, words);
  const { heats, final } = standing;
  return el(
    "li",
    { class: "ranking", "aria-current": isMe(standing) && "true" },
    el("b", {}, scored > 0 && standing.rank),
    el(
      "span",
      {},
      personName(standing),
      el("small", { class: "whole" }, dotted([netWords(standing.net_chips), GONE[standing.status]])),
    ),
    el("b", {}, pointsWords(standing.points)),
    el(
      "small",
      { class: "heats" },
      heats.map((result) =>
        link(result, t("Heat {heat}: {result}", { heat: result.heat, result: resultWords(result) })),
      ),
      final && link(final, t("Final: {result}", { result: resultWords(final) })),
    ),
  );
}

/** @param {LiveTournament} live */
function standingsPanel({ path, state }) {
  const row = (/** @type {Api.Standing} */ standing) => standingRow(standing, state);
  const leading = state.leaders.find(isMe);
  // In a heat, a rank beyond the leaders' changes too often to be kept current.
  const own = leading ?? (state.status !== "playing" && state.my_standing);
  return panel(
    t("Standings"),
    own &&
      state.status !== "cancelled" &&
      state.tables_scored > 0 &&
      state.leaders.some(canWin) &&
      el("p", {}, t("Your rank is {rank}.", { rank: own.rank })),
    el("ol", { class: "list" }, state.leaders.map(row), own && !leading && row(own)),
    el(
      "div",
      { class: "row" },
      downloadButton(t("Download as CSV"), () => `${path}standings/?format=csv`, `${state.name}.csv`),
      action(t("Results to print"), () => go(`results/${state.id}`)),
    ),
  );
}

/**
 * A long list, which is read only while its panel is open.
 * @param {string} title
 * @param {(reread: () => unknown) => Promise<unknown>} content
 * @param {{ live: LiveTournament, signal: AbortSignal, changesInPlay?: boolean }} following
 */
function onRequest(title, content, { live, signal, changesInPlay }) {
  const list = el("div");
  /** @type {() => Promise<void>} */
  const reread = async () => refill(list, await content(reread));
  const details = folded(title, () => reread().then(() => list));
  live.keepReading(async () => details.open && !details.hidden && reread(), signal, changesInPlay);
  return details;
}

/**
 * @param {Api.Tournament} tournament
 * @param {Api.Preset[]} games
 */
const rulesList = (tournament, games) =>
  bullets(
    [
      tn("There is {count} heat.", "There are {count} heats.", tournament.heats),
      t("A heat scores up to 100 points, by how many at your table end with a smaller pile than yours."),
      t("If you make no move in a heat, or leave it, you score nothing."),
      tournament.final &&
        t("The best {count} then play a final, which decides the first places.", { count: tournament.rules.seats }),
      ...rulesOf(tournament, games),
    ].filter(Boolean),
  );

/**
 * @param {AbortSignal} signal
 * @param {string} [id]
 * @param {string} [code]
 */
export async function tournamentPage(signal, id = "", code = undefined) {
  const [live, games] = await Promise.all([LiveTournament.open(signal, id, code), presets()]);
  if (!live) return null;
  const [title, progress, facts] = [el("h1"), el("b", { role: "status" }), el("p", { class: "faint" })];
  const [prizes, own, organising, standings, replays, invite, rules] = Array.from({ length: 7 }, () =>
    el("div", { class: "part" }),
  );
  const clock = countdown(() => live.state.next_heat_at, signal);
  const entrants = onRequest(t("Entrants"), (reread) => entrantList(live, reread), { live, signal });
  const tables = onRequest(t("Tables"), (reread) => tableList(live, reread), { live, signal, changesInPlay: true });
  const everyRow = async () => {
    /** @type {Api.Standing[]} */
    const rows = await everything(`${live.path}standings/?page_size=500`);
    return el(
      "ol",
      { class: "list" },
      rows.map((row) => standingRow(row, live.state)),
    );
  };
  const allStandings = onRequest(t("All the standings"), everyRow, { live, signal });

  const draw = () => {
    const { state } = live;
    const { can, organiser } = state;
    clock.draw();
    redraw(title, state.name, () => el("bdi", {}, state.name));
    redraw(progress, progressWords(state), () => progressWords(state));
    refill(
      facts,
      entrantCount(state),
      organiser && [" \u00b7 ", woven(t("Organised by {name}"), { name: isolated(organiser.name) })],
      el("span", { class: "whole" }, waitingWords(state)),
    );
    redraw(prizes, [state.winners, state.winners.length && state.leaders], () => podium(state));
    const ownFacts = [situationWords(state), state.heats_left, state.my_status, state.my_table, state.shared_entries];
    redraw(own, [can, state.status, ownFacts, session()?.user], () => ownControls(live));
    redraw(organising, [can, state.heat, state.heats_left, state.paused, state.repeats_heat, !state.next_heat_at], () =>
      organisersPanel(live),
    );
    redraw(replays, state.replays, () => el("section", { class: "panel" }, replayList(state)));
    tables.hidden = state.status !== "playing" && !can.replay;
    allStandings.hidden = state.ranked <= state.leaders.length;
    redraw(
      standings,
      [state.leaders, state.my_standing, state.status, state.tables_scored > 0],
      () => state.ranked > 0 && standingsPanel(live),
    );
    redraw(invite, takesEntries(state), () =>
      Object.assign(
        folded(t("Link and QR code"), async () => invitation(live, signal)),
        { open: can.manage && state.status === "waiting" },
      ),
    );
    redraw(rules, [state.heats, state.final, state.rules, state.turn_seconds], () =>
      panel(t("Rules"), rulesList(state, games)),
    );
    if (state.my_table) takeToTable(state.my_table);
  };
  live.onChange(draw, signal);
  draw();
  const links = [
    live.state.in_club && el("a", { href: `#/club/${live.state.club}` }, t("The club")),
    el("a", { href: `#/tournament-tv/${id}/${code ?? ""}` }, t("Television view")),
  ];
  return [
    el(
      "section",
      { class: "panel" },
      title,
      el("div", { class: "spread" }, progress, clock.element),
      facts,
      prizes,
      own,
      el("p", { class: "links" }, links),
    ),
    organising,
    tables,
    entrants,
    invite,
    standings,
    allStandings,
    replays,
    rules,
  ];
}
