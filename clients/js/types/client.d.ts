/** @import { CallOptions, ClientOptions } from "./http.js" */
/** @import { Connection, Schemas } from "./index.js" */
/** @import { TableOptions } from "./table.js" */
/** @import { TournamentOptions } from "./tournament.js" */
/** A connection to one server, for one account or one app. */
export class InBetween {
    /**
     * @param {string} url
     * @param {ClientOptions} [options]
     */
    constructor(url: string, options?: ClientOptions);
    /** @type {Schemas["User"] | undefined} The account, if it signed in through this object. */
    user: Schemas["User"] | undefined;
    set token(token: string | undefined);
    /** Store it, and pass it to the constructor to come back as the same account. */
    get token(): string | undefined;
    /** The server's time in milliseconds. Count down to a deadline with it, since the device's clock may be wrong. */
    serverNow(): number;
    /**
     * Calls any route, such as `request("GET", "me/stats/")`.
     * @param {string} method
     * @param {string} path
     * @param {unknown} [body]
     * @param {CallOptions} [options]
     */
    request(method: string, path: string, body?: unknown, options?: CallOptions): Promise<any>;
    /**
     * Every item of a list, such as `me/matches/`. Pages are read as they are needed.
     * @param {string} path
     * @param {CallOptions} [options]
     */
    list(path: string, options?: CallOptions): AsyncGenerator<any, void, any>;
    /** @param {string} [name] */
    guest(name?: string): Promise<{
        token: string;
        user: import("../types/schema.js").components["schemas"]["User"];
        recovery_code?: string | null;
    }>;
    /** @param {Schemas["RegisterRequest"]} body */
    register(body: Schemas["RegisterRequest"]): Promise<{
        token: string;
        user: import("../types/schema.js").components["schemas"]["User"];
        recovery_code?: string | null;
    }>;
    /** @param {Schemas["LoginRequest"]} body */
    login(body: Schemas["LoginRequest"]): Promise<{
        token: string;
        user: import("../types/schema.js").components["schemas"]["User"];
        recovery_code?: string | null;
    }>;
    /** @param {string} code of a sign-in link */
    redeem(code: string): Promise<{
        token: string;
        user: import("../types/schema.js").components["schemas"]["User"];
        recovery_code?: string | null;
    }>;
    logout(): Promise<void>;
    /**
     * With an app's key: a client that acts for one of the app's users.
     * @param {string} externalId
     * @param {string} [name] used if the account is new
     * @param {Pick<ClientOptions, "language">} [options]
     */
    person(externalId: string, name?: string, options?: Pick<ClientOptions, "language">): Promise<InBetween>;
    /**
     * @param {Schemas["TableRequest"]} [settings]
     * @param {CallOptions & TableOptions} [options]
     */
    createTable(settings?: Schemas["TableRequest"], options?: CallOptions & TableOptions): Promise<Table>;
    /**
     * @param {string} code of an invite
     * @param {Schemas["JoinRequest"]} [body]
     * @param {CallOptions & TableOptions} [options]
     */
    join(code: string, body?: Schemas["JoinRequest"], options?: CallOptions & TableOptions): Promise<Table>;
    /**
     * Opens a table that the account can already read.
     * @param {string} id
     * @param {CallOptions & TableOptions} [options]
     */
    table(id: string, options?: CallOptions & TableOptions): Promise<Table>;
    /**
     * Keeps a table up to date that another route gave, such as `quick-match/`.
     * @param {Schemas["Table"]} state
     * @param {TableOptions} [options]
     */
    follow(state: Schemas["Table"], options?: TableOptions): Table;
    /**
     * @param {Schemas["ClubRequest"]} settings
     * @param {CallOptions} [options]
     */
    createClub(settings: Schemas["ClubRequest"], options?: CallOptions): Promise<Club>;
    /**
     * @param {string} code of the club's invite
     * @param {CallOptions} [options]
     */
    joinClub(code: string, options?: CallOptions): Promise<Club>;
    /**
     * @param {string} id
     * @param {CallOptions} [options]
     */
    club(id: string, options?: CallOptions): Promise<Club>;
    /**
     * Takes the place of the member whose card it is.
     * @param {string} code
     * @param {CallOptions} [options]
     */
    claimCard(code: string, options?: CallOptions): Promise<Club>;
    /** The clubs that the account is in. */
    clubs(): AsyncGenerator<Club, void, unknown>;
    /**
     * @param {Schemas["TournamentRequest"]} settings
     * @param {CallOptions} [options]
     */
    createTournament(settings: Schemas["TournamentRequest"], options?: CallOptions): Promise<Tournament>;
    /**
     * Opens a tournament. Someone outside its club needs the `code` from its link.
     * @param {string} id
     * @param {CallOptions & TournamentOptions & { code?: string }} [options]
     */
    tournament(id: string, { code, ...options }?: CallOptions & TournamentOptions & {
        code?: string;
    }): Promise<Tournament>;
    /**
     * Each notice once and in order, until the signal is aborted. Without `after`, only new ones.
     * @param {{ after?: number, signal?: AbortSignal, onConnection?: (connection: Connection) => void }} [options]
     * @returns {AsyncGenerator<Schemas["Notice"], void>}
     */
    notices({ after, signal, onConnection }?: {
        after?: number;
        signal?: AbortSignal;
        onConnection?: (connection: Connection) => void;
    }): AsyncGenerator<Schemas["Notice"], void>;
    #private;
}
import type { Schemas } from "./index.js";
import type { CallOptions } from "./http.js";
import type { ClientOptions } from "./http.js";
import type { TableOptions } from "./table.js";
import { Table } from "./table.js";
import { Club } from "./club.js";
import { Tournament } from "./tournament.js";
import type { TournamentOptions } from "./tournament.js";
import type { Connection } from "./index.js";
