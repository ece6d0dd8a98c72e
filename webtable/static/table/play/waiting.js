// @ts-check
// Before the start: who can start, and what the host can do about the seats.

import { ensureSession, remove } from "../api.js";
import { el, field, go } from "../dom.js";
import { withSeed } from "../fairness.js";
import { t } from "../language.js";
import { action, actionForm, submit } from "../ui/actions.js";
import { panel } from "../ui/blocks.js";
import { choicesOf, nameInput, optionOf, select } from "../ui/fields.js";
import { shownName } from "../ui/names.js";
import { removedPeople } from "../ui/people.js";
import { askToRemove } from "../ui/removal.js";
import { seatsHeld } from "./company.js";
import { wayBack } from "./keeper.js";

/** @typedef {import("./live.js").LiveTable} LiveTable */

const hasRoom = (/** @type {Api.Table} */ table) => table.seats.length < table.rules.seats;

/** @param {LiveTable} live */
function waysToStart(live) {
  const { can } = live.viewer;
  /** @type {(label: string, body: object, kind?: string) => HTMLElement} */
  const start = (label, body, kind) => action(label, () => live.send("POST", "start/", body), kind);
  const asSeated = { fill_with_bots: false };
  if (can.start_without_absent || can.start_replacing_absent) {
    return [
      can.start_without_absent
        ? start(t("Start with those who came"), { ...asSeated, drop_unconfirmed: true }, "gold")
        : start(t("Start, with computers for the absent"), { ...asSeated, replace_unconfirmed: true }, "gold"),
      can.start_as_seated && start(t("Start, keeping their seats"), asSeated),
    ];
  }
  const isAnyoneAbsent = live.shown.seats.some((seat) => !seat.confirmed);
  const label = isAnyoneAbsent
    ? t("Start, keeping their seats")
    : can.start_filled
      ? t("Start with those here")
      : t("Start");
  return [
    can.start_filled && start(t("Start, filling with computers"), {}, "gold"),
    can.start_as_seated && start(label, asSeated, can.start_filled ? "" : "gold"),
  ];
}

/** @param {LiveTable} live */
export function startControls(live) {
  const table = live.shown;
  const [mine] = seatsHeld(table);
  async function sit() {
    await ensureSession();
    await withSeed(table.id, table.fairness.commitment, (/** @type {object} */ seed) =>
      live.send("POST", "seats/", seed),
    );
  }
  const { can } = live.viewer;
  const mayHurry = can.hurry_host && mine?.confirmed && !table.starts_at;
  return el(
    "div",
    { class: "choices" },
    can.sit && action(t("Sit down"), sit, "gold"),
    mine &&
      !mine.confirmed &&
      action(t("Count me in"), () => live.send("POST", `seats/${mine.number}/return/`), "gold"),
    table.is_host && table.host_deadline && action(t("I am here"), () => live.send("PATCH", "", {}), "gold"),
    live.viewer.absent_sharers.map((name) =>
      action(t("Bring back {name}", { name: shownName(name) }), () =>
        live.send("POST", "seats/", { kind: "local", name }),
      ),
    ),
    mine?.confirmed !== false && waysToStart(live),
    mayHurry && action(t("Hurry the host"), () => live.send("POST", "hurry-host/"), "quiet"),
  );
}

/** @param {LiveTable} live */
function seatingForms(live) {
  const addSeat = (/** @type {object} */ body) => live.send("POST", "seats/", body);
  const [name, level] = [
    nameInput({ required: true }),
    select(choicesOf(optionOf(live.preset, "difficulty")), live.shown.difficulty, { name: "level" }),
  ];
  async function addPerson() {
    // Emptied first, since the box is drawn afresh, with what it holds, as the new seat arrives.
    const typed = name.value;
    name.value = "";
    await addSeat({ kind: "local", name: typed }).catch((refusal) => {
      name.value = typed;
      throw refusal;
    });
  }
  return [
    actionForm(addPerson, { class: "row" }, field(t("Someone sharing this device"), name), submit(t("Add person"))),
    actionForm(
      () => addSeat({ kind: "bot", difficulty: level.value }),
      { class: "row" },
      field(t("A computer player"), level),
      submit(t("Add computer")),
    ),
  ];
}

/**
 * @param {LiveTable} live
 * @param {Api.Seat} seat
 */
function free(live, seat) {
  if (!seat.user_id) return live.send("DELETE", `seats/${seat.number}/`);
  /** @param {string} query */
  function send(query) {
    // While the question was open, they may have left and someone else taken the seat.
    const theirs = live.latest.seats.find((each) => each.user_id === seat.user_id);
    return theirs && live.send("DELETE", `seats/${theirs.number}/${query}`);
  }
  askToRemove(seat, send, { hasInvite: !live.viewer.kept_by });
}

/** @param {LiveTable} live */
export function hostPanel(live) {
  const { shown: table, path } = live;
  // Every seat keeps its place, so that a second tap cannot land on the next person's button.
  const places = Array.from({ length: table.rules.seats }, (_, number) => {
    const seat = table.seats.find((taken) => taken.number === number);
    if (!seat) return el("span", { class: "tick centred faint" }, t("Free seat"));
    return !seat.is_host && action(t("Remove {name}", { name: shownName(seat.name) }), () => free(live, seat), "quiet");
  });
  const newCode = () =>
    confirm(t("Replace the invite code? The old link will stop working.")) && live.send("POST", "invite-code/");
  const cancel = () =>
    confirm(t("Cancel the table? It closes for everyone who is seated.")) &&
    remove(path).then(() => go(wayBack(live.viewer).page));
  return panel(
    t("Seats"),
    el("div", { class: "fields narrow" }, places),
    hasRoom(table) && seatingForms(live),
    removedPeople(path),
    el(
      "div",
      { class: "row" },
      !live.viewer.kept_by && action(t("Replace the invite code"), newCode, "quiet"),
      action(t("Cancel the table"), cancel, "danger"),
    ),
  );
}
