// @ts-check
// What an entrant and the organiser can do. The API's `can` decides which.

import { ownNameField, signInAs, signInOffer } from "../account/name.js";
import { noticingSignOut, remove, session } from "../api.js";
import { el, go } from "../dom.js";
import { t } from "../language.js";
import { action, actionForm, submit } from "../ui/actions.js";
import { spaced } from "../words.js";
import { sharedEntries } from "./entrants.js";
import { takesEntries } from "./parts.js";
import { isOver } from "./words.js";

/** @typedef {import("./live.js").LiveTournament} LiveTournament */

/** @param {Api.Tournament} tournament */
function myStatusWords(tournament) {
  const { my_status: status, my_table: table, in_club: isMember, club } = tournament;
  if (isOver(tournament) || table) return "";
  if (status === "entered")
    return takesEntries(tournament) ? t("You have entered. This page takes you to your table.") : "";
  if (status === "absent") return t("You are marked absent, and are not seated again until you say that you are back.");
  if (status === "withdrawn") return t("You have withdrawn.");
  if (status === "removed") return t("The organiser has removed you.");
  return club && !isMember && takesEntries(tournament)
    ? t("Only the club's members can enter. To join it, ask one of them for the club's link.")
    : "";
}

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
    myStatusWords(state) && el("p", {}, myStatusWords(state)),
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

/** @param {LiveTournament} live */
export function organisersControls(live) {
  const { can, id, club, heat, heats } = live.state;
  const send = (/** @type {"start" | "nextHeat" | "end" | "cancel"} */ call) =>
    noticingSignOut(live.tournament[call]());
  const end = () => confirm(t("End the tournament now? No more heats will be played.")) && send("end");
  const cancel = () =>
    confirm(t("Cancel the tournament? It stops for everyone, and cannot be started again.")) && send("cancel");
  return el(
    "div",
    { class: "row" },
    can.start && action(t("Start the tournament"), () => send("start"), "gold"),
    can.next_heat &&
      action(heat < heats ? t("Start the next heat") : t("Start the final"), () => send("nextHeat"), "gold"),
    club && takesEntries(live.state) && action(t("Enter people"), () => go(`enter-people/${id}`)),
    can.manage && action(t("Change the tournament"), () => go(`edit-tournament/${id}`)),
    can.end && action(t("End the tournament"), end, "danger"),
    can.cancel && action(t("Cancel the tournament"), cancel, "danger"),
  );
}
