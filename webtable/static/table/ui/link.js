// @ts-check
// A link for another device, to scan or to copy.

import { el, svg } from "../dom.js";
import { t } from "../language.js";
import { copyable } from "./copy.js";

const MARGIN = 4;

/**
 * @param {string[]} rows
 * @param {string} label
 */
export function qrCode(rows, label) {
  const squares = rows.flatMap((row, y) =>
    [...row].map((square, x) => (square === "1" ? `M${x + MARGIN} ${y + MARGIN}h1v1h-1z` : "")),
  );
  const side = rows.length + 2 * MARGIN;
  return svg(
    "svg",
    { class: "qr", viewBox: `0 0 ${side} ${side}`, role: "img", "aria-label": label },
    svg("path", { d: squares.join("") }),
  );
}

/**
 * @param {Api.Link} link
 * @param {{ link: string, qr: string }} labels
 * @param {...unknown} explanation
 */
export function linkToScan(link, labels, ...explanation) {
  const beside = [el("p", {}, explanation), copyable(labels.link, link.url)];
  return [qrCode(link.qr, labels.qr), el("div", {}, beside, loopbackAdvice(link))];
}

/** @param {Api.Link} link */
export function loopbackAdvice(link) {
  const advice = t("Only this computer can open that address. To let phones in, start the server with --host 0.0.0.0.");
  return !link.reaches_other_devices && el("small", { class: "whole" }, advice);
}
