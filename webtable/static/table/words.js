// @ts-check
// Words that several pages use. They describe what the API reports, and decide nothing.

import { grouped, ownDigits, t, tn } from "./language.js";

/** @type {Record<string, string>} */
const RANKS = { J: t("jack"), Q: t("queen"), K: t("king"), A: t("ace") };
/** @type {Record<string, (rank: string) => string>} */
const SUITS = {
  C: (rank) => t("{rank} of clubs", { rank }),
  D: (rank) => t("{rank} of diamonds", { rank }),
  H: (rank) => t("{rank} of hearts", { rank }),
  S: (rank) => t("{rank} of spades", { rank }),
};
/** @type {Record<string, string>} */
export const LEVELS = { easy: t("easy"), medium: t("medium"), hard: t("hard"), expert: t("expert") };

export const rankNumber = (/** @type {string} */ card) => ownDigits(card[0].replace("T", "10"));
export const cardName = (/** @type {string} */ card) => SUITS[card[1]](RANKS[card[0]] ?? rankNumber(card));
export const signed = (/** @type {number} */ number) =>
  ownDigits(number > 0 ? `+${number}` : `${number}`.replace("-", "\u2212"));
export const percent = (/** @type {number} */ chance) => ownDigits(`${Math.round(chance * 100)}%`);
export const dotted = (/** @type {unknown[]} */ parts) => parts.filter(Boolean).join(" \u00b7 ");
export const spaced = (/** @type {unknown[]} */ sentences) => sentences.filter(Boolean).join(" ");
export const betweenWords = (/** @type {number} */ count) => t("{count} between", { count });
export const boughtWords = (/** @type {number} */ chips) => t("bought {chips}", { chips });

/**
 * A pile does not tell who leads without what was bought for it.
 * @param {Pick<Api.Seat, "chips" | "bought_in">} seat
 */
export const pileWords = ({ chips, bought_in: bought }) =>
  bought ? `${ownDigits(chips)} (${boughtWords(bought)})` : ownDigits(chips);

/**
 * The API's refusals arrive translated, but those that the client makes up do not.
 * @param {Error & { code?: string, status?: number, problem?: Partial<Api.Problem> }} error
 */
export function errorWords({ code, status, problem, message }) {
  if (code === "unreachable") return t("The server cannot be reached. Try again in a moment.");
  if (code === "not_this_api" || code === "redirected")
    return t("Something else answered in place of the server. You may need to sign in to the Wi-Fi.");
  const isFromAProxy = code === "server_error" && !problem?.status;
  return isFromAProxy ? t("Something went wrong on the server ({status}). Try again.", { status }) : message;
}

/**
 * @param {number} min
 * @param {number} max
 */
export function rangeWords(min, max, mayBeEmpty = false, step = 1) {
  const limits = { min: grouped(min), max: grouped(max), step: grouped(step) };
  if (step > 1) return t("Type a multiple of {step} from {min} to {max}.", limits);
  return mayBeEmpty
    ? t("Type a whole number from {min} to {max}, or leave it empty.", limits)
    : t("Type a whole number from {min} to {max}.", limits);
}

/**
 * @param {number} amount
 * @param {string | null | undefined} direction
 */
export function betWords(amount, direction) {
  if (!direction) return t("bet {amount}", { amount });
  return direction === "higher" ? t("bet {amount} higher", { amount }) : t("bet {amount} lower", { amount });
}

/** @param {Api.Move} move */
export function moveWords({ action, amount, ace, direction, post_bet: side }) {
  /** @type {Record<string, string>} */
  const moves = {
    deal: amount ? t("wager {amount}", { amount }) : t("deal"),
    call_ace: ace === "high" ? t("call ace high") : t("call ace low"),
    bet: betWords(amount ?? 0, direction),
    raise: t("raise {amount}", { amount }),
    pass: t("pass"),
    stand: t("stand"),
  };
  const move = moves[action];
  return side ? t("{move} + {amount} on a post", { move, amount: side }) : move;
}

/** @type {Record<string, (chance: string) => string>} */
const CHOICE_WINS = {
  high: (chance) => t("high wins {chance}", { chance }),
  low: (chance) => t("low wins {chance}", { chance }),
  higher: (chance) => t("higher wins {chance}", { chance }),
  lower: (chance) => t("lower wins {chance}", { chance }),
};

/** @param {Api.Odds} odds */
export function oddsWords(odds) {
  const { win, lose, post, choices } = odds;
  if (!choices)
    return t("win {win}, lose {lose}, post {post}", { win: percent(win), lose: percent(lose), post: percent(post) });
  return dotted(Object.entries(choices).map(([name, chances]) => CHOICE_WINS[name](percent(chances.win))));
}

/** @param {number} seconds */
function clockRule(seconds) {
  if (seconds % 86400 === 0)
    return tn(
      "The clock gives {count} day for each decision.",
      "The clock gives {count} days for each decision.",
      seconds / 86400,
    );
  if (seconds % 3600 === 0)
    return tn(
      "The clock gives {count} hour for each decision.",
      "The clock gives {count} hours for each decision.",
      seconds / 3600,
    );
  if (seconds % 60 === 0)
    return tn(
      "The clock gives {count} minute for each decision.",
      "The clock gives {count} minutes for each decision.",
      seconds / 60,
    );
  return tn(
    "The clock gives {count} second for each decision.",
    "The clock gives {count} seconds for each decision.",
    seconds,
  );
}

/**
 * What a newcomer should know before they sit. The game's description is left out once house rules may contradict it.
 * @param {Pick<Api.Table, "rules"> & Partial<Pick<Api.Table, "turn_seconds" | "scripted">>} table or a club
 * @param {Api.Preset} preset
 */
export function tableRules(table, preset) {
  const changed = houseRules(table.rules, preset);
  return [
    changed.length ? t("{game}, with these house rules.", { game: preset.title }) : preset.description,
    ...changed,
    table.turn_seconds ? clockRule(table.turn_seconds) : table.turn_seconds === null && t("There is no clock."),
    table.scripted && t("The first cards are scripted."),
  ].filter(Boolean);
}

/**
 * The same for a club or a tournament.
 * @param {Parameters<typeof tableRules>[0] & { preset: string }} owner
 * @param {Api.Preset[]} games
 */
export const rulesOf = (owner, games) => tableRules(owner, games.find(({ name }) => name === owner.preset) ?? games[0]);

/**
 * The options that differ from the preset's.
 * @param {object} options
 * @param {Api.Preset} preset
 */
export function houseRules(options, preset) {
  const rules = new Map(Object.entries(options));
  return preset.options
    .filter((option) => rules.get(option.name) !== option.default)
    .map((option) => {
      const value = rules.get(option.name);
      const label = option.choice_labels?.[option.choices?.indexOf(String(value)) ?? -1];
      const plain =
        value === true ? t("yes") : value === false ? t("no") : value == null ? t("none") : ownDigits(String(value));
      return `${option.label}: ${label ?? plain}`;
    });
}
