// @ts-check
// The reader's language. Its catalogue gives the digits, months and list words too, since Intl lacks some languages.

import { preferences } from "./preferences.js";

/** @typedef {Record<string, unknown>} Values */

const SOURCE_LANGUAGE = "en";
const PLACEHOLDER = /\{(\w+)\}/g;
const DIGIT = /\p{Nd}/u;

/** @type {Record<string, string>} Each language's own name, by the name of its catalogue, such as ne or pt_BR. */
const CATALOGUES = JSON.parse(document.documentElement.dataset.languages ?? "{}");
const tagOf = (/** @type {string} */ locale) => locale.toLowerCase().replace("_", "-");

export const LANGUAGES = Object.fromEntries(Object.entries(CATALOGUES).map(([locale, name]) => [tagOf(locale), name]));
export let language = SOURCE_LANGUAGE;

/** @type {{ plurals: string, messages: Record<string, string | string[]> }} */
let catalogue = { plurals: "", messages: {} };

/** The reader's choice, or else the browser's, or else the site's. */
function wantedLanguage() {
  const tags = [preferences().language, ...navigator.languages, document.documentElement.lang];
  const codes = tags.flatMap((tag) => [tagOf(tag), tagOf(tag).split("-")[0]]);
  return codes.find((code) => code in LANGUAGES) ?? SOURCE_LANGUAGE;
}

export async function loadLanguage() {
  const wanted = wantedLanguage();
  try {
    const locale = Object.keys(CATALOGUES).find((each) => tagOf(each) === wanted);
    const file = new URL(`languages/${locale}.json`, import.meta.url);
    if (wanted !== SOURCE_LANGUAGE) catalogue = await (await fetch(file)).json();
    language = wanted;
  } catch {
    // A table in English is better than none.
  }
  document.documentElement.lang = language;
}

/**
 * A placeholder that has no value is left for `woven`.
 * @param {string} sentence
 * @param {Values} values
 */
const filledIn = (sentence, values) =>
  sentence.replace(PLACEHOLDER, (placeholder, name) => {
    const value = values[name] ?? placeholder;
    return typeof value === "number" ? ownDigits(value) : String(value);
  });

/**
 * Translates a whole sentence. It must be a literal, and not inside another call of `t`, or it is not extracted.
 * @type {(english: string, values?: Values) => string}
 */
export const t = (english, values = {}) => filledIn(String(catalogue.messages[english] || english), values);

/** @type {(singular: string, plural: string, count: number, values?: Values) => string} */
export const tn = (singular, plural, count, values = {}) => {
  const form = Number(catalogue.plurals[count < 200 ? count : 100 + (count % 100)]);
  return filledIn(catalogue.messages[singular]?.[form] || (count === 1 ? singular : plural), { count, ...values });
};

/**
 * A translated sentence with elements, such as links and isolated names, in place of its placeholders.
 * @param {string} sentence
 * @param {Values} elements
 */
export const woven = (sentence, elements) =>
  sentence.split(PLACEHOLDER).map((part, place) => (place % 2 ? elements[part] : part));

/**
 * @param {number | string} figures
 * @returns {string}
 */
export function ownDigits(figures) {
  // Translators: The ten digits of your language.
  const digits = [...t("0123456789")];
  return String(figures).replace(/\d/g, (digit) => digits[Number(digit)]);
}

/**
 * Unicode keeps each script's digits together, from zero to nine.
 * @param {string} typed
 */
const asciiDigits = (typed) =>
  typed.replace(/\p{Nd}/gu, (digit) => {
    const point = digit.codePointAt(0) ?? 0;
    let first = point;
    while (DIGIT.test(String.fromCodePoint(first - 1))) first--;
    return String((point - first) % 10);
  });

/** A code or a number as it was meant, without the unseen marks that some keyboards type. */
export const plainText = (/** @type {string} */ typed) =>
  asciiDigits(
    typed
      .normalize("NFKC")
      .replace(/\p{Cf}/gu, "")
      .trim(),
  );

/**
 * Reads the digits of any script, with or without separators. Anything else gives NaN.
 * @param {string} typed
 */
export function wholeNumber(typed) {
  const text = plainText(typed);
  return /^(\d+|\d{1,3}([, ]\d{2,3})*[, ]\d{3})$/.test(text) ? Number(text.replace(/\D/g, "")) : NaN;
}

/** @param {number} number */
export function grouped(number) {
  // Translators: A locale that groups digits as your language does: en-US for 100,000, or en-IN for 1,00,000.
  const locale = t("en-US");
  return ownDigits(number.toLocaleString(locale));
}

/** @param {number} place from 0 */
function monthName(place) {
  // Translators: Keep the commas between the months.
  return t("January,February,March,April,May,June,July,August,September,October,November,December").split(",")[place];
}

/** @param {string} month such as 2026-10 */
export const monthWords = (month) =>
  t("{month} {year}", { month: monthName(Number(month.slice(5)) - 1), year: Number(month.slice(0, 4)) });

/** @param {string} at */
export function dateWords(at) {
  const date = new Date(at);
  // English is written differently from country to country, and the browser knows how.
  if (language === SOURCE_LANGUAGE) return date.toLocaleString([], { dateStyle: "medium", timeStyle: "short" });
  const time = ownDigits(`${date.getHours()}:${String(date.getMinutes()).padStart(2, "0")}`);
  const month = monthName(date.getMonth());
  return t("{day} {month} {year}, {time}", { day: date.getDate(), month, year: date.getFullYear(), time });
}

/** @param {string[]} items */
export function listed(items) {
  const [others, last] = [items.slice(0, -1).join(", "), items[items.length - 1]];
  if (items.length < 2) return last ?? "";
  return items.length > 2
    ? t("{others}, and {last}", { others, last })
    : t("{first} and {last}", { first: others, last });
}
