"""An account's matches and record, and the leaderboard."""

from datetime import UTC, datetime, tzinfo
from typing import Annotated, Literal, cast, get_args
from uuid import UUID

from django.db.models import Count, Exists, OuterRef, Q, QuerySet
from typing_extensions import Doc, TypedDict

from accounts.models import User, is_email, username_key
from accounts.searchable import name_holds
from accounts.selectors import as_id
from accounts.text import folded
from games.bots.strategies import LEVELS
from games.documents.play import ResultDocument
from games.engine.options import PRESETS
from games.models import Seat, SeatKind, Standing, Status, storage
from games.models.game import Game
from games.models.ranking import ALL, BASE_RATING, period_key
from games.models.seat import NAMED_PERSON
from games.selectors import rating, snapshot
from games.selectors.filters import OneOrSeveral, any_of, of_apps, started_between, values_of
from games.selectors.rating import SeatResult

MyStatus = Literal["playing", "paused", "finished", "abandoned", "left", "removed"]
OUTCOMES: tuple[SeatResult, ...] = get_args(SeatResult)


def matches_of(
    user: User,
    *,
    preset: OneOrSeveral = None,
    result: OneOrSeveral = None,
    opponent: OneOrSeveral = None,
    since: datetime | None = None,
    until: datetime | None = None,
    tz: tzinfo = UTC,
    search: str | None = None,
    or_search: str | None = None,
    **ids: UUID,
) -> QuerySet[Seat]:
    """The account's own seat in each match that has started, if it agreed to play."""
    seats = Seat.objects.filter(user=user, kind=SeatKind.PLAYER, started_at__isnull=False, confirmed=True)
    seats = seats.filter(started_between(tz, since, until))
    against_any = Q(*(_against(each, user) for each in values_of(opponent)), _connector=Q.OR)
    mentioning_any = Q(*(_mentioning(text, user) for text in (search, or_search) if text), _connector=Q.OR)
    in_apps = (of_apps[name](value) for name, value in ids.items())
    return seats.filter(any_of("table__preset", preset), _ended_in(result), against_any, mentioning_any, *in_apps)


def _ended_in(result: OneOrSeveral) -> Q:
    has_left_in_play = Q(outcome=None, has_left=True) if "loss" in values_of(result) else Q()
    return any_of("outcome", result) | has_left_in_play


def _against(opponent: str, user: User) -> Q | Exists:
    """A filter for matches against `opponent`: a computer's level or name, or a person's id, username or name."""
    if opponent.lower() in LEVELS:
        return Exists(Seat.objects.filter(table=OuterRef("table"), difficulty=opponent.lower()))
    is_so_named = Q(folded_name=folded(opponent))
    if account_id := as_id(opponent):
        accounts = User.objects.filter(id=account_id)
    else:
        # Matching an e-mail address would confirm whose hidden username it is.
        by_username = Q() if is_email(username_key(opponent)) else Q(id__in=User.objects.named(opponent).values("id"))
        accounts = User.objects.filter(by_username | is_so_named)
    others = Seat.objects.exclude(user=user, kind=SeatKind.PLAYER).values("table_id")
    by_account = others.filter(user__in=accounts, kind=SeatKind.PLAYER)
    # With OR, each subquery reads its index once, and the account's matches are scanned only until the page is full.
    computer = Exists(Seat.objects.filter(is_so_named, table=OuterRef("table"), kind=SeatKind.BOT))
    return Q(table__in=by_account) | Q(table__in=others.filter(NAMED_PERSON, is_so_named)) | Q(computer)


def _mentioning(text: str, user: User) -> Q:
    """A filter for matches where `text` is part of the table's name, or of the name that an opponent is shown by."""
    others = Seat.objects.filter(table=OuterRef("table")).exclude(user=user, kind=SeatKind.PLAYER)
    named = others.filter(name_holds(text) | (Q(own_name="") & name_holds(text, of="user")))
    return Q(Exists(named)) | name_holds(text, of="table")


class MatchSummary(TypedDict):
    id: UUID
    name: str
    preset: snapshot.PresetName
    status: Status
    scripted: bool
    started_at: datetime
    finished_at: datetime | None
    seats: list[snapshot.SeatDocument]
    result: ResultDocument | None
    my_seat: int
    my_status: Annotated[MyStatus, Doc("The table's `status`, unless the caller is out of the match for good.")]
    my_result: Annotated[SeatResult | None, Doc("For one who has left, a loss at once, unless it is later abandoned.")]
    net: Annotated[int | None, Doc("The caller's pile less the one that they began with.")]
    counts: Annotated[bool, Doc("It is in the caller's record.")]
    why_not_counted: rating.Uncounted | None
    rated: Annotated[bool, Doc("It is in their rating too.")]
    why_not_rated: Annotated[rating.Unrated | None, Doc("With `not_counted`, see `why_not_counted`.")]


def match_summaries(seats: list[Seat]) -> list[MatchSummary]:
    games = storage.load_games([seat.table_id for seat in seats])
    return list(map(_match_summary, seats, games))


def _match_summary(seat: Seat, game: Game) -> MatchSummary:
    table, sitter = game.table, game.seats[seat.number]
    has_left, why_not = game.has_left(sitter), rating.why_not_counted(game, sitter)
    is_rated = why_not is None and sitter.points is not None
    # Release 1.0 stored no reason, and did not count a seat that was taken over and then left as an opponent.
    why_not_rated: rating.Unrated = "not_counted" if why_not else rating.why_not_rated(game, sitter) or "no_opponent"
    return {
        "id": table.id,
        "name": table.name,
        "preset": table.preset,
        "status": Status(table.status),
        "scripted": bool(table.stacked_cards),
        "started_at": cast(datetime, table.started_at),
        "finished_at": table.finished_at,
        "seats": snapshot.seat_documents(game),
        "result": snapshot.outcome_document(game),
        "my_seat": seat.number,
        "my_status": "removed" if sitter.was_removed else "left" if has_left else cast(MyStatus, table.status),
        "my_result": cast(SeatResult | None, seat.outcome) or ("loss" if has_left else None),
        "net": game.net_chips(sitter),
        "counts": why_not is None,
        "why_not_counted": why_not,
        "rated": is_rated,
        "why_not_rated": None if is_rated else why_not_rated,
    }


class Totals(TypedDict):
    wins: int
    draws: int
    losses: int


def totals_of(seats: QuerySet[Seat]) -> Totals:
    counts = {"wins": _ended_in("win"), "draws": _ended_in("draw"), "losses": _ended_in("loss")}
    return cast(Totals, seats.aggregate(**{name: Count("id", filter=chosen) for name, chosen in counts.items()}))


class Record(TypedDict):
    matches: int
    wins: int
    draws: int
    losses: int
    net_chips: int
    rated_matches: int
    rating: float


def record_of(standing: Standing | None) -> Record:
    totals = standing or Standing(wins=0, draws=0, losses=0, net_chips=0, rated_matches=0)
    return {
        "matches": totals.wins + totals.draws + totals.losses,
        "wins": totals.wins,
        "draws": totals.draws,
        "losses": totals.losses,
        "net_chips": totals.net_chips,
        "rated_matches": totals.rated_matches,
        "rating": standing.score / 10 if standing and standing.rated_matches else BASE_RATING,
    }


class PresetRecord(Record):
    preset: snapshot.PresetName


class StatsDocument(Record):
    by_preset: list[PresetRecord]


def stats_document(user: User) -> StatsDocument:
    standings = {standing.preset: standing for standing in Standing.objects.filter(user=user, period=ALL)}
    return {
        **record_of(standings.get(ALL)),
        "by_preset": [{"preset": preset, **record_of(standings.get(preset))} for preset in PRESETS],
    }


def leaderboard(*, preset: str | None, period: str, now: datetime) -> QuerySet[Standing]:
    standings = Standing.objects.filter(period=period_key(period, now), preset=preset or ALL, listed=True)
    return standings.filter(user__is_active=True).select_related("user").order_by("-score", "user_id")


class RankingDocument(Record):
    rank: Annotated[int, Doc("Equal ratings share one. Those with no rated match share the last.")]
    user_id: UUID
    name: str


def ranking_document(rank: int, standing: Standing) -> RankingDocument:
    return {"rank": rank, "user_id": standing.user_id, "name": standing.user.name, **record_of(standing)}
