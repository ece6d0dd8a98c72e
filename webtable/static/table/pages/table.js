// @ts-check
// One table, for someone who plays at it or watches.

import { anotherDeviceButton } from "../account/another-device.js";
import { namePrompt, needsAName } from "../account/name.js";
import { get, post, session } from "../api.js";
import { button, el, fill, go, redraw } from "../dom.js";
import { keep, withSeed } from "../fairness.js";
import { t } from "../language.js";
import { comforts } from "../play/comforts.js";
import { seatControls, seatsHeld, whileWaiting } from "../play/company.js";
import { moveControls } from "../play/controls.js";
import { showGuide } from "../play/guide.js";
import { invitation } from "../play/invitation.js";
import { keeperOf, wayBack } from "../play/keeper.js";
import { LiveTable } from "../play/live.js";
import { TurnLog } from "../play/log.js";
import { resultNotes } from "../play/narration.js";
import { seriesPanel } from "../play/series.js";
import { playSound } from "../play/sound.js";
import { Stage } from "../play/stage.js";
import { hostPanel, startControls } from "../play/waiting.js";
import { closedRematchNews, rematchNews, waysIn, whyNotSeated } from "../play/ways-in.js";
import { reviewPanels } from "../review/review.js";
import { TournamentTable } from "../tournaments/usher.js";
import { action, settleIn } from "../ui/actions.js";
import { bullets, folded, panel } from "../ui/blocks.js";
import { tableRules } from "../words.js";

const SETTLING_MILLISECONDS = 350;
/** For this long after a tap on Skip, the page must not scroll under the finger. */
const SKIPPING_MILLISECONDS = 2000;

/**
 * @param {AbortSignal} signal
 * @param {string} id
 * @param {string} turn one to show in the review
 */
export async function tablePage(signal, id, turn) {
  /** @type {Api.Table} */
  let table = await get(`tables/${encodeURIComponent(id)}/`);
  if (!table.result) keep(table.id, table.fairness.commitment, table.status);
  if (table.status === "waiting" && table.invite_code) table = await addSeed(table);
  const live = await LiveTable.open(table, signal);
  if (!live) return null;
  const log = new TurnLog(live);
  // A turn's clock may be running, so the table does not wait for this list.
  log.readEarlier().then(() => live.changed());
  return new TableScreen(live, log, Number(turn)).element;
}

/** @param {Api.Table} table */
function addSeed(table) {
  const send = (/** @type {{ client_seed?: string }} */ seed) =>
    seed.client_seed ? post(`tables/${table.id}/seeds/`, seed) : table;
  // The match may have just started, and then it goes ahead on the other players' seeds.
  return withSeed(table.id, table.fairness.commitment, send).catch(() => table);
}

/**
 * @param {Api.Seat} seat
 * @param {LiveTable} live
 */
const isNamedByAClub = (seat, live) => Boolean(live.viewer.kept_by) && !seat.name.startsWith(session().user.name);

class TableScreen {
  ownSeats = el("div", { class: "row centred" });
  naming = el("div");
  hosting = el("div");
  series = el("div");
  review = el("div");
  invite = el("div");
  /** @type {number | undefined} */
  announcedTurn;
  skippedAt = -Infinity;

  /**
   * @param {LiveTable} live
   * @param {TurnLog} log
   * @param {number} reviewedTurn
   */
  constructor(live, log, reviewedTurn) {
    this.reviewedTurn = reviewedTurn;
    this.live = live;
    this.log = log;
    // It has a place of its own that never moves, so that no stake can appear under a finger that is skipping.
    this.skip = button(t("Skip ahead"), () => this.skipAhead(), "quiet skip");
    /** @type {HTMLElement} */
    this.controls = el("div", {
      class: "controls",
      id: "controls",
      role: "group",
      "aria-label": t("Your move"),
      tabindex: -1,
    });
    this.controls.addEventListener(
      "keydown",
      (press) => press.repeat && press.key === "Enter" && press.preventDefault(),
    );
    this.stage = new Stage(live, {
      tools: button(t("How to play"), () => showGuide(live.path), "quiet"),
      besideStatus: this.skip,
      below: this.controls,
    });
    const { kind, id } = keeperOf(live.viewer);
    this.tournament = kind === "tournament" ? new TournamentTable(live, id) : null;
    const extras = el(
      "div",
      { class: "row centred" },
      comforts(),
      el("a", { href: `#/tv/${live.shown.id}` }, t("Television view")),
      kind && el("a", { href: `#/${wayBack(live.viewer).page}` }, wayBack(live.viewer).label),
      session() && anotherDeviceButton(live.shown.id),
    );
    // The last to join a quick match never sees the waiting room, and a match in play fills the screen.
    const { quick_match: isQuick, visibility, status } = live.shown;
    const asksNameFirst = isQuick && visibility === "public" && status === "playing";
    /** @type {HTMLElement} */
    this.element = el(
      "div",
      {},
      asksNameFirst && this.naming,
      this.stage.element,
      this.ownSeats,
      !asksNameFirst && this.naming,
      this.series,
      this.hosting,
      extras,
      log.element,
      this.review,
      this.invite,
    );
    live.onChange = () => this.draw();
    this.draw();
  }

  draw() {
    const { live, stage } = this;
    const { shown: table, latest } = live;
    stage.draw();
    this.tournament?.update();
    this.log.draw();
    this.skip.setAttribute("aria-disabled", String(!live.isBusy));
    // Before the controls, which take the focus if its button has gone.
    const votes = seatsHeld(latest).map((seat) => [seat.number, seat.wants_to_stop]);
    redraw(this.ownSeats, [latest.status, table.status, votes], () => seatControls(live));
    const seats = (/** @type {Api.Table} */ of) => of.seats.map((seat) => ({ ...seat, chips: 0 }));
    const decision = this.isMyMove
      ? [table.turn?.number, table.legal]
      : [table.turn?.number, table.turn?.deadline, seats(table), table.rules];
    const situation = [
      table.status,
      table.my_seats,
      !this.isMyMove && live.viewer,
      table.host_deadline,
      table.rematch,
      table.voided,
      resultNotes(live),
    ];
    redraw(
      this.controls,
      live.isBusy || [decision, situation],
      () => this.mainControls(),
      (_, controls) => this.offer(controls),
    );
    const asksName = needsAName() && seatsHeld(latest).some((seat) => !isNamedByAClub(seat, live));
    redraw(this.naming, asksName, () => asksName && namePrompt(() => this.draw()));
    const isWaiting = table.status === "waiting";
    redraw(
      this.hosting,
      isWaiting && [
        table.invite_code,
        live.viewer.can.manage,
        seats(table),
        tableRules(table, live.preset),
        table.rules,
      ],
      () => isWaiting && this.waitingRoom(),
    );
    redraw(this.invite, !isWaiting && !table.result && table.invite_code, () => this.lateInvitation());
    redraw(this.series, [table.result, table.voided], () => table.previous && seriesPanel(live.path));
    // A whole hall's matches end together, so a heat's review waits until someone asks for it.
    const review = () =>
      live.isAHeat && !this.reviewedTurn
        ? folded(t("Review of the match"), async () => reviewPanels(table))
        : reviewPanels(table, this.reviewedTurn);
    redraw(this.review, table.result, () => table.result && table.round > 0 && review());
  }

  skipAhead() {
    this.skippedAt = performance.now();
    this.live.pacer.skip();
  }

  get isMyMove() {
    const { shown: table, isBusy } = this.live;
    return !isBusy && table.status === "playing" && table.turn !== null && table.my_seats.includes(table.turn.seat);
  }

  mainControls() {
    const { live } = this;
    const { shown: table, viewer } = live;
    if (live.isBusy) return null;
    const ways = waysIn(table.id, viewer);
    const notes = [whyNotSeated(viewer), rematchNews(viewer) || closedRematchNews(table, viewer), resultNotes(live)];
    const back = wayBack(viewer);
    if (table.result && (viewer.kept_by || !ways.length)) ways.push(action(back.label, () => go(back.page)));
    const aside = [
      el("div", { class: "choices" }, ways),
      this.tournament?.element,
      notes.flat().map((note) => note && el("p", { class: "note" }, note)),
    ];
    if (table.status === "waiting") return [startControls(live), aside];
    if (table.result) return aside;
    if (!this.isMyMove) return [whileWaiting(live), aside];
    const turn = table.turn?.number;
    this.announce(turn);
    return moveControls(
      table,
      (route, body = {}) => {
        live.unseenResult = null;
        return live.send("POST", `${route}/`, { ...body, turn });
      },
      this.log.lastStakeOf(table.turn?.seat),
    );
  }

  /** @param {number | undefined} turn the viewer's, who may have scrolled down to the log or the invite */
  announce(turn) {
    if (turn === this.announcedTurn) return;
    this.announcedTurn = turn;
    playSound("turn");
    const isSkipping = performance.now() - this.skippedAt < SKIPPING_MILLISECONDS;
    if (this.stage.felt.hand.getBoundingClientRect().top < 0 && !isSkipping) scrollTo(0, 0);
    // The name box may have pushed the controls off the screen.
    const isUnderTheBox = this.naming.nextSibling === this.stage.element && this.naming.hasChildNodes();
    if (isUnderTheBox && !this.naming.contains(document.activeElement)) this.stage.element.scrollIntoView();
  }

  /**
   * The keyboard's focus goes to the first control, or waits on their group while there is none.
   * @param {unknown} controls
   */
  offer(controls) {
    const focused = document.activeElement;
    const takesFocus = this.controls.contains(focused) || focused?.matches("body, main");
    fill(this.controls, controls);
    settleIn(this.controls, SETTLING_MILLISECONDS);
    // A box would open a phone's keyboard over the cards.
    const first = /** @type {HTMLElement} */ (
      this.controls.querySelector("button:not(.quiet), [type=radio]") ?? this.controls
    );
    if (first !== this.controls) first.dataset.focus = "";
    if (takesFocus) first.focus({ preventScroll: true });
  }

  waitingRoom() {
    const { shown: table, preset, viewer } = this.live;
    return [
      table.invite_code && !viewer.kept_by && panel(t("Invite others"), invitation(table.invite_code)),
      viewer.can.manage && hostPanel(this.live),
      panel(
        t("Rules"),
        bullets(tableRules(table, preset)),
        viewer.can.manage &&
          action(viewer.kept_by ? t("Change the settings") : t("Change the rules"), () => go(`edit/${table.id}`)),
      ),
    ];
  }

  lateInvitation() {
    const { status, result, invite_code: code } = this.live.shown;
    if (status === "waiting" || result || !code || this.live.viewer.kept_by) return null;
    return el(
      "details",
      { class: "panel" },
      el("summary", {}, t("Invite someone to watch, or to take over a computer")),
      invitation(code),
    );
  }
}
