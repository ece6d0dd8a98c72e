/** @import { CallOptions, Http } from "./http.js" */
/** @import { InBetween, Schemas } from "./index.js" */
/** @import { TableOptions } from "./table.js" */
/** A club that the account is in. */
export class Club {
    /**
     * @param {InBetween} client
     * @param {Http} http
     * @param {Schemas["Club"]} state
     */
    constructor(client: InBetween, http: Http, state: Schemas["Club"]);
    /** The API's club document, as it was when the club was opened. */
    state: {
        id: string;
        name: string;
        preset: "dashain" | "acey_deucey" | "red_dog";
        rules: import("../types/schema.js").components["schemas"]["Rules"];
        members: number;
        time_zone: string;
        invite_code: string;
        my_role: "owner" | "organiser" | "member";
        created_at: string;
    };
    /**
     * Opens a table with the club's rules.
     * @param {Schemas["ClubTableRequest"]} [settings]
     * @param {CallOptions & TableOptions} [options]
     */
    createTable(settings?: Schemas["ClubTableRequest"], options?: CallOptions & TableOptions): Promise<import("./table.js").Table>;
    /** @returns {AsyncGenerator<Schemas["Member"], void>} */
    members(): AsyncGenerator<Schemas["Member"], void>;
    /**
     * Adds someone who has no device.
     * @param {string} name
     * @param {CallOptions} [options]
     * @returns {Promise<Schemas["Member"]>}
     */
    addMember(name: string, options?: CallOptions): Promise<Schemas["Member"]>;
    /**
     * @param {string} userId
     * @param {Schemas["RoleRequest"]} changes their role, or their name in this club
     * @param {CallOptions} [options]
     * @returns {Promise<Schemas["Member"]>}
     */
    changeMember(userId: string, changes: Schemas["RoleRequest"], options?: CallOptions): Promise<Schemas["Member"]>;
    /**
     * Any earlier card of theirs ends.
     * @param {string} userId
     * @param {CallOptions} [options]
     * @returns {Promise<Schemas["MemberCard"]>}
     */
    createCard(userId: string, options?: CallOptions): Promise<Schemas["MemberCard"]>;
    /**
     * @param {Schemas["ClubMatchFilters"]} [filters]
     * @returns {AsyncGenerator<Schemas["ClubMatch"], void>}
     */
    matches(filters?: Schemas["ClubMatchFilters"]): AsyncGenerator<Schemas["ClubMatch"], void>;
    /**
     * @param {Schemas["ClubLeaderboardFilters"]} [filters]
     * @returns {AsyncGenerator<Schemas["Ranking"], void>}
     */
    leaderboard(filters?: Schemas["ClubLeaderboardFilters"]): AsyncGenerator<Schemas["Ranking"], void>;
    #private;
}
import type { Schemas } from "./index.js";
import type { CallOptions } from "./http.js";
import type { TableOptions } from "./table.js";
import type { InBetween } from "./index.js";
import type { Http } from "./http.js";
