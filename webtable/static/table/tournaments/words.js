// @ts-check
import { ownDigits, t, tn } from "../language.js";
import { dotted, signed } from "../words.js";

export const isOver = (/** @type {Api.Tournament} */ { status }) => status === "finished" || status === "cancelled";

export const entrantCount = (/** @type {Api.Tournament} */ { entrants }) =>
  tn("{count} entrant", "{count} entrants", entrants);

export const pointsWords = (/** @type {number} */ points) => ownDigits(Math.round(points * 10) / 10);

export const netWords = (/** @type {number} */ net) => t("net chips {net}", { net: signed(net) });

/** @param {Api.Tournament} tournament */
export function progressWords({ status, heat, heats, final_seated: isFinal }) {
  if (status === "waiting") return t("Not started yet");
  if (status === "finished") return t("Finished");
  if (status === "cancelled") return t("Cancelled");
  if (status === "playing")
    return isFinal ? t("The final is being played") : t("Heat {heat} of {heats}", { heat, heats });
  return heat < heats
    ? t("Break before heat {heat} of {heats}", { heat: heat + 1, heats })
    : t("Break before the final");
}

/**
 * What the next heat is waiting for, if it is not the clock.
 * @param {Api.Tournament} tournament
 */
export function waitingWords({ status, entrants, can, next_heat_at: due }) {
  if (status !== "waiting" && status !== "break") return "";
  if (entrants < 2 || (can.manage && !can.start && !can.next_heat))
    return t("It needs at least two entrants who are present.");
  return due ? "" : t("The organiser says when play starts.");
}

/** @param {Api.HeatTable} table */
export const tableTitle = (table) => (table.is_final ? t("Final") : t("Table {number}", { number: table.number }));

/** @param {Api.HeatResult} result */
export function resultWords({ outcome, points, net_chips: net }) {
  if (outcome === "played") return dotted([points !== null && pointsWords(points), netWords(net ?? 0)]);
  return { playing: t("In play"), no_show: t("Did not come"), left: t("Left the match"), voided: t("Voided") }[outcome];
}
