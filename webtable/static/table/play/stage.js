// @ts-check
// What players and a television both show: the table's name, the felt, what is happening, and the clock.

import { el, fill } from "../dom.js";
import { countdown } from "../ui/countdown.js";
import { tableName } from "../ui/names.js";
import { oddsWords } from "../words.js";
import { Felt } from "./felt.js";
import { progressWords, statusWords } from "./narration.js";
import { hasThirdLine } from "./seats.js";

/** @typedef {import("./live.js").LiveTable} LiveTable */

export class Stage {
  /**
   * @param {LiveTable} live
   * @param {{ tools: unknown, besideStatus?: unknown, below: unknown }} parts
   */
  constructor(live, { tools, besideStatus, below }) {
    this.live = live;
    this.felt = new Felt(live);
    this.name = el("bdi");
    this.progress = el("span");
    this.clock = countdown(() => this.deadline, live.signal);
    this.status = el("p", { id: "status", role: "status" });
    this.hint = el("p", { class: "hint" });
    const heading = el(
      "div",
      { class: "table-heading" },
      el("div", {}, el("h1", {}, this.name), this.progress),
      this.clock.element,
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
  }

  draw() {
    const { shown: table, turnOnShow } = this.live;
    this.element.classList.toggle("waiting", table.round === 0);
    this.element.classList.toggle("with-hints", table.hints);
    this.element.classList.toggle("with-side-bets", table.rules.post_bet === true);
    this.element.classList.toggle("with-tall-seats", hasThirdLine(table));
    this.felt.draw();
    fill(this.name, tableName(table));
    fill(this.progress, progressWords(this.live));
    fill(this.hint, table.turn?.odds && oddsWords(table.turn.odds));
    // Writing the same words again would have a screen reader say them again.
    const words = statusWords(this.live);
    if (words !== this.status.textContent) fill(this.status, words);
    this.status.className = table.result ? "over" : (turnOnShow?.outcome ?? "");
    this.clock.draw();
  }

  get deadline() {
    const { turn, starts_at, host_deadline } = this.live.shown;
    return turn?.deadline ?? starts_at ?? host_deadline;
  }
}
