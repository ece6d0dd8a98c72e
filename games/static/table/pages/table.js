// One table, live: read it once, then follow its events.

import { get, post, presets, remove } from "../api.js";
import { button, el, fill, go, notify, refill } from "../dom.js";
import { keep, withSeed } from "../fairness.js";
import { moveControls } from "../play/controls.js";
import { applyEvent } from "../play/events.js";
import { Feed } from "../play/feed.js";
import { Felt } from "../play/felt.js";
import { Pacer } from "../play/pacer.js";
import { reviewPanel } from "../play/review.js";
import { waitingRoom } from "../play/waiting.js";
import { counted, houseRules, oddsWords, resultWords, turnWords } from "../words.js";

const SETTLING_MILLISECONDS = 350;

export async function tablePage(id, signal) {
  let table = await get(`tables/${encodeURIComponent(id)}/`);
  if (!table.result) keep(table.id, table.fairness.commitment, table.status);
  if (table.status === "waiting" && table.invite_code) table = await addSeed(table);
  const allPresets = await presets();
  return signal.aborted ? null : new TableScreen(table, allPresets, signal).element;
}

async function addSeed(table) {
  const send = (seed) => (seed.client_seed ? post(`tables/${table.id}/seeds/`, seed) : table);
  // The match may have just started, and then it goes ahead on the other players' seeds.
  return withSeed(table.id, table.fairness.commitment, send).catch(() => table);
}

class TableScreen {
  drawn = new Map();

  constructor(table, allPresets, signal) {
    Object.assign(this, { table, allPresets, signal, path: `tables/${table.id}/`, shownTurn: table.turn });
    this.felt = new Felt(signal);
    this.heading = el("div", { class: "table-heading" });
    this.status = el("span", { id: "status", role: "status" });
    this.hint = el("p", { class: "hint" });
    this.controls = el("div", { class: "row controls", id: "controls", role: "group", "aria-label": "Your move" });
    this.controls.addEventListener("keydown", (event) => event.repeat && event.key === "Enter" && event.preventDefault());
    this.footer = el("div", { class: "row centred" });
    this.below = el("div");
    const line = el("p", { class: "status-line" }, this.status, this.felt.clock);
    this.element = [this.heading, this.felt.element, line, this.hint, this.controls, this.footer, this.below];

    this.pacer = new Pacer((event, isWatched) => this.show(event, isWatched), () => this.settle());
    this.feed = new Feed(table, (event) => this.pacer.add(event), () => this.shutOut(), signal);
    this.draw();
  }

  show(event, isWatched) {
    applyEvent(this.table, event);
    this.seatsChanged ||= /^(seat_|table_|match_started)/.test(event.type);
    if (event.data.turn || event.type === "match_ended") this.shownTurn = event.data.turn;
    const news = { antes_paid: `Antes are paid: the pot is ${this.table.pot}.`, pot_shared: "The pot is shared out." };
    if (news[event.type]) this.shownTurn = null;
    if (isWatched) this.draw(news[event.type]);
  }

  // Events are the same for everyone, so which seats are ours has to be asked.
  async settle() {
    this.draw();
    if (!this.seatsChanged) return;
    this.seatsChanged = false;
    const fresh = await get(this.path).catch((error) => (error.code === "not_found" && this.shutOut()) || this.table);
    for (const name of ["my_seats", "is_host", "invite_code"]) this.table[name] = fresh[name];
    if (!this.pacer.isBusy) this.draw();
  }

  shutOut() {
    if (this.signal.aborted) return;
    notify("You are no longer at that table.");
    location.replace("#/");
  }

  async act(request) {
    try {
      const answer = await request;
      answer.events?.forEach((event) => this.feed.accept(event));
      if (this.feed.seq < (answer.table ?? answer).version) await this.feed.catchUp();
    } catch (error) {
      if (error.status === 409) await this.feed.catchUp();
      throw error;
    }
  }

  async move(action, body = {}) {
    if (this.isMoving || performance.now() < this.acceptsMovesAt) return;
    this.isMoving = true;
    try {
      await this.act(post(`${this.path}${action}/`, { ...body, turn: this.table.turn.number }));
    } finally {
      this.isMoving = false;
    }
  }

  draw(news) {
    const { table } = this;
    const preset = this.allPresets.find(({ name }) => name === table.preset);
    const isMyMove = !this.pacer.isBusy && table.my_seats.includes(table.turn?.seat);
    this.felt.draw(table, this.shownTurn);
    const isAway = !table.result && table.my_seats.some((seat) => table.seats[seat]?.status === "away");
    const words = (news ?? this.statusWords()) + (isAway ? " You missed two turns, so you are marked away." : "");
    if (words !== this.status.textContent) this.status.textContent = words;
    this.hint.textContent = table.turn?.odds ? oddsWords(table.turn.odds) : "";
    fill(this.heading, el("h1", {}, el("bdi", {}, table.name)), el("span", {}, this.progressWords(preset)));

    const mine = table.seats.filter((seat) => table.my_seats.includes(seat.number));
    const situation = [this.pacer.isBusy, isMyMove && [table.turn.number, table.legal], table.status, table.rematch];
    this.redraw(this.controls, situation, () => this.mainControls(isMyMove));
    this.redraw(this.footer, [table.status, mine.map((seat) => [seat.number, seat.status, seat.wants_to_stop])], () => this.seatControls(mine));
    if (table.status === "waiting") {
      this.redraw(this.below, [table.seats, table.rules, table.is_host, table.my_seats], () => waitingRoom(table, preset, (call) => this.act(call)));
    } else {
      this.redraw(this.below, [table.result], () => this.startReview());
    }
  }

  // Only when what it shows has changed, so that typing and keyboard focus survive other people's events.
  redraw(holder, situation, content) {
    const key = JSON.stringify(situation);
    if (this.drawn.get(holder) === key) return;
    this.drawn.set(holder, key);
    if (holder === this.controls) this.offer(content());
    else refill(holder, content());
  }

  // New buttons ignore presses for a moment, so that one meant for the old buttons cannot place a bet.
  offer(controls) {
    fill(this.controls, controls);
    const buttons = [...this.controls.querySelectorAll("button:not(.quiet)")];
    for (const each of buttons) each.ariaDisabled = "true";
    this.acceptsMovesAt = performance.now() + SETTLING_MILLISECONDS;
    setTimeout(() => buttons.forEach((each) => (each.ariaDisabled = null)), SETTLING_MILLISECONDS + 20);
    const first = this.controls.querySelector("button");
    first?.setAttribute("data-focus", "");
    if (document.activeElement.matches("body, main")) first?.focus({ preventScroll: true });
  }

  mainControls(isMyMove) {
    const { table } = this;
    if (this.pacer.isBusy) return button("Skip ahead", () => this.pacer.skip(), "quiet");
    if (isMyMove) return moveControls(table.legal, (action, body) => this.move(action, body));
    if (!table.result || !table.invite_code) return null;
    const rematch = async () => go(`table/${(await post(`${this.path}rematch/`)).id}`);
    return button(table.rematch ? "Join the rematch" : "Rematch", rematch, "gold");
  }

  seatControls(mine) {
    if (this.table.result || !mine.length) return null;
    const own = mine.find((seat) => seat.kind === "player") ?? mine[0];
    const isWaiting = this.table.status === "waiting";
    const leave = async () => {
      if (!isWaiting && !confirm("Leave this match? You cannot come back to it.")) return;
      await remove(`${this.path}seats/${own.number}/`);
      go("");
    };
    const vote = () => this.act(post(`${this.path}stop/`, { agree: !own.wants_to_stop }));
    const comeBack = (seat) => () => this.act(post(`${this.path}seats/${seat.number}/return/`));
    return [
      mine.filter((seat) => seat.status === "away").map((seat) => button(`${seat.name} is back`, comeBack(seat), "gold")),
      !isWaiting && button(own.wants_to_stop ? "Play on after all" : "Vote to stop", vote, "quiet"),
      button("Leave", leave, "quiet"),
    ];
  }

  startReview() {
    if (!this.table.result || !this.table.round) return null;
    const holder = el("div");
    reviewPanel(this.table).then((panel) => fill(holder, panel), (error) => notify(error.message));
    return holder;
  }

  statusWords() {
    const { table } = this;
    if (table.result) return resultWords(table);
    if (table.status === "paused") return "Staff have paused the table.";
    if (table.status !== "waiting") return this.shownTurn ? turnWords(table, this.shownTurn) : "The match begins.";
    const taken = `${table.seats.length} of ${counted(table.rules.seats, "seat")} taken.`;
    return `${taken} ${table.starts_at ? "The match starts when the table is full, or in" : table.is_host ? "" : "The host will start the match."}`;
  }

  progressWords(preset) {
    const { round, rules, pack, result } = this.table;
    const isTiebreak = rules.rounds && round > rules.rounds;
    const rounds = isTiebreak ? "Tie-break" : `Round ${round}${rules.rounds ? ` of ${rules.rounds}` : ""}`;
    const parts = round && !result ? [rounds, pack && `${counted(pack.remaining, "card")} left`] : [preset.title !== this.table.name && preset.title, ...houseRules(this.table, preset)];
    return parts.filter(Boolean).join(" \u00b7 ");
  }
}
