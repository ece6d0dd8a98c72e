// @ts-check
// What an entrant and the organiser can do. The API's `can` decides which.

import { ownNameField, signInAs, signInOffer } from "../account/name.js";
import { noticingSignOut, remove, session } from "../api.js";
import { adviceToSignUp } from "../clubs/organising.js";
import { el, go } from "../dom.js";
import { t } from "../language.js";
import { action, actionForm, submit } from "../ui/actions.js";
import { panel } from "../ui/blocks.js";
import { spaced } from "../words.js";
import { sharedEntries } from "./entrants.js";
import { takesEntries } from "./parts.js";
import { isOver, situationWords } from "./words.js";

/** @typedef {import("./live.js").LiveTournament} LiveTournament */

/** @param {LiveTournament} live */
export function ownControls(live) {
  const { state, path, tournament } = live;
  /** @param {FormData} data */
  async function enter(data) {
    await signInAs(data);
    await noticingSignOut(tournament.enter());
  }
  const withdraw = () =>
    confirm(
      spaced([
        t("Withdraw from the tournament?"),
        state.my_table && t("You also leave the match that you are playing."),
      ]),
    ) && remove(`${path}entrants/${session().user.id}/`).then(() => tournament.refresh());
  const label = state.my_status === "absent" ? t("I am back") : t("Enter");
  return [
    situationWords(state) && el("p", { id: "situation" }, situationWords(state)),
    state.can.enter && actionForm(enter, { class: "row" }, ownNameField(), submit(label, "gold")),
    el(
      "div",
      { class: "row" },
      state.my_table && action(t("Go to your table"), () => go(`table/${state.my_table}`), "gold"),
      state.can.withdraw && action(t("Withdraw"), withdraw, "quiet"),
    ),
    !isOver(state) && sharedEntries(live),
    !state.my_status && !state.can.manage && takesEntries(state) && signInOffer(),
  ];
}

/**
 * Asks a question about stopping it, and says what that would do to the heat.
 * @param {LiveTournament} live
 * @param {string} question
 */
async function confirmsStopping({ tournament }, question) {
  // No frame says that a table has finished its first round.
  await noticingSignOut(tournament.refresh());
  const { heat, heat_would_count: counts, repeats_heat: repeats, replays } = tournament.state;
  const notCounted = repeats
    ? t("The heat that was to be played again will not count.")
    : t("This heat will not count, because some table has not finished its first round.");
  const counted = spaced([
    t("This heat will count. Its open tables are scored as if their pots were shared."),
    replays.some((each) => each.heat === heat) && t("A replay that is still in its first round is voided."),
  ]);
  return confirm(spaced([question, counts !== null && (counts ? counted : notCounted)]));
}

/** @param {LiveTournament} live */
async function end(live) {
  if (await confirmsStopping(live, t("End the tournament now? No more heats will be played.")))
    await noticingSignOut(live.tournament.end({ voidHeat: live.tournament.state.heat_would_count === false }));
}

/** @param {LiveTournament} live */
export function organisersPanel(live) {
  const { can, id, club, heat, heats, heats_left: left, paused, repeats_heat: repeats } = live.state;
  const send = (/** @type {"start" | "nextHeat" | "pause" | "resume" | "cancel"} */ call) =>
    noticingSignOut(live.tournament[call]());
  const keepHeat = () =>
    confirm(t("Count the heat as it is? Those who missed it score nothing, and must say that they are back.")) &&
    noticingSignOut(live.tournament.resume({ keepHeat: true }));
  const cancel = async () =>
    (await confirmsStopping(live, t("Cancel the tournament? It stops for everyone, and cannot be started again."))) &&
    send("cancel");
  const resumeLabel = repeats
    ? t("Play the heat again")
    : left || live.state.status === "playing"
      ? t("Resume")
      : t("Finish");
  if (!can.manage && !can.replay) return null;
  return panel(
    t("For the organiser"),
    !can.manage &&
      el(
        "p",
        {},
        t("For an hour after the end, you can still have one of the last tables played again, under Tables."),
      ),
    el(
      "div",
      { class: "row" },
      can.start && action(t("Start the tournament"), () => send("start"), "gold"),
      can.next_heat &&
        action(heat < heats ? t("Start the next heat") : t("Start the final"), () => send("nextHeat"), "gold"),
      can.resume && action(resumeLabel, () => send("resume"), "gold"),
      repeats && paused === "too_few" && action(t("Count the heat as it is"), keepHeat),
      can.pause && (can.end || live.state.next_heat_at) && action(t("Pause"), () => send("pause")),
      club && takesEntries(live.state) && action(t("Enter people"), () => go(`enter-people/${id}`)),
      can.manage && action(t("Change the tournament"), () => go(`edit-tournament/${id}`)),
      can.end && action(t("End the tournament"), () => end(live), "danger"),
      can.cancel && action(t("Cancel the tournament"), cancel, "danger"),
    ),
    club && adviceToSignUp(),
  );
}
