"""What a third card does to a bet. Settling a turn and working out odds both ask here."""

from typing import Literal

from games.engine.cards import ACE, SIX, rank_of, value_of
from games.engine.moves import AceCall, Direction
from games.engine.rules import Rules

ThirdCardOutcome = Literal["win", "lose", "post"]

RED_DOG_THREE_OF_A_KIND = 11
_RED_DOG_NARROW_SPREADS = {1: 5, 2: 4, 3: 2}
_SATAN_SIXES = 6


def red_dog_payout(spread: int) -> int:
    return _RED_DOG_NARROW_SPREADS.get(spread, 1)


def post_values(rules: Rules, posts: tuple[str, ...], ace_call: AceCall | None) -> tuple[int, int]:
    """A call is for the first post if that is an ace, and otherwise for the second."""
    first, second = rank_of(posts[0]), rank_of(posts[1])
    aces_low, called_low = rules.aces == "low", ace_call == "low"
    return (
        value_of(first, aces_low=aces_low or called_low),
        value_of(second, aces_low=aces_low or (called_low and first != ACE)),
    )


def earns_pair_bonus(rules: Rules, values: tuple[int, ...]) -> bool:
    return rules.pair_bonus > 0 and values[0] == values[1]


def third_value(rules: Rules, values: tuple[int, ...], rank: int) -> int:
    """An ace that matches only a low post lies on that post."""
    high = value_of(rank, aces_low=False)
    low = value_of(rank, aces_low=True)
    return low if rules.aces == "low" or (low in values and high not in values) else high


def outcome_of(values: tuple[int, ...], third: int, direction: Direction | None = None) -> ThirdCardOutcome:
    if third in values:
        return "post"
    if direction:
        return "win" if (third > values[0]) == (direction == "higher") else "lose"
    return "win" if min(values) < third < max(values) else "lose"


def post_multiplier(rules: Rules, values: tuple[int, ...], rank: int) -> int:
    """What matching the post of this rank costs, per chip: the largest penalty that applies."""
    if rules.no_double_penalty:
        return 1
    is_pair = values[0] == values[1]
    return max(
        rules.post_multiplier,
        rules.ace_post_multiplier if rank == ACE else 1,
        rules.pair_post_multiplier if is_pair else 1,
        _SATAN_SIXES if rules.satan_sixes and is_pair and rank == SIX else 1,
    )
