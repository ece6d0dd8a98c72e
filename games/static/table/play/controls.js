// One control for each key of `legal`. `move(action, body)` sends the choice.

import { button, el, form } from "../dom.js";

const numberInput = (label, min, max, more = {}) =>
  el("input", { type: "number", inputmode: "numeric", min, max, "aria-label": label, ...more });

// A button for each size, the last being the most allowed, and a box for any other amount.
function amounts(verb, { min, max, sizes = [...new Set([min, max])] }, send) {
  const label = (size) => (size === max && min < max ? `${verb} ${size} (most)` : `${verb} ${size}`);
  const other = numberInput("Another amount", min, max, { name: "amount", required: true, placeholder: `${min}\u2013${max}` });
  return [
    sizes.map((size) => button(label(size), () => send(size), "gold")),
    min < max && form((data) => send(Number(data.get("amount"))), { class: "row" }, other, el("button", {}, verb)),
  ];
}

function bet(limits, move) {
  const radio = (value) => el("label", {}, el("input", { type: "radio", name: "direction", value, required: true }), value);
  const extras = form(
    () => {},
    { class: "row extras" },
    limits.needs_direction && el("fieldset", { class: "row" }, el("legend", {}, "The next card is"), ["higher", "lower"].map(radio)),
    limits.post_bet_max > 0 &&
      el("label", {}, "Side bet on a post", numberInput("Side bet", 0, limits.post_bet_max, { name: "side", value: 0 })),
    limits.worst_multiplier > 1 && el("small", {}, `Hitting a post costs up to ${limits.worst_multiplier} times the bet.`),
  );
  function send(amount) {
    if (!extras.reportValidity()) return;
    const chosen = new FormData(extras);
    return move("bet", { amount, direction: chosen.get("direction"), post_bet: Number(chosen.get("side")) });
  }
  return [amounts("Bet", limits, send), extras];
}

export function moveControls(legal, move) {
  const call = (ace) => `Ace ${ace}` + (legal.call_ace[ace] === null ? "" : ` (${legal.call_ace[ace]} between)`);
  return [
    legal.pass && button("Pass", () => move("pass")),
    legal.stand && button("Stand", () => move("stand")),
    legal.deal && (legal.deal.max ? amounts("Wager", legal.deal, (wager) => move("deal", { wager })) : button("Deal", () => move("deal"), "gold")),
    legal.call_ace && ["high", "low"].map((ace) => button(call(ace), () => move("call-ace", { ace }), "gold")),
    legal.bet && bet(legal.bet, move),
    legal.raise && amounts("Raise", legal.raise, (amount) => move("raise", { amount })),
  ];
}
