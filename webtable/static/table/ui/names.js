// @ts-check
// Names as they are shown. The server stores those that it makes up in English, and only the page translates them.

import { el } from "../dom.js";
import { ownDigits, t } from "../language.js";

const MOST_LETTERS_IN_A_SENTENCE = 16;
const MADE_UP = /^(?:(Computer|Friend|Guest|Player) (\d+)|(Former player|Deleted player))( \(\d+\))?$/;
/** @type {Record<string, (number: string) => string>} */
const MADE_UP_NAMES = {
  Computer: (number) => t("Computer {number}", { number }),
  Friend: (number) => t("Friend {number}", { number }),
  Guest: (number) => t("Guest {number}", { number }),
  Player: (number) => t("Player {number}", { number }),
  "Former player": () => t("Former player"),
  "Deleted player": () => t("Deleted player"),
};
/** @type {Record<string, [stored: string, shown: string]>} */
const DEFAULT_TABLE_NAMES = {
  dashain: ["Dashain", t("Dashain")],
  acey_deucey: ["Acey Deucey", t("Acey Deucey")],
  red_dog: ["Red Dog", t("Red Dog")],
};

/** @param {string} name */
export function shownName(name) {
  const [isMadeUp, kind, number = "", gone, suffix = ""] = MADE_UP.exec(name) ?? [];
  return isMadeUp ? MADE_UP_NAMES[kind ?? gone](ownDigits(number)) + ownDigits(suffix) : name;
}

/**
 * Cut to fit a sentence, keeping any number that tells namesakes apart.
 * @param {string} name
 */
export function shortName(name) {
  const letters = [...name];
  if (letters.length <= MOST_LETTERS_IN_A_SENTENCE || shownName(name) !== name) return shownName(name);
  const start = letters.slice(0, MOST_LETTERS_IN_A_SENTENCE - 3).join("");
  return `${start.trim()}\u2026${name.match(/ \(\d+\)$/) ?? ""}`;
}

/**
 * Isolated, so that a right-to-left name cannot reorder its neighbours.
 * @param {string} name
 */
export const isolated = (name) => el("bdi", {}, shownName(name));

/** @param {Api.Seat[]} seats */
export const namesAt = (seats) => seats.map((seat, place) => [place > 0 && ", ", isolated(seat.name)]);

/** @typedef {{ name: string, preset: string }} NamedTable */

export const hasDefaultName = (/** @type {NamedTable} */ table) =>
  DEFAULT_TABLE_NAMES[table.preset]?.[0] === table.name;

/**
 * The stored form of a table's default name, for a search. Any other text is returned as it is.
 * @param {string} shown
 */
export const storedTableName = (shown) =>
  Object.values(DEFAULT_TABLE_NAMES).find(([, translated]) => translated === shown)?.[0] ?? shown;

/**
 * The same for a name that the server made up, with or without its number.
 * @param {string} shown
 */
export function storedName(shown) {
  const [number] = /\p{Nd}+/u.exec(shown) ?? [""];
  const kind = Object.keys(MADE_UP_NAMES).find((each) => MADE_UP_NAMES[each](number).trim() === shown);
  return kind ? `${kind} ${number}`.trim() : shown;
}

export const tableName = (/** @type {NamedTable} */ table) =>
  hasDefaultName(table) ? DEFAULT_TABLE_NAMES[table.preset][1] : table.name;
