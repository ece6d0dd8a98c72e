// @ts-check
// The part of a form that chooses a game and its rules, built entirely from `presets/`.

import { button, el, field, fill } from "../dom.js";
import { ownDigits, t, wholeNumber } from "../language.js";
import { houseRules, rangeWords } from "../words.js";
import { refusalOf } from "./actions.js";
import { bullets } from "./blocks.js";
import { forgetControls } from "./drafts.js";
import { choicesOf, numberInput, select } from "./fields.js";

/** @typedef {Api.Option["default"]} Value */

const OPTIONS_IN_VIEW = 3;

/**
 * @param {Api.Option} option
 * @param {Map<string, Value>} typed what has been set, which outlasts a change of game
 * @param {() => void} onTyped
 */
function optionField(option, typed, onTyped) {
  const { name, type, nullable } = option;
  const value = typed.has(name) ? typed.get(name) : option.default;
  function oninput() {
    typed.set(name, type === "boolean" ? input.checked : input.value);
    onTyped();
  }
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
 * Text that cannot be read is given as it is.
 * @param {Api.Option} option
 * @param {Map<string, Value>} typed
 */
function typedValue({ name, type, default: standard }, typed) {
  const value = typed.has(name) ? typed.get(name) : standard;
  if (type !== "integer" || typeof value !== "string") return value;
  const number = wholeNumber(value);
  return Number.isNaN(number) ? value.trim() || null : number;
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
  // After a number, as in "3 seats", a word is not an option's name.
  return detail.replace(/(?:\d )?[a-z_]+/g, (word) => (labels.has(word) ? `\u201c${labels.get(word)}\u201d` : word));
}

/**
 * @param {Api.Preset[]} games
 * @param {object} form
 * @param {{ preset?: string, rules?: object } | null} form.from what it starts from, with any settings
 * @param {(preset: Api.Preset) => Api.Option[]} [form.settingsOf] what to ask for besides the rules
 * @param {boolean} [form.rulesAreFixed] so that it asks only for the seats and the settings
 */
export function rulesForm(games, { from, settingsOf = () => [], rulesAreFixed = false }) {
  const [description, main, others] = [el("div"), el("div", { class: "fields" }), el("div", { class: "fields" })];
  let preset = games.find(({ name }) => name === from?.preset) ?? games[0];
  const rulesOf = (/** @type {Api.Preset} */ { options }) =>
    options.filter(({ name }) => !rulesAreFixed || name === "seats");
  /** @type {Record<string, any>} */
  const values = { ...from, ...from?.rules };
  const given = [...preset.options.filter((option) => values[option.name] !== option.default), ...settingsOf(preset)];
  const typed = new Map(given.filter(({ name }) => name in values).map(({ name }) => [name, values[name]]));

  /** @param {Api.Preset} chosen */
  function choose(chosen) {
    preset = chosen;
    const fields = (/** @type {Api.Option[]} */ options) =>
      options.map((option) => optionField(option, typed, showRulesInForce));
    fill(main, fields([...rulesOf(preset).slice(0, OPTIONS_IN_VIEW), ...settingsOf(preset)]));
    fill(others, fields(rulesOf(preset).slice(OPTIONS_IN_VIEW)));
    showRulesInForce();
  }

  /** Most of the controls are in a closed section, so what they change is listed outside it. */
  function showRulesInForce() {
    const rules = Object.fromEntries(preset.options.map((option) => [option.name, typedValue(option, typed)]));
    // A table of any size counts as the standard game.
    const changed = houseRules(rules, { ...preset, options: preset.options.filter(({ name }) => name !== "seats") });
    const listing = [
      el("p", {}, t("{game}, with these house rules.", { game: preset.title })),
      bullets(changed),
      button(t("Use the standard rules"), reset, "quiet"),
    ];
    fill(description, changed.length ? listing : el("p", {}, preset.description));
  }

  function reset() {
    const names = games.flatMap(({ options }) => options.map(({ name }) => name));
    for (const name of names) typed.delete(name);
    forgetControls(main, names);
    choose(preset);
    main.querySelector("input").focus({ preventScroll: true });
  }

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

  /**
   * Reads the form, and gives what `write` answers.
   * @template Answer
   * @param {FormData} data
   * @param {(body: Record<string, unknown>) => Promise<Answer>} write
   */
  async function send(data, write) {
    const options = [...rulesOf(preset), ...settingsOf(preset)];
    const unreadable = options.filter((option) => valueOf(option, data) === undefined);
    if (unreadable.length)
      throw refusalOf(
        unreadable.map(({ name, min, max, nullable }) => [name, rangeWords(min ?? 0, max ?? 0, nullable)]),
      );
    const rules = { ...(!rulesAreFixed && { preset: preset.name }), rules: valuesOf(rulesOf(preset), data) };
    return write({ ...rules, ...valuesOf(settingsOf(preset), data) }).catch((/** @type {Api.Refusal} */ refusal) => {
      for (const fault of refusal.errors ?? []) fault.detail = inPlayersWords(fault.detail, options);
      throw refusal;
    });
  }

  choose(preset);
  return {
    game: !rulesAreFixed && [
      el("fieldset", { class: "row" }, el("legend", {}, t("Game")), games.map(radio)),
      description,
    ],
    fields: [main, !rulesAreFixed && el("details", {}, el("summary", {}, t("House rules")), others)],
    send,
  };
}
