/** @import { CallOptions, ClientOptions } from "./http.js" */
/** @import { Schemas } from "./index.js" */
/** @import { NoticeOptions } from "./notices.js" */
/** @import { Answer, Arguments, Item, Operation } from "./routes.js" */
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
     * @template {string} Method
     * @template {string} Path
     * @template {boolean} [AsBlob=false]
     * @param {Method} method
     * @param {Path} path
     * @param {Arguments<Operation<Method, Path>, CallOptions & { asBlob?: AsBlob }>} rest the body, and options
     * @returns {Promise<Answer<Operation<Method, Path>, Path, AsBlob>>}
     */
    request<Method extends string, Path extends string, AsBlob extends boolean = false>(method: Method, path: Path, ...rest: Arguments<Operation<Method, Path>, CallOptions & {
        asBlob?: AsBlob;
    }>): Promise<Answer<Operation<Method, Path>, Path, AsBlob>>;
    /**
     * Every item of a list, such as `me/matches/`. Pages are read as they are needed.
     * @template {string} Path
     * @param {Path} path
     * @param {[Item<Path>] extends [never] ? [noSuchList: never] : [options?: CallOptions]} rest
     * @returns {AsyncGenerator<Item<Path>, void>}
     */
    list<Path extends string>(path: Path, ...rest: [Item<Path>] extends [never] ? [noSuchList: never] : [options?: CallOptions]): AsyncGenerator<Item<Path>, void>;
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
     * How a match ended.
     * @param {string} tableId
     * @param {CallOptions} [options]
     * @returns {Promise<Schemas["Scoreboard"]>}
     */
    result(tableId: string, options?: CallOptions): Promise<Schemas["Scoreboard"]>;
    /**
     * A match's review, with the decisions of all its pages in `results`.
     * @param {string} tableId
     * @param {CallOptions} [options]
     */
    review(tableId: string, options?: CallOptions): Promise<{
        next: null;
        seats: import("../types/schema.js").components["schemas"]["ReviewedSeat"][];
        previous: string | null;
        results: import("../types/schema.js").components["schemas"]["ReviewedDecision"][];
    }>;
    /**
     * @param {Schemas["MatchFilters"]} [filters]
     * @param {CallOptions} [options]
     */
    matches(filters?: Schemas["MatchFilters"], options?: CallOptions): AsyncGenerator<{
        id: string;
        name: string;
        preset: "dashain" | "acey_deucey" | "red_dog";
        status: "waiting" | "playing" | "paused" | "finished" | "abandoned";
        scripted: boolean;
        started_at: string;
        finished_at: string | null;
        seats: import("../types/schema.js").components["schemas"]["Seat"][];
        result: import("../types/schema.js").components["schemas"]["Result"] | null;
        my_seat: number;
        my_status: "playing" | "paused" | "finished" | "abandoned" | "left" | "removed";
        my_result: "win" | "draw" | "loss" | "abandoned" | null;
        net: number | null;
        counts: boolean;
        why_not_counted: "voided" | "scripted" | "shared_device" | "abandoned" | "not_over" | "kept_by_app" | null;
        rated: boolean;
        why_not_rated: "not_counted" | "merged" | "took_over" | "no_opponent" | "unconfirmed_opponent" | "easy_opponent" | "silent_opponent" | "house_rules" | null;
    }, void, any>;
    /**
     * @param {Schemas["TurnFilters"]} [filters]
     * @param {CallOptions} [options]
     */
    turns(filters?: Schemas["TurnFilters"], options?: CallOptions): AsyncGenerator<{
        table: string;
        preset: "dashain" | "acey_deucey" | "red_dog";
        started_at: string;
        raise: number | null;
        number: number;
        round: number;
        seat: number;
        tiebreak: boolean;
        phase: "deal" | "call_ace" | "bet" | "raise" | "done";
        posts: string[] | null;
        post_values: number[] | null;
        pack: number;
        position: number;
        ace_call: "high" | "low" | null;
        spread: number | null;
        bet: number | null;
        direction: "higher" | "lower" | null;
        post_bet: number | null;
        third: string | null;
        third_value: number | null;
        third_position?: number;
        multiplier: number | null;
        automatic: boolean;
        deadline: string | null;
        odds: import("../types/schema.js").components["schemas"]["Odds"] | null;
        outcome: "win" | "lose" | "post" | "pass" | "no_gap" | "push" | "void";
        net: number;
        chips_after: number;
        pot_after: number;
        at: string;
        played_odds: import("../types/schema.js").components["schemas"]["Chances"] | null;
        verdict: "best" | "forced" | "calculated_risk" | "good" | "inaccuracy" | "mistake" | "blunder" | null;
        given_up: number;
    }, void, any>;
    /**
     * @param {Schemas["MatchFilters"]} [filters]
     * @param {CallOptions} [options]
     */
    ledger(filters?: Schemas["MatchFilters"], options?: CallOptions): AsyncGenerator<{
        table: string;
        preset: "dashain" | "acey_deucey" | "red_dog";
        started_at: string;
        kind: "buy_in" | "ante" | "win" | "loss" | "penalty" | "fee" | "bonus" | "post_bet" | "share";
        from: string;
        to: string;
        amount: number;
        turn: number | null;
        seq: number;
        at: string;
        net: number;
    }, void, any>;
    /**
     * @param {Schemas["MatchFilters"]} [filters]
     * @param {CallOptions} [options]
     * @returns {Promise<Schemas["Progress"]>}
     */
    progress(filters?: Schemas["MatchFilters"], options?: CallOptions): Promise<Schemas["Progress"]>;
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
     * @param {NoticeOptions} [options]
     */
    notices(options?: NoticeOptions): AsyncGenerator<{
        id: number;
        type: "account_renamed" | "your_turn" | "match_started" | "match_ended" | "rematch_offered" | "removed" | "let_back" | "host_hurried" | "club_table_opened" | "club_tournament_opened" | "club_role_changed" | "removed_from_club" | "heat_seated" | "heat_missed" | "entry_changed" | "tournament_rescheduled" | "tournament_paused" | "tournament_ended" | "tournament_cancelled";
        subject: string;
        user_id: string;
        external_id: string | null;
        table: string | null;
        at: string;
        turn: number | null;
        seat: number | null;
        deadline: string | null;
        reason: string | null;
    }, void, any>;
    #private;
}
import type { Schemas } from "./index.js";
import type { Operation } from "./routes.js";
import type { CallOptions } from "./http.js";
import type { Arguments } from "./routes.js";
import type { Answer } from "./routes.js";
import type { Item } from "./routes.js";
import type { ClientOptions } from "./http.js";
import type { TableOptions } from "./table.js";
import { Table } from "./table.js";
import { Club } from "./club.js";
import { Tournament } from "./tournament.js";
import type { TournamentOptions } from "./tournament.js";
import type { NoticeOptions } from "./notices.js";
