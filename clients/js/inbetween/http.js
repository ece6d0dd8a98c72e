// @ts-check
// Sends requests. A write keeps one Idempotency-Key through all its retries, so it is applied only once.

import { InBetweenError, notThisApi, refusalIn, unreachable } from "./errors.js";
import { childOf, pauseAfter, sleep } from "./waiting.js";

const REQUEST_SILENCE_SECONDS = 15;
/** A longer wait under a rate limit is news for the player, so it is thrown. */
const LONGEST_THROTTLE_SECONDS = 10;
const TYPES_OF_THE_API = /json|csv|event-stream|openapi/;

/**
 * @typedef {object} ClientOptions
 * @property {string} [token] an account's token, or an app's key
 * @property {string} [language] of refusals, guides and labels, such as `ne`; a browser's own by default
 * @property {number} [retrySeconds] how long to go on retrying a call; 60 by default
 * @property {(isReachable: boolean) => void} [onReachable] called after each try of a call or a stream
 */

/**
 * @typedef {object} CallOptions
 * @property {string} [key] the write's Idempotency-Key; random by default
 * @property {number} [retrySeconds] in place of the client's
 * @property {AbortSignal} [signal] stops the call, which may or may not have been applied
 * @property {boolean} [asBlob] gives the response as a file, without parsing it
 */

// crypto.randomUUID is missing on pages served over plain HTTP.
const randomKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

export class Http {
  /** The server's clock minus this device's, in milliseconds. */
  clockOffset = 0;
  /** False where `fetch` gives only whole responses, as in React Native. */
  canStream = Boolean(new Response("").body?.getReader);
  /** @type {Set<AbortController>} What is being followed with this token, and must be opened again with another. */
  following = new Set();
  /** @type {string | undefined} */
  #token;

  /**
   * @param {string} url
   * @param {ClientOptions} options
   */
  constructor(url, options) {
    this.root = `${url.trim().replace(/(\/api\/v1)?\/*$/, "")}/api/v1/`;
    if (!/^https?:\/\//i.test(this.root))
      throw new TypeError(`Give the server's whole address, such as http://127.0.0.1:8000, not "${url}".`);
    this.options = options;
    this.#token = options.token;
  }

  get token() {
    return this.#token;
  }

  set token(token) {
    if (token === this.#token) return;
    this.#token = token;
    for (const attempt of this.following) attempt.abort();
  }

  /**
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   * @param {CallOptions & { field?: string | null }} [options] an answer without that `field` is not this API's. With
   *   null, nor is any answer that has content.
   * @returns {Promise<any>}
   */
  async request(method, path, body, options = {}) {
    const { key = randomKey(), retrySeconds = this.options.retrySeconds ?? 60, signal } = options;
    const headers = this.headers();
    if (!/^(GET|HEAD)$/i.test(method)) headers.set("Idempotency-Key", key);
    if (body != null) headers.set("Content-Type", "application/json");
    const init = { method: method.toUpperCase(), headers, body: body == null ? null : JSON.stringify(body), signal };
    const giveUpAt = Date.now() + retrySeconds * 1000;
    for (let failures = 0; ; failures++) {
      try {
        const answer = await this.#download(path, init, options);
        this.options.onReachable?.(true);
        return answer;
      } catch (error) {
        if (!(error instanceof InBetweenError)) throw error;
        this.options.onReachable?.(!error.isTemporary || error.status === 429);
        const pause = pauseAfter(error, failures);
        const isTooLong = error.status === 429 && pause > LONGEST_THROTTLE_SECONDS;
        if (!error.isTemporary || isTooLong || Date.now() + pause * 1000 > giveUpAt) throw error;
        await sleep(pause, signal);
      }
    }
  }

  /**
   * Every item of a list, page after page.
   * @param {string} path
   * @param {CallOptions} [options]
   * @returns {AsyncGenerator<any, void>}
   */
  async *list(path, options) {
    for (let next = path; next;) {
      const page = await this.request("GET", next, null, { ...options, field: "results" });
      yield* page.results;
      next = page.next;
    }
  }

  headers() {
    const headers = new Headers(this.token ? { Authorization: `Bearer ${this.token.trim()}` } : {});
    if (this.options.language) headers.set("Accept-Language", this.options.language);
    return headers;
  }

  /**
   * One try. It yields the response's body in pieces, and fails if the server is silent for too long.
   * @param {string} path
   * @param {RequestInit} init
   * @param {number} silenceSeconds
   * @param {(response: Response) => void} onAccepted
   * @returns {AsyncGenerator<Uint8Array<ArrayBuffer>, void>}
   */
  async *read(path, init, silenceSeconds, onAccepted) {
    const attempt = childOf(init.signal ?? undefined);
    // A link from the server is cut down to its path, so that the token never goes to another host.
    const url = this.root + path.replace(/^[^?]*?\bapi\/v1\/|^\/+/, "");
    const request = new Request(url, { ...init, redirect: "manual", signal: attempt.signal });

    /** @type {<Value>(step: Promise<Value>) => Promise<Value>} */
    const inTime = (step) => {
      const timer = setTimeout(() => attempt.abort(), silenceSeconds * 1000);
      return step
        .catch((error) => Promise.reject(init.signal?.aborted ? error : unreachable()))
        .finally(() => clearTimeout(timer));
    };
    try {
      const response = await inTime(fetch(request, { signal: attempt.signal }));
      const isOurs = response.status === 204 || TYPES_OF_THE_API.test(response.headers.get("Content-Type") ?? "");
      if (!response.ok || !isOurs) throw await inTime(refusalIn(response));
      // The header is in whole seconds, so on average it is half a second behind.
      this.clockOffset = Date.parse(response.headers.get("Date") ?? "") + 500 - Date.now() || 0;
      onAccepted(response);
      if (response.status === 204 || init.method === "HEAD") return;
      const reader = response.body?.getReader?.();
      this.canStream &&= Boolean(reader);
      if (!reader) yield new Uint8Array(await inTime(response.arrayBuffer()));
      for (let piece; reader && !(piece = await inTime(reader.read())).done;) yield piece.value;
    } finally {
      attempt.abort();
    }
  }

  /**
   * @param {string} path
   * @param {RequestInit} init
   * @param {CallOptions & { field?: string | null }} options
   */
  async #download(path, init, { asBlob, field }) {
    let [status, type] = [0, ""];
    /** @param {Response} response */
    const note = (response) => ([status, type] = [response.status, response.headers.get("Content-Type") ?? ""]);
    const pieces = [];
    for await (const piece of this.read(path, init, REQUEST_SILENCE_SECONDS, note)) pieces.push(piece);
    if (asBlob) return new Blob(pieces, { type });
    const decoder = new TextDecoder();
    const text = pieces.map((piece) => decoder.decode(piece, { stream: true })).join("");
    try {
      const isJson = type.includes("json") && status !== 204 && init.method !== "HEAD";
      const answer = isJson ? JSON.parse(text) : text || null;
      const isExpected = field === null ? status === 204 : !field || field in answer;
      if (isExpected) return answer;
    } catch {
      // It is not the JSON that it should be.
    }
    throw notThisApi(status);
  }
}

/** @param {Record<string, unknown>} parameters in which a list is repeated, and what is undefined is left out */
export function queryOf(parameters) {
  const pairs = Object.entries(parameters).flatMap(([name, values]) =>
    [values ?? []].flat().map((value) => `${name}=${encodeURIComponent(String(value))}`),
  );
  return pairs.join("&");
}
