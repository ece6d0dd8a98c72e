// @ts-check
// The filters that the Matches and Progress pages share.

import { everything, presets } from "../api.js";
import { el, field } from "../dom.js";
import { t } from "../language.js";
import { dayRange, gamesIn, select } from "../ui/fields.js";
import { storedName, storedTableName } from "../ui/names.js";
import { LEVELS } from "../words.js";

export const RESULTS = { win: t("Won"), draw: t("Drew"), loss: t("Lost"), abandoned: t("Abandoned") };

/**
 * What is typed may be a name as it is stored, or the translation of one that the server made up.
 * @param {HTMLFormElement} form
 */
function queryOf(form) {
  const query = new URLSearchParams([...new FormData(form)].map(([name, value]) => [name, String(value).trim()]));
  const [opponent, search] = [query.get("opponent") ?? "", query.get("search") ?? ""];
  query.append("opponent", Object.keys(LEVELS).find((name) => LEVELS[name] === opponent) ?? storedName(opponent));
  query.set("or_search", storedName(storedTableName(search)));
  query.set("tz", Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC");
  return query;
}

/** @param {() => unknown} onchange */
export async function matchFilters(onchange) {
  /** @type {[Api.Preset[], Api.Club[]]} */
  const [games, clubs] = await Promise.all([presets(), everything("clubs/")]);
  /** @type {[string, string][]} */
  const ownClubs = clubs.map(({ id, name }) => [id, name]);
  /** @type {HTMLFormElement} */
  const form = el(
    "form",
    {
      class: "fields narrow",
      "aria-label": t("Filters"),
      onchange,
      onsubmit: (/** @type {Event} */ event) => event.preventDefault(),
    },
    field(t("Game"), select([["", t("All games")], ...gamesIn(games)], "", { name: "preset" })),
    field(t("Result"), select([["", t("Any")], ...Object.entries(RESULTS)], "", { name: "result" })),
    clubs.length > 0 && field(t("Club"), select([["", t("Any")], ...ownClubs], "", { name: "club" })),
    dayRange().fields,
    field(t("Opponent"), el("input", { name: "opponent", maxlength: 40, placeholder: t("A name, or hard") })),
    field(
      t("Search"),
      el("input", { name: "search", type: "search", maxlength: 60, placeholder: t("Part of a name") }),
    ),
  );
  return { form, games, query: () => queryOf(form) };
}
