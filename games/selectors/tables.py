"""Finding tables: one that the caller may see, the lobby, and an account's own."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Count, Q, QuerySet

from accounts.models import User
from games.engine.options import PRESETS
from games.models import OPEN_STATUSES, Seat, Status, Table, storage
from games.models.game import Game
from games.models.table import INVITE_LENGTH
from inbetween_api.problems import Problem

STALLED_AFTER = timedelta(minutes=10)


def no_such_table() -> Problem:
    return Problem("not_found", "There is no such table, or it is private. Join a private table with its invite code.")


def visible_game(table_id: UUID, viewer: User | None) -> Game:
    game = storage.load_game(table_id)
    if game is None or not game.is_visible_to(viewer):
        raise no_such_table()
    return game


def invited_table_id(code: str) -> UUID:
    code = "".join(code.split()).replace("-", "").upper()
    could_be_a_code = len(code) == INVITE_LENGTH and code.isalnum()
    table_id = Table.objects.filter(invite_code=code).values_list("id", flat=True).first() if could_be_a_code else None
    if table_id is None:
        raise Problem("not_found", "No table has that invite code. Check it with the host.")
    return table_id


def lobby(*, member: User | None, status: str | None = None, preset: str | None = None) -> QuerySet[Table]:
    """Public tables, or with `member` that account's own."""
    tables = Table.objects.filter(visibility="public")
    if member:
        seated = Seat.objects.filter(user=member).values("table_id")
        tables = Table.objects.filter(id__in=seated.union(Table.objects.filter(host=member).values("id")))
    filters = {name: value for name, value in (("status", status), ("preset", preset)) if value}
    return tables.filter(**filters).only("id", "created_at")


def open_table_ids(user: User) -> list[UUID]:
    """Sorted, which is the order in which to lock them."""
    seated = Seat.objects.filter(user=user, outcome=None, has_left=False).values_list("table_id", flat=True)
    hosted = Table.objects.filter(host=user, status__in=OPEN_STATUSES).values_list("id", flat=True)
    return sorted(seated.union(hosted))


def quick_match_tables(preset: str) -> QuerySet[Table]:
    """Waiting public tables with the preset's standard rules and a free seat, oldest first."""
    waiting = Table.objects.filter(status=Status.WAITING, visibility="public", preset=preset, has_standard_rules=True)
    seats = PRESETS[preset].defaults["seats"]
    return waiting.alias(taken=Count("seats")).filter(taken__lt=seats).order_by("created_at")


def stalled(now: datetime) -> Q:
    """In play, with nothing happening and no clock about to move things on."""
    return Q(status=Status.PLAYING, updated_at__lt=now - STALLED_AFTER) & (Q(deadline=None) | Q(deadline__lt=now))
