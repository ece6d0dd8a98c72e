// @ts-check
import { post } from "../api.js";
import { el } from "../dom.js";
import { t } from "../language.js";
import { action } from "../ui/actions.js";
import { linkToScan } from "../ui/link.js";
import { openSheet } from "../ui/sheet.js";

const TITLE = t("Continue on another device");

/** @param {string} [table] the id of the table that the link opens */
export const anotherDeviceButton = (table) =>
  action(
    TITLE,
    async () => {
      const link = linkToScan(
        await post("auth/login-link/", { table }),
        { link: t("Sign-in link"), qr: t("QR code of the sign-in link") },
        t("Scan this with your other device. It works once, for ten minutes. Whoever opens it can play as you."),
      );
      openSheet({ title: TITLE }, el("div", { class: "invitation" }, link));
    },
    "quiet",
  );
