// @ts-check
// Where a sign-in link leads. Nothing changes until the visitor agrees.

import { get, post, session, setSession } from "../api.js";
import { el } from "../dom.js";
import { t, woven } from "../language.js";
import { action } from "../ui/actions.js";
import { isolated } from "../ui/names.js";

/** @param {Api.User} current */
function whatIsReplaced(current) {
  const signUp = el("a", { href: "#/account" }, t("sign up"));
  return el(
    "p",
    { class: "fault" },
    woven(t("This device is signed in as {name}, which is another account, and will be signed out of it."), {
      name: isolated(current.name),
    }),
    current.is_guest && [
      " ",
      woven(t("A guest has no password to get back in with. To keep that account, {sign_up} first."), {
        sign_up: signUp,
      }),
    ],
  );
}

/**
 * @param {AbortSignal} signal
 * @param {string} [code]
 * @param {string} [table]
 */
export async function linkPage(signal, code = "", table = "") {
  if (!code)
    throw Object.assign(new Error(t("That link has no sign-in code. Ask for a new one.")), { code: "invalid" });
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
    el("h1", {}, woven(t("Sign in as {name}?"), { name: isolated(link.name) })),
    el("p", {}, t("Go on only if that is you, and you asked for this link.")),
    current && whatIsReplaced(current),
    el(
      "div",
      { class: "row" },
      action(woven(t("Sign in as {name}"), { name: isolated(link.name) }), signIn, "gold"),
      action(current ? woven(t("Stay as {name}"), { name: isolated(current.name) }) : t("Not now"), () => leave("")),
    ),
  );
}
