// @ts-check
// After the match: the piles, luck and skill, the fairness check and every turn. Each part loads by itself.

import { everything, get, session } from "../api.js";
import { el } from "../dom.js";
import { checkFairness, kept } from "../fairness.js";
import { t, tn, woven } from "../language.js";
import { ownSeat } from "../play/narration.js";
import { region } from "../ui/blocks.js";
import { downloadButton, load } from "../ui/loading.js";
import { shownName } from "../ui/names.js";
import { dotted, signed } from "../words.js";
import { chart } from "./chart.js";
import { turnByTurn } from "./turns.js";

/** @param {Api.ReviewedSeat} seat */
function standing(seat) {
  const parts = [
    seat.bought_in && t("Bought {chips}", { chips: seat.bought_in }),
    seat.skill && t("Skill {chips}", { chips: signed(seat.skill) }),
    seat.luck && t("Luck {chips}", { chips: signed(seat.luck) }),
    seat.antes_and_fees && t("Antes and fees {chips}", { chips: signed(seat.antes_and_fees) }),
    seat.pot_share && t("Last pot {chips}", { chips: signed(seat.pot_share) }),
  ];
  return el(
    "li",
    {},
    el("bdi", { class: `key colour-${seat.number}` }, shownName(seat.name)),
    el("b", {}, tn("{count} chip ({net})", "{count} chips ({net})", seat.chips, { net: signed(seat.net) })),
    el("small", { class: "whole" }, dotted(parts)),
  );
}

/** @param {string} path */
async function howItWent(path) {
  /** @type {Api.Review} */
  const { seats } = await get(`${path}review/?page_size=1`);
  return [
    chart(seats),
    seats.some((seat) => seat.bought_in > 0) &&
      el(
        "p",
        {},
        t("A line jumps at a rebuy. Bought chips are taken off the results below, so the highest line may not win."),
      ),
    el("ol", { class: "list" }, [...seats].sort((one, other) => other.net - one.net).map(standing)),
    el(
      "small",
      {},
      t("Skill is what a player's bets were worth at the exact odds. Luck is what the cards gave beyond that."),
    ),
  ];
}

/**
 * @param {Api.Table} table
 * @param {string} path
 */
async function fairness(table, path) {
  if (table.scripted)
    return el(
      "p",
      { id: "fairness" },
      t("No. This table was scripted: its host chose the first cards, so it counts in no record."),
    );
  if (!crypto.subtle) {
    const command = `inbetween verify FILE --commitment ${(kept(table.id) ?? table.fairness).commitment}`;
    const advice = t(
      "This browser offers no WebCrypto here (it needs HTTPS), so it cannot check the cards. Download the match and run: {command}",
    );
    return el("p", { id: "fairness" }, woven(advice, { command: el("code", {}, command) }));
  }
  const { isFair, text } = await checkFairness(await get(`${path}export/`));
  return el("p", { id: "fairness", class: isFair ? "win" : "loss" }, text);
}

/**
 * @param {Api.Table} table
 * @param {string} path
 * @param {number} [shownTurn]
 */
async function everyTurn(table, path, shownTurn) {
  /** @type {Api.Review} */
  const { seats, results, next } = await get(`${path}review/?page_size=500`);
  const [turns, later] = await Promise.all([everything(`${path}turns/?page_size=500`), next ? everything(next) : []]);
  return turnByTurn(
    { seats, turns, decisions: [...results, ...later], rules: table.rules },
    turns.find((/** @type {Api.SettledTurn} */ turn) => turn.number === shownTurn)?.seat ?? ownSeat(table)?.number ?? 0,
    shownTurn,
  );
}

/**
 * @param {Api.Table} table
 * @param {number} [shownTurn] to go to
 */
export function reviewPanels(table, shownTurn) {
  const path = `tables/${table.id}/`;
  /** @type {(label: string, format: string) => HTMLElement} */
  const file = (label, format) =>
    downloadButton(label, () => `${path}export/?format=${format}`, `match-${table.id}.${format}`);
  return [
    region(
      t("Were the cards fair?"),
      load(el("div"), () => fairness(table, path)),
      el(
        "p",
        {},
        el("small", {}, t("The commitment, which fixed the shuffle before play:"), " "),
        el("code", {}, table.fairness.commitment),
      ),
      el("div", { class: "row" }, file(t("Download the match"), "json"), file(t("Download as CSV"), "csv")),
    ),
    region(
      t("How it went"),
      load(el("div"), () => howItWent(path)),
    ),
    region(
      t("Turn by turn"),
      load(el("div"), () => everyTurn(table, path, shownTurn)),
      session() && el("p", {}, el("a", { href: "#/progress" }, t("See your progress"))),
    ),
  ];
}
