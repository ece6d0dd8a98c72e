// @ts-check
// Pieces of layout that several pages share.

import { el } from "../dom.js";

/** @type {(title: string, ...content: unknown[]) => HTMLElement} */
export const panel = (title, ...content) => el("section", { class: "panel" }, el("h2", {}, title), content);

/** @type {typeof panel} A panel that screen readers list as a region. */
export const region = (title, ...content) =>
  el("section", { class: "panel", "aria-label": title }, el("h2", {}, title), content);

/** @param {unknown[]} items */
export const bullets = (items) =>
  el(
    "ul",
    {},
    items.map((item) => el("li", {}, item)),
  );
