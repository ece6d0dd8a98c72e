// @ts-check
// A club, for its members.

import { get, post, presets } from "../api.js";
import { el, fill, go, goToTable, refill } from "../dom.js";
import { dateWords, t } from "../language.js";
import { leaderboard } from "../pages/leaderboard.js";
import { pastWinners, tournamentsPanel } from "../tournaments/list.js";
import { action } from "../ui/actions.js";
import { bullets, folded, panel } from "../ui/blocks.js";
import { dayRange } from "../ui/fields.js";
import { linkToScan } from "../ui/link.js";
import { downloadButton, load, pagedList } from "../ui/loading.js";
import { isolated, tableName } from "../ui/names.js";
import { keptCurrent, reopenOnChange, rereadable, whenItMayDiffer } from "../ui/rereading.js";
import { OPEN_TABLES, tableRow } from "../ui/table-row.js";
import { dotted, pileWords, rulesOf, spaced } from "../words.js";
import { memberCount, memberList, ROLES } from "./members.js";
import { adviceToSignUp } from "./organising.js";

/** These notices do not name a club, but may change its lists. */
const RESULTS = [
  "match_ended",
  "tournament_ended",
  "tournament_cancelled",
  "tournament_rescheduled",
  "heat_seated",
  "heat_missed",
];

/**
 * @param {string} path of the club
 * @param {Api.Preset[]} games
 * @param {import("../ui/rereading.js").Occasions} occasions
 */
function openTables(path, games, occasions) {
  const row = (/** @type {Api.Table} */ table) => tableRow(table, games);
  const words = { empty: t("None is open just now."), more: t("More tables") };
  return panel(
    t("Open tables"),
    keptCurrent(() => pagedList(path + OPEN_TABLES, row, words), occasions),
    action(t("New table"), () => goToTable(post(`${path}tables/`)), "gold"),
  );
}

/** @type {Record<string, string>} */
const NOT_COUNTED = {
  house_rules: t("Does not count: it did not have the club's rules"),
  scripted: t("Does not count: the cards were scripted"),
  shared_device: t("Does not count: played on one device"),
  no_show: t("Does not count: someone did not come"),
};
/** @type {Record<string, string>} */
const INTERRUPTED = {
  ended: t("Does not count here: its tournament was ended early"),
  cancelled: t("Does not count here: its tournament was cancelled"),
  replayed: t("Does not count: the table was played again"),
  heat_repeated: t("Does not count: the heat had to be played again"),
  all_away: t("Does not count here: everyone was away"),
};

/** @param {Api.ClubMatch} match */
function matchRow(match) {
  const facts = [
    match.started_at && dateWords(match.started_at),
    INTERRUPTED[match.interruption ?? ""] ??
      (match.voided ? t("Does not count: staff voided it") : match.status === "abandoned" && t("Abandoned")),
    !match.result && t("In play"),
    NOT_COUNTED[match.why_not_counted ?? ""],
  ];
  const seats = match.seats.map((seat, place) => [
    place > 0 && " \u00b7 ",
    el(match.winners.includes(seat.number) ? "b" : "span", {}, isolated(seat.name), ":\u00a0", pileWords(seat)),
  ]);
  return el(
    "li",
    {},
    el("a", { href: `#/table/${match.id}` }, el("bdi", {}, tableName(match))),
    el("small", {}, dotted(facts)),
    el("small", { class: "whole" }, seats),
  );
}

/**
 * @param {string} path of the club
 * @param {import("../ui/rereading.js").Occasions} occasions
 */
function history(path, occasions) {
  const days = dayRange(() => reread());
  const words = { empty: t("No matches yet."), more: t("More matches") };
  const { holder, reread } = rereadable(() => pagedList(`${path}matches/?${days.query()}`, matchRow, words));
  whenItMayDiffer(() => reread().catch(() => {}), occasions);
  return [
    el("div", { class: "fields narrow" }, days.fields),
    holder,
    downloadButton(t("Download as CSV"), () => `${path}matches/?format=csv&${days.query()}`, "club-matches.csv"),
  ];
}

/** @param {string} path of the club */
async function invitation(path) {
  const holder = el("div", { class: "invitation" });
  /** @param {Api.Club} club */
  async function show(club) {
    const link = await get(`club-invites/${club.invite_code}/link/`);
    const labels = { link: t("Invite link"), qr: t("QR code of the invite") };
    refill(holder, linkToScan(link, labels, t("Anyone who has this link can join the club.")));
  }
  /** @type {Api.Club} */
  const club = await get(path);
  const replace = () =>
    confirm(
      spaced([
        t("Replace the invite code? The old link will stop working."),
        t("So will its tournaments' links, and a television that is not signed in as a member will need the new one."),
      ]),
    ) && post(`${path}invite-code/`).then(show);
  await show(club);
  return [holder, club.my_role !== "member" && el("p", {}, action(t("Replace the invite code"), replace, "quiet"))];
}

/** @param {Api.Refusal} refusal */
function explain(refusal) {
  if ((refusal.code === "not_found" && !refusal.problem?.reason) || refusal.code === "not_authenticated")
    refusal.message = t("Only its members can see a club. Sign in, or ask one of them for its invite link.");
  throw refusal;
}

/**
 * @param {AbortSignal} signal
 * @param {string} [id]
 * @param {string} [part] to open
 */
export async function clubPage(signal, id = "", part = "") {
  const path = `clubs/${encodeURIComponent(id)}/`;
  /** @type {[Api.Club, Api.Preset[]]} */
  const [club, games] = await Promise.all([get(path).catch(explain), presets()]);
  const [summary, organises] = [el("p", { class: "faint" }), club.my_role !== "member"];
  const concerns = (/** @type {Api.Notice} */ { type, subject }) =>
    subject === `club:${club.id}` || RESULTS.includes(type);
  const occasions = { signal, concerns, crowd: club.members };
  const invite = folded(t("Invite others"), () => invitation(path));
  invite.open = club.members === 1;
  const members = folded(t("Members"), async () => keptCurrent(() => memberList(club), occasions));
  members.open = part === "members";
  if (members.open) setTimeout(() => members.scrollIntoView());
  let code = club.invite_code;
  /** @param {Api.Club} now */
  function takeIn(now) {
    // An open panel makes its content again on this event.
    if (now.invite_code !== code) invite.dispatchEvent(new Event("toggle"));
    code = now.invite_code;
    fill(summary, dotted([ROLES[now.my_role], memberCount(now)]));
    return [now.name, now.preset, now.rules, now.my_role];
  }
  reopenOnChange(takeIn(club), () => get(path).then(takeIn), occasions);
  return [
    el("h1", {}, el("bdi", {}, club.name)),
    summary,
    organises && adviceToSignUp(),
    openTables(path, games, occasions),
    tournamentsPanel(occasions, club),
    panel(
      t("Leaderboard"),
      load(el("div"), () => leaderboard(`${path}leaderboard/`, { occasions, takesDays: true })),
    ),
    folded(t("Past winners"), async () => keptCurrent(() => pastWinners(club), occasions)),
    folded(t("Past matches"), async () => history(path, occasions)),
    members,
    invite,
    panel(
      t("Rules"),
      bullets(rulesOf(club, games)),
      organises && action(t("Change the club"), () => go(`edit-club/${id}`)),
    ),
  ];
}
