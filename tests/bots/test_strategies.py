from random import Random

import pytest

from games.bots.simulation import play_match, simulate
from games.bots.strategies import LEVELS, easy, expert, hard, medium
from games.engine.moves import Move
from games.engine.rules import resolve_rules
from games.engine.shuffle import Shoe
from tests.support.engine import DEAL, PASS, STAND, Play, bet, random_options


def with_piles(play, *piles):
    players = (player._replace(chips=chips) for player, chips in zip(play.match.players, piles, strict=True))
    return play.match._replace(players=tuple(players))


@pytest.mark.parametrize("level", LEVELS)
def test_every_level_finishes_a_match_under_any_rules(level):
    random = Random(3)
    for _ in range(120):
        preset, options = random_options(random)
        rules = resolve_rules(preset, options | {"rounds": options["rounds"] or 3})
        assert play_match(rules, [level] * rules.seats, Shoe(random.randbytes(32), decks=rules.decks)).result


def test_what_a_computer_is_given_does_not_change_when_the_hidden_cards_do():
    """The discarded blind card, the face-down third card and the rest of the pack all differ."""
    one = Play("2C KC 7C 4H JS 8D", blind_pot=True, secret=b"1" * 32)(DEAL, PASS, DEAL)
    other = Play("2C KC AD 4H JS 2D", blind_pot=True, secret=b"2" * 32)(DEAL, PASS, DEAL)
    assert one.match == other.match
    assert one(bet(1)).turns[-1].outcome != other(bet(1)).turns[-1].outcome


def test_the_levels_on_a_poor_spread_and_a_good_one():
    poor, good = Play("5H TS", ante=20)(DEAL).match, Play("2H KS", ante=20)(DEAL).match
    assert [level(poor) for level in (easy, medium, hard)] == [bet(7), PASS, PASS]
    assert [level(good) for level in (easy, medium, hard)] == [bet(7), bet(18), bet(40)]


def test_only_hard_counts_the_cards():
    match = Play("2H 2S 2D 2C AH AS 4H JS")(DEAL, DEAL, DEAL, DEAL).match
    assert (medium(match), hard(match).action) == (PASS, "bet")


@pytest.mark.parametrize("level", [medium, hard, expert])
def test_house_rules_are_played_sensibly(level):
    assert level(Play("AH KS", "acey_deucey")(DEAL).match).ace == "low"
    assert level(Play("3H 3S", "acey_deucey")(DEAL).match).direction == "higher"
    assert level(Play("3H QS", "acey_deucey", post_bet=True, ante=20)(DEAL).match).post_bet == 4
    assert level(Play("3H JS", "red_dog")(Move("deal", 10)).match) == Move("raise", 10)
    assert level(Play("3H TS", "red_dog")(Move("deal", 10)).match) == STAND


def test_the_expert_protects_a_lead_on_the_last_turn():
    match = with_piles(Play("3H 4H 2S KS", rounds=1, ante=20)(DEAL, DEAL), 170, 190)
    assert (hard(match).amount, (expert(match).amount or 0) < 20) == (40, True)


def test_the_expert_gambles_when_behind_on_the_last_turn():
    match = with_piles(Play("3H 4H 5S 8S", rounds=1, ante=20)(DEAL, DEAL), 190, 170)
    assert (hard(match), expert(match)) == (PASS, bet(21))


def test_the_expert_leaves_its_rival_nothing_to_win():
    match = with_piles(Play("2S AS", rounds=1, ante=20)(DEAL), 170, 190)
    assert (hard(match), expert(match)) == (bet(40), bet(39))


@pytest.mark.parametrize(("level", "below"), [("medium", "easy"), ("hard", "medium"), ("expert", "hard")])
def test_each_level_beats_three_of_the_level_below(level, below):
    score = simulate(resolve_rules("dashain"), [level, below, below, below], matches=600, seed=1)[0]
    assert score.win_share >= 0.3


def test_posts_that_wait_for_others_count_as_seen():
    """28 of 50 cards win between a 4 and a queen, but only 22 of 44 once the others' posts are face up."""
    for dealing, action in (("in_turn", "bet"), ("all_first", "pass")):
        match = Play("4H QS 5C 6C 7C 8C 9C TC", seats=4, dealing=dealing)(DEAL).match
        assert (medium(match).action, hard(match).action) == (action, action)


def test_the_expert_knows_that_a_rebought_pile_is_no_lead():
    ahead = with_piles(Play("5H TS", rounds=1, rebuys=1, ante=20, first_seat=1)(DEAL), 180, 200)
    ahead = ahead._replace(places_left=())
    behind = ahead._replace(players=(ahead.players[0], ahead.players[1]._replace(chips=350, bought_in=200)))
    assert (expert(ahead), expert(behind).amount > 30) == (PASS, True)
