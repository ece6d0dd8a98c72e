"""What people do in a match."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

from accounts.models import User
from games.engine.moves import Move
from games.models import storage
from games.services.change import Change, changing
from inbetween_api.problems import Problem


class Decision(NamedTuple):
    table_id: UUID
    user: User
    move: Move
    turn: int | None = None


def decide(decision: Decision) -> Change:
    with changing(decision.table_id, as_user=decision.user) as change:
        seats = _seats_of(change, decision.user)
        change.require_playing()
        _check_turn(change, decision.turn)
        on_turn = change.match.open_turn.seat
        if on_turn not in seats:
            raise Problem("not_your_turn", f"It is the turn of seat {on_turn}. Wait for yours.")
        change.play(decision.move)
    return change


def decide_together(decisions: Sequence[Decision]) -> list[Change | None]:
    """`decide` for moves at different tables, in the caller's transaction. None marks a locked table or a refusal."""
    free = storage.lock_games([decision.table_id for decision in decisions], skip_locked=True)
    changes: list[Change | None] = [None] * len(decisions)
    for place, decision in enumerate(decisions):
        if free.pop(decision.table_id, None):
            with suppress(Problem):
                changes[place] = decide(decision)
    return changes


def vote_to_stop(*, table_id: UUID, user: User, agree: bool = True, turn: int | None = None) -> Change:
    with changing(table_id, as_user=user) as change:
        seats = _seats_of(change, user)
        _check_turn(change, turn)
        change.play(Move("vote", seats=seats, agree=agree))
    return change


def return_to_seat(*, table_id: UUID, user: User, number: int) -> Change:
    with changing(table_id, as_user=user) as change:
        if number not in _seats_of(change, user):
            raise Problem("not_seated", f"Seat {number} is not yours.")
        change.play(Move("return", seats=(number,)))
    return change


def _seats_of(change: Change, user: User) -> tuple[int, ...]:
    seats = tuple(seat.number for seat in change.game.seats_held_by(user.id))
    if not seats:
        raise Problem("not_seated", "You have no seat at this table.")
    return seats


def _check_turn(change: Change, meant_for: int | None) -> None:
    number = change.match.open_turn.number
    if meant_for not in (None, number):
        raise Problem(
            "stale_turn", f"That move was for turn {meant_for}, but this is turn {number}. Read the table again."
        )
