// @ts-check
// What a tournament's page and its television both show.

import { get } from "../api.js";
import { el } from "../dom.js";
import { t } from "../language.js";
import { copyable } from "../ui/copy.js";
import { linkToScan } from "../ui/link.js";
import { rereadable } from "../ui/rereading.js";

/** @typedef {import("./live.js").LiveTournament} LiveTournament */

export const isInPlay = (/** @type {Api.HeatTable} */ { status }) => status !== "finished" && status !== "abandoned";

/** @param {Api.HeatTable} table */
export function roundWords(table) {
  if (table.voided) return t("Voided");
  if (table.status === "paused") return t("Paused");
  return isInPlay(table) ? t("Playing round {round}", { round: table.round }) : t("Finished");
}

/**
 * Someone who enters during the last heat, or later, would have none to play.
 * @param {Api.Tournament} tournament
 */
export const takesEntries = (tournament) => tournament.heats_left > Number(tournament.final);

/**
 * @param {LiveTournament} live
 * @param {AbortSignal} signal
 */
export function invitation(live, signal) {
  const { path, state } = live;
  const labels = { link: t("Tournament link"), qr: t("QR code of the tournament") };
  const { holder, reread } = rereadable(async () => {
    /** @type {Api.InviteLink} */
    const link = await get(`${path}link/`);
    if (link.join && takesEntries(state))
      return [
        el("div", { class: "invitation" }, linkToScan(link.join, labels, t("Scan this to join the club and enter."))),
        el("div", { class: "watch-link" }, copyable(t("Link only for watching"), link.url)),
      ];
    const toEnter = state.club
      ? t("Scan this to watch. The club's members can also enter.")
      : t("Scan this to enter or to watch.");
    const words = takesEntries(state) ? toEnter : t("Scan this to see the standings.");
    return el("div", { class: "invitation" }, linkToScan(link, labels, words));
  });
  // A club tournament's link changes with the club's code.
  if (state.club) live.keepReading(reread, signal);
  return holder;
}
