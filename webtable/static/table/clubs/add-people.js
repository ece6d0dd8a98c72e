// @ts-check
// An organiser adds the people who have no device, from a pasted list.

import { everything, post } from "../api.js";
import { el, field, fill } from "../dom.js";
import { t } from "../language.js";
import { actionForm, submit } from "../ui/actions.js";
import { nameInput } from "../ui/fields.js";
import { organisedClub } from "./organising.js";
import { readNames } from "./read-names.js";

/**
 * @param {ReturnType<typeof readNames>[number]} line
 * @param {Set<string>} members their names, in lower case
 */
function lineToCheck({ name, isPerson }, members) {
  const isIn = members.has(name.toLowerCase());
  /** @type {HTMLInputElement[]} */
  const [tick, box] = [
    el("input", { type: "checkbox", checked: isPerson && !isIn, "aria-label": t("Add {name}", { name }) }),
    nameInput({ name: false, value: name, "aria-label": t("Name") }),
  ];
  const note = el(
    "small",
    { class: "whole" },
    isIn
      ? t("A member has this name already. Tick it if this is someone else.")
      : !isPerson && t("This looks like a heading."),
  );
  return { tick, box, note, element: el("li", { class: "choice" }, el("span", { class: "tick" }, tick, box), note) };
}

/**
 * @param {AbortSignal} signal
 * @param {string} [id] of the club
 * @param {string} [tournament] to go back to
 */
export async function addPeoplePage(signal, id = "", tournament = "") {
  const club = await organisedClub(id);
  if (!club) return null;
  const [path, step] = [`clubs/${club.id}/members/`, el("div")];

  /** @param {ReturnType<typeof lineToCheck>[]} lines */
  async function add(lines) {
    for (const { box, note, element } of lines.filter((line) => line.tick.checked && line.element.isConnected)) {
      await post(path, { name: box.value }).catch((/** @type {Api.Refusal} */ refusal) => {
        fill(note, el("strong", { class: "fault" }, refusal.errors?.[0].detail ?? refusal.message));
        box.focus();
        throw refusal;
      });
      // So that nobody is added twice if a later name is refused.
      element.remove();
    }
    if (!signal.aborted) location.replace(tournament ? `#/enter-people/${tournament}` : `#/club/${id}/members`);
  }

  /** @param {FormData} data */
  async function check(data) {
    /** @type {Api.Member[]} */
    const members = await everything(`${path}?page_size=500`);
    const names = new Set(members.map(({ name }) => name.toLowerCase()));
    const lines = readNames(String(data.get("list"))).map((line) => lineToCheck(line, names));
    const list = el(
      "ol",
      { class: "list" },
      lines.map(({ element }) => element),
    );
    fill(
      step,
      lines.length
        ? actionForm(
            () => add(lines),
            {},
            el("h2", {}, t("Check how the list was read")),
            list,
            el("div", { class: "sticky row" }, submit(t("Add those who are ticked"), "gold")),
          )
        : el("p", { class: "fault", role: "alert" }, t("No names were found in that.")),
    );
    step.scrollIntoView();
  }

  return el(
    "section",
    { class: "panel" },
    el("h1", {}, t("Add people by name")),
    el("p", {}, t("They can play on another member's phone, or take their place on their own with a card.")),
    actionForm(
      check,
      {},
      field(
        t("Names"),
        el("textarea", { name: "list", rows: 8, required: true, maxlength: 200000 }),
        t("One on each line. You can paste them from a spreadsheet or a chat."),
      ),
      el("p", {}, submit(t("Read the list"))),
    ),
    step,
  );
}
