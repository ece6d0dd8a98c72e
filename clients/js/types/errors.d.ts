/** @param {Response} response */
export function refusalIn(response: Response): Promise<InBetweenError>;
/** A refusal by the server. If no answer came, `code` is `unreachable` and `status` is 0. */
export class InBetweenError extends Error {
    /**
     * @param {number} status
     * @param {{ code: string, detail: string, errors?: Schemas["FieldError"][], min?: number, max?: number }} problem
     * @param {number} retryAfter
     */
    constructor(status: number, problem: {
        code: string;
        detail: string;
        errors?: Schemas["FieldError"][];
        min?: number;
        max?: number;
    }, retryAfter?: number);
    status: number;
    /** A later server, or a site's own code, may use codes that the schema does not list. */
    code: string;
    detail: string;
    errors: {
        pointer: string;
        detail: string;
    }[];
    /** The whole response, with any other fields. */
    problem: {
        code: string;
        detail: string;
        errors?: Schemas["FieldError"][];
        min?: number;
        max?: number;
    };
    /** The seconds that the server asked to wait. */
    retryAfter: number;
    /** The same request may succeed later. */
    get isTemporary(): boolean;
}
export function unreachable(): InBetweenError;
export function asInBetweenError(error: unknown): InBetweenError;
import type { Schemas } from "./index.js";
