// @ts-check
// The organiser enters many of the club's members at once.

import { everything, get, post } from "../api.js";
import { button, el, field, go } from "../dom.js";
import { t } from "../language.js";
import { actionForm, refusalOf, submit } from "../ui/actions.js";
import { checkbox } from "../ui/fields.js";
import { shownName } from "../ui/names.js";
import { deviceChoice } from "./entrants.js";

/**
 * @param {Api.Member} member
 * @param {Api.Member[]} members
 */
function lineFor(member, members) {
  const label = checkbox(shownName(member.name), {});
  /** @type {HTMLInputElement} */
  const tick = label.querySelector("input");
  const none = member.added_by_name ? t("Nobody: they will use their card") : t("Nobody else");
  // With all its choices at once, a large club's list would have millions.
  const device = deviceChoice([], member, none, { name: member.user_id, onchange: () => (tick.checked = true) });
  for (const type of ["focus", "pointerdown"])
    device.addEventListener(type, () => {
      if (device.length === 1) device.append(...[...deviceChoice(members, member, none, {}).options].slice(1));
    });
  return { member, tick, device, element: el("li", {}, label, field(t("Plays on the device of"), device)) };
}

/**
 * @param {AbortSignal} signal
 * @param {string} [id] of the tournament
 */
export async function enterPeoplePage(signal, id = "") {
  const path = `tournaments/${encodeURIComponent(id)}/`;
  const leave = () => void (signal.aborted || location.replace(`#/tournament/${id}`));
  /** @type {Api.Tournament} */
  const { club, can } = await get(path);
  if (!club || !can.manage) return leave();
  const list = (/** @type {string} */ route) => everything(`${route}/?page_size=500`);
  /** @type {[Api.Member[], Api.Entrant[], Api.Entrant[]]} */
  const [members, entrants, removed] = await Promise.all([
    list(`clubs/${club}/members`),
    list(`${path}entrants`),
    list(`${path}removed`),
  ]);
  const known = new Set([...entrants, ...removed].map((entrant) => entrant.user_id));
  const lines = members.filter((member) => !known.has(member.user_id)).map((member) => lineFor(member, members));

  async function enter() {
    const ticked = lines.filter(({ tick, element }) => tick.checked && element.isConnected);
    if (!ticked.length) throw refusalOf([["", t("Tick someone first.")]]);
    for (const { member, device, element } of ticked) {
      await post(`${path}entrants/`, { user_id: member.user_id, plays_on: device.value || null });
      element.remove();
    }
    leave();
  }
  const tickAll = () => lines.forEach(({ tick }) => (tick.checked = true));
  return actionForm(
    enter,
    { class: "panel" },
    el("h1", {}, t("Enter people")),
    el(
      "div",
      { class: "row" },
      lines.length > 0 && button(t("Tick everyone"), tickAll),
      button(t("Add people by name"), () => go(`add-people/${club}/${id}`)),
    ),
    lines.length
      ? el(
          "ul",
          { class: "list" },
          lines.map(({ element }) => element),
        )
      : el("p", { class: "faint" }, t("No member is left to enter.")),
    el(
      "div",
      { class: "sticky row" },
      lines.length > 0 && submit(t("Enter those who are ticked"), "gold"),
      button(t("Back to the tournament"), leave, "quiet"),
    ),
  );
}
