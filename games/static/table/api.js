// The only module that calls the API. A write keeps one Idempotency-Key through all its retries,
// so a lost answer can never place a bet twice.

import { sleep } from "./dom.js";

const ROOT = "/api/v1/";
const MOST_ATTEMPTS = 40;

let clockOffset = 0;

export const serverNow = () => Date.now() + clockOffset;

export const session = () => JSON.parse(localStorage.getItem("session"));

export function setSession(value) {
  localStorage.setItem("session", JSON.stringify(value));
  dispatchEvent(new Event("session"));
}

export async function ensureSession() {
  if (!session()) setSession(await post("auth/guest/"));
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
      const problem = JSON.parse(await answer.content.text());
      if (problem.code === "not_authenticated" && token) {
        setSession(null);
        if (method === "GET") return request(method, path);
        problem.detail = "You have been signed out. Sign in, or try again as a guest.";
      }
      if (problem.code !== "request_in_flight") throw Object.assign(new Error(problem.detail), problem);
    }
    await sleep(Math.min(250 * attempt, 2000));
  }
  throw Object.assign(new Error("The server cannot be reached. Try again in a moment."), { code: "unavailable" });
}

// Null if it is worth trying again.
async function attemptOnce(address, options) {
  try {
    const response = await fetch(address, { ...options, signal: AbortSignal.timeout(15000) });
    if ([502, 503, 504].includes(response.status)) return null;
    // The header is in whole seconds, so on average it is half a second behind.
    clockOffset = Date.parse(response.headers.get("Date")) + 500 - Date.now() || 0;
    return { ok: response.ok, content: await response.blob() };
  } catch {
    return null;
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
