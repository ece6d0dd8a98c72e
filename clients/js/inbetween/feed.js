// @ts-check
// Follows a table's events, a tournament or an account's notices, and resumes after any interruption.

import { InBetweenError, unreachable } from "./errors.js";
import { queryOf } from "./http.js";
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
 * @property {string} stream the path of the stream
 * @property {object} [streamQuery]
 * @property {string} [list] the path that lists the same items, if one does
 * @property {() => boolean} [canWait] whether news may come a few seconds late, from a server that holds no stream open
 * @property {() => { after: number, seen?: string[] }} place the last item that has been handled, and what to check
 * @property {(connection: Connection) => void} [onConnection]
 * @property {() => void} [onResumed] called each time that it starts again, if there is no `list` of what was missed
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
  let tries = 0;
  /** An account may have only so many streams. Until then, one that was refused is polled. */
  let noStreamUntil = 0;
  /** @type {Connection} */
  let connection = "connecting";
  const report = (/** @type {Connection} */ now) => now === connection || feed.onConnection?.((connection = now));

  /**
   * Returns true if the server will send no more.
   * @param {AbortSignal} signal
   */
  async function* listen(signal) {
    let [hasEnded, isOpen] = [false, false];
    const path = `${feed.stream}?${queryOf({ ...feed.place(), ...feed.streamQuery })}`;
    const onAccepted = (/** @type {Response} */ response) => (hasEnded = response.status === 204);
    const pieces = http.read(path, { headers: http.headers(), signal }, STREAM_SILENCE_SECONDS, onAccepted);
    for await (const lines of linesIn(pieces)) {
      if (lines.includes(": open")) {
        if (tries > 1) feed.onResumed?.();
        [failures, isOpen] = [0, true];
        http.options.onReachable?.(true);
        report("live");
      }
      if (isOpen) yield batchIn(lines);
    }
    // While the server is down, a proxy may send an empty stream in its place.
    if (!isOpen && !hasEnded) throw unreachable();
    if (hasEnded) http.options.onReachable?.(true);
    return hasEnded;
  }

  /**
   * @param {AbortSignal} signal
   * @param {number} seconds until the next time
   */
  async function* poll(signal, seconds) {
    const path = `${feed.list}?${queryOf({ ...feed.place(), page_size: 500 })}`;
    const page = feed.list && (await http.request("GET", path, null, { signal, field: "results" }));
    if (page?.reset) throw new InBetweenError(400, { code: "invalid", detail: "The server was restored." });
    report("polling");
    if (page) yield { items: page.results, isWhole: !page.next };
    if (!page?.next) await sleep(seconds, signal);
  }

  while (!feed.signal?.aborted) {
    const attempt = childOf(feed.signal);
    const { signal } = attempt;
    for (const type of WAKING_EVENTS) globalThis.window?.addEventListener(type, () => attempt.abort(), { signal });
    http.following.add(attempt);
    tries++;
    try {
      // Over HTTP/1.1 a browser has six connections for a site, and the streams of hidden tabs would take them all.
      if (globalThis.document?.hidden) {
        yield* poll(signal, HIDDEN_POLL_SECONDS);
      } else if (!http.canStream || Date.now() < noStreamUntil) {
        yield* poll(signal, feed.list ? POLL_SECONDS : RECONNECT_SECONDS.unhurried);
        feed.onResumed?.();
      } else {
        if (yield* listen(signal)) return;
        await sleep(feed.canWait?.() ? RECONNECT_SECONDS.unhurried : RECONNECT_SECONDS.usual, signal);
      }
    } catch (error) {
      if (signal.aborted) continue;
      if (!(error instanceof InBetweenError)) throw error;
      const isWorthRetrying = error.isTemporary || error.status >= 500;
      http.options.onReachable?.(!isWorthRetrying || error.status === 429);
      if (!isWorthRetrying) throw error;
      const pause = pauseAfter(error, failures++);
      if (error.status === 429 && Date.now() >= noStreamUntil) {
        noStreamUntil = Date.now() + pause * 1000;
      } else {
        report("reconnecting");
        await sleep(pause, signal);
      }
    } finally {
      http.following.delete(attempt);
      attempt.abort();
    }
  }
}

/** @param {AsyncIterable<Uint8Array>} pieces */
async function* linesIn(pieces) {
  const decoder = new TextDecoder();
  let unfinished = "";
  for await (const piece of pieces) {
    const lines = (unfinished + decoder.decode(piece, { stream: true })).split("\n");
    unfinished = lines.pop() ?? "";
    yield lines.filter(Boolean);
  }
}

/** @param {string[]} lines of Server-Sent Events, each of which has one line of JSON */
const batchIn = (lines) => ({
  items: lines.filter((line) => line.startsWith("data:")).map((line) => JSON.parse(line.slice("data:".length))),
  isWhole: lines[lines.length - 1] === ": end",
});
