"""The moves that need no person: computer players, automatic deals and absent people's defaults."""

from collections.abc import Mapping

from games.bots.strategies import Strategy
from games.engine.moves import Move
from games.engine.state import Match


def automatic_move(match: Match, computers: Mapping[int, Strategy], *, auto_deal: bool = False) -> Move | None:
    """The next move, or None if the match is over or waits for a person."""
    if match.turn is None:
        return None
    if strategy := computers.get(match.turn.seat):
        return strategy(match)
    if match.player_on_turn.away:
        return None if match.everyone_is_away else Move("play_default")
    if auto_deal and match.rules.has_pot and match.turn.phase == "deal":
        return Move("auto_deal")
    return None
