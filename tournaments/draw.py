"""Who sits with whom in a heat, and in what order. It needs no database."""

from collections import Counter, defaultdict
from collections.abc import Hashable, Iterable, Mapping, Sequence
from heapq import heappop, heappush
from math import ceil
from random import Random
from typing import Generic, TypeVar

Player = TypeVar("Player", bound=Hashable)

_SWAPS_TRIED_A_PLAYER, _MOST_SWAPS_TRIED = 300, 10_000
_MEETINGS_WORTH_SHARING_A_TABLE = 20
"""A phone cannot show two tables at once, which is worse than any repeated opponent."""


class _Costs(Generic[Player]):
    def __init__(self, earlier: Iterable[Sequence[Player]], device_of: Mapping[Player, Hashable]) -> None:
        self.meetings: dict[Player, Counter[Player]] = defaultdict(Counter)
        self.first_turns: Counter[Player] = Counter()
        self.seat_numbers: Counter[Player] = Counter()
        for table in earlier:
            self.first_turns[table[0]] += 1
            for seat, player in enumerate(table):
                self.seat_numbers[player] += seat
                self.meetings[player].update(other for other in table if other != player)
        self._device_of = device_of

    def of(self, table: Sequence[Player], seat: int) -> int:
        """How often this seat's player has met the others, plus how often the table's first player has been first.

        Each of the others who uses the same device lowers it.
        """
        met, device = self.meetings[table[seat]], self._device_of[table[seat]]
        cost = sum(
            -_MEETINGS_WORTH_SHARING_A_TABLE if self._device_of[each] == device else met.get(each, 0) for each in table
        )
        return cost + min(self.first_turns.get(each, 0) for each in table)

    def in_order_of_play(self, table: Sequence[Player]) -> list[Player]:
        return sorted(table, key=lambda player: (self.first_turns[player], -self.seat_numbers[player]))


def draw_tables(
    players: Iterable[Player],
    seats: int,
    earlier: Iterable[Sequence[Player]],
    random: Random,
    plays_on: Mapping[Player, Hashable] | None = None,
) -> list[list[Player]]:
    """The fewest tables that seat everyone, with sizes that differ by at most one.

    `earlier` holds the tables of earlier heats. Like those returned, each is in the order of play.
    """
    shuffled = list(players)
    device_of = {player: (plays_on or {}).get(player) or player for player in shuffled}
    costs = _Costs(earlier, device_of)
    random.shuffle(shuffled)
    count = ceil(len(shuffled) / seats)
    # Dealing them out in this order gives each table one of those who have been first least often.
    shuffled.sort(key=costs.first_turns.__getitem__)
    groups = defaultdict(list)
    for player in shuffled:
        groups[device_of[player]].append(player)
    tables = _deal(groups.values(), len(shuffled), count)
    if count > 1 and costs.meetings:
        _swap_players(tables, costs, random)
    return [costs.in_order_of_play(table) for table in tables]


def _deal(groups: Iterable[list[Player]], people: int, count: int) -> list[list[Player]]:
    """Each group goes to the emptiest table, the largest group first. What does not fit goes to the next."""
    tables: list[list[Player]] = [[] for _ in range(count)]
    emptiest = [(0, number) for number in range(count)]
    for group in sorted(groups, key=len, reverse=True):
        while group:
            _, number = heappop(emptiest)
            table, size = tables[number], len(range(number, people, count))
            while group and len(table) < size:
                table.append(group.pop())
            if len(table) < size:
                heappush(emptiest, (len(table), number))
    return tables


def _swap_players(tables: list[list[Player]], costs: _Costs[Player], random: Random) -> None:
    """Swap random pairs, and undo each swap that makes things worse. Level swaps stay, to get out of dead ends."""
    for _ in range(min(_SWAPS_TRIED_A_PLAYER * sum(map(len, tables)), _MOST_SWAPS_TRIED)):
        one, other = random.sample(tables, 2)
        seat, other_seat = random.randrange(len(one)), random.randrange(len(other))
        before = costs.of(one, seat) + costs.of(other, other_seat)
        one[seat], other[other_seat] = other[other_seat], one[seat]
        if costs.of(one, seat) + costs.of(other, other_seat) > before:
            one[seat], other[other_seat] = other[other_seat], one[seat]
