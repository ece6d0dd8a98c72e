// @ts-check
// Parts of a page that arrive by themselves, so that one that fails takes no other with it.

import { get } from "../api.js";
import { button, el, fill, refill } from "../dom.js";
import { t } from "../language.js";
import { errorWords } from "../words.js";
import { action } from "./actions.js";

/** @type {WeakMap<HTMLElement, symbol>} */
const latestLoad = new WeakMap();

/**
 * Only the latest load of a holder is shown, in whatever order the answers come.
 * @param {HTMLElement} holder
 * @param {() => Promise<unknown>} content
 */
export function load(holder, content) {
  const mine = Symbol("load");
  const show = (/** @type {unknown} */ children) => latestLoad.get(holder) === mine && refill(holder, children);
  latestLoad.set(holder, mine);
  show(el("p", { class: "faint" }, t("Loading\u2026")));
  content().then(show, (/** @type {Api.Refusal} */ error) => {
    show([el("p", { class: "fault" }, errorWords(error)), button(t("Try again"), () => load(holder, content))]);
    if (!error.code) throw error;
  });
  return holder;
}

/**
 * @template Item
 * @param {string} path
 * @param {(item: Item) => unknown} row
 * @param {{ empty: string, more: string }} words
 */
export async function pagedList(path, row, { empty, more }) {
  const [list, footer] = [el("ul", { class: "list" }), el("div")];

  /** @param {string} address */
  async function addPage(address) {
    /** @type {Api.Page<Item>} */
    const { results, next } = await get(address);
    list.append(...results.map(row).filter(Boolean));
    refill(footer, next && action(more, () => addPage(next)));
    if (!next && !list.children.length) fill(footer, el("p", { class: "faint" }, empty));
  }
  await addPage(path);
  return [list, footer];
}

/**
 * A plain link could not carry the token.
 * @param {string} label
 * @param {() => string} path
 * @param {string} filename
 */
export const downloadButton = (label, path, filename) =>
  action(label, async () => {
    const address = URL.createObjectURL(await get(path(), { asBlob: true }));
    el("a", { href: address, download: filename }).click();
    setTimeout(() => URL.revokeObjectURL(address), 60000);
  });
