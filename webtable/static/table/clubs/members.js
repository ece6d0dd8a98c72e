// @ts-check
// Who is in a club, and what the viewer's role lets them do about it.

import { everything, patch, remove } from "../api.js";
import { el, field, go, refill, reopenPage } from "../dom.js";
import { t, tn } from "../language.js";
import { action, actionForm, submit } from "../ui/actions.js";
import { nameInput } from "../ui/fields.js";
import { shownName } from "../ui/names.js";
import { isMe, personName, removedPeople } from "../ui/people.js";
import { askToRemove } from "../ui/removal.js";
import { openSheet } from "../ui/sheet.js";
import { dotted, spaced } from "../words.js";
import { showCard } from "./cards.js";

/** @type {Record<string, string>} */
export const ROLES = { owner: t("Owner"), organiser: t("Organiser"), member: t("Member") };
const RANKS = ["member", "organiser", "owner"];

export const memberCount = (/** @type {{ members: number }} */ club) =>
  tn("{count} member", "{count} members", club.members);

/**
 * @param {Api.Club} club
 * @param {Api.Member} member
 * @param {() => unknown} onChanged
 */
function manage(club, member, onChanged) {
  const [path, name] = [`clubs/${club.id}/members/${member.user_id}/`, shownName(member.name)];
  const change = (/** @type {object} */ body) => patch(path, body).then(close);
  const handOver = () =>
    confirm(t("Make {name} the owner? Only they can give the club back.", { name })) &&
    change({ role: "owner" }).then(reopenPage);
  function expel() {
    close();
    if (!member.added_by_name)
      return askToRemove(member, (query) => remove(path + query).then(onChanged), { isFromClub: true });
    const question = t("Remove {name}? Their name is erased from every result, and this cannot be undone.", { name });
    return confirm(question) && remove(path).then(onChanged);
  }
  const ownersChoices = [
    member.role === "member"
      ? action(t("Make an organiser"), () => change({ role: "organiser" }).then(onChanged))
      : action(t("Make an ordinary member"), () => change({ role: "member" }).then(onChanged)),
    action(t("Make the owner"), handOver),
  ];
  const setsRoles = club.my_role === "owner" && !isMe(member) && !member.added_by_name;
  function card() {
    close();
    return showCard(club, member).then(onChanged);
  }
  const close = openSheet(
    { title: name },
    actionForm(
      (data) => change({ name: data.get("name") }).then(onChanged),
      { class: "row" },
      field(t("Name in this club"), nameInput({ value: name.replace(/ \(\p{Nd}+\)$/u, ""), required: true })),
      submit(t("Save the name")),
    ),
    setsRoles && el("p", {}, t("Organisers can change the club, run its tournaments and remove members.")),
    el(
      "p",
      { class: "row" },
      club.my_role !== "member" && member.can_have_card && action(t("Show a card"), card, "gold"),
      setsRoles && ownersChoices,
      RANKS.indexOf(member.role) < RANKS.indexOf(club.my_role) && action(t("Remove"), expel, "danger"),
    ),
  );
}

/** @param {Api.Club} club */
export async function memberList(club) {
  const [holder, path, organises] = [el("div"), `clubs/${club.id}/`, club.my_role !== "member"];
  /** @param {Api.Member} member */
  function row(member) {
    const leave = () =>
      confirm(
        spaced([
          t("Leave this club? You will need its invite to come back."),
          member.role === "owner" && t("You will no longer be its owner."),
        ]),
      ) && remove(`${path}members/${member.user_id}/`).then(() => go(""));
    const facts = [ROLES[member.role], member.added_by_name && t("no device"), member.has_card && t("has a card")];
    const open = () => manage(club, member, show);
    return el(
      "li",
      {},
      el("span", {}, personName(member), el("small", { class: "whole" }, dotted(facts))),
      isMe(member)
        ? [action(t("Change my name"), open, "quiet"), action(t("Leave the club"), leave, "danger")]
        : organises && action(t("Manage"), open, "quiet"),
    );
  }
  async function show() {
    const members = await everything(`${path}members/?page_size=500`);
    refill(
      holder,
      organises &&
        el(
          "div",
          { class: "row" },
          action(t("Add people by name"), () => go(`add-people/${club.id}`)),
          action(t("Print cards"), () => go(`cards/${club.id}`)),
        ),
      el("ul", { class: "list" }, members.map(row)),
      organises && removedPeople(path),
    );
  }
  await show();
  return holder;
}
