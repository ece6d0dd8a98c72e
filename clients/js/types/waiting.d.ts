/**
 * The seconds to wait before the next try. They vary, so that clients do not all return at once.
 * @param {InBetweenError} error
 * @param {number} earlierFailures
 */
export function pauseAfter(error: InBetweenError, earlierFailures: number): number;
/**
 * Ends early if the signal is aborted.
 * @param {number} seconds
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function sleep(seconds: number, signal?: AbortSignal): Promise<void>;
/**
 * A controller that is also aborted with the parent. Abort it when done, to release the parent.
 * @param {AbortSignal} [parent]
 */
export function childOf(parent?: AbortSignal): AbortController;
/**
 * Yields at once, and then whenever there has been a change since the last time, until the signal is aborted.
 * @param {{ subscribe: (listener: () => void) => () => void }} source
 * @param {AbortSignal} [signal]
 */
export function changesOf(source: {
    subscribe: (listener: () => void) => () => void;
}, signal?: AbortSignal): AsyncGenerator<undefined, void, unknown>;
import type { InBetweenError } from "./errors.js";
