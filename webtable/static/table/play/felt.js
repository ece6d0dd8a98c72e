// @ts-check
// The table itself: seats on two sides, and between them the deck, the cards in play and the pot.

import { el, fill } from "../dom.js";
import { ownDigits, t } from "../language.js";
import { hand, smallCards } from "./cards.js";
import { dealFrom, slideChips } from "./motion.js";
import { lastChipWords, outcomeWords, stakeWords } from "./narration.js";
import { seatView, sides } from "./seats.js";
import { playSound } from "./sound.js";

/** @typedef {import("./live.js").LiveTable} LiveTable */

const CARD_LANDS_MILLISECONDS = 400;

export class Felt {
  /** @type {Set<string | null>} The cards that have been dealt in the turn on show. */
  dealt = new Set();
  /** @type {number | undefined} */
  dealtIn;
  showing = "";

  /** @param {LiveTable} live */
  constructor(live) {
    this.live = live;
    this.far = el("ul", { class: "seats", "aria-label": t("Seats across the table") });
    this.near = el("ul", { class: "seats", "aria-label": t("Seats on this side") });
    this.deck = el("div", { class: "deck", "aria-hidden": "true" });
    this.hand = el("div", { class: "hand" });
    this.pot = el("div", { class: "pot" });
    this.stake = el("p", { class: "stake" });
    this.payTable = el("ul", { class: "pay-table", "aria-label": t("Pay table") });
    const middle = el(
      "div",
      { class: "middle" },
      el("div", { class: "in-play" }, this.deck, this.hand, this.pot),
      this.stake,
      this.payTable,
    );
    /** @type {HTMLElement} */
    this.element = el("div", { class: "felt" }, this.far, middle, this.near);
    live.onShown.push((event, isWatched) => isWatched && this.enact(event));
  }

  draw() {
    const { shown: table, turnOnShow: turn, guide } = this.live;
    const { far, near } = sides(table);
    const payTable = guide?.pay_table ?? [];
    this.element.dataset.outcome = turn?.outcome ?? "";
    this.far.style.setProperty("--across", far.length > 4 ? Math.ceil(far.length / 2) : 4);
    fill(
      this.far,
      far.map((number) => seatView(this.live, number)),
    );
    fill(
      this.near,
      near.map((number) => seatView(this.live, number)),
    );
    fill(
      this.pot,
      payTable.length
        ? el("span", {}, t("Bank"))
        : table.round > 0 && [el("span", {}, t("Pot")), el("strong", {}, table.pot)],
    );
    const last = this.live.unseenResult;
    fill(
      this.stake,
      turn && stakeWords(turn, payTable.length > 0),
      last && el("span", { class: "last-result" }, t("Last:"), smallCards(last), outcomeWords(table, last)),
      lastChipWords(this.live) && el("span", { class: "last-result" }, lastChipWords(this.live)),
    );
    fill(
      this.payTable,
      payTable.map(({ hand: cards, pays }) => el("li", {}, `${cards} `, el("b", {}, ownDigits(`${pays}:1`)))),
    );
    this.drawHand(turn);
  }

  /** @param {LiveTable["turnOnShow"]} turn */
  drawHand(turn) {
    const showing = JSON.stringify([turn?.number, turn?.posts, turn?.post_values, turn?.third]);
    if (showing === this.showing) return;
    if (turn?.number !== this.dealtIn) this.dealt.clear();
    [this.showing, this.dealtIn] = [showing, turn?.number];
    fill(this.hand, turn && hand(turn));
    const nameOf = (/** @type {Element} */ card) => card.getAttribute("aria-label") + card.className;
    const fresh = [...this.hand.querySelectorAll("[role=img]")].filter((card) => !this.dealt.has(nameOf(card)));
    for (const [place, card] of fresh.entries()) {
      this.dealt.add(nameOf(card));
      const hasWaited = this.live.shown.rules.dealing === "all_first" && !card.matches(".third");
      const source = (hasWaited && this.placeOf(turn?.seat)) || this.deck;
      if (this.element.isConnected) dealFrom(card, source, place);
    }
  }

  /** @param {number | undefined} seat */
  placeOf(seat) {
    return this.element.querySelector(`[data-seat="${seat}"]`);
  }

  /**
   * @param {number} seat
   * @param {number} gained by that seat
   */
  moveChips(seat, gained, delay = 0) {
    const place = this.placeOf(seat);
    if (place && gained > 0) slideChips(this.pot, place, gained, delay);
    if (place && gained < 0) slideChips(place, this.pot, -gained, delay);
  }

  /** @param {Api.Event} event */
  enact(event) {
    if (event.type === "posts_dealt" || event.type === "posts_waiting") playSound("card");
    if (event.type === "chips_rebought") playSound("chips");
    if (event.type === "antes_paid" || event.type === "pot_shared") {
      for (const { seat, amount } of event.data.payments)
        this.moveChips(seat, event.type === "antes_paid" ? -amount : amount);
      playSound("chips");
    }
    if (event.type === "turn_settled") {
      const { seat, net, outcome } = event.data.turn;
      this.moveChips(seat, net, CARD_LANDS_MILLISECONDS);
      if (outcome === "win" || outcome === "lose" || outcome === "post") playSound(outcome);
    }
  }
}
