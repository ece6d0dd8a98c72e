// @ts-check
// Takes an entrant to each table that they are given, and back to the tournament afterwards.

import { get } from "../api.js";
import { button, el, fill, go } from "../dom.js";
import { t } from "../language.js";
import { repeatWhileVisible } from "../ui/polling.js";
import { isOver } from "./words.js";

/** @typedef {import("../play/live.js").LiveTable} LiveTable */

/** If the next heat is waiting, its clock is running, so the result is shown only briefly. */
const RESULT_SHOWN_MILLISECONDS = { least: 3000, most: 8000 };

/** @type {TournamentTable | undefined} */
let onShow;

const visitKey = (/** @type {string} */ tableId) => `visited:${tableId}`;

/**
 * Only once for each table, so that a player can look at the standings in the middle of their match.
 * @param {Api.Tournament} tournament
 */
export function goToMyTable({ my_table: id }) {
  const isTelevision = document.body.dataset.page === "tv";
  if (id && !sessionStorage.getItem(visitKey(id)) && !isTelevision && !onShow?.holdsThePlayer) go(`table/${id}`);
}

export async function goToNewHeat() {
  // The notice's own table may be long over, if the device was asleep.
  const page = await get("tournaments/").catch(() => null);
  for (const tournament of page?.results ?? []) goToMyTable(tournament);
}

/** The part of a table's screen that belongs to its tournament. */
export class TournamentTable {
  element = el("div", { class: "row centred" });
  /** @type {number | undefined} When the viewer's own match was seen to end. */
  endedAt;
  hasEnded = false;

  /**
   * @param {LiveTable} live
   * @param {string} id of the tournament
   */
  constructor(live, id) {
    this.live = live;
    this.id = id;
    this.isPlayed = !live.shown.result && live.viewer.role === "player";
    sessionStorage.setItem(visitKey(live.shown.id), "yes");
    onShow = this;
    repeatWhileVisible(() => this.lookForNextTable(), live.signal);
  }

  get holdsThePlayer() {
    const hasSeenResult = Date.now() - (this.endedAt ?? Infinity) >= RESULT_SHOWN_MILLISECONDS.least;
    return this.isPlayed && !hasSeenResult && !this.live.signal.aborted;
  }

  async lookForNextTable() {
    if (this.hasEnded || (this.isPlayed && !this.live.latest.result)) return;
    const tournament = await get(`tournaments/${this.id}/`, { retrySeconds: 0 }).catch(() => null);
    if (!tournament || this.live.signal.aborted) return;
    this.hasEnded = isOver(tournament);
    // Otherwise they would watch the last turns played out while their next match began.
    if (tournament.my_table && this.holdsThePlayer) this.live.pacer.skip();
    goToMyTable(tournament);
  }

  update() {
    const { shown, signal } = this.live;
    if (!this.isPlayed || !shown.result || this.endedAt) return;
    this.endedAt = Date.now();
    setTimeout(() => this.lookForNextTable(), RESULT_SHOWN_MILLISECONDS.least);
    const timer = setTimeout(() => signal.aborted || go(`tournament/${this.id}`), RESULT_SHOWN_MILLISECONDS.most);
    const stay = () => {
      clearTimeout(timer);
      fill(this.element);
    };
    fill(
      this.element,
      el("small", {}, t("You go back to the tournament in a moment.")),
      button(t("Stay here"), stay, "quiet"),
    );
  }
}
