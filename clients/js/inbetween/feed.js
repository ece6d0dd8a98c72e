// @ts-check
// Follows a table's events, a tournament or an account's notices, and resumes after any interruption.

import { InBetweenError } from "./errors.js";
import { childOf, pauseAfter, sleep } from "./waiting.js";

/** @import { Http } from "./http.js" */

/** The server sends a heartbeat every 15 seconds. */
const STREAM_SILENCE_SECONDS = 40;
const RECONNECT_SECONDS = { usual: 1, unhurried: 5 };
const HIDDEN_POLL_SECONDS = 10;
const POLL_SECONDS = 2;
/** After each of these a stream may be dead without knowing it, or no longer wanted. */
const WAKING_EVENTS = ["visibilitychange", "online", "pageshow"];

/**
 * `polling` means that news is asked for at intervals, as in a hidden page.
 * @typedef {"connecting" | "live" | "reconnecting" | "polling" | "closed"} Connection
 */

/**
 * @typedef {object} Feed
 * @property {string} stream the path of the stream, which may have a query
 * @property {string} [list] the path that lists the same items, if one does
 * @property {() => boolean} [canWait] whether news may come a few seconds late, from a server that holds no stream open
 * @property {() => number} after the last item that has been handled
 * @property {(connection: Connection) => void} onConnection
 * @property {AbortSignal} [signal]
 */

/**
 * @typedef {object} Batch
 * @property {any[]} items
 * @property {boolean} isWhole no item of the same change is still to come
 */

/**
 * Yields the new items in batches, until the server says that there will be no more or the signal is aborted.
 * @param {Http} http
 * @param {Feed} feed
 * @returns {AsyncGenerator<Batch, void>}
 */
export async function* follow(http, feed) {
  let failures = 0;
  let hasEnded = false;
  /** An account may have only so many streams. Until then, one that was refused is polled. */
  let noStreamUntil = 0;
  /** @type {Connection} */
  let connection = "connecting";
  const report = (/** @type {Connection} */ now) => now === connection || feed.onConnection((connection = now));

  /** @param {Response} response */
  function onAccepted(response) {
    failures = 0;
    hasEnded = response.status === 204;
    if (!hasEnded) report("live");
  }

  while (!feed.signal?.aborted) {
    const attempt = childOf(feed.signal);
    const { signal } = attempt;
    for (const type of WAKING_EVENTS) globalThis.window?.addEventListener(type, () => attempt.abort(), { signal });
    try {
      // Over HTTP/1.1 a browser has six connections for a site, and the streams of hidden tabs would take them all.
      const isHidden = globalThis.document?.hidden;
      if (isHidden || Date.now() < noStreamUntil) {
        report("polling");
        const path = `${feed.list}?after=${feed.after()}&page_size=500`;
        const page = feed.list && (await http.request("GET", path, null, { signal }));
        if (page) yield { items: page.results, isWhole: !page.next };
        if (!page?.next) await sleep(isHidden ? HIDDEN_POLL_SECONDS : POLL_SECONDS, signal);
      } else {
        const path = `${feed.stream}${feed.stream.includes("?") ? "&" : "?"}after=${feed.after()}`;
        const init = { headers: http.headers(), signal };
        yield* messagesIn(http.read(path, init, STREAM_SILENCE_SECONDS, onAccepted));
        if (hasEnded) return;
        await sleep(feed.canWait?.() ? RECONNECT_SECONDS.unhurried : RECONNECT_SECONDS.usual, signal);
      }
    } catch (error) {
      if (signal.aborted) continue;
      if (!(error instanceof InBetweenError && (error.isTemporary || error.status >= 500))) throw error;
      const pause = pauseAfter(error, failures++);
      if (error.status === 429 && Date.now() >= noStreamUntil) {
        noStreamUntil = Date.now() + pause * 1000;
      } else {
        report("reconnecting");
        await sleep(pause, signal);
      }
    } finally {
      attempt.abort();
    }
  }
}

/** @param {AsyncIterable<Uint8Array>} pieces of a stream of Server-Sent Events, each with one line of JSON */
async function* messagesIn(pieces) {
  const decoder = new TextDecoder();
  let unfinished = "";
  for await (const piece of pieces) {
    const lines = (unfinished + decoder.decode(piece, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    const items = lines
      .filter((line) => line.startsWith("data:"))
      .map((line) => JSON.parse(line.slice("data:".length)));
    yield { items, isWhole: lines.filter(Boolean).pop() === ": end" };
  }
}
