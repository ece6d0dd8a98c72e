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
export function follow(http: Http, feed: Feed): AsyncGenerator<Batch, void>;
/**
 * `polling` means that news is asked for at intervals, as in a hidden page.
 */
export type Connection = "connecting" | "live" | "reconnecting" | "polling" | "closed";
export type Feed = {
    /**
     * the path of the stream
     */
    stream: string;
    streamQuery?: object | undefined;
    /**
     * the path that lists the same items, if one does
     */
    list?: string | undefined;
    /**
     * whether news may come a few seconds late, from a server that holds no stream open
     */
    canWait?: (() => boolean) | undefined;
    /**
     * the last item that has been handled, and what to check
     */
    place: () => {
        after: number;
        seen?: string[];
    };
    onConnection?: ((connection: Connection) => void) | undefined;
    /**
     * called each time that it starts again, if there is no `list` of what was missed
     */
    onResumed?: (() => void) | undefined;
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
