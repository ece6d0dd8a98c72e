"""Joining and leaving tables."""

from typing import Any
from uuid import UUID

from accounts.models import User
from accounts.services import lock_account
from games.models import Seat, SeatKind, Status
from games.models.game import Sitter
from games.selectors.tables import open_table_ids
from games.services import seating
from games.services.change import Change, changing
from games.services.quota import require_room_for_a_table
from inbetween_api import database
from inbetween_api.problems import Problem, invalid


def take_seat(
    *,
    table_id: UUID,
    user: User,
    invited: bool = False,
    kind: str = SeatKind.PLAYER,
    name: str | None = None,
    difficulty: str | None = None,
    client_seed: str | None = None,
) -> Change:
    with database.write_transaction():
        lock_account(user)
        with changing(table_id, as_user=None if invited else user) as change:
            if difficulty and kind != SeatKind.BOT:
                raise invalid({"difficulty": "Only a seat of kind bot has a difficulty."})
            if kind == SeatKind.PLAYER:
                require_room_for_a_table(user, table_id)
                seating.seat_player(change, user, name=name)
            else:
                change.require_host(user)
                if kind == SeatKind.BOT:
                    seating.seat_computer(change, name=name, difficulty=difficulty)
                else:
                    seating.seat_local(change, user, name=name)
            seating.add_seed(change, user, client_seed)
            seating.start_if_ready(change)
    return change


def leave_seat(*, table_id: UUID, user: User, number: int) -> Change:
    with changing(table_id, as_user=user) as change:
        seat = occupied_seat(change, number)
        if seat.user_id != user.id:
            change.require_host(user)
            if change.table.status != Status.WAITING:
                raise Problem("already_started", "Once the match has started, players can only leave by themselves.")
        remove_seat(change, seat)
    return change


def occupied_seat(change: Change, number: int) -> Sitter:
    seat = next((seat for seat in change.game.seats if seat.number == number), None)
    if seat is None:
        raise Problem("not_found", f"Nobody sits in seat {number}.")
    if change.table.is_over:
        raise Problem("not_playing", f"The table is {change.table.status}, so its seats stay as they are.")
    if change.game.has_left(seat):
        raise Problem("not_seated", f"Seat {number} has already left.")
    return seat


def remove_seat(change: Change, seat: Sitter) -> None:
    if seat.kind == SeatKind.PLAYER and seat.user_id:
        seating.depart(change, seat.user_id)
    else:
        seating.free_seats(change, [seat])


def announce_new_name(*, user: User, **_: Any) -> None:
    seats = Seat.objects.filter(user=user, outcome=None).order_by("table_id")
    for table_id in seats.values_list("table_id", flat=True).distinct():
        with changing(table_id) as change:
            for seat in change.game.seats:
                if seat.user_id == user.id and not seat.own_name:
                    change.journal.announce_seat("seat_changed", seat)


def give_up_tables(*, user: User, **_: Any) -> None:
    for table_id in open_table_ids(user):
        with changing(table_id) as change:
            if not change.table.is_over:
                seating.depart(change, user.id)


def erase_names(*, user: User, **_: Any) -> None:
    """The names that an account gave its seats go with it."""
    Seat.objects.filter(user=user).update(name="")
    announce_new_name(user=user)
