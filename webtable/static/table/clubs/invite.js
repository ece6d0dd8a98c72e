// @ts-check
// Where a club's invite link leads.

import { ownNameField, signInAs, signInOffer } from "../account/name.js";
import { get, post, presets } from "../api.js";
import { el, notify } from "../dom.js";
import { t, woven } from "../language.js";
import { actionForm, submit } from "../ui/actions.js";
import { bullets } from "../ui/blocks.js";
import { errorWords, rulesOf } from "../words.js";
import { memberCount } from "./members.js";

/**
 * @param {AbortSignal} signal
 * @param {string} [code]
 * @param {string} [tournament] to enter as well
 */
export async function clubInvitePage(signal, code, tournament) {
  if (!code)
    throw Object.assign(new Error(t("That link has no invite code. Ask the host for it again.")), { code: "invalid" });
  /** @type {[Api.ClubInvite, Api.Preset[]]} */
  const [club, games] = await Promise.all([get(`club-invites/${code}/`), presets()]);
  const enter = () =>
    void (signal.aborted || location.replace(tournament ? `#/tournament/${tournament}` : `#/club/${club.id}`));
  if (club.is_member) return enter();

  /** @param {FormData} data */
  async function join(data) {
    await signInAs(data);
    await post(`club-invites/${code}/join/`);
    if (tournament) await post(`tournaments/${tournament}/entrants/`).catch((refusal) => notify(errorWords(refusal)));
    enter();
  }
  return el(
    "section",
    { class: "panel" },
    el("h1", {}, woven(t("You are invited to the club {club}"), { club: el("bdi", {}, club.name) })),
    el("p", {}, memberCount(club)),
    actionForm(
      join,
      { class: "row" },
      ownNameField(),
      submit(tournament ? t("Join and enter the tournament") : t("Join the club"), "gold"),
    ),
    el("p", {}, t("If you have played here before, ask an organiser for your card, to keep your results.")),
    !tournament && bullets(rulesOf(club, games)),
    signInOffer(),
  );
}
