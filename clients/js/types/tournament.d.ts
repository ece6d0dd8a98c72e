/**
 * @typedef {object} TournamentOptions
 * @property {boolean} [isToldNotices] the caller follows the account's notices, and passes each to `hear`
 */
/** A tournament that the account can read. It keeps itself up to date while it has a subscriber. */
export class Tournament {
    /**
     * @param {InBetween} client
     * @param {Http} http
     * @param {Schemas["Tournament"]} state
     * @param {TournamentOptions} [options]
     */
    constructor(client: InBetween, http: Http, state: Schemas["Tournament"], options?: TournamentOptions);
    /** @type {InBetweenError | null} Why it stopped following by itself, such as `not_found`. */
    error: InBetweenError | null;
    /** The API's tournament document. A change replaces it, and never alters it. */
    state: {
        id: string;
        version: number;
        name: string;
        club: string | null;
        organiser: import("../types/schema.js").components["schemas"]["Organiser"] | null;
        preset: "dashain" | "acey_deucey" | "red_dog";
        rules: import("../types/schema.js").components["schemas"]["Rules"];
        heats: number;
        final: boolean;
        turn_seconds: number;
        break_seconds: number | null;
        starts_at: string | null;
        status: "waiting" | "playing" | "break" | "finished" | "cancelled";
        heat: number;
        final_seated: boolean;
        heats_left: number;
        paused: "organiser" | "too_few" | "outage" | "restored" | null;
        repeats_heat: boolean;
        finished_at: string | null;
        ended_by: "organiser" | "staff" | "clean_up" | null;
        winners: import("../types/schema.js").components["schemas"]["Winner"][];
        replays: import("../types/schema.js").components["schemas"]["TableReplay"][];
        next_heat_at: string | null;
        entrants: number;
        tables_playing: number;
        tables_scored: number;
        leaders: import("../types/schema.js").components["schemas"]["TournamentStanding"][];
        ranked: number;
        created_at: string;
        in_club: boolean;
        my_status: "entered" | "absent" | "withdrawn" | "removed" | null;
        my_situation: "may_enter" | "not_a_member" | "full" | "too_late" | "waiting" | "playing" | "played" | "sitting_out" | "awaiting_final" | "not_in_final" | "finished" | "awaiting_repeat" | "missed_heat" | "missed_final" | "gone_home" | "withdrawn" | "removed";
        my_table: string | null;
        my_tables: string[];
        shared_entries: import("../types/schema.js").components["schemas"]["Entrant"][];
        my_standing: import("../types/schema.js").components["schemas"]["TournamentStanding"] | null;
        can: import("../types/schema.js").components["schemas"]["TournamentAbilities"];
        heat_would_count: boolean | null;
        latest_notice: number;
    };
    /**
     * Calls the listener now, and whenever `state` or `error` changes. Returns a function that unsubscribes.
     * @param {(state: Schemas["Tournament"]) => void} listener
     */
    subscribe(listener: (state: Schemas["Tournament"]) => void): () => undefined;
    /** @param {Schemas["Notice"]} notice any of the account's */
    hear(notice: Schemas["Notice"]): void;
    /** @param {CallOptions} [options] */
    refresh(options?: CallOptions): Promise<void>;
    /**
     * Enters, or comes back after missing a heat.
     * @param {CallOptions} [options]
     */
    enter(options?: CallOptions): Promise<void>;
    /**
     * The organiser enters a member of the club.
     * @param {Schemas["EntryRequest"]} entry
     * @param {CallOptions} [options]
     */
    enterMember(entry: Schemas["EntryRequest"], options?: CallOptions): Promise<void>;
    /**
     * @param {string} userId
     * @param {Schemas["EntryChange"]} changes their `status`, or the device that they play on
     * @param {CallOptions} [options]
     */
    changeEntry(userId: string, changes: Schemas["EntryChange"], options?: CallOptions): Promise<void>;
    /**
     * This also leaves the match in play.
     * @param {CallOptions} [options]
     */
    withdraw(options?: CallOptions): Promise<void>;
    /** @param {CallOptions} [options] */
    start(options?: CallOptions): Promise<void>;
    /** @param {CallOptions} [options] */
    nextHeat(options?: CallOptions): Promise<void>;
    /**
     * @param {Schemas["TournamentChange"]} changes
     * @param {CallOptions} [options]
     */
    change(changes: Schemas["TournamentChange"], options?: CallOptions): Promise<void>;
    /** @param {CallOptions} [options] */
    pause(options?: CallOptions): Promise<void>;
    /** @param {CallOptions & { keepHeat?: boolean }} [options] */
    resume(options?: CallOptions & {
        keepHeat?: boolean;
    }): Promise<void>;
    /**
     * @param {string} tableId
     * @param {string} reason which everyone sees
     * @param {CallOptions} [options]
     */
    replay(tableId: string, reason: string, options?: CallOptions): Promise<void>;
    /** @param {CallOptions & { voidHeat?: boolean }} [options] */
    end(options?: CallOptions & {
        voidHeat?: boolean;
    }): Promise<void>;
    /** @param {CallOptions} [options] */
    cancel(options?: CallOptions): Promise<void>;
    /** @returns {AsyncGenerator<Schemas["TournamentStanding"], void>} */
    standings(): AsyncGenerator<Schemas["TournamentStanding"], void>;
    /**
     * Each table that the account is seated at, until the tournament is over or the signal is aborted. Each is closed
     * before the next.
     * @param {{ signal?: AbortSignal }} [options]
     * @returns {AsyncGenerator<Table, void>}
     */
    myTables(options?: {
        signal?: AbortSignal;
    }): AsyncGenerator<Table, void>;
    #private;
}
export type TournamentOptions = {
    /**
     * the caller follows the account's notices, and passes each to `hear`
     */
    isToldNotices?: boolean | undefined;
};
import type { InBetweenError } from "./errors.js";
import type { Schemas } from "./index.js";
import type { CallOptions } from "./http.js";
import type { Table } from "./index.js";
import type { InBetween } from "./index.js";
import type { Http } from "./http.js";
