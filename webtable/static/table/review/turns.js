// @ts-check
// One player's turns, a row each, which add up to their result.

import { button, el, field, fill, refill } from "../dom.js";
import { t } from "../language.js";
import { smallCards } from "../play/cards.js";
import { bothStakes } from "../play/narration.js";
import { select } from "../ui/fields.js";
import { shownName } from "../ui/names.js";
import { dotted, moveWords, percent, signed } from "../words.js";

const ROWS_AT_ONCE = 50;
const NO_DECISION = { no_gap: t("No gap"), push: t("A push"), void: t("Cut short") };
/** @type {Record<Api.Decision["verdict"], string>} */
const VERDICTS = {
  best: t("No move was worth more chips, on average."),
  forced: t("There was no choice."),
  calculated_risk: t("It gave up chips on average, but the expert would have done the same."),
  good: t("It gave up very little."),
  inaccuracy: t("It gave up a little."),
  mistake: t("It gave up a fair part of the pile."),
  blunder: t("It gave up a lot."),
};
/** @type {Record<string, string>} */
const VERDICT_NAMES = {
  best: t("best"),
  forced: t("forced"),
  calculated_risk: t("calculated risk"),
  good: t("good"),
  inaccuracy: t("inaccuracy"),
  mistake: t("mistake"),
  blunder: t("blunder"),
};
const EXPERTS_AIM = t(
  "The expert plays to finish first, not to win the most chips. It guards a lead and gambles when behind, so it may differ from the best move.",
);

export const verdictTag = (/** @type {string} */ verdict) =>
  el("b", { class: `verdict ${verdict}` }, VERDICT_NAMES[verdict]);

/** @param {Api.Decision} decision */
function decisionLine(decision) {
  const [played, experts] = [moveWords(decision.move), moveWords(decision.expert_move)];
  const chance = decision.played_odds && percent(decision.played_odds.win);
  const remarks = [
    chance &&
      (decision.move.action === "pass" ? t("a bet had {chance} to win", { chance }) : t("{chance} to win", { chance })),
    decision.given_up > 0 &&
      t("{move} was worth {chips} more", { move: moveWords(decision.best_move), chips: decision.given_up }),
    experts !== played && t("the expert: {move}", { move: experts }),
  ];
  return el(
    "span",
    { class: "whole" },
    `${played} `,
    verdictTag(decision.verdict),
    " ",
    el("small", {}, dotted(remarks)),
  );
}

/**
 * @param {Api.SettledTurn} turn
 * @param {Api.Decision[]} decisions
 * @param {Api.Table["rules"]} rules
 */
function turnRow(turn, decisions, rules) {
  const remark = new Map(Object.entries(NO_DECISION)).get(turn.outcome) ?? bothStakes(turn, rules);
  return el(
    "li",
    { class: "turn" },
    el(
      "span",
      { class: "row" },
      el("small", {}, turn.tiebreak ? t("Tie-break") : t("Turn {number}", { number: turn.number })),
      smallCards(turn),
    ),
    el("b", { class: "amount" }, signed(turn.net)),
    decisions.map(decisionLine),
    remark && el("small", { class: "whole" }, remark),
  );
}

/**
 * @param {Api.ReviewedSeat} seat
 * @param {Api.SettledTurn[]} turns that seat's
 */
function sums(seat, turns) {
  const total = (/** @type {Api.SettledTurn[]} */ some) => some.reduce((sum, turn) => sum + turn.net, 0);
  // The review counts fees with the antes, and here they are in their turns' rows.
  const antes = seat.antes_and_fees - total(turns.filter((turn) => turn.outcome === "no_gap"));
  /** @type {[string, number][]} */
  const parts = [
    [t("These turns"), total(turns)],
    [t("Antes"), antes],
    [t("Share of the last pot"), seat.pot_share],
    [t("Result"), seat.net],
  ];
  const shown = parts.filter(([, chips], place) => chips || place === 0 || place === parts.length - 1);
  return el(
    "ul",
    { class: "list sums" },
    shown.map(([label, chips]) => el("li", {}, label, el("b", { class: "amount" }, signed(chips)))),
  );
}

/** @param {HTMLElement} row which is about to be put on the page */
function goTo(row) {
  row.setAttribute("aria-current", "true");
  row.tabIndex = -1;
  setTimeout(() => {
    row.focus({ preventScroll: true });
    row.scrollIntoView({ block: "center" });
  });
}

/**
 * @param {{ seats: Api.ReviewedSeat[], turns: Api.SettledTurn[], decisions: Api.Decision[], rules: Api.Table["rules"] }} match
 * @param {number} firstSeat
 * @param {number} [shownTurn] of that seat's, to go to
 */
export function turnByTurn({ seats, turns, decisions, rules }, firstSeat, shownTurn) {
  const holder = el("div");

  /** @param {number} seat */
  function show(seat) {
    const [own, decided] = [
      turns.filter((turn) => turn.seat === seat),
      decisions.filter((decision) => decision.seat === seat),
    ];
    const [list, more] = [el("ol", { class: "list" }), el("div")];
    function addRows() {
      const next = own.slice(list.children.length, list.children.length + ROWS_AT_ONCE);
      list.append(
        ...next.map((turn) =>
          turnRow(
            turn,
            decided.filter((decision) => decision.turn === turn.number),
            rules,
          ),
        ),
      );
      refill(more, list.children.length < own.length && button(t("More turns"), addRows));
    }
    const place = own.findIndex((turn) => turn.number === shownTurn);
    do addRows();
    while (list.children.length <= place);
    if (place >= 0) goTo(list.children[place]);
    fill(holder, list, more, sums(seats[seat], own));
  }

  const player = select(
    seats.map(({ number, name }) => [String(number), shownName(name)]),
    String(firstSeat),
    { onchange: () => show(Number(player.value)) },
  );
  show(firstSeat);
  const key = Object.entries(VERDICTS).map(([verdict, meaning]) => el("li", {}, verdictTag(verdict), ` ${meaning}`));
  return [
    seats.length > 1 && field(t("Player"), player),
    holder,
    el("h3", {}, t("What the verdicts mean")),
    el("p", {}, t("Each move is judged by the exact odds at the time, not by how the card fell.")),
    el("ul", {}, key),
    el("p", {}, EXPERTS_AIM),
  ];
}
