// @ts-check
// A tournament for a room to watch. What does not fit the screen is shown a page at a time.

import { everything } from "../api.js";
import { el, fill, redraw } from "../dom.js";
import { t } from "../language.js";
import { countdown } from "../ui/countdown.js";
import { isolated, shortName } from "../ui/names.js";
import { dotted } from "../words.js";
import { LiveTournament } from "./live.js";
import { invitation, isInPlay, roundWords, takesEntries } from "./parts.js";
import { podium, standingsTable } from "./results.js";
import { entrantCount, progressWords, tableTitle, waitingWords } from "./words.js";

const PAGE_MILLISECONDS = 8000;
/** The style sheet has room for this many. */
const ROWS = 20;
/** A column of names alone has room for so many letters, less those that figures take from it. */
const LETTERS = { across: 72, forFigures: 16, forTheFinal: 8 };
const MOST_COLUMNS = 3;
const TABLES = { besideTheCode: 4, alone: 8 };

/** @param {Api.HeatTable} table */
const tableRow = (table) =>
  el(
    "li",
    {},
    el("div", { class: "spread" }, el("b", {}, tableTitle(table)), roundWords(table)),
    el(
      "small",
      {},
      table.players.map((player, place) => [place > 0 && ", ", el("bdi", {}, shortName(player.name))]),
    ),
  );

/**
 * A reason may be long, so each has a page of its own.
 * @param {Api.Tournament} state
 * @param {Api.HeatTable} table
 */
const replayPages = ({ replays }, table) =>
  replays
    .filter(({ heat, number }) => heat === table.heat && number === table.number)
    .map(
      ({ reason }) =>
        () =>
          el("p", { class: "reason" }, el("b", {}, tableTitle(table)), t("Played again: {reason}", { reason })),
    );

/**
 * Parts are evened out, so that the last person does not get a page or a column of their own.
 * @template Item
 * @param {Item[]} items
 * @param {number} room how many fit in one
 */
function inParts(items, room) {
  const count = Math.ceil(items.length / room);
  const size = Math.ceil(items.length / count);
  return Array.from({ length: count }, (_, part) => items.slice(part * size, (part + 1) * size));
}

/**
 * @template Page
 * @param {string} title
 * @param {Page[]} pages
 * @param {(page: Page) => unknown} show
 */
function currentPage(title, pages, show) {
  const page = Math.floor(Date.now() / PAGE_MILLISECONDS) % pages.length;
  const heading = dotted([
    title,
    pages.length > 1 && t("page {page} of {pages}", { page: page + 1, pages: pages.length }),
  ]);
  return pages.length > 0 && [el("h2", {}, heading), show(pages[page])];
}

/**
 * In as many columns as leave the longest name whole.
 * @template {{ name: string }} Person
 * @param {string} title
 * @param {Person[]} people
 * @param {number} besideAName how many letters' room
 * @param {(people: Person[]) => HTMLElement} column
 */
function inColumns(title, people, besideAName, column) {
  const longest = Math.max(...people.map(({ name }) => name.length));
  const columns = Math.min(Math.max(Math.floor(LETTERS.across / (longest + besideAName)), 1), MOST_COLUMNS);
  const show = (/** @type {Person[]} */ page) => el("div", { class: "columns" }, inParts(page, ROWS).map(column));
  return currentPage(title, inParts(people, ROWS * columns), show);
}

/**
 * @param {Api.Tournament} state
 * @param {{ entrants: Api.Entrant[], standings: Api.Standing[] }} lists
 */
function peopleOf(state, { entrants, standings }) {
  const names = (/** @type {Api.Entrant[]} */ some) =>
    el(
      "ol",
      {},
      some.map(({ name }) => el("li", {}, isolated(name))),
    );
  if (!standings.length) return inColumns(t("Entrants"), entrants, 2, names);
  const figures = LETTERS.forFigures + (state.final_seated ? LETTERS.forTheFinal : 0);
  return inColumns(t("Standings"), standings, figures, (some) => standingsTable(state, some));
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
    const { state } = live;
    clock.draw();
    const facts = dotted([progressWords(state), entrantCount(state), waitingWords(state)]);
    fill(heading, el("h1", {}, el("bdi", {}, state.name)), el("p", {}, facts));
    fill(people, peopleOf(state, lists));
    const inPlay = (state.status === "playing" ? lists.tables : []).filter(isInPlay);
    const parts = inParts(inPlay, takesEntries(state) ? TABLES.besideTheCode : TABLES.alone);
    const pages = [
      ...parts.map((some) => () => el("ol", {}, some.map(tableRow))),
      ...inPlay.flatMap((table) => replayPages(state, table)),
    ];
    fill(
      tables,
      podium(state),
      currentPage(t("Still playing"), pages, (build) => build()),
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
