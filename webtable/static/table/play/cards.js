import { el } from "../dom.js";
import { t } from "../language.js";
import { betweenWords, cardName, rankNumber } from "../words.js";

// Drawn with text and CSS, since ad blockers hide an image called AD.png. The selector keeps them from turning into emoji.
const PIPS = { C: "\u2663\ufe0e", D: "\u2666\ufe0e", H: "\u2665\ufe0e", S: "\u2660\ufe0e" };
// Translators: What the corners of a jack, a queen, a king and an ace show. Keep each to one syllable.
const LETTERS = t("J Q K A").split(" ");

export function card(code, kind = "") {
  const [rank, pip] = [LETTERS["JQKA".indexOf(code[0])] ?? rankNumber(code), PIPS[code[1]]];
  const properties = { class: `card suit-${code[1]} ${kind}`, role: "img", "aria-label": cardName(code) };
  return el("span", properties, el("b", {}, rank), el("i", {}, pip));
}

// In order of value, so that one sees at once whether the third card fell between.
export function hand(turn) {
  const cards = (turn.posts ?? []).map((code, place) => ({ code, value: turn.post_values?.[place] ?? 0, kind: "" }));
  if (turn.third) cards.push({ code: turn.third, value: turn.third_value, kind: `third ${turn.outcome}` });
  const laid = cards.sort((one, other) => one.value - other.value).map(({ code, kind }) => card(code, kind));
  if (!turn.third && turn.spread) laid.splice(1, 0, el("span", { class: "card gap", "aria-hidden": "true" }, betweenWords(turn.spread)));
  return laid;
}

export const smallCards = (turn) =>
  el("span", { class: "small-cards" }, turn.posts?.map((code) => card(code)), turn.third && card(turn.third, "third"));
