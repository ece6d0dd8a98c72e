// @ts-check
import { queryOf } from "./http.js";

/** @import { CallOptions, Http } from "./http.js" */
/** @import { InBetween, Schemas } from "./index.js" */
/** @import { TableOptions } from "./table.js" */

/** A club that the account is in. */
export class Club {
  #client;
  #http;
  #path;

  /**
   * @param {InBetween} client
   * @param {Http} http
   * @param {Schemas["Club"]} state
   */
  constructor(client, http, state) {
    this.#client = client;
    this.#http = http;
    this.#path = /** @type {const} */ (`clubs/${state.id}/`);
    /** The API's club document, as it was when the club was opened. */
    this.state = state;
  }

  /**
   * Opens a table with the club's rules.
   * @param {Schemas["ClubTableRequest"]} [settings]
   * @param {CallOptions & TableOptions} [options]
   */
  async createTable(settings, options) {
    const table = await this.#http.request("POST", `${this.#path}tables/`, settings, { ...options, field: "id" });
    return this.#client.follow(table, options);
  }

  /** @returns {AsyncGenerator<Schemas["Member"], void>} */
  members() {
    return this.#client.list(`${this.#path}members/`);
  }

  /**
   * Adds someone who has no device.
   * @param {string} name
   * @param {CallOptions} [options]
   * @returns {Promise<Schemas["Member"]>}
   */
  addMember(name, options) {
    return this.#http.request("POST", `${this.#path}members/`, { name }, { ...options, field: "user_id" });
  }

  /**
   * @param {string} userId
   * @param {Schemas["RoleRequest"]} changes their role, or their name in this club
   * @param {CallOptions} [options]
   * @returns {Promise<Schemas["Member"]>}
   */
  changeMember(userId, changes, options) {
    const path = `${this.#path}members/${encodeURIComponent(userId)}/`;
    return this.#http.request("PATCH", path, changes, { ...options, field: "user_id" });
  }

  /**
   * Any earlier card of theirs ends.
   * @param {string} userId
   * @param {CallOptions} [options]
   * @returns {Promise<Schemas["MemberCard"]>}
   */
  createCard(userId, options) {
    const path = `${this.#path}members/${encodeURIComponent(userId)}/card/`;
    return this.#http.request("POST", path, null, { ...options, field: "qr" });
  }

  /**
   * @param {Schemas["ClubMatchFilters"]} [filters]
   * @returns {AsyncGenerator<Schemas["ClubMatch"], void>}
   */
  matches(filters = {}) {
    return this.#client.list(`${this.#path}matches/?${queryOf(filters)}`);
  }

  /**
   * @param {Schemas["ClubLeaderboardFilters"]} [filters]
   * @returns {AsyncGenerator<Schemas["Ranking"], void>}
   */
  leaderboard(filters = {}) {
    return this.#client.list(`${this.#path}leaderboard/?${queryOf(filters)}`);
  }
}
