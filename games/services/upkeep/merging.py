"""Moves a guest's seats and tables to an account. Where both had a seat, the guest keeps its own, with its result."""

from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from games.models import Access, FormerSeat, Role, Seat, SeatKind, Series, Table
from games.records import ranking
from games.selectors.tables import open_table_ids
from games.services import keeping
from games.services.change import Change, changing, changing_newest
from games.services.lobby import admission, seating
from inbetween_api.problems import Problem
from inbetween_api.sentences import joined, phrase, say


def bring_guest_along(*, user: User, guest: User, **_: Any) -> None:
    move_seats(user, guest, Series.objects.all())


def move_seats(user: User, guest: User, series: QuerySet[Series]) -> None:
    """Give `user` what the guest has in these series. The caller has locked both accounts and the guest's tables."""
    seats = Seat.objects.filter(table__in_series__in=series)
    own, brought = seats.filter(user=user), seats.filter(user=guest)
    _copy_roles(user, Access.objects.filter(user=guest, until=None, series__in=series))
    _unrate(own, brought)
    if user.name_locked:
        brought.filter(kind=SeatKind.PLAYER).update(own_name="", folded_name="")
    for table_id in open_tables_among(series, guest):
        with changing(table_id) as change:
            _hand_over(change, user, guest)
    keeping.set_device(seats.filter(device=guest), user.id)
    with ranking.recounting(Seat.objects.filter(id__in=list(brought.values_list("id", flat=True)))):
        _swap_unplayed_seats(user, guest, _seats_beside(user, brought))
        brought.exclude(id__in=_seats_beside(user, brought)).update(user=user)
        brought.update(periods=None)
    Table.objects.filter(host=guest, in_series__in=series).update(host=user)
    former = FormerSeat.objects.filter(user=guest, table__in_series__in=series)
    former.exclude(table__in=FormerSeat.objects.filter(user=user).values("table")).update(user=user)


def open_tables_among(series: QuerySet[Series], user: User) -> list[UUID]:
    """Those that the account hosts or has sat down at, even if it has left the match."""
    ids = {*open_table_ids(user), *user.seats.filter(outcome=None).values_list("table", flat=True)}
    return list(Table.objects.filter(id__in=ids, in_series__in=series).values_list("id", flat=True))


def _unrate(own: QuerySet[Seat], brought: QuerySet[Seat]) -> None:
    """Otherwise someone could play as many guests and merge only the winners. An account's first rating may come so."""
    in_play, rated = Q(started_at__isnull=False, outcome=None), Q(points__isnull=False, periods__isnull=False)
    if own.filter(rated).exists():
        with ranking.recounting(brought.all()):
            # An abandoned match counts only as a rated loss.
            brought.filter(outcome="abandoned").update(periods=None, points=None)
            brought.filter(rated).update(points=None, unrated="merged")
    if own.filter(rated | in_play).exists():
        brought.filter(in_play).update(unrated="merged")


def _seats_beside(user: User, seats: QuerySet[Seat]) -> QuerySet[Seat]:
    own = Seat.objects.filter(kind=SeatKind.PLAYER, user=user, table=OuterRef("table"))
    return seats.filter(Exists(own), kind=SeatKind.PLAYER)


def _hand_over(change: Change, user: User, guest: User) -> None:
    game, table = change.game, change.table
    has_a_seat = game.has_seated(user)
    name = phrase(table.name) if table.name == table.preset_title else table.name
    advice = say("Leave the guest's seat or finish that match, then sign in again.")
    if has_a_seat and game.player_seat_of(guest.id):
        fault = say("The guest and the account have both sat down at {table}.", table=name)
        raise Problem("already_seated", joined([fault, advice]))
    if game.has_removed(user) and game.is_host(guest):
        admission.end_role(change, Role.REMOVED, [user.id])
    elif game.has_removed(user) and game.is_still_member(guest):
        fault = say("The account was removed from {table}, where the guest sits.", table=name)
        raise Problem("removed", joined([fault, advice]))
    seats = [s for s in game.seats if s.user_id == guest.id and not (has_a_seat and s.kind == SeatKind.PLAYER)]
    for seat in seats:
        seat.give_to(user)
    change.journal.announce_namesakes()
    if game.is_host(guest):
        seating.set_host(change, user.id)
    for seat in seats:
        change.journal.announce_new_movers(seat)


def _swap_unplayed_seats(user: User, guest: User, beside: QuerySet[Seat]) -> None:
    """Where a rematch kept the account a seat but its owner played as the guest, swap them so the played one counts."""
    played = beside.filter(confirmed=True, outcome__isnull=False)
    unplayed = Seat.objects.filter(table__in=played.values("table"), user=user, kind=SeatKind.PLAYER, confirmed=False)
    for seat_id, table_id in unplayed.values_list("id", "table_id"):
        Seat.objects.filter(id=seat_id).update(user=None)
        Seat.objects.filter(table=table_id, user=guest, kind=SeatKind.PLAYER).update(user=user)
        Seat.objects.filter(id=seat_id).update(user=guest)


def _copy_roles(user: User, rows: QuerySet[Access]) -> None:
    """Copy the guest's invites and bans to the account. A ban is skipped where the account is still a member."""
    invites = rows.filter(role=Role.INVITED).values("series_id", "role", "since", "sees_from")
    Access.objects.bulk_create([Access(user=user, **row) for row in invites], ignore_conflicts=True)
    for series_id in rows.filter(role=Role.REMOVED).values_list("series", flat=True):
        # Not by way of its first table, which would be locked after a newer one if the ban has only just been made.
        table_id = Table.objects.filter(in_series=series_id).latest("place_in_series").id
        with changing(table_id) as latest, changing_newest(latest) as newest:
            if not newest.game.is_still_member(user):
                admission.ban(newest, user.id)
