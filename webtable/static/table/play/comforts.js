// @ts-check
// The speed, the sound and the language, which this browser remembers.

import { el } from "../dom.js";
import { t } from "../language.js";
import { prefer, preferences } from "../preferences.js";
import { checkbox, select } from "../ui/fields.js";
import { languageSwitch } from "../ui/language-switch.js";

/** @type {Record<keyof typeof import("../preferences.js").SPEEDS, string>} */
const SPEED_NAMES = { Slow: t("Slow"), Normal: t("Normal"), Fast: t("Fast"), Instant: t("Instant") };

export function comforts() {
  const { speed, sound } = preferences();
  const speeds = select(Object.entries(SPEED_NAMES), speed, { onchange: () => prefer({ speed: speeds.value }) });
  return [
    el("label", { class: "tick" }, t("Speed"), speeds),
    checkbox(t("Sound"), { checked: sound, onchange: () => prefer({ sound: !preferences().sound }) }),
    languageSwitch(),
  ];
}
