// The table itself: the seats round the pot, and the cards in front of whoever is playing.

import { serverNow } from "../api.js";
import { el, fill } from "../dom.js";
import { signed } from "../words.js";
import { hand } from "./cards.js";

// Where a seat lies on the unit circle, with the viewer's own at the bottom.
function place(table, number) {
  const angle = Math.PI / 2 + (2 * Math.PI * (number - (table.my_seats[0] ?? 0))) / table.rules.seats;
  const [x, y] = [Math.cos(angle), Math.sin(angle)];
  return { "--x": x.toFixed(3), "--y": y.toFixed(3), "--side": y > -0.01 ? 1 : -1 };
}

function seatView(table, number, turn) {
  const seat = table.seats.find((taken) => taken.number === number);
  if (!seat) return el("li", { class: "seat free", ...place(table, number) }, "Free seat");
  const isWinner = table.result?.winners.includes(number);
  const notes = [seat.difficulty, seat.status !== "in" && seat.status, seat.wants_to_stop && !table.result && "stop?"];
  const kinds = ["seat", `colour-${number}`, seat.status, (turn?.seat === number || isWinner) && "lit"];
  return el(
    "li",
    { class: kinds.filter(Boolean).join(" "), ...place(table, number) },
    el("bdi", { title: seat.name }, seat.name),
    table.round > 0 && el("strong", { "aria-label": `${seat.chips} chips` }, seat.chips),
    el("small", {}, notes.filter(Boolean).join(" \u00b7 ") || (table.my_seats.includes(number) ? "you" : "")),
    table.dealer === number && el("span", { class: "dealer", role: "img", "aria-label": "dealer" }, "D"),
    turn?.seat === number && turn.net ? el("span", { class: `net ${turn.net > 0 ? "up" : "down"}` }, signed(turn.net)) : null,
  );
}

export class Felt {
  constructor(signal) {
    this.seats = el("ul", { class: "seats", "aria-label": "Seats" });
    this.pot = el("div", { class: "pot" });
    this.hand = el("div", { class: "hand" });
    this.clock = el("span", { class: "clock", role: "timer", hidden: true });
    this.element = el("div", { class: "felt" }, this.pot, this.seats, this.hand);
    const timer = setInterval(() => this.drawClock(), 250);
    signal.addEventListener("abort", () => clearInterval(timer));
  }

  // `turn` is the one whose cards are showing, which may have just been settled.
  draw(table, turn) {
    this.element.classList.toggle("crowded", table.rules.seats > 6);
    fill(this.seats, Array.from({ length: table.rules.seats }, (_, number) => seatView(table, number, turn)));
    const label = table.status === "waiting" ? "Waiting" : table.result ? "Match over" : "ante" in table.rules ? "" : "Bank";
    fill(this.pot, label ? el("span", {}, label) : [el("span", {}, "Pot"), el("strong", {}, table.pot)]);

    const showing = JSON.stringify([turn?.number, turn?.posts, turn?.post_values, turn?.third]);
    if (showing !== this.showing) {
      this.hand.classList.toggle("fresh", turn?.number !== this.dealtTurn);
      this.dealtTurn = turn?.posts ? turn.number : null;
      this.showing = showing;
      fill(this.hand, turn && hand(turn));
    }
    for (const [name, value] of Object.entries(turn ? place(table, turn.seat) : {})) this.hand.style.setProperty(name, value);
    this.until = table.turn?.deadline ?? table.starts_at;
    this.drawClock();
  }

  drawClock() {
    this.clock.hidden = !this.until;
    if (!this.until) return;
    const seconds = Math.max(Math.ceil((Date.parse(this.until) - serverNow()) / 1000), 0);
    this.clock.textContent = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
    this.clock.classList.toggle("urgent", seconds <= 10);
  }
}
