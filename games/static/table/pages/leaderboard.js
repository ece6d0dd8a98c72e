// @ts-check
import { get, presets, session } from "../api.js";
import { el, field } from "../dom.js";
import { ownDigits, t, tn, woven } from "../language.js";
import { gamesIn, select } from "../ui/fields.js";
import { load, pagedList } from "../ui/loading.js";
import { isolated } from "../ui/names.js";
import { dotted } from "../words.js";

const PERIODS = { all: t("All time"), month: t("This month"), week: t("This week"), day: t("Today") };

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
      isMine ? woven(t("{name} (you)"), { name: isolated(entry.name) }) : isolated(entry.name),
      el(
        "small",
        { class: "whole" },
        dotted([tn("{count} match", "{count} matches", entry.matches), tn("{count} win", "{count} wins", entry.wins)]),
      ),
    ),
    el("b", {}, entry.rated_matches ? ownDigits(entry.rating.toFixed(1)) : t("not rated")),
  );
}

/** @param {Api.OwnRanking | null} own */
function ownPlace(own) {
  if (!own?.rank) return null;
  return el(
    "p",
    {},
    own.on_leaderboard
      ? t("Your rank is {rank}.", { rank: own.rank })
      : t("You keep off this list. Your rank would be {rank}.", { rank: own.rank }),
  );
}

/** @param {string} query */
async function board(query) {
  const words = { empty: t("No matches yet."), more: t("More players") };
  const [own, list] = await Promise.all([
    session() && get(`leaderboard/me/?${query}`),
    pagedList(`leaderboard/?${query}`, rankingRow, words),
  ]);
  return [ownPlace(own), list];
}

export async function leaderboardPage() {
  const list = el("div");
  const show = () => load(list, () => board(`preset=${game.value}&period=${period.value}`));
  const game = select([["", t("All games")], ...gamesIn(await presets())], "", { onchange: show });
  const period = select(Object.entries(PERIODS), "all", { onchange: show });
  return el(
    "section",
    { class: "panel" },
    el("h1", {}, t("Leaderboard")),
    el("p", {}, t("Winning more than your share raises your rating, and more so against strong opponents.")),
    el("div", { class: "fields narrow" }, field(t("Game"), game), field(t("Period"), period)),
    show(),
  );
}
