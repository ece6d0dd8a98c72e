// After the match: the piles as a chart, luck and skill, every decision, the export and the fairness check.

import { get, request } from "../api.js";
import { button, el, fill, grid, svg } from "../dom.js";
import { checkFairness, kept } from "../fairness.js";
import { moveWords, percent, plain, signed } from "../words.js";
import { card } from "./cards.js";

const [WIDTH, HEIGHT] = [560, 180];

// The last point is the final pile, after the share-out.
function chart(reviewed) {
  const seats = reviewed.map((seat) => ({ ...seat, piles: [...seat.piles, seat.chips] }));
  const piles = seats.flatMap((seat) => seat.piles);
  const [low, high] = [piles.reduce((a, b) => Math.min(a, b)), piles.reduce((a, b) => Math.max(a, b))];
  const turns = seats[0].piles.length - 1;
  const point = (chips, turn) => `${(turn * WIDTH) / (turns || 1)},${HEIGHT * (1 - (chips - low) / (high - low || 1))}`;
  const label = (x, y, text) => svg("text", { x, y, "text-anchor": "end" }, text);
  return svg(
    "svg",
    { class: "chart", viewBox: `-64 -14 ${WIDTH + 72} ${HEIGHT + 40}`, role: "img", "aria-label": "Each pile after every turn" },
    svg("path", { d: `M0 0V${HEIGHT}H${WIDTH}` }),
    [label(-8, 6, high), label(-8, HEIGHT + 4, low), label(WIDTH, HEIGHT + 22, `${turns - 1} turns, then the end`)],
    seats.map((seat) => svg("polyline", { class: `colour-${seat.number}`, points: seat.piles.map(point).join(" ") })),
  );
}

function standings(seats) {
  const row = (seat) => [
    el("bdi", { class: `key colour-${seat.number}` }, seat.name),
    seat.chips,
    ...[seat.net, seat.skill, seat.luck, seat.antes_and_fees, seat.pot_share].map(signed),
  ];
  const ranked = seats.toSorted((one, other) => other.chips - one.chips);
  return grid(["Player", "Chips", "Result", "Skill", "Luck", "Antes, fees", "Pot share"], ranked.map(row));
}

function decisions(firstPage) {
  const holder = el("div");
  const rows = [];
  const row = (decision) => [
    decision.turn,
    el("bdi", {}, firstPage.seats[decision.seat].name),
    el("span", { class: "small-cards" }, decision.posts?.map((code) => card(code)), decision.third && card(decision.third, "third")),
    decision.odds ? percent(decision.odds.win) : "",
    moveWords(decision.move),
    el("span", { class: `verdict ${decision.verdict}` }, plain(decision.verdict)),
    decision.given_up ? `${moveWords(decision.best_move)} (${signed(decision.given_up)})` : "",
    moveWords(decision.expert_move),
    signed(decision.net),
  ];
  function show(page) {
    rows.push(...page.results.map(row));
    const headings = ["Turn", "Player", "Cards", "To win", "Move", "Verdict", "Better", "Expert", "Chips"];
    fill(holder, grid(headings, rows), page.next && button("More turns", async () => show(await get(page.next))));
  }
  show(firstPage);
  return holder;
}

async function download(table, format) {
  const address = URL.createObjectURL(await request("GET", `tables/${table.id}/export/?format=${format}`));
  el("a", { href: address, download: `match-${table.id}.${format}` }).click();
  setTimeout(() => URL.revokeObjectURL(address), 60000);
}

async function fairness(table) {
  if (!crypto.subtle) {
    const command = `inbetween verify FILE --commitment ${(kept(table.id) ?? table.fairness).commitment}`;
    const advice = "This browser offers no WebCrypto here (it needs HTTPS), so it cannot check the cards. Download the match and run: ";
    return el("p", { id: "fairness" }, advice, el("code", {}, command));
  }
  const { isFair, text } = await checkFairness(await get(`tables/${table.id}/export/`));
  return el("p", { id: "fairness", class: isFair ? "fair" : "unfair" }, text);
}

export async function reviewPanel(table) {
  const [review, verdict] = await Promise.all([get(`tables/${table.id}/review/`), fairness(table)]);
  return el(
    "section",
    { class: "panel" },
    el("h2", {}, "How it went"),
    chart(review.seats),
    standings(review.seats),
    el("small", {}, "Skill is what a player's bets were worth at the exact odds. Luck is what the cards gave beyond that."),
    el("h2", {}, "Were the cards fair?"),
    verdict,
    el("div", { class: "row" }, button("Download the match", () => download(table, "json")), button("Download as CSV", () => download(table, "csv"))),
    el("h2", {}, "Turn by turn"),
    decisions(review),
  );
}
