// @ts-check
// Signing up, signing in, and getting back in.

import { post, session, setSession } from "../api.js";
import { el, field, go, reopenPage } from "../dom.js";
import { t } from "../language.js";
import { actionForm, submit } from "../ui/actions.js";
import { panel } from "../ui/blocks.js";
import { forgetTyped, keepTyped } from "../ui/drafts.js";
import { checkbox, nameInput, passwordInput } from "../ui/fields.js";
import { showRecoveryCode } from "./recovery.js";

const username = () =>
  field(
    t("Username"),
    el("input", { name: "username", required: true, autocomplete: "username", autocapitalize: "none" }),
  );

/**
 * @param {string} path
 * @param {object} body
 */
async function enter(path, body) {
  /** @type {Api.Session} */
  const { recovery_code: code, ...entered } = await post(path, body);
  setSession(entered);
  forgetTyped(path);
  const cameFrom = sessionStorage.getItem("before the account page") ?? "";
  if (!code) return go(cameFrom);
  reopenPage();
  showRecoveryCode(code, () => /^(join|table|tv|link)\//.test(cameFrom) && go(cameFrom));
}

/**
 * @param {string} title
 * @param {string} path
 * @param {...unknown} fields
 */
const entryForm = (title, path, ...fields) =>
  keepTyped(
    actionForm(
      (data) => {
        return enter(path, Object.fromEntries(data));
      },
      { "aria-label": title },
      el("div", { class: "fields" }, fields),
      submit(title, "gold"),
    ),
    path,
  );

export function entryPanels() {
  const isGuest = Boolean(session()?.user.is_guest);
  const merge = () =>
    isGuest && checkbox(t("Bring this guest's matches along"), { name: "merge_guest", value: "true", checked: true });
  const code = el("input", {
    name: "recovery_code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
  });
  return [
    panel(
      t("Sign in"),
      entryForm(
        t("Sign in"),
        "auth/login/",
        username(),
        field(t("Password"), passwordInput("password", "current-password")),
        merge(),
      ),
      el(
        "details",
        {},
        el("summary", {}, t("Forgotten your password?")),
        entryForm(
          t("Reset the password"),
          "auth/recover/",
          username(),
          field(t("Recovery code"), code),
          field(t("New password"), passwordInput("new_password", "new-password")),
          merge(),
        ),
      ),
    ),
    panel(
      t("Sign up"),
      el("p", {}, t("Keep the matches you have played, and carry on from any device.")),
      entryForm(
        t("Sign up"),
        "auth/register/",
        username(),
        field(t("Password"), passwordInput("password", "new-password")),
        field(t("Display name"), nameInput({ placeholder: t("Optional") }), t("What other players see.")),
      ),
    ),
  ];
}
