// @ts-check
/** @import { Schemas } from "./index.js" */

const PASSING_STATUSES = [0, 408, 429, 502, 503, 504];

/** A refusal by the server. If no answer came, `code` is `unreachable` and `status` is 0. */
export class InBetweenError extends Error {
  name = "InBetweenError";

  /**
   * @param {number} status
   * @param {{ code: string, detail: string, errors?: Schemas["FieldError"][], min?: number, max?: number }} problem
   * @param {number} retryAfter
   */
  constructor(status, problem, retryAfter = 0) {
    super(problem.detail);
    this.status = status;
    /** A later server, or a site's own code, may use codes that the schema does not list. */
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
    return PASSING_STATUSES.includes(this.status) || this.code === "request_in_flight";
  }
}

export const unreachable = () =>
  new InBetweenError(0, { code: "unreachable", detail: "The server cannot be reached. Try again in a moment." });

/** @param {unknown} error whatever stopped a table or a tournament from following its stream */
export const asInBetweenError = (error) =>
  error instanceof InBetweenError ? error : new InBetweenError(0, { code: "unreadable", detail: `${error}` });

/** @param {Response} response */
export async function refusalIn(response) {
  const { status, headers } = response;
  const problem = await response.json().catch(() => null);
  // A proxy sends an error page of its own.
  const unexplained = { code: "server_error", detail: `Something went wrong on the server (${status}). Try again.` };
  const wait = headers.get("Retry-After") ?? "";
  const seconds = /^\d+$/.test(wait) ? Number(wait) : (Date.parse(wait) - Date.now()) / 1000 || 0;
  return new InBetweenError(status, problem?.code ? problem : unexplained, seconds);
}
