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
    /**
     * @param {Http} http
     * @param {Schemas["Table"]} state
     * @param {TableOptions} [options]
     */
    constructor(http: Http, state: Schemas["Table"], options?: TableOptions);
    /** @type {Connection} */
    connection: Connection;
    /** @type {InBetweenError | null} Why it closed by itself, such as `not_found` for a player who was removed. */
    error: InBetweenError | null;
    /** How often it has started again from a server that was restored. Any copy that was built from events is then wrong. */
    restarts: number;
    /** The API's table document. A change replaces it, and never alters it. */
    state: {
        name: string;
        preset: "dashain" | "acey_deucey" | "red_dog";
        rules: import("../types/schema.js").components["schemas"]["Rules"];
        visibility: "private" | "public";
        difficulty: "easy" | "medium" | "hard" | "expert";
        auto_deal: boolean;
        turn_seconds: number | null;
        hints: boolean;
        quick_match: boolean;
        scripted: boolean;
        id: string;
        status: "waiting" | "playing" | "paused" | "finished" | "abandoned";
        seats: import("../types/schema.js").components["schemas"]["Seat"][];
        host: string | null;
        host_confirmed: boolean;
        host_deadline: string | null;
        round: number;
        dealer: number | null;
        pot: number;
        pack: import("../types/schema.js").components["schemas"]["Pack"] | null;
        waiting_posts: import("../types/schema.js").components["schemas"]["WaitingPosts"][];
        turn: import("../types/schema.js").components["schemas"]["Turn"] | null;
        legal: import("../types/schema.js").components["schemas"]["Legal"];
        result: import("../types/schema.js").components["schemas"]["Result"] | null;
        voided: boolean;
        fairness: import("../types/schema.js").components["schemas"]["Fairness"];
        starts_at: string | null;
        rematch: string | null;
        previous: string | null;
        invites_reset_at: string | null;
        created_at: string;
        version: number;
        updated_at: string;
        invite_code: string | null;
        my_seats: number[];
        is_host: boolean;
        stream_url: string;
    };
    get isMyTurn(): boolean;
    /**
     * Calls the listener now, and whenever `state` or `connection` changes. Returns a function that unsubscribes.
     * @param {(state: Schemas["Table"]) => void} listener
     */
    subscribe(listener: (state: Schemas["Table"]) => void): () => undefined;
    /**
     * Calls the listener once with each new event, in order. Returns a function that unsubscribes.
     * @param {(event: Schemas["Event"]) => void} listener
     */
    onEvent(listener: (event: Schemas["Event"]) => void): () => undefined;
    /**
     * The state at each of the account's decisions, until this match is over or the table is closed.
     * @returns {AsyncGenerator<Schemas["Table"], void>}
     */
    myTurns(): AsyncGenerator<Schemas["Table"], void>;
    /**
     * Makes a move in the turn that `state` shows. If that turn is over, it fails with `stale_turn`.
     * @template {keyof Moves} Action
     * @param {Action} action a key of `state.legal`, or `hurry` or `stop`
     * @param {WithBody<ArgumentsOfAll<Action>>} rest its arguments, and options
     * @returns {Promise<Schemas["MoveAnswer"]>}
     */
    move<Action extends keyof Moves>(action: Action, ...rest: WithBody<ArgumentsOfAll<Action>>): Promise<Schemas["MoveAnswer"]>;
    /**
     * Any write under the table's path, such as `send("POST", "start/")`. Afterwards `state` includes it.
     * @template {string} Method
     * @template {string} Route
     * @param {Method} method
     * @param {Route} route
     * @param {Arguments<TableOperation<Method, Route>>} rest the body, and options
     * @returns {Promise<Answer<TableOperation<Method, Route>>>}
     */
    send<Method extends string, Route extends string>(method: Method, route: Route, ...rest: Arguments<TableOperation<Method, Route>>): Promise<Answer<TableOperation<Method, Route>>>;
    /** Reads the table and any missed events now, without waiting for the stream. */
    refresh(): Promise<void>;
    /**
     * Asks for a rematch, or takes the seat in one that was asked for. `state` is then the new table.
     * @param {CallOptions} [options]
     */
    rematch(options?: CallOptions): Promise<void>;
    close(): void;
    #private;
}
export type TableOptions = {
    /**
     * moves on to each rematch, as soon as someone asks for it
     */
    followRematches?: boolean | undefined;
    /**
     * goes on following the table once it is over, to hear of a late rematch
     */
    stayOpen?: boolean | undefined;
};
export type Moves = {
    deal: Schemas["DealRequest"];
    call_ace: Schemas["CallAceRequest"];
    bet: Schemas["BetRequest"];
    pass: Schemas["MoveRequest"];
    raise: Schemas["RaiseRequest"];
    stand: Schemas["MoveRequest"];
    hurry: Schemas["MoveRequest"];
    stop: Schemas["StopRequest"];
};
export type TableOperation<Method extends string, Route extends string> = Operation<Method, string extends Route ? string : `tables/id/${Route}`>;
/**
 * If the action may be one of several, the arguments must do for each of them.
 */
export type ArgumentsOfAll<Action extends keyof Moves> = { [Each in Action]: (body: Moves[Each]) => void; }[Action] extends (body: infer Body) => void ? Body : never;
import type { Connection } from "./index.js";
import type { InBetweenError } from "./errors.js";
import type { Schemas } from "./index.js";
import type { WithBody } from "./routes.js";
import type { Arguments } from "./routes.js";
import type { Answer } from "./routes.js";
import type { CallOptions } from "./http.js";
import type { Http } from "./http.js";
import type { Operation } from "./routes.js";
