// @ts-check
// Who is in a club, and what the viewer's role lets them do about it.

import { everything, patch, remove } from "../api.js";
import { el, go, refill, reopenPage } from "../dom.js";
import { t, tn } from "../language.js";
import { action } from "../ui/actions.js";
import { shownName } from "../ui/names.js";
import { isMe, personName, removedPeople } from "../ui/people.js";
import { askToRemove } from "../ui/removal.js";
import { openSheet } from "../ui/sheet.js";
import { spaced } from "../words.js";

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
  const giveRole = (/** @type {string} */ role) => patch(path, { role }).then(close);
  const handOver = () =>
    confirm(t("Make {name} the owner? Only they can give the club back.", { name })) &&
    giveRole("owner").then(reopenPage);
  function expel() {
    close();
    askToRemove(member, (query) => remove(path + query).then(onChanged));
  }
  const ownersChoices = [
    member.role === "member"
      ? action(t("Make an organiser"), () => giveRole("organiser").then(onChanged))
      : action(t("Make an ordinary member"), () => giveRole("member").then(onChanged)),
    action(t("Make the owner"), handOver),
  ];
  const close = openSheet(
    { title: name },
    el("p", {}, t("Organisers can change the club, run its tournaments and remove members.")),
    el("div", { class: "row" }, club.my_role === "owner" && ownersChoices, action(t("Remove"), expel, "danger")),
  );
}

/** @param {Api.Club} club */
export async function memberList(club) {
  const [holder, path] = [el("div"), `clubs/${club.id}/`];
  /** @param {Api.Member} member */
  function row(member) {
    const leave = () =>
      confirm(
        spaced([
          t("Leave this club? You will need its invite to come back."),
          member.role === "owner" && t("You will no longer be its owner."),
        ]),
      ) && remove(`${path}members/${member.user_id}/`).then(() => go(""));
    const isBelow = RANKS.indexOf(member.role) < RANKS.indexOf(club.my_role);
    return el(
      "li",
      {},
      el("span", {}, personName(member), el("small", { class: "whole" }, ROLES[member.role])),
      isMe(member) && action(t("Leave the club"), leave, "danger"),
      isBelow && action(t("Manage"), () => manage(club, member, show), "quiet"),
    );
  }
  async function show() {
    const members = await everything(`${path}members/?page_size=500`);
    refill(holder, el("ul", { class: "list" }, members.map(row)), club.my_role !== "member" && removedPeople(path));
  }
  await show();
  return holder;
}
