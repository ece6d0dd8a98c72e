import hashlib
import json
from collections import Counter
from pathlib import Path

import pytest

from games.engine.cards import DECK, parse_card
from games.engine.shuffle import Shoe, commitment_to

VECTORS = json.loads((Path(__file__).parent.parent / "fixtures/shuffles.json").read_text())


@pytest.mark.parametrize("vector", VECTORS)
def test_a_secret_and_seeds_give_the_known_pack(vector):
    secret = bytes.fromhex(vector["secret"])
    pack = Shoe(secret, tuple(vector["client_seeds"]), vector["decks"])(vector["pack"])
    assert commitment_to(secret) == vector["commitment"]
    assert list(pack[:8]) == vector["first_cards"]
    assert Counter(pack) == Counter(DECK * vector["decks"])


def test_stacked_cards_move_to_the_top_of_the_first_pack_only():
    plain, stacked = Shoe(bytes(32), decks=2), Shoe(bytes(32), decks=2, stacked_cards=("6H", "AS"))
    rest = list(plain(1))
    rest.remove("6H")
    rest.remove("AS")
    assert list(stacked(1)) == ["6H", "AS", *rest]
    assert stacked(2) == plain(2)


def test_a_shoe_never_prints_its_secret():
    assert "abab" not in repr(Shoe(b"ab" * 16))


def chi_squared(packs):
    """Of card against position, scaled for permutations so that it has 51 x 51 degrees of freedom."""
    counts, expected = Counter(pair for pack in packs for pair in enumerate(pack)), len(packs) / 52
    return sum((counts[place, card] - expected) ** 2 / expected for place in range(52) for card in DECK) * 51 / 52


def test_every_card_is_equally_likely_in_every_position():
    packs = [Shoe(hashlib.sha256(b"%d" % number).digest())(1) for number in range(5200)]
    # The 0.1% and 99.9% points of chi-squared with 2,601 degrees of freedom.
    assert 2384 < chi_squared(packs) < 2830
    one_in_ten_unshuffled = [DECK if number % 10 == 0 else pack for number, pack in enumerate(packs)]
    assert chi_squared(one_in_ten_unshuffled) > 2830


@pytest.mark.parametrize(("text", "card"), [("10d", "TD"), (" as ", "AS"), ("3H", "3H"), ("1H", None), ("", None)])
def test_cards_are_read_as_people_type_them(text, card):
    assert parse_card(text) == card
