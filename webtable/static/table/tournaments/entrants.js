// @ts-check
// Who has entered, on whose device each plays, and what can be done about it.

import { everything, noticingSignOut, remove, session } from "../api.js";
import { el, field } from "../dom.js";
import { listed, t } from "../language.js";
import { action, actionForm, submit } from "../ui/actions.js";
import { select } from "../ui/fields.js";
import { shownName } from "../ui/names.js";
import { isMe, personName, removedPeople } from "../ui/people.js";
import { openSheet } from "../ui/sheet.js";
import { dotted } from "../words.js";

/** @typedef {import("./live.js").LiveTournament} LiveTournament */

/**
 * @param {Api.Member[]} members
 * @param {{ user_id: string, plays_on?: string | null }} person
 * @param {string} none what to call having no other device
 * @param {object} properties
 */
export function deviceChoice(members, person, none, properties) {
  const others = members.filter((member) => !member.added_by_name && member.user_id !== person.user_id);
  /** @type {[string, string][]} */
  const choices = others.map((member) => [member.user_id, shownName(member.name)]);
  choices.sort((one, other) => one[1].localeCompare(other[1]));
  return select([["", none], ...choices], person.plays_on ?? "", properties);
}

/**
 * @param {Api.Entrant} entrant
 * @param {...unknown} controls
 */
function entrantRow(entrant, ...controls) {
  const device =
    entrant.plays_on === session()?.user.id
      ? t("Plays on this device")
      : entrant.plays_on_name && t("Plays on the device of {name}", { name: shownName(entrant.plays_on_name) });
  const facts = dotted([entrant.status === "absent" && t("Absent"), device]);
  return el("li", {}, el("span", {}, personName(entrant), el("small", { class: "whole" }, facts)), controls);
}

/**
 * The people on the viewer's device, and the viewer if they are on another's.
 * @param {LiveTournament} live
 */
export function sharedEntries({ state, tournament }) {
  /** @param {Api.Entrant} entrant */
  function row(entrant) {
    const change = (/** @type {object} */ changes) => noticingSignOut(tournament.changeEntry(entrant.user_id, changes));
    if (isMe(entrant))
      return entrantRow(
        entrant,
        action(t("Play only on my own device"), () => change({ plays_on: null })),
      );
    const name = shownName(entrant.name);
    if (!state.heats_left) return entrantRow(entrant);
    return entrantRow(
      entrant,
      entrant.status === "absent"
        ? action(t("{name} is back", { name }), () => change({ status: "entered" }), "gold")
        : action(t("Has gone home"), () => change({ status: "absent" }), "quiet"),
    );
  }
  return state.shared_entries.length > 0 && el("ul", { class: "list" }, state.shared_entries.map(row));
}

/**
 * @param {LiveTournament} live
 * @param {Api.Entrant} entrant
 * @param {Api.Entrant[]} entrants
 * @param {() => unknown} onChanged
 */
async function manage({ path, state, tournament }, entrant, entrants, onChanged) {
  const name = shownName(entrant.name);
  const sharers = entrants.filter((other) => other.plays_on === entrant.user_id).map((other) => shownName(other.name));
  /** @type {Api.Member[]} */
  const members = state.club ? await everything(`clubs/${state.club}/members/?page_size=500`) : [];
  const finish = (/** @type {Promise<unknown>} */ writing) => noticingSignOut(writing).then(close).then(onChanged);
  const change = (/** @type {object} */ changes) => finish(tournament.changeEntry(entrant.user_id, changes));
  const question = t("Remove {name} from the tournament? They also leave any match that they are playing.", { name });
  const close = openSheet(
    { title: name },
    state.club &&
      actionForm(
        (data) => change({ plays_on: data.get("plays_on") || null }),
        { class: "row" },
        field(t("Plays on the device of"), deviceChoice(members, entrant, t("Nobody else"), { name: "plays_on" })),
        submit(t("Save")),
      ),
    el("p", {}, t("Someone who has gone home is left out of the next heats, keeps their points, and can come back.")),
    sharers.length > 0 &&
      el("p", {}, t("If their device goes too, choose another for {names}.", { names: listed(sharers) })),
    el(
      "div",
      { class: "row" },
      entrant.status === "absent"
        ? action(t("Is back"), () => change({ status: "entered" }), "gold")
        : action(t("Has gone home"), () => change({ status: "absent" })),
      !isMe(entrant) &&
        action(t("Remove"), () => confirm(question) && finish(remove(`${path}entrants/${entrant.user_id}/`)), "danger"),
    ),
  );
}

/**
 * @param {LiveTournament} live
 * @param {() => unknown} onChanged
 */
export async function entrantList(live, onChanged) {
  const { path, state } = live;
  /** @type {Api.Entrant[]} */
  const entrants = await everything(`${path}entrants/?page_size=500`);
  const row = (/** @type {Api.Entrant} */ entrant) =>
    entrantRow(
      entrant,
      state.can.manage && action(t("Manage"), () => manage(live, entrant, entrants, onChanged), "quiet"),
    );
  return [
    entrants.length
      ? el("ul", { class: "list" }, entrants.map(row))
      : el("p", { class: "faint" }, t("Nobody has entered.")),
    state.can.manage && removedPeople(path),
  ];
}
