// Builds elements. Children that are strings become text nodes, so a player's name can never become markup.

function build(element, properties, children) {
  for (const [name, value] of Object.entries(properties)) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), guarded(value));
    else if (name.startsWith("--")) element.style.setProperty(name, value);
    else if (value !== false && value != null) element.setAttribute(name, value === true ? "" : value);
  }
  fill(element, ...children);
  return element;
}

export const el = (tag, properties = {}, ...children) => build(document.createElement(tag), properties, children);

export const svg = (tag, properties = {}, ...children) =>
  build(document.createElementNS("http://www.w3.org/2000/svg", tag), properties, children);

export function fill(element, ...children) {
  element.replaceChildren(...children.flat(Infinity).filter((child) => child || child === 0));
}

export const button = (label, onclick, kind = "") => el("button", { type: "button", class: kind, onclick }, label);

export const form = (onsubmit, properties, ...children) =>
  el("form", { ...properties, onsubmit: (event) => onsubmit(new FormData(event.target)) }, children);

export const field = (label, input, help) =>
  el("label", { class: "field" }, el("span", {}, label), input, help && el("small", {}, help));

export function grid(headings, rows) {
  const head = el("tr", {}, headings.map((heading) => el("th", { scope: "col" }, heading)));
  const body = rows.map((cells) => el("tr", {}, cells.map((cell) => el("td", {}, cell))));
  return el("div", { class: "scrolls", tabindex: 0 }, el("table", {}, el("thead", {}, head), el("tbody", {}, body)));
}

let noticeTimer;

export function notify(text) {
  const notice = document.querySelector("#notice");
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.textContent = ""), 7000);
}

// Shows a refusal to the player, and ignores a second click while the first is under way.
function guarded(handler) {
  let isBusy = false;
  return async (event) => {
    if (event.type === "submit") event.preventDefault();
    // The second click of a double click may land on a button that has only just appeared.
    if (isBusy || (event.type === "click" && event.detail > 1)) return;
    isBusy = true;
    try {
      await handler(event);
    } catch (error) {
      notify(error.message);
      if (!error.code) throw error;
    } finally {
      isBusy = false;
    }
  };
}

// Replaces what an element holds, keeping what has been typed there and where the keyboard's focus was.
export function refill(holder, ...children) {
  const controls = () => [...holder.querySelectorAll("button, input, select")];
  const place = controls().indexOf(document.activeElement);
  const named = () => controls().filter((control) => control.name && control.type !== "radio");
  const typed = new Map(named().map((control) => [control.name, control.value]));
  const label = place >= 0 && (document.activeElement.name || document.activeElement.textContent);
  fill(holder, ...children);
  for (const control of named()) control.value = typed.get(control.name) ?? control.value;
  const successor = controls().find((control) => (control.name || control.textContent) === label) ?? controls()[place];
  successor?.focus({ preventScroll: true });
}

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const go = (path) => location.assign(`#/${path}`);
