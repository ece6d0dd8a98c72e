// @ts-check
// What someone seated can do besides a move: hurry another, come back, vote to stop and leave.

import { remove } from "../api.js";
import { button, el, fill, go } from "../dom.js";
import { listed, t } from "../language.js";
import { action } from "../ui/actions.js";
import { isolated, shortName, shownName } from "../ui/names.js";
import { openSheet } from "../ui/sheet.js";
import { spaced } from "../words.js";
import { wayBack } from "./keeper.js";
import { ownSeat } from "./narration.js";

/** @typedef {import("./live.js").LiveTable} LiveTable */

export const seatsHeld = (/** @type {Api.Table} */ table) =>
  table.seats.filter((seat) => table.my_seats.includes(seat.number) && seat.status !== "left");

/**
 * For while it is not the viewer's move.
 * @param {LiveTable} live
 */
export function whileWaiting(live) {
  const table = live.shown;
  const { turn } = table;
  const mine = seatsHeld(table);
  const absent = mine.filter((seat) => seat.status === "away" || !seat.confirmed);
  const comeBack = (/** @type {Api.Seat} */ seat) =>
    action(
      seat === ownSeat(table) ? t("I am back") : t("{name} is back", { name: shortName(seat.name) }),
      () => live.send("POST", `seats/${seat.number}/return/`),
      "gold",
    );
  const canHurry =
    turn && mine.length > 0 && table.status === "playing" && !turn.deadline && !table.my_seats.includes(turn.seat);
  return [
    absent.length > 0 && [
      el("div", { class: "choices" }, absent.slice(0, 3).map(comeBack)),
      el("small", {}, t("Turns are played automatically for anyone who is away.")),
    ],
    canHurry && [
      el(
        "div",
        { class: "choices" },
        action(
          t("Hurry {name}", { name: shortName(table.seats[turn.seat].name) }),
          () => live.send("POST", "hurry/", { turn: turn.number }),
          "quiet",
        ),
      ),
      el("small", {}, t("That gives them 30 seconds.")),
    ],
  ];
}

/**
 * @param {LiveTable} live
 * @param {Api.Seat} seat
 */
async function leave(live, seat) {
  const table = live.latest;
  const others = seat.kind === "player" ? seatsHeld(table).filter((each) => each.kind === "local") : [];
  const [name, names] = [shownName(seat.name), listed(others.map((other) => shownName(other.name)))];
  const takesOthers = others.length > 0 && t("{name} holds this device, so {names} will leave too.", { name, names });
  const handsOver =
    table.is_host && seat.kind === "player"
      ? t("Another player becomes the host, or the table closes if there is none.")
      : "";
  const cost = table.status === "waiting" ? handsOver : t("It is a loss, and there is no coming back to it.");
  const who = seat.number === ownSeat(table)?.number ? t("Leave this table?") : t("Should {name} leave?", { name });
  if ((cost || takesOthers) && !confirm(spaced([who, takesOthers, cost]))) return;
  const isLast = others.length + 1 === seatsHeld(table).length;
  const route = `seats/${seat.number}/`;
  if (isLast) await remove(live.path + route).then(() => go(wayBack(live.viewer).page));
  else await live.send("DELETE", route);
}

/**
 * @param {LiveTable} live
 * @param {Api.Seat} seat
 */
function seatButtons(live, seat, after = () => {}) {
  const vote = () => live.send("POST", "stop/", { agree: !seat.wants_to_stop, seat: seat.number }).then(after);
  return [
    live.latest.status !== "waiting" &&
      action(seat.wants_to_stop ? t("Play on after all") : t("Vote to stop"), vote, "quiet"),
    action(t("Leave"), () => leave(live, seat).then(after), "quiet"),
  ];
}

/**
 * People who share a device each vote and leave for themselves.
 * @param {LiveTable} live
 */
function chooseWho(live) {
  const list = el("ul", { class: "list" });
  const close = openSheet(
    { title: t("Who?") },
    live.latest.round > 0 && el("p", {}, t("The match stops once everyone has voted to.")),
    list,
  );
  const row = (/** @type {Api.Seat} */ seat) =>
    el(
      "li",
      { "aria-label": shownName(seat.name) },
      isolated(seat.name),
      el("span", { class: "row" }, seatButtons(live, seat, close)),
    );
  fill(list, seatsHeld(live.latest).map(row));
}

/**
 * From the latest state and not the one on show, so that a vote shows while computers' turns are still being played.
 * @param {LiveTable} live
 */
export function seatControls(live) {
  const mine = seatsHeld(live.latest);
  if (live.shown.result || !mine.length) return null;
  const note =
    mine.some((seat) => seat.wants_to_stop) &&
    el("small", { class: "whole" }, t("Voted to stop. It ends once everyone has, at the end of the round."));
  if (live.latest.result) return note;
  return [
    mine.length > 1
      ? button(live.latest.round ? t("Stop or leave\u2026") : t("Leave\u2026"), () => chooseWho(live), "quiet")
      : seatButtons(live, mine[0]),
    note,
  ];
}
