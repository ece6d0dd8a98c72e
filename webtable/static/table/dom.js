// Builds elements. Children that are strings become text nodes, so a player's name can never become markup.

import { ownDigits } from "./language.js";
import { errorWords } from "./words.js";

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
  const shown = children.flat(Infinity).filter((child) => child || child === 0);
  element.replaceChildren(...shown.map((child) => (typeof child === "number" ? ownDigits(child) : child)));
}

export const button = (label, onclick, kind = "") => el("button", { type: "button", class: kind, onclick }, label);

export const field = (label, input, help = "") =>
  el("label", { class: "field" }, el("span", {}, label), input, help && el("small", {}, help));

let noticeTimer;

export function notify(text) {
  const notice = document.querySelector("#notice");
  notice.textContent = text;
  clearTimeout(noticeTimer);
  noticeTimer = setTimeout(() => (notice.textContent = ""), 7000);
}

// Shows a refusal to the player.
function guarded(handler) {
  return async (event) => {
    try {
      await handler(event);
    } catch (error) {
      notify(errorWords(error));
      if (!error.code) throw error;
    }
  };
}

// Replaces what an element holds, keeping what has been typed there, and the keyboard's focus in or on it.
export function refill(holder, ...children) {
  const controls = () => [...holder.querySelectorAll("a[href], button, input, select")];
  const place = controls().indexOf(document.activeElement);
  const named = () => controls().filter((control) => control.name && control.type !== "radio");
  const typed = new Map(named().map((control) => [control.name, control.value]));
  const label = place >= 0 && (document.activeElement.name || document.activeElement.textContent);
  fill(holder, ...children);
  for (const control of named()) control.value = typed.get(control.name) ?? control.value;
  if (place < 0 && document.activeElement !== holder) return;
  holder.tabIndex = -1;
  const successor = controls().find((control) => (control.name || control.textContent) === label);
  (successor ?? (holder.getClientRects().length ? holder : document.querySelector("main"))).focus({ preventScroll: true });
}

const drawn = new WeakMap();

// Only when what it shows has changed, so that typing and focus survive other people's news.
export function redraw(holder, situation, content, replace = refill) {
  const key = JSON.stringify(situation);
  if (drawn.has(holder) && drawn.get(holder) === key) return;
  drawn.set(holder, key);
  replace(holder, content());
}

export const sleep = (milliseconds) => new Promise((resolve) => setTimeout(resolve, milliseconds));

export const go = (path) => location.assign(`#/${path}`);

// Someone who has gone to another page meanwhile is left there.
export async function goToMade(page, making) {
  const from = location.hash;
  const { id } = await making;
  if (location.hash === from) go(`${page}/${id}`);
}

export const goToTable = (making) => goToMade("table", making);

export const reopenPage = () => dispatchEvent(new Event("reopen"));
