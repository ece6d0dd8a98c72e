export class Http {
    /**
     * @param {string} url
     * @param {ClientOptions} options
     */
    constructor(url: string, options: ClientOptions);
    /** The server's clock minus this device's, in milliseconds. */
    clockOffset: number;
    root: string;
    options: ClientOptions;
    token: string | undefined;
    /**
     * @param {string} method
     * @param {string} path
     * @param {unknown} [body]
     * @param {CallOptions} [options]
     * @returns {Promise<any>}
     */
    request(method: string, path: string, body?: unknown, options?: CallOptions): Promise<any>;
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
     * called after each try of a call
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
