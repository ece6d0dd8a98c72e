"""What a match was for each seat, whether it counts, and for how much. docs/history.md explains the rating."""

from typing import Literal

from games.engine.state import Match
from games.models import SeatKind, Status
from games.models.game import Game, Sitter

SeatResult = Literal["win", "draw", "loss", "abandoned"]
Uncounted = Literal["voided", "scripted", "shared_device", "abandoned", "not_over", "kept_by_app"]

_STRENGTH = {"easy": 0.0, "medium": 0.25, "hard": 0.5, "expert": 1.0, None: 1.0}
"""By a seat's difficulty; a person has none."""


def outcome_for(match: Match, seat: int) -> SeatResult | None:
    if match.result is None:
        return None
    if match.result.reason == "abandoned":
        return "abandoned"
    if seat not in match.result.winners:
        return "loss"
    if len(match.players) > 1:
        return "win" if len(match.result.winners) == 1 else "draw"
    # Alone against the bank, the biggest pile is no achievement.
    net = match.players[seat].chips - match.rules.starting_chips
    return "win" if net > 0 else "loss" if net < 0 else "draw"


def why_not_counted(game: Game) -> Uncounted | None:
    table = game.table
    if table.voided_at:
        return "voided"
    if table.stacked_cards:
        return "scripted"
    if any(seat.kind == SeatKind.LOCAL for seat in game.seats):
        return "shared_device"
    if not game.series.in_standings:
        return "kept_by_app"
    if table.status == Status.ABANDONED:
        return "abandoned"
    return None if table.is_over else "not_over"


def rivals_of(game: Game, seat: Sitter, *, if_it_left: bool = False) -> list[Sitter]:
    """Only opponents who stayed give a win its worth, but a leaver's own loss counts in full."""
    has_left = if_it_left or game.has_left(seat)
    return [other for other in game.seats if other is not seat and (has_left or not game.has_left(other))]


def weight_of(game: Game, seat: Sitter, *, if_it_left: bool = False) -> float:
    """0 if the match is not rated for this seat."""
    return 0.0 if seat.takeover else min(map(_strength_of, rivals_of(game, seat, if_it_left=if_it_left)), default=0.0)


def points_for(game: Game, seat: Sitter) -> float | None:
    """None if the match is not rated for this seat."""
    winners = game.match.result.winners if game.match and game.match.result else ()
    share, weight = 1 / len(winners) if seat.number in winners else 0.0, weight_of(game, seat)
    return weight * (share - 1 / (len(rivals_of(game, seat)) + 1)) if weight else None


def _strength_of(rival: Sitter) -> float:
    """A seat that was taken over counts as the computer that began in it, and one that nobody came to as nothing."""
    if not rival.confirmed:
        return 0.0
    return _STRENGTH[rival.takeover["difficulty"] if rival.takeover else rival.difficulty]
