// @ts-check
// For what no stream announces.

import { reopenPage } from "../dom.js";

const POLL_MILLISECONDS = 4000;

/**
 * @param {() => unknown} check
 * @param {AbortSignal} signal
 */
export function repeatWhileVisible(check, signal) {
  if (signal.aborted) return;
  const timer = setInterval(() => document.hidden || check(), POLL_MILLISECONDS);
  signal.addEventListener("abort", () => clearInterval(timer));
}

/**
 * Draws the page again once the facts that it was drawn from have changed.
 * @param {unknown} facts
 * @param {() => Promise<unknown>} read gives them as they are now. A refusal counts as its code.
 * @param {AbortSignal} signal
 */
export function reopenOnChange(facts, read, signal) {
  repeatWhileVisible(async () => {
    const now = await read().catch((refusal) => (refusal.isTemporary ? facts : refusal.code));
    if (JSON.stringify(now) !== JSON.stringify(facts) && !signal.aborted) reopenPage();
  }, signal);
}
