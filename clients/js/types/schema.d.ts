export interface components {
    schemas: {
        Abilities: {
            /** @description `fill_with_bots: false`. */
            start_as_seated: boolean;
            /** @description No fields. It is false if no seat is free. */
            start_filled: boolean;
            /** @description `drop_unconfirmed` and no filling. It is false if nobody is absent. */
            start_without_absent: boolean;
            /** @description The same with `replace_unconfirmed`. */
            start_replacing_absent: boolean;
            read: boolean;
            /** @description With `seats/`. */
            sit: boolean;
            /** @description Change the waiting table and its seats, or cancel it. */
            manage: boolean;
            hurry_host: boolean;
            /** @description `rematch/` would make a new table. */
            open_rematch: boolean;
            /** @description `rematch/` would give a seat at the table that `rematch` describes. */
            join_rematch: boolean;
            /** @description Take a seat at the series' newest table, with `invite_code`. */
            join: boolean;
            /** @description Take over a computer there, with `invite_code`. */
            take_over: boolean;
            /** @description The caller cannot read that table yet, but could watch it with `invite_code`. */
            watch: boolean;
        };
        AceCalled: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "ace_called";
            data: components["schemas"]["DecisionData"];
        };
        AntesPaid: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "antes_paid";
            data: components["schemas"]["PaymentsData"];
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        BetRequest: {
            /**
             * Format: int64
             * @description On any other turn the move gets `stale_turn`.
             */
            turn?: number | null;
            /** Format: int64 */
            amount: number;
            /**
             * @description When `needs_direction` is true.
             *
             *     * `higher` - higher
             *     * `lower` - lower
             * @enum {string|null}
             */
            direction?: "higher" | "lower" | null;
            /**
             * Format: int64
             * @description The side bet, up to `post_bet_max`.
             */
            post_bet?: number | null;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        CallAceRequest: {
            /**
             * Format: int64
             * @description On any other turn the move gets `stale_turn`.
             */
            turn?: number | null;
            /**
             * @description * `high` - high
             *     * `low` - low
             * @enum {string}
             */
            ace: "high" | "low";
        };
        CardPreview: {
            /** @description Whose card it is. */
            name: string;
            /** Format: uuid */
            club: string;
            club_name: string;
            /** @description The caller has this place already. */
            is_mine: boolean;
            /** @description The caller's name in the club, if they have or had another place there. */
            joins_with: string | null;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        CardRequest: {
            /** @description As it is printed on the card. */
            code: string;
        };
        Chances: {
            /** Format: double */
            win: number;
            /** Format: double */
            lose: number;
            /** Format: double */
            post: number;
            /**
             * Format: double
             * @description Per chip, for the smallest bet.
             */
            expected_gain: number;
            /**
             * Format: double
             * @description Per chip, for the largest bet, whose penalty the pile may cap.
             */
            expected_gain_at_max: number;
        };
        ChipsRebought: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "chips_rebought";
            data: components["schemas"]["PaymentsData"];
        };
        Club: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @enum {string} */
            preset: "dashain" | "acey_deucey" | "red_dog";
            rules: components["schemas"]["Rules"];
            /** @description How many it has. */
            members: number;
            /** @description The IANA zone of its leaderboard's days, weeks and months. */
            time_zone: string;
            invite_code: string;
            /** @enum {string} */
            my_role: "owner" | "organiser" | "member";
            /** Format: date-time */
            created_at: string;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        ClubChangeRequest: {
            name?: string;
            /**
             * @description A new club's is `dashain` unless given.
             *
             *     * `dashain` - dashain
             *     * `acey_deucey` - acey_deucey
             *     * `red_dog` - red_dog
             * @enum {string}
             */
            preset?: "dashain" | "acey_deucey" | "red_dog";
            rules?: components["schemas"]["RuleOverrides"];
            /** @description An IANA zone. A new club's is the site's unless given. */
            time_zone?: string;
        };
        ClubInvite: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @enum {string} */
            preset: "dashain" | "acey_deucey" | "red_dog";
            rules: components["schemas"]["Rules"];
            /** @description How many it has. */
            members: number;
            /** @description The caller is in the club already. */
            is_member: boolean;
        };
        ClubMatch: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @enum {string} */
            preset: "dashain" | "acey_deucey" | "red_dog";
            /** @enum {string} */
            status: "waiting" | "playing" | "paused" | "finished" | "abandoned";
            /** Format: uuid */
            previous: string | null;
            /** Format: date-time */
            started_at: string | null;
            /** Format: date-time */
            finished_at: string | null;
            seats: components["schemas"]["Seat"][];
            result: components["schemas"]["Result"] | null;
            voided: boolean;
            /** @description It is in the club's leaderboard. */
            counts: boolean;
            /** @description `house_rules`, `voided`, `scripted`, `shared_device`, `abandoned`, `not_over`, `no_show`, `no_players`. */
            why_not_counted: string | null;
            /** @description Of a tournament's table: see `tournaments/{id}/tables/`. */
            interruption: string | null;
            /** @description As the club counts it. Unlike in `result`, a no-show is never among them. */
            winners: number[];
        };
        ClubMatchPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["ClubMatch"][];
        };
        ClubPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["Club"][];
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        ClubRequest: {
            name: string;
            /**
             * @description A new club's is `dashain` unless given.
             *
             *     * `dashain` - dashain
             *     * `acey_deucey` - acey_deucey
             *     * `red_dog` - red_dog
             * @enum {string}
             */
            preset?: "dashain" | "acey_deucey" | "red_dog";
            rules?: components["schemas"]["RuleOverrides"];
            /** @description An IANA zone. A new club's is the site's unless given. */
            time_zone?: string;
        };
        /** @description The club gives the preset and the rules, and decides who may come. */
        ClubTableRequest: {
            name?: string | null;
            /**
             * @description For seats that the computer fills; `medium` unless given.
             *
             *     * `easy` - easy
             *     * `medium` - medium
             *     * `hard` - hard
             *     * `expert` - expert
             * @enum {string}
             */
            difficulty?: "easy" | "medium" | "hard" | "expert";
            /** @description Deal a person's posts as their turn arrives, in pot games. */
            auto_deal?: boolean;
            /** @description For each decision. 60 at a public table unless given. */
            turn_seconds?: number | null;
            /** @description Show the exact odds of each decision. */
            hints?: boolean;
            /** @description Scripts the top of the first pack, for testing a frontend. */
            stacked_cards?: string[] | null;
            /** @description The host takes a seat; true unless given. */
            sit?: boolean;
            /** @description Fill the seats with computer players and start. */
            start?: boolean;
        };
        DeadlineChanged: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "deadline_changed";
            data: components["schemas"]["DecisionData"];
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        DealRequest: {
            /**
             * Format: int64
             * @description On any other turn the move gets `stale_turn`.
             */
            turn?: number | null;
            /**
             * Format: int64
             * @description In Red Dog only.
             */
            wager?: number | null;
        };
        DecisionData: {
            pack: components["schemas"]["Pack"];
            turn: components["schemas"]["Turn"];
            legal: components["schemas"]["Legal"];
        };
        EndData: {
            /** @enum {string} */
            status: "waiting" | "playing" | "paused" | "finished" | "abandoned";
            result: components["schemas"]["Result"];
            fairness: components["schemas"]["Fairness"];
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        EndRequest: {
            /** @description Void the heat in play, even if `heat_would_count`. `false` unless given. */
            void_heat?: boolean;
        };
        Entrant: {
            /** Format: uuid */
            user_id: string;
            /** @description With a number after it, if someone else had it first. */
            name: string;
            /**
             * @description Someone `absent` missed a heat or went home, and is not seated.
             * @enum {string}
             */
            status: "entered" | "absent" | "withdrawn" | "removed";
            /**
             * Format: uuid
             * @description The member whose device may make their moves.
             */
            plays_on: string | null;
            plays_on_name: string | null;
        };
        EntrantPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["Entrant"][];
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        EntryChange: {
            /**
             * @description Someone `absent` is not seated, but is not shut out.
             *
             *     * `entered` - entered
             *     * `absent` - absent
             * @enum {string}
             */
            status?: "entered" | "absent";
            /**
             * Format: uuid
             * @description The member whose device makes their moves, or null for their own. Unless given, it stays as it is.
             */
            plays_on?: string | null;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        EntryRequest: {
            /**
             * Format: uuid
             * @description For an organiser: a member to enter. Else the caller.
             */
            user_id?: string;
            /**
             * Format: uuid
             * @description The member whose device makes their moves, or null for their own. Unless given, it stays as it is.
             */
            plays_on?: string | null;
        };
        Event: components["schemas"]["TableCreated"] | components["schemas"]["TableChanged"] | components["schemas"]["SeatTaken"] | components["schemas"]["SeatChanged"] | components["schemas"]["SeatFreed"] | components["schemas"]["MatchStarted"] | components["schemas"]["RoundStarted"] | components["schemas"]["PackShuffled"] | components["schemas"]["AntesPaid"] | components["schemas"]["PotShared"] | components["schemas"]["TurnStarted"] | components["schemas"]["PostsDealt"] | components["schemas"]["AceCalled"] | components["schemas"]["DeadlineChanged"] | components["schemas"]["TurnSettled"] | components["schemas"]["MatchEnded"] | components["schemas"]["ChipsRebought"] | components["schemas"]["PostsWaiting"];
        EventPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["Event"][];
        };
        ExportedMatch: {
            name: string;
            /** @enum {string} */
            preset: "dashain" | "acey_deucey" | "red_dog";
            rules: components["schemas"]["Rules"];
            /** @enum {string} */
            visibility: "private" | "public";
            /** @enum {string} */
            difficulty: "easy" | "medium" | "hard" | "expert";
            auto_deal: boolean;
            turn_seconds: number | null;
            hints: boolean;
            quick_match: boolean;
            scripted: boolean;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            status: "waiting" | "playing" | "paused" | "finished" | "abandoned";
            seats: components["schemas"]["Seat"][];
            format: string;
            format_version: number;
            rules_version: number;
            stacked_cards: string[];
            /** Format: date-time */
            started_at: string;
            /** Format: date-time */
            finished_at: string;
            pot: number;
            result: components["schemas"]["Result"];
            fairness: components["schemas"]["Fairness"];
            moves: components["schemas"]["Move"][];
            turns: components["schemas"]["SettledTurn"][];
            ledger: components["schemas"]["Transfer"][];
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        ExternalRequest: {
            /** @description The app's own id for the person. */
            external_id: string;
            /** @description Used if the account is new. */
            name?: string | null;
        };
        Fairness: {
            /** @description The SHA-256 of the secret. Keep it before play. */
            commitment: string;
            client_seeds: string[];
            /** @description Shown once the match is over. */
            secret: string | null;
        };
        FieldError: {
            /** @description The field at fault, such as `#/rules/ante`. */
            pointer: string;
            detail: string;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        GuestRequest: {
            name?: string | null;
        };
        Guide: {
            sections: components["schemas"]["GuideSection"][];
            /** @description Empty in a game with a pot. */
            pay_table: components["schemas"]["Payout"][];
        };
        GuideSection: {
            title: string;
            lines: string[];
        };
        Habit: {
            /** @enum {string} */
            kind: "bets_on_narrow_spreads" | "passes_good_spreads" | "bets_too_little" | "bets_too_much" | "calls_aces_wrongly" | "picks_the_wrong_direction" | "misjudges_side_bets";
            count: number;
            /** @description How many decisions left room for this mistake. */
            chances: number;
            /**
             * Format: double
             * @description The chips given up in all.
             */
            cost: number;
            /** @description The costliest. */
            example: components["schemas"]["Mistake"];
        };
        HeatPlayer: {
            chips: number;
            /** @description The chips bought after the first pile. The winner goes by `chips` less this. */
            bought_in: number;
            /** Format: uuid */
            user_id: string | null;
            name: string;
            /** @enum {string} */
            outcome: "playing" | "played" | "no_show" | "left" | "voided";
            /**
             * Format: double
             * @description Null while it is played, once it is voided, and in the final.
             */
            points: number | null;
            /** @description As the standings count them. */
            net_chips: number | null;
        };
        HeatResult: {
            heat: number;
            /** Format: uuid */
            table: string;
            /** @enum {string} */
            outcome: "playing" | "played" | "no_show" | "left" | "voided";
            /**
             * Format: double
             * @description Null while it is played, once it is voided, and in the final.
             */
            points: number | null;
            net_chips: number | null;
        };
        HeatTable: {
            /**
             * Format: uuid
             * @description For `tables/{id}/`.
             */
            id: string;
            heat: number;
            is_final: boolean;
            number: number;
            /** @enum {string} */
            status: "waiting" | "playing" | "paused" | "finished" | "abandoned";
            round: number;
            players: components["schemas"]["HeatPlayer"][];
            /** @description It does not count. With no `interruption`, staff voided it. */
            voided: boolean;
            /**
             * @description Why the tournament closed or voided it.
             * @enum {string|null}
             */
            interruption: "all_away" | "ended" | "cancelled" | "replayed" | "heat_repeated" | null;
            /**
             * @description The tournament's.
             * @enum {string|null}
             */
            ended_by: "organiser" | "staff" | "clean_up" | null;
            /** @description If it was voided to be played again. */
            replay_reason: string | null;
            /** @description It is of the latest heat, and neither is a replay nor has had one. */
            can_be_replayed: boolean;
        };
        HeatTablePage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["HeatTable"][];
        };
        Invite: {
            name: string;
            /** @enum {string} */
            preset: "dashain" | "acey_deucey" | "red_dog";
            rules: components["schemas"]["Rules"];
            /** @enum {string} */
            visibility: "private" | "public";
            /** @enum {string} */
            difficulty: "easy" | "medium" | "hard" | "expert";
            auto_deal: boolean;
            turn_seconds: number | null;
            hints: boolean;
            quick_match: boolean;
            scripted: boolean;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            status: "waiting" | "playing" | "paused" | "finished" | "abandoned";
            seats: components["schemas"]["Seat"][];
            commitment: string;
            /** @description It was closed before its match started. */
            was_cancelled: boolean;
            /** @description The caller hosts it or has a seat, and can simply open the table. */
            is_member: boolean;
            /** @description It is waiting, and `join/` would find the caller a seat. */
            can_join: boolean;
            /** @description The computers' seats that `join/` takes as `seat` in mid-match. */
            can_take_over: number[];
        };
        InviteLink: {
            /** Format: uri */
            url: string;
            /** @description False if the server knows only a loopback address for itself. */
            reaches_other_devices: boolean;
            /** @description The rows of its QR code, with `1` for dark. Leave four light squares round it. */
            qr: string[];
            /** @description Of a club's tournament, for members: it joins the club and enters. */
            join: components["schemas"]["Link"] | null;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        JoinRequest: {
            /** @description Your own randomness for the shuffle. Send it after you have seen the commitment. */
            client_seed?: string | null;
            /** @description For this table only; otherwise the account's name. */
            name?: string | null;
            /**
             * Format: int64
             * @description In mid-match, the computer's seat to take over.
             */
            seat?: number | null;
        };
        /** @description What the seat on turn may do: one key for each move. */
        Legal: {
            pass?: Record<string, never>;
            raise?: components["schemas"]["Range"];
            deal?: components["schemas"]["LegalDeal"];
            call_ace?: components["schemas"]["LegalAceCall"];
            bet?: components["schemas"]["LegalBet"];
            stand?: Record<string, never>;
        };
        LegalAceCall: {
            /** @description The spread that this call gives, if it is known yet. */
            high: number | null;
            low: number | null;
        };
        LegalBet: {
            min: number;
            max: number;
            /** @description The amount is `min` plus a multiple of this. Old events lack it: use 1. */
            step?: number;
            /** @description Suggested buttons, rising to `max`. */
            sizes: number[];
            needs_direction: boolean;
            post_bet_max: number;
            /** @description Bounds the bet and the side bet together. */
            total_max: number;
            worst_multiplier: number;
        };
        LegalDeal: {
            /** @description The wager's range, in Red Dog. */
            min?: number;
            max?: number;
        };
        Link: {
            /** Format: uri */
            url: string;
            /** @description False if the server knows only a loopback address for itself. */
            reaches_other_devices: boolean;
            /** @description The rows of its QR code, with `1` for dark. Leave four light squares round it. */
            qr: string[];
        };
        LinkPreview: {
            /** Format: uuid */
            user_id: string;
            name: string;
            /** Format: date-time */
            expires_at: string;
        };
        LoginLink: {
            /** Format: uri */
            url: string;
            /** @description False if the server knows only a loopback address for itself. */
            reaches_other_devices: boolean;
            /** @description The rows of its QR code, with `1` for dark. Leave four light squares round it. */
            qr: string[];
            /** @description For `auth/redeem/`. Whoever has it can sign in to the account, once. */
            code: string;
            /** Format: date-time */
            expires_at: string;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        LoginLinkRequest: {
            /**
             * Format: uuid
             * @description The table that the link opens.
             */
            table?: string | null;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        LoginRequest: {
            username: string;
            password: string;
            /** @description Bring the matches, seats and record of the token's guest along. */
            merge_guest?: boolean;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        LogoutRequest: {
            /** @description Revoke all the account's tokens, not only this one. `false` unless given. */
            everywhere?: boolean;
        };
        MatchEnded: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_ended";
            data: components["schemas"]["EndData"];
        };
        MatchPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["MatchSummary"][];
        };
        MatchStarted: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "match_started";
            data: components["schemas"]["StartData"];
        };
        MatchSummary: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @enum {string} */
            preset: "dashain" | "acey_deucey" | "red_dog";
            /** @enum {string} */
            status: "waiting" | "playing" | "paused" | "finished" | "abandoned";
            scripted: boolean;
            /** Format: date-time */
            started_at: string;
            /** Format: date-time */
            finished_at: string | null;
            seats: components["schemas"]["Seat"][];
            result: components["schemas"]["Result"] | null;
            my_seat: number;
            /**
             * @description The table's `status`, unless the caller is out of the match for good.
             * @enum {string}
             */
            my_status: "playing" | "paused" | "finished" | "abandoned" | "left" | "removed";
            /**
             * @description For one who has left, a loss at once, unless it is later abandoned.
             * @enum {string|null}
             */
            my_result: "win" | "draw" | "loss" | "abandoned" | null;
            /** @description The caller's pile less the one that they began with. */
            net: number | null;
            /** @description It is in the caller's record. */
            counts: boolean;
            /** @enum {string|null} */
            why_not_counted: "voided" | "scripted" | "shared_device" | "abandoned" | "not_over" | "kept_by_app" | null;
            /** @description It is in their rating too. */
            rated: boolean;
            /**
             * @description With `not_counted`, see `why_not_counted`.
             * @enum {string|null}
             */
            why_not_rated: "not_counted" | "merged" | "took_over" | "no_opponent" | "unconfirmed_opponent" | "easy_opponent" | "silent_opponent" | "house_rules" | null;
        };
        Member: {
            /** Format: uuid */
            user_id: string;
            /** @description In this club, with a number after it if someone else had it first. */
            name: string;
            /** @enum {string} */
            role: "owner" | "organiser" | "member";
            /** Format: date-time */
            joined_at: string;
            /** @description They have no device, until someone claims their card. */
            added_by_name: boolean;
            /** @description Their role is `member`, and they are a guest or were added by name. */
            can_have_card: boolean;
            has_card: boolean;
        };
        MemberCard: {
            /** Format: uri */
            url: string;
            /** @description False if the server knows only a loopback address for itself. */
            reaches_other_devices: boolean;
            /** @description The rows of its QR code, with `1` for dark. Leave four light squares round it. */
            qr: string[];
            /** @description For `club-cards/claim/`. It is not shown again. */
            code: string;
        };
        MemberPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["Member"][];
        };
        Mistake: {
            /** @enum {string} */
            kind: "bets_on_narrow_spreads" | "passes_good_spreads" | "bets_too_little" | "bets_too_much" | "calls_aces_wrongly" | "picks_the_wrong_direction" | "misjudges_side_bets";
            /** Format: uuid */
            table: string;
            turn: number;
            /** Format: double */
            given_up: number;
        };
        MonthFigures: {
            matches: number;
            wins: number;
            draws: number;
            losses: number;
            net: number;
            /** Format: double */
            skill: number;
            /** Format: double */
            luck: number;
            antes_and_fees: number;
            pot_share: number;
            verdicts: components["schemas"]["VerdictCounts"];
            /** @description The caller's own, leaving out the default moves that were played for them. */
            decisions: number;
            /**
             * Format: double
             * @description In those decisions.
             */
            given_up: number;
            /** Format: double */
            given_up_per_decision: number | null;
            /** @description Of the matches' start, such as `2026-10`. */
            month: string;
        };
        Move: {
            /** @enum {string} */
            action: "deal" | "call_ace" | "bet" | "pass" | "raise" | "stand" | "auto_deal" | "time_out" | "play_default" | "vote" | "leave" | "return" | "abandon" | "hurried_out" | "take_over";
            /** @description The bet, raise or wager. */
            amount?: number;
            /** @enum {string} */
            ace?: "high" | "low";
            /** @enum {string} */
            direction?: "higher" | "lower";
            post_bet?: number;
            seats?: number[];
            agree?: boolean;
        };
        /** @description `events` holds everything that followed, up to the next person's decision. */
        MoveAnswer: {
            table: components["schemas"]["Table"];
            events: components["schemas"]["Event"][];
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        MoveRequest: {
            /**
             * Format: int64
             * @description On any other turn the move gets `stale_turn`.
             */
            turn?: number | null;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        NewMemberRequest: {
            name: string;
        };
        NewRecoveryCode: {
            /** @description Resets a forgotten password. Have the person keep it: it is not shown again. */
            recovery_code: string | null;
        };
        NewestNotice: {
            id: number;
            /** Format: date-time */
            at: string;
        };
        NextTable: {
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            status: "waiting" | "playing" | "paused" | "finished" | "abandoned";
            was_cancelled: boolean;
            can_read: boolean;
            /** @description Why the caller's seat there is gone: `left`, `removed` or `started_without`. */
            lost_seat: string | null;
        };
        Notice: {
            /** @description It rises, with gaps. Resume from the last one. */
            id: number;
            /** @enum {string} */
            type: "account_renamed" | "your_turn" | "match_started" | "match_ended" | "rematch_offered" | "removed" | "let_back" | "host_hurried" | "club_table_opened" | "club_tournament_opened" | "club_role_changed" | "removed_from_club" | "heat_seated" | "heat_missed" | "entry_changed" | "tournament_rescheduled" | "tournament_paused" | "tournament_ended" | "tournament_cancelled";
            /** @description What it is about, such as `table:{id}`, `club:{id}` or `tournament:{id}`. */
            subject: string;
            /** Format: uuid */
            user_id: string;
            /** @description Of an app's account. */
            external_id: string | null;
            /**
             * Format: uuid
             * @description Null if it is about no table. With `rematch_offered`, the new table.
             */
            table: string | null;
            /** Format: date-time */
            at: string;
            /** @description With `your_turn`: its number. */
            turn: number | null;
            /** @description With `your_turn`: which of the account's seats. */
            seat: number | null;
            /**
             * Format: date-time
             * @description With `host_hurried`, and for the first decision of `your_turn`.
             */
            deadline: string | null;
            /** @description With `removed`: `removed` or `started_without`. From a club: `card_claimed`. */
            reason: string | null;
        };
        NoticePage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["Notice"][];
            /** @description The server has not issued `after` or `seen`. Start again from 0. */
            reset: boolean;
        };
        NoticeStreamAddress: {
            /** Format: uri */
            url: string;
            /** Format: date-time */
            expires_at: string;
            /** @description Add `&after=` this, to hear only what is new. */
            latest: number;
            /** @description Of anyone's notices. Use it for `after` and `seen`. */
            newest: components["schemas"]["NewestNotice"] | null;
        };
        /** @description Exact odds, from the cards that a spectator has not seen. Where there is a choice, those of the best one. */
        Odds: {
            /** Format: double */
            win: number;
            /** Format: double */
            lose: number;
            /** Format: double */
            post: number;
            /**
             * Format: double
             * @description Per chip, for the smallest bet.
             */
            expected_gain: number;
            /**
             * Format: double
             * @description Per chip, for the largest bet, whose penalty the pile may cap.
             */
            expected_gain_at_max: number;
            /** @description How many cards that is. */
            unseen: number;
            /** @description By direction or by ace call. */
            choices: {
                [key: string]: components["schemas"]["Chances"];
            } | null;
        };
        Organiser: {
            /** Format: uuid */
            user_id: string;
            name: string;
        };
        OwnRanking: {
            matches: number;
            wins: number;
            draws: number;
            losses: number;
            net_chips: number;
            rated_matches: number;
            /** Format: double */
            rating: number;
            /** @description Null with no match that counts. Off the list, where the caller would stand. */
            rank: number | null;
            /** Format: uuid */
            user_id: string;
            name: string;
            on_leaderboard: boolean;
            /** @description The rows just before the caller's, in the list's order. */
            above: components["schemas"]["Ranking"][];
            /** @description The rows just after it. */
            below: components["schemas"]["Ranking"][];
        };
        OwnTransfer: {
            /** Format: uuid */
            table: string;
            /** @enum {string} */
            preset: "dashain" | "acey_deucey" | "red_dog";
            /**
             * Format: date-time
             * @description Of the match.
             */
            started_at: string;
            /** @enum {string} */
            kind: "buy_in" | "ante" | "win" | "loss" | "penalty" | "fee" | "bonus" | "post_bet" | "share";
            from: string;
            to: string;
            amount: number;
            turn: number | null;
            seq: number;
            /** Format: date-time */
            at: string;
            /** @description `amount`, or less than 0 if the caller paid. A match's rows add up to its `net`. */
            net: number;
        };
        OwnTransferPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["OwnTransfer"][];
        };
        /** @description `odds` are those of the turn's last decision, whether or not the table showed them. */
        OwnTurn: {
            /** Format: uuid */
            table: string;
            /** @enum {string} */
            preset: "dashain" | "acey_deucey" | "red_dog";
            /**
             * Format: date-time
             * @description Of the match.
             */
            started_at: string;
            raise: number | null;
            number: number;
            round: number;
            seat: number;
            tiebreak: boolean;
            /** @enum {string} */
            phase: "deal" | "call_ace" | "bet" | "raise" | "done";
            /** @description As dealt. Only one while an ace is called early. */
            posts: string[] | null;
            /** @description 1 to 14, once both are dealt and any ace is called. */
            post_values: number[] | null;
            pack: number;
            /** @description Where in the pack the turn's first card lay, from 0. */
            position: number;
            /** @enum {string|null} */
            ace_call: "high" | "low" | null;
            /** @description How many values lie between the posts. */
            spread: number | null;
            /** @description In Red Dog, the wager. */
            bet: number | null;
            /** @enum {string|null} */
            direction: "higher" | "lower" | null;
            post_bet: number | null;
            third: string | null;
            third_value: number | null;
            /** @description Where the third card lay, with `dealing: all_first`. */
            third_position?: number;
            /** @description What the stake was multiplied by, in a win or a loss. */
            multiplier: number | null;
            /** @description A default move was played. */
            automatic: boolean;
            /** Format: date-time */
            deadline: string | null;
            /** @description At a table with `hints`. */
            odds: components["schemas"]["Odds"] | null;
            /** @enum {string} */
            outcome: "win" | "lose" | "post" | "pass" | "no_gap" | "push" | "void";
            /** @description The seat's change in chips, antes aside. */
            net: number;
            chips_after: number;
            /** @description Before any new ante. */
            pot_after: number;
            /**
             * Format: date-time
             * @description When the turn ended.
             */
            at: string;
            /** @description Of the direction or ace call chosen. With none, as in `odds`. */
            played_odds: components["schemas"]["Chances"] | null;
            /**
             * @description Of the turn's worst decision. Null if it had none.
             * @enum {string|null}
             */
            verdict: "best" | "forced" | "calculated_risk" | "good" | "inaccuracy" | "mistake" | "blunder" | null;
            /**
             * Format: double
             * @description Expected chips lost against the best moves.
             */
            given_up: number;
        };
        OwnTurnPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["OwnTurn"][];
        };
        Pack: {
            number: number;
            remaining: number;
        };
        PackData: {
            pack: components["schemas"]["Pack"];
        };
        PackShuffled: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pack_shuffled";
            data: components["schemas"]["PackData"];
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        PasswordRequest: {
            old_password: string;
            new_password: string;
        };
        Payment: {
            seat: number;
            amount: number;
            /** @description The seat's pile afterwards. */
            chips: number;
        };
        PaymentsData: {
            payments: components["schemas"]["Payment"][];
            pot: number;
        };
        Payout: {
            hand: string;
            /** @description To 1. */
            pays: number;
        };
        Pile: {
            number: number;
            name: string;
            chips: number;
        };
        PostsDealt: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "posts_dealt";
            data: components["schemas"]["DecisionData"];
        };
        PostsWaiting: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "posts_waiting";
            data: components["schemas"]["WaitingPostsData"];
        };
        PotShared: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "pot_shared";
            data: components["schemas"]["PaymentsData"];
        };
        Preset: {
            /** @enum {string} */
            name: "dashain" | "acey_deucey" | "red_dog";
            title: string;
            description: string;
            /** @description The defaults. */
            rules: components["schemas"]["Rules"];
            /** @description What goes in a table's `rules`. */
            options: components["schemas"]["PresetOption"][];
            /** @description What goes beside `rules`. */
            settings: components["schemas"]["PresetOption"][];
        };
        PresetOption: {
            name: string;
            label: string;
            description: string;
            /** @enum {string} */
            type: "integer" | "boolean" | "choice";
            default: boolean | number | (string | null);
            min: number | null;
            max: number | null;
            choices: string[] | null;
            /** @description Each of `choices` in a player's words. */
            choice_labels: string[] | null;
            nullable: boolean;
        };
        PresetPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["Preset"][];
        };
        PresetRecord: {
            matches: number;
            wins: number;
            draws: number;
            losses: number;
            net_chips: number;
            rated_matches: number;
            /** Format: double */
            rating: number;
            /** @enum {string} */
            preset: "dashain" | "acey_deucey" | "red_dog";
        };
        /** @description An RFC 9457 problem. Branch on `code`; show `detail`. */
        Problem: {
            type: string;
            title: string;
            status: number;
            /** @enum {string} */
            code: "invalid" | "malformed" | "not_authenticated" | "bad_credentials" | "not_seated" | "not_host" | "removed" | "permission_denied" | "not_found" | "method_not_allowed" | "not_acceptable" | "request_timeout" | "too_many_tables" | "not_your_turn" | "illegal_action" | "stale_turn" | "table_full" | "already_seated" | "already_started" | "not_playing" | "not_enough_players" | "not_finished" | "request_in_flight" | "too_large" | "unsupported_media_type" | "amount_out_of_range" | "idempotency_key_reused" | "throttled" | "server_error" | "unavailable";
            detail: string;
            errors?: components["schemas"]["FieldError"][];
            /** @description With `not_found`, to someone who had a way in: `removed` or `replaced`. */
            reason?: string;
            /** @description With `amount_out_of_range`. */
            min?: number;
            /** @description With `amount_out_of_range`. */
            max?: number;
        };
        Progress: {
            matches: number;
            wins: number;
            draws: number;
            losses: number;
            net: number;
            /** Format: double */
            skill: number;
            /** Format: double */
            luck: number;
            antes_and_fees: number;
            pot_share: number;
            verdicts: components["schemas"]["VerdictCounts"];
            /** @description The caller's own, leaving out the default moves that were played for them. */
            decisions: number;
            /**
             * Format: double
             * @description In those decisions.
             */
            given_up: number;
            /** Format: double */
            given_up_per_decision: number | null;
            /** @description The earliest first. A month with no match is left out. */
            by_month: components["schemas"]["MonthFigures"][];
            by_spread: components["schemas"]["SpreadFigures"][];
            /** @description Up to three, the costliest first. */
            habits: components["schemas"]["Habit"][];
            /** @description The worst single mistake, whether or not it is a habit. */
            costliest: components["schemas"]["Mistake"] | null;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        QuickMatchRequest: {
            /** @description Your own randomness for the shuffle. Send it after you have seen the commitment. */
            client_seed?: string | null;
            /**
             * @description * `dashain` - dashain
             *     * `acey_deucey` - acey_deucey
             *     * `red_dog` - red_dog `"dashain"` unless given.
             * @enum {string}
             */
            preset?: "dashain" | "acey_deucey" | "red_dog";
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        RaiseRequest: {
            /**
             * Format: int64
             * @description On any other turn the move gets `stale_turn`.
             */
            turn?: number | null;
            /** Format: int64 */
            amount: number;
        };
        Range: {
            min: number;
            max: number;
        };
        Ranking: {
            matches: number;
            wins: number;
            draws: number;
            losses: number;
            net_chips: number;
            rated_matches: number;
            /** Format: double */
            rating: number;
            /** @description Equal ratings share one. Those with no rated match share the last. */
            rank: number;
            /** Format: uuid */
            user_id: string;
            name: string;
        };
        RankingPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["Ranking"][];
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        RecoverRequest: {
            username: string;
            recovery_code: string;
            new_password: string;
            /** @description Bring the matches, seats and record of the token's guest along. */
            merge_guest?: boolean;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        RecoveryCodeRequest: {
            password: string;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        RedeemRequest: {
            code: string;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        RegisterRequest: {
            name?: string | null;
            username: string;
            password: string;
        };
        RemovedPerson: {
            /** Format: uuid */
            user_id: string;
            name: string;
        };
        RemovedPersonPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["RemovedPerson"][];
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        RenameRequest: {
            name?: string;
            /** @description Use the name too at unfinished tables where the seat has another. */
            rename_seats?: boolean;
            /** @description False keeps the account off the public list. */
            on_leaderboard?: boolean;
        };
        /** @description The table just after a turn, before any new ante or the share-out. */
        Replay: {
            turn: number;
            /** @description How many turns are finished. */
            turns: number;
            round: number;
            pot: number;
            seats: components["schemas"]["Pile"][];
            pack: number;
            /** @description Face up since the last shuffle, in order. */
            cards_seen: string[];
            last_turn: components["schemas"]["SettledTurn"] | null;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        ReplayRequest: {
            /** @description Everyone who can read the tournament sees it. */
            reason: string;
        };
        Result: {
            /** @enum {string} */
            reason: "rounds" | "agreed" | "pot_empty" | "no_chips" | "players_left" | "abandoned";
            winners: number[];
            draw: boolean;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        ResumeRequest: {
            /** @description Count a heat that most players missed, and do not play it again. `false` unless given. */
            keep_heat?: boolean;
        };
        Review: {
            seats: components["schemas"]["ReviewedSeat"][];
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["ReviewedDecision"][];
        };
        ReviewedDecision: {
            turn: number;
            round: number;
            seat: number;
            /** @enum {string} */
            phase: "deal" | "call_ace" | "bet" | "raise" | "done";
            posts: string[] | null;
            chips: number;
            pot: number;
            automatic: boolean;
            odds: components["schemas"]["Odds"] | null;
            /** @description Of the direction or ace call chosen. With none, as in `odds`. */
            played_odds: components["schemas"]["Chances"] | null;
            move: components["schemas"]["Move"];
            /** Format: double */
            expected_gain: number;
            best_move: components["schemas"]["Move"];
            /** Format: double */
            best_expected_gain: number;
            /** Format: double */
            given_up: number;
            /** @enum {string} */
            verdict: "best" | "forced" | "calculated_risk" | "good" | "inaccuracy" | "mistake" | "blunder";
            expert_move: components["schemas"]["Move"];
            third: string | null;
            /** @enum {string} */
            outcome: "win" | "lose" | "post" | "pass" | "no_gap" | "push" | "void";
            net: number;
        };
        /** @description `antes_and_fees`, `skill`, `luck` and `pot_share` add up to `net`. */
        ReviewedSeat: {
            chips: number;
            bought_in: number;
            /** @description `chips`, less `bought_in` and the starting pile. */
            net: number;
            antes_and_fees: number;
            /**
             * Format: double
             * @description What its decisions were worth: the sum of their expected gains.
             */
            skill: number;
            /**
             * Format: double
             * @description What the third cards gave beyond that.
             */
            luck: number;
            pot_share: number;
            /**
             * Format: double
             * @description Expected chips lost against the best moves.
             */
            given_up: number;
            /** @description The starting pile, then the pile after every turn of the match. */
            piles: number[];
            number: number;
            name: string;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        RoleRequest: {
            /**
             * @description `owner` hands the club over, and makes the caller an organiser.
             *
             *     * `owner` - owner
             *     * `organiser` - organiser
             *     * `member` - member
             * @enum {string}
             */
            role?: "owner" | "organiser" | "member";
            /** @description What they are called in this club. */
            name?: string;
        };
        RoundData: {
            round: number;
            dealer: number;
            tiebreak: boolean;
        };
        RoundStarted: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "round_started";
            data: components["schemas"]["RoundData"];
        };
        /** @description `presets/` gives each preset's own defaults and ranges. */
        RuleOverrides: {
            /** @description How many play. */
            seats?: number;
            /** @description How many turns each seat gets. With none, play goes on until the table agrees to stop. */
            rounds?: number | null;
            /** @description The pile that each seat begins with. */
            starting_chips?: number;
            /** @description The least that may be bet, up to the starting chips. */
            min_bet?: number;
            /** @description The most that may be bet, from the smallest bet up. */
            max_bet?: number | null;
            /** @description How many decks of 52 cards are shuffled together. */
            decks?: number;
            /**
             * @description Whether the pack is dealt down until it is short, or shuffled for every turn or every round.
             *
             *     * `when_short` - when_short
             *     * `every_turn` - every_turn
             *     * `every_round` - every_round
             * @enum {string}
             */
            reshuffle?: "when_short" | "every_turn" | "every_round";
            /** @description A pack with fewer cards than this is shuffled before a turn. */
            short_pack?: number;
            /** @description The seat that plays first, counted from 0. The seat before it deals. */
            first_seat?: number;
            /** @description Each round starts one seat further on. */
            rotate_first_turn?: boolean;
            /**
             * @description Whether a shared top pile is a draw, or the tied seats play one more turn each.
             *
             *     * `draw` - draw
             *     * `extra_turn` - extra_turn
             * @enum {string}
             */
            ties?: "draw" | "extra_turn";
            /** @description What each seat pays to fill the pot; below the starting chips. */
            ante?: number;
            /** @description Antes are paid for every round, not only for the first. */
            ante_every_round?: boolean;
            /**
             * @description Whether everybody antes again or the match ends.
             *
             *     * `ante` - ante
             *     * `end` - end
             * @enum {string}
             */
            on_empty_pot?: "ante" | "end";
            /** @description A player may decline to bet. */
            allow_pass?: boolean;
            /** @description In the first round a bet is at most half the pot. */
            half_pot_first_round?: boolean;
            /**
             * @description Aces are high or low, or the player calls one: a first ace after seeing the second post or early, or a lone ace in either post.
             *
             *     * `high` - high
             *     * `low` - low
             *     * `call` - call
             *     * `call_early` - call_early
             *     * `call_either` - call_either
             * @enum {string}
             */
            aces?: "high" | "low" | "call" | "call_early" | "call_either";
            /**
             * @description Whether a pair ends the turn, or the player bets that the next card is higher or lower.
             *
             *     * `pass` - pass
             *     * `higher_lower` - higher_lower
             * @enum {string}
             */
            pairs?: "pass" | "higher_lower";
            /** @description Paid into the pot when nothing lies between the posts; up to the starting chips. */
            no_gap_fee?: number;
            /** @description Taken from the pot for a pair, which then pays no fee; up to the starting chips. Needs pass on pairs. */
            pair_bonus?: number;
            /**
             * @description Whether play moves on when nothing lies between the posts, or the same seat is dealt again.
             *
             *     * `end_turn` - end_turn
             *     * `deal_again` - deal_again
             * @enum {string}
             */
            on_no_gap?: "end_turn" | "deal_again";
            /** @description Matching a post costs the bet times this. */
            post_multiplier?: number;
            /** @description Matching an ace costs the bet times this. */
            ace_post_multiplier?: number;
            /** @description Matching a pair costs the bet times this. */
            pair_post_multiplier?: number;
            /** @description Matching a post never costs more than the bet. */
            no_double_penalty?: boolean;
            /** @description A third six costs six times the bet. Needs higher or lower on pairs. */
            satan_sixes?: boolean;
            /** @description A high ace and a 2 force the largest bet. Not with low aces. */
            auto_pot?: boolean;
            /** @description The third card is dealt face down, and discarded unseen if nobody bets. */
            blind_pot?: boolean;
            /** @description A bet may carry a side bet that the third card matches a post. */
            post_bet?: boolean;
            /** @description The side bet pays this many to 1. At 10 it favours the player by 32% on a fresh pack. */
            post_bet_odds?: number;
            /**
             * @description Whether each seat gets its posts on its turn, or everyone gets theirs face up before the round.
             *
             *     * `in_turn` - in_turn
             *     * `all_first` - all_first
             * @enum {string}
             */
            dealing?: "in_turn" | "all_first";
            /** @description Bets go in multiples of this; up to the starting chips and the table limit. */
            bet_step?: number;
            /** @description How often a seat with no chips gets a new pile, which is taken off its result. */
            rebuys?: number;
        };
        /** @description Every option of the table's preset. Red Dog has none of those about the pot. */
        Rules: {
            /** @description How many play. */
            seats: number;
            /** @description How many turns each seat gets. With none, play goes on until the table agrees to stop. */
            rounds: number | null;
            /** @description The pile that each seat begins with. */
            starting_chips: number;
            /** @description The least that may be bet, up to the starting chips. */
            min_bet: number;
            /** @description The most that may be bet, from the smallest bet up. */
            max_bet: number | null;
            /** @description How many decks of 52 cards are shuffled together. */
            decks: number;
            /**
             * @description Whether the pack is dealt down until it is short, or shuffled for every turn or every round.
             * @enum {string}
             */
            reshuffle: "when_short" | "every_turn" | "every_round";
            /** @description A pack with fewer cards than this is shuffled before a turn. */
            short_pack: number;
            /** @description The seat that plays first, counted from 0. The seat before it deals. */
            first_seat: number;
            /** @description Each round starts one seat further on. */
            rotate_first_turn: boolean;
            /**
             * @description Whether a shared top pile is a draw, or the tied seats play one more turn each.
             * @enum {string}
             */
            ties: "draw" | "extra_turn";
            /** @description What each seat pays to fill the pot; below the starting chips. */
            ante?: number;
            /** @description Antes are paid for every round, not only for the first. */
            ante_every_round?: boolean;
            /**
             * @description Whether everybody antes again or the match ends.
             * @enum {string}
             */
            on_empty_pot?: "ante" | "end";
            /** @description A player may decline to bet. */
            allow_pass?: boolean;
            /** @description In the first round a bet is at most half the pot. */
            half_pot_first_round?: boolean;
            /**
             * @description Aces are high or low, or the player calls one: a first ace after seeing the second post or early, or a lone ace in either post.
             * @enum {string}
             */
            aces?: "high" | "low" | "call" | "call_early" | "call_either";
            /**
             * @description Whether a pair ends the turn, or the player bets that the next card is higher or lower.
             * @enum {string}
             */
            pairs?: "pass" | "higher_lower";
            /** @description Paid into the pot when nothing lies between the posts; up to the starting chips. */
            no_gap_fee?: number;
            /** @description Taken from the pot for a pair, which then pays no fee; up to the starting chips. Needs pass on pairs. */
            pair_bonus?: number;
            /**
             * @description Whether play moves on when nothing lies between the posts, or the same seat is dealt again.
             * @enum {string}
             */
            on_no_gap?: "end_turn" | "deal_again";
            /** @description Matching a post costs the bet times this. */
            post_multiplier?: number;
            /** @description Matching an ace costs the bet times this. */
            ace_post_multiplier?: number;
            /** @description Matching a pair costs the bet times this. */
            pair_post_multiplier?: number;
            /** @description Matching a post never costs more than the bet. */
            no_double_penalty?: boolean;
            /** @description A third six costs six times the bet. Needs higher or lower on pairs. */
            satan_sixes?: boolean;
            /** @description A high ace and a 2 force the largest bet. Not with low aces. */
            auto_pot?: boolean;
            /** @description The third card is dealt face down, and discarded unseen if nobody bets. */
            blind_pot?: boolean;
            /** @description A bet may carry a side bet that the third card matches a post. */
            post_bet?: boolean;
            /** @description The side bet pays this many to 1. At 10 it favours the player by 32% on a fresh pack. */
            post_bet_odds?: number;
            /**
             * @description Whether each seat gets its posts on its turn, or everyone gets theirs face up before the round.
             * @enum {string}
             */
            dealing?: "in_turn" | "all_first";
            /** @description Bets go in multiples of this; up to the starting chips and the table limit. */
            bet_step?: number;
            /** @description How often a seat with no chips gets a new pile, which is taken off its result. */
            rebuys?: number;
        };
        Scoreboard: {
            /** @enum {string} */
            reason: "rounds" | "agreed" | "pot_empty" | "no_chips" | "players_left" | "abandoned";
            winners: number[];
            draw: boolean;
            seats: components["schemas"]["SeatScore"][];
            /** @description The seats that were level and played on. Only they could win. */
            tiebreak: number[];
            /** @description What did not divide among the seats, or all of an abandoned match's pot. */
            left_in_pot: number;
        };
        Seat: {
            chips: number;
            /** @description The chips bought after the first pile. The winner goes by `chips` less this. */
            bought_in: number;
            number: number;
            name: string;
            /** @enum {string} */
            kind: "player" | "bot" | "local";
            /** Format: uuid */
            user_id: string | null;
            is_host: boolean;
            /** @enum {string|null} */
            difficulty: "easy" | "medium" | "hard" | "expert" | null;
            /** @enum {string} */
            status: "in" | "out" | "away" | "left";
            wants_to_stop: boolean;
            /** @description False for a person carried into a rematch, until they come. */
            confirmed: boolean;
            /** @description The host or staff took the seat away; its person did not leave. */
            removed: boolean;
            /** @description The turn that was open when a person took over from the computer. */
            joined_at_turn: number | null;
        };
        SeatChanged: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_changed";
            data: components["schemas"]["SeatData"];
        };
        SeatData: {
            seat: components["schemas"]["Seat"];
        };
        SeatFreed: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_freed";
            data: components["schemas"]["SeatData"];
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        SeatRequest: {
            /** @description Your own randomness for the shuffle. Send it after you have seen the commitment. */
            client_seed?: string | null;
            /** @description For this table only; otherwise the account's name. */
            name?: string | null;
            /**
             * @description * `player` - player
             *     * `bot` - bot
             *     * `local` - local `"player"` unless given.
             * @enum {string}
             */
            kind?: "player" | "bot" | "local";
            /**
             * @description * `easy` - easy
             *     * `medium` - medium
             *     * `hard` - hard
             *     * `expert` - expert
             * @enum {string|null}
             */
            difficulty?: "easy" | "medium" | "hard" | "expert" | null;
        };
        SeatScore: {
            chips: number;
            /** @description The chips bought after the first pile. The winner goes by `chips` less this. */
            bought_in: number;
            number: number;
            /**
             * @description Alone against the bank, a win is finishing ahead.
             * @enum {string}
             */
            result: "win" | "draw" | "loss" | "abandoned";
            /** @description For a seat that was taken over, since then. */
            net: number;
        };
        SeatTaken: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "seat_taken";
            data: components["schemas"]["SeatData"];
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        SeedRequest: {
            /** @description Your own randomness for the shuffle. Send it after you have seen the commitment. */
            client_seed: string;
        };
        Series: {
            /** @description Oldest first, ending with this table. */
            matches: components["schemas"]["SeriesMatch"][];
            /** @description Most wins first, then most chips. */
            totals: components["schemas"]["SeriesTotal"][];
        };
        SeriesMatch: {
            /** Format: uuid */
            id: string;
            name: string;
            /** @enum {string} */
            preset: "dashain" | "acey_deucey" | "red_dog";
            /** @enum {string} */
            status: "waiting" | "playing" | "paused" | "finished" | "abandoned";
            /** Format: uuid */
            previous: string | null;
            /** Format: date-time */
            started_at: string | null;
            /** Format: date-time */
            finished_at: string | null;
            seats: components["schemas"]["Seat"][];
            result: components["schemas"]["Result"] | null;
            voided: boolean;
        };
        /** @description One person's totals over the finished matches in which their seat was confirmed, except voided ones. */
        SeriesTotal: {
            /**
             * Format: uuid
             * @description Null for someone who shares another's device.
             */
            user_id: string | null;
            name: string;
            matches: number;
            wins: number;
            draws: number;
            net_chips: number;
        };
        Session: {
            /** @description Send it as `Authorization: Bearer <token>`. */
            token: string;
            user: components["schemas"]["User"];
            /** @description Resets a forgotten password. Have the person keep it: it is not shown again. */
            recovery_code?: string | null;
        };
        SettledTurn: {
            raise: number | null;
            number: number;
            round: number;
            seat: number;
            tiebreak: boolean;
            /** @enum {string} */
            phase: "deal" | "call_ace" | "bet" | "raise" | "done";
            /** @description As dealt. Only one while an ace is called early. */
            posts: string[] | null;
            /** @description 1 to 14, once both are dealt and any ace is called. */
            post_values: number[] | null;
            pack: number;
            /** @description Where in the pack the turn's first card lay, from 0. */
            position: number;
            /** @enum {string|null} */
            ace_call: "high" | "low" | null;
            /** @description How many values lie between the posts. */
            spread: number | null;
            /** @description In Red Dog, the wager. */
            bet: number | null;
            /** @enum {string|null} */
            direction: "higher" | "lower" | null;
            post_bet: number | null;
            third: string | null;
            third_value: number | null;
            /** @description Where the third card lay, with `dealing: all_first`. */
            third_position?: number;
            /** @description What the stake was multiplied by, in a win or a loss. */
            multiplier: number | null;
            /** @description A default move was played. */
            automatic: boolean;
            /** Format: date-time */
            deadline: string | null;
            /** @description At a table with `hints`. */
            odds: components["schemas"]["Odds"] | null;
            /** @enum {string} */
            outcome: "win" | "lose" | "post" | "pass" | "no_gap" | "push" | "void";
            /** @description The seat's change in chips, antes aside. */
            net: number;
            chips_after: number;
            /** @description Before any new ante. */
            pot_after: number;
        };
        SettlementData: {
            pack: components["schemas"]["Pack"];
            turn: components["schemas"]["SettledTurn"];
        };
        SpreadFigures: {
            /** @description 0 is a pair. */
            spread: number;
            decisions: number;
            /** @description In how many the caller bet, or in Red Dog raised. */
            bets: number;
            /** @description In how many that was best. */
            best_bets: number;
            /** Format: double */
            given_up: number;
        };
        StartData: {
            /** @enum {string} */
            status: "waiting" | "playing" | "paused" | "finished" | "abandoned";
            seats: components["schemas"]["Seat"][];
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        StartRequest: {
            /** @description Your own randomness for the shuffle. Send it after you have seen the commitment. */
            client_seed?: string | null;
            /** @description `true` unless given. */
            fill_with_bots?: boolean;
            /** @description First free the seats of those who have not come. */
            drop_unconfirmed?: boolean;
            /** @description The same, and seat one computer for each of them. */
            replace_unconfirmed?: boolean;
        };
        Stats: {
            matches: number;
            wins: number;
            draws: number;
            losses: number;
            net_chips: number;
            rated_matches: number;
            /** Format: double */
            rating: number;
            by_preset: components["schemas"]["PresetRecord"][];
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        StopRequest: {
            /**
             * Format: int64
             * @description On any other turn the move gets `stale_turn`.
             */
            turn?: number | null;
            /** @description False withdraws the vote. `true` unless given. */
            agree?: boolean;
            /**
             * Format: int64
             * @description One of the caller's seats, to vote for it alone.
             */
            seat?: number | null;
        };
        StreamAddress: {
            /** Format: uri */
            url: string;
            /** Format: date-time */
            expires_at: string;
        };
        /** @description Draw it, offer what `legal` lists if `turn.seat` is in `my_seats`, and follow `stream_url`. */
        Table: {
            name: string;
            /** @enum {string} */
            preset: "dashain" | "acey_deucey" | "red_dog";
            rules: components["schemas"]["Rules"];
            /** @enum {string} */
            visibility: "private" | "public";
            /** @enum {string} */
            difficulty: "easy" | "medium" | "hard" | "expert";
            auto_deal: boolean;
            turn_seconds: number | null;
            hints: boolean;
            quick_match: boolean;
            scripted: boolean;
            /** Format: uuid */
            id: string;
            /** @enum {string} */
            status: "waiting" | "playing" | "paused" | "finished" | "abandoned";
            seats: components["schemas"]["Seat"][];
            /** Format: uuid */
            host: string | null;
            /** @description While it is false, anyone with a confirmed seat may start. */
            host_confirmed: boolean;
            /**
             * Format: date-time
             * @description When a host who has been hurried becomes unconfirmed.
             */
            host_deadline: string | null;
            round: number;
            dealer: number | null;
            pot: number;
            pack: components["schemas"]["Pack"] | null;
            /** @description With `dealing: all_first`: face up, until `deal`. */
            waiting_posts: components["schemas"]["WaitingPosts"][];
            turn: components["schemas"]["Turn"] | null;
            legal: components["schemas"]["Legal"];
            result: components["schemas"]["Result"] | null;
            /** @description Staff have taken the match out of every record and rating. */
            voided: boolean;
            fairness: components["schemas"]["Fairness"];
            /**
             * Format: date-time
             * @description When a quick match starts by itself.
             */
            starts_at: string | null;
            /** Format: uuid */
            rematch: string | null;
            /**
             * Format: uuid
             * @description The table of which this is the rematch.
             */
            previous: string | null;
            /**
             * Format: date-time
             * @description When the host last closed the earlier ways in.
             */
            invites_reset_at: string | null;
            /** Format: date-time */
            created_at: string;
            /** @description The `seq` of the latest event. */
            version: number;
            /**
             * Format: date-time
             * @description The `at` of the latest event.
             */
            updated_at: string;
            /** @description Only members see it. */
            invite_code: string | null;
            /** @description Every seat whose moves the caller may make. */
            my_seats: number[];
            is_host: boolean;
            /** Format: uri */
            stream_url: string;
        };
        TableChanged: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "table_changed";
            data: components["schemas"]["TableFields"];
        };
        TableCreated: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "table_created";
            data: components["schemas"]["TableFields"];
        };
        /** @description The fields that changed, named and shaped as in the table. */
        TableFields: {
            name?: string;
            /** @enum {string} */
            preset?: "dashain" | "acey_deucey" | "red_dog";
            rules?: components["schemas"]["Rules"];
            /** @enum {string} */
            visibility?: "private" | "public";
            /** @enum {string} */
            difficulty?: "easy" | "medium" | "hard" | "expert";
            auto_deal?: boolean;
            turn_seconds?: number | null;
            hints?: boolean;
            quick_match?: boolean;
            scripted?: boolean;
            /** Format: uuid */
            id?: string;
            /** @enum {string} */
            status?: "waiting" | "playing" | "paused" | "finished" | "abandoned";
            seats?: components["schemas"]["Seat"][];
            /** Format: uuid */
            host?: string | null;
            /** @description While it is false, anyone with a confirmed seat may start. */
            host_confirmed?: boolean;
            /**
             * Format: date-time
             * @description When a host who has been hurried becomes unconfirmed.
             */
            host_deadline?: string | null;
            round?: number;
            dealer?: number | null;
            pot?: number;
            pack?: components["schemas"]["Pack"] | null;
            /** @description With `dealing: all_first`: face up, until `deal`. */
            waiting_posts?: components["schemas"]["WaitingPosts"][];
            turn?: components["schemas"]["Turn"] | null;
            legal?: components["schemas"]["Legal"];
            result?: components["schemas"]["Result"] | null;
            /** @description Staff have taken the match out of every record and rating. */
            voided?: boolean;
            fairness?: components["schemas"]["Fairness"];
            /**
             * Format: date-time
             * @description When a quick match starts by itself.
             */
            starts_at?: string | null;
            /** Format: uuid */
            rematch?: string | null;
            /**
             * Format: uuid
             * @description The table of which this is the rematch.
             */
            previous?: string | null;
            /**
             * Format: date-time
             * @description When the host last closed the earlier ways in.
             */
            invites_reset_at?: string | null;
            /** Format: date-time */
            created_at?: string;
        };
        TablePage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["Table"][];
        };
        TableReplay: {
            /** @description For the final, one more than `heats`. */
            heat: number;
            number: number;
            /**
             * Format: uuid
             * @description The one that was voided.
             */
            table: string;
            reason: string;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        TableRequest: {
            /**
             * @description `dashain` unless given.
             *
             *     * `dashain` - dashain
             *     * `acey_deucey` - acey_deucey
             *     * `red_dog` - red_dog
             * @enum {string}
             */
            preset?: "dashain" | "acey_deucey" | "red_dog";
            rules?: components["schemas"]["RuleOverrides"];
            name?: string | null;
            /**
             * @description `private` unless given.
             *
             *     * `private` - private
             *     * `public` - public
             * @enum {string}
             */
            visibility?: "private" | "public";
            /**
             * @description For seats that the computer fills; `medium` unless given.
             *
             *     * `easy` - easy
             *     * `medium` - medium
             *     * `hard` - hard
             *     * `expert` - expert
             * @enum {string}
             */
            difficulty?: "easy" | "medium" | "hard" | "expert";
            /** @description Deal a person's posts as their turn arrives, in pot games. */
            auto_deal?: boolean;
            /** @description For each decision. 60 at a public table unless given. */
            turn_seconds?: number | null;
            /** @description Show the exact odds of each decision. */
            hints?: boolean;
            /** @description Quick match may seat strangers here; true unless given. */
            quick_match?: boolean;
            /** @description Scripts the top of the first pack, for testing a frontend. */
            stacked_cards?: string[] | null;
            /** @description The host takes a seat; true unless given. */
            sit?: boolean;
            /** @description Fill the seats with computer players and start. */
            start?: boolean;
        };
        Token: {
            id: string;
            /** @description This request came with it. */
            current: boolean;
            /** @description Of the request that signed in, or the name of the account's app. */
            user_agent: string;
            /** Format: date-time */
            created_at: string;
            /**
             * Format: date-time
             * @description To within a day.
             */
            last_used_at: string;
            /** Format: date-time */
            expires_at: string;
        };
        TokenPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["Token"][];
        };
        Totals: {
            wins: number;
            draws: number;
            losses: number;
        };
        Tournament: {
            /** Format: uuid */
            id: string;
            /** @description It rises with every change. */
            version: number;
            name: string;
            /** Format: uuid */
            club: string | null;
            /** @description In a club, its owner and all its organisers can act as this. */
            organiser: components["schemas"]["Organiser"] | null;
            /** @enum {string} */
            preset: "dashain" | "acey_deucey" | "red_dog";
            rules: components["schemas"]["Rules"];
            /** @description Not counting the final. */
            heats: number;
            final: boolean;
            turn_seconds: number;
            /** @description Null if the organiser starts each heat. */
            break_seconds: number | null;
            /** Format: date-time */
            starts_at: string | null;
            /** @enum {string} */
            status: "waiting" | "playing" | "break" | "finished" | "cancelled";
            /** @description How many heats have been seated, not counting the final. */
            heat: number;
            final_seated: boolean;
            /** @description How many are still to be seated, counting the final and any that is repeated. */
            heats_left: number;
            /**
             * @description Why its countdown and clocks are stopped, until `resume/`.
             * @enum {string|null}
             */
            paused: "organiser" | "too_few" | "outage" | "restored" | null;
            /** @description `resume/` will play the latest heat again. */
            repeats_heat: boolean;
            /**
             * Format: date-time
             * @description When it finished or was cancelled, if that is known.
             */
            finished_at: string | null;
            /**
             * @description Null unless it was ended early or cancelled.
             * @enum {string|null}
             */
            ended_by: "organiser" | "staff" | "clean_up" | null;
            /** @description Once it is finished: those who rank first, if they played. */
            winners: components["schemas"]["Winner"][];
            replays: components["schemas"]["TableReplay"][];
            /**
             * Format: date-time
             * @description When the next heat, or the first, will be seated by itself.
             */
            next_heat_at: string | null;
            /** @description How many are `entered` or `absent`. */
            entrants: number;
            /** @description How many are yet to be scored. */
            tables_playing: number;
            /** @description Of all its heats, leaving out any that were voided. */
            tables_scored: number;
            /** @description The first ten rows of `standings/`. */
            leaders: components["schemas"]["TournamentStanding"][];
            /** @description How many rows `standings/` has. */
            ranked: number;
            /** Format: date-time */
            created_at: string;
            /** @description The caller is a member of its club. */
            in_club: boolean;
            /** @enum {string|null} */
            my_status: "entered" | "absent" | "withdrawn" | "removed" | null;
            /**
             * @description Where the caller stands, and why. The manual explains each.
             * @enum {string}
             */
            my_situation: "may_enter" | "not_a_member" | "full" | "too_late" | "waiting" | "playing" | "played" | "sitting_out" | "awaiting_final" | "not_in_final" | "finished" | "awaiting_repeat" | "missed_heat" | "missed_final" | "gone_home" | "withdrawn" | "removed";
            /**
             * Format: uuid
             * @description The first of `my_tables`.
             */
            my_table: string | null;
            /** @description Where the caller's device is playing now, the most urgent first. */
            my_tables: string[];
            /** @description Those who play on the caller's device, and the caller if they play on another's. */
            shared_entries: components["schemas"]["Entrant"][];
            /** @description The caller's row of `standings/`. */
            my_standing: components["schemas"]["TournamentStanding"] | null;
            can: components["schemas"]["TournamentAbilities"];
            /** @description For an organiser: whether `end/` would now count the heat that it cut short, if any. */
            heat_would_count: boolean | null;
            /** @description Follow the caller's notices from after this id, and you miss none of their news. */
            latest_notice: number;
        };
        TournamentAbilities: {
            /** @description `POST entrants/` would enter the caller or bring them back. With no token, a guest. */
            enter: boolean;
            withdraw: boolean;
            start: boolean;
            next_heat: boolean;
            pause: boolean;
            resume: boolean;
            /** @description Any table of the latest heat that has `can_be_replayed`. */
            replay: boolean;
            end: boolean;
            cancel: boolean;
            /** @description Change it, remove entrants and let them back. */
            manage: boolean;
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        TournamentChange: {
            name?: string;
            rules?: components["schemas"]["RuleOverrides"];
            /** @description No fewer than have been seated. */
            heats?: number;
            final?: boolean;
            turn_seconds?: number;
            /** @description From the end of a heat's last table to the next heat. With null, the organiser starts each. */
            break_seconds?: number | null;
            /** @description An ISO 8601 time. With no offset, it is in the club's time zone, or else the site's. */
            starts_at?: string | null;
        };
        TournamentPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["Tournament"][];
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        TournamentRequest: {
            name: string;
            /** Format: uuid */
            club?: string | null;
            /**
             * @description The club's unless given, or else `dashain`.
             *
             *     * `dashain` - dashain
             *     * `acey_deucey` - acey_deucey
             *     * `red_dog` - red_dog
             * @enum {string}
             */
            preset?: "dashain" | "acey_deucey" | "red_dog";
            rules?: components["schemas"]["RuleOverrides"];
            /** @description Not counting the final. `3` unless given. */
            heats?: number;
            /** @description The best play one last table. `false` unless given. */
            final?: boolean;
            /** @description For each decision. `30` unless given. */
            turn_seconds?: number;
            /** @description From the end of a heat's last table to the next heat. With null, the organiser starts each. `60` unless given. */
            break_seconds?: number | null;
            /** @description An ISO 8601 time. With no offset, it is in the club's time zone, or else the site's. */
            starts_at?: string | null;
        };
        TournamentStanding: {
            /** @description Those who are level in every way share one. */
            rank: number;
            /** Format: uuid */
            user_id: string;
            name: string;
            /**
             * Format: double
             * @description The sum over the heats.
             */
            points: number;
            /** @description The sum over the heats. */
            net_chips: number;
            /** @enum {string} */
            status: "entered" | "absent" | "withdrawn" | "removed";
            /** @description Only those in which the person was seated. */
            heats: components["schemas"]["HeatResult"][];
            final: components["schemas"]["HeatResult"] | null;
        };
        TournamentStandingPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["TournamentStanding"][];
        };
        /** @description Accounts are `house`, `pot`, `bank` and `seat:N`. */
        Transfer: {
            /** @enum {string} */
            kind: "buy_in" | "ante" | "win" | "loss" | "penalty" | "fee" | "bonus" | "post_bet" | "share";
            from: string;
            to: string;
            amount: number;
            turn: number | null;
            seq: number;
            /** Format: date-time */
            at: string;
        };
        TransferPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["Transfer"][];
        };
        Turn: {
            raise: number | null;
            number: number;
            round: number;
            seat: number;
            tiebreak: boolean;
            /** @enum {string} */
            phase: "deal" | "call_ace" | "bet" | "raise" | "done";
            /** @description As dealt. Only one while an ace is called early. */
            posts: string[] | null;
            /** @description 1 to 14, once both are dealt and any ace is called. */
            post_values: number[] | null;
            pack: number;
            /** @description Where in the pack the turn's first card lay, from 0. */
            position: number;
            /** @enum {string|null} */
            ace_call: "high" | "low" | null;
            /** @description How many values lie between the posts. */
            spread: number | null;
            /** @description In Red Dog, the wager. */
            bet: number | null;
            /** @enum {string|null} */
            direction: "higher" | "lower" | null;
            post_bet: number | null;
            third: string | null;
            third_value: number | null;
            /** @description Where the third card lay, with `dealing: all_first`. */
            third_position?: number;
            /** @description What the stake was multiplied by, in a win or a loss. */
            multiplier: number | null;
            /** @description A default move was played. */
            automatic: boolean;
            /** Format: date-time */
            deadline: string | null;
            /** @description At a table with `hints`. */
            odds: components["schemas"]["Odds"] | null;
            /** @enum {string|null} */
            outcome: "win" | "lose" | "post" | "pass" | "no_gap" | "push" | "void" | null;
            net: number | null;
            chips_after: number | null;
            pot_after: number | null;
            /** @description While a Red Dog raise is open: a win pays this many to 1. */
            payout?: number;
        };
        TurnPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["SettledTurn"][];
        };
        TurnSettled: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn_settled";
            data: components["schemas"]["SettlementData"];
        };
        TurnStarted: {
            seq: number;
            /** Format: date-time */
            at: string;
            /**
             * @description discriminator enum property added by openapi-typescript
             * @enum {string}
             */
            type: "turn_started";
            data: components["schemas"]["DecisionData"];
        };
        User: {
            /** Format: uuid */
            id: string;
            username: string | null;
            name: string;
            /** @description The server chose the name, so you may ask for one. */
            name_is_made_up: boolean;
            /** @description Staff have set the name, and no other may be used. */
            name_locked: boolean;
            is_guest: boolean;
            on_leaderboard: boolean;
        };
        /** @description How many turns got each verdict. */
        VerdictCounts: {
            best: number;
            forced: number;
            calculated_risk: number;
            good: number;
            inaccuracy: number;
            mistake: number;
            blunder: number;
        };
        Viewer: {
            /** @description `player` with a seat, `host` with none, `watcher`, or else `visitor`. */
            role: string;
            /** @description Why the caller's seat there is gone: `left`, `removed` or `started_without`. */
            lost_seat: string | null;
            /** @description The caller was removed from the series, and has not been let back. */
            banned: boolean;
            /** @description A code that the caller has had before, and that still admits them. */
            invite_code: string | null;
            /** @description `invite_code` admits newcomers too, so it can be passed on. */
            invite_is_current: boolean;
            /** @description The series' newest table, if it is a later one and open to the caller. */
            rematch: components["schemas"]["NextTable"] | null;
            /** @description The label of the app that keeps the table, such as `club:{id}`. */
            kept_by: string | null;
            /** @description Who has played on the caller's device, and may be given a `local` seat. */
            absent_sharers: string[];
            can: components["schemas"]["Abilities"];
        };
        WaitingPosts: {
            seat: number;
            posts: string[];
            /** @description Where in the pack the first lay, from 0. */
            position: number;
        };
        WaitingPostsData: {
            pack: components["schemas"]["Pack"];
            waiting_posts: components["schemas"]["WaitingPosts"][];
        };
        /** @description Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out. */
        WatchTournamentRequest: {
            /** @description The last part of the tournament's link. */
            code?: string;
        };
        Watcher: {
            /** Format: uuid */
            user_id: string;
            name: string;
        };
        WatcherPage: {
            /** Format: uri */
            next: string | null;
            /** Format: uri */
            previous: string | null;
            results: components["schemas"]["Watcher"][];
        };
        Winner: {
            /** Format: uuid */
            user_id: string;
            name: string;
        };
        /** @enum {string} */
        ProblemCode: "invalid" | "malformed" | "not_authenticated" | "bad_credentials" | "not_seated" | "not_host" | "removed" | "permission_denied" | "not_found" | "method_not_allowed" | "not_acceptable" | "request_timeout" | "too_many_tables" | "not_your_turn" | "illegal_action" | "stale_turn" | "table_full" | "already_seated" | "already_started" | "not_playing" | "not_enough_players" | "not_finished" | "request_in_flight" | "too_large" | "unsupported_media_type" | "amount_out_of_range" | "idempotency_key_reused" | "throttled" | "server_error" | "unavailable";
        MatchFilters: {
            /** Format: uuid */
            club?: string;
            opponent?: string | string[];
            or_search?: string;
            preset?: ("dashain" | "acey_deucey" | "red_dog") | ("dashain" | "acey_deucey" | "red_dog")[];
            result?: ("win" | "draw" | "loss" | "abandoned") | ("win" | "draw" | "loss" | "abandoned")[];
            search?: string;
            since?: string;
            tz?: string;
            until?: string;
        };
        TurnFilters: {
            /** Format: uuid */
            club?: string;
            opponent?: string | string[];
            or_search?: string;
            page_size?: number;
            preset?: ("dashain" | "acey_deucey" | "red_dog") | ("dashain" | "acey_deucey" | "red_dog")[];
            result?: ("win" | "draw" | "loss" | "abandoned") | ("win" | "draw" | "loss" | "abandoned")[];
            search?: string;
            since?: string;
            tz?: string;
            until?: string;
            verdict?: ("best" | "forced" | "calculated_risk" | "good" | "inaccuracy" | "mistake" | "blunder") | ("best" | "forced" | "calculated_risk" | "good" | "inaccuracy" | "mistake" | "blunder")[];
        };
        ClubMatchFilters: {
            page_size?: number;
            since?: string;
            until?: string;
        };
        ClubLeaderboardFilters: {
            page_size?: number;
            /** @enum {string} */
            period?: "all" | "month" | "week" | "day";
            /** @enum {string} */
            preset?: "dashain" | "acey_deucey" | "red_dog";
            since?: string;
            until?: string;
        };
        Routes: {
            "auth/guest/": {
                POST: {
                    body: components["schemas"]["GuestRequest"];
                    answer: components["schemas"]["Session"];
                };
            };
            "auth/login-link/": {
                POST: {
                    body: components["schemas"]["LoginLinkRequest"];
                    answer: components["schemas"]["LoginLink"];
                };
            };
            "auth/register/": {
                POST: {
                    body: components["schemas"]["RegisterRequest"];
                    answer: components["schemas"]["Session"];
                };
            };
            "auth/login/": {
                POST: {
                    body: components["schemas"]["LoginRequest"];
                    answer: components["schemas"]["Session"];
                };
            };
            "auth/external/": {
                POST: {
                    body: components["schemas"]["ExternalRequest"];
                    answer: components["schemas"]["Session"];
                };
            };
            "auth/redeem/": {
                POST: {
                    body: components["schemas"]["RedeemRequest"];
                    answer: components["schemas"]["Session"];
                };
            };
            "auth/redeem/preview/": {
                POST: {
                    body: components["schemas"]["RedeemRequest"];
                    answer: components["schemas"]["LinkPreview"];
                };
            };
            "auth/logout/": {
                POST: {
                    body: components["schemas"]["LogoutRequest"];
                    /** @enum {unknown} */
                    answer: null;
                };
            };
            "auth/password/": {
                POST: {
                    body: components["schemas"]["PasswordRequest"];
                    /** @enum {unknown} */
                    answer: null;
                };
            };
            "auth/recovery-code/": {
                POST: {
                    body: components["schemas"]["RecoveryCodeRequest"];
                    answer: components["schemas"]["NewRecoveryCode"];
                };
            };
            "auth/recover/": {
                POST: {
                    body: components["schemas"]["RecoverRequest"];
                    answer: components["schemas"]["Session"];
                };
            };
            "tables/{id}/deal/": {
                POST: {
                    body: components["schemas"]["DealRequest"];
                    answer: components["schemas"]["MoveAnswer"];
                };
            };
            "tables/{id}/call-ace/": {
                POST: {
                    body: components["schemas"]["CallAceRequest"];
                    answer: components["schemas"]["MoveAnswer"];
                };
            };
            "tables/{id}/bet/": {
                POST: {
                    body: components["schemas"]["BetRequest"];
                    answer: components["schemas"]["MoveAnswer"];
                };
            };
            "tables/{id}/pass/": {
                POST: {
                    body: components["schemas"]["MoveRequest"];
                    answer: components["schemas"]["MoveAnswer"];
                };
            };
            "tables/{id}/raise/": {
                POST: {
                    body: components["schemas"]["RaiseRequest"];
                    answer: components["schemas"]["MoveAnswer"];
                };
            };
            "tables/{id}/stand/": {
                POST: {
                    body: components["schemas"]["MoveRequest"];
                    answer: components["schemas"]["MoveAnswer"];
                };
            };
            "tables/{id}/stop/": {
                POST: {
                    body: components["schemas"]["StopRequest"];
                    answer: components["schemas"]["MoveAnswer"];
                };
            };
            "tables/{id}/hurry/": {
                POST: {
                    body: components["schemas"]["MoveRequest"];
                    answer: components["schemas"]["MoveAnswer"];
                };
            };
            "tables/{id}/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Table"];
                };
                PATCH: {
                    body: components["schemas"]["TableRequest"];
                    answer: components["schemas"]["Table"];
                };
                DELETE: {
                    /** @enum {unknown} */
                    body: null;
                    /** @enum {unknown} */
                    answer: null;
                };
            };
            "tables/{id}/seeds/": {
                POST: {
                    body: components["schemas"]["SeedRequest"];
                    answer: components["schemas"]["Table"];
                };
            };
            "tables/{id}/start/": {
                POST: {
                    body: components["schemas"]["StartRequest"];
                    answer: components["schemas"]["MoveAnswer"];
                };
            };
            "tables/{id}/hurry-host/": {
                POST: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Table"];
                };
            };
            "tables/{id}/rematch/": {
                POST: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Table"];
                };
            };
            "tables/{id}/viewer/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Viewer"];
                };
            };
            "tables/{id}/seats/": {
                POST: {
                    body: components["schemas"]["SeatRequest"];
                    answer: components["schemas"]["Table"];
                };
            };
            "tables/{id}/seats/{number}/": {
                DELETE: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Table"];
                };
            };
            "tables/{id}/seats/{number}/return/": {
                POST: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Table"];
                };
            };
            "tables/{id}/invite-code/": {
                POST: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Table"];
                };
            };
            "tables/{id}/watchers/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["WatcherPage"];
                };
            };
            "tables/{id}/removed/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["RemovedPersonPage"];
                };
            };
            "tables/{id}/removed/{user_id}/": {
                DELETE: {
                    /** @enum {unknown} */
                    body: null;
                    /** @enum {unknown} */
                    answer: null;
                };
            };
            "tables/{id}/events/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["EventPage"];
                };
            };
            "tables/{id}/stream-url/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["StreamAddress"];
                };
            };
            "tables/{id}/turns/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["TurnPage"];
                };
            };
            "tables/{id}/ledger/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["TransferPage"];
                };
            };
            "tables/{id}/replay/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Replay"];
                };
            };
            "tables/{id}/review/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Review"];
                };
            };
            "tables/{id}/result/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Scoreboard"];
                };
            };
            "tables/{id}/guide/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Guide"];
                };
            };
            "tables/{id}/series/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Series"];
                };
            };
            "tables/{id}/export/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["ExportedMatch"];
                };
            };
            "tables/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["TablePage"];
                };
                POST: {
                    body: components["schemas"]["TableRequest"];
                    answer: components["schemas"]["Table"];
                };
            };
            "presets/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["PresetPage"];
                };
            };
            "quick-match/": {
                POST: {
                    body: components["schemas"]["QuickMatchRequest"];
                    answer: components["schemas"]["Table"];
                };
            };
            "invites/{code}/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Invite"];
                };
            };
            "invites/{code}/link/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["InviteLink"];
                };
            };
            "invites/{code}/join/": {
                POST: {
                    body: components["schemas"]["JoinRequest"];
                    answer: components["schemas"]["Table"];
                };
            };
            "invites/{code}/watch/": {
                POST: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Table"];
                };
                DELETE: {
                    /** @enum {unknown} */
                    body: null;
                    /** @enum {unknown} */
                    answer: null;
                };
            };
            "me/matches/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["MatchPage"];
                };
            };
            "me/matches/totals/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Totals"];
                };
            };
            "me/turns/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["OwnTurnPage"];
                };
            };
            "me/ledger/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["OwnTransferPage"];
                };
            };
            "me/progress/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Progress"];
                };
            };
            "me/stats/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Stats"];
                };
            };
            "leaderboard/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["RankingPage"];
                };
            };
            "leaderboard/me/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["OwnRanking"];
                };
            };
            "notices/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["NoticePage"];
                };
            };
            "notices/stream-url/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["NoticeStreamAddress"];
                };
            };
            "me/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["User"];
                };
                PATCH: {
                    body: components["schemas"]["RenameRequest"];
                    answer: components["schemas"]["User"];
                };
                DELETE: {
                    /** @enum {unknown} */
                    body: null;
                    /** @enum {unknown} */
                    answer: null;
                };
            };
            "me/tokens/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["TokenPage"];
                };
            };
            "me/tokens/{token_id}/": {
                DELETE: {
                    /** @enum {unknown} */
                    body: null;
                    /** @enum {unknown} */
                    answer: null;
                };
            };
            "clubs/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["ClubPage"];
                };
                POST: {
                    body: components["schemas"]["ClubRequest"];
                    answer: components["schemas"]["Club"];
                };
            };
            "clubs/{id}/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Club"];
                };
                PATCH: {
                    body: components["schemas"]["ClubChangeRequest"];
                    answer: components["schemas"]["Club"];
                };
            };
            "clubs/{id}/invite-code/": {
                POST: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Club"];
                };
            };
            "clubs/{id}/members/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["MemberPage"];
                };
                POST: {
                    body: components["schemas"]["NewMemberRequest"];
                    answer: components["schemas"]["Member"];
                };
            };
            "clubs/{id}/members/{user_id}/": {
                PATCH: {
                    body: components["schemas"]["RoleRequest"];
                    answer: components["schemas"]["Member"];
                };
                DELETE: {
                    /** @enum {unknown} */
                    body: null;
                    /** @enum {unknown} */
                    answer: null;
                };
            };
            "clubs/{id}/members/{user_id}/card/": {
                POST: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["MemberCard"];
                };
            };
            "clubs/{id}/removed/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["RemovedPersonPage"];
                };
            };
            "clubs/{id}/removed/{user_id}/": {
                DELETE: {
                    /** @enum {unknown} */
                    body: null;
                    /** @enum {unknown} */
                    answer: null;
                };
            };
            "clubs/{id}/tables/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["TablePage"];
                };
                POST: {
                    body: components["schemas"]["ClubTableRequest"];
                    answer: components["schemas"]["Table"];
                };
            };
            "clubs/{id}/matches/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["ClubMatchPage"];
                };
            };
            "clubs/{id}/leaderboard/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["RankingPage"];
                };
            };
            "club-cards/preview/": {
                POST: {
                    body: components["schemas"]["CardRequest"];
                    answer: components["schemas"]["CardPreview"];
                };
            };
            "club-cards/claim/": {
                POST: {
                    body: components["schemas"]["CardRequest"];
                    answer: components["schemas"]["Club"];
                };
            };
            "club-invites/{code}/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["ClubInvite"];
                };
            };
            "club-invites/{code}/link/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["InviteLink"];
                };
            };
            "club-invites/{code}/join/": {
                POST: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Club"];
                };
            };
            "tournaments/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["TournamentPage"];
                };
                POST: {
                    body: components["schemas"]["TournamentRequest"];
                    answer: components["schemas"]["Tournament"];
                };
            };
            "tournaments/{id}/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Tournament"];
                };
                PATCH: {
                    body: components["schemas"]["TournamentChange"];
                    answer: components["schemas"]["Tournament"];
                };
            };
            "tournaments/{id}/stream-url/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["StreamAddress"];
                };
            };
            "tournaments/{id}/link/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["InviteLink"];
                };
            };
            "tournaments/{id}/watch/": {
                POST: {
                    body: components["schemas"]["WatchTournamentRequest"];
                    answer: components["schemas"]["Tournament"];
                };
            };
            "tournaments/{id}/start/": {
                POST: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Tournament"];
                };
            };
            "tournaments/{id}/next-heat/": {
                POST: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Tournament"];
                };
            };
            "tournaments/{id}/pause/": {
                POST: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Tournament"];
                };
            };
            "tournaments/{id}/resume/": {
                POST: {
                    body: components["schemas"]["ResumeRequest"];
                    answer: components["schemas"]["Tournament"];
                };
            };
            "tournaments/{id}/end/": {
                POST: {
                    body: components["schemas"]["EndRequest"];
                    answer: components["schemas"]["Tournament"];
                };
            };
            "tournaments/{id}/cancel/": {
                POST: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["Tournament"];
                };
            };
            "tournaments/{id}/entrants/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["EntrantPage"];
                };
                POST: {
                    body: components["schemas"]["EntryRequest"];
                    answer: components["schemas"]["Tournament"];
                };
            };
            "tournaments/{id}/entrants/{user_id}/": {
                PATCH: {
                    body: components["schemas"]["EntryChange"];
                    answer: components["schemas"]["Entrant"];
                };
                DELETE: {
                    /** @enum {unknown} */
                    body: null;
                    /** @enum {unknown} */
                    answer: null;
                };
            };
            "tournaments/{id}/removed/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["EntrantPage"];
                };
            };
            "tournaments/{id}/removed/{user_id}/": {
                DELETE: {
                    /** @enum {unknown} */
                    body: null;
                    /** @enum {unknown} */
                    answer: null;
                };
            };
            "tournaments/{id}/tables/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["HeatTablePage"];
                };
            };
            "tournaments/{id}/tables/{table_id}/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["HeatTable"];
                };
            };
            "tournaments/{id}/tables/{table_id}/replay/": {
                POST: {
                    body: components["schemas"]["ReplayRequest"];
                    answer: components["schemas"]["Tournament"];
                };
            };
            "tournaments/{id}/standings/": {
                GET: {
                    /** @enum {unknown} */
                    body: null;
                    answer: components["schemas"]["TournamentStandingPage"];
                };
            };
        };
    };
    responses: never;
    parameters: never;
    requestBodies: never;
    headers: never;
    pathItems: never;
}
