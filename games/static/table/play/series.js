// @ts-check
// The evening's running totals, over a table and the matches that led to it.

import { get } from "../api.js";
import { el } from "../dom.js";
import { region } from "../ui/blocks.js";
import { load } from "../ui/loading.js";
import { counted, dotted, signed } from "../words.js";

/** @param {string} path of the table */
export function seriesPanel(path) {
  async function content() {
    /** @type {Api.Series} */
    const { totals } = await get(`${path}series/`);
    const row = (/** @type {Api.Series["totals"][number]} */ total) =>
      el(
        "li",
        {},
        el("bdi", {}, total.name),
        el(
          "span",
          {},
          dotted([
            `${counted(total.wins, "win")} in ${total.matches}`,
            total.draws && counted(total.draws, "draw"),
            `${signed(total.net_chips)} chips`,
          ]),
        ),
      );
    return el("ol", { class: "list" }, totals.map(row));
  }
  return region("The evening so far", load(el("div"), content));
}
