// @ts-check
import { button, el, field, notify } from "../dom.js";
import { t } from "../language.js";

/**
 * Text in a box, with a button that copies it.
 * @param {string} label
 * @param {string} value
 */
export function copyable(label, value) {
  /** @type {HTMLInputElement} */
  const box = el("input", { readonly: true, value, onfocus: () => box.select() });
  function copy() {
    box.focus();
    box.setSelectionRange(0, value.length);
    // Unlike navigator.clipboard, this works over plain HTTP.
    notify(document.execCommand("copy") ? t("Copied.") : t("It is selected: copy it."));
  }
  return el("div", { class: "row" }, field(label, box), button(t("Copy"), copy));
}
