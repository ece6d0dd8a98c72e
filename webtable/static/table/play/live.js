// @ts-check
// One table, kept current. `latest` has every event at once, and `shown` has them at a pace that can be read.

import { applyEvent } from "../../inbetween/index.js";
import { client, get, noticingSignOut, presets, showSeated } from "../api.js";
import { reopenPage, sleep } from "../dom.js";
import { noteTable } from "../inbox.js";
import { t } from "../language.js";
import { whenItMayDiffer } from "../ui/rereading.js";
import { keeperOf } from "./keeper.js";
import { Pacer } from "./pacer.js";

const CHANGES_THE_VIEWER = /^(seat|table|match)_/;
const RETRY_MILLISECONDS = 2000;
const BETWEEN_TURNS = ["chips_rebought", "antes_paid", "pot_shared", "round_started", "match_ended"];

export class LiveTable {
  /** @type {((event: Api.Event, isWatched: boolean) => void)[]} Told of each event as it is shown. */
  onShown = [];
  /** Told when anything may need drawing again. */
  onChange = () => {};
  /** @type {Api.Turn | Api.SettledTurn | null} The one whose cards lie on the table, which may be settled. */
  turnOnShow = null;
  /** @type {Api.Event | null} What was last shown with a pause. */
  news = null;
  /** @type {Api.Guide | null} */
  guide = null;
  /** @type {Api.Scoreboard | null} */
  scoreboard = null;
  /** @type {Api.HeatTable | null} In place of the scoreboard, at a tournament's table. */
  heat = null;
  /** @type {Api.SettledTurn | null} The viewer's last result if it had no pause, until they next act. */
  unseenResult = null;
  /** @type {Set<number>} The seats whose last chip an ante took, and that have not bought more. */
  emptiedByAnte = new Set();
  /** Ends when `viewer` reflects the events so far. */
  askingViewer = Promise.resolve();
  isViewerStale = false;
  /** @type {Promise<Api.Viewer> | undefined} */
  viewerRequest;
  /** @type {Map<string, string>} */
  asked = new Map();
  /** Events are being shown with pauses. One that needs none leaves the controls as they are. */
  isBusy = false;
  /** A tie-break has been shown to start, though it may have no turn yet. */
  isTiebreak = false;
  /** @type {Promise<import("../../inbetween/index.js").Table | undefined> | undefined} */
  rematch;
  rematchId = "";

  /**
   * @param {Api.Table} table
   * @param {AbortSignal} signal
   */
  static async open(table, signal) {
    const [games, viewer] = await Promise.all([presets(), get(`tables/${table.id}/viewer/`)]);
    return signal.aborted ? null : new LiveTable(table, viewer, games, signal);
  }

  /**
   * @param {Api.Table} table
   * @param {Api.Viewer} viewer
   * @param {Api.Preset[]} games
   * @param {AbortSignal} signal
   */
  constructor(table, viewer, games, signal) {
    this.shown = table;
    this.viewer = viewer;
    this.turnOnShow = table.turn;
    this.games = games;
    this.signal = signal;
    this.path = `tables/${table.id}/`;
    this.pacer = new Pacer(this.show.bind(this), this.caughtUp.bind(this), table.waiting_posts);
    this.table = client.follow(table, { stayOpen: true });
    this.table.onEvent((event) => this.receive(event));
    const unsubscribe = this.table.subscribe(() => this.update());
    signal.addEventListener("abort", () => {
      unsubscribe();
      this.table.close();
      this.rematch?.then((followed) => followed?.close());
      showSeated(false);
    });
    this.followRematch();
    // Someone who cannot read the rematch hears of it only by notice.
    const concerns = (/** @type {Api.Notice} */ notice) => notice.table !== table.id && notice.type !== "your_turn";
    if (!this.isAHeat) whenItMayDiffer(() => this.latest.result && this.askViewer(), { signal, concerns });
    const wake = () => document.hidden || this.wake();
    for (const [type, listener] of Object.entries({
      visibilitychange: wake,
      online: wake,
      pageshow: wake,
      resize: () => this.changed(),
    })) {
      addEventListener(type, listener, { signal });
    }
  }

  get latest() {
    return this.table.state;
  }

  get isAHeat() {
    return keeperOf(this.viewer).kind === "tournament";
  }

  get preset() {
    return this.games.find(({ name }) => name === this.shown.preset) ?? this.games[0];
  }

  update() {
    const { state, error, restarts } = this.table;
    if (restarts) return reopenPage();
    // No event carries these.
    const { my_seats, is_host, invite_code } = state;
    this.shown = { ...this.shown, my_seats, is_host, invite_code };
    noteTable(state);
    showSeated(my_seats.length > 0 && !state.result);
    if (error) this.reopenIfShutOut(error);
    this.fetchFacts();
    this.changed();
  }

  /** @param {Api.Event} event */
  receive(event) {
    this.pacer.add(event);
    // A heat has no rematch and no way in, so only losing or gaining its seats changes what the viewer may do.
    const hasNewRole =
      event.type === "seat_changed" && (this.viewer.role === "player") === !this.latest.my_seats.length;
    if (this.isAHeat ? hasNewRole : CHANGES_THE_VIEWER.test(event.type)) this.askViewerSoon();
  }

  /** Once for all the events of a change. */
  askViewerSoon() {
    if (this.isViewerStale) return;
    this.isViewerStale = true;
    this.askingViewer = Promise.resolve().then(() => this.askViewer());
  }

  async askViewer() {
    this.isViewerStale = false;
    const request = (this.viewerRequest = get(`${this.path}viewer/`, { retrySeconds: Infinity, signal: this.signal }));
    try {
      const viewer = await request;
      if (request !== this.viewerRequest) return;
      this.viewer = viewer;
      this.followRematch();
      this.changed();
    } catch (error) {
      this.reopenIfShutOut(error);
    }
  }

  /** An event tells a finished table that it has a rematch, but only that table's own events say what becomes of it. */
  followRematch() {
    const { rematch } = this.viewer;
    if (!rematch?.can_read || rematch.id === this.rematchId || this.signal.aborted) return;
    this.rematchId = rematch.id;
    this.rematch?.then((followed) => followed?.close());
    this.rematch = client.table(rematch.id, { stayOpen: true, signal: this.signal }).then(
      (followed) => {
        followed.onEvent(({ type }) => CHANGES_THE_VIEWER.test(type) && this.askViewerSoon());
        if (followed.state.status !== rematch.status) this.askViewerSoon();
        return followed;
      },
      () => undefined,
    );
  }

  /** @param {unknown} error */
  reopenIfShutOut(error) {
    if (/** @type {Api.Refusal} */ (error).code === "not_found" && !this.signal.aborted) reopenPage();
  }

  /**
   * @param {Api.Event} event
   * @param {boolean} isWatched
   */
  show(event, isWatched) {
    this.shown = applyEvent(this.shown, event);
    // Each buyer's `bought_in` and status come in the next events, and must show together with the new pile.
    if (event.type === "chips_rebought")
      this.shown = this.pacer.queue.slice(0, event.data.payments.length).reduce(applyEvent, this.shown);
    if (event.type === "round_started") this.isTiebreak = event.data.tiebreak;
    if ("turn" in event.data && event.type !== "table_changed") this.turnOnShow = event.data.turn ?? null;
    if (BETWEEN_TURNS.includes(event.type)) this.turnOnShow = null;
    if (event.type === "turn_settled" && this.shown.my_seats.includes(event.data.turn.seat))
      this.unseenResult = isWatched ? null : event.data.turn;
    if (event.type === "antes_paid")
      for (const { seat, chips } of event.data.payments) if (!chips) this.emptiedByAnte.add(seat);
    if (event.type === "chips_rebought") for (const { seat } of event.data.payments) this.emptiedByAnte.delete(seat);
    this.news = isWatched ? event : null;
    this.isBusy ||= isWatched;
    if (isWatched) this.changed();
    for (const listener of this.onShown) listener(event, isWatched);
  }

  caughtUp() {
    this.isBusy = false;
    this.news = null;
    this.changed();
  }

  changed() {
    if (!this.signal.aborted) this.onChange();
  }

  /** What no event carries. */
  fetchFacts() {
    const { round, result, rules } = this.latest;
    // The guide is wanted only for its pay table, which a game with antes and a pot does not have.
    if (round > 0 && rules.ante === undefined) this.fetchOnce("guide", `${this.path}guide/`);
    if (!round || !result) return;
    if (this.isAHeat)
      this.fetchOnce("heat", `tournaments/${keeperOf(this.viewer).id}/${this.path}`, this.latest.voided);
    else this.fetchOnce("scoreboard", `${this.path}result/`);
  }

  /**
   * @param {"guide" | "scoreboard" | "heat"} fact
   * @param {string} path
   * @param {unknown} [edition] it is fetched again when this changes
   */
  async fetchOnce(fact, path, edition) {
    const key = `${fact} ${edition}`;
    if (this.asked.get(fact) === key) return;
    this.asked.set(fact, key);
    while (this.asked.get(fact) === key && !this.signal.aborted) {
      try {
        const answer = await get(path);
        if (this.asked.get(fact) === key) this[fact] = answer;
        break;
      } catch (error) {
        // A player who has left the club can still read their table, but not its tournament.
        if (/** @type {Api.Refusal} */ (error).code === "not_found") break;
        await sleep(RETRY_MILLISECONDS);
      }
    }
    this.changed();
  }

  /** What was missed while the device slept is not played through. */
  async wake() {
    try {
      await this.table.refresh();
    } catch (error) {
      this.reopenIfShutOut(error);
    }
    this.pacer.skip();
    this.fetchFacts();
  }

  /**
   * @param {string} method
   * @param {string} route under the table's path
   * @param {object} [body]
   */
  async send(method, route, body) {
    try {
      await noticingSignOut(this.table.send(method, route, body));
      // The old buttons must go on waiting until what followed has begun to show.
      await Promise.all([this.pacer.gathering, this.askingViewer]);
    } catch (error) {
      const refusal = /** @type {Api.Refusal} */ (error);
      if (refusal.code === "stale_turn") refusal.message = t("That turn was already over, so nothing was played.");
      throw refusal;
    }
  }
}
