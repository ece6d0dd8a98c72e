"""What staff do to a table. The admin checks their permissions."""

from uuid import UUID

from games.engine.moves import Move
from games.models import Status
from games.services import admission, membership, seating
from games.services.change import Change, changing
from inbetween_api.problems import Problem


def add_computer(*, table_id: UUID, difficulty: str) -> None:
    with changing(table_id) as change:
        seating.seat_computer(change, difficulty=difficulty)
        seating.start_if_ready(change)


def start(*, table_id: UUID, fill_with_bots: bool = True) -> None:
    with changing(table_id) as change:
        seating.start(change, fill_with_bots=fill_with_bots)


def pause(*, table_id: UUID) -> None:
    with changing(table_id) as change:
        change.require_playing()
        _set_status(change, Status.PAUSED)


def resume(*, table_id: UUID) -> None:
    with changing(table_id) as change:
        if change.table.status != Status.PAUSED:
            raise Problem("not_playing", f"The table is {change.table.status}, not paused.")
        _set_status(change, Status.PLAYING)


def play_default(*, table_id: UUID, turn: int) -> None:
    with changing(table_id) as change:
        change.require_playing()
        if change.match.open_turn.number != turn:
            raise Problem("stale_turn", f"Turn {turn} has been played meanwhile.")
        change.play(Move("play_default"))


def remove_player(*, table_id: UUID, seat_id: int) -> None:
    """By the seat's id, since its number may pass to someone else while staff confirm."""
    with changing(table_id) as change:
        number = next((seat.number for seat in change.game.seats if seat.id == seat_id), None)
        if number is None:
            raise Problem("not_found", "That player has left meanwhile.")
        seat = membership.occupied_seat(change, number)
        admission.mark_removed(change, seat)
        membership.remove_seat(change, seat)


def abandon(*, table_id: UUID) -> None:
    with changing(table_id) as change:
        seating.abandon(change)


def _set_status(change: Change, status: Status) -> None:
    change.table.status = status
    change.journal.announce_fields(status=status)
    change.restart_clock()
