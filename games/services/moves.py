"""What people do in a match."""

from uuid import UUID

from accounts.models import User
from games.engine.moves import Move
from games.models import Status
from games.services import consent
from games.services.change import Change, changing
from inbetween_api.problems import Problem
from inbetween_api.sentences import say
from inbetween_api.stock_phrases import shown_name


def decide(*, table_id: UUID, user: User, move: Move, turn: int | None = None) -> Change:
    with changing(table_id, as_user=user) as change:
        seats = _seats_of(change, user)
        change.require_playing()
        _check_turn(change, turn)
        on_turn = change.match.open_turn.seat
        if on_turn not in seats:
            name = shown_name(change.game.seats[on_turn].name)
            raise Problem("not_your_turn", say("It is {name}'s turn. Wait for yours.", name=name))
        consent.confirm(change, user.id)
        change.play(move)
    return change


def vote_to_stop(
    *, table_id: UUID, user: User, agree: bool = True, turn: int | None = None, seat: int | None = None
) -> Change:
    with changing(table_id, as_user=user) as change:
        seats = _seats_of(change, user, only=seat)
        _check_turn(change, turn)
        consent.confirm(change, user.id)
        change.play(Move("vote", seats=seats, agree=agree))
    return change


def return_to_seat(*, table_id: UUID, user: User, number: int) -> Change:
    with changing(table_id, as_user=user) as change:
        seats = _seats_of(change, user, only=number)
        was_awaited = consent.confirm(change, user.id)
        if not (was_awaited and change.table.status == Status.WAITING):
            change.play(Move("return", seats=seats))
    return change


def hurry(*, table_id: UUID, user: User, turn: int | None = None) -> Change:
    with changing(table_id, as_user=user) as change:
        seats = _seats_of(change, user)
        change.require_playing()
        _check_turn(change, turn)
        match = change.match
        others = [seat for seat in seats if seat != match.open_turn.seat]
        if not others:
            raise Problem("illegal_action", say("It is your own turn, so there is nobody to hurry."))
        if change.table.turn_seconds and not match.player_on_turn.away:
            raise Problem("illegal_action", say("This table has a clock, so the decision has a deadline already."))
        consent.confirm(change, user.id)
        if all(match.players[seat].away for seat in others):
            # A player who hurries another is not away, so mark them as back. The table must not wait for them next.
            change.play(Move("return", seats=(others[0],)))
        change.hurry()
    return change


def _seats_of(change: Change, user: User, *, only: int | None = None) -> tuple[int, ...]:
    seats = tuple(seat.number for seat in change.game.seats_played_by(user.id))
    if not seats:
        raise Problem("not_seated", say("You have no seat at this table."))
    if only is not None and only not in seats:
        raise Problem("not_seated", say("Seat {number} is not yours.", number=only))
    return seats if only is None else (only,)


def _check_turn(change: Change, meant_for: int | None) -> None:
    number = change.match.open_turn.number
    if meant_for not in (None, number):
        raise Problem(
            "stale_turn",
            say(
                "That move was for turn {meant_for}, but this is turn {number}. Read the table again.",
                meant_for=meant_for,
                number=number,
            ),
        )
