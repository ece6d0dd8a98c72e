from fractions import Fraction
from itertools import product

import pytest

from games.engine.cards import RANKS
from games.engine.legal import default_decision
from games.engine.moves import BadArgumentError, IllegalActionError, Move, OutOfRangeError
from games.engine.play import apply_move
from games.engine.step import Step
from games.engine.turns import play_decision
from tests.support.engine import DEAL, PASS, STAND, Play, bet

HIGH, LOW = Move("call_ace", ace="high"), Move("call_ace", ace="low")


@pytest.mark.parametrize(
    ("options", "least", "most"),
    [
        ({}, 1, 10),
        ({"max_bet": 7}, 1, 7),
        ({"seats": 3, "half_pot_first_round": True}, 1, 8),
        ({"min_bet": 50}, 10, 10),
        ({"starting_chips": 8, "min_bet": 5}, 3, 3),
    ],
)
def test_the_limits_of_a_bet(options, least, most):
    play = Play("3H QS", **options)(DEAL)
    assert (play.legal["bet"]["min"], play.legal["bet"]["max"]) == (least, most)
    with pytest.raises(OutOfRangeError):
        play(bet(most + 1))


def test_the_half_pot_limit_ends_with_the_first_round():
    play = Play("3H 4H 5H 6H 2S KS", half_pot_first_round=True)(DEAL, DEAL, DEAL)
    assert play.legal["bet"]["max"] == 20


@pytest.mark.parametrize(
    ("cards", "spreads"),
    [("AH 7S", {"high": 6, "low": 5}), ("AH AS", {"high": 0, "low": 12}), ("AH 2S", {"high": 11, "low": 0})],
)
def test_an_ace_call_shows_each_spread(cards, spreads):
    assert Play(cards, "acey_deucey")(DEAL).legal == {"call_ace": spreads}


def test_an_early_call_is_made_before_the_second_post():
    play = Play("AH 9S", aces="call_early")(DEAL)
    assert (play.match.turn.posts, play.match.cards_remaining) == (("AH",), 51)
    assert play.legal == {"call_ace": {"high": None, "low": None}}
    assert play(LOW).match.turn.post_values == (1, 9)


@pytest.mark.parametrize(
    ("cards", "options", "moves", "is_forced"),
    [
        ("2S AH", {}, [], True),
        ("AH 2S", {"aces": "call"}, [], True),
        ("AH 2S", {"aces": "call_early"}, [HIGH], True),
        ("AH KS", {"aces": "call"}, [LOW], False),
    ],
)
def test_auto_pot_needs_a_high_ace_and_a_two(cards, options, moves, is_forced):
    legal = Play(cards, auto_pot=True, **options)(DEAL, *moves).legal
    assert ("pass" not in legal, legal["bet"]["min"]) == (is_forced, 10 if is_forced else 1)


def test_an_ace_called_low_early_stays_low_under_auto_pot():
    assert Play("AH 2S", auto_pot=True, aces="call_early")(DEAL, LOW).turns[0].outcome == "no_gap"


def test_low_aces_lie_below_the_two():
    [turn] = Play("AH 3S 2D", aces="low")(DEAL, bet(1)).turns
    assert (turn.post_values, turn.outcome) == ((1, 3), "win")


def test_two_aces_called_apart_are_no_pair_but_a_third_ace_is_a_post():
    play = Play("AH AS AD", "acey_deucey", pair_post_multiplier=9)(DEAL, LOW)
    assert (play.legal["bet"]["needs_direction"], play.legal["bet"]["worst_multiplier"]) == (False, 4)
    assert play(bet(2)).turns[0].net == -8


def test_the_multiplier_is_the_largest_and_not_a_product():
    assert Play("AH AS AD", "acey_deucey")(DEAL, HIGH, bet(1, "lower")).turns[0].multiplier == 4


def test_a_third_ace_lies_on_the_low_post_that_it_matches():
    assert Play("AH 9S AD", "acey_deucey")(DEAL, LOW, bet(1)).turns[0].third_value == 1


def test_the_no_gap_fee_takes_no_more_than_the_pile():
    assert Play("7H 8S", starting_chips=8, no_gap_fee=6)(DEAL).turns[0].net == -3


def test_a_direction_is_needed_on_a_pair_and_only_there():
    with pytest.raises(BadArgumentError, match="choose a direction"):
        Play("7H 7S", "acey_deucey")(DEAL, bet(1))
    with pytest.raises(BadArgumentError, match="no direction to choose"):
        Play("3H 9S", "acey_deucey")(DEAL, bet(1, "higher"))


def test_a_lost_side_bet_goes_into_the_pot_before_the_win_comes_out():
    play = Play("3H QS 7D", post_bet=True, ante=20)(DEAL, bet(40, post_bet=4))
    assert (play.turns[0].net, play.match.pot) == (36, 4)
    assert [transfer.kind for transfer in play.transfers if transfer.turn] == ["post_bet", "win"]


def test_both_stakes_together_are_at_most_the_pile():
    play = Play("3H QS", post_bet=True, post_bet_odds=1, ante=20, starting_chips=30)(DEAL)
    assert play.legal["bet"]["post_bet_max"] == 9
    with pytest.raises(OutOfRangeError, match="side bet must be from 0 to 2"):
        play(bet(8, post_bet=3))


def test_a_blind_card_is_used_up_but_never_seen():
    play = Play("7H 8S 2D 3C", blind_pot=True)(DEAL)
    assert (play.match.cards_remaining, sum(play.match.seen), play.turns[0].third) == (49, 2, None)


def test_a_forced_bet_cannot_be_passed():
    with pytest.raises(IllegalActionError, match="You may bet"):
        Play("3H QS", allow_pass=False)(DEAL, PASS)


@pytest.mark.parametrize(
    ("cards", "options", "expected"),
    [
        ("3H QS", {}, PASS),
        ("AH 8S", {"aces": "call"}, LOW),
        ("AH 7S", {"aces": "call"}, HIGH),
        ("AH KS", {"aces": "call_early"}, HIGH),
        ("8H 8S", {"pairs": "higher_lower", "allow_pass": False, "min_bet": 2}, bet(2, "higher")),
        ("9H 9S", {"pairs": "higher_lower", "allow_pass": False}, bet(1, "lower")),
        ("8H 8S", {"pairs": "higher_lower", "allow_pass": False, "aces": "low"}, bet(1, "lower")),
    ],
)
def test_the_default_decision(cards, options, expected):
    assert default_decision(Play(cards, **options)(DEAL).match) == expected


def test_a_red_dog_raise_is_bounded_by_the_wager_and_the_pile():
    assert Play("2H KS", "red_dog")(Move("deal", 30)).legal["raise"] == {"min": 1, "max": 30}
    assert Play("2H KS", "red_dog", starting_chips=40)(Move("deal", 30)).legal["raise"]["max"] == 10
    assert Play("2H KS", "red_dog", starting_chips=30)(Move("deal", 30)).legal == {"stand": {}}


def test_red_dog_moves_no_chips_before_the_turn_is_settled():
    play = Play("2H KS 7D", "red_dog")(Move("deal", 30))
    assert play.piles == [200]
    assert play(STAND).piles == [230]


@pytest.mark.parametrize(("decks", "edge"), [(1, 3.155), (2, 3.077), (4, 2.884), (6, 2.798), (8, 2.751)])
def test_red_dogs_house_edge_when_raising_on_seven_or_more(decks, edge):
    start, cards, gain = Play("", "red_dog", decks=decks, rounds=1).match, 52 * decks, Fraction()
    for ranks in product(RANKS, repeat=3):
        ways = 1
        for place, rank in enumerate(ranks):
            ways *= 4 * decks - ranks[:place].count(rank)

        def packs(_, ranks=ranks):
            return [rank + "S" for rank in ranks]

        match = apply_move(start, Move("deal", 1), packs).match
        if match.turn:
            match = apply_move(match, Move("raise", 1) if match.turn.spread >= 7 else STAND, packs).match
        gain += Fraction(ways * (match.players[0].chips - 200), cards * (cards - 1) * (cards - 2))
    assert round(float(-100 * gain), 3) == edge


@pytest.mark.parametrize("action", ["pas", "vote"])
def test_what_is_no_decision_is_never_settled_as_one(action):
    play = Play("3H QS 7D", "red_dog")(Move("deal", 5))
    with pytest.raises(IllegalActionError, match=action):
        play_decision(Step(play.match, play.shoe), Move(action))
