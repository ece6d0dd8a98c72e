// @ts-check
// What players and a television both show: the table's name, the felt, what is happening, and the clock.

import { serverNow } from "../api.js";
import { el, fill, refill } from "../dom.js";
import { ownDigits, t, tn } from "../language.js";
import { tableName } from "../ui/names.js";
import { oddsWords } from "../words.js";
import { Felt } from "./felt.js";
import { progressWords, statusWords } from "./narration.js";

/** @typedef {import("./live.js").LiveTable} LiveTable */

/** @param {number} seconds */
function clockWords(seconds) {
  if (seconds >= 2 * 86400) return tn("{count} day", "{count} days", Math.floor(seconds / 86400));
  if (seconds >= 3600)
    return t("{hours} h {minutes} min", {
      hours: Math.floor(seconds / 3600),
      minutes: Math.floor((seconds % 3600) / 60),
    });
  return ownDigits(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
}

export class Stage {
  /** @type {Map<HTMLElement, string>} */
  drawn = new Map();

  /**
   * @param {LiveTable} live
   * @param {{ tools: unknown, besideStatus?: unknown, below: unknown }} parts
   */
  constructor(live, { tools, besideStatus, below }) {
    this.live = live;
    this.felt = new Felt(live);
    this.name = el("bdi");
    this.progress = el("span");
    this.clock = el("span", { class: "clock", role: "timer", hidden: true });
    this.status = el("p", { id: "status", role: "status" });
    this.hint = el("p", { class: "hint" });
    const heading = el(
      "div",
      { class: "table-heading" },
      el("div", {}, el("h1", {}, this.name), this.progress),
      this.clock,
      tools,
    );
    const decision = el(
      "div",
      { class: "decision" },
      el("div", { class: "status-line" }, this.status, besideStatus),
      this.hint,
      below,
    );
    /** @type {HTMLElement} */
    this.element = el("div", { class: "stage" }, heading, this.felt.element, decision);
    const timer = setInterval(() => this.drawClock(), 250);
    live.signal.addEventListener("abort", () => clearInterval(timer));
  }

  draw() {
    const { shown: table, turnOnShow } = this.live;
    this.element.classList.toggle("waiting", table.round === 0);
    this.element.classList.toggle("with-hints", table.hints);
    this.element.classList.toggle("with-side-bets", table.rules.post_bet === true);
    this.felt.draw();
    fill(this.name, tableName(table));
    fill(this.progress, progressWords(this.live));
    fill(this.hint, table.turn?.odds && oddsWords(table.turn.odds));
    // Writing the same words again would have a screen reader say them again.
    const words = statusWords(this.live);
    if (words !== this.status.textContent) fill(this.status, words);
    this.status.className = table.result ? "over" : (turnOnShow?.outcome ?? "");
    this.drawClock();
  }

  drawClock() {
    const { turn, starts_at, host_deadline } = this.live.shown;
    const until = turn?.deadline ?? starts_at ?? host_deadline;
    this.clock.hidden = !until;
    if (!until) return;
    const seconds = Math.max(Math.ceil((Date.parse(until) - serverNow()) / 1000), 0);
    fill(this.clock, clockWords(seconds));
    this.clock.classList.toggle("urgent", seconds <= 10);
  }

  /**
   * Only when what it shows has changed, so that typing and focus survive other people's events.
   * @param {HTMLElement} holder
   * @param {unknown} situation
   * @param {() => unknown} content
   */
  redraw(holder, situation, content, replace = refill) {
    const key = JSON.stringify(situation);
    if (this.drawn.get(holder) === key) return;
    this.drawn.set(holder, key);
    replace(holder, content());
  }
}
