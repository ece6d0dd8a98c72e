// @ts-check
// The form for a new table or a waiting one.

import { ensureSession, get, patch, post, presets } from "../api.js";
import { button, el, field, go, goToTable } from "../dom.js";
import { t } from "../language.js";
import { actionForm, submit } from "../ui/actions.js";
import { forgetTyped, keepTyped } from "../ui/drafts.js";
import { hasDefaultName } from "../ui/names.js";
import { rulesForm } from "../ui/rules-form.js";

/** Strangers are seated at a host's own table only if the host asks for that. */
const NEW_TABLE = { rules: {}, quick_match: false };
const FOR_STRANGERS = ["visibility", "quick_match"];

/**
 * @param {Record<string, unknown>} body
 * @param {Api.Table | null} table the one to change
 */
async function save(body, table) {
  await ensureSession();
  // Unless a clock is being set or taken off, it is left out, so that a table that becomes public gets the default one.
  const settings = table?.turn_seconds || body.turn_seconds !== null ? body : { ...body, turn_seconds: undefined };
  return table ? patch(`tables/${table.id}/`, settings) : post("tables/", settings);
}

/**
 * @param {AbortSignal} _signal
 * @param {string} [id] of a waiting table to change
 */
export async function setupPage(_signal, id) {
  /** @type {Api.Viewer | null} */
  const viewer = id ? await get(`tables/${encodeURIComponent(id)}/viewer/`) : null;
  if (viewer && !viewer.can.manage) return location.replace(`#/table/${id}`);
  /** @type {[Api.Preset[], Api.Table | null]} */
  const [games, table] = await Promise.all([presets(), id ? get(`tables/${encodeURIComponent(id)}/`) : null]);
  const isKept = Boolean(viewer?.kept_by);
  const rules = rulesForm(games, {
    from: table ?? NEW_TABLE,
    settingsOf: ({ settings }) => settings.filter(({ name }) => !(isKept && FOR_STRANGERS.includes(name))),
    rulesAreFixed: isKept,
  });
  const ownName = table && !hasDefaultName(table) && table.name;
  const draft = `setup ${id ?? "new"}`;
  function cancel() {
    forgetTyped(draft);
    go(`table/${id}`);
  }
  const form = actionForm(
    async (data) => {
      await goToTable(rules.send(data, (body) => save({ ...body, name: data.get("name") }, table)));
      forgetTyped(draft);
    },
    { class: "panel" },
    el("h1", {}, isKept ? t("Change the settings") : table ? t("Change the rules") : t("Create a table")),
    rules.game,
    field(t("Table name"), el("input", { name: "name", maxlength: 60, value: ownName, placeholder: t("Optional") })),
    rules.fields,
    el(
      "div",
      { class: "sticky row" },
      submit(table ? t("Save") : t("Create"), "gold large"),
      table && button(t("Cancel"), cancel, "quiet"),
    ),
  );
  return keepTyped(form, draft);
}
