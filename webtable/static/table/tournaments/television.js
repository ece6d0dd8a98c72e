// @ts-check
// A tournament for a room to watch. What does not fit the screen is shown a page at a time.

import { everything } from "../api.js";
import { el, fill, redraw } from "../dom.js";
import { t } from "../language.js";
import { countdown } from "../ui/countdown.js";
import { isolated } from "../ui/names.js";
import { dotted, signed } from "../words.js";
import { LiveTournament } from "./live.js";
import { invitation, isInPlay, roundWords, takesEntries } from "./parts.js";
import { entrantCount, pointsWords, progressWords, tableTitle, waitingWords } from "./words.js";

const PAGE_MILLISECONDS = 8000;
/** The style sheet's grid has room for this many. */
const ROWS = 20;
const COLUMNS = 3;
const TABLES = { besideTheCode: 5, alone: 10 };

/** @param {Api.Standing} standing */
const standingRow = (standing) =>
  el(
    "li",
    { class: standing.final && "finalist" },
    el("b", {}, standing.rank),
    isolated(standing.name),
    el("small", {}, signed(standing.net_chips)),
    el("b", {}, pointsWords(standing.points)),
  );

/** @param {Api.HeatTable} table */
const tableRow = (table) =>
  el(
    "li",
    {},
    el("div", { class: "spread" }, el("b", {}, tableTitle(table)), roundWords(table)),
    el(
      "small",
      {},
      table.players.map((player, place) => [place > 0 && ", ", isolated(player.name)]),
    ),
  );

/**
 * @param {string} title
 * @param {HTMLElement[]} rows
 * @param {number} room how many fit
 */
function currentPage(title, rows, room) {
  const pages = Math.ceil(rows.length / room);
  // Pages and columns are evened out, so that the sixty-first person does not get a page of their own.
  const size = Math.ceil(rows.length / pages);
  const page = Math.floor(Date.now() / PAGE_MILLISECONDS) % pages;
  const shown = rows.slice(page * size, (page + 1) * size);
  const heading = dotted([title, pages > 1 && t("page {page} of {pages}", { page: page + 1, pages })]);
  return pages > 0 && [el("h2", {}, heading), el("ol", { "--rows": Math.ceil(size / Math.ceil(size / ROWS)) }, shown)];
}

/**
 * @param {AbortSignal} signal
 * @param {string} [id]
 * @param {string} [code]
 */
export async function tournamentTelevisionPage(signal, id = "", code = undefined) {
  const live = await LiveTournament.open(signal, id, code);
  if (!live) return null;
  const [heading, people, tables, invite] = [
    el("div"),
    el("section", { class: "people" }),
    el("section", { class: "tables" }),
    el("div"),
  ];
  const clock = countdown(() => live.state.next_heat_at, signal);
  /** @type {{ entrants: Api.Entrant[], standings: Api.Standing[], tables: Api.HeatTable[] }} */
  const lists = { entrants: [], standings: [], tables: [] };

  const draw = () => {
    const [{ state }, { entrants, standings }] = [live, lists];
    clock.draw();
    const facts = dotted([progressWords(state), entrantCount(state), waitingWords(state)]);
    fill(heading, el("h1", {}, el("bdi", {}, state.name)), el("p", {}, facts));
    const rows = standings.length
      ? standings.map(standingRow)
      : entrants.map(({ name }) => el("li", {}, isolated(name)));
    fill(people, currentPage(standings.length ? t("Standings") : t("Entrants"), rows, ROWS * COLUMNS));
    const room = takesEntries(state) ? TABLES.besideTheCode : TABLES.alone;
    fill(
      tables,
      currentPage(
        t("Still playing"),
        (state.status === "playing" ? lists.tables : []).filter(isInPlay).map(tableRow),
        room,
      ),
    );
    redraw(invite, takesEntries(state), () => takesEntries(state) && invitation(live, signal));
  };
  const read = async (/** @type {keyof typeof lists} */ name) => {
    lists[name] = await everything(`${live.path}${name}/?page_size=500`);
    draw();
  };
  const readPeople = () => read(live.state.ranked ? "standings" : "entrants");
  const readTables = async () => live.state.status === "playing" && read("tables");
  live.keepReading(readPeople, signal);
  live.keepReading(readTables, signal, true);
  await Promise.all([readPeople(), readTables()]);
  live.onChange(draw, signal);
  const turningPages = setInterval(draw, 1000);
  signal.addEventListener("abort", () => clearInterval(turningPages));
  const leave = el("a", { href: `#/tournament/${id}/${code ?? ""}` }, t("Leave this view"));
  return el(
    "div",
    { class: "television tournament" },
    el("div", { class: "spread" }, heading, clock.element, leave),
    people,
    el("aside", {}, tables, invite),
  );
}
