// @ts-check
// For someone who is not playing: why that is, and each way to a seat or to the next match. The API decides both.

import { post } from "../api.js";
import { go, goToTable, notify, reopenPage } from "../dom.js";
import { t } from "../language.js";
import { action } from "../ui/actions.js";

/** @type {Record<string, string>} */
const LOST_SEAT = {
  left: t("You have left this table."),
  removed: t("You were removed from this table."),
  started_without: t("The match started without you."),
};

const isOver = (/** @type {{ status: string }} */ { status }) => status === "finished" || status === "abandoned";

/**
 * Empty for someone who has never had a seat here.
 * @param {Api.Viewer} viewer
 */
export function whyNotSeated({ lost_seat: lostSeat, banned, kept_by: keeper, can }) {
  if (banned)
    return lostSeat === "removed" ? LOST_SEAT.removed : t("You were removed from another match of this evening.");
  // Removal from a club or a tournament is no ban by a host.
  const isLetBack = lostSeat === "removed" && (!keeper || can.sit);
  return isLetBack ? t("The host has let you back.") : (LOST_SEAT[lostSeat ?? ""] ?? "");
}

/** @param {Api.Viewer} viewer */
export function rematchNews({ rematch, can }) {
  if (!rematch || can.join_rematch) return "";
  if (rematch.was_cancelled) return t("The latest rematch was cancelled.");
  if (rematch.status === "waiting") return can.join ? "" : t("A rematch is waiting to start.");
  if (isOver(rematch)) return t("Another match has been played since.");
  return rematch.lost_seat === "started_without"
    ? t("The rematch started without you.")
    : t("The rematch has started.");
}

/**
 * For someone who was at this table, and has no way to its rematch.
 * @param {Api.Table} table
 * @param {Api.Viewer} viewer
 */
export function closedRematchNews(table, { rematch, role, lost_seat: lostSeat, banned, kept_by: keeper }) {
  const isClosed = table.rematch && !rematch && !banned && !keeper && (role !== "visitor" || lostSeat);
  return isClosed ? t("The host has replaced the invite. To follow the rematch, ask for the current one.") : "";
}

/**
 * The rematch may have changed since the button was drawn.
 * @param {string} id
 * @param {string | undefined} expected
 */
async function enterRematch(id, expected) {
  /** @type {Api.Table} */
  const table = await post(`tables/${id}/rematch/`);
  if (expected && table.id !== expected) notify(t("That rematch is gone, so this is a new one."));
  return table;
}

/**
 * @param {string} id of the table that `viewer` is about
 * @param {Api.Viewer} viewer
 */
export function waysIn(id, { can, rematch, invite_code: code }) {
  if (can.sit) return [];
  if (can.open_rematch) return [action(t("Rematch"), () => goToTable(enterRematch(id, undefined)), "gold")];
  if (can.join_rematch) return [action(t("Join the rematch"), () => goToTable(enterRematch(id, rematch?.id)), "gold")];

  async function watch() {
    const table = await post(`invites/${code}/watch/`);
    if (table.id === id) reopenPage();
    else go(`table/${table.id}`);
  }
  const isOn = !rematch?.was_cancelled;
  return [
    can.join && action(rematch ? t("Take a seat in the rematch") : t("Take a seat"), () => go(`join/${code}`), "gold"),
    can.take_over && action(t("Take over a computer"), () => go(`join/${code}`), "gold"),
    isOn && can.watch && action(can.join ? t("Watch") : t("Watch until the next match"), watch),
    isOn &&
      rematch?.can_read &&
      action(isOver(rematch) ? t("See the latest match") : t("Watch the rematch"), () => go(`table/${rematch.id}`)),
  ].filter(Boolean);
}
