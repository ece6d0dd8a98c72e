// @ts-check
// One control for each key of `legal`.

import { el, fill } from "../dom.js";
import { ownDigits, t, wholeNumber } from "../language.js";
import { action, actionForm, submit } from "../ui/actions.js";
import { numberInput } from "../ui/fields.js";
import { betweenWords, rangeWords } from "../words.js";

/** @typedef {(route: string, body?: object) => Promise<void>} Send */

/** @typedef {{ alone: string, of: (amount: number) => string }} Verb */

/** @type {Record<string, Verb>} */
const VERBS = {
  bet: { alone: t("Bet"), of: (amount) => t("Bet {amount}", { amount }) },
  raise: { alone: t("Raise"), of: (amount) => t("Raise {amount}", { amount }) },
  wager: { alone: t("Wager"), of: (amount) => t("Wager {amount}", { amount }) },
};
const DIRECTIONS = { higher: t("higher"), lower: t("lower") };

/**
 * @param {HTMLInputElement} box
 * @param {number} min
 * @param {number} max
 */
function limit(box, min, max, step = 1) {
  function check() {
    const amount = wholeNumber(box.value);
    const isFine =
      (amount >= min && amount <= max && (amount - min) % step === 0) || (!box.required && !box.value.trim());
    box.setCustomValidity(isFine ? "" : rangeWords(min, max, !box.required, step));
  }
  check();
  return Object.assign(box, { placeholder: ownDigits(`${min}\u2013${max}`), oninput: check });
}

const amountInput = () => numberInput({ "aria-label": t("Another amount"), required: true });

/**
 * @param {Verb} verb
 * @param {number} size
 * @param {string} note
 * @param {(amount: number) => unknown} send
 */
const stakeButton = (verb, size, note, send) =>
  action([verb.of(size), note && [" ", el("small", {}, `(${note})`)]], () => send(size), "gold");

/**
 * @param {Verb} verb
 * @param {HTMLInputElement} box
 * @param {(amount: number) => unknown} send
 */
const anotherAmount = (verb, box, send) =>
  actionForm(() => send(wholeNumber(box.value)), { class: "choices" }, box, submit(verb.alone));

/**
 * @param {Verb} verb
 * @param {{ min: number, max: number }} limits
 * @param {(amount: number) => unknown} send
 * @param {{ again?: number, first?: unknown }} more
 */
function amounts(verb, { min, max }, send, { again, first }) {
  const isAgain = again !== undefined && again >= min && again <= max;
  const noteOn = (/** @type {number} */ size) =>
    isAgain && size === again ? t("again") : size === max && min < max ? t("most") : "";
  const sizes = [...new Set(isAgain ? [again, min, max] : [min, max])];
  return [
    el(
      "div",
      { class: "choices" },
      first,
      sizes.map((size) => stakeButton(verb, size, noteOn(size), send)),
    ),
    min < max && anotherAmount(verb, limit(amountInput(), min, max), send),
  ];
}

/**
 * The bet buttons are drawn again as the side bet changes, since both stakes come out of one pile.
 * @param {Api.LegalBet} limits
 * @param {{ send: Send, pass: unknown, sideOdds?: number }} more
 */
function betControls(limits, { send, pass, sideOdds }) {
  const {
    min,
    max,
    step = 1,
    sizes,
    post_bet_max: sideMax,
    total_max: totalMax,
    worst_multiplier: multiplier,
  } = limits;
  const side = limit(numberInput({ "aria-label": t("Side bet"), name: "side", oninput: drawSizes }), 0, sideMax);
  const sideStake = () => (wholeNumber(side.value) <= sideMax ? wholeNumber(side.value) : 0);
  const radio = (/** @type {[string, string]} */ [value, label]) =>
    el("label", { class: "tick" }, el("input", { type: "radio", name: "direction", value, required: true }), label);
  /** @type {HTMLFormElement} */
  const extras = el(
    "form",
    { class: "extras", onsubmit: (/** @type {Event} */ event) => event.preventDefault() },
    limits.needs_direction &&
      el(
        "div",
        { role: "radiogroup", "aria-label": t("The next card is") },
        el("span", {}, t("Next:")),
        Object.entries(DIRECTIONS).map(radio),
      ),
    sideMax > 0 &&
      el(
        "label",
        {},
        el("span", {}, t("Side bet on a post: up to {most}, pays {odds} to 1", { most: sideMax, odds: sideOdds })),
        side,
      ),
  );
  const [buttons, other] = [el("div", { class: "choices" }), amountInput()];

  /** @param {number} amount */
  function bet(amount) {
    if (!extras.reportValidity()) return undefined;
    return send("bet", { amount, direction: new FormData(extras).get("direction"), post_bet: sideStake() });
  }

  function drawSizes() {
    const affordable = Math.min(max, totalMax - sideStake());
    const most = affordable - ((affordable - min) % step);
    limit(other, min, most, step);
    const offered = [...new Set(sizes.map((size) => Math.min(size, most)))];
    fill(
      buttons,
      pass,
      offered.map((size) => stakeButton(VERBS.bet, size, size === most && min < most ? t("most") : "", bet)),
    );
  }

  drawSizes();
  const lastRow = min < max ? anotherAmount(VERBS.bet, other, bet) : el("div", { class: "choices" });
  if (multiplier > 1)
    lastRow.prepend(el("small", {}, t("A post costs up to {multiplier}\u00d7 the bet", { multiplier })));
  return [extras, buttons, lastRow];
}

/**
 * @param {Api.Table} table
 * @param {Send} send
 * @param {number | undefined} lastWager
 */
export function moveControls({ legal, rules, turn }, send, lastWager) {
  const { deal, call_ace: call, bet, raise } = legal;
  const pass = legal.pass && action(t("Pass"), () => send("pass"));
  const stand = legal.stand && action(t("Stand"), () => send("stand"));
  if (bet) return betControls(bet, { send, pass, sideOdds: rules.post_bet_odds });
  if (raise) return amounts(VERBS.raise, raise, (amount) => send("raise", { amount }), { first: stand });
  if (deal?.min && deal.max)
    return amounts(VERBS.wager, { min: deal.min, max: deal.max }, (wager) => send("deal", { wager }), {
      again: lastWager,
    });
  // Two aces that count the same have nothing between them, but are not a dead hand.
  const areBothAces = turn?.posts?.filter((post) => post.startsWith("A")).length === 2;
  const gives = (/** @type {number | null | undefined} */ spread) =>
    spread === 0 && areBothAces ? t("a pair") : betweenWords(spread ?? 0);
  const callButton = (/** @type {"high" | "low"} */ ace) =>
    action(
      [
        ace === "high" ? t("Ace high") : t("Ace low"),
        call?.[ace] !== null && [" ", el("small", {}, `(${gives(call?.[ace])})`)],
      ],
      () => send("call-ace", { ace }),
      "gold",
    );
  return el(
    "div",
    { class: "choices" },
    pass,
    stand,
    deal && action(rules.dealing === "all_first" ? t("Take up your cards") : t("Deal"), () => send("deal"), "gold"),
    call && [callButton("high"), callButton("low")],
  );
}
