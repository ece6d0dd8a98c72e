// @ts-check
import { get, presets, session } from "../api.js";
import { el, field } from "../dom.js";
import { gamesIn, select } from "../ui/fields.js";
import { load, pagedList } from "../ui/loading.js";
import { counted, dotted } from "../words.js";

const PERIODS = { all: "All time", month: "This month", week: "This week", day: "Today" };

/** @param {Api.Ranking} entry */
function rankingRow(entry) {
  const isMine = entry.user_id === session()?.user.id;
  return el(
    "li",
    { class: "ranking", "aria-current": isMine && "true" },
    el("b", {}, entry.rank),
    el(
      "span",
      {},
      el("bdi", {}, entry.name),
      isMine && " (you)",
      el("small", { class: "whole" }, dotted([counted(entry.matches, "match", "matches"), counted(entry.wins, "win")])),
    ),
    el("b", {}, entry.rated_matches ? entry.rating.toFixed(1) : "not rated"),
  );
}

/** @param {Api.OwnRanking | null} own */
function ownPlace(own) {
  if (!own?.rank) return null;
  return el(
    "p",
    {},
    own.on_leaderboard ? `Your rank is ${own.rank}.` : `You keep off this list. Your rank would be ${own.rank}.`,
  );
}

/** @param {string} query */
async function board(query) {
  const words = { empty: "No matches yet.", more: "More players" };
  const [own, list] = await Promise.all([
    session() && get(`leaderboard/me/?${query}`),
    pagedList(`leaderboard/?${query}`, rankingRow, words),
  ]);
  return [ownPlace(own), list];
}

export async function leaderboardPage() {
  const list = el("div");
  const show = () => load(list, () => board(`preset=${game.value}&period=${period.value}`));
  const game = select([["", "All games"], ...gamesIn(await presets())], "", { onchange: show });
  const period = select(Object.entries(PERIODS), "all", { onchange: show });
  return el(
    "section",
    { class: "panel" },
    el("h1", {}, "Leaderboard"),
    el("p", {}, "Winning more than your share raises your rating, and more so against strong opponents."),
    el("div", { class: "fields narrow" }, field("Game", game), field("Period", period)),
    show(),
  );
}
