// @ts-check
// What was typed into a form survives Back and a reload, for as long as the tab is open.

const SECRET = "[type=password], [name=recovery_code]";

/** @type {(key: string) => Record<string, string | boolean>} By the name of each control. */
export const draftOf = (key) => JSON.parse(sessionStorage.getItem(`draft:${key}`) ?? "{}");

export const forgetTyped = (/** @type {string} */ key) => sessionStorage.removeItem(`draft:${key}`);

/**
 * Takes these controls out of the draft of the form that holds the element.
 * @param {HTMLElement} element
 * @param {string[]} names
 */
export const forgetControls = (element, names) =>
  element.dispatchEvent(new CustomEvent("forget", { bubbles: true, detail: names }));

/**
 * Puts the draft back as if it had been typed again, and keeps it up to date.
 * @template {HTMLElement} Holder
 * @param {Holder} holder
 * @param {string} key
 */
export function keepTyped(holder, key) {
  const draft = draftOf(key);
  // Radio buttons first, since they may change which other controls there are.
  for (const selector of ["[type=radio]", "input:not([type=radio]), select"]) {
    for (const control of /** @type {NodeListOf<HTMLInputElement>} */ (holder.querySelectorAll(selector))) {
      const kept = draft[control.name];
      if (kept === undefined || (control.type === "radio" && kept !== control.value)) continue;
      if (["radio", "checkbox"].includes(control.type)) control.checked = Boolean(kept);
      else control.value = String(kept);
      control.dispatchEvent(new Event("input"));
    }
  }
  holder.addEventListener("forget", (event) => {
    const kept = Object.entries(draftOf(key)).filter(
      ([name]) => !(/** @type {CustomEvent} */ (event).detail.includes(name)),
    );
    sessionStorage.setItem(`draft:${key}`, JSON.stringify(Object.fromEntries(kept)));
  });
  holder.addEventListener("input", ({ target }) => {
    const control = /** @type {HTMLInputElement} */ (target);
    if (!control.name || control.matches(SECRET)) return;
    const value = control.type === "checkbox" ? control.checked : control.value;
    sessionStorage.setItem(`draft:${key}`, JSON.stringify({ ...draftOf(key), [control.name]: value }));
  });
  return holder;
}
