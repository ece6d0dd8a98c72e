// @ts-check
// What a tournament's page and its television both show.

import { get } from "../api.js";
import { el, refill } from "../dom.js";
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

/**
 * @param {LiveTournament} live
 * @param {AbortSignal} signal
 */
export function invitation(live, signal) {
  const { path, state } = live;
  const labels = { link: t("Tournament link"), qr: t("QR code of the tournament") };
  const toEnter = state.club
    ? t("Scan this to watch. The club's members can also enter.")
    : t("Scan this to enter or to watch.");
  const words = takesEntries(state) ? toEnter : t("Scan this to see the standings.");
  let url = "";
  async function content() {
    const link = await get(`${path}link/`);
    url = link.url;
    return linkToScan(link, labels, words);
  }
  const holder = load(el("div", { class: "invitation" }), content);
  // A club tournament's link changes with the club's code.
  if (state.club)
    live.keepReading(async () => {
      if (!holder.isConnected || holder.closest("details:not([open])")) return;
      const [before, shown] = [url, await content()];
      if (url !== before) refill(holder, shown);
    }, signal);
  return holder;
}
