// @ts-check
// How others get in: a link at an address that their phones can reach, and its QR code.

import { get } from "../api.js";
import { el, svg } from "../dom.js";
import { copyable } from "../ui/copy.js";
import { load } from "../ui/loading.js";

const MARGIN = 4;

/** @param {string[]} rows */
function qrCode(rows) {
  const squares = rows.flatMap((row, y) =>
    [...row].map((square, x) => (square === "1" ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * MARGIN;
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": "QR code of the invite" },
    svg("path", { d: squares.join("") }),
  );
}

/** @param {string} code */
export function invitation(code) {
  return load(el("div", { class: "invitation" }), async () => {
    /** @type {Api.InviteLink} */
    const link = await get(`invites/${code}/link/`);
    const advice = "Only this computer can open that address. To let phones in, start the server with --host 0.0.0.0.";
    const beside = [
      el("p", {}, "Scan this, or use the code ", el("code", { class: "large" }, code)),
      copyable("Invite link", link.url),
    ];
    return [qrCode(link.qr), el("div", {}, beside, !link.reaches_other_devices && el("small", {}, advice))];
  });
}
