// @ts-check
// Run in a table's page, to find each part that overlaps another, is cut, or needs scrolling to.

const CONTROLS = ".decision :is(button, input)";
const ON_THE_FELT = ".seat, .hand .card, .pot, .deck, .stake, .pay-table";
const WORDS =
  "header a, .table-heading > *, #status, .hint, .controls span, .controls > small, .choices > small, .note";

const shown = (/** @type {string} */ selector) =>
  [...document.querySelectorAll(selector)].filter((each) => each.getClientRects().length);
const boxOf = (/** @type {Element} */ part) => part.getBoundingClientRect();
const nameOf = (/** @type {Element} */ part) => `${part.className || part.tagName} "${part.textContent?.slice(0, 24)}"`;

/**
 * @param {DOMRect} one
 * @param {DOMRect} other
 */
const overlap = (one, other) =>
  Math.min(one.right, other.right) - Math.max(one.left, other.left) > 1 &&
  Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top) > 1;

const isOffScreen = (/** @type {DOMRect} */ box) =>
  box.left < 0 || box.right > innerWidth || box.bottom > innerHeight + 0.5;
const isCut = (/** @type {Element} */ part) =>
  part.scrollWidth > part.clientWidth + 1 || part.scrollHeight > part.clientHeight + 3;
const isTiny = (/** @type {Element} */ part) => parseFloat(getComputedStyle(part).fontSize) < 12;

/**
 * @param {Element} control
 * @param {number} place
 * @param {Element[]} controls in the order of tabbing
 */
function liesBeforeTheLast(control, place, controls) {
  const [now, last] = [boxOf(control), boxOf(controls[Math.max(place - 1, 0)])];
  return now.top < last.bottom - 1 && now.left < last.left;
}

export function layoutFaults() {
  const parts = shown([CONTROLS, ON_THE_FELT, WORDS].join());
  const faulty = {
    "needs scrolling to": parts.filter((part) => isOffScreen(boxOf(part))),
    "is cut": shown(".holding, .third-line, .controls button, .hint, .in-play").filter(isCut),
    "is tiny": shown(".seat bdi").filter(isTiny),
    "is out of the order of tabbing": shown(CONTROLS).filter(liesBeforeTheLast),
    "scrolls sideways": shown("html").filter((page) => page.scrollWidth > innerWidth),
  };
  const overlaps = parts.flatMap((one, place) =>
    parts
      .slice(0, place)
      .flatMap((other) => (overlap(boxOf(one), boxOf(other)) ? `${nameOf(one)} overlaps ${nameOf(other)}` : [])),
  );
  return [
    ...overlaps,
    ...Object.entries(faulty).flatMap(([fault, found]) => found.map((part) => `${nameOf(part)} ${fault}`)),
  ];
}
