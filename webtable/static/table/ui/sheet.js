// @ts-check
// A panel over the page. Safari 15 has no <dialog>.

import { button, el } from "../dom.js";
import { t } from "../language.js";

/**
 * Gives the function that closes it.
 * @param {{ title: string, onlyByButton?: boolean, onClosed?: () => void }} options
 * @param {...unknown} content
 */
export function openSheet({ title, onlyByButton, onClosed }, ...content) {
  const opener = document.activeElement;
  const closer = button(t("Close"), close);
  const heading = el("div", { class: "spread" }, el("h2", {}, title), closer);
  /** @type {HTMLElement} */
  const sheet = el(
    "div",
    { class: "sheet", role: "dialog", "aria-modal": "true", "aria-label": title, tabindex: -1 },
    heading,
    content,
  );
  const backdrop = el(
    "div",
    { class: "backdrop", onclick: (/** @type {Event} */ click) => click.target === backdrop && dismiss() },
    sheet,
  );

  function dismiss() {
    if (!onlyByButton) close();
  }

  function close() {
    const hadFocus = sheet.contains(document.activeElement);
    backdrop.remove();
    removeEventListener("keydown", onKey);
    removeEventListener("hashchange", dismiss);
    if (hadFocus)
      (opener instanceof HTMLElement && opener.isConnected ? opener : document.querySelector("main"))?.focus();
    onClosed?.();
  }

  /** @param {KeyboardEvent} press */
  function onKey(press) {
    if (press.key === "Escape") dismiss();
    if (press.key !== "Tab") return;
    const stops = /** @type {HTMLElement[]} */ ([...sheet.querySelectorAll("a[href], button, input, select")]);
    const place = stops.findIndex((stop) => stop === document.activeElement);
    press.preventDefault();
    stops[(Math.max(place, 0) + (press.shiftKey ? stops.length - 1 : 1)) % stops.length].focus();
  }

  addEventListener("keydown", onKey);
  addEventListener("hashchange", dismiss);
  document.body.append(backdrop);
  closer.focus();
  return close;
}
