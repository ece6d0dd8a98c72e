"""A guest's play becomes an account's. Where both had a seat, the guest's stays behind with its result."""

from collections import Counter, defaultdict
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet

from accounts.models import User
from games.models import OPEN_STATUSES, Seat, SeatKind, Standing, Table, storage
from games.services import ranking, seating
from games.services.change import Change, changing
from inbetween_api.problems import Problem


def bring_guest_along(*, user: User, guest: User, **_: Any) -> None:
    """Both accounts are locked, so neither sits down anywhere meanwhile."""
    tables = Table.objects.filter(id__in=_tables_of(guest))
    open_ids = sorted(tables.filter(status__in=OPEN_STATUSES).values_list("id", flat=True))
    closed = tables.exclude(id__in=open_ids)
    # In the order in which a series is locked.
    list(closed.order_by("created_at").select_for_update(no_key=True).values_list("id"))
    _keep_shut_out(user, guest)
    for table_id in open_ids:
        with changing(table_id) as change:
            if not change.table.is_over:
                _hand_over(change, user, guest)
    _swap_unplayed_seats(user, guest)
    # No match of the guest's can end from here on, so the record is whole.
    _add_record(user, guest)
    Table.objects.filter(host=guest).update(host=user)
    Seat.objects.filter(user=guest).exclude(id__in=_seats_beside(user, guest)).update(user=user)


def _tables_of(guest: User) -> QuerySet[Any]:
    return Seat.objects.filter(user=guest).values("table_id").union(Table.objects.filter(host=guest).values("id"))


def _seats_beside(user: User, guest: User) -> QuerySet[Seat]:
    players = Seat.objects.filter(kind=SeatKind.PLAYER)
    return players.filter(Exists(players.filter(user=user, table=OuterRef("table"))), user=guest)


def _hand_over(change: Change, user: User, guest: User) -> None:
    game, table = change.game, change.table
    has_a_seat = game.has_seated(user)
    advice = "Leave the guest's seat or finish that match, then sign in again."
    if has_a_seat and game.player_seat_of(guest.id):
        raise Problem("already_seated", f"The guest and the account have both sat down at {table.name}. {advice}")
    if game.has_removed(user) and game.is_host(guest):
        table.removed = [each for each in table.removed if each != user.id.hex]
    elif game.has_removed(user) and game.is_still_member(guest):
        raise Problem("removed", f"The account was removed from {table.name}, where the guest sits. {advice}")
    seats = [s for s in game.seats if s.user_id == guest.id and not (has_a_seat and s.kind == SeatKind.PLAYER)]
    Seat.objects.filter(id__in=[seat.id for seat in seats]).update(user=user)
    for seat in seats:
        seat.user_id, seat.account_name = user.id, user.name
    change.journal.announce_namesakes()
    if game.is_host(guest):
        seating.set_host(change, user.id)
    for seat in seats:
        change.journal.announce_seat("seat_changed", seat)
    if game.match and game.seats[game.match.open_turn.seat] in seats:
        table.notified_turn = None


def _swap_unplayed_seats(user: User, guest: User) -> None:
    """A rematch kept a seat for the account, and its person came as the guest. The seat that they played counts."""
    played = _seats_beside(user, guest).filter(confirmed=True, outcome__isnull=False)
    unplayed = Seat.objects.filter(table__in=played.values("table"), user=user, kind=SeatKind.PLAYER, confirmed=False)
    for seat_id, table_id in unplayed.values_list("id", "table_id"):
        Seat.objects.filter(id=seat_id).update(user=None)
        Seat.objects.filter(table=table_id, user=guest, kind=SeatKind.PLAYER).update(user=user)
        Seat.objects.filter(id=seat_id).update(user=guest)


def _keep_shut_out(user: User, guest: User) -> None:
    """A removal before the start leaves no seat to find the table by."""
    in_the_guests_time = Q(status__in=OPEN_STATUSES) | Q(finished_at__gte=guest.date_joined)
    shut = Table.objects.filter(in_the_guests_time, removed__icontains=guest.id.hex)
    for table_id in shut.order_by("created_at").values_list("id", flat=True):
        with changing(table_id) as change:
            if not (change.game.is_still_member(user) or change.game.has_removed(user)):
                change.table.removed = [*change.table.removed, user.id.hex]


def _add_record(user: User, guest: User) -> None:
    totals: dict[tuple[str, str], Counter[str]] = defaultdict(Counter)
    for row in Standing.objects.filter(user=guest).values("period", "preset", *storage.TOTALS):
        totals[row["period"], row["preset"]].update({name: row[name] for name in storage.TOTALS})
    shared: list[UUID] = list(_seats_beside(user, guest).values_list("table_id", flat=True))
    for game in storage.load_games(shared):
        for row in ranking.standings_rows(game, game.table.finished_at) if game.table.finished_at else ():
            if row["user_id"] == guest.id.hex:
                totals[row["period"], row["preset"]].subtract({name: row[name] for name in storage.TOTALS})
    storage.add_to_standings(
        [
            {"user_id": user.id.hex, "period": period, "preset": preset, **total}
            for (period, preset), total in totals.items()
            if total["wins"] + total["draws"] + total["losses"]
        ]
    )
    Standing.objects.filter(user=guest).delete()
