// @ts-check
// What a tournament's page and its television both show.

import { get } from "../api.js";
import { el } from "../dom.js";
import { t } from "../language.js";
import { linkToScan } from "../ui/link.js";
import { load } from "../ui/loading.js";
import { isOver } from "./words.js";

/** @typedef {import("./live.js").LiveTournament} LiveTournament */

export const isInPlay = (/** @type {Api.HeatTable} */ { status }) => status !== "finished" && status !== "abandoned";

/** @param {Api.HeatTable} table */
export const roundWords = (table) =>
  isInPlay(table) ? t("Playing round {round}", { round: table.round }) : t("Finished");

/**
 * Someone who enters during the last heat, or later, would have none to play.
 * @param {Api.Tournament} tournament
 */
export const takesEntries = (tournament) => !isOver(tournament) && tournament.heat < tournament.heats;

/** @param {LiveTournament} live */
export function invitation({ path, state }) {
  const labels = { link: t("Tournament link"), qr: t("QR code of the tournament") };
  const toEnter = state.club
    ? t("Scan this to watch. The club's members can also enter.")
    : t("Scan this to enter or to watch.");
  const words = takesEntries(state) ? toEnter : t("Scan this to see the standings.");
  return load(el("div", { class: "invitation" }), async () => linkToScan(await get(`${path}link/`), labels, words));
}
