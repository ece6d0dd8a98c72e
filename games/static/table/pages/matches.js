// @ts-check
import { get, presets, session } from "../api.js";
import { el, field } from "../dom.js";
import { gamesIn, select } from "../ui/fields.js";
import { downloadButton, load, pagedList } from "../ui/loading.js";
import { namesAt } from "../ui/names.js";
import { dateWords, dotted, signed } from "../words.js";

const RESULTS = { win: "Won", draw: "Drew", loss: "Lost", abandoned: "Abandoned" };
/** @type {Record<NonNullable<Api.Match["why_not_counted"]>, string>} */
const UNCOUNTED = {
  voided: "Does not count: staff voided it",
  scripted: "Does not count: the cards were scripted",
  shared_device: "Does not count: played on one device",
  kept_by_app: "Does not count on this site's leaderboard",
  abandoned: "Does not count: it was abandoned",
  not_over: "Counts once it is over",
};
/** @type {Record<NonNullable<Api.Match["why_not_rated"]>, string>} */
const UNRATED = {
  not_counted: "Not rated",
  merged: "Counts, but is not rated: you played it as a guest",
  took_over: "Counts, but is not rated: you took over from a computer",
  no_opponent: "Counts, but is not rated: you had no opponent at the end",
  unconfirmed_opponent: "Counts, but is not rated: an opponent never came",
  easy_opponent: "Counts, but is not rated: an easy computer played",
  silent_opponent: "Counts, but is not rated: an opponent never made a move",
  house_rules: "Counts, but is not rated: it had house rules",
};

/**
 * @param {Api.Match} match
 * @param {Api.Preset[]} games
 */
function matchRow(match, games) {
  const others = match.seats.filter((seat) => seat.number !== match.my_seat);
  const counted = match.my_result === "abandoned" ? "Rated as a loss: it was waiting for you" : "Counts, and is rated";
  const counts = match.why_not_counted
    ? UNCOUNTED[match.why_not_counted]
    : match.why_not_rated
      ? UNRATED[match.why_not_rated]
      : counted;
  const exit = { left: "You left", removed: "You were removed" }[/** @type {string} */ (match.my_status)];
  return el(
    "li",
    {},
    el("a", { href: `#/table/${match.id}` }, el("bdi", {}, match.name)),
    el(
      "b",
      { class: match.my_result },
      `${match.my_result ? RESULTS[match.my_result] : "In play"} ${signed(match.net ?? 0)}`,
    ),
    el(
      "small",
      { class: "whole" },
      dotted([games.find(({ name }) => name === match.preset)?.title, dateWords(match.started_at), exit, counts]),
    ),
    el("small", { class: "whole" }, "Against ", others.length ? namesAt(others) : "the bank"),
  );
}

/**
 * The API's days are UTC's, so the player's own are sent as times.
 * @param {HTMLFormElement} form
 */
function queryOf(form) {
  const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value).trim()]));
  for (const [name, time] of [
    ["since", "00:00:00"],
    ["until", "23:59:59.999"],
  ]) {
    query.set(name, new Date(`${query.get(name)}T${time}`).toJSON() ?? "");
  }
  return query;
}

export async function matchesPage() {
  const heading = el("h1", {}, "Your matches");
  if (!session())
    return el(
      "section",
      { class: "panel" },
      heading,
      el("p", {}, "No matches yet. Play one, or ", el("a", { href: "#/account" }, "sign in"), "."),
    );
  /** @type {[Api.Stats, Api.Preset[]]} */
  const [stats, games] = await Promise.all([get("me/stats/"), presets()]);
  const list = el("div");
  const words = { empty: "No matches here.", more: "More matches" };
  const show = () =>
    load(list, () =>
      pagedList(`me/matches/?${queryOf(filters)}`, (/** @type {Api.Match} */ match) => matchRow(match, games), words),
    );
  /** @type {HTMLFormElement} */
  const filters = el(
    "form",
    {
      class: "fields narrow",
      "aria-label": "Filters",
      onchange: show,
      onsubmit: (/** @type {Event} */ event) => event.preventDefault(),
    },
    field("Game", select([["", "All games"], ...gamesIn(games)], "", { name: "preset" })),
    field("Result", select([["", "Any"], ...Object.entries(RESULTS)], "", { name: "result" })),
    field("From", el("input", { name: "since", type: "date" })),
    field("To", el("input", { name: "until", type: "date" })),
    field("Opponent", el("input", { name: "opponent", maxlength: 40, placeholder: "A name, or hard" })),
    field("Search", el("input", { name: "search", type: "search", maxlength: 60, placeholder: "Part of a name" })),
  );
  const file = (/** @type {string} */ name) =>
    downloadButton(`Download ${name}`, () => `me/${name}/?format=csv&${queryOf(filters)}`, `${name}.csv`);
  const rating = stats.rated_matches ? `Rating ${stats.rating}.` : "Not rated yet.";
  return el(
    "section",
    { class: "panel" },
    heading,
    el("p", {}, `Won ${stats.wins}, drawn ${stats.draws}, lost ${stats.losses}. ${rating}`),
    el(
      "details",
      { open: innerWidth > 600 },
      el("summary", {}, "Filters and downloads"),
      filters,
      el("div", { class: "row" }, ["matches", "turns", "ledger"].map(file)),
    ),
    show(),
  );
}
