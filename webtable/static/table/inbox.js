// @ts-check
// Tells the player, on any page, of tables that wait for them.

import { client, everything, get, serverNow, session } from "./api.js";
import { el, fill, notify } from "./dom.js";
import { t } from "./language.js";

const CLOCK_ACTS_WITHIN_MILLISECONDS = 3000;
/** @type {Record<string, string>} By a notice's reason, or else by its type. */
const NEWS = {
  removed: t("You were removed from one of your tables."),
  started_without: t("A rematch has started without you."),
  rematch_offered: t("You have been offered a rematch. It is under Your tables, on the start page."),
  host_hurried: t(
    "The players at one of your tables are waiting for you to start it. It is under Your tables, on the start page.",
  ),
  club_table_opened: t("A table has opened in one of your clubs."),
  club_tournament_opened: t("A tournament has opened in one of your clubs."),
  heat_missed: t("A tournament's match was missed on this device. Its page says what can be done."),
  entry_changed: t("A tournament's entry has changed: yours, or that of someone who played on this device."),
  removed_from_club: t("You were removed from one of your clubs."),
  card_claimed: t(
    "Your place in a club has moved to another device, which used your card. To bring it back, try the card here.",
  ),
  tournament_rescheduled: t("One of your tournaments has a new start time."),
  tournament_paused: t("A tournament that you run has paused, and waits for you."),
  tournament_cancelled: t("One of your tournaments has been cancelled."),
  tournament_ended: t("One of your tournaments has ended."),
};

let listening = new AbortController();
/** @type {Map<string, string | null>} The tables that wait for the player, each with its deadline. */
const waiting = new Map();
let expiry = 0;

const lastHeardKey = () => `heard:${session()?.user.id}`;

const isShown = (/** @type {string | null} */ tableId) => tableId !== null && location.hash.includes(tableId);

const dueAt = (/** @type {string} */ id) => Date.parse(waiting.get(id) ?? "") || Infinity;

/** The most urgent first. */
export const waitingElsewhere = () =>
  [...waiting.keys()].filter((id) => !isShown(id)).sort((one, other) => dueAt(one) - dueAt(other) || 0);

function draw() {
  const elsewhere = waitingElsewhere();
  // No notice says that a turn has passed.
  const due = dueAt(elsewhere[0]);
  clearTimeout(expiry);
  if (due < Infinity)
    expiry = window.setTimeout(refresh, Math.max(due - serverNow(), 0) + CLOCK_ACTS_WITHIN_MILLISECONDS);
  const label = elsewhere.length > 1 ? t("Your turn ({count})", { count: elsewhere.length }) : t("Your turn");
  const holder = /** @type {HTMLElement} */ (document.querySelector("#your-turn"));
  const [link] = holder.getElementsByTagName("a");
  const href = `#/table/${elsewhere[0]}`;
  if (link?.hash !== href || link.textContent !== label) fill(holder, elsewhere.length > 0 && el("a", { href }, label));
  holder.parentElement?.classList.toggle("with-turn", elsewhere.length > 0);
  document.title =
    elsewhere.length || (waiting.size && document.hidden) ? t("Your turn \u00b7 In Between") : t("In Between");
}

async function refresh() {
  const reading = session() && get("tables/?my_turn=true", { signal: listening.signal }).catch(() => null);
  /** @type {Api.Table[]} */
  const tables = (await reading)?.results ?? [];
  waiting.clear();
  for (const table of tables) waiting.set(table.id, table.turn?.deadline ?? null);
  draw();
}

/** @param {Api.Table} table the one that is shown, whose own stream says more than notices do */
export function noteTable({ id, status, turn, my_seats: mine }) {
  if (status === "playing" && turn && mine.includes(turn.seat)) waiting.set(id, turn.deadline);
  else waiting.delete(id);
  draw();
}

/** @param {Api.Notice} notice */
function hear(notice) {
  const { type, reason, subject, table, deadline } = notice;
  localStorage.setItem(lastHeardKey(), String(notice.id));
  const news = NEWS[reason ?? type];
  if (news && !isShown(type === "entry_changed" ? subject.split(":")[1] : table)) notify(news);
  if (table && type === "your_turn" && (!isShown(table) || document.hidden)) waiting.set(table, deadline);
  if (table && (type === "match_ended" || type === "removed")) waiting.delete(table);
  // The device may have lost a seat whose turn it was.
  if (waiting.size && (type === "entry_changed" || type === "removed_from_club")) refresh();
  draw();
  dispatchEvent(new CustomEvent("notice", { detail: notice }));
}

/**
 * A phone that was dead has no other way to learn why its club's pages are closed to it.
 * @param {number} latest the id of the account's latest notice
 * @param {AbortSignal} signal
 */
async function tellOfALostPlace(latest, signal) {
  const heard = Number(localStorage.getItem(lastHeardKey()) ?? latest);
  localStorage.setItem(lastHeardKey(), String(latest));
  if (heard >= latest) return;
  /** @type {Api.Notice[]} */
  const missed = await everything(`notices/?after=${heard}&page_size=500`, signal).catch(() => []);
  for (const { type, reason } of missed) if (type === "removed_from_club") notify(NEWS[reason ?? type]);
}

async function listen() {
  listening.abort();
  const { signal } = (listening = new AbortController());
  waiting.clear();
  draw();
  if (!session()) return;
  // Turns that came while no stream was open, or were played on another device, are found by asking.
  const onConnection = (/** @type {string} */ connection) => connection === "reconnecting" || refresh();
  try {
    const { latest, newest } = await get("notices/stream-url/", { signal, retrySeconds: Infinity });
    dispatchEvent(new CustomEvent("listening", { detail: latest }));
    tellOfALostPlace(latest, signal);
    for await (const notice of client.notices({ after: newest ?? 0, signal, onConnection })) hear(notice);
  } catch (error) {
    if (!(/** @type {Api.Refusal} */ (error).code)) throw error;
    // The stream is refused once the token has ended, and this finds that out.
    refresh();
  }
}

export function startInbox() {
  addEventListener("session", listen);
  addEventListener("hashchange", draw);
  document.addEventListener("visibilitychange", draw);
  listen();
}
