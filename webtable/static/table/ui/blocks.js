// @ts-check
// Pieces of layout that several pages share.

import { el } from "../dom.js";
import { load } from "./loading.js";

/** @type {(title: string, ...content: unknown[]) => HTMLElement} */
export const panel = (title, ...content) => el("section", { class: "panel" }, el("h2", {}, title), content);

/** @type {typeof panel} A panel that screen readers list as a region. */
export const region = (title, ...content) =>
  el("section", { class: "panel", "aria-label": title }, el("h2", {}, title), content);

/**
 * A panel that is closed at first, and makes its content each time it is opened.
 * @param {string} title
 * @param {() => Promise<unknown>} content
 */
export function folded(title, content) {
  const holder = el("div");
  const ontoggle = () => details.open && load(holder, content);
  /** @type {HTMLDetailsElement} */
  const details = el("details", { class: "panel", ontoggle }, el("summary", {}, title), holder);
  return details;
}

/** @param {unknown[]} items */
export const bullets = (items) =>
  el(
    "ul",
    {},
    items.map((item) => el("li", {}, item)),
  );
