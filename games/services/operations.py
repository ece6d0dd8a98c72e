"""What staff do to a table. The admin checks their permissions."""

from typing import Unpack
from uuid import UUID

from games.engine.moves import Move
from games.models import Seat, SeatKind, Status
from games.records import ranking
from games.selectors import rating
from games.services.change import Change, changing, changing_newest
from games.services.lobby import admission, membership, seating, tables
from inbetween_api.problems import Problem
from inbetween_api.sentences import phrase, say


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
        set_status(change, Status.PAUSED)


def resume(*, table_id: UUID) -> None:
    with changing(table_id) as change:
        if change.table.status != Status.PAUSED:
            raise Problem("not_playing", say("The table is {status}, not paused.", status=phrase(change.table.status)))
        set_status(change, Status.PLAYING)


def play_default(*, table_id: UUID, turn: int) -> None:
    with changing(table_id) as change:
        change.require_playing()
        if change.match.open_turn.number != turn:
            raise Problem("stale_turn", say("Turn {turn} has been played meanwhile.", turn=turn))
        change.play(Move("play_default"))


def remove_player(*, table_id: UUID, seat_id: int) -> None:
    """Remove a player by seat id, since the seat's number may pass to someone else while staff confirm."""
    with changing(table_id) as change:
        membership.expel(change, membership.occupied_seat(change, _seat(change, seat_id).number))


def abandon(*, table_id: UUID) -> None:
    with changing(table_id) as change:
        seating.abandon(change)


def edit(*, table_id: UUID, **settings: Unpack[tables.Settings]) -> None:
    with changing(table_id) as change:
        change.require_waiting()
        tables.update_settings(change, settings)


def rename_table(*, table_id: UUID, name: str, lock: bool | None = None) -> None:
    """With `lock`, no host can rename a table of this series. None leaves that as it is."""
    with changing(table_id) as change:
        if lock is not None:
            change.game.series.name_locked = lock
        change.table.name = name
        change.journal.announce_fields(name=name)


def rename_seat(*, table_id: UUID, seat_id: int, name: str) -> None:
    with changing(table_id) as change:
        admission.rename_seat(change, _seat(change, seat_id), name)


def replace_code(*, table_id: UUID) -> None:
    """Replace the invite code of the series' newest table, to which every earlier code leads."""
    with changing(table_id) as origin, changing_newest(origin) as newest:
        admission.close_earlier_ways_in(newest, new_code=True)


def change_host(*, table_id: UUID, seat_id: int) -> None:
    with changing(table_id) as change:
        seating.require_a_host(change)
        seat = membership.occupied_seat(change, _seat(change, seat_id).number)
        if seat.kind != SeatKind.PLAYER:
            raise Problem("illegal_action", say("Only a player with an account of their own can be the host."))
        seating.set_host(change, seat.user_id)


def void(*, table_id: UUID) -> None:
    """Take a finished match out of every record and rating. Its turns, ledger and result stay."""
    with changing(table_id) as change:
        if not rating.can_be_voided(change.game):
            raise Problem("not_finished", say("Only a finished match counts, so only that can be voided."))
        if change.table.voided_at:
            raise Problem("illegal_action", say("This match has been voided already."))
        ranking.take_out_of_standings(change.game)
        change.table.voided_at = change.now
        change.journal.announce_fields(voided=True)


def _seat(change: Change, seat_id: int) -> Seat:
    seat = next((seat for seat in change.game.seats if seat.id == seat_id), None)
    if seat is None:
        raise Problem("not_found", say("That player has left meanwhile."))
    return seat


def set_status(change: Change, status: Status) -> None:
    change.table.status = status
    change.journal.announce_fields(status=status)
    change.restart_clock()
