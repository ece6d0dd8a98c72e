// @ts-check
// What a player's reviews add up to: their habits, their skill against their luck, and their betting.

import { get, session, showConnection } from "../api.js";
import { el, fill, sleep } from "../dom.js";
import { monthWords, ownDigits, t, tn, woven } from "../language.js";
import { bars } from "../review/bars.js";
import { matchFilters } from "../review/filters.js";
import { verdictTag } from "../review/turns.js";
import { bullets } from "../ui/blocks.js";
import { load } from "../ui/loading.js";
import { percent, signed, spaced } from "../words.js";

/** @type {Record<Api.Habit["kind"], [habit: string, once: string]>} */
const MISTAKES = {
  bets_on_narrow_spreads: [t("You bet on spreads that are too narrow."), t("You bet when the odds were against you.")],
  passes_good_spreads: [t("You pass spreads that are worth a bet."), t("You passed cards that were worth a bet.")],
  bets_too_little: [t("You bet too little when the odds are with you."), t("You bet too little on good odds.")],
  bets_too_much: [t("You stake more than the odds are worth."), t("You staked more than the odds were worth.")],
  calls_aces_wrongly: [t("You call aces the wrong way."), t("You called an ace the wrong way.")],
  picks_the_wrong_direction: [
    t("On a pair, you pick the less likely side."),
    t("On a pair, you picked the less likely side."),
  ],
  misjudges_side_bets: [t("You misjudge the side bet."), t("You misjudged the side bet.")],
};

const chips = (/** @type {number} */ figure) => Math.round(figure * 10) / 10;

/** @param {Api.Habit["example"]} mistake */
const linkTo = ({ table, turn, given_up: cost }) =>
  el("a", { href: `#/table/${table}/${turn}` }, t("See a turn that gave up {chips}", { chips: cost }));

/** @param {Api.Habit} habit */
const habitLine = ({ kind, count, chances, cost, example }) => [
  el("b", {}, MISTAKES[kind][0]),
  " ",
  t("It happened {count} times out of {chances}, and cost about {chips} in chips.", {
    count,
    chances,
    chips: chips(cost),
  }),
  " ",
  linkTo(example),
];

/** @param {Api.Progress} progress */
function advice({ habits, costliest, decisions }) {
  if (habits.length) return bullets(habits.map(habitLine));
  if (!costliest)
    return el(
      "p",
      {},
      decisions
        ? t("None of your own decisions in these matches was a mistake.")
        : t("You made no decision in these matches."),
    );
  return [
    el("p", {}, t("No mistake has come up often enough to be a habit. This one cost the most:")),
    el("p", {}, el("b", {}, MISTAKES[costliest.kind][1]), " ", linkTo(costliest)),
  ];
}

/** @param {Api.Progress} progress */
function overTime({ by_month: months }) {
  const heading = t("Month");
  const rows = (/** @type {(month: Api.Progress["by_month"][number]) => number[]} */ values) =>
    months.map((month) => ({ label: monthWords(month.month), values: values(month) }));
  const parts = {
    caption: t("Chips from skill and from luck"),
    heading,
    series: [t("Skill"), t("Luck")],
    words: signed,
  };
  const costs = {
    caption: t("Chips given up for each decision: less is better"),
    heading,
    series: [t("Given up")],
    words: ownDigits,
  };
  return [
    bars(
      parts,
      rows(({ skill, luck }) => [chips(skill), chips(luck)]),
    ),
    el(
      "small",
      {},
      t("Skill is what a player's bets were worth at the exact odds. Luck is what the cards gave beyond that."),
    ),
    bars(
      costs,
      rows((month) => [month.given_up_per_decision ?? 0]).filter((_, place) => months[place].decisions),
    ),
  ];
}

/** @param {Api.Progress} progress */
function betting({ by_spread: spreads }) {
  const chart = {
    caption: t("How often you bet, by the values between the posts"),
    heading: t("Between"),
    series: [t("You"), t("Best play")],
    words: percent,
    full: 1,
  };
  const rows = spreads.map(({ spread, decisions, bets, best_bets: best }) => ({
    label: tn("{spread} ({count} time)", "{spread} ({count} times)", decisions, { spread: spread || t("a pair") }),
    values: [bets / decisions, best / decisions],
  }));
  return rows.length > 0 && [el("h2", {}, t("Your betting")), bars(chart, rows)];
}

/** @param {Api.Progress} progress */
function report(progress) {
  if (!progress.matches) return el("p", {}, t("No finished matches here. Finish one, or change the filters."));
  const { matches, net, skill, luck, antes_and_fees: antes, pot_share: share } = progress;
  const sums = { net: signed(net), skill: signed(skill), luck: signed(luck), rest: signed(antes + share) };
  const verdicts = Object.entries(progress.verdicts).filter(([, count]) => count);
  return [
    el(
      "p",
      {},
      spaced([
        tn("{count} match.", "{count} matches.", matches),
        t("Won {wins}, drawn {draws}, lost {losses}.", progress),
        t(
          "Your chips changed by {net}: {skill} by skill, {luck} by luck, and {rest} by antes, fees and last pots.",
          sums,
        ),
      ]),
    ),
    el("h2", {}, t("Your habits")),
    advice(progress),
    el("h2", {}, t("Over time")),
    overTime(progress),
    betting(progress),
    verdicts.length > 0 && [
      el("h2", {}, t("Your turns")),
      el("small", {}, t("These include any that the clock played for you.")),
    ],
    el(
      "ul",
      { class: "list" },
      verdicts.map(([verdict, count]) => el("li", {}, verdictTag(verdict), count)),
    ),
  ];
}

/**
 * While a long history is first being reviewed the server answers 503, which does not mean that it is down.
 * @param {() => URLSearchParams} query
 * @param {HTMLElement} holder
 * @param {AbortSignal} signal
 * @returns {Promise<Api.Progress>}
 */
async function progressFor(query, holder, signal) {
  const asked = String(query());
  for (;;) {
    try {
      return await get(`me/progress/?${asked}`, { retrySeconds: 0, signal });
    } catch (error) {
      const { isTemporary, retryAfter, message } = /** @type {import("../../inbetween/index.js").InBetweenError} */ (
        error
      );
      if (!isTemporary || asked !== String(query())) throw error;
      showConnection(retryAfter > 0);
      if (retryAfter) fill(holder, el("p", { role: "status" }, message));
      await sleep(1000 * (retryAfter || 2));
    }
  }
}

/** @param {AbortSignal} signal */
export async function progressPage(signal) {
  const [heading, holder] = [el("h1", {}, t("Your progress")), el("div")];
  const signIn = el("a", { href: "#/account" }, t("sign in"));
  if (!session())
    return el(
      "section",
      { class: "panel" },
      heading,
      el("p", {}, woven(t("No matches yet. Play one, or {sign_in}."), { sign_in: signIn })),
    );
  const show = () => load(holder, async () => report(await progressFor(query, holder, signal)));
  /** @type {Awaited<ReturnType<typeof matchFilters>>} */
  const { form, query } = await matchFilters(() => void show());
  return el("section", { class: "panel" }, heading, el("details", {}, el("summary", {}, t("Filters")), form), show());
}
