// @ts-check
// How to play, by this table's own rules.

import { get } from "../api.js";
import { el } from "../dom.js";
import { t } from "../language.js";
import { bullets } from "../ui/blocks.js";
import { load } from "../ui/loading.js";
import { openSheet } from "../ui/sheet.js";

/** @param {string} path of the table */
export function showGuide(path) {
  async function content() {
    /** @type {Api.Guide} */
    const guide = await get(`${path}guide/`);
    const payouts = guide.pay_table.map(({ hand, pays }) => t("{hand} pays {odds} to 1.", { hand, odds: pays }));
    const sections = payouts.length
      ? [...guide.sections, { title: t("The pay table"), lines: payouts }]
      : guide.sections;
    return sections.map(({ title, lines }) => [el("h3", {}, title), bullets(lines)]);
  }
  openSheet({ title: t("How to play") }, load(el("div"), content));
}
