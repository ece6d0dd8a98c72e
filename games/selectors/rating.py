"""Each seat's outcome, whether a match counts, and its rating points. docs/history.md explains the rating."""

from typing import Any, Literal, cast

from games.engine.options import PRESETS
from games.engine.state import Match
from games.models import Seat, SeatKind, Status, Table, Transfer
from games.models.game import Game

SeatResult = Literal["win", "draw", "loss", "abandoned"]
Uncounted = Literal["voided", "scripted", "shared_device", "abandoned", "not_over", "kept_by_app"]
Unrated = Literal[
    "not_counted",
    "merged",
    "took_over",
    "no_opponent",
    "unconfirmed_opponent",
    "easy_opponent",
    "silent_opponent",
    "house_rules",
]

_STRENGTH = {"easy": 0.0, "medium": 0.25, "hard": 0.5, "expert": 1.0, None: 1.0}
"""An opponent's strength, by the computer's difficulty. None is a person."""


def outcome_for(match: Match, seat: int) -> SeatResult | None:
    if match.result is None:
        return None
    if match.result.reason == "abandoned":
        return "abandoned"
    if seat not in match.result.winners:
        return "loss"
    if len(match.players) > 1:
        return "win" if len(match.result.winners) == 1 else "draw"
    # A lone player against the bank always has the biggest pile, so net chips decide.
    net = match.players[seat].net_pile - match.rules.starting_chips
    return "win" if net > 0 else "loss" if net < 0 else "draw"


def why_not_counted(game: Game, seat: Seat | None = None, *, by_its_app: bool = False) -> Uncounted | None:
    """An abandoned match counts only for a `seat` that was rated as losing it.

    With `by_its_app`, a match that an app keeps out of the site's standings may still count in the app's own.
    """
    table = game.table
    if table.voided_at:
        return "voided"
    if table.stacked_cards:
        return "scripted"
    if any(seat.kind == SeatKind.LOCAL for seat in game.seats):
        return "shared_device"
    if not (game.series.in_standings or by_its_app):
        return "kept_by_app"
    if table.status == Status.ABANDONED and (seat is None or seat.points is None):
        return "abandoned"
    return None if table.is_over else "not_over"


def can_be_voided(game: Game) -> bool:
    """It finished, or it was abandoned but may still count: as one player's loss, or in the app that keeps it."""
    is_kept = bool(game.series.keeper) and game.table.is_over and not game.table.was_cancelled
    return game.table.status == Status.FINISHED or is_kept or any(seat.points is not None for seat in game.seats)


def rivals_of(game: Game, seat: Seat, *, if_it_left: bool = False) -> list[Seat]:
    """The opponents that a seat is rated against: those who stayed or, if the seat itself left, all of them.

    A computer's seat stays a rival even if someone takes it over and leaves, or any guest could remove the leader.
    """
    has_left = if_it_left or game.has_left(seat)
    others = [other for other in game.seats if other is not seat]
    return [other for other in others if has_left or other.takeover or not game.has_left(other)]


def has_rules(table: Table, rules: dict[str, Any]) -> bool:
    """With any number of seats. Another number may have to move a first seat that is not seat 0."""
    its_own = table.ordered_rules()
    free = ("seats", "first_seat") if rules["first_seat"] and rules["seats"] != its_own["seats"] else ("seats",)
    return its_own == rules | {name: its_own[name] for name in free}


def has_the_presets_rules(table: Table) -> bool:
    return has_rules(table, PRESETS[table.preset].defaults)


def why_not_rated(game: Game, seat: Seat, *, if_it_left: bool = False) -> Unrated | None:
    """For a match that counts, or will when it ends. Only the site's standings need the preset's own rules."""
    rivals = rivals_of(game, seat, if_it_left=if_it_left)
    if seat.unrated:
        return cast(Unrated, seat.unrated)
    if seat.takeover:
        return "took_over"
    if not rivals:
        return "no_opponent"
    if not all(rival.confirmed for rival in rivals):
        return "unconfirmed_opponent"
    if not all(map(_strength_of, rivals)):
        return "easy_opponent"
    return "house_rules" if game.series.in_standings and not has_the_presets_rules(game.table) else None


def weight_of(game: Game, seat: Seat, *, if_it_left: bool = False) -> float:
    """The match's weight in this seat's rating: the strength of its weakest rival, or 0 if it is not rated."""
    if why_not_rated(game, seat, if_it_left=if_it_left):
        return 0.0
    return min(map(_strength_of, rivals_of(game, seat, if_it_left=if_it_left)))


def points_for(game: Game, seat: Seat, *, if_it_left: bool = False) -> float | None:
    """The rating points that the seat won or lost. None if the match is not rated for it."""
    weight, rivals = weight_of(game, seat, if_it_left=if_it_left), rivals_of(game, seat, if_it_left=if_it_left)
    return weight * (_share_of_the_win(game, seat) - 1 / (len(rivals) + 1)) if weight else None


def _share_of_the_win(game: Game, seat: Seat) -> float:
    match = game.match
    if match is None or match.result is None or seat.number not in match.result.winners:
        return 0.0
    if left_with := [match.players[rival.number].net_pile for rival in rivals_of(game, seat) if game.has_left(rival)]:
        # They got no share of the last pot, so the piles are compared without it.
        pot_share = Transfer.objects.filter(table=game.table, kind="share").values_list("amount", flat=True).first()
        if max(left_with) > match.players[seat.number].net_pile - (pot_share or 0):
            return 0.0
    return 1 / len(match.result.winners)


def _strength_of(rival: Seat) -> float:
    """A seat that was taken over is as strong as the computer that began in it."""
    return _STRENGTH[rival.takeover["difficulty"] if rival.takeover else rival.difficulty]
