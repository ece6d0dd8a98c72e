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
export function follow(http: Http, feed: Feed): AsyncGenerator<Batch, void>;
/**
 * `polling` means that news is asked for at intervals, as in a hidden page.
 */
export type Connection = "connecting" | "live" | "reconnecting" | "polling" | "closed";
export type Feed = {
    /**
     * the path of the stream, which may have a query
     */
    stream: string;
    /**
     * the path that lists the same items, if one does
     */
    list?: string | undefined;
    /**
     * whether news may come a few seconds late, from a server that holds no stream open
     */
    canWait?: (() => boolean) | undefined;
    /**
     * the last item that has been handled
     */
    after: () => number;
    onConnection: (connection: Connection) => void;
    signal?: AbortSignal | undefined;
};
export type Batch = {
    items: any[];
    /**
     * no item of the same change is still to come
     */
    isWhole: boolean;
};
import type { Http } from "./http.js";
