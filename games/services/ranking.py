"""What a finished match adds to its players' records. docs/history.md explains the rating."""

from datetime import datetime

from games.engine.state import Match
from games.models import SeatKind, Status
from games.models.game import Game, Sitter
from games.models.ranking import ALL, PERIODS, period_key
from games.models.storage import Row
from games.selectors.records import SeatResult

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


def standings_rows(game: Game, now: datetime) -> list[Row]:
    table, match = game.table, game.match
    shares_a_device = any(seat.kind == SeatKind.LOCAL for seat in game.seats)
    if match is None or table.status != Status.FINISHED or table.stacked_cards or shares_a_device:
        return []
    return [
        {"user_id": seat.user_id.hex, "period": period_key(period, now), "preset": preset, **totals}
        for seat in game.seats
        if seat.user_id and seat.confirmed and (totals := _totals(game, match, seat))
        for period in PERIODS
        for preset in (ALL, table.preset)
    ]


def _totals(game: Game, match: Match, seat: Sitter) -> Row:
    outcome, winners = outcome_for(match, seat.number), match.result.winners if match.result else ()
    # Only opponents who stayed give a win its worth, but a leaver's own loss counts in full.
    opponents = [other for other in game.seats if other is not seat]
    has_left = game.has_left(seat)
    rivals = [other for other in opponents if has_left or not game.has_left(other)]
    weight = 0.0 if seat.takeover else min(map(_strength_of, rivals), default=0.0)
    share = 1 / len(winners) if seat.number in winners else 0.0
    return {
        "wins": int(outcome == "win"),
        "draws": int(outcome == "draw"),
        "losses": int(outcome == "loss"),
        "net_chips": game.net_chips(seat),
        "rated_matches": int(weight > 0),
        "points": weight * (share - 1 / (len(rivals) + 1)),
    }


def _strength_of(rival: Sitter) -> float:
    """A seat that was taken over counts as the computer that began in it, and one that nobody came to as nothing."""
    if not rival.confirmed:
        return 0.0
    return _STRENGTH[rival.takeover["difficulty"] if rival.takeover else rival.difficulty]
