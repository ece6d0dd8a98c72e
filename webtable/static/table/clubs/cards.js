// @ts-check
// An organiser shows one member's card, or prints a sheet of them to cut up.

import { everything, post } from "../api.js";
import { button, el, fill } from "../dom.js";
import { t, tn } from "../language.js";
import { actionForm, submit } from "../ui/actions.js";
import { checkbox } from "../ui/fields.js";
import { loopbackAdvice, qrCode } from "../ui/link.js";
import { isolated, shownName } from "../ui/names.js";
import { openSheet } from "../ui/sheet.js";
import { dotted } from "../words.js";
import { organisedClub } from "./organising.js";

/**
 * @param {Api.Club} club
 * @param {Api.Member} member
 */
async function newCard(club, member) {
  /** @type {Api.MemberCard} */
  const card = await post(`clubs/${club.id}/members/${member.user_id}/card/`);
  const site = card.url.slice(0, card.url.indexOf("/#/"));
  const element = el(
    "article",
    { class: "member-card" },
    qrCode(card.qr, t("QR code of the card")),
    el(
      "div",
      {},
      el("h2", {}, isolated(member.name)),
      el("bdi", {}, club.name),
      el("p", {}, t("Scan this, or open {site} and type the code. Keep it to yourself.", { site })),
      el("code", {}, card.code),
    ),
  );
  return { element, advice: loopbackAdvice(card) };
}

/**
 * @param {Api.Club} club
 * @param {Api.Member} member
 */
export async function showCard(club, member) {
  const name = shownName(member.name);
  if (member.has_card && !confirm(t("{name} has a card already, which will stop working. Make a new one?", { name })))
    return;
  const { element, advice } = await newCard(club, member);
  openSheet({ title: t("Card for {name}", { name }) }, element, advice);
}

/**
 * @param {AbortSignal} _signal
 * @param {string} [id] of the club
 */
export async function cardSheetPage(_signal, id = "") {
  const club = await organisedClub(id);
  if (!club) return null;
  /** @type {Api.Member[]} */
  const everyone = await everything(`clubs/${club.id}/members/?page_size=500`);
  const members = everyone.filter((each) => each.can_have_card);
  const [sheet, printing] = [el("div", { class: "card-sheet" }), el("div")];
  /** @param {Api.Member} member */
  const row = (member) =>
    checkbox(dotted([shownName(member.name), member.has_card && t("has a card")]), {
      name: member.user_id,
      checked: !member.has_card,
    });

  /** @param {FormData} data */
  const make = async (data) => {
    const chosen = members.filter((member) => data.has(member.user_id));
    const replaced = chosen.filter((member) => member.has_card).length;
    const warning = tn(
      "{count} of them has a card already, which will stop working. Go on?",
      "{count} of them have cards already, which will stop working. Go on?",
      replaced,
    );
    if (replaced && !confirm(warning)) return;
    for (const member of chosen) {
      const { element, advice } = await newCard(club, member);
      sheet.append(element);
      // So that a second press makes only the cards that are still missing.
      form.querySelector(`[name="${member.user_id}"]`)?.parentElement?.remove();
      fill(
        printing,
        el("p", {}, t("Print them now: these codes are not shown again.")),
        button(t("Print"), () => print(), "gold"),
        advice,
      );
    }
    form.hidden = !form.querySelector("input");
  };
  const form = actionForm(
    make,
    { hidden: !members.length },
    el("div", { class: "fields" }, members.map(row)),
    submit(t("Make the cards"), "gold"),
  );
  return [
    el(
      "section",
      { class: "panel on-screen" },
      el("h1", {}, t("Cards")),
      el("p", {}, t("A card gives its holder's place in this club to any phone that scans it.")),
      el("p", { class: "faint" }, t("Organisers, and those who have signed up, cannot have one.")),
      form,
      printing,
      el("p", {}, el("a", { href: `#/club/${club.id}/members` }, t("Back to the club"))),
    ),
    sheet,
  ];
}
