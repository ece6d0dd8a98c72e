// @ts-check
// Buttons and forms that call the server. A press shows at once, and the others wait until it is answered.

import { el, fill, notify } from "../dom.js";
import { t } from "../language.js";
import { errorWords } from "../words.js";

/** @type {HTMLElement | null} */
let pressed = null;

/** @param {HTMLElement} control */
function showState(control) {
  const waits = pressed !== null || "settling" in control.dataset;
  control.setAttribute("aria-disabled", String(waits));
  control.setAttribute("aria-busy", String(control === pressed));
  return control;
}

/** @param {HTMLElement | null} control */
function setPressed(control) {
  pressed = control;
  for (const each of document.querySelectorAll("button")) if ("action" in each.dataset) showState(each);
}

addEventListener("hashchange", () => setPressed(null));
addEventListener("invalid", explainInvalid, { capture: true });

/**
 * In place of the browser's bubble, which is in the browser's language and not the page's.
 * @param {Event} event
 */
function explainInvalid(event) {
  event.preventDefault();
  const input = /** @type {HTMLInputElement} */ (event.target);
  if (input !== input.form?.querySelector("input:invalid")) return;
  input.focus();
  const missing = input.type === "radio" ? t("Choose one of these first.") : t("Fill in this box first.");
  notify(input.validity.customError ? input.validationMessage : missing);
}

/**
 * @param {HTMLElement} control
 * @param {() => unknown} run
 */
async function perform(control, run) {
  if (pressed || "settling" in control.dataset) return;
  setPressed(control);
  // What was said about the last press is no longer true of this one.
  notify("");
  try {
    await run();
  } finally {
    if (pressed === control) setPressed(null);
  }
}

/**
 * @param {unknown} label
 * @param {() => unknown} run
 * @returns {HTMLElement}
 */
export function action(label, run, kind = "") {
  // The second click of a double click may land on a button that has only just appeared.
  const onclick = (/** @type {MouseEvent} */ click) => click.detail > 1 || perform(control, run);
  const control = el("button", { type: "button", class: kind, "data-action": true, onclick }, label);
  return showState(control);
}

/** @param {string} label */
export const submit = (label, kind = "") => showState(el("button", { class: kind, "data-action": true }, label));

/**
 * New buttons ignore presses for a moment, so that one meant for the old buttons cannot place a bet.
 * @param {HTMLElement} holder
 * @param {number} milliseconds
 */
export function settleIn(holder, milliseconds) {
  for (const control of holder.querySelectorAll("button")) {
    if (!("action" in control.dataset)) continue;
    control.dataset.settling = "";
    showState(control);
    setTimeout(() => {
      delete control.dataset.settling;
      showState(control);
    }, milliseconds);
  }
}

/**
 * A refusal is shown on the fields that it names, or else under the form.
 * @param {(data: FormData) => unknown} send
 * @param {object} properties
 * @param {...unknown} children
 * @returns {HTMLFormElement}
 */
export function actionForm(send, properties, ...children) {
  const fault = el("p", { class: "fault", role: "alert" });
  /** @type {HTMLFormElement} */
  const form = el("form", { ...properties, onsubmit }, children, fault);

  /** @param {SubmitEvent} event */
  async function onsubmit(event) {
    event.preventDefault();
    clearFaults(form);
    fill(fault);
    try {
      await perform(/** @type {HTMLElement} */ (form.querySelector("button:not([type])")), () =>
        send(new FormData(form)),
      );
    } catch (error) {
      const refusal = /** @type {Api.Refusal} */ (error);
      if (!refusal.code || !form.isConnected) throw refusal;
      if (!markFields(form, refusal.errors ?? [])) fill(fault, errorWords(refusal));
    }
  }
  return form;
}

/**
 * For a fault that the page finds itself, in the shape of the API's own.
 * @param {[name: string, detail: string][]} faults
 */
export function refusalOf(faults) {
  const errors = faults.map(([name, detail]) => ({ pointer: `#/${name}`, detail }));
  return Object.assign(new Error(errors.map(({ detail }) => detail).join(" ")), { code: "invalid", errors });
}

/** @param {HTMLFormElement} form */
function clearFaults(form) {
  for (const note of form.querySelectorAll(".field .fault")) note.remove();
  for (const input of form.querySelectorAll("[aria-invalid]")) input.removeAttribute("aria-invalid");
}

/**
 * False unless every fault has its field.
 * @param {HTMLFormElement} form
 * @param {NonNullable<Api.Problem["errors"]>} faults
 */
function markFields(form, faults) {
  const marked = faults.flatMap(({ pointer, detail }) => {
    const input = form.elements.namedItem(pointer.slice(pointer.lastIndexOf("/") + 1));
    if (!(input instanceof HTMLElement) || !input.closest(".field")) return [];
    input.setAttribute("aria-invalid", "true");
    input.after(el("strong", { class: "fault", role: "alert" }, detail));
    input.closest("details")?.setAttribute("open", "");
    return input;
  });
  marked[0]?.focus();
  return marked.length > 0 && marked.length === faults.length;
}
