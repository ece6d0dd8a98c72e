// @ts-check
import { isARestore } from "./errors.js";
import { follow } from "./feed.js";

/** @import { Http } from "./http.js" */
/** @import { Connection, Schemas } from "./index.js" */

/**
 * @typedef {object} NoticeOptions
 * @property {number | { id: number, at: string }} [after] the last notice that was handled, or only its id
 * @property {AbortSignal} [signal]
 * @property {(connection: Connection) => void} [onConnection]
 */

/**
 * @param {Http} http
 * @param {NoticeOptions} options
 * @returns {AsyncGenerator<Schemas["Notice"], void>}
 */
export async function* noticesOf(http, { after, signal, onConnection }) {
  const readNewest = () =>
    http.request("GET", "notices/stream-url/", null, { signal, retrySeconds: Infinity, field: "newest" });
  /** @type {{ id: number, at?: string } | undefined} */
  let last = typeof after === "number" ? { id: after } : after;
  /** After a restore, the notices up to this time come again, and have been handled. */
  let handledUntil = 0;
  const place = () => ({ after: last?.id ?? 0, seen: last?.at ? [`${last.id}@${last.at}`] : [] });
  const feed = { stream: "notices/stream/", list: "notices/", place, onConnection, signal };
  while (!signal?.aborted) {
    try {
      last ??= (await readNewest()).newest ?? { id: 0 };
      for await (const { items } of follow(http, feed)) {
        const { token } = http;
        for (const notice of items) {
          if (token !== http.token) break;
          if (Date.parse(notice.at) > handledUntil) yield notice;
          last = notice;
        }
      }
    } catch (error) {
      if (last?.id && isARestore(error)) [last, handledUntil] = [{ id: 0 }, Date.parse(last.at ?? "") || 0];
      else if (!signal?.aborted) throw error;
    }
  }
}
