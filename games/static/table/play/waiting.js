// Before the start: the invite, who is here, and what the host can do about it.

import { ensureSession, post, remove } from "../api.js";
import { button, el, field, form, go, notify } from "../dom.js";
import { withSeed } from "../fairness.js";

function invitation(table) {
  const address = `${location.origin}/#/join/${table.invite_code}`;
  const link = el("input", { readonly: true, value: address, onfocus: () => link.select() });
  async function copy() {
    link.select();
    if (!navigator.clipboard) return notify("The link is selected: copy it.");
    await navigator.clipboard.writeText(address);
    notify("The link is copied.");
  }
  return el("div", { class: "row" }, field(`Invite link, or code ${table.invite_code}`, link), button("Copy", copy));
}

// `act(request)` waits for a call and then brings the page up to date.
export function waitingRoom(table, preset, act) {
  const path = `tables/${table.id}/`;
  const hasRoom = table.seats.length < table.rules.seats;
  const addSeat = (body) => act(post(`${path}seats/`, body));
  const start = (fillWithBots) => act(post(`${path}start/`, { fill_with_bots: fillWithBots }));
  const levels = preset.settings.find((setting) => setting.name === "difficulty").choices;

  async function sit() {
    await ensureSession();
    await withSeed(table.id, table.fairness.commitment, addSeat);
  }
  const removable = table.seats.filter((seat) => !seat.is_host);
  const hostControls = [
    el(
      "div",
      { class: "row" },
      button(hasRoom ? "Start, filling with computers" : "Start", () => start(true), "gold"),
      hasRoom && table.seats.length > 1 && button("Start with those here", () => start(false)),
      button("Cancel the table", () => remove(path).then(() => go("")), "quiet"),
    ),
    hasRoom && [
      form(
        (data) => addSeat({ kind: "local", name: data.get("name") }),
        { class: "row" },
        field("Someone sharing this device", el("input", { name: "name", maxlength: 40, placeholder: "Name" })),
        el("button", {}, "Add person"),
      ),
      form(
        (data) => addSeat({ kind: "bot", difficulty: data.get("level") }),
        { class: "row" },
        field("A computer player", el("select", { name: "level" }, levels.map((level) => el("option", { selected: level === table.difficulty }, level)))),
        el("button", {}, "Add computer"),
      ),
    ],
    el("div", { class: "row" }, removable.map((seat) => button(`Remove ${seat.name}`, () => act(remove(`${path}seats/${seat.number}/`)), "quiet"))),
  ];
  return el(
    "section",
    { class: "panel" },
    table.invite_code && invitation(table),
    !table.my_seats.length && hasRoom && button("Sit down", sit, "gold"),
    table.is_host && hostControls,
  );
}
