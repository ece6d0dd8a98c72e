// @ts-check
// Tells the player, on any page, of tables that wait for them.

import { get, session } from "./api.js";
import { el, fill, notify } from "./dom.js";

const RETRY_MILLISECONDS = 3000;
const POLL_WHILE_HIDDEN_MILLISECONDS = 30000;
/** @type {Partial<Record<Api.Notice["type"], string>>} */
const NEWS = {
  removed: "You were removed from one of your tables.",
  rematch_offered: "You have been offered a rematch. It is under Your tables.",
};

/** @type {EventSource | undefined} */
let source;
/** @type {Api.Table[]} */
let waiting = [];

const isShown = (/** @type {string} */ tableId) => location.hash.includes(tableId);

function draw() {
  const elsewhere = waiting.filter((table) => !isShown(table.id));
  const label = elsewhere.length > 1 ? `Your turn (${elsewhere.length})` : "Your turn";
  const holder = /** @type {HTMLElement} */ (document.querySelector("#your-turn"));
  const [link] = holder.getElementsByTagName("a");
  const href = `#/table/${elsewhere[0]?.id}`;
  if (link?.hash !== href || link.textContent !== label) fill(holder, elsewhere.length > 0 && el("a", { href }, label));
  holder.parentElement?.classList.toggle("with-turn", elsewhere.length > 0);
  document.title =
    elsewhere.length || (waiting.length && document.hidden) ? "Your turn \u00b7 In Between" : "In Between";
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
  if (notice.type in NEWS && !isShown(notice.table)) notify(NEWS[notice.type]);
  if (notice.type === "rematch_offered") dispatchEvent(new Event("rematchoffered"));
  if (!isShown(notice.table) || document.hidden) refresh();
}

/** A hidden tab gives up its stream, since over HTTP/1.1 a browser has only six for a site. */
async function listen() {
  source?.close();
  refresh();
  if (!session() || document.hidden) return;
  const address = await get("notices/stream-url/").catch(() => null);
  source?.close();
  if (!address) return;
  const stream = (source = new EventSource(`${address.url}&after=${address.latest}`));
  stream.onmessage = (message) => hear(JSON.parse(message.data));
  // It is refused once the token has ended, and asking again finds that out.
  stream.onerror = () => stream.readyState === EventSource.CLOSED && setTimeout(listen, RETRY_MILLISECONDS);
}

export function startInbox() {
  addEventListener("session", listen);
  addEventListener("hashchange", refresh);
  document.addEventListener("visibilitychange", listen);
  setInterval(() => (document.hidden || waiting.length) && refresh(), POLL_WHILE_HIDDEN_MILLISECONDS);
  listen();
}
