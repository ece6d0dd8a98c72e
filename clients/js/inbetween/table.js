// @ts-check
import { asInBetweenError, isARestore } from "./errors.js";
import { COMPLETE_EVENTS, applyEvent } from "./events.js";
import { follow } from "./feed.js";
import { queryOf } from "./http.js";
import { tell } from "./listeners.js";
import { changesOf, sleep } from "./waiting.js";

/** @import { InBetweenError } from "./errors.js" */
/** @import { CallOptions, Http } from "./http.js" */
/** @import { Connection, Schemas } from "./index.js" */
/** @import { Answer, Arguments, Operation, WithBody } from "./routes.js" */

const LONGEST_RESTART_SECONDS = 4;
/** The server ends a stream this long after its match, but nothing would end polling. */
const FOLLOWED_AFTER_THE_END_SECONDS = 60;

/**
 * @typedef {object} TableOptions
 * @property {boolean} [followRematches] moves on to each rematch, as soon as someone asks for it
 * @property {boolean} [stayOpen] goes on following the table once it is over, to hear of a late rematch
 */

/**
 * @typedef {object} Moves
 * @property {Schemas["DealRequest"]} deal
 * @property {Schemas["CallAceRequest"]} call_ace
 * @property {Schemas["BetRequest"]} bet
 * @property {Schemas["MoveRequest"]} pass
 * @property {Schemas["RaiseRequest"]} raise
 * @property {Schemas["MoveRequest"]} stand
 * @property {Schemas["MoveRequest"]} hurry
 * @property {Schemas["StopRequest"]} stop
 */

/**
 * @template {string} Method
 * @template {string} Route
 * @typedef {Operation<Method, string extends Route ? string : `tables/id/${Route}`>} TableOperation
 */

/**
 * If the action may be one of several, the arguments must do for each of them.
 * @template {keyof Moves} Action
 * @typedef {{ [Each in Action]: (body: Moves[Each]) => void }[Action] extends (body: infer Body) => void
 *   ? Body : never} ArgumentsOfAll
 */

/** A table that keeps itself up to date until `close` is called. */
export class Table {
  /** @type {Connection} */
  connection = "connecting";
  /** @type {InBetweenError | null} Why it closed by itself, such as `not_found` for a player who was removed. */
  error = null;
  /** How often it has started again from a server that was restored. Any copy that was built from events is then wrong. */
  restarts = 0;
  #http;
  #followsRematches;
  #staysOpen;
  #wasClosed = false;
  #following = new AbortController();
  /** The last event that listeners were given. The state can be ahead of it. */
  #lastEvent = { seq: 0, at: "" };
  /** The last one while the stream was open. One from a move's answer may be of a server that was restored since. */
  #lastFollowed = this.#lastEvent;
  /** @type {Set<(state: Schemas["Table"]) => void>} */
  #stateListeners = new Set();
  /** @type {Set<(event: Schemas["Event"]) => void>} */
  #eventListeners = new Set();

  /**
   * @param {Http} http
   * @param {Schemas["Table"]} state
   * @param {TableOptions} [options]
   */
  constructor(http, state, options) {
    this.#http = http;
    this.#followsRematches = options?.followRematches;
    this.#staysOpen = options?.stayOpen || options?.followRematches;
    /** The API's table document. A change replaces it, and never alters it. */
    this.state = state;
    this.#startFrom(state);
  }

  get isMyTurn() {
    return offersADecision(this.state);
  }

  /**
   * Calls the listener now, and whenever `state` or `connection` changes. Returns a function that unsubscribes.
   * @param {(state: Schemas["Table"]) => void} listener
   */
  subscribe(listener) {
    this.#stateListeners.add(listener);
    listener(this.state);
    return () => void this.#stateListeners.delete(listener);
  }

  /**
   * Calls the listener once with each new event, in order. Returns a function that unsubscribes.
   * @param {(event: Schemas["Event"]) => void} listener
   */
  onEvent(listener) {
    this.#eventListeners.add(listener);
    return () => void this.#eventListeners.delete(listener);
  }

  /**
   * The state at each of the account's decisions, until this match is over or the table is closed.
   * @returns {AsyncGenerator<Schemas["Table"], void>}
   */
  async *myTurns() {
    const match = this.state.id;
    let offered = "";
    for await (const _ of changesOf(this)) {
      const { state, restarts } = this;
      if (this.error) throw this.error;
      if (state.result || state.id !== match || this.connection === "closed") return;
      // Being hurried changes the deadline, but is no new decision.
      const decision = this.isMyTurn
        ? JSON.stringify([restarts, state.turn?.number, state.turn?.phase, state.turn?.posts])
        : "";
      if (decision && decision !== offered) yield state;
      offered = decision;
    }
  }

  /**
   * Makes a move in the turn that `state` shows. If that turn is over, it fails with `stale_turn`.
   * @template {keyof Moves} Action
   * @param {Action} action a key of `state.legal`, or `hurry` or `stop`
   * @param {WithBody<ArgumentsOfAll<Action>>} rest its arguments, and options
   * @returns {Promise<Schemas["MoveAnswer"]>}
   */
  move(action, ...rest) {
    const [body, options] = /** @type {[object?, CallOptions?]} */ (rest);
    // A caller who chooses the key may repeat the call in a later turn, and its body must then be the same.
    const turn = action === "stop" || options?.key ? undefined : this.state.turn?.number;
    return this.#write("POST", `${action.replace("_", "-")}/`, { turn, ...body }, { ...options, field: "events" });
  }

  /**
   * Any write under the table's path, such as `send("POST", "start/")`. Afterwards `state` includes it.
   * @template {string} Method
   * @template {string} Route
   * @param {Method} method
   * @param {Route} route
   * @param {Arguments<TableOperation<Method, Route>>} rest the body, and options
   * @returns {Promise<Answer<TableOperation<Method, Route>>>}
   */
  send(method, route, ...rest) {
    const [body, options] = /** @type {[unknown, CallOptions?]} */ (rest);
    return this.#write(method, route, body, options);
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {unknown} body
   * @param {CallOptions & { field?: string }} [options]
   */
  async #write(method, route, body, options) {
    const { id } = this.state;
    const answer = await this.#http.request(method, `tables/${id}/${route}`, body, options).catch(async (error) => {
      if (error.status === 409) await this.refresh().catch(() => {});
      throw error;
    });
    const table = answer?.events ? answer.table : answer;
    // The write has succeeded even if the table can no longer be read, as after leaving it.
    await this.#catchUp(id, table?.id === id ? table : null, answer?.events).catch(() => {});
    return answer;
  }

  /** Reads the table and any missed events now, without waiting for the stream. */
  async refresh() {
    const held = this.state;
    const table = await this.#read(held.id);
    if (table.version < held.version) this.#restart(table);
    else await this.#catchUp(held.id, table);
  }

  /**
   * Asks for a rematch, or takes the seat in one that was asked for. `state` is then the new table.
   * @param {CallOptions} [options]
   */
  async rematch(options) {
    const { id, previous, result } = this.state;
    // A table that follows rematches may be at the new one already.
    const finished = previous && !result ? previous : id;
    await this.#catchUp(id, this.state);
    const table = await this.#http.request("POST", `tables/${finished}/rematch/`, null, { ...options, field: "id" });
    if (table.id === this.state.id) await this.#catchUp(table.id, table);
    else this.#startFrom(table);
  }

  close() {
    this.#wasClosed = true;
    this.#following.abort();
    this.#setConnection("closed");
  }

  /** @param {Schemas["Table"]} state */
  #restart(state) {
    if (state.id !== this.state.id) return;
    this.restarts++;
    this.#startFrom(state);
  }

  /** Where to resume, and what the server must still have for that to make sense. */
  #place() {
    const held = [this.#lastFollowed, this.#lastEvent, { seq: this.state.version, at: this.state.updated_at }];
    return { after: this.#lastEvent.seq, seen: [...new Set(held.map(({ seq, at }) => `${seq}@${at}`))] };
  }

  /** @param {Schemas["Table"]} state */
  #startFrom(state) {
    this.#following.abort();
    const { signal } = (this.#following = new AbortController());
    Object.assign(this, { state, error: null, connection: this.#wasClosed ? "closed" : "connecting" });
    this.#lastFollowed = this.#lastEvent = { seq: state.version, at: state.updated_at };
    tell(this.#stateListeners, state);
    if (this.#wasClosed) return;
    this.#follow(state.id, signal).then(
      (next) => signal.aborted || (next ? this.#startFrom(next) : this.#setConnection("closed")),
      (error) => {
        if (signal.aborted) return;
        this.error = asInBetweenError(error);
        this.#setConnection("closed");
      },
    );
  }

  /**
   * Follows one table's events. Returns the table to start from next, if there is one.
   * @param {string} id
   * @param {AbortSignal} signal
   * @returns {Promise<Schemas["Table"] | null>}
   */
  async #follow(id, signal) {
    const patiently = { signal, retrySeconds: Infinity };
    const feed = {
      stream: `tables/${id}/stream/`,
      streamQuery: { stay: this.#staysOpen || undefined },
      list: `tables/${id}/events/`,
      place: () => this.#place(),
      canWait: () => this.state.result !== null,
      onConnection: (/** @type {Connection} */ connection) => signal.aborted || this.#setConnection(connection),
      signal,
    };
    const rematchToFollow = () => this.#followsRematches && this.state.rematch;
    let { token } = this.#http;
    try {
      for await (const batch of follow(this.#http, feed)) {
        // Another account has other seats.
        if (token !== this.#http.token) {
          token = this.#http.token;
          this.#adopt(await this.#read(id, patiently));
        }
        await this.#receive(id, batch, patiently);
        this.#lastFollowed = this.#lastEvent;
        if (rematchToFollow() || (this.connection === "polling" && batch.isWhole && this.#isLongOver())) break;
      }
    } catch (error) {
      if (!isARestore(error)) throw error;
      await sleep(Math.min(this.restarts, LONGEST_RESTART_SECONDS), signal);
      this.#restart(await this.#read(id, patiently));
      return null;
    }
    const rematch = rematchToFollow();
    return rematch ? this.#read(rematch, patiently) : null;
  }

  #isLongOver() {
    const { result, updated_at: lastEventAt } = this.state;
    const seconds = (Date.now() + this.#http.clockOffset - Date.parse(lastEventAt)) / 1000;
    return result !== null && !this.#staysOpen && seconds > FOLLOWED_AFTER_THE_END_SECONDS;
  }

  /**
   * @param {string} id
   * @param {Schemas["Table"] | null} table as a response gave it
   * @param {Schemas["Event"][]} events from the same response
   */
  async #catchUp(id, table, events = []) {
    this.#adopt(table ?? (await this.#read(id)));
    await this.#receive(id, { items: events, isWhole: true });
    if (!this.#eventListeners.size || id !== this.state.id || this.#lastEvent.seq >= this.state.version) return;
    try {
      for await (const event of this.#http.list(
        `tables/${id}/events/?${queryOf({ ...this.#place(), page_size: 500 })}`,
      ))
        await this.#receive(id, { items: [event], isWhole: false });
    } catch (error) {
      if (!isARestore(error)) throw error;
      this.#restart(await this.#read(id));
    }
  }

  /**
   * An event that is not the next one is a repeat, or is early and will come again on the stream.
   * @param {string} id
   * @param {{ items: Schemas["Event"][], isWhole: boolean }} batch
   * @param {CallOptions} [options]
   */
  async #receive(id, { items: events, isWhole }, options) {
    if (id !== this.state.id) return;
    let { state } = this;
    for (const event of events)
      if (event.seq === state.version + 1 && COMPLETE_EVENTS.has(event.type)) state = applyEvent(state, event);
    // The network can split one move's events, and the first may offer a decision that the rest make.
    const mayMislead = !isWhole && state !== this.state && offersADecision(state);
    const mustRead = mayMislead || events.some(({ seq }) => seq > state.version);
    try {
      this.#adopt(mustRead ? await this.#read(id, options) : state);
    } finally {
      // Even if the table is now closed to this player, since the last event says why.
      for (const event of events) {
        if (id !== this.state.id || event.seq !== this.#lastEvent.seq + 1) continue;
        this.#lastEvent = event;
        tell(this.#eventListeners, event);
      }
    }
  }

  /**
   * @param {string} id
   * @param {CallOptions} [options]
   */
  #read(id, options) {
    return this.#http.request("GET", `tables/${id}/`, null, { ...options, field: "id" });
  }

  /** @param {Schemas["Table"]} table which is ignored if it is older than `state` */
  #adopt(table) {
    if (table === this.state || table.id !== this.state.id || table.version < this.state.version) return;
    this.state = table;
    tell(this.#stateListeners, table);
  }

  /** @param {Connection} connection */
  #setConnection(connection) {
    if (connection === this.connection) return;
    this.connection = connection;
    tell(this.#stateListeners, this.state);
  }
}

/** @param {Schemas["Table"]} table */
const offersADecision = ({ turn, legal, my_seats }) =>
  turn !== null && my_seats.includes(turn.seat) && Object.keys(legal).length > 0;
