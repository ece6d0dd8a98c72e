/**
 * `polling` means that news is asked for at intervals, as in a hidden page.
 * @typedef {"connecting" | "live" | "reconnecting" | "polling" | "closed"} Connection
 */
/**
 * @typedef {object} Feed
 * @property {string} stream the path of the stream
 * @property {string} list the path that lists the same items
 * @property {() => number} after the last item that has been handled
 * @property {(connection: Connection) => void} onConnection
 * @property {AbortSignal} [signal]
 */
/**
 * Yields the new items in batches, until the server says that there will be no more or the signal is aborted.
 * @param {Http} http
 * @param {Feed} feed
 * @returns {AsyncGenerator<any[], void>}
 */
export function follow(http: Http, feed: Feed): AsyncGenerator<any[], void>;
/**
 * `polling` means that news is asked for at intervals, as in a hidden page.
 */
export type Connection = "connecting" | "live" | "reconnecting" | "polling" | "closed";
export type Feed = {
    /**
     * the path of the stream
     */
    stream: string;
    /**
     * the path that lists the same items
     */
    list: string;
    /**
     * the last item that has been handled
     */
    after: () => number;
    onConnection: (connection: Connection) => void;
    signal?: AbortSignal | undefined;
};
import type { Http } from "./http.js";
