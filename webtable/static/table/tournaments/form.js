// @ts-check
// The form for a new tournament, or for what can be changed later.

import { ownNameField, signInAs } from "../account/name.js";
import { everything, get, patch, post, presets, session } from "../api.js";
import { button, el, field, go, goToMade } from "../dom.js";
import { t } from "../language.js";
import { actionForm, submit } from "../ui/actions.js";
import { optionOf, select } from "../ui/fields.js";
import { rulesForm } from "../ui/rules-form.js";

const [HEATS, FINAL, BREAK] = /** @type {Api.Option[]} */ ([
  {
    type: "integer",
    min: 1,
    max: 20,
    name: "heats",
    default: 3,
    label: t("Heats"),
    description: t("Everyone plays one match in each heat."),
  },
  {
    type: "boolean",
    name: "final",
    default: false,
    label: t("Final"),
    description: t("The best players meet at one last table."),
  },
  {
    type: "integer",
    min: 0,
    max: 14 * 86400,
    name: "break_seconds",
    default: 60,
    nullable: true,
    label: t("Seconds between heats"),
    description: t("Leave it empty to start each heat yourself."),
  },
]);

/** @param {Api.Preset} preset */
const clockOf = (preset) => ({
  ...optionOf(preset, "turn_seconds"),
  default: 30,
  nullable: false,
  description: t("A tournament always has a clock, so that nobody can hold up a heat."),
});

/** @type {Record<string, Partial<Api.Option>>} Where a tournament's rules differ from a table's. */
const STRICTER = {
  seats: { min: 3, default: 4, description: t("How many sit at each table.") },
  rounds: { nullable: false, default: 5, description: t("How many turns each player gets in a match.") },
};

/** @param {Api.Preset} preset */
const forTournaments = (preset) => ({
  ...preset,
  options: preset.options.map((option) => ({ ...option, ...STRICTER[option.name] })),
});

/** @param {string} at */
function onThisDevice(at) {
  const time = new Date(at);
  return new Date(time.getTime() - time.getTimezoneOffset() * 60000).toISOString().slice(0, "yyyy-mm-ddThh:mm".length);
}

const NEW_CLUB = "new";

/**
 * @param {Api.Club[]} clubs
 * @param {Api.Club | undefined} chosen
 */
function clubChoice(clubs, chosen) {
  /** @type {[string, string][]} */
  const choices = clubs.map(({ id, name }) => [id, name]);
  // The form is drawn again, since it starts from the club's rules.
  const onchange = () => location.replace(`#/new-tournament/${choice.value}`);
  const choice = select([...choices, [NEW_CLUB, t("A new club")]], chosen?.id ?? NEW_CLUB, { onchange });
  const why = t("A club of the same name is made with it, which keeps its members, their cards and their results.");
  return [clubs.length > 0 && field(t("Club"), choice), !chosen && el("p", { class: "faint" }, why)];
}

/**
 * @param {object} address
 * @param {string} [address.id] of the tournament to change
 * @param {string} [address.club] that a new one is for
 * @param {string} [address.like] an earlier tournament, to fill the form from
 */
export async function tournamentFormPage({ id, club, like }) {
  const read = (/** @type {string | undefined} */ each) =>
    each ? get(`tournaments/${encodeURIComponent(each)}/`) : null;
  /** @type {[Api.Preset[], Api.Tournament | null, Api.Tournament | null, Api.Club[]]} */
  const [games, tournament, earlier, allClubs] = await Promise.all([
    presets(),
    read(id),
    read(like),
    !id && session() ? everything("clubs/") : [],
  ]);
  if (tournament && !tournament.can.manage) return location.replace(`#/tournament/${id}`);
  const clubs = allClubs.filter((each) => each.my_role !== "member");
  let itsClub = clubs.find((each) => each.id === club || !club);
  if (club && club !== NEW_CLUB && !itsClub) return location.replace(`#/club/${club}`);
  const rules = rulesForm(games.map(forTournaments), {
    from: tournament ?? earlier ?? itsClub ?? null,
    settingsOf: (preset) => [HEATS, FINAL, clockOf(preset), BREAK],
  });
  const setFor = tournament?.starts_at ? onThisDevice(tournament.starts_at) : "";
  const start = el("input", { name: "starts_at", type: "datetime-local", value: setFor });

  /** @param {FormData} data */
  const save = (data) =>
    rules.send(data, async (chosen) => {
      await signInAs(data);
      // A time that was not touched is left out, since it may have passed.
      const startsAt = start.value === setFor ? undefined : start.value ? new Date(start.value).toISOString() : null;
      const body = { ...chosen, name: data.get("name"), starts_at: startsAt };
      if (tournament) return patch(`tournaments/${tournament.id}/`, { ...body, preset: undefined });
      const zone = Intl.DateTimeFormat().resolvedOptions().timeZone;
      // Kept, so that a second try after a refusal makes no second club.
      itsClub ??= await post("clubs/", {
        name: body.name,
        preset: chosen.preset,
        rules: chosen.rules,
        time_zone: zone,
      });
      return post("tournaments/", { ...body, club: itsClub?.id });
    });
  return actionForm(
    (data) => goToMade("tournament", save(data)),
    { class: "panel" },
    el("h1", {}, tournament ? t("Change the tournament") : t("Create a tournament")),
    !tournament && clubChoice(clubs, itsClub),
    field(
      t("Tournament name"),
      el("input", { name: "name", required: true, maxlength: 60, value: (tournament ?? earlier)?.name }),
    ),
    !tournament && ownNameField(),
    tournament
      ? el(
          "p",
          {},
          t(
            "Changes hold for the heats that are not yet seated. If none is then left, the tournament finishes, unless it is paused.",
          ),
        )
      : rules.game,
    rules.fields,
    (!tournament || tournament.status === "waiting") &&
      field(t("Starts at"), start, t("Leave it empty to start it yourself.")),
    el(
      "div",
      { class: "sticky row" },
      submit(tournament ? t("Save") : t("Create"), "gold large"),
      tournament && button(t("Cancel"), () => go(`tournament/${id}`), "quiet"),
    ),
  );
}
