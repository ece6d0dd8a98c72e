from collections import Counter
from itertools import combinations
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tournaments.draw import draw_tables


@given(people=st.integers(2, 200), seats=st.integers(3, 12))
@settings(max_examples=100)
def test_everyone_sits_at_the_fewest_tables_of_nearly_one_size_and_nobody_alone(people, seats):
    tables = draw_tables(range(people), seats, [], Random(1))
    sizes = list(map(len, tables))
    assert sorted(player for table in tables for player in table) == list(range(people))
    assert (len(tables) - 1) * seats < people
    assert max(2, max(sizes) - 1) <= min(sizes) <= max(sizes) <= seats


def test_the_first_heat_is_drawn_at_random():
    assert len({str(draw_tables(range(12), 4, [], Random(seed))) for seed in range(10)}) == 10


@pytest.mark.parametrize(("people", "seats", "heats"), [(9, 3, 2), (16, 4, 3), (60, 4, 5), (60, 6, 3), (1000, 4, 3)])
def test_later_heats_repeat_no_opponent_and_even_out_who_is_first(people, seats, heats):
    earlier, random = [], Random(7)
    for _ in range(heats):
        earlier += draw_tables(range(people), seats, earlier, random)
    assert max(Counter(pair for table in earlier for pair in combinations(sorted(table), 2)).values()) == 1
    first_turns = Counter(table[0] for table in earlier)
    assert max(first_turns.values()) - min(first_turns[player] for player in range(people)) <= 1


@pytest.mark.parametrize(("people", "families", "size"), [(8, 1, 2), (41, 6, 3), (41, 4, 4), (1000, 150, 2)])
def test_the_people_of_one_device_sit_together_in_every_heat(people, families, size):
    plays_on, earlier, random = {player: f"phone {player // size}" for player in range(families * size)}, [], Random(3)
    for _ in range(3):
        earlier += (tables := draw_tables(range(people), 4, earlier, random, plays_on))
        at_tables = {
            (plays_on[player], number) for number, table in enumerate(tables) for player in table if player in plays_on
        }
        assert len(at_tables) == families
