// @ts-check
// A bar chart that is a table, so that a screen reader gets its figures and a phone can wrap its labels.

import { el } from "../dom.js";

/** @typedef {{ label: string, values: number[] }} Row */

/**
 * Each row has a bar for each series. Bars grow from zero, to the left for a value below it.
 * @param {{ caption: string, heading: string, series: string[], words: (value: number) => string, full?: number }} chart
 * @param {Row[]} rows
 */
export function bars({ caption, heading, series, words, full = 0 }, rows) {
  const values = rows.flatMap((row) => row.values);
  const [low, high] = [Math.min(0, ...values), Math.max(full, ...values)];
  const share = (/** @type {number} */ length) => `${(100 * length) / (high - low || 1)}%`;
  /** @type {(value: number, place: number) => HTMLElement} */
  const cell = (value, place) =>
    el(
      "td",
      {},
      words(value),
      el("span", {
        class: `bar series-${place}`,
        "--zero": share(-low),
        "--start": share(Math.min(value, 0) - low),
        "--length": share(Math.abs(value)),
      }),
    );
  return el(
    "table",
    { class: "bars" },
    el("caption", {}, caption),
    el(
      "thead",
      {},
      el(
        "tr",
        {},
        [heading, ...series].map((title) => el("th", { scope: "col" }, title)),
      ),
    ),
    el(
      "tbody",
      {},
      rows.map((row) => el("tr", {}, el("th", { scope: "row" }, row.label), row.values.map(cell))),
    ),
  );
}
