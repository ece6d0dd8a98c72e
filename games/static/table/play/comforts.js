// @ts-check
// The speed and the sound, which this browser remembers.

import { el } from "../dom.js";
import { prefer, preferences, SPEEDS } from "../preferences.js";
import { checkbox, select } from "../ui/fields.js";

export function comforts() {
  const { speed, sound } = preferences();
  const speeds = select(
    Object.keys(SPEEDS).map((name) => [name, name]),
    speed,
    { onchange: () => prefer({ speed: speeds.value }) },
  );
  return [
    el("label", { class: "tick" }, "Speed", speeds),
    checkbox("Sound", { checked: sound, onchange: () => prefer({ sound: !preferences().sound }) }),
  ];
}
