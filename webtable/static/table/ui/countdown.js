// @ts-check
import { serverNow } from "../api.js";
import { el, fill } from "../dom.js";
import { ownDigits, t, tn } from "../language.js";

/** @param {number} seconds */
function clockWords(seconds) {
  if (seconds >= 2 * 86400) return tn("{count} day", "{count} days", Math.floor(seconds / 86400));
  if (seconds >= 3600)
    return t("{hours} h {minutes} min", {
      hours: Math.floor(seconds / 3600),
      minutes: Math.floor((seconds % 3600) / 60),
    });
  return ownDigits(`${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`);
}

/**
 * A clock that runs down to a time of the server's, and is hidden while there is none.
 * @param {() => string | null} deadline
 * @param {AbortSignal} signal
 */
export function countdown(deadline, signal) {
  const element = el("span", { class: "clock", role: "timer", hidden: true });
  function draw() {
    if (signal.aborted) return clearInterval(timer);
    const until = deadline();
    element.hidden = !until;
    if (!until) return;
    const seconds = Math.max(Math.ceil((Date.parse(until) - serverNow()) / 1000), 0);
    fill(element, clockWords(seconds));
    element.classList.toggle("urgent", seconds <= 10);
  }
  const timer = setInterval(draw, 250);
  return { element, draw };
}
