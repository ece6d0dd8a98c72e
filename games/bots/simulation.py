"""Many seeded matches between strategies, on the engine alone."""

import hashlib
from collections.abc import Callable, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from functools import partial
from math import sqrt
from statistics import fmean, variance

from games.bots.autoplay import automatic_move
from games.bots.strategies import STRATEGIES, Strategy
from games.engine.play import apply_move, start_match
from games.engine.rules import Rules
from games.engine.shuffle import Packs, Shoe
from games.engine.state import Match

_Z_95 = 1.96
_MATCHES_PER_TASK = 50


@dataclass(frozen=True)
class Score:
    strategy: str
    win_share: float
    win_share_low: float
    win_share_high: float
    mean_chips: float
    mean_chips_margin: float


Seating = Callable[[Sequence[str], Packs], Mapping[int, Strategy]]
"""Gives each seat of one match its strategy, from the names in seat order."""


def built_in(lineup: Sequence[str], packs: Packs) -> dict[int, Strategy]:
    return {seat: STRATEGIES[name] for seat, name in enumerate(lineup)}


def play_match(rules: Rules, lineup: Sequence[str], packs: Packs, seating: Seating = built_in) -> Match:
    computers = seating(lineup, packs)
    match = start_match(rules, [False] * len(lineup), packs).match
    while move := automatic_move(match, computers):
        match = apply_move(match, move, packs).match
    return match


def simulate(
    rules: Rules,
    lineup: Sequence[str],
    *,
    matches: int,
    seed: int,
    workers: int | None = None,
    rotate: bool = True,
    on_match: Callable[[], object] = lambda: None,
    seating: Seating = built_in,
    start_worker: Callable[[], object] | None = None,
) -> list[Score]:
    """One score for each place in the line-up. The result depends on the seed and not on the workers."""
    play = partial(_play_numbered, rules, tuple(lineup), seed, rotate, seating)
    results = []
    with ProcessPoolExecutor(workers, initializer=start_worker) as pool:
        for result in pool.map(play, range(matches), chunksize=_MATCHES_PER_TASK):
            results.append(result)
            on_match()
    return [_score(name, [result[place] for result in results]) for place, name in enumerate(lineup)]


def _play_numbered(
    rules: Rules, lineup: tuple[str, ...], seed: int, rotate: bool, seating: Seating, number: int
) -> list[tuple[float, int]]:
    """For each place in the line-up: its share of the win, and its chips less any rebuys."""
    shift = number % len(lineup) if rotate else 0
    shoe = Shoe(hashlib.sha256(f"{seed}:{number}".encode()).digest(), decks=rules.decks)
    match = play_match(rules, lineup[shift:] + lineup[:shift], shoe, seating)
    winners = match.result.winners if match.result else ()
    seats = [(place - shift) % len(lineup) for place in range(len(lineup))]
    return [(1 / len(winners) if seat in winners else 0.0, match.players[seat].net_pile) for seat in seats]


def _score(name: str, results: list[tuple[float, int]]) -> Score:
    count = len(results)
    share, piles = fmean(share for share, _ in results), [chips for _, chips in results]
    # Wilson's interval, which stays honest for few matches and for shares near 0 or 1.
    pull = _Z_95**2 / count
    middle = (share + pull / 2) / (1 + pull)
    margin = _Z_95 * sqrt(share * (1 - share) / count + pull / (4 * count)) / (1 + pull)
    chips_margin = _Z_95 * sqrt(variance(piles) / count) if count > 1 else 0.0
    return Score(name, share, max(middle - margin, 0), min(middle + margin, 1), fmean(piles), chips_margin)
