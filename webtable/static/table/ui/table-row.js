// @ts-check
// An open table, as lists show it.

import { el } from "../dom.js";
import { t, tn } from "../language.js";
import { dotted } from "../words.js";
import { namesAt, tableName } from "./names.js";

/** @type {Record<string, string>} */
const STATUSES = { waiting: t("waiting"), playing: t("playing"), paused: t("paused") };
export const OPEN_TABLES = "tables/?status=waiting,playing,paused";

export const isOwn = (/** @type {Api.Table} */ table) => table.my_seats.length > 0 || table.is_host;

/** @param {Api.Table} table */
function verbFor(table) {
  if (table.turn && table.status === "playing" && table.my_seats.includes(table.turn.seat)) return t("Your turn");
  if (isOwn(table)) return table.previous && table.status === "waiting" ? t("Rematch") : t("Return");
  return table.status === "waiting" && table.seats.length < table.rules.seats ? t("Join") : t("Watch");
}

/**
 * @param {Api.Table} table
 * @param {Api.Preset[]} games
 */
export function tableRow(table, games) {
  const names = namesAt(table.seats);
  const facts = [
    games.find(({ name }) => name === table.preset)?.title,
    tn("{taken} of {count} seat", "{taken} of {count} seats", table.rules.seats, { taken: table.seats.length }),
    STATUSES[table.status],
  ];
  return el(
    "li",
    {},
    el("a", { href: `#/table/${table.id}` }, el("b", {}, verbFor(table)), " ", el("bdi", {}, tableName(table))),
    el("small", {}, dotted(facts)),
    el("small", { class: "whole" }, names),
  );
}
