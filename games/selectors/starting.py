"""Who would play if a waiting table started now, and whether they could."""

from collections.abc import Sequence

from games.engine.options import PRESETS
from games.models import Seat, Table
from games.models.game import Game
from inbetween_api.problems import Problem, invalid
from inbetween_api.sentences import phrase, say


def absent_seats(game: Game) -> list[Seat]:
    """The seats that a start may drop. At a first table there are none, or a stranger could hurry its host out."""
    return [seat for seat in game.seats if not seat.confirmed and game.table.previous_id]


def require_playable(table: Table, people: Sequence[bool]) -> None:
    """`people` says of each seat whether a person plays it."""
    fewest = PRESETS[table.preset].seats[0]
    if len(people) < fewest:
        detail = say(
            "{preset} needs {count} or more players. Wait, or fill the seats with computers.",
            preset=phrase(table.preset_title),
            count=fewest,
        )
        raise Problem("not_enough_players", detail)
    if table.rules["rounds"] is None and not any(people):
        raise invalid(
            {"rules/rounds": say("Computer players never vote to stop, so alone they need a number of rounds.")}
        )
