// @ts-check
import { Club } from "./club.js";
import { Http, queryOf } from "./http.js";
import { noticesOf } from "./notices.js";
import { Table } from "./table.js";
import { Tournament } from "./tournament.js";

/** @import { CallOptions, ClientOptions } from "./http.js" */
/** @import { Schemas } from "./index.js" */
/** @import { NoticeOptions } from "./notices.js" */
/** @import { Answer, Arguments, Item, Operation } from "./routes.js" */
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
   * @template {string} Method
   * @template {string} Path
   * @template {boolean} [AsBlob=false]
   * @param {Method} method
   * @param {Path} path
   * @param {Arguments<Operation<Method, Path>, CallOptions & { asBlob?: AsBlob }>} rest the body, and options
   * @returns {Promise<Answer<Operation<Method, Path>, Path, AsBlob>>}
   */
  request(method, path, ...rest) {
    const [body, options] = /** @type {[unknown, CallOptions?]} */ (rest);
    return this.#http.request(method, path, body, options);
  }

  /**
   * Every item of a list, such as `me/matches/`. Pages are read as they are needed.
   * @template {string} Path
   * @param {Path} path
   * @param {[Item<Path>] extends [never] ? [noSuchList: never] : [options?: CallOptions]} rest
   * @returns {AsyncGenerator<Item<Path>, void>}
   */
  list(path, ...rest) {
    return this.#http.list(path, rest[0]);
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
    await this.#http.request("POST", "auth/logout/", null, { field: null }).catch((error) => {
      if (error.code !== "not_authenticated") throw error;
    });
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
    return this.follow(await this.#document("POST", "tables/", settings, options), options);
  }

  /**
   * @param {string} code of an invite
   * @param {Schemas["JoinRequest"]} [body]
   * @param {CallOptions & TableOptions} [options]
   */
  async join(code, body, options) {
    return this.follow(
      await this.#document("POST", `invites/${encodeURIComponent(code)}/join/`, body, options),
      options,
    );
  }

  /**
   * Opens a table that the account can already read.
   * @param {string} id
   * @param {CallOptions & TableOptions} [options]
   */
  async table(id, options) {
    return this.follow(await this.#document("GET", `tables/${encodeURIComponent(id)}/`, null, options), options);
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
   * How a match ended.
   * @param {string} tableId
   * @param {CallOptions} [options]
   * @returns {Promise<Schemas["Scoreboard"]>}
   */
  result(tableId, options) {
    const path = `tables/${encodeURIComponent(tableId)}/result/`;
    return this.#http.request("GET", path, null, { ...options, field: "winners" });
  }

  /**
   * A match's review, with the decisions of all its pages in `results`.
   * @param {string} tableId
   * @param {CallOptions} [options]
   */
  async review(tableId, options) {
    const path = `tables/${encodeURIComponent(tableId)}/review/?page_size=500`;
    /** @type {Schemas["Review"]} */
    const review = await this.#http.request("GET", path, null, { ...options, field: "results" });
    for await (const decision of this.#http.list(review.next ?? "", options)) review.results.push(decision);
    return { ...review, next: null };
  }

  /**
   * @param {Schemas["MatchFilters"]} [filters]
   * @param {CallOptions} [options]
   */
  matches(filters = {}, options = {}) {
    return this.list(`me/matches/?${queryOf(filters)}`, options);
  }

  /**
   * @param {Schemas["TurnFilters"]} [filters]
   * @param {CallOptions} [options]
   */
  turns(filters = {}, options = {}) {
    return this.list(`me/turns/?${queryOf(filters)}`, options);
  }

  /**
   * @param {Schemas["MatchFilters"]} [filters]
   * @param {CallOptions} [options]
   */
  ledger(filters = {}, options = {}) {
    return this.list(`me/ledger/?${queryOf(filters)}`, options);
  }

  /**
   * @param {Schemas["MatchFilters"]} [filters]
   * @param {CallOptions} [options]
   * @returns {Promise<Schemas["Progress"]>}
   */
  progress(filters = {}, options = {}) {
    return this.#http.request("GET", `me/progress/?${queryOf(filters)}`, null, { ...options, field: "habits" });
  }

  /**
   * @param {Schemas["ClubRequest"]} settings
   * @param {CallOptions} [options]
   */
  async createClub(settings, options) {
    return new Club(this, this.#http, await this.#document("POST", "clubs/", settings, options));
  }

  /**
   * @param {string} code of the club's invite
   * @param {CallOptions} [options]
   */
  async joinClub(code, options) {
    return new Club(
      this,
      this.#http,
      await this.#document("POST", `club-invites/${encodeURIComponent(code)}/join/`, null, options),
    );
  }

  /**
   * @param {string} id
   * @param {CallOptions} [options]
   */
  async club(id, options) {
    return new Club(this, this.#http, await this.#document("GET", `clubs/${encodeURIComponent(id)}/`, null, options));
  }

  /**
   * Takes the place of the member whose card it is.
   * @param {string} code
   * @param {CallOptions} [options]
   */
  async claimCard(code, options) {
    return new Club(this, this.#http, await this.#document("POST", "club-cards/claim/", { code }, options));
  }

  /** The clubs that the account is in. */
  async *clubs() {
    for await (const state of this.list("clubs/")) yield new Club(this, this.#http, state);
  }

  /**
   * @param {Schemas["TournamentRequest"]} settings
   * @param {CallOptions} [options]
   */
  async createTournament(settings, options) {
    return new Tournament(this, this.#http, await this.#document("POST", "tournaments/", settings, options));
  }

  /**
   * Opens a tournament. Someone outside its club needs the `code` from its link.
   * @param {string} id
   * @param {CallOptions & TournamentOptions & { code?: string }} [options]
   */
  async tournament(id, { code, ...options } = {}) {
    const path = `tournaments/${encodeURIComponent(id)}/`;
    const reading = code
      ? this.#document("POST", `${path}watch/`, { code }, options)
      : this.#document("GET", path, null, options);
    return new Tournament(this, this.#http, await reading, options);
  }

  /**
   * Each notice once and in order, until the signal is aborted. Without `after`, only new ones.
   * @param {NoticeOptions} [options]
   */
  notices(options = {}) {
    return noticesOf(this.#http, options);
  }

  /**
   * A table, a club or a tournament.
   * @param {string} method
   * @param {string} path
   * @param {unknown} body
   * @param {CallOptions} [options]
   */
  #document(method, path, body, options) {
    return this.#http.request(method, path, body, { ...options, field: "id" });
  }

  /**
   * @param {string} path
   * @param {object} body
   */
  async #signIn(path, body) {
    /** @type {Schemas["Session"]} */
    const session = await this.#http.request("POST", path, body, { field: "token" });
    this.token = session.token;
    this.user = session.user;
    return session;
  }
}
