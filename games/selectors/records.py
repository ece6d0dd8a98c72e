"""An account's matches and record, and the leaderboard."""

from datetime import datetime
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User, username_key
from games.documents.play import Document
from games.engine.options import PRESETS
from games.models import Seat, SeatKind, Standing, storage
from games.models.ranking import ALL, BASE_RATING, period_key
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
    if opponent:
        others = Seat.objects.filter(table=OuterRef("table")).exclude(id=OuterRef("id"))
        seats = seats.filter(Exists(others.filter(_is_opponent(opponent))))
    return seats


def _is_opponent(text: str) -> Q:
    """By account id, username, the name shown at the table, or a computer's level."""
    try:
        return Q(user=UUID(text), kind=SeatKind.PLAYER)
    except ValueError:
        by_account = Q(user__username_key=username_key(text)) | Q(name="", user__name__iexact=text)
        return (Q(kind=SeatKind.PLAYER) & by_account) | Q(name__iexact=text) | Q(difficulty=text.lower())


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
