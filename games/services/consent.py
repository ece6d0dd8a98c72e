"""Whether the people at a table have agreed to its match. Nobody's record is staked on one without them."""

from datetime import timedelta
from uuid import UUID

from games.models import Arrival, NoticeType
from games.services.change import Change
from inbetween_api.db.database import as_timestamp

HOST_HAS = timedelta(minutes=2)


def confirm(change: Change, user_id: UUID) -> bool:
    """The account is here, with everyone on its device. False if that was known already."""
    return not change.table.is_over and _mark(change, user_id, confirmed=True)


def hurry_host(change: Change) -> None:
    table = change.table
    if table.host_confirmed and table.host_deadline is None:
        table.host_deadline = change.now + HOST_HAS
        change.journal.announce_fields(host_deadline=table.host_deadline)
        host = filter(None, [table.host_id])
        change.journal.notify(NoticeType.HOST_HURRIED, *host, deadline=as_timestamp(table.host_deadline))


def give_up_on_host(change: Change) -> None:
    """A hurried host has not answered. The others may now start, but the host keeps the seat and the table."""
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
    for seat in change.game.seats_held_by(user_id):
        if seat.confirmed != confirmed:
            seat.confirmed, seat.arrival = confirmed, Arrival.CHOSEN if seat.arrival == Arrival.KEPT else seat.arrival
            change.journal.announce_seat("seat_changed", seat)
    if change.table.host_id == user_id:
        set_host_confirmed(change, confirmed)
    return change.table.version != version
