import { get, presets, session } from "../api.js";
import { button, el, field, fill, grid } from "../dom.js";
import { signed } from "../words.js";

async function showList(holder, path, headings, row, rows = []) {
  const page = await get(path);
  rows.push(...page.results.map(row));
  const more = page.next && button("More", () => showList(holder, page.next, headings, row, rows));
  fill(holder, rows.length ? grid(headings, rows) : el("p", {}, "No matches yet."), more);
}

export async function matchesPage() {
  const list = el("div", {}, el("p", {}, "No matches yet."));
  const row = (match) => [
    el("a", { href: `#/table/${match.id}` }, el("bdi", {}, match.name)),
    new Date(match.started_at).toLocaleString([], { dateStyle: "medium", timeStyle: "short" }),
    match.my_result ?? match.status,
    signed(match.net),
    match.seats.filter((seat) => seat.number !== match.my_seat).map((seat) => seat.name).join(", "),
  ];
  const stats = session() && (await get("me/stats/"));
  if (stats) await showList(list, "me/matches/", ["Table", "Started", "Result", "Chips", "Against"], row);
  const record = stats && `Won ${stats.wins}, drawn ${stats.draws}, lost ${stats.losses}. Rating ${Math.round(stats.rating)}.`;
  return el("section", { class: "panel" }, el("h1", {}, "Your matches"), el("p", {}, record), list);
}

export async function leaderboardPage() {
  const list = el("div");
  const row = (entry) => [entry.rank, el("bdi", {}, entry.name), Math.round(entry.rating), entry.matches, entry.wins];
  const load = () =>
    showList(list, `leaderboard/?preset=${game.value}&period=${period.value}`, ["", "Player", "Rating", "Matches", "Wins"], row);
  const select = (choices) => el("select", { onchange: load }, choices.map(([value, label]) => el("option", { value }, label)));
  const game = select([["", "All games"], ...(await presets()).map(({ name, title }) => [name, title])]);
  const period = select([["all", "All time"], ["month", "This month"], ["week", "This week"], ["day", "Today"]]);
  await load();
  return el(
    "section",
    { class: "panel" },
    el("h1", {}, "Leaderboard"),
    el("p", {}, "Winning more than your share raises your rating, and more so against strong opponents."),
    el("div", { class: "row" }, field("Game", game), field("Period", period)),
    list,
  );
}
