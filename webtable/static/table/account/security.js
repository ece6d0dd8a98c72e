// @ts-check
// An account's password, recovery code and devices, and its end.

import { post, remove, setSession } from "../api.js";
import { el, field, go, notify, reopenPage } from "../dom.js";
import { dateWords, t } from "../language.js";
import { action, actionForm, submit } from "../ui/actions.js";
import { panel } from "../ui/blocks.js";
import { passwordInput } from "../ui/fields.js";
import { load, pagedList } from "../ui/loading.js";
import { dotted, spaced } from "../words.js";
import { showRecoveryCode } from "./recovery.js";

// In this order, since each browser's name for itself also holds those after it.
const BROWSERS = { Edge: /Edg/, Firefox: /Firefox|FxiOS/, Chrome: /Chrome|CriOS/, Safari: /Safari/ };
const SYSTEMS = {
  iPhone: /iPhone/,
  iPad: /iPad/,
  Android: /Android/,
  Windows: /Windows/,
  Mac: /Macintosh/,
  Linux: /Linux/,
};

/** @param {string} agent */
function deviceName(agent) {
  const [browser, system] = [BROWSERS, SYSTEMS].map(
    (kinds) => Object.entries(kinds).find(([, pattern]) => pattern.test(agent))?.[0],
  );
  if (browser && system) return t("{browser} on {system}", { browser, system });
  return browser || system || agent || t("An unknown device");
}

export function passwordPanel() {
  /** @param {FormData} data */
  async function change(data) {
    await post("auth/password/", Object.fromEntries(data));
    notify(t("Your password is changed, and your other devices are signed out."));
    reopenPage();
  }

  /** @param {FormData} data */
  async function replaceCode(data) {
    const answer = await post("auth/recovery-code/", Object.fromEntries(data));
    codeForm.reset();
    showRecoveryCode(answer.recovery_code);
  }

  const codeForm = actionForm(
    replaceCode,
    { class: "row", "aria-label": t("Recovery code") },
    field(t("Your password"), passwordInput("password", "current-password")),
    submit(t("Get a new recovery code")),
  );
  return panel(
    t("Password"),
    actionForm(
      change,
      { class: "row", "aria-label": t("Change the password") },
      field(t("Current password"), passwordInput("old_password", "current-password")),
      field(t("New password"), passwordInput("new_password", "new-password")),
      submit(t("Change the password")),
    ),
    el("h2", {}, t("Recovery code")),
    el("p", {}, t("It resets a forgotten password. A new one replaces the old.")),
    codeForm,
  );
}

export function devicesPanel() {
  const list = el("div");
  const show = () => load(list, () => pagedList("me/tokens/", row, { empty: t("None."), more: t("More devices") }));

  /** @param {Api.Token} token */
  function row(token) {
    return el(
      "li",
      {},
      el(
        "span",
        {},
        el("bdi", {}, deviceName(token.user_agent)),
        el(
          "small",
          { class: "whole" },
          dotted([token.current && t("This device"), t("Signed in {date}", { date: dateWords(token.created_at) })]),
        ),
      ),
      !token.current && action(t("Sign it out"), () => remove(`me/tokens/${token.id}/`).then(show), "quiet"),
    );
  }
  return panel(t("Devices"), show());
}

/** @param {Api.User} user */
export function deletionPanel(user) {
  const follows = t(
    "You leave your open tables, your name is erased from every match, and your record is gone for good.",
  );
  /** @param {FormData} data */
  async function deleteAccount(data) {
    if (!confirm(spaced([t("Delete this account?"), follows]))) return;
    await remove("me/", Object.fromEntries(data));
    setSession(null);
    notify(t("The account is deleted."));
    go("");
  }
  const form = actionForm(
    deleteAccount,
    { class: "row", "aria-label": t("Delete the account") },
    user.username && field(t("Password, to confirm"), passwordInput("password", "off")),
    submit(t("Delete my account"), "danger"),
  );
  return panel(t("Delete the account"), el("p", {}, follows), form);
}
