"""An account's matches and record, and the leaderboard."""

from datetime import datetime
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User, username_key
from games.bots.strategies import LEVELS
from games.documents.play import Document
from games.engine.options import PRESETS
from games.models import Seat, SeatKind, Standing, storage
from games.models.ranking import ALL, BASE_RATING, period_key
from games.models.table import NAMED_PERSON
from games.selectors import snapshot

OUTCOMES = ("win", "draw", "loss", "abandoned")


def matches_of(
    user: User,
    *,
    preset: str | None = None,
    result: str | None = None,
    opponent: str | None = None,
    since: datetime | None = None,
    until: datetime | None = None,
) -> QuerySet[Seat]:
    """The account's own seat in each match that has started."""
    filters = {"table__preset": preset, "outcome": result, "started_at__gte": since, "started_at__lte": until}
    seats = Seat.objects.filter(user=user, kind=SeatKind.PLAYER, started_at__isnull=False)
    seats = seats.filter(**{lookup: value for lookup, value in filters.items() if value})
    return seats.filter(_against(opponent, user)) if opponent else seats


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


def match_summaries(seats: list[Seat]) -> list[Document]:
    games = storage.load_games([seat.table_id for seat in seats])
    return [
        {
            "id": game.table.id,
            "name": game.table.name,
            "preset": game.table.preset,
            "status": game.table.status,
            "scripted": bool(game.table.stacked_cards),
            "started_at": game.table.started_at,
            "finished_at": game.table.finished_at,
            "seats": snapshot.seat_documents(game),
            "result": snapshot.outcome_document(game),
            "my_seat": seat.number,
            "my_result": seat.outcome,
            "net": seat.chips - game.table.rules["starting_chips"],
        }
        for seat, game in zip(seats, games, strict=True)
    ]


def stats_document(user: User) -> Document:
    standings = {standing.preset: standing for standing in Standing.objects.filter(user=user, period=ALL)}
    return {
        **_record(standings.get(ALL)),
        "by_preset": [{"preset": preset, **_record(standings.get(preset))} for preset in PRESETS],
    }


def leaderboard(*, preset: str | None, period: str, now: datetime) -> QuerySet[Standing]:
    standings = Standing.objects.filter(period=period_key(period, now), preset=preset or ALL, user__is_active=True)
    return standings.select_related("user").order_by("-rating", "user_id")


def ranking_document(rank: int, standing: Standing) -> Document:
    return {"rank": rank, "user_id": standing.user_id, "name": standing.user.name, **_record(standing)}


def _record(standing: Standing | None) -> Document:
    totals = {name: getattr(standing, name, 0) for name in ("wins", "draws", "losses", "net_chips", "rated_matches")}
    matches = totals["wins"] + totals["draws"] + totals["losses"]
    return {"matches": matches, **totals, "rating": round(standing.rating if standing else BASE_RATING, 1)}
