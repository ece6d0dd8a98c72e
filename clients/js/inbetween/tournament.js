// @ts-check
import { childOf, sleep } from "./waiting.js";

/** @import { CallOptions } from "./http.js" */
/** @import { InBetween, Schemas, Table } from "./index.js" */

const NEWS = ["heat_seated", "heat_missed", "tournament_ended", "tournament_cancelled"];
/** In case no notice comes. The wait varies, so that a room full of clients does not ask all at once. */
const POLL_SECONDS = 10;

/** A tournament that the account can read. */
export class Tournament {
  #client;
  #path;

  /**
   * @param {InBetween} client
   * @param {Schemas["Tournament"]} state
   */
  constructor(client, state) {
    this.#client = client;
    this.#path = `tournaments/${state.id}/`;
    /** The API's tournament document, as of the last call or the last look that `myTables` took. */
    this.state = state;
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
   * This also leaves the match in play.
   * @param {CallOptions} [options]
   */
  async withdraw(options) {
    const user = await this.#client.request("GET", "me/", null, options);
    await this.#client.request("DELETE", `${this.#path}entrants/${user.id}/`, null, options);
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

  /** @param {CallOptions} [options] */
  end(options) {
    return this.#call("POST", "end/", options);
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
    const following = childOf(options.signal);
    const { signal } = following;
    let waiting = childOf(signal);
    /** @type {Table | undefined} */
    let table;
    // If the notices are refused, the next look at the tournament throws the reason.
    this.#listen(signal, () => waiting.abort()).catch(() => {});
    try {
      while (!signal.aborted) {
        waiting.abort();
        waiting = childOf(signal);
        await this.refresh({ signal, retrySeconds: Infinity });
        const { status, my_table: seatedAt } = this.state;
        if (status === "finished" || status === "cancelled") return;
        if (seatedAt && seatedAt !== table?.state.id) {
          table?.close();
          yield (table = await this.#client.table(seatedAt, { signal, retrySeconds: Infinity }));
        }
        await sleep(POLL_SECONDS * (0.5 + Math.random() / 2), waiting.signal);
      }
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      following.abort();
      table?.close();
    }
  }

  /**
   * @param {AbortSignal} signal
   * @param {() => void} onNews
   */
  async #listen(signal, onNews) {
    // A heat may have been seated before the stream opened.
    const onConnection = (/** @type {string} */ connection) => connection === "live" && onNews();
    for await (const notice of this.#client.notices({ signal, onConnection })) if (NEWS.includes(notice.type)) onNews();
  }

  /**
   * @param {string} method
   * @param {string} route
   * @param {CallOptions} [options]
   */
  async #call(method, route, options) {
    this.state = await this.#client.request(method, this.#path + route, null, options);
  }
}
