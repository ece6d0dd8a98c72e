// @ts-check
import { serverNow } from "../api.js";
import { dateWords, listed, ownDigits, t, tn } from "../language.js";
import { shownName } from "../ui/names.js";
import { dotted, signed, spaced } from "../words.js";

const FAR_OFF_MILLISECONDS = 3600 * 1000;
const MOST_WINNERS_NAMED = 4;

/** @type {Record<string, string>} */
export const GONE = { absent: t("Absent"), withdrawn: t("Withdrew"), removed: t("Removed") };

export const isOver = (/** @type {Api.Tournament} */ { status }) => status === "finished" || status === "cancelled";

export const entrantCount = (/** @type {Api.Tournament} */ { entrants }) =>
  tn("{count} entrant", "{count} entrants", entrants);

export const pointsWords = (/** @type {number} */ points) => ownDigits(Math.round(points * 10) / 10);

export const netWords = (/** @type {number} */ net) => t("net chips {net}", { net: signed(net) });

/** @param {Api.Tournament} tournament */
function stageWords({ status, heat, heats, heats_left: left, repeats_heat: repeats, final_seated: isFinal }) {
  if (status === "waiting") return t("Not started yet");
  if (status === "finished") return t("Finished");
  if (status === "cancelled") return t("Cancelled");
  if (status === "playing" || repeats || !left)
    return isFinal ? t("The final") : t("Heat {heat} of {heats}", { heat, heats });
  return heat < heats
    ? t("Break before heat {heat} of {heats}", { heat: heat + 1, heats })
    : t("Break before the final");
}

/** @param {Api.Tournament} tournament */
export const progressWords = (tournament) => dotted([tournament.paused && t("Paused"), stageWords(tournament)]);

/** @param {Api.Tournament} tournament */
function pauseWords({ paused, repeats_heat: repeats }) {
  if (paused === "too_few") return repeats ? t("Most players missed the heat.") : t("Too few entrants were present.");
  if (paused === "outage") return t("The server was down.");
  return paused === "restored" && t("The server was restored from a backup.");
}

/**
 * @param {Api.Tournament["ended_by"]} by
 * @param {boolean} wasCancelled
 */
export function endingWords(by, wasCancelled) {
  if (by === "clean_up") return t("The tournament was ended after a month's pause.");
  if (by === "staff") return wasCancelled ? t("Staff cancelled the tournament.") : t("Staff ended the tournament.");
  if (!by) return "";
  return wasCancelled ? t("The organiser cancelled the tournament.") : t("The organiser ended the tournament.");
}

/**
 * A clock is enough for what is near.
 * @param {Api.Tournament} tournament
 */
export function startWords({ status, next_heat_at: due }) {
  if (!due) return "";
  if (status === "waiting") return t("It starts on {date}.", { date: dateWords(due) });
  return Date.parse(due) - serverNow() > FAR_OFF_MILLISECONDS
    ? t("Play goes on at {date}.", { date: dateWords(due) })
    : "";
}

/**
 * What play is waiting for, or why there is no more.
 * @param {Api.Tournament} tournament
 */
export function waitingWords(tournament) {
  const { status, paused, entrants, can, next_heat_at: due } = tournament;
  if (isOver(tournament)) return endingWords(tournament.ended_by, status === "cancelled");
  if (paused) return spaced([pauseWords(tournament), t("The organiser says when play goes on.")]);
  if (status === "playing") return "";
  const lacksPeople = entrants < 2 || (can.manage && !can.start && !can.next_heat);
  return spaced([
    startWords(tournament),
    lacksPeople
      ? t("It needs at least two entrants who are present.")
      : !due && t("The organiser says when play starts."),
  ]);
}

/**
 * What an entrant who has no table now can still play.
 * @param {Api.Tournament} tournament
 */
function prospectWords({ heats_left: left, final }) {
  if (!left) return t("You have no more matches to play.");
  return final && left === 1
    ? t("If you reach the final, this page takes you to it.")
    : t("This page takes you to your table in the next heat.");
}

/** @param {Api.Tournament} tournament */
export function situationWords(tournament) {
  const { my_situation: situation, can } = tournament;
  const [isOn, prospect] = [!isOver(tournament), prospectWords(tournament)];
  const comeBack = can.enter && t("You are not seated again until you say that you are back.");
  return {
    may_enter: "",
    not_a_member: isOn ? t("Only the club's members can enter. To join it, ask one of them for the club's link.") : "",
    full: t("The tournament is full."),
    too_late: isOn ? t("The last heat has been seated, so it is too late to enter.") : "",
    waiting: t("You have entered. This page takes you to your table."),
    playing: "",
    played: spaced([t("Your match is over."), prospect]),
    sitting_out: spaced([t("This heat began without you."), prospect]),
    awaiting_final: prospect,
    not_in_final: t("You are not in the final."),
    finished: isOn ? prospect : "",
    awaiting_repeat: t(
      "You missed this heat. If it is played again, this page takes you to your table. If not, you must say that you are back.",
    ),
    missed_heat: spaced([t("You missed a heat."), comeBack]),
    missed_final: t("You reached the final, but missed it."),
    gone_home: spaced([t("You are marked as gone home."), comeBack]),
    withdrawn: t("You have withdrawn."),
    removed: t("The organiser has removed you."),
  }[situation];
}

/** @param {Api.Tournament} tournament */
export function winnerWords({ winners }) {
  const names = listed(winners.slice(0, MOST_WINNERS_NAMED).map(({ name }) => shownName(name)));
  if (winners.length > MOST_WINNERS_NAMED) return t("{count} players share first place.", { count: winners.length });
  if (winners.length > 1) return t("{names} share first place.", { names });
  return names && t("{name} is the winner!", { name: names });
}

/** @param {Api.HeatTable} table */
export const tableTitle = (table) => (table.is_final ? t("Final") : t("Table {number}", { number: table.number }));

/** @param {Omit<Api.HeatResult, "heat" | "table">} result */
export function resultWords({ outcome, points, net_chips: net }) {
  if (outcome === "played") return dotted([points !== null && pointsWords(points), netWords(net ?? 0)]);
  return { playing: t("In play"), no_show: t("Did not come"), left: t("Left the match"), voided: t("Voided") }[outcome];
}
