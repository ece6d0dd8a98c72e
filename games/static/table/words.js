// @ts-check
// Words that several pages use. They describe what the API reports, and decide nothing.

/** @type {Record<string, string>} */
const RANKS = { T: "10", J: "jack", Q: "queen", K: "king", A: "ace" };
/** @type {Record<string, string>} */
const SUITS = { C: "clubs", D: "diamonds", H: "hearts", S: "spades" };
const MOST_LETTERS_IN_A_SENTENCE = 16;

export const cardName = (/** @type {string} */ card) => `${RANKS[card[0]] ?? card[0]} of ${SUITS[card[1]]}`;
export const plain = (/** @type {string} */ name) => name.replaceAll("_", " ");
export const signed = (/** @type {number} */ number) =>
  number > 0 ? `+${number}` : `${number}`.replace("-", "\u2212");
export const percent = (/** @type {number} */ chance) => `${Math.round(chance * 100)}%`;
export const listed = (/** @type {string[]} */ names) => new Intl.ListFormat("en").format(names);
export const dotted = (/** @type {unknown[]} */ parts) => parts.filter(Boolean).join(" \u00b7 ");
export const dateWords = (/** @type {string} */ at) =>
  new Date(at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" });

/**
 * @param {number} count
 * @param {string} noun
 */
export const counted = (count, noun, plural = `${noun}s`) => `${count} ${count === 1 ? noun : plural}`;

/**
 * Cut to fit a sentence, keeping any number that tells namesakes apart.
 * @param {string} name
 */
export function shortName(name) {
  const letters = [...name];
  if (letters.length <= MOST_LETTERS_IN_A_SENTENCE) return name;
  return `${letters
    .slice(0, MOST_LETTERS_IN_A_SENTENCE - 3)
    .join("")
    .trim()}\u2026${name.match(/ \(\d+\)$/) ?? ""}`;
}

/** @param {Api.Move} move */
export function moveWords(move) {
  const side = move.post_bet && `+ ${move.post_bet} on a post`;
  const verb = move.action === "deal" && move.amount ? "wager" : plain(move.action);
  return [verb, move.amount, move.ace, move.direction, side].filter(Boolean).join(" ");
}

/** @param {Api.Odds} odds */
export function oddsWords(odds) {
  const { win, lose, post, choices } = odds;
  if (!choices) return `win ${percent(win)}, lose ${percent(lose)}, post ${percent(post)}`;
  return dotted(Object.entries(choices).map(([name, chances]) => `${name} wins ${percent(chances.win)}`));
}

/** @param {number} seconds */
function timeWords(seconds) {
  const units = /** @type {const} */ ([
    [86400, "day"],
    [3600, "hour"],
    [60, "minute"],
  ]);
  const [length, unit] = units.find(([each]) => seconds % each === 0) ?? [1, "second"];
  return counted(seconds / length, unit);
}

/**
 * What a newcomer should know before they sit. The game's description is left out once house rules may contradict it.
 * @param {Pick<Api.Table, "rules" | "turn_seconds" | "scripted">} table
 * @param {Api.Preset} preset
 */
export function tableRules(table, preset) {
  const changed = houseRules(table, preset);
  return [
    changed.length ? `${preset.title}, with these house rules.` : preset.description,
    ...changed,
    table.turn_seconds ? `The clock gives ${timeWords(table.turn_seconds)} for each decision.` : "There is no clock.",
    table.scripted && "The first cards are scripted.",
  ].filter(Boolean);
}

/**
 * The options that differ from the preset's.
 * @param {Pick<Api.Table, "rules">} table
 * @param {Api.Preset} preset
 */
function houseRules(table, preset) {
  const rules = new Map(Object.entries(table.rules));
  return preset.options
    .filter((option) => rules.get(option.name) !== option.default)
    .map((option) => {
      const value = rules.get(option.name);
      const label = option.choice_labels?.[option.choices?.indexOf(String(value)) ?? -1];
      return `${option.label}: ${label ?? (value === true ? "yes" : value === false ? "no" : (value ?? "none"))}`;
    });
}
