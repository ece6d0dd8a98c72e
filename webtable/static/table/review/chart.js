// @ts-check
// Every pile after every turn.

import { svg } from "../dom.js";
import { t, tn } from "../language.js";

const [WIDTH, HEIGHT] = [420, 170];

/**
 * The last point is the final pile, after the share-out.
 * @param {Api.ReviewedSeat[]} seats
 */
export function chart(seats) {
  const lines = seats.map((seat) => [...seat.piles, seat.chips]);
  const [low, high] = [Math.min, Math.max].map((pick) => lines.flat().reduce((one, other) => pick(one, other)));
  const steps = lines[0].length - 1;
  /** @type {(chips: number, step: number) => string} */
  const point = (chips, step) => `${(step * WIDTH) / steps},${HEIGHT * (1 - (chips - low) / (high - low || 1))}`;
  /** @type {(x: number, y: number, text: unknown) => unknown} */
  const label = (x, y, text) => svg("text", { x, y, "text-anchor": "end" }, text);
  return svg(
    "svg",
    {
      class: "chart",
      viewBox: `-72 -14 ${WIDTH + 80} ${HEIGHT + 44}`,
      role: "img",
      "aria-label": t("Each pile after every turn"),
    },
    svg("path", { d: `M0 0V${HEIGHT}H${WIDTH}` }),
    [
      label(-8, 6, high),
      label(-8, HEIGHT + 4, low),
      label(WIDTH, HEIGHT + 24, tn("{count} turn, then the end", "{count} turns, then the end", steps - 1)),
    ],
    lines.map((piles, seat) => svg("polyline", { class: `colour-${seat}`, points: piles.map(point).join(" ") })),
  );
}
