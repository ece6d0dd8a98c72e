// @ts-check
import { get, session } from "../api.js";
import { el } from "../dom.js";
import { dateWords, t, woven } from "../language.js";
import { matchFilters, RESULTS } from "../review/filters.js";
import { downloadButton, load, pagedList } from "../ui/loading.js";
import { namesAt, tableName } from "../ui/names.js";
import { dotted, signed } from "../words.js";

const FILES = { matches: t("Download matches"), turns: t("Download turns"), ledger: t("Download ledger") };
/** @type {Record<NonNullable<Api.Match["why_not_counted"]>, string>} */
const UNCOUNTED = {
  voided: t("Does not count: it was voided"),
  scripted: t("Does not count: the cards were scripted"),
  shared_device: t("Does not count: played on one device"),
  kept_by_app: t("Does not count on this site's leaderboard"),
  abandoned: t("Does not count: it was abandoned"),
  not_over: t("Counts once it is over"),
};
/** @type {Record<NonNullable<Api.Match["why_not_rated"]>, string>} */
const UNRATED = {
  not_counted: t("Not rated"),
  merged: t("Counts, but is not rated: you played it as a guest"),
  took_over: t("Counts, but is not rated: you took over from a computer"),
  no_opponent: t("Counts, but is not rated: you had no opponent at the end"),
  unconfirmed_opponent: t("Counts, but is not rated: an opponent never came"),
  easy_opponent: t("Counts, but is not rated: an easy computer played"),
  silent_opponent: t("Counts, but is not rated: an opponent never made a move"),
  house_rules: t("Counts, but is not rated: it had house rules"),
};

/**
 * @param {Api.Match} match
 * @param {Api.Preset[]} games
 */
function matchRow(match, games) {
  const others = match.seats.filter((seat) => seat.number !== match.my_seat);
  const counted =
    match.my_result === "abandoned" ? t("Rated as a loss: it was waiting for you") : t("Counts, and is rated");
  const counts = match.why_not_counted
    ? UNCOUNTED[match.why_not_counted]
    : match.why_not_rated
      ? UNRATED[match.why_not_rated]
      : counted;
  const exit = { left: t("You left"), removed: t("You were removed") }[/** @type {string} */ (match.my_status)];
  return el(
    "li",
    {},
    el("a", { href: `#/table/${match.id}` }, el("bdi", {}, tableName(match))),
    el(
      "b",
      { class: match.my_result },
      `${match.my_result ? RESULTS[match.my_result] : t("In play")} ${signed(match.net ?? 0)}`,
    ),
    el(
      "small",
      { class: "whole" },
      dotted([games.find(({ name }) => name === match.preset)?.title, dateWords(match.started_at), exit, counts]),
    ),
    el(
      "small",
      { class: "whole" },
      others.length ? woven(t("Against {names}"), { names: namesAt(others) }) : t("Against the bank"),
    ),
  );
}

export async function matchesPage() {
  const heading = el("h1", {}, t("Your matches"));
  const signIn = el("a", { href: "#/account" }, t("sign in"));
  if (!session())
    return el(
      "section",
      { class: "panel" },
      heading,
      el("p", {}, woven(t("No matches yet. Play one, or {sign_in}."), { sign_in: signIn })),
    );
  const [list, totals] = [el("div"), el("div")];
  const words = { empty: t("No matches here."), more: t("More matches") };
  function show() {
    const row = (/** @type {Api.Match} */ match) => matchRow(match, games);
    load(totals, async () =>
      t("Won {wins}, drawn {draws}, lost {losses}.", await get(`me/matches/totals/?${query()}`)),
    );
    load(list, () => pagedList(`me/matches/?${query()}`, row, words));
  }
  /** @type {[Api.Stats, Awaited<ReturnType<typeof matchFilters>>]} */
  const [stats, { form, games, query }] = await Promise.all([get("me/stats/"), matchFilters(show)]);
  const file = (/** @type {[string, string]} */ [name, label]) =>
    downloadButton(label, () => `me/${name}/?format=csv&${query()}`, `${name}.csv`);
  const rating = stats.rated_matches ? t("Rating {rating}.", { rating: stats.rating }) : t("Not rated yet.");
  show();
  return el(
    "section",
    { class: "panel" },
    heading,
    el("p", {}, rating, " ", el("a", { href: "#/progress" }, t("See your progress"))),
    el(
      "details",
      { open: innerWidth > 600 },
      el("summary", {}, t("Filters and downloads")),
      form,
      el("div", { class: "row" }, Object.entries(FILES).map(file)),
    ),
    totals,
    list,
  );
}
