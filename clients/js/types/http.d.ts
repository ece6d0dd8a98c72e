/** @param {Record<string, unknown>} parameters in which a list is repeated, and what is undefined is left out */
export function queryOf(parameters: Record<string, unknown>): string;
export class Http {
    /**
     * @param {string} url
     * @param {ClientOptions} options
     */
    constructor(url: string, options: ClientOptions);
    /** The server's clock minus this device's, in milliseconds. */
    clockOffset: number;
    /** False where `fetch` gives only whole responses, as in React Native. */
    canStream: boolean;
    /** @type {Set<AbortController>} What is being followed with this token, and must be opened again with another. */
    following: Set<AbortController>;
    root: string;
    options: ClientOptions;
    set token(token: string | undefined);
    get token(): string | undefined;
    /**
     * @param {string} method
     * @param {string} path
     * @param {unknown} [body]
     * @param {CallOptions & { field?: string | null }} [options] an answer without that `field` is not this API's. With
     *   null, nor is any answer that has content.
     * @returns {Promise<any>}
     */
    request(method: string, path: string, body?: unknown, options?: CallOptions & {
        field?: string | null;
    }): Promise<any>;
    /**
     * Every item of a list, page after page.
     * @param {string} path
     * @param {CallOptions} [options]
     * @returns {AsyncGenerator<any, void>}
     */
    list(path: string, options?: CallOptions): AsyncGenerator<any, void>;
    headers(): Headers;
    /**
     * One try. It yields the response's body in pieces, and fails if the server is silent for too long.
     * @param {string} path
     * @param {RequestInit} init
     * @param {number} silenceSeconds
     * @param {(response: Response) => void} onAccepted
     * @returns {AsyncGenerator<Uint8Array<ArrayBuffer>, void>}
     */
    read(path: string, init: RequestInit, silenceSeconds: number, onAccepted: (response: Response) => void): AsyncGenerator<Uint8Array<ArrayBuffer>, void>;
    #private;
}
export type ClientOptions = {
    /**
     * an account's token, or an app's key
     */
    token?: string | undefined;
    /**
     * of refusals, guides and labels, such as `ne`; a browser's own by default
     */
    language?: string | undefined;
    /**
     * how long to go on retrying a call; 60 by default
     */
    retrySeconds?: number | undefined;
    /**
     * called after each try of a call or a stream
     */
    onReachable?: ((isReachable: boolean) => void) | undefined;
};
export type CallOptions = {
    /**
     * the write's Idempotency-Key; random by default
     */
    key?: string | undefined;
    /**
     * in place of the client's
     */
    retrySeconds?: number | undefined;
    /**
     * stops the call, which may or may not have been applied
     */
    signal?: AbortSignal | undefined;
    /**
     * gives the response as a file, without parsing it
     */
    asBlob?: boolean | undefined;
};
