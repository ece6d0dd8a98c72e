"""An account's matches and record, and the leaderboard."""

from datetime import datetime
from typing import Annotated, Literal, cast, get_args
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from typing_extensions import Doc, TypedDict

from accounts.models import User, username_key
from games.bots.strategies import LEVELS
from games.documents.play import ResultDocument
from games.engine.options import PRESETS
from games.models import Seat, SeatKind, Standing, Status, storage
from games.models.ranking import ALL, BASE_RATING, period_key
from games.models.table import NAMED_PERSON
from games.selectors import snapshot
from games.selectors.filters import OneOrSeveral, any_of, values_of

SeatResult = Literal["win", "draw", "loss", "abandoned"]
OUTCOMES: tuple[SeatResult, ...] = get_args(SeatResult)


def matches_of(
    user: User,
    *,
    preset: OneOrSeveral = None,
    result: OneOrSeveral = None,
    opponent: OneOrSeveral = None,
    since: datetime | None = None,
    until: datetime | None = None,
) -> QuerySet[Seat]:
    """The account's own seat in each match that has started, if it agreed to play."""
    period = {"started_at__gte": since, "started_at__lte": until}
    seats = Seat.objects.filter(user=user, kind=SeatKind.PLAYER, started_at__isnull=False, confirmed=True)
    seats = seats.filter(**{lookup: value for lookup, value in period.items() if value})
    against_any = Q(*(_against(each, user) for each in values_of(opponent)), _connector=Q.OR)
    return seats.filter(any_of("table__preset", preset), any_of("outcome", result), against_any)


def _against(opponent: str, user: User) -> Q | Exists:
    """A computer's level, or a person's account id, username or name."""
    if opponent.lower() in LEVELS:
        return Exists(Seat.objects.filter(table=OuterRef("table"), difficulty=opponent.lower()))
    try:
        accounts = User.objects.filter(id=UUID(opponent))
    except ValueError:
        accounts = User.objects.filter(Q(username_key=username_key(opponent)) | Q(name__iexact=opponent))
    others = Seat.objects.exclude(user=user, kind=SeatKind.PLAYER).values("table_id")
    by_account = others.filter(user__in=accounts, kind=SeatKind.PLAYER)
    return Q(table__in=by_account.union(others.filter(NAMED_PERSON, name__iexact=opponent), all=True))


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
    my_result: SeatResult | None
    net: Annotated[int | None, Doc("The caller's pile less the one that they began with.")]


def match_summaries(seats: list[Seat]) -> list[MatchSummary]:
    games = storage.load_games([seat.table_id for seat in seats])
    return [
        {
            "id": game.table.id,
            "name": game.table.name,
            "preset": game.table.preset,
            "status": Status(game.table.status),
            "scripted": bool(game.table.stacked_cards),
            "started_at": cast(datetime, game.table.started_at),
            "finished_at": game.table.finished_at,
            "seats": snapshot.seat_documents(game),
            "result": snapshot.outcome_document(game),
            "my_seat": seat.number,
            "my_result": cast(SeatResult | None, seat.outcome),
            "net": game.net_chips(game.seats[seat.number]),
        }
        for seat, game in zip(seats, games, strict=True)
    ]


class Record(TypedDict):
    matches: int
    wins: int
    draws: int
    losses: int
    net_chips: int
    rated_matches: int
    rating: float


def _record(standing: Standing | None) -> Record:
    totals = standing or Standing(wins=0, draws=0, losses=0, net_chips=0, rated_matches=0)
    return {
        "matches": totals.wins + totals.draws + totals.losses,
        "wins": totals.wins,
        "draws": totals.draws,
        "losses": totals.losses,
        "net_chips": totals.net_chips,
        "rated_matches": totals.rated_matches,
        "rating": round(standing.rating if standing else BASE_RATING, 1),
    }


class PresetRecord(Record):
    preset: snapshot.PresetName


class StatsDocument(Record):
    by_preset: list[PresetRecord]


def stats_document(user: User) -> StatsDocument:
    standings = {standing.preset: standing for standing in Standing.objects.filter(user=user, period=ALL)}
    return {
        **_record(standings.get(ALL)),
        "by_preset": [{"preset": preset, **_record(standings.get(preset))} for preset in PRESETS],
    }


def leaderboard(*, preset: str | None, period: str, now: datetime) -> QuerySet[Standing]:
    standings = Standing.objects.filter(period=period_key(period, now), preset=preset or ALL, user__is_active=True)
    return standings.select_related("user").order_by("-rating", "user_id")


class RankingDocument(Record):
    rank: int
    user_id: UUID
    name: str


def ranking_document(rank: int, standing: Standing) -> RankingDocument:
    return {"rank": rank, "user_id": standing.user_id, "name": standing.user.name, **_record(standing)}
