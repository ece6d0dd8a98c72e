// @ts-check
// Tells the player, on any page, of tables that wait for them.

import { client, get, session } from "./api.js";
import { el, fill, notify } from "./dom.js";
import { t } from "./language.js";
import { goToNewHeat } from "./tournaments/usher.js";

/** No notice says that a turn has passed, or was played on another device. */
const RECHECK_MILLISECONDS = 30000;
/** @type {Record<string, string>} By a notice's reason, or else by its type. */
const NEWS = {
  removed: t("You were removed from one of your tables."),
  started_without: t("A rematch has started without you."),
  rematch_offered: t("You have been offered a rematch. It is under Your tables, on the start page."),
  club_table_opened: t("A table has opened in one of your clubs."),
  heat_missed: t("You missed a heat. To play the next, open the tournament and press I am back."),
  removed_from_club: t("You were removed from one of your clubs."),
  tournament_cancelled: t("One of your tournaments has been cancelled."),
  tournament_ended: t("One of your tournaments has ended."),
};

let listening = new AbortController();
/** @type {Api.Table[]} */
let waiting = [];

const isShown = (/** @type {string | null} */ tableId) => tableId !== null && location.hash.includes(tableId);

function draw() {
  const elsewhere = waiting.filter((table) => !isShown(table.id));
  const label = elsewhere.length > 1 ? t("Your turn ({count})", { count: elsewhere.length }) : t("Your turn");
  const holder = /** @type {HTMLElement} */ (document.querySelector("#your-turn"));
  const [link] = holder.getElementsByTagName("a");
  const href = `#/table/${elsewhere[0]?.id}`;
  if (link?.hash !== href || link.textContent !== label) fill(holder, elsewhere.length > 0 && el("a", { href }, label));
  holder.parentElement?.classList.toggle("with-turn", elsewhere.length > 0);
  document.title =
    elsewhere.length || (waiting.length && document.hidden) ? t("Your turn \u00b7 In Between") : t("In Between");
}

async function refresh() {
  waiting = session()
    ? await get("tables/?my_turn=true").then(
        (page) => page.results,
        () => [],
      )
    : [];
  draw();
}

/** @param {Api.Notice} notice */
function hear(notice) {
  const news = NEWS[notice.reason ?? notice.type];
  if (news && !isShown(notice.table)) notify(news);
  if (notice.type === "heat_seated") goToNewHeat();
  dispatchEvent(new Event("notice"));
  if (!isShown(notice.table) || document.hidden) refresh();
}

async function listen() {
  listening.abort();
  const { signal } = (listening = new AbortController());
  refresh();
  if (!session()) return;
  // Turns that came while no stream was open are found by asking.
  const onConnection = (/** @type {string} */ connection) => connection === "reconnecting" || refresh();
  try {
    for await (const notice of client.notices({ signal, onConnection })) hear(notice);
  } catch (error) {
    if (!(/** @type {Api.Refusal} */ (error).code)) throw error;
    // The stream is refused once the token has ended, and this finds that out.
    refresh();
  }
}

export function startInbox() {
  addEventListener("session", listen);
  addEventListener("hashchange", refresh);
  document.addEventListener("visibilitychange", refresh);
  setInterval(() => waiting.length && refresh(), RECHECK_MILLISECONDS);
  listen();
}
