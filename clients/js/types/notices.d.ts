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
export function noticesOf(http: Http, { after, signal, onConnection }: NoticeOptions): AsyncGenerator<Schemas["Notice"], void>;
export type NoticeOptions = {
    /**
     * the last notice that was handled, or only its id
     */
    after?: number | {
        id: number;
        at: string;
    } | undefined;
    signal?: AbortSignal | undefined;
    onConnection?: ((connection: Connection) => void) | undefined;
};
import type { Http } from "./http.js";
import type { Schemas } from "./index.js";
import type { Connection } from "./index.js";
