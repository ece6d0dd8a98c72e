"""Dealing all the posts first, betting in steps, and rebuys."""

import pytest

from games.bots import odds
from games.engine.cards import rank_of
from games.engine.moves import Move, OutOfRangeError
from games.engine.rules import InvalidRulesError, resolve_rules
from tests.support.engine import DEAL, PASS, Play, bet, leave, vote

THREE_HANDS = "2H KS 3H QS 4H JS"


def dealt_first(cards=THREE_HANDS, **options):
    return Play(cards, **{"dealing": "all_first", "seats": 3} | options)


def waiting(play):
    return {each.seat: " ".join(each.posts) for each in play.match.waiting_posts}


def test_everyone_gets_posts_in_the_order_of_play_and_third_cards_follow_in_betting_order():
    play = dealt_first(f"{THREE_HANDS} 7D 8D", first_seat=1)
    assert waiting(play) == {1: "2H KS", 2: "3H QS", 0: "4H JS"}
    assert odds.unseen_cards(play.match)[rank_of("JS")] == 3
    assert waiting(play(DEAL)) == {2: "3H QS", 0: "4H JS"}
    play(bet(1), DEAL, PASS, DEAL, bet(1))
    assert [(turn.seat, turn.position, turn.third, turn.third_position) for turn in play.turns] == [
        (1, 0, "7D", 6),
        (2, 2, None, None),
        (0, 4, "8D", 7),
    ]
    assert (list(waiting(play)), play.match.turn.position) == ([2, 0, 1], 8)


@pytest.mark.parametrize(
    ("options", "rounds_of_the_first_pack"),
    [({}, 8), ({"short_pack": 41}, 2), ({"reshuffle": "every_round"}, 1), ({"seats": 6}, 3)],
)
def test_the_pack_is_shuffled_only_before_the_posts_and_only_if_it_is_short(options, rounds_of_the_first_pack):
    play = dealt_first("", rounds=9, **options)
    while play.match.pack == 1:
        play(Move("play_default"))
    assert (play.match.round, len(waiting(play))) == (rounds_of_the_first_pack + 1, play.match.rules.seats)


def test_posts_outlast_an_empty_pot_but_not_a_seat_that_leaves_or_antes_its_last_chip():
    play = dealt_first(f"{THREE_HANDS} 7D")(DEAL, bet(15))
    assert (waiting(play), play.match.pot) == ({1: "3H QS", 2: "4H JS"}, 15)
    assert waiting(play(leave(2))) == {1: "3H QS"}
    assert odds.unseen_cards(play.match)[rank_of("JS")] == 3

    play = dealt_first(f"{THREE_HANDS} 7D")
    rich, poor = play.match.players[0], play.match.players[1]._replace(chips=5)
    play.match = play.match._replace(players=(rich, poor, rich))
    assert (waiting(play(DEAL, bet(15))), play.match.turn.seat) == ({2: "4H JS"}, 2)


def test_waiting_posts_do_not_delay_an_agreed_stop_but_a_turn_that_was_dealt_does():
    stopped = dealt_first()(vote(0, 1, 2))
    assert (stopped.match.result.reason, stopped.turns, waiting(stopped)) == ("agreed", [], {})
    assert dealt_first()(DEAL, vote(0, 1, 2), PASS).match.result is None


def test_a_tie_break_is_dealt_afresh_to_those_who_are_level():
    play = dealt_first(f"{THREE_HANDS} 2D 5H TS 6H 9S", rounds=1, ties="extra_turn")
    play(DEAL, PASS, DEAL, bet(1), DEAL, PASS)
    assert (play.match.tie.winners, waiting(play)) == ((0, 2), {0: "5H TS", 2: "6H 9S"})


@pytest.mark.parametrize(
    ("option", "value"),
    [("reshuffle", "every_turn"), ("aces", "call_early"), ("blind_pot", True), ("on_no_gap", "deal_again")],
)
def test_dealing_first_is_refused_with_the_reason(option, value):
    with pytest.raises(InvalidRulesError, match=f"all_first cannot go with {option}.*, since"):
        resolve_rules("dashain", {"dealing": "all_first", option: value})


@pytest.mark.parametrize("option", [{"dealing": "all_first"}, {"bet_step": 5}, {"rebuys": 1}])
def test_red_dog_refuses_them(option):
    with pytest.raises(InvalidRulesError, match="has no pot"):
        resolve_rules("red_dog", option)


@pytest.mark.parametrize(
    ("options", "least", "sizes"),
    [
        ({"ante": 24}, 5, [10, 20, 45]),
        ({"ante": 24, "min_bet": 11}, 15, [15, 20, 45]),
        ({"ante": 24, "min_bet": 11, "max_bet": 14}, 10, [10]),
        ({"ante": 24, "half_pot_first_round": True}, 5, [5, 10, 20]),
        ({"ante": 2}, 4, [4]),
        ({"ante": 5, "starting_chips": 8}, 3, [3]),
        ({"ante": 24, "auto_pot": True}, 45, [45]),
    ],
)
def test_the_limits_keep_to_the_step_unless_less_than_a_step_can_be_bet(options, least, sizes):
    play = Play("AS 2H 7D", bet_step=5, **options)(DEAL)
    limits = play.legal["bet"]
    assert (limits["min"], limits["max"], limits["sizes"], limits["step"]) == (least, sizes[-1], sizes, 5)
    assert play(bet(least)).turns[0].net == least


@pytest.mark.parametrize("amount", [3, 7, 47])
def test_an_amount_off_the_step_is_refused_by_naming_the_step(amount):
    with pytest.raises(OutOfRangeError, match=r"multiples of 5\. The amount must be from 5 to 45"):
        Play("3H QS", bet_step=5, ante=24)(DEAL, bet(amount))


def test_a_side_bet_is_not_stepped():
    assert Play("3H QS 7D", bet_step=5, ante=24, post_bet=True)(DEAL, bet(5, post_bet=3)).turns[0].net == 2


@pytest.mark.parametrize("options", [{"bet_step": 201}, {"bet_step": 10, "max_bet": 9}])
def test_a_step_cannot_exceed_the_pile_or_the_limit(options):
    with pytest.raises(InvalidRulesError, match="bet_step must be"):
        resolve_rules("dashain", options)


def gone_broke(more_cards="", **options):
    """Seat 0 has lost its 10 chips in the first turn."""
    rules = {"starting_chips": 10, "rebuys": 1, "rotate_first_turn": False} | options
    return Play(f"3H QS 2D 4H JS {more_cards}", **rules)(DEAL, bet(5))


def test_a_broke_seat_buys_in_before_the_next_rounds_antes_until_it_has_no_rebuy_left():
    play = gone_broke("5H TS 2C 6H 9S", rounds=3)
    assert play.piles == [0, 5]
    play(DEAL, PASS)
    assert [(each.kind, each.source, each.amount) for each in play.transfers[-3:]] == [
        ("buy_in", "house", 10),
        ("ante", 0, 5),
        ("ante", 1, 5),
    ]
    play(DEAL, bet(5))
    assert [player.bought_in for player in play.match.players] == [10, 10]
    assert play.match.turn.seat == 1


def test_the_winner_goes_by_the_pile_less_what_was_bought():
    play = gone_broke("5H TS 7C 6H 9S", rounds=2, ante_every_round=False)(DEAL, PASS, DEAL, bet(4), DEAL, PASS)
    assert (play.piles, play.match.result.winners) == ([19, 10], (1,))


def test_a_seat_with_a_rebuy_keeps_an_open_ended_match_going():
    assert gone_broke(rounds=None, rebuys=0).match.result.reason == "no_chips"
    assert gone_broke(rounds=None)(DEAL, PASS).match.round == 2


def test_nobody_rebuys_after_leaving_or_in_a_tie_break():
    assert gone_broke(seats=3)(leave(0), DEAL, PASS, Move("play_default")).match.players[0].bought_in == 0
    play = Play("3H QS 2D 4H JS 2C", starting_chips=10, rebuys=1, rounds=1, ties="extra_turn")
    play(DEAL, bet(5), DEAL, bet(5))
    assert (play.match.round, play.match.result.winners) == (2, (0, 1))
    assert [player.bought_in for player in play.match.players] == [0, 0]
