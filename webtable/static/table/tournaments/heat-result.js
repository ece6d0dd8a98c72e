// @ts-check
// What a tournament's table says once its match is over. The match's own winner may have scored nothing.

import { t } from "../language.js";
import { shownName } from "../ui/names.js";
import { dotted, signed, spaced } from "../words.js";
import { endingWords, pointsWords, resultWords } from "./words.js";

/** @param {Api.HeatTable} table */
function whyInterrupted({ interruption, ended_by: by, status }) {
  if (interruption === "ended" || interruption === "cancelled") return endingWords(by, interruption === "cancelled");
  if (interruption === "replayed") return t("This table had to be played again.");
  if (interruption === "heat_repeated") return t("The whole heat had to be played again.");
  if (interruption === "all_away") return t("Everyone was away, so the table was closed.");
  return status === "abandoned" ? t("The table was closed.") : "";
}

/**
 * @param {Api.HeatTable} table
 * @param {number | undefined} ownSeat
 */
export function heatWords(table, ownSeat) {
  if (table.voided) return spaced([whyInterrupted(table), t("This match does not count.")]);
  const { outcome, points, net_chips: net } = table.players[ownSeat ?? -1] ?? {};
  /** @type {Record<string, string>} */
  const own = {
    played: table.is_final
      ? t("You end the final on {net}.", { net: signed(net ?? 0) })
      : t("You score {points} of 100 points.", { points: pointsWords(points ?? 0) }),
    no_show: t("You made no move, so you score nothing."),
    left: t("You left, so you score nothing."),
  };
  return spaced([whyInterrupted(table), own[outcome ?? ""] ?? t("The match is over.")]);
}

/** @param {Api.HeatTable} table */
export const heatNotes = (table) =>
  table.voided
    ? [table.replay_reason && t("The reason: {reason}", { reason: table.replay_reason })]
    : [
        table.status === "abandoned" && t("It counts, by the piles with the pot shared out."),
        ...table.players.map((player) => dotted([shownName(player.name), resultWords(player)])),
      ];

/**
 * @param {Api.HeatTable} table
 * @param {number} seat
 */
export function leadsTheHeat({ players }, seat) {
  const piles = players.map((player) => (player.outcome === "played" ? (player.net_chips ?? 0) : -Infinity));
  return piles[seat] > -Infinity && piles[seat] === Math.max(...piles);
}
