// @ts-check
// A recovery code is shown once, so it gets a sheet that only its own button closes.

import { el } from "../dom.js";
import { t } from "../language.js";
import { copyable } from "../ui/copy.js";
import { openSheet } from "../ui/sheet.js";

/** @param {string | null | undefined} code */
export function showRecoveryCode(code, onClosed = () => {}) {
  if (!code) return;
  openSheet(
    { title: t("Your recovery code"), onlyByButton: true, onClosed },
    el(
      "p",
      {},
      t("Keep this somewhere safe. It is the only way to reset a forgotten password, and it is not shown again."),
    ),
    el("p", {}, el("code", { class: "large" }, code)),
    copyable(t("Recovery code"), code),
  );
}
