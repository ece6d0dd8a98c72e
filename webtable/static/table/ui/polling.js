// @ts-check
// For what no stream announces.

import { el, refill, reopenPage } from "../dom.js";
import { load } from "./loading.js";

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
 * A part of a page that is read again and again, and replaced when it looks different.
 * @param {() => Promise<unknown>} content
 * @param {AbortSignal} signal
 */
export function keptCurrent(content, signal) {
  let shown = "";
  async function read() {
    const part = el("div", {}, await content());
    shown = part.innerHTML;
    return part;
  }
  const holder = load(el("div"), read);
  repeatWhileVisible(async () => {
    const [before, part] = [shown, await read().catch(() => null)];
    if (part && shown !== before) refill(holder, part);
  }, signal);
  return holder;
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
