// @ts-check
// Cards and chips in flight. Nothing moves for a player who has asked for less motion.

import { el } from "../dom.js";
import { pace } from "../preferences.js";

const MOST_CHIPS_IN_FLIGHT = 6;

const isStill = () => matchMedia("(prefers-reduced-motion: reduce)").matches || pace() === 0;
const lasting = (/** @type {number} */ milliseconds) => milliseconds * Math.min(Math.max(pace(), 0.5), 1);

/** @param {Element} element */
function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * @param {Element} card where it has been laid
 * @param {Element} deck
 * @param {number} place among those dealt together
 */
export function dealFrom(card, deck, place) {
  if (isStill()) return;
  const [from, to] = [centreOf(deck), centreOf(card)];
  const onTheDeck = `translate(${from.x - to.x}px, ${from.y - to.y}px) rotateY(90deg) scale(0.7)`;
  card.animate([{ transform: onTheDeck }, { transform: "none" }], {
    duration: lasting(380),
    delay: lasting(160 * place),
    easing: "ease-out",
    fill: "backwards",
  });
}

/**
 * @param {Element} source
 * @param {Element} target
 * @param {number} amount
 */
export function slideChips(source, target, amount, delay = 0) {
  if (isStill()) return;
  const [from, to] = [centreOf(source), centreOf(target)].map(({ x, y }) => ({
    transform: `translate(${x}px, ${y}px)`,
  }));
  for (let place = 0; place < Math.min(Math.ceil(Math.log2(amount + 1)), MOST_CHIPS_IN_FLIGHT); place++) {
    /** @type {HTMLElement} */
    const chip = el("span", { class: "flying-chip", "aria-hidden": "true" });
    document.body.append(chip);
    const timing = { duration: lasting(480), delay: lasting(delay + 55 * place), easing: "ease-in-out" };
    chip.animate(
      [
        { ...from, opacity: 1 },
        { ...to, opacity: 1 },
      ],
      timing,
    ).onfinish = () => chip.remove();
  }
}
