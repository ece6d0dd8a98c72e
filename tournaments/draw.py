"""Who sits with whom in a heat, and in what order. It needs no database."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Sequence
from math import ceil
from random import Random
from typing import Generic, TypeVar

Player = TypeVar("Player", bound=Hashable)

_MOST_SWAPS_TRIED = 10_000


class _History(Generic[Player]):
    def __init__(self, tables: Iterable[Sequence[Player]]) -> None:
        self.meetings: dict[Player, Counter[Player]] = defaultdict(Counter)
        self.first_turns: Counter[Player] = Counter()
        self.seat_numbers: Counter[Player] = Counter()
        for table in tables:
            self.first_turns[table[0]] += 1
            for seat, player in enumerate(table):
                self.seat_numbers[player] += seat
                self.meetings[player].update(other for other in table if other != player)

    def cost(self, table: Sequence[Player], seat: int) -> int:
        """How often this seat's player has met the others, plus how often the table's first player has been first."""
        met = self.meetings[table[seat]]
        return sum(met.get(other, 0) for other in table) + min(self.first_turns.get(each, 0) for each in table)

    def in_order_of_play(self, table: Sequence[Player]) -> list[Player]:
        return sorted(table, key=lambda player: (self.first_turns[player], -self.seat_numbers[player]))


def draw_tables(
    players: Iterable[Player], seats: int, earlier: Iterable[Sequence[Player]], random: Random
) -> list[list[Player]]:
    """The fewest tables that seat everyone, with sizes that differ by at most one.

    `earlier` holds the tables of earlier heats. Like those returned, each is in the order of play.
    """
    shuffled, history = list(players), _History(earlier)
    random.shuffle(shuffled)
    count = ceil(len(shuffled) / seats)
    # Dealing them out in this order gives each table one of those who have been first least often.
    shuffled.sort(key=history.first_turns.__getitem__)
    tables = [shuffled[number::count] for number in range(count)]
    if count > 1 and history.meetings:
        _swap_players(tables, history, random)
    return [history.in_order_of_play(table) for table in tables]


def _swap_players(tables: list[list[Player]], history: _History[Player], random: Random) -> None:
    """Swap random pairs, and undo each swap that makes things worse. Level swaps stay, to get out of dead ends."""
    for _ in range(_MOST_SWAPS_TRIED):
        one, other = random.sample(tables, 2)
        seat, other_seat = random.randrange(len(one)), random.randrange(len(other))
        before = history.cost(one, seat) + history.cost(other, other_seat)
        one[seat], other[other_seat] = other[other_seat], one[seat]
        if history.cost(one, seat) + history.cost(other, other_seat) > before:
            one[seat], other[other_seat] = other[other_seat], one[seat]
