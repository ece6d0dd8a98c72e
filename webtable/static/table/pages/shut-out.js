// @ts-check
// In place of a table that the visitor may not see.

import { get, session } from "../api.js";
import { el } from "../dom.js";
import { t, woven } from "../language.js";
import { keeperOf } from "../play/keeper.js";
import { rematchNews, waysIn, whyNotSeated } from "../play/ways-in.js";
import { isolated } from "../ui/names.js";
import { reopenOnChange } from "../ui/rereading.js";

/** To an outsider, the API does not even say that a private table exists. */
function adviceForAnOutsider() {
  const signIn = el("a", { href: "#/account" }, t("sign in"));
  const user = session()?.user;
  if (!user)
    return woven(t("You are not signed in. If you host it or have a seat there, {sign_in}. If not, use its invite."), {
      sign_in: signIn,
    });
  return woven(
    t(
      "You are signed in as {name}. If you have a seat there under another account, {sign_in}. If not, ask its host for the current invite.",
    ),
    { name: isolated(user.name), sign_in: signIn },
  );
}

/** @param {Api.Viewer} viewer */
function advice(viewer) {
  if (viewer.banned) return t("Only its host can let you back.");
  if (keeperOf(viewer).kind === "club") return t("Its club's tables are only for members, and you are no longer one.");
  return viewer.invite_code ? rematchNews(viewer) : t("To come back, ask its host for the current invite.");
}

/**
 * Gives the page that `open` makes, unless the table is closed to the visitor.
 * @param {(signal: AbortSignal, id: string, turn: string) => Promise<unknown>} open
 */
export const unlessShutOut =
  (open) =>
  (/** @type {AbortSignal} */ signal, id = "", turn = "") =>
    open(signal, id, turn).catch((error) =>
      error.code === "not_found" ? shutOutPage(signal, id, error) : Promise.reject(error),
    );

/**
 * @param {AbortSignal} signal
 * @param {string} id
 * @param {Api.Refusal} refusal
 */
async function shutOutPage(signal, id, refusal) {
  const read = () => get(`tables/${encodeURIComponent(id)}/viewer/`);
  /** @type {Api.Viewer | null} */
  const viewer = await read().catch((error) => (error.code === "not_found" ? null : Promise.reject(error)));
  reopenOnChange(viewer ?? "not_found", read, { signal });
  const whyHidden = refusal.problem?.reason ? refusal.message : t("This table is private, or it is gone.");
  const title = (viewer && whyNotSeated(viewer)) || whyHidden;
  return el(
    "section",
    { class: "panel" },
    el("div", { role: "alert" }, el("h1", { tabindex: -1, "data-focus": true }, title)),
    el("p", {}, viewer ? advice(viewer) : !refusal.problem?.reason && adviceForAnOutsider()),
    el("div", { class: "row" }, viewer && waysIn(id, viewer)),
    el("p", {}, el("a", { href: "#/" }, t("Back to the start"))),
  );
}
