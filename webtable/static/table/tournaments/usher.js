// @ts-check
// Takes an entrant to each table that they are given, and back to the tournament afterwards.

import { get, session } from "../api.js";
import { button, el, fill, go } from "../dom.js";
import { waitingElsewhere } from "../inbox.js";
import { t } from "../language.js";
import { onNotice } from "../ui/rereading.js";

/** @typedef {import("../play/live.js").LiveTable} LiveTable */

/** If the next heat is waiting, its clock is running, so the result is shown only briefly. */
const RESULT_SHOWN_MILLISECONDS = { least: 3000, most: 8000 };

/** @type {TournamentTable | undefined} */
let onShow;

const visitKey = (/** @type {string} */ tableId) => `visited:${tableId}`;

/** @type {string | null} Where the player has a seat that they have not been taken to. */
let nextTable = null;

/** @param {string | null} tableId */
export function takeToTable(tableId) {
  nextTable = tableId;
  // After the other notices of this batch: a device that was asleep hears of a table and of its end together.
  setTimeout(goToNextTable);
}

/** Only once for each table, so that a player can look at the standings in the middle of their match. */
function goToNextTable() {
  if (!nextTable || sessionStorage.getItem(visitKey(nextTable)) || document.body.dataset.page === "tv") return;
  if (!onShow?.holdsThePlayer) go(`table/${nextTable}`);
  // Otherwise they would watch the last turns played out while their next match began.
  else if (onShow.live.latest.result) onShow.live.pacer.skip();
}

onNotice(({ type, table }) => {
  if (type === "heat_seated") takeToTable(table);
  if (type === "match_ended" && table === nextTable) takeToTable(null);
  if (type === "your_turn") onShow?.giveWay();
});

/** The part of a table's screen that belongs to its tournament. */
export class TournamentTable {
  element = el("div", { class: "row centred" });
  /** @type {number | undefined} When the viewer's own match was seen to end. */
  endedAt;
  /** @type {Map<string, boolean>} For each table that has waited for this device. */
  isInTheHeat = new Map();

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
    // A page that was opened afresh has had no notice of a heat that is already under way.
    if (!this.isPlayed && session())
      get(`tournaments/${id}/`).then(
        ({ my_table }) => my_table && takeToTable(my_table),
        () => {},
      );
  }

  get holdsThePlayer() {
    const hasSeenResult = Date.now() - (this.endedAt ?? Infinity) >= RESULT_SHOWN_MILLISECONDS.least;
    return this.isPlayed && !hasSeenResult && !this.live.signal.aborted;
  }

  /** The device may play at another of the heat's tables, where a decision is due while none is here. */
  async giveWay() {
    const { live } = this;
    const isFree = () => this.isPlayed && !live.isBusy && !live.table.isMyTurn && !live.signal.aborted;
    const waiting = waitingElsewhere();
    if (!waiting.length || !isFree()) return;
    if (waiting.some((id) => !this.isInTheHeat.has(id))) {
      for (const id of waiting) this.isInTheHeat.set(id, false);
      /** @type {Api.Tournament | null} */
      const tournament = await get(`tournaments/${this.id}/`).catch(() => null);
      // Its players first read why their table is played again.
      if (tournament?.replays.some(({ table }) => table === live.shown.id)) return;
      for (const id of tournament?.my_tables ?? []) this.isInTheHeat.set(id, true);
    }
    const due = waitingElsewhere().find((id) => this.isInTheHeat.get(id));
    if (!due || !isFree()) return;
    // So that the tournament's page brings them back here.
    sessionStorage.removeItem(visitKey(live.shown.id));
    go(`table/${due}`);
  }

  update() {
    const { shown, signal } = this.live;
    this.isPlayed ||= !shown.result && this.live.viewer.role === "player";
    this.giveWay();
    if (!this.isPlayed || !shown.result || this.endedAt) return;
    this.endedAt = Date.now();
    setTimeout(goToNextTable, RESULT_SHOWN_MILLISECONDS.least + 1);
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
