// @ts-check
// The seats, in a row on each side of the table. In rows, nothing can overlap however many there are.

import { el, notify } from "../dom.js";
import { t, tn } from "../language.js";
import { leadsTheHeat } from "../tournaments/heat-result.js";
import { shownName } from "../ui/names.js";
import { boughtWords, dotted, LEVELS, signed } from "../words.js";
import { card } from "./cards.js";
import { ownSeat } from "./narration.js";

/** @typedef {import("./live.js").LiveTable} LiveTable */

/** @type {Record<string, string>} */
const STATUSES = {
  away: t("away"),
  // Translators: Has no chips left.
  out: t("out"),
  // Translators: Has left the table.
  left: t("left"),
};
// Translators: One letter, on the dealer's button.
const DEALERS_MARK = t("D");
const MOST_IN_A_PHONES_ROW = 4;
const LETTERS_ALWAYS_SHOWN = 3;
/** Two code units that cannot be drawn apart: before a mark, after a virama or a joiner, in Arabic, or in an emoji. */
const JOINED = /\p{M}$|^[\u094d\u09cd]|[\u200c\u200d]|\p{Script=Arabic}|^.$/u;
/** As in stage.css, where each side is then one row. */
const isRoomy = () => matchMedia("(min-width: 760px) and (min-height: 480px)").matches;

/**
 * The seats' numbers from left to right, so that play runs clockwise and the viewer sits at the near side.
 * @param {Api.Table} table
 */
export function sides(table) {
  const count = table.rules.seats;
  const first = ownSeat(table)?.number ?? table.my_seats[0] ?? 0;
  const inOrder = Array.from({ length: count }, (_, step) => (first + step) % count);
  const near =
    count <= MOST_IN_A_PHONES_ROW + 1 ? 1 : Math.min(isRoomy() ? count : MOST_IN_A_PHONES_ROW, Math.floor(count / 2));
  const upToMine = Math.ceil(near / 2);
  const farEnd = count - near + upToMine;
  return {
    far: inOrder.slice(upToMine, farEnd),
    near: [...inOrder.slice(0, upToMine).reverse(), ...inOrder.slice(farEnd).reverse()],
  };
}

/**
 * The one thing most worth knowing, since a phone has room for no more.
 * @param {Api.Table} table
 * @param {Api.Seat} seat
 */
function noteOn(table, seat) {
  if (seat.removed) return t("removed");
  if (seat.status === "out" && table.rules.rebuys) return t("no chips");
  if (seat.status !== "in") return STATUSES[seat.status];
  if (!seat.confirmed) return t("not here");
  if (seat.wants_to_stop && !table.result) return t("stop?");
  if (seat === ownSeat(table)) return t("you");
  if (seat.difficulty) return LEVELS[seat.difficulty] ?? seat.difficulty;
  return table.status !== "waiting" ? "" : seat.is_host ? t("host") : t("here");
}

/**
 * Where a name starts to differ from another, or 0 if that is near its start.
 * @param {string} name
 * @param {string} other
 */
function firstDifference(name, other) {
  const shared = name.split("").findIndex((unit, place) => unit !== other[place]);
  if (shared < LETTERS_ALWAYS_SHOWN) return 0;
  const wordStart = name.lastIndexOf(" ", shared - 1) + 1;
  if (shared - wordStart < LETTERS_ALWAYS_SHOWN) return wordStart;
  let place = shared;
  while (place > wordStart && JOINED.test(name.slice(place - 1, place + 1))) place--;
  return place;
}

/**
 * What a name shares with another is cut short first, and a number at its end never is: "B… Maya", "Comp… 10".
 * @param {string} name
 * @param {Api.Seat[]} seats
 */
function nameView(name, seats) {
  const ending = / \(?\p{Nd}{1,4}\)?$/u.exec(name)?.[0] ?? "";
  const words = name.slice(0, name.length - ending.length);
  const places = seats.map((seat) => firstDifference(words, shownName(seat.name)));
  const starts = [...new Set([0, ...places])].sort((one, other) => one - other);
  const parts = starts.map((start, index) => words.slice(start, starts[index + 1]));
  const spans = parts.map((part, index) => el("span", { class: index < parts.length - 1 && "shared" }, part));
  return el("bdi", { title: name }, spans, ending);
}

/**
 * If the rules may need it, every seat keeps the line all match, so that nothing shifts.
 * @param {Api.Table} table
 */
export const hasThirdLine = ({ round, rules }) => round > 0 && (rules.dealing === "all_first" || Boolean(rules.rebuys));

/**
 * The seat's waiting posts, and what it has bought. Beside posts there is room only for a sign and the number.
 * @param {Api.Table} table
 * @param {Api.Seat} seat
 */
function thirdLine({ turn, waiting_posts: waiting }, { number, bought_in: bought }) {
  const areTakenUp = turn?.seat === number && turn.posts;
  const posts = !areTakenUp && waiting.find(({ seat }) => seat === number)?.posts;
  return el(
    "span",
    { class: "third-line" },
    posts &&
      el(
        "span",
        { class: "small-cards", role: "group", "aria-label": t("Waiting posts") },
        posts.map((code) => card(code)),
      ),
    bought > 0 &&
      (posts
        ? el("small", { role: "img", "aria-label": boughtWords(bought) }, "\u21bb", bought)
        : el("small", {}, boughtWords(bought))),
  );
}

/**
 * @param {LiveTable} live
 * @param {number} number
 */
export function seatView({ shown: table, turnOnShow: turn, scoreboard, heat }, number) {
  const seat = table.seats.find((taken) => taken.number === number);
  if (!seat) return el("li", { class: "seat free" }, t("Free seat"));
  const hasWon =
    table.result &&
    (heat ? leadsTheHeat(heat, number) : ["win", "draw"].includes(scoreboard?.seats[number].result ?? ""));
  const net = turn?.seat === number && turn.net;
  const kinds = [
    "seat",
    `colour-${number}`,
    seat.status,
    !seat.confirmed && "away",
    (turn?.seat === number || hasWon) && "lit",
  ];
  const inFull = dotted([shownName(seat.name), seat.bought_in && boughtWords(seat.bought_in)]);
  return el(
    "li",
    { class: kinds.filter(Boolean).join(" "), "data-seat": number, onclick: () => notify(inFull) },
    el(
      "span",
      { class: "who" },
      table.dealer === number && el("span", { class: "dealer", role: "img", "aria-label": t("dealer") }, DEALERS_MARK),
      nameView(shownName(seat.name), table.seats),
    ),
    el(
      "span",
      { class: "holding" },
      table.round > 0 &&
        el(
          "strong",
          { "aria-label": tn("{chips} chip", "{chips} chips", seat.chips, { chips: seat.chips }) },
          seat.chips,
        ),
      net
        ? el("small", { class: `net ${net > 0 ? "win" : "loss"}` }, signed(net))
        : el("small", {}, noteOn(table, seat)),
    ),
    hasThirdLine(table) && thirdLine(table, seat),
  );
}
