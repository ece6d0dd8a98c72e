// The form for a new table, built entirely from `presets/`.

import { ensureSession, post, presets } from "../api.js";
import { el, field, fill, form, go } from "../dom.js";
import { plain } from "../words.js";

const OPTIONS_IN_VIEW = 3;

function optionField(option) {
  const { name, type, min, max, nullable } = option;
  const inputs = {
    boolean: () => el("input", { name, type: "checkbox", checked: option.default }),
    choice: () => el("select", { name }, option.choices.map((value) => el("option", { value, selected: value === option.default }, plain(value)))),
    integer: () => el("input", { name, type: "number", min, max, value: option.default, required: !nullable, placeholder: "none" }),
  };
  return field(option.label, inputs[type](), option.description);
}

// Only what was changed is sent, so that the server's own defaults apply to the rest.
function changes(options, data) {
  const read = ({ name, type }) => {
    if (type === "boolean") return data.has(name);
    return type === "choice" ? data.get(name) : data.get(name) === "" ? null : Number(data.get(name));
  };
  return Object.fromEntries(options.filter((option) => read(option) !== option.default).map((option) => [option.name, read(option)]));
}

export async function setupPage() {
  const all = await presets();
  const options = el("div");
  let preset;

  function choose(chosen) {
    preset = chosen;
    const fields = (list) => el("div", { class: "fields" }, list.map(optionField));
    fill(
      options,
      el("p", {}, preset.description),
      fields([...preset.options.slice(0, OPTIONS_IN_VIEW), ...preset.settings]),
      el("details", {}, el("summary", {}, "House rules"), fields(preset.options.slice(OPTIONS_IN_VIEW))),
    );
  }

  async function create(data) {
    await ensureSession();
    const body = { preset: preset.name, name: data.get("name"), rules: changes(preset.options, data), ...changes(preset.settings, data) };
    go(`table/${(await post("tables/", body)).id}`);
  }

  choose(all[0]);
  const radio = (each) =>
    el("label", {}, el("input", { type: "radio", name: "preset", checked: each === preset, onchange: () => choose(each) }), each.title);
  // The server's refusal names the option and its range even when the field is folded away.
  return form(
    create,
    { class: "panel", novalidate: true },
    el("h1", {}, "Create a table"),
    el("fieldset", { class: "row" }, el("legend", {}, "Game"), all.map(radio)),
    field("Table name", el("input", { name: "name", maxlength: 60, placeholder: "Optional" })),
    options,
    el("button", { class: "gold" }, "Create"),
  );
}
