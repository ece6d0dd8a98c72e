"""`call_either`, `pair_bonus`, `deal_again` and `every_round`."""

import pytest

from games.bots import odds
from games.documents.hints import odds_document
from games.engine.legal import default_decision
from games.engine.moves import Move
from games.engine.state import Result
from tests.support.engine import DEAL, PASS, STAND, Play, bet, leave, vote

HIGH, LOW = Move("call_ace", ace="high"), Move("call_ace", ace="low")


@pytest.mark.parametrize(
    ("cards", "spreads", "values_if_low"),
    [
        ("KH AS", {"high": 0, "low": 11}, (13, 1)),
        ("AS KH", {"high": 0, "low": 11}, (1, 13)),
        ("2H AS", {"high": 11, "low": 0}, (2, 1)),
        ("AH AS", {"high": 0, "low": 12}, (1, 14)),
    ],
)
def test_call_either_calls_an_ace_in_either_post(cards, spreads, values_if_low):
    play = Play(cards, aces="call_either")(DEAL)
    assert play.legal == {"call_ace": spreads}
    [called] = [event for event in play(LOW).events if event.type == "ace_called"]
    assert called.match.turn.post_values == values_if_low


@pytest.mark.parametrize(("third", "outcome", "net"), [("2D", "win", 3), ("AD", "post", -12), ("KD", "post", -6)])
def test_a_second_ace_called_low_is_a_post_like_any_other(third, outcome, net):
    [turn] = Play(f"KH AS {third}", "acey_deucey", aces="call_either")(DEAL, LOW, bet(3)).turns
    assert (turn.outcome, turn.net) == (outcome, net)


@pytest.mark.parametrize("cards", ["AH 2S", "2S AH"])
def test_auto_pot_forces_an_ace_and_a_two_in_either_order_with_no_call(cards):
    legal = Play(cards, aces="call_either", auto_pot=True)(DEAL).legal
    assert (list(legal), legal["bet"]["min"]) == (["bet"], 10)


def test_the_odds_and_the_default_know_a_second_ace():
    match = Play("KH AS", aces="call_either")(DEAL).match
    assert odds_document(match)["choices"]["low"]["win"] == 44 / 50
    assert default_decision(match) == odds.best_move(match)[0] == LOW
    assert "call_ace" not in Play("KH AS", aces="call")(DEAL).legal


@pytest.mark.parametrize(("cards", "net", "kind"), [("7H 7S", 3, "bonus"), ("7H 8S", -2, "fee")])
def test_a_pair_takes_the_bonus_and_pays_no_fee(cards, net, kind):
    play = Play(cards, pair_bonus=3, no_gap_fee=2)(DEAL)
    assert (play.turns[0].outcome, play.turns[0].net, play.match.pot) == ("no_gap", net, 10 - net)
    assert [transfer.kind for transfer in play.transfers if transfer.turn == 1] == [kind]


def test_a_pot_that_a_bonus_empties_is_treated_as_any_other():
    play = Play("7H 7S", pair_bonus=50)(DEAL)
    assert (play.turns[0].net, play.turns[0].pot_after, play.piles, play.match.pot) == (10, 0, [200, 190], 10)
    assert Play("7H 7S", pair_bonus=50, on_empty_pot="end")(DEAL).match.result == Result("pot_empty", (0,))


def test_two_aces_called_high_earn_the_bonus_and_the_odds_weigh_it():
    small, large = (Play("AH AS", aces="call", ante=50, max_bet=10, pair_bonus=bonus)(DEAL) for bonus in (5, 20))
    assert (odds.best_move(small.match)[0], odds.best_move(large.match)) == (LOW, (HIGH, 20))
    assert large(HIGH).turns[0].net == 20


def test_deal_again_gives_the_seat_a_new_turn_of_the_same_round():
    play = Play("7H 8S 4C 4D 2C KC 3H QS", on_no_gap="deal_again", rounds=1)(DEAL, DEAL, DEAL, PASS, DEAL, PASS)
    assert [(turn.number, turn.round, turn.seat) for turn in play.turns] == [(1, 1, 0), (2, 1, 0), (3, 1, 0), (4, 1, 1)]
    assert play.match.result.reason == "rounds"


def test_the_last_turn_of_a_match_is_dealt_again_too():
    play = Play("2C KC 7H 8S", on_no_gap="deal_again", rounds=1)(DEAL, PASS, DEAL)
    assert (play.match.result, play.match.turn.seat) == (None, 1)


def test_a_seat_with_no_chips_or_that_has_left_is_not_dealt_again():
    options = {"on_no_gap": "deal_again", "seats": 3}
    assert Play("7H 8S", starting_chips=8, no_gap_fee=3, **options)(DEAL).match.turn.seat == 1
    assert Play("7H 8S", **options)(leave(0)).match.turn.seat == 1


def test_all_that_happens_between_turns_happens_before_the_second_deal():
    play = Play("7H 7S", on_no_gap="deal_again", pair_bonus=10, reshuffle="every_turn")(DEAL)
    assert [event.type for event in play.events[-4:]] == ["turn_settled", "antes_paid", "pack_shuffled", "turn_started"]
    assert play.match.turn.seat == 0
    agreed = Play("2C KC 7H 7S", on_no_gap="deal_again", pair_bonus=10)(DEAL, PASS, vote(0, 1), DEAL)
    assert agreed.match.result == Result("agreed", (1,))


def test_a_tie_break_deals_again():
    play = Play("2C KC 2D KD 7H 8S", on_no_gap="deal_again", rounds=1, ties="extra_turn")(DEAL, PASS, DEAL, PASS, DEAL)
    assert (play.match.turn.seat, play.match.turn.round, play.match.turn.tiebreak) == (0, 2, True)


def places_in_the_pack(play):
    while play.match.result is None:
        play(Move("play_default"))
    return [(turn.round, turn.pack, turn.position) for turn in play.turns]


def test_every_round_shuffles_before_each_round_and_a_tie_break():
    play = Play(reshuffle="every_round", rounds=2, ties="extra_turn")
    assert places_in_the_pack(play) == [(number, number, position) for number in (1, 2, 3) for position in (0, 2)]


def test_every_round_still_shuffles_a_short_pack():
    play = Play(reshuffle="every_round", rounds=1, seats=3, short_pack=50)
    assert places_in_the_pack(play) == [(1, 1, 0), (1, 1, 2), (1, 2, 0)]


def test_red_dog_takes_every_round():
    play = Play("3H QS 7D 4H 5H", "red_dog", seats=2, reshuffle="every_round")(Move("deal", 1), STAND, Move("deal", 1))
    assert [turn.pack for turn in (*play.turns, play.match.turn)] == [1, 1, 2]
