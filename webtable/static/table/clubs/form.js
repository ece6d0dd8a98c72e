// @ts-check
// The form for a new club, or for changing one.

import { ownNameField, signInAs } from "../account/name.js";
import { patch, post, presets } from "../api.js";
import { button, el, field, go, goToMade } from "../dom.js";
import { t } from "../language.js";
import { actionForm, submit } from "../ui/actions.js";
import { rulesForm } from "../ui/rules-form.js";
import { organisedClub } from "./organising.js";

/**
 * @param {AbortSignal} _signal
 * @param {string} [id] of the club to change
 */
export async function clubFormPage(_signal, id) {
  /** @type {[Api.Preset[], Api.Club | null]} */
  const [games, club] = await Promise.all([presets(), id ? organisedClub(id) : null]);
  if (id && !club) return null;
  const rules = rulesForm(games, { from: club });
  const zone = club?.time_zone ?? Intl.DateTimeFormat().resolvedOptions().timeZone;

  /** @param {FormData} data */
  const save = (data) =>
    rules.send(data, async (chosen) => {
      await signInAs(data);
      const body = { ...chosen, name: data.get("name"), time_zone: data.get("time_zone") };
      return club ? patch(`clubs/${club.id}/`, body) : post("clubs/", body);
    });
  return actionForm(
    (data) => goToMade("club", save(data)),
    { class: "panel" },
    el("h1", {}, club ? t("Change the club") : t("Create a club")),
    field(t("Club name"), el("input", { name: "name", required: true, maxlength: 60, value: club?.name })),
    !club && ownNameField(),
    rules.game,
    rules.fields,
    field(
      t("Time zone"),
      el("input", { name: "time_zone", required: true, value: zone, autocapitalize: "none" }),
      t("The leaderboard's days begin at midnight there. An example is Asia/Kathmandu."),
    ),
    el(
      "div",
      { class: "sticky row" },
      submit(club ? t("Save") : t("Create"), "gold large"),
      club && button(t("Cancel"), () => go(`club/${id}`), "quiet"),
    ),
  );
}
