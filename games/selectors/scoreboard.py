"""How a match ended, with all that a player needs to see why."""

from typing import Annotated, cast

from typing_extensions import Doc

from games.documents.play import ResultDocument
from games.models.game import Game
from games.selectors import rating, snapshot
from inbetween_api.problems import Problem
from inbetween_api.sentences import say


class SeatScore(snapshot.Pile):
    number: int
    result: Annotated[rating.SeatResult, Doc("Alone against the bank, a win is finishing ahead.")]
    net: Annotated[int, Doc("For a seat that was taken over, since then.")]


class Scoreboard(ResultDocument):
    seats: list[SeatScore]
    tiebreak: Annotated[list[int], Doc("The seats that were level and played on. Only they could win.")]
    left_in_pot: Annotated[int, Doc("What did not divide among the seats, or all of an abandoned match's pot.")]


def scoreboard(game: Game) -> Scoreboard:
    match = game.match
    if match is None or match.result is None:
        raise Problem("not_finished", say("This table has no match that is over, so there is no result."))
    seats: list[SeatScore] = [
        {
            "number": seat.number,
            "result": cast(rating.SeatResult, rating.outcome_for(match, seat.number)),
            **snapshot.pile_fields(player),
            "net": game.net_chips(seat),
        }
        for seat, player in zip(game.seats, match.players, strict=True)
    ]
    tied = list(match.tie.winners) if match.tie else []
    return {**snapshot.final_result(game), "seats": seats, "tiebreak": tied, "left_in_pot": match.pot}
