// @ts-check
import { asInBetweenError } from "./errors.js";
import { follow } from "./feed.js";
import { tell } from "./listeners.js";
import { changesOf, sleep } from "./waiting.js";

/** @import { InBetweenError } from "./errors.js" */
/** @import { CallOptions, Http } from "./http.js" */
/** @import { InBetween, Schemas, Table } from "./index.js" */

/** A whole hall hears of a heat's end at once, so each waits up to this long for every entrant before it asks. */
const SECONDS_AN_ENTRANT = 0.015;

/**
 * @typedef {object} TournamentOptions
 * @property {boolean} [isToldNotices] the caller follows the account's notices, and passes each to `hear`
 */

/** A tournament that the account can read. It keeps itself up to date while it has a subscriber. */
export class Tournament {
  /** @type {InBetweenError | null} Why it stopped following by itself, such as `not_found`. */
  error = null;
  #client;
  #http;
  #path;
  #isToldNotices;
  /** @type {Set<(state: Schemas["Tournament"]) => void>} */
  #listeners = new Set();
  #following = new AbortController();
  /** @type {string | undefined} */
  #followedAs;
  /** @type {Partial<Schemas["Tournament"]>} The stream's latest frame. */
  #shared = {};
  #latestAnswer = { version: 0 };
  /** @type {Schemas["Notice"][]} */
  #tableNotices = [];
  /** Counts the news that the account's own fields do not yet reflect. */
  #news = { heard: 0, read: 0 };
  #isRereading = false;
  #lacksNotices = false;

  /**
   * @param {InBetween} client
   * @param {Http} http
   * @param {Schemas["Tournament"]} state
   * @param {TournamentOptions} [options]
   */
  constructor(client, http, state, options) {
    this.#client = client;
    this.#http = http;
    this.#path = /** @type {const} */ (`tournaments/${state.id}/`);
    this.#isToldNotices = options?.isToldNotices;
    /** The API's tournament document. A change replaces it, and never alters it. */
    this.state = state;
  }

  /**
   * Calls the listener now, and whenever `state` or `error` changes. Returns a function that unsubscribes.
   * @param {(state: Schemas["Tournament"]) => void} listener
   */
  subscribe(listener) {
    if (!this.#listeners.size) this.#follow();
    this.#listeners.add(listener);
    listener(this.state);
    return () => void (this.#listeners.delete(listener) && !this.#listeners.size && this.#following.abort());
  }

  /** @param {Schemas["Notice"]} notice any of the account's */
  hear(notice) {
    const { type } = notice;
    const isOurs = notice.subject === `tournament:${this.state.id}`;
    if (type === "match_ended" || (isOurs && type === "heat_seated")) {
      this.#tableNotices.push(notice);
      const state = after(this.state, notice);
      if (state !== this.state) this.#set(state);
      // A replay seats those who missed the table, and they are no longer absent.
      if (type === "heat_seated" && state.my_status === "absent") this.#readAgain(0);
    } else if (isOurs ? type === "heat_missed" || type === "entry_changed" : type === "club_role_changed")
      this.#readAgain(0);
  }

  /** @param {CallOptions} [options] */
  refresh(options) {
    return this.#call("GET", "", options);
  }

  /**
   * Enters, or comes back after missing a heat.
   * @param {CallOptions} [options]
   */
  enter(options) {
    return this.#call("POST", "entrants/", options);
  }

  /**
   * The organiser enters a member of the club.
   * @param {Schemas["EntryRequest"]} entry
   * @param {CallOptions} [options]
   */
  enterMember(entry, options) {
    return this.#call("POST", "entrants/", options, entry);
  }

  /**
   * @param {string} userId
   * @param {Schemas["EntryChange"]} changes their `status`, or the device that they play on
   * @param {CallOptions} [options]
   */
  async changeEntry(userId, changes, options) {
    const path = `${this.#path}entrants/${encodeURIComponent(userId)}/`;
    await this.#http.request("PATCH", path, changes, { ...options, field: "user_id" });
    await this.refresh(options);
  }

  /**
   * This also leaves the match in play.
   * @param {CallOptions} [options]
   */
  async withdraw(options) {
    const user = await this.#http.request("GET", "me/", null, { ...options, field: "id" });
    await this.#http.request("DELETE", `${this.#path}entrants/${user.id}/`, null, { ...options, field: null });
    await this.refresh(options);
  }

  /** @param {CallOptions} [options] */
  start(options) {
    return this.#call("POST", "start/", options);
  }

  /** @param {CallOptions} [options] */
  nextHeat(options) {
    return this.#call("POST", "next-heat/", options);
  }

  /**
   * @param {Schemas["TournamentChange"]} changes
   * @param {CallOptions} [options]
   */
  change(changes, options) {
    return this.#call("PATCH", "", options, changes);
  }

  /** @param {CallOptions} [options] */
  pause(options) {
    return this.#call("POST", "pause/", options);
  }

  /** @param {CallOptions & { keepHeat?: boolean }} [options] */
  resume(options) {
    return this.#call("POST", "resume/", options, { keep_heat: options?.keepHeat });
  }

  /**
   * @param {string} tableId
   * @param {string} reason which everyone sees
   * @param {CallOptions} [options]
   */
  replay(tableId, reason, options) {
    return this.#call("POST", `tables/${encodeURIComponent(tableId)}/replay/`, options, { reason });
  }

  /** @param {CallOptions & { voidHeat?: boolean }} [options] */
  end(options) {
    return this.#call("POST", "end/", options, { void_heat: options?.voidHeat });
  }

  /** @param {CallOptions} [options] */
  cancel(options) {
    return this.#call("POST", "cancel/", options);
  }

  /** @returns {AsyncGenerator<Schemas["TournamentStanding"], void>} */
  standings() {
    return this.#client.list(`${this.#path}standings/?page_size=500`);
  }

  /**
   * Each table that the account is seated at, until the tournament is over or the signal is aborted. Each is closed
   * before the next.
   * @param {{ signal?: AbortSignal }} [options]
   * @returns {AsyncGenerator<Table, void>}
   */
  async *myTables(options = {}) {
    const { signal } = options;
    const patiently = { signal, retrySeconds: Infinity };
    /** @type {Table | undefined} */
    let table;
    try {
      for await (const _ of changesOf(this, signal)) {
        const { status, my_table: tableId } = this.state;
        if (this.error) throw this.error;
        if (status === "finished" || status === "cancelled") return await this.refresh(patiently);
        if (tableId && tableId !== table?.state.id) {
          table?.close();
          table = await this.#client.table(tableId, patiently);
          if (!table.state.result) yield table;
        }
      }
    } catch (error) {
      if (!signal?.aborted) throw error;
    } finally {
      table?.close();
    }
  }

  #follow() {
    this.#following.abort();
    const { signal } = (this.#following = new AbortController());
    this.error = null;
    this.#followedAs = this.#http.token;
    this.#followFrames(signal).catch((error) => this.#stop(error));
    if (this.#http.token && !this.#isToldNotices) this.#followNotices(signal);
  }

  /** @param {AbortSignal} signal */
  async #followFrames(signal) {
    // The server may have been restored meanwhile, so no version that was seen is trusted after a break.
    let isInDoubt = false;
    /** @type {Record<string, any> | null} */
    let held = this.state;
    const onResumed = () => {
      isInDoubt = true;
      this.#readAgainInTurn();
    };
    const feed = {
      stream: `${this.#path}stream/`,
      place: () => ({ after: 0 }),
      canWait: () => true,
      onResumed,
      signal,
    };
    for await (const { items } of follow(this.#http, feed)) {
      for (const frame of items) {
        if (held && frame.version <= held.version && JSON.stringify({ ...held, ...frame }) !== JSON.stringify(held))
          onResumed();
        if (isInDoubt || frame.version > this.state.version) this.#takeFrame(frame);
        [isInDoubt, held] = [false, null];
      }
    }
  }

  /** @param {AbortSignal} signal */
  async #followNotices(signal) {
    this.#lacksNotices = false;
    try {
      for await (const notice of this.#client.notices({ after: this.state.latest_notice, signal })) this.hear(notice);
    } catch {
      // A site may refuse notices. If the token has ended, this read says so.
      this.#lacksNotices = true;
      this.#readAgain(0);
    }
  }

  /** @param {Partial<Schemas["Tournament"]>} frame */
  #takeFrame(frame) {
    const before = this.state;
    const now = { ...before, ...(this.#shared = frame) };
    const { can, status, my_status: own } = now;
    // A new heat that seats everyone changes nothing of an entrant's own but their table, which comes by notice.
    const isOnlySeated = status === "playing" && own === "entered" && now.heat > before.heat;
    const isStale = stageOf(before) !== stageOf(now) && !isOnlySeated;
    this.#set(isStale ? { ...now, my_standing: null } : now);
    if (can.manage || this.#lacksNotices) this.#readAgain(0);
    else if (isStale) this.#readAgainInTurn();
  }

  #readAgainInTurn() {
    this.#readAgain(Math.random() * this.state.entrants * SECONDS_AN_ENTRANT);
  }

  /** @param {number} seconds from now */
  async #readAgain(seconds) {
    const { signal } = this.#following;
    const heard = ++this.#news.heard;
    await sleep(seconds, signal);
    if (this.#isRereading || this.#news.read >= heard) return;
    this.#isRereading = true;
    try {
      while (this.#news.read < this.#news.heard && !signal.aborted)
        await this.refresh({ signal, retrySeconds: Infinity });
    } catch (error) {
      if (!signal.aborted) this.#stop(error);
    } finally {
      this.#isRereading = false;
    }
  }

  /** @param {unknown} error */
  #stop(error) {
    this.#following.abort();
    this.error = asInBetweenError(error);
    tell(this.#listeners, this.state);
  }

  /** @param {Schemas["Tournament"]} state */
  #set(state) {
    tell(this.#listeners, (this.state = state));
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {CallOptions} [options]
   * @param {object} [body]
   * @returns {Promise<void>}
   */
  async #call(method, route, options, body) {
    const [{ heard }, earlier, frame, { length }] = [this.#news, this.#latestAnswer, this.#shared, this.#tableNotices];
    const answer = await this.#http.request(method, this.#path + route, body, { ...options, field: "version" });
    // If another answer came first with a higher version, either this one is old or the server was restored.
    if (earlier !== this.#latestAnswer && answer.version < this.#latestAnswer.version)
      // A write has succeeded even if this fails.
      return this.refresh(options).catch(() => {});
    this.#latestAnswer = answer;
    this.#news.read = Math.max(this.#news.read, heard);
    // A frame or a notice may have overtaken the answer.
    const later = { ...(answer.version < this.state.version && frame !== this.#shared && this.#shared) };
    // Only those heard during the request, since a restore takes ids back.
    const newer = this.#tableNotices.slice(length).filter(({ id }) => id > answer.latest_notice);
    this.#set(newer.reduce(after, { ...answer, ...later }));
    if (this.#listeners.size && (this.error || this.#followedAs !== this.#http.token)) this.#follow();
  }
}

/**
 * What a viewer's own rank and `can` depend on. In a heat, ranks change too often to be worth asking for.
 * @param {Schemas["Tournament"]} tournament
 */
const stageOf = ({ status, heat, heats_left, final_seated, tables_scored, organiser }) =>
  String([status, heat, heats_left, final_seated, status !== "playing" && tables_scored, organiser?.user_id]);

/**
 * @param {Schemas["Tournament"]} tournament
 * @param {Schemas["Notice"]} notice of a seating or a match's end, which the tournament may show already
 * @returns {Schemas["Tournament"]}
 */
function after(tournament, { type, table }) {
  const tables = tournament.my_tables.filter((id) => id !== table);
  if (type === "heat_seated" && table) tables.push(table);
  else if (tables.length === tournament.my_tables.length) return tournament;
  const { my_status: status, my_situation: before } = tournament;
  const situation = tables.length && status === "entered" ? "playing" : before === "playing" ? "played" : before;
  return { ...tournament, my_tables: tables, my_table: tables[0] ?? null, my_situation: situation };
}
