// @ts-check
// How others get in: the invite's link and code.

import { get } from "../api.js";
import { el } from "../dom.js";
import { t, woven } from "../language.js";
import { linkToScan } from "../ui/link.js";
import { load } from "../ui/loading.js";

/** @param {string} code */
export function invitation(code) {
  return load(el("div", { class: "invitation" }), async () =>
    linkToScan(
      await get(`invites/${code}/link/`),
      { link: t("Invite link"), qr: t("QR code of the invite") },
      woven(t("Scan this, or use the code {code}"), { code: el("code", { class: "large" }, code) }),
    ),
  );
}
