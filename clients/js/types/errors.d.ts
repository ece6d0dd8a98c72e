/**
 * @param {number} status
 * @param {number} [retryAfter]
 */
export function notThisApi(status: number, retryAfter?: number): InBetweenError;
/** @param {Response} response */
export function refusalIn(response: Response): Promise<InBetweenError>;
/**
 * A later server, or a site's own code, may use others. To compare with one, take `code` as a `string`.
 * @typedef {Schemas["ProblemCode"] | "unreachable" | "not_this_api" | "redirected" | "unreadable"} ErrorCode
 */
/** A refusal by the server. If no answer came, `code` is `unreachable` and `status` is 0. */
export class InBetweenError extends Error {
    /**
     * @param {number} status
     * @param {Partial<Omit<Schemas["Problem"], "code">> & { code: ErrorCode, detail: string }} problem
     * @param {number} retryAfter
     */
    constructor(status: number, problem: Partial<Omit<Schemas["Problem"], "code">> & {
        code: ErrorCode;
        detail: string;
    }, retryAfter?: number);
    status: number;
    code: ErrorCode;
    detail: string;
    errors: {
        pointer: string;
        detail: string;
    }[];
    /** The whole response, with any other fields. */
    problem: Partial<Omit<{
        type: string;
        title: string;
        status: number;
        code: "invalid" | "malformed" | "not_authenticated" | "bad_credentials" | "not_seated" | "not_host" | "removed" | "permission_denied" | "not_found" | "method_not_allowed" | "not_acceptable" | "request_timeout" | "too_many_tables" | "not_your_turn" | "illegal_action" | "stale_turn" | "table_full" | "already_seated" | "already_started" | "not_playing" | "not_enough_players" | "not_finished" | "request_in_flight" | "too_large" | "unsupported_media_type" | "amount_out_of_range" | "idempotency_key_reused" | "throttled" | "server_error" | "unavailable";
        detail: string;
        errors?: import("../types/schema.js").components["schemas"]["FieldError"][];
        reason?: string;
        min?: number;
        max?: number;
    }, "code">> & {
        code: ErrorCode;
        detail: string;
    };
    /** The seconds that the server asked to wait. */
    retryAfter: number;
    /** The same request may succeed later. */
    get isTemporary(): boolean;
}
export function unreachable(): InBetweenError;
export function isARestore(error: unknown): boolean;
export function asInBetweenError(error: unknown): InBetweenError;
/**
 * A later server, or a site's own code, may use others. To compare with one, take `code` as a `string`.
 */
export type ErrorCode = Schemas["ProblemCode"] | "unreachable" | "not_this_api" | "redirected" | "unreadable";
import type { Schemas } from "./index.js";
