// @ts-check
/** @import { Schemas } from "./index.js" */

const PASSING_STATUSES = [0, 408, 429, 502, 503, 504];
const LASTING_REDIRECTS = [301, 308];
const NETWORK_SIGN_IN_REQUIRED = 511;

/**
 * A later server, or a site's own code, may use others. To compare with one, take `code` as a `string`.
 * @typedef {Schemas["ProblemCode"] | "unreachable" | "not_this_api" | "redirected" | "unreadable"} ErrorCode
 */

/** A refusal by the server. If no answer came, `code` is `unreachable` and `status` is 0. */
export class InBetweenError extends Error {
  name = "InBetweenError";

  /**
   * @param {number} status
   * @param {Partial<Omit<Schemas["Problem"], "code">> & { code: ErrorCode, detail: string }} problem
   * @param {number} retryAfter
   */
  constructor(status, problem, retryAfter = 0) {
    super(problem.detail);
    this.status = status;
    this.code = problem.code;
    this.detail = problem.detail;
    this.errors = problem.errors ?? [];
    /** The whole response, with any other fields. */
    this.problem = problem;
    /** The seconds that the server asked to wait. */
    this.retryAfter = retryAfter;
  }

  /** The same request may succeed later. */
  get isTemporary() {
    if (this.code === "redirected") return !LASTING_REDIRECTS.includes(this.status);
    return PASSING_STATUSES.includes(this.status) || this.code === "request_in_flight" || this.code === "not_this_api";
  }
}

export const unreachable = () =>
  new InBetweenError(0, { code: "unreachable", detail: "The server cannot be reached. Try again in a moment." });

/**
 * @param {number} status
 * @param {number} [retryAfter]
 */
export function notThisApi(status, retryAfter) {
  const detail = "The answer did not come from In Between API. Check the address, or sign in to the network.";
  return new InBetweenError(status, { code: "not_this_api", detail }, retryAfter);
}

/** @param {Response} response of which a browser shows neither the status nor the address */
function redirected({ status, headers, url }) {
  const location = headers.get("Location");
  const address = location && new URL(location, url).href.replace(/\/api\/v1\/.*/, "");
  const detail = `The address redirects to ${address || "another"}, and redirects are not followed. Use the server's own.`;
  return new InBetweenError(status, { code: "redirected", detail });
}

/** The server has gone back to a backup, and lacks something that the client had seen. */
export const isARestore = (/** @type {unknown} */ error) => error instanceof InBetweenError && error.code === "invalid";

/** @param {unknown} error whatever stopped a table or a tournament from following its stream */
export const asInBetweenError = (error) =>
  error instanceof InBetweenError ? error : new InBetweenError(0, { code: "unreadable", detail: `${error}` });

/** @param {Response} response */
export async function refusalIn(response) {
  const { status, headers } = response;
  if (response.type === "opaqueredirect" || (status < 400 && status >= 300)) return redirected(response);
  const wait = headers.get("Retry-After") ?? "";
  const seconds = /^\d+$/.test(wait) ? Number(wait) : (Date.parse(wait) - Date.now()) / 1000 || 0;
  const problem = await response.json().catch(() => null);
  if (status >= 400 && problem?.code && problem.detail) return new InBetweenError(status, problem, seconds);
  if (status < 500 || status === NETWORK_SIGN_IN_REQUIRED) return notThisApi(status, seconds);
  // A proxy sends an error page of its own.
  const detail = `Something went wrong on the server (${status}). Try again.`;
  return new InBetweenError(status, { code: "server_error", detail }, seconds);
}
