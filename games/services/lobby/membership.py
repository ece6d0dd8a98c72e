"""Joining and leaving tables."""

from copy import copy
from typing import Any
from uuid import UUID

from accounts.models import User
from accounts.services import require_free_to_take
from games import policy
from games.models import Access, Role, Seat, SeatKind, Status
from games.models.game import Game
from games.selectors.access import require_not_removed
from games.selectors.tables import no_such_table, open_table_ids
from games.services import consent
from games.services.change import Change, changing
from games.services.lobby import admission, seating
from inbetween_api.problems import Problem, invalid
from inbetween_api.sentences import phrase, say


def take_seat(
    *,
    table_id: UUID,
    user: User,
    kind: str = SeatKind.PLAYER,
    name: str | None = None,
    difficulty: str | None = None,
    client_seed: str | None = None,
) -> Change:
    with changing(table_id, locking=user) as change:
        require_not_removed(change.game, user)
        if not policy.may_read(change.game, user):
            raise no_such_table()
        if difficulty and kind != SeatKind.BOT:
            raise invalid({"difficulty": say("Only a seat of kind bot has a difficulty.")})
        if kind == SeatKind.PLAYER:
            admission.admit(change, user, invited=False, name=name)
        else:
            require_free_to_take(user, name)
            consent.confirm(change, user.id)
            if kind == SeatKind.BOT:
                change.require_host(user)
                seating.seat_computer(change, name=name, difficulty=difficulty)
            else:
                seating.seat_local(change, user, name=name)
        seating.add_seed(change, user, client_seed)
        seating.start_if_ready(change)
    return change


def leave_seat(*, table_id: UUID, user: User, number: int, keep_code: bool = False) -> Change:
    with changing(table_id, as_user=user) as change:
        seat = occupied_seat(change, number)
        if user.id in seat.movers:
            _vacate(change, seat)
            return change
        change.require_host(user)
        if change.table.status != Status.WAITING:
            raise Problem("already_started", say("Once the match has started, players can only leave by themselves."))
        consent.confirm(change, user.id)
        expel(change, seat, keep_code=keep_code)
    return change


def expel(change: Change, seat: Seat, *, keep_code: bool = False) -> None:
    admission.mark_removed(change, seat)
    _vacate(change, seat)
    if seat.kind == SeatKind.PLAYER and change.game.series.invites_open and not keep_code:
        admission.retire_codes(change)


def occupied_seat(change: Change, number: int) -> Seat:
    seat = next((seat for seat in change.game.seats if seat.number == number), None)
    if seat is None:
        raise Problem("not_found", say("Nobody sits in seat {number}.", number=number))
    if change.table.is_over:
        raise Problem(
            "not_playing",
            say("The table is {status}, so its seats stay as they are.", status=phrase(change.table.status)),
        )
    if change.game.has_left(seat):
        raise Problem("not_seated", say("Seat {number} has already left.", number=number))
    return seat


def _vacate(change: Change, seat: Seat) -> None:
    if seat.kind == SeatKind.PLAYER and seat.user_id:
        seating.depart(change, seat.user_id)
    else:
        seating.free_seats(change, [seat])


def announce_new_name(*, user: User, old_name: str | None = None, **_: Any) -> None:
    """Announce the seats whose name or duplicate-name suffix changed. With no `old_name`, announce every seat."""
    seats = Seat.objects.filter(user=user, outcome=None)
    for table_id in seats.values_list("table_id", flat=True).distinct():
        with changing(table_id) as change:
            now, before = change.game.seats, list(map(copy, change.game.seats))
            for seat in before:
                seat.account_name = old_name if seat.user_id == user.id else seat.account_name
            for seat, old_seat in zip(now, Game(change.table, before).seats, strict=True):
                if old_name is None or seat.name != old_seat.name:
                    change.journal.announce_seat("seat_changed", seat)


def use_account_name(*, user: User, **_: Any) -> None:
    """Drop any other name that the account's own seats have at unfinished tables, unless staff chose it."""
    for table_id in () if user.name_locked else open_table_ids(user):
        with changing(table_id) as change:
            if (seat := change.game.player_seat_of(user.id)) and seat.own_name and not change.table.is_over:
                admission.rename_seat(change, seat, "")


def give_up_tables(*, user: User, **_: Any) -> None:
    Access.objects.filter(user=user, role=Role.WATCHER).delete()
    for table_id in open_table_ids(user):
        with changing(table_id) as change:
            if not change.table.is_over:
                seating.depart(change, user.id)


def erase_names(*, user: User, **_: Any) -> None:
    """Erase the names that the account gave to its seats."""
    Seat.objects.filter(user=user).update(own_name="", folded_name="")
    Access.objects.filter(user=user).update(name="")
    announce_new_name(user=user)
