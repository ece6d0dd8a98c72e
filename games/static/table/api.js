// The only module that calls the API. A write keeps one Idempotency-Key through all its retries,
// so a lost answer can never place a bet twice.

import { sleep } from "./dom.js";

// The site may be served under a path, and share its origin's storage with others.
const SITE = new URL("../..", import.meta.url).pathname;
const ROOT = `${SITE}api/v1/`;
export const SESSION_KEY = SITE === "/" ? "session" : `session:${SITE}`;
const MOST_ATTEMPTS = 40;

let clockOffset = 0;

export const serverNow = () => Date.now() + clockOffset;

export const session = () => JSON.parse(localStorage.getItem(SESSION_KEY));

export function setSession(value) {
  localStorage.setItem(SESSION_KEY, JSON.stringify(value));
  dispatchEvent(new Event("session"));
}

function signedOut() {
  setSession(null);
  dispatchEvent(new Event("signedout"));
}

export async function ensureSession(name = "") {
  if (!session()) setSession(await post("auth/guest/", { name }));
}

export const toHex = (bytes) => Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const randomHex = () => toHex(crypto.getRandomValues(new Uint8Array(16)));

export function showConnection(isUp) {
  document.querySelector("#connection").hidden = isUp;
}

export async function request(method, path, body) {
  const token = session()?.token;
  const headers = { "Content-Type": "application/json" };
  if (token) headers.Authorization = `Bearer ${token}`;
  if (method !== "GET") headers["Idempotency-Key"] = randomHex();
  const address = path.startsWith("http") ? path : ROOT + path;

  for (let attempt = 1; attempt <= MOST_ATTEMPTS; attempt++) {
    const answer = await attemptOnce(address, { method, headers, body: JSON.stringify(body) });
    showConnection(Boolean(answer));
    if (answer?.ok) return answer.content;
    if (answer) {
      const problem = await problemIn(answer.content);
      if (problem.code === "not_authenticated" && token) {
        // Signing in meanwhile may have ended the token that this call was sent with.
        if (session()?.token === token) signedOut();
        if (method === "GET") return request(method, path);
      }
      if (problem.code === "not_authenticated") problem.detail = "You are signed out. Sign in, or play as a guest.";
      if (problem.code !== "request_in_flight") throw Object.assign(new Error(problem.detail), problem);
    }
    await sleep(Math.min(250 * attempt, 2000));
  }
  throw Object.assign(new Error("The server cannot be reached. Try again in a moment."), { code: "unavailable" });
}

// A proxy's own error page is no problem document.
const problemIn = (body) =>
  body.text().then(JSON.parse).catch(() => ({ code: "server_error", detail: "Something went wrong on the server. Try again." }));

// Null if it is worth trying again.
async function attemptOnce(address, options) {
  const waiting = new AbortController();
  const timer = setTimeout(() => waiting.abort(), 15000);
  try {
    const response = await fetch(address, { ...options, signal: waiting.signal });
    // A file of a whole history may take minutes to arrive.
    if (response.headers.has("Content-Disposition")) clearTimeout(timer);
    if ([502, 503, 504].includes(response.status)) return null;
    // The header is in whole seconds, so on average it is half a second behind.
    clockOffset = Date.parse(response.headers.get("Date")) + 500 - Date.now() || 0;
    return { ok: response.ok, content: await response.blob() };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

async function json(method, path, body) {
  const text = await (await request(method, path, body)).text();
  return text ? JSON.parse(text) : null;
}

export const get = (path) => json("GET", path);
export const post = (path, body = {}) => json("POST", path, body);
export const patch = (path, body) => json("PATCH", path, body);
export const remove = (path) => json("DELETE", path);

export async function everything(path) {
  const results = [];
  for (let next = path; next; ) {
    const page = await get(next);
    results.push(...page.results);
    next = page.next;
  }
  return results;
}

let presetsRequest;

export function presets() {
  presetsRequest ??= get("presets/").then(
    (page) => page.results,
    (error) => {
      presetsRequest = null;
      throw error;
    },
  );
  return presetsRequest;
}
