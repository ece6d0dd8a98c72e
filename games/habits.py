"""What one player's reviewed turns add up to, and the kinds of mistake that they keep making."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Literal, get_args

from games.review import ReviewedDecision, Tally, judge_turn

HabitKind = Literal[
    "bets_on_narrow_spreads",
    "passes_good_spreads",
    "bets_too_little",
    "bets_too_much",
    "calls_aces_wrongly",
    "picks_the_wrong_direction",
    "misjudges_side_bets",
]
KINDS: tuple[HabitKind, ...] = get_args(HabitKind)

FEWEST_MISTAKES, LEAST_SHARE = 5, 0.2
"""A habit is a mistake made this often, and in this share of the chances to make it."""
MOST_HABITS = 3
_STAKING = ("bet", "raise")


@dataclass
class Summary:
    """It is stored for each seat, and summed over a player's matches. Fractions of a chip are in hundredths."""

    counts: Counter[str] = field(default_factory=Counter)
    """A key names a figure, after any verdict, spread or kind of mistake that it is about."""
    costliest: dict[str, tuple[int, int]] = field(default_factory=dict)
    """For each kind of mistake that was made: the most that one cost, and the number of its turn."""

    def add_result(self, tally: Tally, *, less: Tally) -> None:
        skill = tally.expected_hundredths - less.expected_hundredths
        self.counts.update(
            skill=skill,
            luck=(tally.from_bets - less.from_bets) * 100 - skill,
            antes_and_fees=tally.antes_and_fees - less.antes_and_fees,
            pot_share=tally.pot_share - less.pot_share,
        )

    def add_turn(self, decisions: Sequence[ReviewedDecision], spread: int | None) -> None:
        if verdict := judge_turn(decisions)[0]:
            self.counts[verdict] += 1
        for decision in decisions:
            if not decision["automatic"]:
                self._add_decision(decision, spread)

    def _add_decision(self, decision: ReviewedDecision, spread: int | None) -> None:
        cost = round(decision["given_up"] * 100)
        self.counts.update(decisions=1, given_up=cost)
        if decision["phase"] in _STAKING:
            bets, best_bets = (int(move["action"] in _STAKING) for move in (decision["move"], decision["best_move"]))
            figures = {"decisions": 1, "bets": bets, "best_bets": best_bets, "given_up": cost}
            self.counts.update({f"{spread} {name}": value for name, value in figures.items()})
        if decision["verdict"] in ("forced", "calculated_risk"):
            return
        chances = list(_chances_in(decision))
        self.counts.update(f"{kind} chances" for kind, _ in chances)
        # A decision that was wrong in two ways is charged to the first.
        if cost and (kind := next((kind for kind, is_made in chances if is_made), None)):
            self.counts.update({f"{kind} count": 1, f"{kind} cost": cost})
            self.costliest[kind] = max(self.costliest.get(kind, (0, 0)), (cost, decision["turn"]))


def _chances_in(decision: ReviewedDecision) -> Iterator[tuple[HabitKind, bool]]:
    """Each kind of mistake that the decision left room for, and whether it was made."""
    move, best = decision["move"], decision["best_move"]
    if decision["phase"] == "call_ace":
        yield "calls_aces_wrongly", move != best
    elif "amount" not in best:
        yield "bets_on_narrow_spreads", "amount" in move
    elif decision["phase"] in _STAKING:
        yield "passes_good_spreads", "amount" not in move
    if "amount" in move and "amount" in best:
        if "direction" in move and (played := decision["played_odds"]) and (odds := decision["odds"]):
            yield "picks_the_wrong_direction", played["win"] < odds["win"]
        yield "bets_too_little", move["amount"] < best["amount"]
        yield "bets_too_much", move["amount"] > best["amount"]
        if move.get("post_bet") or best.get("post_bet"):
            yield "misjudges_side_bets", move.get("post_bet", 0) != best.get("post_bet", 0)


def habits_in(counts: Counter[str]) -> list[HabitKind]:
    """The costliest first."""
    shown = [k for k in KINDS if counts[f"{k} count"] >= max(FEWEST_MISTAKES, LEAST_SHARE * counts[f"{k} chances"])]
    return sorted(shown, key=lambda kind: -counts[f"{kind} cost"])[:MOST_HABITS]
