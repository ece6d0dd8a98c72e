// @ts-check
// The form for a new table or a waiting one, built entirely from `presets/`.

import { ensureSession, get, patch, post, presets } from "../api.js";
import { button, el, field, fill, go, goToTable } from "../dom.js";
import { ownDigits, t, wholeNumber } from "../language.js";
import { actionForm, refusalOf, submit } from "../ui/actions.js";
import { forgetTyped, keepTyped } from "../ui/drafts.js";
import { choicesOf, numberInput, select } from "../ui/fields.js";
import { hasDefaultName } from "../ui/names.js";
import { rangeWords } from "../words.js";

/** @typedef {Api.Option["default"]} Value */

const OPTIONS_IN_VIEW = 3;
/** Strangers are seated at a host's own table only if the host asks for that. */
const OWN_DEFAULTS = new Map([["quick_match", false]]);

/**
 * @param {Api.Option} option
 * @param {Map<string, Value>} typed what the host has set, which outlasts a change of game
 */
function optionField(option, typed) {
  const { name, type, nullable } = option;
  const value = typed.has(name) ? typed.get(name) : (OWN_DEFAULTS.get(name) ?? option.default);
  const oninput = () => typed.set(name, type === "boolean" ? input.checked : input.value);
  const inputs = {
    boolean: () => el("input", { name, type: "checkbox", checked: value, oninput }),
    choice: () => select(choicesOf(option), value, { name, oninput }),
    integer: () =>
      numberInput({
        name,
        value: typeof value === "number" ? ownDigits(value) : value,
        placeholder: nullable && t("no limit"),
        oninput,
      }),
  };
  /** @type {HTMLInputElement} */
  const input = inputs[type]();
  return field(option.label, input, option.description);
}

/**
 * Undefined if it cannot be read.
 * @param {Api.Option} option
 * @param {FormData} data
 * @returns {Value | undefined}
 */
function valueOf({ name, type, min, max, nullable }, data) {
  if (type === "boolean") return data.has(name);
  const text = String(data.get(name)).trim();
  if (type === "choice") return text;
  if (text === "") return nullable ? null : undefined;
  const number = wholeNumber(text);
  return number >= (min ?? 0) && number <= (max ?? 0) ? number : undefined;
}

/**
 * @param {Api.Option[]} options
 * @param {FormData} data
 */
const valuesOf = (options, data) => Object.fromEntries(options.map((option) => [option.name, valueOf(option, data)]));

/**
 * The values of a table that are not its game's defaults.
 * @param {Api.Table} table
 * @param {Api.Preset} preset
 * @returns {Map<string, Value>}
 */
function setAt(table, preset) {
  /** @type {Record<string, any>} */
  const values = { ...table, ...table.rules };
  const rules = preset.options.filter((option) => values[option.name] !== option.default);
  return new Map([...rules, ...preset.settings].map(({ name }) => [name, values[name]]));
}

/**
 * The API's sentence, with the labels on this form in place of its own names for options and their values.
 * @param {string} detail
 * @param {Api.Option[]} options
 */
function inPlayersWords(detail, options) {
  const named = options.filter(({ name }) => new RegExp(`\\b${name}\\b`).test(detail));
  const labels = new Map([
    ...named.flatMap(choicesOf),
    ...named.map(({ name, label }) => /** @type {const} */ ([name, label])),
  ]);
  return detail.replace(/[a-z_]+/g, (word) => (labels.has(word) ? `\u201c${labels.get(word)}\u201d` : word));
}

/**
 * @param {Api.Preset} preset
 * @param {FormData} data
 * @param {Api.Table | null} table the one to change
 */
async function save(preset, data, table) {
  const options = [...preset.options, ...preset.settings];
  const unreadable = options.filter((option) => valueOf(option, data) === undefined);
  if (unreadable.length)
    throw refusalOf(unreadable.map(({ name, min, max, nullable }) => [name, rangeWords(min ?? 0, max ?? 0, nullable)]));
  await ensureSession();
  /** @type {Record<string, unknown>} */
  const body = {
    preset: preset.name,
    name: data.get("name"),
    rules: valuesOf(preset.options, data),
    ...valuesOf(preset.settings, data),
  };
  // Unless a clock is being set or taken off, it is left out, so that a table that becomes public gets the default one.
  const settings = table?.turn_seconds || body.turn_seconds !== null ? body : { ...body, turn_seconds: undefined };
  return (table ? patch(`tables/${table.id}/`, settings) : post("tables/", settings)).catch(
    (/** @type {Api.Refusal} */ refusal) => {
      for (const fault of refusal.errors ?? []) fault.detail = inPlayersWords(fault.detail, options);
      throw refusal;
    },
  );
}

/**
 * @param {AbortSignal} _signal
 * @param {string} [id] of a waiting table to change
 */
export async function setupPage(_signal, id) {
  if (id && !(await get(`tables/${encodeURIComponent(id)}/viewer/`)).can.manage)
    return location.replace(`#/table/${id}`);
  /** @type {[Api.Preset[], Api.Table | null]} */
  const [games, table] = await Promise.all([presets(), id ? get(`tables/${encodeURIComponent(id)}/`) : null]);
  const [description, main, houseRules] = [el("p"), el("div", { class: "fields" }), el("div", { class: "fields" })];
  let preset = games.find(({ name }) => name === table?.preset) ?? games[0];
  const typed = table ? setAt(table, preset) : new Map();
  const ownName = table && !hasDefaultName(table) && table.name;

  /** @param {Api.Preset} chosen */
  function choose(chosen) {
    preset = chosen;
    const fields = (/** @type {Api.Option[]} */ options) => options.map((option) => optionField(option, typed));
    fill(description, preset.description);
    fill(main, fields([...preset.options.slice(0, OPTIONS_IN_VIEW), ...preset.settings]));
    fill(houseRules, fields(preset.options.slice(OPTIONS_IN_VIEW)));
  }

  choose(preset);
  const radio = (/** @type {Api.Preset} */ each) =>
    el(
      "label",
      { class: "tick" },
      el("input", {
        type: "radio",
        name: "preset",
        value: each.name,
        checked: each === preset,
        oninput: () => choose(each),
      }),
      each.title,
    );
  const draft = `setup ${id ?? "new"}`;
  function cancel() {
    forgetTyped(draft);
    go(`table/${id}`);
  }
  const form = actionForm(
    async (data) => {
      await goToTable(save(preset, data, table));
      // A new table's form stays filled in, for a host who goes back to it.
      if (table) forgetTyped(draft);
    },
    { class: "panel" },
    el("h1", {}, table ? t("Change the rules") : t("Create a table")),
    el("fieldset", { class: "row" }, el("legend", {}, t("Game")), games.map(radio)),
    description,
    field(t("Table name"), el("input", { name: "name", maxlength: 60, value: ownName, placeholder: t("Optional") })),
    main,
    el("details", {}, el("summary", {}, t("House rules")), houseRules),
    el(
      "div",
      { class: "sticky row" },
      submit(table ? t("Save") : t("Create"), "gold large"),
      table && button(t("Cancel"), cancel, "quiet"),
    ),
  );
  return keepTyped(form, draft);
}
