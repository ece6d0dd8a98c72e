// @ts-check
// One tournament, kept current by asking. A room full of phones does this, so each list is read only when it may differ.

import { ensureSession, everything, get, post } from "../api.js";
import { reopenPage } from "../dom.js";
import { t } from "../language.js";
import { repeatWhileVisible } from "../ui/polling.js";

/** Nothing in the tournament's own document shows a new name, or a voided match. */
const LISTS_KEPT_MILLISECONDS = 30000;

export class LiveTournament {
  /** @type {Api.HeatTable[]} */
  tables = [];
  /** @type {Api.Standing[]} */
  standings = [];
  onChange = () => {};
  shownLook = 0;
  readAt = 0;
  looks = 0;

  /**
   * @param {AbortSignal} signal
   * @param {string} id
   * @param {string} [code] from the link of a club's tournament, which lets an outsider watch
   */
  static async open(signal, id, code) {
    const path = `tournaments/${encodeURIComponent(id)}/`;
    const state = await get(path).catch(async (/** @type {Api.Refusal} */ refusal) => {
      if (refusal.code !== "not_found") throw refusal;
      if (!code)
        throw Object.assign(refusal, {
          message: t("This tournament is private, or it is gone. Ask its organiser for the link."),
        });
      await ensureSession();
      return post(`${path}watch/`, { code });
    });
    const live = new LiveTournament(path, state);
    await live.refresh(state);
    const look = () =>
      live.refresh().catch((refusal) => refusal.code === "not_found" && !signal.aborted && reopenPage());
    repeatWhileVisible(look, signal);
    addEventListener("notice", look, { signal });
    signal.addEventListener("abort", () => (live.onChange = () => {}));
    return live;
  }

  /**
   * @param {string} path
   * @param {Api.Tournament} state
   */
  constructor(path, state) {
    this.path = path;
    this.state = state;
  }

  /** @param {Api.Tournament} [known] from the answer to a write */
  async refresh(known) {
    const look = ++this.looks;
    /** @type {Api.Tournament} */
    const state = known ?? (await get(this.path, { retrySeconds: 0 }));
    const isDue =
      Date.now() - this.readAt > LISTS_KEPT_MILLISECONDS || JSON.stringify(state) !== JSON.stringify(this.state);
    const list = (/** @type {string} */ name) => everything(`${this.path}${name}/?page_size=500`);
    /** @type {Api.HeatTable[]} */
    const tables = isDue || state.status === "playing" ? await list("tables") : this.tables;
    const statuses = String(tables.map((table) => table.status));
    const readsStandings = isDue || statuses !== String(this.tables.map((table) => table.status));
    const standings = readsStandings ? await list("standings") : this.standings;
    // A slow answer must not replace a later one.
    if (look < this.shownLook) return;
    Object.assign(this, { state, tables, standings, shownLook: look, readAt: isDue ? Date.now() : this.readAt });
    this.onChange();
  }
}
