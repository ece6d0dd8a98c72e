// @ts-check
// The evening's running totals, over a table and the matches that led to it.

import { get } from "../api.js";
import { el } from "../dom.js";
import { t, tn } from "../language.js";
import { region } from "../ui/blocks.js";
import { load } from "../ui/loading.js";
import { isolated } from "../ui/names.js";
import { dotted, signed } from "../words.js";

/** @param {string} path of the table */
export function seriesPanel(path) {
  async function content() {
    /** @type {Api.Series} */
    const { totals } = await get(`${path}series/`);
    const row = (/** @type {Api.Series["totals"][number]} */ total) =>
      el(
        "li",
        {},
        isolated(total.name),
        el(
          "span",
          {},
          dotted([
            tn("{count} win in {matches}", "{count} wins in {matches}", total.wins, { matches: total.matches }),
            total.draws && tn("{count} draw", "{count} draws", total.draws),
            tn("{chips} chip", "{chips} chips", Math.abs(total.net_chips), { chips: signed(total.net_chips) }),
          ]),
        ),
      );
    return el("ol", { class: "list" }, totals.map(row));
  }
  return region(t("The evening so far"), load(el("div"), content));
}
