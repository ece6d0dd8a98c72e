// @ts-check

import { el } from "../dom.js";
import { language, LANGUAGES, t } from "../language.js";
import { prefer } from "../preferences.js";

/** @param {string} code */
function switchTo(code) {
  prefer({ language: code });
  location.reload();
}

/** Every language shows under its own name, so that someone who cannot read the page can still find theirs. */
export function languageSwitch() {
  // Translators: The name of your language, in that language.
  const current = t("English");
  const choice = (/** @type {[string, string]} */ [code, name]) =>
    code === language
      ? el("span", { lang: code }, current)
      : el("button", { type: "button", lang: code, onclick: () => switchTo(code) }, name);
  return el(
    "div",
    { class: "languages", role: "group", "aria-label": t("Language") },
    Object.entries(LANGUAGES).map(choice),
  );
}
