// @ts-check
// The latest turns, newest first, for whoever looked away.

import { everything } from "../api.js";
import { el, fill } from "../dom.js";
import { t } from "../language.js";
import { smallCards } from "./cards.js";
import { outcomeWords, stakeWords } from "./narration.js";

/** @typedef {import("./live.js").LiveTable} LiveTable */

const MOST_TURNS = 30;
const EARLIER_EVENTS = 120;

export class TurnLog {
  /** @type {Api.SettledTurn[]} */
  turns = [];

  /** @param {LiveTable} live */
  constructor(live) {
    this.live = live;
    this.list = el("ol", { class: "list" });
    /** @type {HTMLElement} */
    this.element = el(
      "section",
      { class: "panel log", "aria-label": t("Turn log"), hidden: true },
      el("h2", {}, t("Turn log")),
      this.list,
    );
    live.onShown.push((event) => event.type === "turn_settled" && this.turns.unshift(event.data.turn));
  }

  /** Those from before this page was opened. The log can do without them. */
  async readEarlier() {
    const { version, round, result, turn } = this.live.shown;
    if (!round || result || turn?.number === 1) return;
    /** @type {Api.Event[]} */
    const events = await everything(
      `${this.live.path}events/?after=${Math.max(version - EARLIER_EVENTS, 0)}&page_size=500`,
    ).catch(() => []);
    this.turns.push(
      ...events
        .flatMap((event) => (event.type === "turn_settled" && event.seq <= version ? event.data.turn : []))
        .reverse(),
    );
  }

  /** @param {number | undefined} seat */
  lastStakeOf(seat) {
    return this.turns.find((turn) => turn.seat === seat && turn.bet)?.bet ?? undefined;
  }

  draw() {
    const { shown: table, guide } = this.live;
    this.turns.length = Math.min(this.turns.length, MOST_TURNS);
    this.element.hidden = !this.turns.length || table.result !== null;
    const row = (/** @type {Api.SettledTurn} */ turn) =>
      el(
        "li",
        {},
        el(
          "span",
          {},
          outcomeWords(table, turn),
          el("small", { class: "whole" }, stakeWords(turn, Boolean(guide?.pay_table.length))),
        ),
        smallCards(turn),
      );
    fill(this.list, this.turns.map(row));
  }
}
