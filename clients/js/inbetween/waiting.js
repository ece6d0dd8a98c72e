// @ts-check
/** @import { InBetweenError } from "./errors.js" */

const FIRST_PAUSE_SECONDS = 0.25;
const LONGEST_PAUSE_SECONDS = 4;

/**
 * The seconds to wait before the next try. They vary, so that clients do not all return at once.
 * @param {InBetweenError} error
 * @param {number} earlierFailures
 */
export function pauseAfter(error, earlierFailures) {
  const backoff = Math.min(FIRST_PAUSE_SECONDS * 2 ** earlierFailures, LONGEST_PAUSE_SECONDS);
  return Math.max(error.retryAfter, backoff * (0.5 + Math.random() / 2));
}

/**
 * Ends early if the signal is aborted.
 * @param {number} seconds
 * @param {AbortSignal} [signal]
 * @returns {Promise<void>}
 */
export function sleep(seconds, signal) {
  return new Promise((resolve) => {
    const timer = setTimeout(wake, signal?.aborted ? 0 : seconds * 1000);
    function wake() {
      clearTimeout(timer);
      signal?.removeEventListener("abort", wake);
      resolve();
    }
    signal?.addEventListener("abort", wake);
  });
}

/**
 * A controller that is also aborted with the parent. Abort it when done, to release the parent.
 * @param {AbortSignal} [parent]
 */
export function childOf(parent) {
  const child = new AbortController();
  const abort = () => child.abort();
  if (parent?.aborted) abort();
  parent?.addEventListener("abort", abort);
  child.signal.addEventListener("abort", () => parent?.removeEventListener("abort", abort));
  return child;
}

/**
 * Yields at once, and then whenever there has been a change since the last time, until the signal is aborted.
 * @param {{ subscribe: (listener: () => void) => () => void }} source
 * @param {AbortSignal} [signal]
 */
export async function* changesOf(source, signal) {
  let waiting = childOf(signal);
  const unsubscribe = source.subscribe(() => waiting.abort());
  try {
    while (!signal?.aborted) {
      waiting.abort();
      waiting = childOf(signal);
      yield;
      await sleep(3600, waiting.signal);
    }
  } finally {
    waiting.abort();
    unsubscribe();
  }
}
