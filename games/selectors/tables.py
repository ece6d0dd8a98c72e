"""Finding tables: one that the caller may see, the lobby, and an account's own."""

from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Count, F, Q, QuerySet

from accounts.models import User
from games import policy
from games.engine.options import PRESETS
from games.models import OPEN_STATUSES, Access, Event, Role, Seat, Status, Table, storage
from games.models.game import Game
from games.models.seat import playable_by
from games.selectors import series
from games.selectors.access import code_was_replaced, require_not_removed
from games.selectors.filters import OneOrSeveral, any_of
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

STALLED_AFTER = timedelta(minutes=10)
MOST_QUICK_MATCH_SECONDS = 60


def no_such_table() -> Problem:
    return Problem(
        "not_found", say("There is no such table, or it is private. Join a private table with its invite code.")
    )


def visible_game(table_id: UUID, viewer: User | None) -> Game:
    game = storage.load_game(table_id)
    if game is None or not policy.may_read(game, viewer):
        raise why_hidden(game, viewer)
    return game


def why_hidden(game: Game | None, viewer: User | None) -> Problem:
    """Only someone who was watching is told that the table exists."""
    shut_out = Access.objects.filter(user=viewer, role=Role.SHUT_OUT)
    was_watching = game and viewer and not game.has_removed(viewer) and shut_out.filter(series=game.series).exists()
    return code_was_replaced() if was_watching else no_such_table()


def require_a_way_to_rematch(old: Game, newest: Game, user: User) -> None:
    require_not_removed(newest, user)
    if not policy.may_read(old, user):
        raise no_such_table()
    if not old.is_member(user):
        raise Problem("not_seated", say("Only those who were at the table can ask for a rematch."))
    if not (old.series.rematches_open and policy.may_sit(newest, user, invited=True)):
        raise Problem("permission_denied", say("Rematches of this table are not open to you."))
    if not old.table.is_over:
        raise Problem("not_finished", say("A rematch can be arranged once this match is over."))
    is_open = series.leads_on(old.table, newest.table) and not old.reset_invites_without(user)
    if not (is_open or newest.is_still_member(user)):
        raise code_was_replaced()


def was_made_by_staff(table: Table) -> bool:
    """True if staff made the first table of the series, which is known from its having begun with no host."""
    return Event.objects.get(table=table.in_series_id, seq=1).data["host"] is None


def lobby(*, member: User | None, status: OneOrSeveral = None, preset: OneOrSeveral = None) -> QuerySet[Table]:
    """Public tables, or with `member` that account's own."""
    tables = Table.objects.filter(visibility="public")
    if member:
        seated = Seat.objects.filter(user=member).values("table_id")
        played = Seat.objects.filter(device=member, outcome=None).values("table_id")
        tables = Table.objects.filter(id__in=seated.union(played, Table.objects.filter(host=member).values("id")))
    return tables.filter(any_of("status", status), any_of("preset", preset)).only("id", "created_at")


def open_table_ids(user: User) -> list[UUID]:
    seated = Seat.objects.filter(user=user, outcome=None, has_left=False).values_list("table_id", flat=True)
    hosted = Table.objects.filter(host=user, status__in=OPEN_STATUSES).values_list("id", flat=True)
    return sorted(seated.union(hosted))


def games_awaiting(user: User, *, status: OneOrSeveral = None, preset: OneOrSeveral = None) -> list[Game]:
    """The games where it is the user's turn, by deadline. Those with none come last, the longest wait first."""
    seated = Seat.objects.filter(playable_by(user)).values("table_id")
    playing = Table.objects.filter(
        any_of("status", status), any_of("preset", preset), id__in=seated, status=Status.PLAYING
    )
    by_urgency = playing.order_by(F("deadline").asc(nulls_last=True), "updated_at").values_list("id", flat=True)
    games = storage.load_games(list(by_urgency))
    return [game for game in games if (seat := game.awaited_seat()) and user.id in seat.movers]


def quick_match_tables(preset: str) -> QuerySet[Table]:
    """Waiting tables that suit quick match, have a free seat and have nobody unconfirmed, oldest first."""
    waiting = Table.objects.filter(status=Status.WAITING, visibility="public", preset=preset, has_standard_rules=True)
    brisk = waiting.filter(quick_match=True, turn_seconds__lte=MOST_QUICK_MATCH_SECONDS, host_confirmed=True)
    seats = PRESETS[preset].defaults["seats"]
    counted = brisk.alias(taken=Count("seats"), awaited=Count("seats", filter=Q(seats__confirmed=False)))
    return counted.filter(taken__lt=seats, awaited=0).order_by("created_at")


def suits_quick_match(table: Table) -> bool:
    is_brisk = table.turn_seconds is not None and table.turn_seconds <= MOST_QUICK_MATCH_SECONDS
    return table.quick_match and table.visibility == "public" and table.has_standard_rules and is_brisk


def stalled(now: datetime) -> Q:
    """A filter for tables in play that have not changed lately, and have no deadline ahead."""
    return Q(status=Status.PLAYING, updated_at__lt=now - STALLED_AFTER) & (Q(deadline=None) | Q(deadline__lt=now))
