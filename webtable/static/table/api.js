// The page's one API client, and the session that it keeps in the browser.

import { InBetween } from "../inbetween/index.js";
import { language, t } from "./language.js";

// The site may be served under a path, and share its origin's storage with others.
const SITE = new URL("../..", import.meta.url);
export const SESSION_KEY = SITE.pathname === "/" ? "session" : `session:${SITE.pathname}`;

export const session = () => JSON.parse(localStorage.getItem(SESSION_KEY));

export const client = new InBetween(SITE.href, { token: session()?.token, language, onReachable: showConnection });
addEventListener("session", () => (client.token = session()?.token));

export const serverNow = () => client.serverNow();

export function setSession(value) {
  localStorage.setItem(SESSION_KEY, JSON.stringify(value));
  dispatchEvent(new Event("session"));
}

function signedOut() {
  setSession(null);
  dispatchEvent(new Event("signedout"));
}

export async function ensureSession(name = "") {
  if (!session()) setSession(await client.guest(name));
}

export const toHex = (bytes) => Array.from(new Uint8Array(bytes), (byte) => byte.toString(16).padStart(2, "0")).join("");

export const randomHex = () => toHex(crypto.getRandomValues(new Uint8Array(16)));

export function showConnection(isUp) {
  document.querySelector("#connection").hidden = isUp;
}

export function showSeated(isSeated) {
  document.querySelector("#seat-is-safe").hidden = !isSeated;
}

// Waits for a call that has just begun. If its token turns out to have ended, the session is forgotten.
export async function noticingSignOut(call) {
  const { token } = client;
  try {
    return await call;
  } catch (error) {
    if (error.code !== "not_authenticated") throw error;
    // Signing in meanwhile may have ended the token that this call was sent with.
    if (token && session()?.token === token) signedOut();
    throw Object.assign(error, { message: t("You are signed out. Sign in, or play as a guest.") });
  }
}

// What can be read without the token that has ended is read again.
function reading(read) {
  const { token } = client;
  return noticingSignOut(read()).catch((error) => (token && error.status === 401 ? reading(read) : Promise.reject(error)));
}

let pageSignal;

// From now on, reads stop when this signal is aborted.
export const readForPage = (signal) => (pageSignal = signal);

// A read that outlives its page never settles, so that nothing more is done for that page.
const whileShown = (signal, read) => reading(read).catch((error) => (signal?.aborted ? new Promise(() => {}) : Promise.reject(error)));

/**
 * @param {string} path
 * @param {import("../inbetween/http.js").CallOptions} [options]
 * @returns {Promise<any>}
 */
export function get(path, options) {
  const stoppable = { signal: pageSignal, ...options };
  return whileShown(stoppable.signal, () => client.request("GET", path, null, stoppable));
}
export const post = (path, body) => noticingSignOut(client.request("POST", path, body));
export const patch = (path, body) => noticingSignOut(client.request("PATCH", path, body));
export const remove = (path, body) => noticingSignOut(client.request("DELETE", path, body));

export const everything = (path, signal = pageSignal) =>
  whileShown(signal, async () => {
    const results = [];
    for await (const result of client.list(path, { signal })) results.push(result);
    return results;
  });

let presetsRequest;

export function presets() {
  presetsRequest ??= get("presets/", { signal: undefined }).then(
    (page) => page.results,
    (error) => {
      presetsRequest = null;
      throw error;
    },
  );
  return presetsRequest;
}
