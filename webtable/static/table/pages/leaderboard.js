// @ts-check
import { get, presets, session } from "../api.js";
import { el, field } from "../dom.js";
import { ownDigits, t, tn } from "../language.js";
import { dayRange, gamesIn, select } from "../ui/fields.js";
import { load, pagedList } from "../ui/loading.js";
import { isMe, personName } from "../ui/people.js";
import { whenItMayDiffer } from "../ui/rereading.js";
import { dotted } from "../words.js";

const PERIODS = { all: t("All time"), month: t("This month"), week: t("This week"), day: t("Today") };

/** @param {Api.Ranking} entry */
function rankingRow(entry) {
  return el(
    "li",
    { class: "ranking", "aria-current": isMe(entry) && "true" },
    el("b", {}, entry.rank),
    el(
      "span",
      {},
      personName(entry),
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

/**
 * @param {string} path of the site's leaderboard, or of a club's
 * @param {object} options
 * @param {import("../ui/rereading.js").Occasions} options.occasions
 * @param {(query: string) => Promise<unknown>} [options.above] what to show over the list
 * @param {boolean} [options.takesDays]
 */
export async function leaderboard(path, { occasions, above, takesDays }) {
  const list = el("div");
  const words = { empty: t("No matches yet."), more: t("More players") };
  /** @returns {HTMLElement} */
  function show() {
    const query = `preset=${game.value}&period=${period.value}${days ? `&${days.query()}` : ""}`;
    return load(list, () => Promise.all([above?.(query), pagedList(`${path}?${query}`, rankingRow, words)]));
  }
  const game = select([["", t("All games")], ...gamesIn(await presets())], "", { onchange: show });
  const period = select(Object.entries(PERIODS), "all", { onchange: show });
  const days = takesDays ? dayRange(show) : null;
  whenItMayDiffer(show, occasions);
  return [
    el("div", { class: "fields narrow" }, field(t("Game"), game), field(t("Period"), period), days?.fields),
    show(),
  ];
}

/** @param {AbortSignal} signal */
export async function leaderboardPage(signal) {
  return el(
    "section",
    { class: "panel" },
    el("h1", {}, t("Leaderboard")),
    el("p", {}, t("Winning more than your share raises your rating, and more so against strong opponents.")),
    await leaderboard("leaderboard/", {
      occasions: { signal, concerns: ({ type }) => type === "match_ended" },
      above: async (query) => session() && ownPlace(await get(`leaderboard/me/?${query}`)),
    }),
  );
}
