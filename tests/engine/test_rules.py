from dataclasses import fields

import pytest

from games.engine.options import OPTIONS
from games.engine.rules import InvalidRulesError, Rules, resolve_rules


def test_the_rules_hold_exactly_the_catalogues_options():
    assert {field.name for field in fields(Rules)} == {"preset", "version", *OPTIONS}


@pytest.mark.parametrize(
    ("preset", "overrides", "option", "words"),
    [
        ("dashain", {"seats": 7}, "seats", "from 2 to 6"),
        ("acey_deucey", {"seats": 1}, "seats", "from 2 to 12"),
        ("red_dog", {"seats": 9}, "seats", "from 1 to 8"),
        ("dashain", {"rounds": 101}, "rounds", "from 1 to 100, or null"),
        ("dashain", {"ante": 200}, "ante", "from 1 to 199"),
        ("dashain", {"starting_chips": 5}, "ante", "starting_chips is 5"),
        ("dashain", {"min_bet": 201}, "min_bet", "starting_chips"),
        ("dashain", {"min_bet": 9, "max_bet": 8}, "max_bet", "at least min_bet"),
        ("dashain", {"first_seat": 4}, "first_seat", "from 0 to 3"),
        ("dashain", {"no_gap_fee": 201}, "no_gap_fee", "starting_chips"),
        ("dashain", {"aces": "wild"}, "aces", "high, low, call, call_early"),
        ("dashain", {"decks": True}, "decks", "whole number"),
        ("dashain", {"antee": 1}, "antee", "Did you mean ante?"),
        ("dashain", {"satan_sixes": True}, "satan_sixes", "pairs: pass"),
        ("acey_deucey", {"satan_sixes": True, "no_double_penalty": True}, "satan_sixes", "no_double_penalty"),
        ("dashain", {"auto_pot": True, "aces": "low"}, "auto_pot", "aces: low"),
        ("dashain", {"pair_bonus": 201}, "pair_bonus", "starting_chips, which is 200"),
        ("acey_deucey", {"pair_bonus": 1}, "pair_bonus", "pairs: higher_lower"),
        ("red_dog", {"pair_bonus": 1}, "pair_bonus", "not an option of red_dog"),
        ("red_dog", {"on_no_gap": "deal_again"}, "on_no_gap", "not an option of red_dog"),
        ("red_dog", {"ante": 5}, "ante", "not an option of red_dog"),
        ("red_dog", {"max_bet": None}, "max_bet", "from 1 to 1000000 in red_dog"),
    ],
)
def test_a_refused_rule_set_names_the_option_and_what_it_allows(preset, overrides, option, words):
    with pytest.raises(InvalidRulesError) as refusal:
        resolve_rules(preset, overrides)
    assert list(refusal.value.faults) == [option]
    assert option in str(refusal.value)
    assert words in str(refusal.value)


def test_red_dog_has_no_ante_to_outgrow_a_small_pile():
    assert resolve_rules("red_dog", {"starting_chips": 2}).starting_chips == 2
