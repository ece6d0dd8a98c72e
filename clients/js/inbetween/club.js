// @ts-check
/** @import { CallOptions } from "./http.js" */
/** @import { InBetween, Schemas } from "./index.js" */
/** @import { TableOptions } from "./table.js" */

/** A club that the account is in. */
export class Club {
  #client;
  #path;

  /**
   * @param {InBetween} client
   * @param {Schemas["Club"]} state
   */
  constructor(client, state) {
    this.#client = client;
    this.#path = `clubs/${state.id}/`;
    /** The API's club document, as it was when the club was opened. */
    this.state = state;
  }

  /**
   * Opens a table with the club's rules.
   * @param {Schemas["ClubTableRequest"]} [settings]
   * @param {CallOptions & TableOptions} [options]
   */
  async createTable(settings, options) {
    return this.#client.follow(await this.#client.request("POST", `${this.#path}tables/`, settings, options), options);
  }

  /** @returns {AsyncGenerator<Schemas["Member"], void>} */
  members() {
    return this.#client.list(`${this.#path}members/`);
  }

  /** @returns {AsyncGenerator<Schemas["ClubMatch"], void>} */
  matches() {
    return this.#client.list(`${this.#path}matches/`);
  }

  /**
   * @param {{ period?: string, preset?: string }} [filters]
   * @returns {AsyncGenerator<Schemas["Ranking"], void>}
   */
  leaderboard({ period = "all", preset = "" } = {}) {
    return this.#client.list(`${this.#path}leaderboard/?${new URLSearchParams({ period, preset })}`);
  }
}
