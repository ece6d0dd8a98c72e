// @ts-check
import { Club } from "./club.js";
import { InBetweenError } from "./errors.js";
import { follow } from "./feed.js";
import { Http } from "./http.js";
import { Table } from "./table.js";
import { Tournament } from "./tournament.js";

/** @import { CallOptions, ClientOptions } from "./http.js" */
/** @import { Connection, Schemas } from "./index.js" */
/** @import { TableOptions } from "./table.js" */
/** @import { TournamentOptions } from "./tournament.js" */

/** A connection to one server, for one account or one app. */
export class InBetween {
  /** @type {Schemas["User"] | undefined} The account, if it signed in through this object. */
  user;
  #http;

  /**
   * @param {string} url
   * @param {ClientOptions} [options]
   */
  constructor(url, options = {}) {
    this.#http = new Http(String(url), options);
  }

  /** Store it, and pass it to the constructor to come back as the same account. */
  get token() {
    return this.#http.token;
  }

  set token(token) {
    this.#http.token = token;
  }

  /** The server's time in milliseconds. Count down to a deadline with it, since the device's clock may be wrong. */
  serverNow() {
    return Date.now() + this.#http.clockOffset;
  }

  /**
   * Calls any route, such as `request("GET", "me/stats/")`.
   * @param {string} method
   * @param {string} path
   * @param {unknown} [body]
   * @param {CallOptions} [options]
   */
  request(method, path, body, options) {
    return this.#http.request(method, path, body, options);
  }

  /**
   * Every item of a list, such as `me/matches/`. Pages are read as they are needed.
   * @param {string} path
   * @param {CallOptions} [options]
   */
  list(path, options) {
    return this.#http.list(path, options);
  }

  /** @param {string} [name] */
  guest(name) {
    return this.#signIn("auth/guest/", { name });
  }

  /** @param {Schemas["RegisterRequest"]} body */
  register(body) {
    return this.#signIn("auth/register/", body);
  }

  /** @param {Schemas["LoginRequest"]} body */
  login(body) {
    return this.#signIn("auth/login/", body);
  }

  /** @param {string} code of a sign-in link */
  redeem(code) {
    return this.#signIn("auth/redeem/", { code });
  }

  async logout() {
    // The token has ended already if the first answer was lost.
    await this.request("POST", "auth/logout/").catch((error) => error.status === 401 || Promise.reject(error));
    this.token = this.user = undefined;
  }

  /**
   * With an app's key: a client that acts for one of the app's users.
   * @param {string} externalId
   * @param {string} [name] used if the account is new
   * @param {Pick<ClientOptions, "language">} [options]
   */
  async person(externalId, name, options) {
    const person = new InBetween(this.#http.root, { ...this.#http.options, ...options, token: this.token });
    await person.#signIn("auth/external/", { external_id: externalId, name });
    return person;
  }

  /**
   * @param {Schemas["TableRequest"]} [settings]
   * @param {CallOptions & TableOptions} [options]
   */
  async createTable(settings, options) {
    return this.follow(await this.request("POST", "tables/", settings, options), options);
  }

  /**
   * @param {string} code of an invite
   * @param {Schemas["JoinRequest"]} [body]
   * @param {CallOptions & TableOptions} [options]
   */
  async join(code, body, options) {
    return this.follow(await this.request("POST", `invites/${encodeURIComponent(code)}/join/`, body, options), options);
  }

  /**
   * Opens a table that the account can already read.
   * @param {string} id
   * @param {CallOptions & TableOptions} [options]
   */
  async table(id, options) {
    return this.follow(await this.request("GET", `tables/${encodeURIComponent(id)}/`, null, options), options);
  }

  /**
   * Keeps a table up to date that another route gave, such as `quick-match/`.
   * @param {Schemas["Table"]} state
   * @param {TableOptions} [options]
   */
  follow(state, options) {
    return new Table(this.#http, state, options);
  }

  /**
   * @param {Schemas["ClubRequest"]} settings
   * @param {CallOptions} [options]
   */
  async createClub(settings, options) {
    return new Club(this, await this.request("POST", "clubs/", settings, options));
  }

  /**
   * @param {string} code of the club's invite
   * @param {CallOptions} [options]
   */
  async joinClub(code, options) {
    return new Club(this, await this.request("POST", `club-invites/${encodeURIComponent(code)}/join/`, null, options));
  }

  /**
   * @param {string} id
   * @param {CallOptions} [options]
   */
  async club(id, options) {
    return new Club(this, await this.request("GET", `clubs/${encodeURIComponent(id)}/`, null, options));
  }

  /**
   * Takes the place of the member whose card it is.
   * @param {string} code
   * @param {CallOptions} [options]
   */
  async claimCard(code, options) {
    return new Club(this, await this.request("POST", "club-cards/claim/", { code }, options));
  }

  /** The clubs that the account is in. */
  async *clubs() {
    for await (const state of this.list("clubs/")) yield new Club(this, state);
  }

  /**
   * @param {Schemas["TournamentRequest"]} settings
   * @param {CallOptions} [options]
   */
  async createTournament(settings, options) {
    return new Tournament(this, this.#http, await this.request("POST", "tournaments/", settings, options));
  }

  /**
   * Opens a tournament. Someone outside its club needs the `code` from its link.
   * @param {string} id
   * @param {CallOptions & TournamentOptions & { code?: string }} [options]
   */
  async tournament(id, { code, ...options } = {}) {
    const path = `tournaments/${encodeURIComponent(id)}/`;
    const reading = code
      ? this.request("POST", `${path}watch/`, { code }, options)
      : this.request("GET", path, null, options);
    return new Tournament(this, this.#http, await reading, options);
  }

  /**
   * Each notice once and in order, until the signal is aborted. Without `after`, only new ones.
   * @param {{ after?: number, signal?: AbortSignal, onConnection?: (connection: Connection) => void }} [options]
   * @returns {AsyncGenerator<Schemas["Notice"], void>}
   */
  async *notices({ after, signal, onConnection = () => {} } = {}) {
    const feed = { stream: "notices/stream/", list: "notices/", after: () => after ?? 0, onConnection, signal };
    while (!signal?.aborted) {
      try {
        after ??= (await this.request("GET", "notices/stream-url/", null, { signal, retrySeconds: Infinity })).latest;
        for await (const { items } of follow(this.#http, feed)) {
          for (const notice of items) {
            yield notice;
            after = notice.id;
          }
        }
      } catch (error) {
        // No notice has had that id, because the server was restored from a backup.
        if (after && error instanceof InBetweenError && error.code === "invalid") after = 0;
        else if (!signal?.aborted) throw error;
      }
    }
  }

  /**
   * @param {string} path
   * @param {object} body
   */
  async #signIn(path, body) {
    /** @type {Schemas["Session"]} */
    const session = await this.request("POST", path, body);
    this.token = session.token;
    this.user = session.user;
    return session;
  }
}
