// @ts-check
import { queryOf } from "./http.js";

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
    return this.#client.follow(await this.#client.request("POST", `${this.#path}tables/`, settings, options), options);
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
    return this.#client.request("POST", `${this.#path}members/`, { name }, options);
  }

  /**
   * @param {string} userId
   * @param {Schemas["RoleRequest"]} changes their role, or their name in this club
   * @param {CallOptions} [options]
   * @returns {Promise<Schemas["Member"]>}
   */
  changeMember(userId, changes, options) {
    return this.#client.request("PATCH", `${this.#path}members/${encodeURIComponent(userId)}/`, changes, options);
  }

  /**
   * Any earlier card of theirs ends.
   * @param {string} userId
   * @param {CallOptions} [options]
   * @returns {Promise<Schemas["MemberCard"]>}
   */
  createCard(userId, options) {
    return this.#client.request("POST", `${this.#path}members/${encodeURIComponent(userId)}/card/`, null, options);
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
