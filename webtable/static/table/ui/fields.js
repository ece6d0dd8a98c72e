// @ts-check
// Inputs that several pages share.

import { el, field } from "../dom.js";
import { t } from "../language.js";

/**
 * @param {[value: string, label: string][]} choices
 * @param {unknown} chosen
 * @param {object} properties
 * @returns {HTMLSelectElement}
 */
export const select = (choices, chosen, properties = {}) =>
  el(
    "select",
    properties,
    choices.map(([value, label]) => el("option", { value, selected: value === chosen }, label)),
  );

/**
 * @param {Api.Option} option
 * @returns {[string, string][]}
 */
export const choicesOf = (option) =>
  (option.choices ?? []).map((value, place) => [value, option.choice_labels?.[place] ?? value]);

/**
 * @param {Api.Preset[]} presets
 * @returns {[string, string][]}
 */
export const gamesIn = (presets) => presets.map(({ name, title }) => [name, title]);

/**
 * One of a preset's options or settings.
 * @param {Api.Preset} preset
 * @param {string} name
 */
export const optionOf = (preset, name) =>
  /** @type {Api.Option} */ ([...preset.options, ...preset.settings].find((option) => option.name === name));

/**
 * @param {string} label
 * @param {object} properties
 */
export const checkbox = (label, properties) =>
  el("label", { class: "tick" }, el("input", { type: "checkbox", ...properties }), label);

/**
 * A text box, since `type="number"` drops the digits of other scripts. Read it with `wholeNumber`.
 * @param {object} properties
 * @returns {HTMLInputElement}
 */
export const numberInput = (properties) => el("input", { inputmode: "numeric", autocomplete: "off", ...properties });

export const nameInput = (properties = {}) =>
  el("input", { name: "name", maxlength: 40, autocomplete: "off", ...properties });

/**
 * @param {string} name
 * @param {"current-password" | "new-password" | "off"} autocomplete
 */
export const passwordInput = (name, autocomplete) =>
  el("input", { name, type: "password", required: true, autocomplete });

/**
 * A first and a last day, either of which may be left empty.
 * @param {() => unknown} onchange
 */
export function dayRange(onchange = () => {}) {
  const [since, until] = ["since", "until"].map((name) => el("input", { name, type: "date", onchange }));
  return {
    fields: [field(t("From"), since), field(t("To"), until)],
    query: () => `since=${since.value}&until=${until.value}`,
  };
}
