// @ts-check
// One control for each key of `legal`.

import { el, fill } from "../dom.js";
import { action, actionForm, submit } from "../ui/actions.js";

/** @typedef {(route: string, body?: object) => Promise<void>} Send */

/**
 * @param {string} label
 * @param {number} min
 * @param {number} max
 * @returns {HTMLInputElement}
 */
const numberInput = (label, min, max, more = {}) =>
  el("input", {
    type: "number",
    inputmode: "numeric",
    min,
    max,
    placeholder: `${min}\u2013${max}`,
    "aria-label": label,
    ...more,
  });

/**
 * @param {string} verb
 * @param {number} size
 * @param {string} note
 * @param {(amount: number) => unknown} send
 */
const stakeButton = (verb, size, note, send) =>
  action([`${verb} ${size}`, note && [" ", el("small", {}, `(${note})`)]], () => send(size), "gold");

/**
 * @param {string} verb
 * @param {HTMLInputElement} box
 * @param {(amount: number) => unknown} send
 */
const anotherAmount = (verb, box, send) =>
  actionForm(() => send(box.valueAsNumber), { class: "choices" }, box, submit(verb));

/**
 * @param {string} verb
 * @param {{ min: number, max: number }} limits
 * @param {(amount: number) => unknown} send
 * @param {{ again?: number, first?: unknown }} more
 */
function amounts(verb, { min, max }, send, { again, first }) {
  const isAgain = again !== undefined && again >= min && again <= max;
  const noteOn = (/** @type {number} */ size) =>
    isAgain && size === again ? "again" : size === max && min < max ? "most" : "";
  const sizes = [...new Set(isAgain ? [again, min, max] : [min, max])];
  return [
    el(
      "div",
      { class: "choices" },
      first,
      sizes.map((size) => stakeButton(verb, size, noteOn(size), send)),
    ),
    min < max && anotherAmount(verb, numberInput("Another amount", min, max, { required: true }), send),
  ];
}

/**
 * The bet buttons are drawn again as the side bet changes, since both stakes come out of one pile.
 * @param {Api.LegalBet} limits
 * @param {{ send: Send, pass: unknown, sideOdds?: number }} more
 */
function betControls(limits, { send, pass, sideOdds }) {
  const { min, max, sizes, post_bet_max: sideMax, total_max: totalMax, worst_multiplier: multiplier } = limits;
  const side = numberInput("Side bet", 0, sideMax, { name: "side", oninput: drawSizes });
  const radio = (/** @type {string} */ value) =>
    el("label", { class: "tick" }, el("input", { type: "radio", name: "direction", value, required: true }), value);
  /** @type {HTMLFormElement} */
  const extras = el(
    "form",
    { class: "extras", onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
    limits.needs_direction &&
      el(
        "div",
        { role: "radiogroup", "aria-label": "The next card is" },
        el("span", {}, "Next:"),
        ["higher", "lower"].map(radio),
      ),
    sideMax > 0 && el("label", {}, el("span", {}, `Side bet on a post: up to ${sideMax}, pays ${sideOdds} to 1`), side),
  );
  const [buttons, other] = [
    el("div", { class: "choices" }),
    numberInput("Another amount", min, max, { required: true }),
  ];

  /** @param {number} amount */
  function bet(amount) {
    if (!extras.reportValidity()) return undefined;
    return send("bet", { amount, direction: new FormData(extras).get("direction"), post_bet: side.valueAsNumber || 0 });
  }

  function drawSizes() {
    const most = Math.min(max, totalMax - (side.validity.valid ? side.valueAsNumber || 0 : 0));
    Object.assign(other, { max: most, placeholder: `${min}\u2013${most}` });
    const offered = [...new Set(sizes.map((size) => Math.min(size, most)))];
    fill(
      buttons,
      pass,
      offered.map((size) => stakeButton("Bet", size, size === most && min < most ? "most" : "", bet)),
    );
  }

  drawSizes();
  const lastRow = min < max ? anotherAmount("Bet", other, bet) : el("div", { class: "choices" });
  if (multiplier > 1) lastRow.prepend(el("small", {}, `A post costs up to ${multiplier}\u00d7 the bet`));
  return [extras, buttons, lastRow];
}

/**
 * @param {Api.Table} table
 * @param {Send} send
 * @param {number | undefined} lastWager
 */
export function moveControls({ legal, rules, turn }, send, lastWager) {
  const { deal, call_ace: call, bet, raise } = legal;
  const pass = legal.pass && action("Pass", () => send("pass"));
  const stand = legal.stand && action("Stand", () => send("stand"));
  if (bet) return betControls(bet, { send, pass, sideOdds: rules.post_bet_odds });
  if (raise) return amounts("Raise", raise, (amount) => send("raise", { amount }), { first: stand });
  if (deal?.min && deal.max)
    return amounts("Wager", { min: deal.min, max: deal.max }, (wager) => send("deal", { wager }), { again: lastWager });
  // Two aces that count the same have nothing between them, but are not a dead hand.
  const areBothAces = turn?.posts?.filter((post) => post.startsWith("A")).length === 2;
  const gives = (/** @type {number | null | undefined} */ spread) =>
    spread === 0 && areBothAces ? "a pair" : `${spread} between`;
  const callButton = (/** @type {"high" | "low"} */ ace) =>
    action(
      [`Ace ${ace}`, call?.[ace] !== null && [" ", el("small", {}, `(${gives(call?.[ace])})`)]],
      () => send("call-ace", { ace }),
      "gold",
    );
  return el(
    "div",
    { class: "choices" },
    pass,
    stand,
    deal && action("Deal", () => send("deal"), "gold"),
    call && [callButton("high"), callButton("low")],
  );
}
