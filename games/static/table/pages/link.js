// @ts-check
// Where a sign-in link leads. Nothing changes until the visitor agrees.

import { get, post, session, setSession } from "../api.js";
import { el } from "../dom.js";
import { action } from "../ui/actions.js";

/** @param {Api.User} current */
const whatIsReplaced = (current) =>
  el(
    "p",
    { class: "fault" },
    "This device is signed in as ",
    el("bdi", {}, current.name),
    ", which is another account, and will be signed out of it.",
    current.is_guest && [
      " A guest has no password to get back in with. To keep that account, ",
      el("a", { href: "#/account" }, "sign up"),
      " first.",
    ],
  );

/**
 * @param {AbortSignal} signal
 * @param {string} [code]
 * @param {string} [table]
 */
export async function linkPage(signal, code = "", table = "") {
  if (!code) throw Object.assign(new Error("That link has no sign-in code. Ask for a new one."), { code: "invalid" });
  /** @type {Api.LinkPreview} */
  const link = await post("auth/redeem/preview/", { code });
  /** @type {Api.User | null} */
  const current = session() && (await get("me/").catch((error) => (session() ? Promise.reject(error) : null)));
  // Replaced, so that Back does not return to a link that has been used.
  const leave = (/** @type {string} */ page) => void (signal.aborted || location.replace(`#/${page}`));
  const landing = table && `table/${table}`;
  if (current?.id === link.user_id) return leave(landing);

  async function signIn() {
    setSession(await post("auth/redeem/", { code }));
    leave(landing);
  }
  return el(
    "section",
    { class: "panel" },
    el("h1", {}, "Sign in as ", el("bdi", {}, link.name), "?"),
    el("p", {}, "Go on only if that is you, and you asked for this link."),
    current && whatIsReplaced(current),
    el(
      "div",
      { class: "row" },
      action(["Sign in as ", el("bdi", {}, link.name)], signIn, "gold"),
      action(current ? ["Stay as ", el("bdi", {}, current.name)] : "Not now", () => leave("")),
    ),
  );
}
