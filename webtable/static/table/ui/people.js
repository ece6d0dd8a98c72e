// @ts-check
// People in the lists of a table, a club or a tournament.

import { everything, remove, session } from "../api.js";
import { el } from "../dom.js";
import { t, woven } from "../language.js";
import { action } from "./actions.js";
import { load } from "./loading.js";
import { isolated, shownName } from "./names.js";

/** @typedef {{ user_id: string | null, name: string }} Person */

export const isMe = (/** @type {Person} */ person) => person.user_id === session()?.user.id;

export const personName = (/** @type {Person} */ person) =>
  isMe(person) ? woven(t("{name} (you)"), { name: isolated(person.name) }) : isolated(person.name);

/** @param {string} path of what they were removed from */
export function removedPeople(path) {
  /** @param {Api.RemovedPerson} person */
  function letBack(person) {
    // Its place is kept, so that a second tap cannot land on the next person's button.
    const done = el("span", { class: "tick centred faint", role: "status" }, t("Can come back"));
    const button = action(
      t("Let {name} back", { name: shownName(person.name) }),
      () => remove(`${path}removed/${person.user_id}/`).then(() => button.replaceWith(done)),
      "quiet",
    );
    return button;
  }
  return load(el("div", { class: "fields narrow" }), async () => (await everything(`${path}removed/`)).map(letBack));
}
