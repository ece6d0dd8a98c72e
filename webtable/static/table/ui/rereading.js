// @ts-check
// For what no stream announces. Nothing here asks the server on a timer.

import { el, refill, reopenPage, sleep } from "../dom.js";
import { load } from "./loading.js";

/**
 * When a page should read again, besides whenever it is shown.
 * @typedef {object} Occasions
 * @property {AbortSignal} signal of the page
 * @property {(notice: Api.Notice) => boolean} [concerns] all notices by default
 * @property {number} [crowd] how many people may get the same notice, and so must not all ask at once
 */

const MILLISECONDS_A_PERSON = 50;

/**
 * @param {(notice: Api.Notice) => unknown} listener
 * @param {AbortSignal} [signal]
 */
export const onNotice = (listener, signal) =>
  addEventListener("notice", (event) => listener(/** @type {CustomEvent} */ (event).detail), { signal });

/**
 * Gives a function that asks for a check. Checks never overlap, and all that are asked for during one become one more.
 * @param {() => unknown} check
 * @param {AbortSignal} signal
 */
export function oneAtATime(check, signal) {
  let [isWanted, isRunning] = [false, false];
  return async (milliseconds = 0) => {
    isWanted = true;
    if (isRunning) return;
    isRunning = true;
    try {
      await sleep(milliseconds);
      while (isWanted && !signal.aborted && !document.hidden) {
        isWanted = false;
        await check();
      }
    } finally {
      isRunning = false;
    }
  };
}

/**
 * @param {() => unknown} check
 * @param {Occasions} occasions
 */
export function whenItMayDiffer(check, { signal, concerns = () => true, crowd = 0 }) {
  const ask = oneAtATime(check, signal);
  for (const type of ["visibilitychange", "online"]) addEventListener(type, () => ask(), { signal });
  onNotice((notice) => concerns(notice) && ask(Math.random() * crowd * MILLISECONDS_A_PERSON), signal);
}

/**
 * A part of a page, and a function that reads it again and replaces it if it then looks different.
 * @param {() => Promise<unknown>} content
 */
export function rereadable(content) {
  let shown = "";
  async function read() {
    const part = el("div", {}, await content());
    shown = part.innerHTML;
    return part;
  }
  const holder = load(el("div"), read);
  async function reread() {
    // It may be in a closed panel, which reads afresh when it is opened.
    if (!holder.isConnected || holder.closest("details:not([open])")) return;
    const [before, part] = [shown, await read()];
    if (shown !== before) refill(holder, part);
  }
  return { holder, reread };
}

/**
 * @param {() => Promise<unknown>} content
 * @param {Occasions} occasions
 */
export function keptCurrent(content, occasions) {
  const { holder, reread } = rereadable(content);
  whenItMayDiffer(() => reread().catch(() => {}), occasions);
  return holder;
}

/**
 * Draws the page again once the facts that it was drawn from have changed.
 * @param {unknown} facts
 * @param {() => Promise<unknown>} read gives them as they are now. A refusal counts as its code.
 * @param {Occasions} occasions
 */
export function reopenOnChange(facts, read, occasions) {
  whenItMayDiffer(async () => {
    const now = await read().catch((refusal) => (refusal.isTemporary ? facts : refusal.code));
    if (JSON.stringify(now) !== JSON.stringify(facts) && !occasions.signal.aborted) reopenPage();
  }, occasions);
}
