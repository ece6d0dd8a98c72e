// @ts-check
import { ensureSession, everything, post, presets, session } from "../api.js";
import { clubsPanel } from "../clubs/list.js";
import { el, field, go, goToTable, refill } from "../dom.js";
import { withSeed } from "../fairness.js";
import { plainText, t } from "../language.js";
import { hand } from "../play/cards.js";
import { prefer, preferences } from "../preferences.js";
import { tournamentsPanel } from "../tournaments/list.js";
import { action, actionForm, submit } from "../ui/actions.js";
import { panel } from "../ui/blocks.js";
import { keepTyped } from "../ui/drafts.js";
import { choicesOf, optionOf, select } from "../ui/fields.js";
import { pagedList } from "../ui/loading.js";
import { keptCurrent, whenItMayDiffer } from "../ui/rereading.js";
import { isOwn, OPEN_TABLES, tableRow } from "../ui/table-row.js";

/** @type {Record<number, string>} By a code's length. Any other is taken for a table's. */
const PAGES_FOR_CODES = { 10: "join-club", 24: "card" };

/** It is kept until some page has opened, so that Back from a wrong code shows what was typed. */
export const CODE_DRAFT = "code";

const EXAMPLE = { posts: ["3S", "QH"], post_values: [3, 12], third: "7D", third_value: 7, outcome: "win" };

/** Two calls and not `start: true`, so that our seed goes in after we have seen the commitment. */
async function playTheComputer() {
  await ensureSession();
  /** @type {Api.Table} */
  const table = await post("tables/", { difficulty: preferences().difficulty });
  await withSeed(table.id, table.fairness.commitment, (/** @type {object} */ seed) =>
    post(`tables/${table.id}/start/`, seed),
  );
  return table;
}

async function quickMatch() {
  await ensureSession();
  return post("quick-match/");
}

/** @param {Api.Preset} preset */
function welcome(preset) {
  const level = select(choicesOf(optionOf(preset, "difficulty")), preferences().difficulty, {
    onchange: () => prefer({ difficulty: level.value }),
  });
  return el(
    "section",
    { class: "welcome" },
    el("div", { class: "example" }, hand(EXAMPLE)),
    el("h1", {}, t("Will it fall in between?")),
    el("p", {}, t("Two cards are dealt. Bet against the pot that the third falls between them.")),
    action(t("Play the computer"), () => goToTable(playTheComputer()), "gold large"),
    el("label", { class: "tick centred" }, t("Difficulty"), level),
    el(
      "div",
      { class: "row centred" },
      action(t("Quick match"), () => goToTable(quickMatch())),
      action(t("Create a table"), () => go("new")),
      action(t("Share this device"), () => go("share")),
    ),
  );
}

/** @param {string} pasted an invite code, or any link that a friend may have sent */
function pageFor(pasted) {
  const [, page] =
    /#\/((?:join|join-club|card|link|table|tv|club|tournament|tournament-tv|results)\/[\p{L}\p{N}/_%-]+)/u.exec(
      pasted,
    ) ?? [];
  const [id] = /[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}/.exec(pasted.toLowerCase()) ?? [];
  const code =
    pasted
      .split("/")
      .filter((part) => /[\p{L}\p{N}]/u.test(part))
      .pop() ?? "";
  const kind = PAGES_FOR_CODES[code.replace(/[^\p{L}\p{N}]/gu, "").length] ?? "join";
  return page ?? (id ? `table/${id}` : `${kind}/${encodeURIComponent(code)}`);
}

function codeForm() {
  const code = el("input", { name: "code", required: true, autocomplete: "off", autocapitalize: "characters" });
  const find = () => go(pageFor(plainText(code.value)));
  const fields = [field(t("Have an invite code?"), code), submit(t("Find the table"))];
  return keepTyped(actionForm(find, { class: "panel row" }, fields), CODE_DRAFT);
}

/** @param {Api.Preset[]} games */
async function ownTables(games) {
  /** @type {Api.Table[]} */
  const own = session() ? await everything(`${OPEN_TABLES}&mine=true`).catch(() => []) : [];
  const rows = own.filter(isOwn).map((table) => tableRow(table, games));
  return rows.length > 0 && panel(t("Your tables"), el("ul", { class: "list" }, rows));
}

/** @param {AbortSignal} signal */
export async function homePage(signal) {
  /** @type {Api.Preset[]} */
  const games = await presets();
  const own = el("div", {}, await ownTables(games));
  const about = (/** @type {RegExp} */ kind) => ({
    signal,
    concerns: (/** @type {Api.Notice} */ { type }) => kind.test(type),
  });
  whenItMayDiffer(async () => refill(own, await ownTables(games)), about(/^(your_turn|match_|rematch_|removed$)/));
  const publicRow = (/** @type {Api.Table} */ table) => !isOwn(table) && tableRow(table, games);
  const words = { empty: t("None is open just now."), more: t("More tables") };
  return [
    welcome(games[0]),
    own,
    codeForm(),
    clubsPanel(about(/^(club_role_changed|removed_from_club)$/)),
    tournamentsPanel(about(/tournament|^heat_|^entry_|^match_ended/)),
    panel(
      t("Public tables"),
      keptCurrent(() => pagedList(`${OPEN_TABLES}&page_size=8`, publicRow, words), { signal, concerns: () => false }),
    ),
  ];
}
