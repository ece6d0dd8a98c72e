"""Whether the people at a table have agreed to its match. Nobody's record is staked on one without them."""

from datetime import timedelta
from uuid import UUID

from games.models import Seat
from games.services.change import HURRY_SECONDS, Change


def confirm(change: Change, user_id: UUID) -> bool:
    """The account is here, with everyone on its device. False if that was known already."""
    return not change.table.is_over and _mark(change, user_id, confirmed=True)


def is_confirmed(change: Change, user_id: UUID | None) -> bool:
    return any(seat.confirmed for seat in change.game.seats_held_by(user_id))


def hurry_host(change: Change) -> None:
    table = change.table
    if table.host_confirmed and table.host_deadline is None:
        table.host_deadline = change.now + timedelta(seconds=HURRY_SECONDS)
        change.journal.announce_fields(host_deadline=table.host_deadline)


def give_up_on_host(change: Change) -> None:
    """A hurried host has not answered."""
    stop_hurrying_host(change)
    if change.table.host_id:
        _mark(change, change.table.host_id, confirmed=False)


def stop_hurrying_host(change: Change) -> None:
    if change.table.host_deadline:
        change.table.host_deadline = None
        change.journal.announce_fields(host_deadline=None)


def set_host_confirmed(change: Change, confirmed: bool) -> None:
    stop_hurrying_host(change)
    if change.table.host_confirmed != confirmed:
        change.table.host_confirmed = confirmed
        change.journal.announce_fields(host_confirmed=confirmed)


def _mark(change: Change, user_id: UUID, *, confirmed: bool) -> bool:
    version = change.table.version
    if seats := [seat for seat in change.game.seats_held_by(user_id) if seat.confirmed != confirmed]:
        Seat.objects.filter(id__in=[seat.id for seat in seats]).update(confirmed=confirmed)
    for seat in seats:
        seat.confirmed = confirmed
        change.journal.announce_seat("seat_changed", seat)
    if change.table.host_id == user_id:
        set_host_confirmed(change, confirmed)
    return change.table.version != version
