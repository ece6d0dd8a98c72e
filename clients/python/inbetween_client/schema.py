"""The types of the API documents. `npm run generate` writes this file."""

from __future__ import annotations

from typing import Any, Literal, NotRequired, TypeAlias, TypedDict


class Abilities(TypedDict):
    start_as_seated: bool
    start_filled: bool
    start_without_absent: bool
    start_replacing_absent: bool
    read: bool
    sit: bool
    manage: bool
    hurry_host: bool
    open_rematch: bool
    join_rematch: bool
    join: bool
    take_over: bool
    watch: bool


class BetRequest(TypedDict):
    turn: NotRequired[int | None]
    amount: int
    direction: NotRequired[Literal["higher", "lower"] | None]
    post_bet: NotRequired[int | None]


class CallAceRequest(TypedDict):
    turn: NotRequired[int | None]
    ace: Literal["high", "low"]


class CardPreview(TypedDict):
    name: str
    club: str
    club_name: str
    is_mine: bool
    joins_with: str | None


class CardRequest(TypedDict):
    code: str


class Chances(TypedDict):
    win: float
    lose: float
    post: float
    expected_gain: float
    expected_gain_at_max: float


class ClubTableRequest(TypedDict):
    name: NotRequired[str | None]
    difficulty: NotRequired[Literal["easy", "medium", "hard", "expert"]]
    auto_deal: NotRequired[bool]
    turn_seconds: NotRequired[int | None]
    hints: NotRequired[bool]
    stacked_cards: NotRequired[list[str] | None]
    sit: NotRequired[bool]
    start: NotRequired[bool]


class DealRequest(TypedDict):
    turn: NotRequired[int | None]
    wager: NotRequired[int | None]


class EndRequest(TypedDict):
    void_heat: NotRequired[bool]


class Entrant(TypedDict):
    user_id: str
    name: str
    status: Literal["entered", "absent", "withdrawn", "removed"]
    plays_on: str | None
    plays_on_name: str | None


class EntrantPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[Entrant]


class EntryChange(TypedDict):
    status: NotRequired[Literal["entered", "absent"]]
    plays_on: NotRequired[str | None]


class EntryRequest(TypedDict):
    user_id: NotRequired[str]
    plays_on: NotRequired[str | None]


class ExternalRequest(TypedDict):
    external_id: str
    name: NotRequired[str | None]


class Fairness(TypedDict):
    commitment: str
    client_seeds: list[str]
    secret: str | None


class FieldError(TypedDict):
    pointer: str
    detail: str


class GuestRequest(TypedDict):
    name: NotRequired[str | None]


class GuideSection(TypedDict):
    title: str
    lines: list[str]


class HeatPlayer(TypedDict):
    chips: int
    bought_in: int
    user_id: str | None
    name: str
    outcome: Literal["playing", "played", "no_show", "left", "voided"]
    points: float | None
    net_chips: int | None


class HeatResult(TypedDict):
    heat: int
    table: str
    outcome: Literal["playing", "played", "no_show", "left", "voided"]
    points: float | None
    net_chips: int | None


class HeatTable(TypedDict):
    id: str
    heat: int
    is_final: bool
    number: int
    status: Literal["waiting", "playing", "paused", "finished", "abandoned"]
    round: int
    players: list[HeatPlayer]
    voided: bool
    interruption: Literal["all_away", "ended", "cancelled", "replayed", "heat_repeated"] | None
    ended_by: Literal["organiser", "staff", "clean_up"] | None
    replay_reason: str | None
    can_be_replayed: bool


class HeatTablePage(TypedDict):
    next: str | None
    previous: str | None
    results: list[HeatTable]


class JoinRequest(TypedDict):
    client_seed: NotRequired[str | None]
    name: NotRequired[str | None]
    seat: NotRequired[int | None]


class LegalAceCall(TypedDict):
    high: int | None
    low: int | None


class LegalBet(TypedDict):
    min: int
    max: int
    step: NotRequired[int]
    sizes: list[int]
    needs_direction: bool
    post_bet_max: int
    total_max: int
    worst_multiplier: int


class LegalDeal(TypedDict):
    min: NotRequired[int]
    max: NotRequired[int]


class Link(TypedDict):
    url: str
    reaches_other_devices: bool
    qr: list[str]


class LinkPreview(TypedDict):
    user_id: str
    name: str
    expires_at: str


class LoginLink(TypedDict):
    url: str
    reaches_other_devices: bool
    qr: list[str]
    code: str
    expires_at: str


class LoginLinkRequest(TypedDict):
    table: NotRequired[str | None]


class LoginRequest(TypedDict):
    username: str
    password: str
    merge_guest: NotRequired[bool]


class LogoutRequest(TypedDict):
    everywhere: NotRequired[bool]


class Member(TypedDict):
    user_id: str
    name: str
    role: Literal["owner", "organiser", "member"]
    joined_at: str
    added_by_name: bool
    can_have_card: bool
    has_card: bool


class MemberCard(TypedDict):
    url: str
    reaches_other_devices: bool
    qr: list[str]
    code: str


class MemberPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[Member]


class Mistake(TypedDict):
    kind: Literal[
        "bets_on_narrow_spreads",
        "passes_good_spreads",
        "bets_too_little",
        "bets_too_much",
        "calls_aces_wrongly",
        "picks_the_wrong_direction",
        "misjudges_side_bets",
    ]
    table: str
    turn: int
    given_up: float


class Move(TypedDict):
    action: Literal[
        "deal",
        "call_ace",
        "bet",
        "pass",
        "raise",
        "stand",
        "auto_deal",
        "time_out",
        "play_default",
        "vote",
        "leave",
        "return",
        "abandon",
        "hurried_out",
        "take_over",
    ]
    amount: NotRequired[int]
    ace: NotRequired[Literal["high", "low"]]
    direction: NotRequired[Literal["higher", "lower"]]
    post_bet: NotRequired[int]
    seats: NotRequired[list[int]]
    agree: NotRequired[bool]


class MoveRequest(TypedDict):
    turn: NotRequired[int | None]


class NewMemberRequest(TypedDict):
    name: str


class NewRecoveryCode(TypedDict):
    recovery_code: str | None


class NewestNotice(TypedDict):
    id: int
    at: str


class NextTable(TypedDict):
    id: str
    status: Literal["waiting", "playing", "paused", "finished", "abandoned"]
    was_cancelled: bool
    can_read: bool
    lost_seat: str | None


class Notice(TypedDict):
    id: int
    type: Literal[
        "account_renamed",
        "your_turn",
        "match_started",
        "match_ended",
        "rematch_offered",
        "removed",
        "let_back",
        "host_hurried",
        "club_table_opened",
        "club_tournament_opened",
        "club_role_changed",
        "removed_from_club",
        "heat_seated",
        "heat_missed",
        "entry_changed",
        "tournament_rescheduled",
        "tournament_paused",
        "tournament_ended",
        "tournament_cancelled",
    ]
    subject: str
    user_id: str
    external_id: str | None
    table: str | None
    at: str
    turn: int | None
    seat: int | None
    deadline: str | None
    reason: str | None


class NoticePage(TypedDict):
    next: str | None
    previous: str | None
    results: list[Notice]
    reset: bool


class NoticeStreamAddress(TypedDict):
    url: str
    expires_at: str
    latest: int
    newest: NewestNotice | None


class Odds(TypedDict):
    win: float
    lose: float
    post: float
    expected_gain: float
    expected_gain_at_max: float
    unseen: int
    choices: dict[str, Chances] | None


class Organiser(TypedDict):
    user_id: str
    name: str


OwnTransfer = TypedDict(
    "OwnTransfer",
    {
        "table": str,
        "preset": Literal["dashain", "acey_deucey", "red_dog"],
        "started_at": str,
        "kind": Literal["buy_in", "ante", "win", "loss", "penalty", "fee", "bonus", "post_bet", "share"],
        "from": str,
        "to": str,
        "amount": int,
        "turn": int | None,
        "seq": int,
        "at": str,
        "net": int,
    },
)


class OwnTransferPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[OwnTransfer]


OwnTurn = TypedDict(
    "OwnTurn",
    {
        "table": str,
        "preset": Literal["dashain", "acey_deucey", "red_dog"],
        "started_at": str,
        "raise": int | None,
        "number": int,
        "round": int,
        "seat": int,
        "tiebreak": bool,
        "phase": Literal["deal", "call_ace", "bet", "raise", "done"],
        "posts": list[str] | None,
        "post_values": list[int] | None,
        "pack": int,
        "position": int,
        "ace_call": Literal["high", "low"] | None,
        "spread": int | None,
        "bet": int | None,
        "direction": Literal["higher", "lower"] | None,
        "post_bet": int | None,
        "third": str | None,
        "third_value": int | None,
        "third_position": NotRequired[int],
        "multiplier": int | None,
        "automatic": bool,
        "deadline": str | None,
        "odds": Odds | None,
        "outcome": Literal["win", "lose", "post", "pass", "no_gap", "push", "void"],
        "net": int,
        "chips_after": int,
        "pot_after": int,
        "at": str,
        "played_odds": Chances | None,
        "verdict": Literal["best", "forced", "calculated_risk", "good", "inaccuracy", "mistake", "blunder"] | None,
        "given_up": float,
    },
)


class OwnTurnPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[OwnTurn]


class Pack(TypedDict):
    number: int
    remaining: int


class PackData(TypedDict):
    pack: Pack


class PackShuffled(TypedDict):
    seq: int
    at: str
    type: Literal["pack_shuffled"]
    data: PackData


class PasswordRequest(TypedDict):
    old_password: str
    new_password: str


class Payment(TypedDict):
    seat: int
    amount: int
    chips: int


class PaymentsData(TypedDict):
    payments: list[Payment]
    pot: int


class Payout(TypedDict):
    hand: str
    pays: int


class Pile(TypedDict):
    number: int
    name: str
    chips: int


class PotShared(TypedDict):
    seq: int
    at: str
    type: Literal["pot_shared"]
    data: PaymentsData


class PresetOption(TypedDict):
    name: str
    label: str
    description: str
    type: Literal["integer", "boolean", "choice"]
    default: bool | int | str | None
    min: int | None
    max: int | None
    choices: list[str] | None
    choice_labels: list[str] | None
    nullable: bool


class PresetRecord(TypedDict):
    matches: int
    wins: int
    draws: int
    losses: int
    net_chips: int
    rated_matches: int
    rating: float
    preset: Literal["dashain", "acey_deucey", "red_dog"]


class Problem(TypedDict):
    type: str
    title: str
    status: int
    code: Literal[
        "invalid",
        "malformed",
        "not_authenticated",
        "bad_credentials",
        "not_seated",
        "not_host",
        "removed",
        "permission_denied",
        "not_found",
        "method_not_allowed",
        "not_acceptable",
        "request_timeout",
        "too_many_tables",
        "not_your_turn",
        "illegal_action",
        "stale_turn",
        "table_full",
        "already_seated",
        "already_started",
        "not_playing",
        "not_enough_players",
        "not_finished",
        "request_in_flight",
        "too_large",
        "unsupported_media_type",
        "amount_out_of_range",
        "idempotency_key_reused",
        "throttled",
        "server_error",
        "unavailable",
    ]
    detail: str
    errors: NotRequired[list[FieldError]]
    reason: NotRequired[str]
    min: NotRequired[int]
    max: NotRequired[int]


class QuickMatchRequest(TypedDict):
    client_seed: NotRequired[str | None]
    preset: NotRequired[Literal["dashain", "acey_deucey", "red_dog"]]


class RaiseRequest(TypedDict):
    turn: NotRequired[int | None]
    amount: int


class Range(TypedDict):
    min: int
    max: int


class Ranking(TypedDict):
    matches: int
    wins: int
    draws: int
    losses: int
    net_chips: int
    rated_matches: int
    rating: float
    rank: int
    user_id: str
    name: str


class RankingPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[Ranking]


class RecoverRequest(TypedDict):
    username: str
    recovery_code: str
    new_password: str
    merge_guest: NotRequired[bool]


class RecoveryCodeRequest(TypedDict):
    password: str


class RedeemRequest(TypedDict):
    code: str


class RegisterRequest(TypedDict):
    name: NotRequired[str | None]
    username: str
    password: str


class RemovedPerson(TypedDict):
    user_id: str
    name: str


class RemovedPersonPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[RemovedPerson]


class RenameRequest(TypedDict):
    name: NotRequired[str]
    rename_seats: NotRequired[bool]
    on_leaderboard: NotRequired[bool]


class ReplayRequest(TypedDict):
    reason: str


class Result(TypedDict):
    reason: Literal["rounds", "agreed", "pot_empty", "no_chips", "players_left", "abandoned"]
    winners: list[int]
    draw: bool


class ResumeRequest(TypedDict):
    keep_heat: NotRequired[bool]


class ReviewedDecision(TypedDict):
    turn: int
    round: int
    seat: int
    phase: Literal["deal", "call_ace", "bet", "raise", "done"]
    posts: list[str] | None
    chips: int
    pot: int
    automatic: bool
    odds: Odds | None
    played_odds: Chances | None
    move: Move
    expected_gain: float
    best_move: Move
    best_expected_gain: float
    given_up: float
    verdict: Literal["best", "forced", "calculated_risk", "good", "inaccuracy", "mistake", "blunder"]
    expert_move: Move
    third: str | None
    outcome: Literal["win", "lose", "post", "pass", "no_gap", "push", "void"]
    net: int


class ReviewedSeat(TypedDict):
    chips: int
    bought_in: int
    net: int
    antes_and_fees: int
    skill: float
    luck: float
    pot_share: int
    given_up: float
    piles: list[int]
    number: int
    name: str


class RoleRequest(TypedDict):
    role: NotRequired[Literal["owner", "organiser", "member"]]
    name: NotRequired[str]


class RoundData(TypedDict):
    round: int
    dealer: int
    tiebreak: bool


class RoundStarted(TypedDict):
    seq: int
    at: str
    type: Literal["round_started"]
    data: RoundData


class RuleOverrides(TypedDict):
    seats: NotRequired[int]
    rounds: NotRequired[int | None]
    starting_chips: NotRequired[int]
    min_bet: NotRequired[int]
    max_bet: NotRequired[int | None]
    decks: NotRequired[int]
    reshuffle: NotRequired[Literal["when_short", "every_turn", "every_round"]]
    short_pack: NotRequired[int]
    first_seat: NotRequired[int]
    rotate_first_turn: NotRequired[bool]
    ties: NotRequired[Literal["draw", "extra_turn"]]
    ante: NotRequired[int]
    ante_every_round: NotRequired[bool]
    on_empty_pot: NotRequired[Literal["ante", "end"]]
    allow_pass: NotRequired[bool]
    half_pot_first_round: NotRequired[bool]
    aces: NotRequired[Literal["high", "low", "call", "call_early", "call_either"]]
    pairs: NotRequired[Literal["pass", "higher_lower"]]
    no_gap_fee: NotRequired[int]
    pair_bonus: NotRequired[int]
    on_no_gap: NotRequired[Literal["end_turn", "deal_again"]]
    post_multiplier: NotRequired[int]
    ace_post_multiplier: NotRequired[int]
    pair_post_multiplier: NotRequired[int]
    no_double_penalty: NotRequired[bool]
    satan_sixes: NotRequired[bool]
    auto_pot: NotRequired[bool]
    blind_pot: NotRequired[bool]
    post_bet: NotRequired[bool]
    post_bet_odds: NotRequired[int]
    dealing: NotRequired[Literal["in_turn", "all_first"]]
    bet_step: NotRequired[int]
    rebuys: NotRequired[int]


class Rules(TypedDict):
    seats: int
    rounds: int | None
    starting_chips: int
    min_bet: int
    max_bet: int | None
    decks: int
    reshuffle: Literal["when_short", "every_turn", "every_round"]
    short_pack: int
    first_seat: int
    rotate_first_turn: bool
    ties: Literal["draw", "extra_turn"]
    ante: NotRequired[int]
    ante_every_round: NotRequired[bool]
    on_empty_pot: NotRequired[Literal["ante", "end"]]
    allow_pass: NotRequired[bool]
    half_pot_first_round: NotRequired[bool]
    aces: NotRequired[Literal["high", "low", "call", "call_early", "call_either"]]
    pairs: NotRequired[Literal["pass", "higher_lower"]]
    no_gap_fee: NotRequired[int]
    pair_bonus: NotRequired[int]
    on_no_gap: NotRequired[Literal["end_turn", "deal_again"]]
    post_multiplier: NotRequired[int]
    ace_post_multiplier: NotRequired[int]
    pair_post_multiplier: NotRequired[int]
    no_double_penalty: NotRequired[bool]
    satan_sixes: NotRequired[bool]
    auto_pot: NotRequired[bool]
    blind_pot: NotRequired[bool]
    post_bet: NotRequired[bool]
    post_bet_odds: NotRequired[int]
    dealing: NotRequired[Literal["in_turn", "all_first"]]
    bet_step: NotRequired[int]
    rebuys: NotRequired[int]


class Seat(TypedDict):
    chips: int
    bought_in: int
    number: int
    name: str
    kind: Literal["player", "bot", "local"]
    user_id: str | None
    is_host: bool
    difficulty: Literal["easy", "medium", "hard", "expert"] | None
    status: Literal["in", "out", "away", "left"]
    wants_to_stop: bool
    confirmed: bool
    removed: bool
    joined_at_turn: int | None


class SeatData(TypedDict):
    seat: Seat


class SeatFreed(TypedDict):
    seq: int
    at: str
    type: Literal["seat_freed"]
    data: SeatData


class SeatRequest(TypedDict):
    client_seed: NotRequired[str | None]
    name: NotRequired[str | None]
    kind: NotRequired[Literal["player", "bot", "local"]]
    difficulty: NotRequired[Literal["easy", "medium", "hard", "expert"] | None]


class SeatScore(TypedDict):
    chips: int
    bought_in: int
    number: int
    result: Literal["win", "draw", "loss", "abandoned"]
    net: int


class SeatTaken(TypedDict):
    seq: int
    at: str
    type: Literal["seat_taken"]
    data: SeatData


class SeedRequest(TypedDict):
    client_seed: str


class SeriesMatch(TypedDict):
    id: str
    name: str
    preset: Literal["dashain", "acey_deucey", "red_dog"]
    status: Literal["waiting", "playing", "paused", "finished", "abandoned"]
    previous: str | None
    started_at: str | None
    finished_at: str | None
    seats: list[Seat]
    result: Result | None
    voided: bool


class SeriesTotal(TypedDict):
    user_id: str | None
    name: str
    matches: int
    wins: int
    draws: int
    net_chips: int


SettledTurn = TypedDict(
    "SettledTurn",
    {
        "raise": int | None,
        "number": int,
        "round": int,
        "seat": int,
        "tiebreak": bool,
        "phase": Literal["deal", "call_ace", "bet", "raise", "done"],
        "posts": list[str] | None,
        "post_values": list[int] | None,
        "pack": int,
        "position": int,
        "ace_call": Literal["high", "low"] | None,
        "spread": int | None,
        "bet": int | None,
        "direction": Literal["higher", "lower"] | None,
        "post_bet": int | None,
        "third": str | None,
        "third_value": int | None,
        "third_position": NotRequired[int],
        "multiplier": int | None,
        "automatic": bool,
        "deadline": str | None,
        "odds": Odds | None,
        "outcome": Literal["win", "lose", "post", "pass", "no_gap", "push", "void"],
        "net": int,
        "chips_after": int,
        "pot_after": int,
    },
)


class SettlementData(TypedDict):
    pack: Pack
    turn: SettledTurn


class SpreadFigures(TypedDict):
    spread: int
    decisions: int
    bets: int
    best_bets: int
    given_up: float


class StartData(TypedDict):
    status: Literal["waiting", "playing", "paused", "finished", "abandoned"]
    seats: list[Seat]


class StartRequest(TypedDict):
    client_seed: NotRequired[str | None]
    fill_with_bots: NotRequired[bool]
    drop_unconfirmed: NotRequired[bool]
    replace_unconfirmed: NotRequired[bool]


class Stats(TypedDict):
    matches: int
    wins: int
    draws: int
    losses: int
    net_chips: int
    rated_matches: int
    rating: float
    by_preset: list[PresetRecord]


class StopRequest(TypedDict):
    turn: NotRequired[int | None]
    agree: NotRequired[bool]
    seat: NotRequired[int | None]


class StreamAddress(TypedDict):
    url: str
    expires_at: str


class TableReplay(TypedDict):
    heat: int
    number: int
    table: str
    reason: str


class TableRequest(TypedDict):
    preset: NotRequired[Literal["dashain", "acey_deucey", "red_dog"]]
    rules: NotRequired[RuleOverrides]
    name: NotRequired[str | None]
    visibility: NotRequired[Literal["private", "public"]]
    difficulty: NotRequired[Literal["easy", "medium", "hard", "expert"]]
    auto_deal: NotRequired[bool]
    turn_seconds: NotRequired[int | None]
    hints: NotRequired[bool]
    quick_match: NotRequired[bool]
    stacked_cards: NotRequired[list[str] | None]
    sit: NotRequired[bool]
    start: NotRequired[bool]


class Token(TypedDict):
    id: str
    current: bool
    user_agent: str
    created_at: str
    last_used_at: str
    expires_at: str


class TokenPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[Token]


class Totals(TypedDict):
    wins: int
    draws: int
    losses: int


class TournamentAbilities(TypedDict):
    enter: bool
    withdraw: bool
    start: bool
    next_heat: bool
    pause: bool
    resume: bool
    replay: bool
    end: bool
    cancel: bool
    manage: bool


class TournamentChange(TypedDict):
    name: NotRequired[str]
    rules: NotRequired[RuleOverrides]
    heats: NotRequired[int]
    final: NotRequired[bool]
    turn_seconds: NotRequired[int]
    break_seconds: NotRequired[int | None]
    starts_at: NotRequired[str | None]


class TournamentRequest(TypedDict):
    name: str
    club: NotRequired[str | None]
    preset: NotRequired[Literal["dashain", "acey_deucey", "red_dog"]]
    rules: NotRequired[RuleOverrides]
    heats: NotRequired[int]
    final: NotRequired[bool]
    turn_seconds: NotRequired[int]
    break_seconds: NotRequired[int | None]
    starts_at: NotRequired[str | None]


class TournamentStanding(TypedDict):
    rank: int
    user_id: str
    name: str
    points: float
    net_chips: int
    status: Literal["entered", "absent", "withdrawn", "removed"]
    heats: list[HeatResult]
    final: HeatResult | None


class TournamentStandingPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[TournamentStanding]


Transfer = TypedDict(
    "Transfer",
    {
        "kind": Literal["buy_in", "ante", "win", "loss", "penalty", "fee", "bonus", "post_bet", "share"],
        "from": str,
        "to": str,
        "amount": int,
        "turn": int | None,
        "seq": int,
        "at": str,
    },
)


class TransferPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[Transfer]


Turn = TypedDict(
    "Turn",
    {
        "raise": int | None,
        "number": int,
        "round": int,
        "seat": int,
        "tiebreak": bool,
        "phase": Literal["deal", "call_ace", "bet", "raise", "done"],
        "posts": list[str] | None,
        "post_values": list[int] | None,
        "pack": int,
        "position": int,
        "ace_call": Literal["high", "low"] | None,
        "spread": int | None,
        "bet": int | None,
        "direction": Literal["higher", "lower"] | None,
        "post_bet": int | None,
        "third": str | None,
        "third_value": int | None,
        "third_position": NotRequired[int],
        "multiplier": int | None,
        "automatic": bool,
        "deadline": str | None,
        "odds": Odds | None,
        "outcome": Literal["win", "lose", "post", "pass", "no_gap", "push", "void"] | None,
        "net": int | None,
        "chips_after": int | None,
        "pot_after": int | None,
        "payout": NotRequired[int],
    },
)


class TurnPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[SettledTurn]


class TurnSettled(TypedDict):
    seq: int
    at: str
    type: Literal["turn_settled"]
    data: SettlementData


class User(TypedDict):
    id: str
    username: str | None
    name: str
    name_is_made_up: bool
    name_locked: bool
    is_guest: bool
    on_leaderboard: bool


class VerdictCounts(TypedDict):
    best: int
    forced: int
    calculated_risk: int
    good: int
    inaccuracy: int
    mistake: int
    blunder: int


class Viewer(TypedDict):
    role: str
    lost_seat: str | None
    banned: bool
    invite_code: str | None
    invite_is_current: bool
    rematch: NextTable | None
    kept_by: str | None
    absent_sharers: list[str]
    can: Abilities


class WaitingPosts(TypedDict):
    seat: int
    posts: list[str]
    position: int


class WaitingPostsData(TypedDict):
    pack: Pack
    waiting_posts: list[WaitingPosts]


class WatchTournamentRequest(TypedDict):
    code: NotRequired[str]


class Watcher(TypedDict):
    user_id: str
    name: str


class WatcherPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[Watcher]


class Winner(TypedDict):
    user_id: str
    name: str


ProblemCode: TypeAlias = Literal[
    "invalid",
    "malformed",
    "not_authenticated",
    "bad_credentials",
    "not_seated",
    "not_host",
    "removed",
    "permission_denied",
    "not_found",
    "method_not_allowed",
    "not_acceptable",
    "request_timeout",
    "too_many_tables",
    "not_your_turn",
    "illegal_action",
    "stale_turn",
    "table_full",
    "already_seated",
    "already_started",
    "not_playing",
    "not_enough_players",
    "not_finished",
    "request_in_flight",
    "too_large",
    "unsupported_media_type",
    "amount_out_of_range",
    "idempotency_key_reused",
    "throttled",
    "server_error",
    "unavailable",
]


class MatchFilters(TypedDict):
    club: NotRequired[str]
    opponent: NotRequired[str | list[str]]
    or_search: NotRequired[str]
    preset: NotRequired[
        Literal["dashain", "acey_deucey", "red_dog"] | list[Literal["dashain", "acey_deucey", "red_dog"]]
    ]
    result: NotRequired[Literal["win", "draw", "loss", "abandoned"] | list[Literal["win", "draw", "loss", "abandoned"]]]
    search: NotRequired[str]
    since: NotRequired[str]
    tz: NotRequired[str]
    until: NotRequired[str]


class TurnFilters(TypedDict):
    club: NotRequired[str]
    opponent: NotRequired[str | list[str]]
    or_search: NotRequired[str]
    page_size: NotRequired[int]
    preset: NotRequired[
        Literal["dashain", "acey_deucey", "red_dog"] | list[Literal["dashain", "acey_deucey", "red_dog"]]
    ]
    result: NotRequired[Literal["win", "draw", "loss", "abandoned"] | list[Literal["win", "draw", "loss", "abandoned"]]]
    search: NotRequired[str]
    since: NotRequired[str]
    tz: NotRequired[str]
    until: NotRequired[str]
    verdict: NotRequired[
        Literal["best", "forced", "calculated_risk", "good", "inaccuracy", "mistake", "blunder"]
        | list[Literal["best", "forced", "calculated_risk", "good", "inaccuracy", "mistake", "blunder"]]
    ]


class ClubMatchFilters(TypedDict):
    page_size: NotRequired[int]
    since: NotRequired[str]
    until: NotRequired[str]


class ClubLeaderboardFilters(TypedDict):
    page_size: NotRequired[int]
    period: NotRequired[Literal["all", "month", "week", "day"]]
    preset: NotRequired[Literal["dashain", "acey_deucey", "red_dog"]]
    since: NotRequired[str]
    until: NotRequired[str]


class ClubSettings(TypedDict):
    preset: NotRequired[Literal["dashain", "acey_deucey", "red_dog"]]
    rules: NotRequired[RuleOverrides]
    time_zone: NotRequired[str]


class TournamentSettings(TypedDict):
    club: NotRequired[str | None]
    preset: NotRequired[Literal["dashain", "acey_deucey", "red_dog"]]
    rules: NotRequired[RuleOverrides]
    heats: NotRequired[int]
    final: NotRequired[bool]
    turn_seconds: NotRequired[int]
    break_seconds: NotRequired[int | None]
    starts_at: NotRequired[str | None]


class EntrySettings(TypedDict):
    plays_on: NotRequired[str | None]


class AntesPaid(TypedDict):
    seq: int
    at: str
    type: Literal["antes_paid"]
    data: PaymentsData


class ChipsRebought(TypedDict):
    seq: int
    at: str
    type: Literal["chips_rebought"]
    data: PaymentsData


class Club(TypedDict):
    id: str
    name: str
    preset: Literal["dashain", "acey_deucey", "red_dog"]
    rules: Rules
    members: int
    time_zone: str
    invite_code: str
    my_role: Literal["owner", "organiser", "member"]
    created_at: str


class ClubChangeRequest(TypedDict):
    name: NotRequired[str]
    preset: NotRequired[Literal["dashain", "acey_deucey", "red_dog"]]
    rules: NotRequired[RuleOverrides]
    time_zone: NotRequired[str]


class ClubInvite(TypedDict):
    id: str
    name: str
    preset: Literal["dashain", "acey_deucey", "red_dog"]
    rules: Rules
    members: int
    is_member: bool


class ClubMatch(TypedDict):
    id: str
    name: str
    preset: Literal["dashain", "acey_deucey", "red_dog"]
    status: Literal["waiting", "playing", "paused", "finished", "abandoned"]
    previous: str | None
    started_at: str | None
    finished_at: str | None
    seats: list[Seat]
    result: Result | None
    voided: bool
    counts: bool
    why_not_counted: str | None
    interruption: str | None
    winners: list[int]


class ClubMatchPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[ClubMatch]


class ClubPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[Club]


class ClubRequest(TypedDict):
    name: str
    preset: NotRequired[Literal["dashain", "acey_deucey", "red_dog"]]
    rules: NotRequired[RuleOverrides]
    time_zone: NotRequired[str]


class EndData(TypedDict):
    status: Literal["waiting", "playing", "paused", "finished", "abandoned"]
    result: Result
    fairness: Fairness


class ExportedMatch(TypedDict):
    name: str
    preset: Literal["dashain", "acey_deucey", "red_dog"]
    rules: Rules
    visibility: Literal["private", "public"]
    difficulty: Literal["easy", "medium", "hard", "expert"]
    auto_deal: bool
    turn_seconds: int | None
    hints: bool
    quick_match: bool
    scripted: bool
    id: str
    status: Literal["waiting", "playing", "paused", "finished", "abandoned"]
    seats: list[Seat]
    format: str
    format_version: int
    rules_version: int
    stacked_cards: list[str]
    started_at: str
    finished_at: str
    pot: int
    result: Result
    fairness: Fairness
    moves: list[Move]
    turns: list[SettledTurn]
    ledger: list[Transfer]


class Guide(TypedDict):
    sections: list[GuideSection]
    pay_table: list[Payout]


class Habit(TypedDict):
    kind: Literal[
        "bets_on_narrow_spreads",
        "passes_good_spreads",
        "bets_too_little",
        "bets_too_much",
        "calls_aces_wrongly",
        "picks_the_wrong_direction",
        "misjudges_side_bets",
    ]
    count: int
    chances: int
    cost: float
    example: Mistake


class Invite(TypedDict):
    name: str
    preset: Literal["dashain", "acey_deucey", "red_dog"]
    rules: Rules
    visibility: Literal["private", "public"]
    difficulty: Literal["easy", "medium", "hard", "expert"]
    auto_deal: bool
    turn_seconds: int | None
    hints: bool
    quick_match: bool
    scripted: bool
    id: str
    status: Literal["waiting", "playing", "paused", "finished", "abandoned"]
    seats: list[Seat]
    commitment: str
    was_cancelled: bool
    is_member: bool
    can_join: bool
    can_take_over: list[int]


class InviteLink(TypedDict):
    url: str
    reaches_other_devices: bool
    qr: list[str]
    join: Link | None


Legal = TypedDict(
    "Legal",
    {
        "pass": NotRequired[dict[str, Any]],
        "raise": NotRequired[Range],
        "deal": NotRequired[LegalDeal],
        "call_ace": NotRequired[LegalAceCall],
        "bet": NotRequired[LegalBet],
        "stand": NotRequired[dict[str, Any]],
    },
)


class MatchEnded(TypedDict):
    seq: int
    at: str
    type: Literal["match_ended"]
    data: EndData


class MatchStarted(TypedDict):
    seq: int
    at: str
    type: Literal["match_started"]
    data: StartData


class MatchSummary(TypedDict):
    id: str
    name: str
    preset: Literal["dashain", "acey_deucey", "red_dog"]
    status: Literal["waiting", "playing", "paused", "finished", "abandoned"]
    scripted: bool
    started_at: str
    finished_at: str | None
    seats: list[Seat]
    result: Result | None
    my_seat: int
    my_status: Literal["playing", "paused", "finished", "abandoned", "left", "removed"]
    my_result: Literal["win", "draw", "loss", "abandoned"] | None
    net: int | None
    counts: bool
    why_not_counted: Literal["voided", "scripted", "shared_device", "abandoned", "not_over", "kept_by_app"] | None
    rated: bool
    why_not_rated: (
        Literal[
            "not_counted",
            "merged",
            "took_over",
            "no_opponent",
            "unconfirmed_opponent",
            "easy_opponent",
            "silent_opponent",
            "house_rules",
        ]
        | None
    )


class MonthFigures(TypedDict):
    matches: int
    wins: int
    draws: int
    losses: int
    net: int
    skill: float
    luck: float
    antes_and_fees: int
    pot_share: int
    verdicts: VerdictCounts
    decisions: int
    given_up: float
    given_up_per_decision: float | None
    month: str


class OwnRanking(TypedDict):
    matches: int
    wins: int
    draws: int
    losses: int
    net_chips: int
    rated_matches: int
    rating: float
    rank: int | None
    user_id: str
    name: str
    on_leaderboard: bool
    above: list[Ranking]
    below: list[Ranking]


class PostsWaiting(TypedDict):
    seq: int
    at: str
    type: Literal["posts_waiting"]
    data: WaitingPostsData


class Preset(TypedDict):
    name: Literal["dashain", "acey_deucey", "red_dog"]
    title: str
    description: str
    rules: Rules
    options: list[PresetOption]
    settings: list[PresetOption]


class PresetPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[Preset]


class Progress(TypedDict):
    matches: int
    wins: int
    draws: int
    losses: int
    net: int
    skill: float
    luck: float
    antes_and_fees: int
    pot_share: int
    verdicts: VerdictCounts
    decisions: int
    given_up: float
    given_up_per_decision: float | None
    by_month: list[MonthFigures]
    by_spread: list[SpreadFigures]
    habits: list[Habit]
    costliest: Mistake | None


class Replay(TypedDict):
    turn: int
    turns: int
    round: int
    pot: int
    seats: list[Pile]
    pack: int
    cards_seen: list[str]
    last_turn: SettledTurn | None


class Review(TypedDict):
    seats: list[ReviewedSeat]
    next: str | None
    previous: str | None
    results: list[ReviewedDecision]


class Scoreboard(TypedDict):
    reason: Literal["rounds", "agreed", "pot_empty", "no_chips", "players_left", "abandoned"]
    winners: list[int]
    draw: bool
    seats: list[SeatScore]
    tiebreak: list[int]
    left_in_pot: int


class SeatChanged(TypedDict):
    seq: int
    at: str
    type: Literal["seat_changed"]
    data: SeatData


class Series(TypedDict):
    matches: list[SeriesMatch]
    totals: list[SeriesTotal]


class Session(TypedDict):
    token: str
    user: User
    recovery_code: NotRequired[str | None]


class Table(TypedDict):
    name: str
    preset: Literal["dashain", "acey_deucey", "red_dog"]
    rules: Rules
    visibility: Literal["private", "public"]
    difficulty: Literal["easy", "medium", "hard", "expert"]
    auto_deal: bool
    turn_seconds: int | None
    hints: bool
    quick_match: bool
    scripted: bool
    id: str
    status: Literal["waiting", "playing", "paused", "finished", "abandoned"]
    seats: list[Seat]
    host: str | None
    host_confirmed: bool
    host_deadline: str | None
    round: int
    dealer: int | None
    pot: int
    pack: Pack | None
    waiting_posts: list[WaitingPosts]
    turn: Turn | None
    legal: Legal
    result: Result | None
    voided: bool
    fairness: Fairness
    starts_at: str | None
    rematch: str | None
    previous: str | None
    invites_reset_at: str | None
    created_at: str
    version: int
    updated_at: str
    invite_code: str | None
    my_seats: list[int]
    is_host: bool
    stream_url: str


class TableFields(TypedDict):
    name: NotRequired[str]
    preset: NotRequired[Literal["dashain", "acey_deucey", "red_dog"]]
    rules: NotRequired[Rules]
    visibility: NotRequired[Literal["private", "public"]]
    difficulty: NotRequired[Literal["easy", "medium", "hard", "expert"]]
    auto_deal: NotRequired[bool]
    turn_seconds: NotRequired[int | None]
    hints: NotRequired[bool]
    quick_match: NotRequired[bool]
    scripted: NotRequired[bool]
    id: NotRequired[str]
    status: NotRequired[Literal["waiting", "playing", "paused", "finished", "abandoned"]]
    seats: NotRequired[list[Seat]]
    host: NotRequired[str | None]
    host_confirmed: NotRequired[bool]
    host_deadline: NotRequired[str | None]
    round: NotRequired[int]
    dealer: NotRequired[int | None]
    pot: NotRequired[int]
    pack: NotRequired[Pack | None]
    waiting_posts: NotRequired[list[WaitingPosts]]
    turn: NotRequired[Turn | None]
    legal: NotRequired[Legal]
    result: NotRequired[Result | None]
    voided: NotRequired[bool]
    fairness: NotRequired[Fairness]
    starts_at: NotRequired[str | None]
    rematch: NotRequired[str | None]
    previous: NotRequired[str | None]
    invites_reset_at: NotRequired[str | None]
    created_at: NotRequired[str]


class TablePage(TypedDict):
    next: str | None
    previous: str | None
    results: list[Table]


class Tournament(TypedDict):
    id: str
    version: int
    name: str
    club: str | None
    organiser: Organiser | None
    preset: Literal["dashain", "acey_deucey", "red_dog"]
    rules: Rules
    heats: int
    final: bool
    turn_seconds: int
    break_seconds: int | None
    starts_at: str | None
    status: Literal["waiting", "playing", "break", "finished", "cancelled"]
    heat: int
    final_seated: bool
    heats_left: int
    paused: Literal["organiser", "too_few", "outage", "restored"] | None
    repeats_heat: bool
    finished_at: str | None
    ended_by: Literal["organiser", "staff", "clean_up"] | None
    winners: list[Winner]
    replays: list[TableReplay]
    next_heat_at: str | None
    entrants: int
    tables_playing: int
    tables_scored: int
    leaders: list[TournamentStanding]
    ranked: int
    created_at: str
    in_club: bool
    my_status: Literal["entered", "absent", "withdrawn", "removed"] | None
    my_situation: Literal[
        "may_enter",
        "not_a_member",
        "full",
        "too_late",
        "waiting",
        "playing",
        "played",
        "sitting_out",
        "awaiting_final",
        "not_in_final",
        "finished",
        "awaiting_repeat",
        "missed_heat",
        "missed_final",
        "gone_home",
        "withdrawn",
        "removed",
    ]
    my_table: str | None
    my_tables: list[str]
    shared_entries: list[Entrant]
    my_standing: TournamentStanding | None
    can: TournamentAbilities
    heat_would_count: bool | None
    latest_notice: int


class TournamentPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[Tournament]


class DecisionData(TypedDict):
    pack: Pack
    turn: Turn
    legal: Legal


class MatchPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[MatchSummary]


class PostsDealt(TypedDict):
    seq: int
    at: str
    type: Literal["posts_dealt"]
    data: DecisionData


class TableChanged(TypedDict):
    seq: int
    at: str
    type: Literal["table_changed"]
    data: TableFields


class TableCreated(TypedDict):
    seq: int
    at: str
    type: Literal["table_created"]
    data: TableFields


class TurnStarted(TypedDict):
    seq: int
    at: str
    type: Literal["turn_started"]
    data: DecisionData


class AceCalled(TypedDict):
    seq: int
    at: str
    type: Literal["ace_called"]
    data: DecisionData


class DeadlineChanged(TypedDict):
    seq: int
    at: str
    type: Literal["deadline_changed"]
    data: DecisionData


Event: TypeAlias = (
    TableCreated
    | TableChanged
    | SeatTaken
    | SeatChanged
    | SeatFreed
    | MatchStarted
    | RoundStarted
    | PackShuffled
    | AntesPaid
    | PotShared
    | TurnStarted
    | PostsDealt
    | AceCalled
    | DeadlineChanged
    | TurnSettled
    | MatchEnded
    | ChipsRebought
    | PostsWaiting
)


class EventPage(TypedDict):
    next: str | None
    previous: str | None
    results: list[Event]


class MoveAnswer(TypedDict):
    table: Table
    events: list[Event]
