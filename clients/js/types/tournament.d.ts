/** A tournament that the account can read. */
export class Tournament {
    /**
     * @param {InBetween} client
     * @param {Schemas["Tournament"]} state
     */
    constructor(client: InBetween, state: Schemas["Tournament"]);
    /** The API's tournament document, as of the last call or the last look that `myTables` took. */
    state: {
        id: string;
        name: string;
        club: string | null;
        in_club: boolean;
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
        next_heat_at: string | null;
        entrants: number;
        my_status: "entered" | "absent" | "withdrawn" | "removed" | null;
        my_table: string | null;
        can: import("../types/schema.js").components["schemas"]["TournamentAbilities"];
        created_at: string;
    };
    /** @param {CallOptions} [options] */
    refresh(options?: CallOptions): Promise<void>;
    /**
     * Enters, or comes back after missing a heat.
     * @param {CallOptions} [options]
     */
    enter(options?: CallOptions): Promise<void>;
    /**
     * This also leaves the match in play.
     * @param {CallOptions} [options]
     */
    withdraw(options?: CallOptions): Promise<void>;
    /** @param {CallOptions} [options] */
    start(options?: CallOptions): Promise<void>;
    /** @param {CallOptions} [options] */
    nextHeat(options?: CallOptions): Promise<void>;
    /** @param {CallOptions} [options] */
    end(options?: CallOptions): Promise<void>;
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
import type { CallOptions } from "./http.js";
import type { Schemas } from "./index.js";
import type { Table } from "./index.js";
import type { InBetween } from "./index.js";
