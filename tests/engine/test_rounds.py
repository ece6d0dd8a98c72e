import pytest

from games.engine.moves import IllegalActionError, Move
from games.engine.state import Result
from tests.support.engine import DEAL, PASS, Play, bet, leave, vote

TIME_OUT, DEFAULT = Move("time_out"), Move("play_default")


def play_defaults(play):
    while play.match.result is None:
        play(DEFAULT)
    return play


def test_the_first_turn_rotates_and_the_seat_before_it_deals():
    play = play_defaults(Play(seats=3, rounds=3, first_seat=1))
    assert [turn.seat for turn in play.turns] == [1, 2, 0, 2, 0, 1, 0, 1, 2]
    assert [event.match.dealer for event in play.events if event.type == "round_started"] == [0, 1, 2]


def test_the_pack_lasts_until_it_is_short():
    turns = play_defaults(Play(rounds=14)).turns
    assert [(turn.pack, turn.position) for turn in turns[23:27]] == [(1, 46), (1, 48), (2, 0), (2, 2)]
    assert [turn.pack for turn in play_defaults(Play(rounds=2, short_pack=50)).turns] == [1, 1, 2, 2]
    assert [turn.pack for turn in play_defaults(Play(rounds=2, reshuffle="every_turn")).turns] == [1, 2, 3, 4]


def test_an_emptied_pot_is_anted_even_when_the_rounds_ante_comes_next():
    play = Play("3H 4H 2S KS 7D")(DEAL, DEAL, bet(10))
    assert (play.piles, play.match.pot) == ([185, 195], 20)


def test_a_seat_short_of_the_ante_pays_what_it_has_and_gets_no_turn():
    play = Play("2S KS AD 3H 4H", starting_chips=12)(DEAL, bet(5), DEAL)
    assert (play.piles, play.match.players[0].status) == ([0, 2], "out")
    assert [turn.seat for turn in play(DEFAULT).turns] == [0, 1, 1]


def test_a_seat_with_no_chips_shares_the_pot():
    play = play_defaults(Play("2S KS AD", starting_chips=10, rounds=1)(DEAL, bet(5)))
    assert (play.piles, play.match.pot, play.match.result) == ([7, 12], 1, Result("rounds", (1,)))


def test_the_match_can_end_with_the_pot():
    assert Play("2S KS 7D", on_empty_pot="end")(DEAL, bet(10)).match.result == Result("pot_empty", (0,))


def test_a_match_ends_when_nobody_has_chips():
    assert play_defaults(Play(starting_chips=6)).match.result == Result("no_chips", (0, 1))


def test_an_open_ended_match_ends_when_no_person_has_chips():
    play = Play("2S KS AD", rounds=None, seats=3, starting_chips=10, people=[True, False, False])(DEAL, bet(5))
    assert play.match.result.reason == "no_chips"


def test_an_open_ended_match_stops_at_a_thousand_rounds():
    play = play_defaults(Play(rounds=None, ante_every_round=False))
    assert (play.match.round, play.match.result.reason) == (1000, "rounds")


def test_agreeing_before_any_card_ends_the_match_at_once_with_no_turn():
    play = Play()(vote(0))
    assert play.match.result is None
    assert (play(vote(1)).match.result, play.turns, play.piles) == (Result("agreed", (0, 1)), [], [200, 200])


def test_agreeing_in_mid_round_finishes_the_round():
    play = Play("3H QS 2D 9C")(DEAL, vote(0, 1), PASS)
    assert play.match.result is None
    assert play(DEAL, PASS).match.result.reason == "agreed"


def test_a_vote_can_be_withdrawn():
    assert Play("3H QS")(DEAL, vote(0, 1), vote(1, agree=False), PASS, DEFAULT).match.round == 2


def test_an_agreed_stop_comes_instead_of_a_new_ante():
    play = Play("2S KS 7D")(DEAL, vote(0, 1), bet(10))
    assert (play.match.result, play.piles) == (Result("agreed", (0,)), [205, 195])


def test_computers_and_absent_people_have_no_vote():
    assert Play(people=[True, False])(vote(0)).match.result.reason == "agreed"
    play = Play("3H QS 2D 9C 4H KS", rotate_first_turn=False)(TIME_OUT, TIME_OUT, DEAL, PASS, TIME_OUT, TIME_OUT)
    assert play(vote(1), DEFAULT).match.result.reason == "agreed"


def test_a_tiebreak_is_one_more_round_for_the_tied_seats_alone():
    cards = "3H 4H 2S KS AD 5H 6H 2D KD 7C 8H 9H"
    play = Play(cards, seats=3, rounds=1, ties="extra_turn")(DEAL, DEAL, bet(1), DEAL, DEAL, bet(16), DEAL)
    assert [(turn.seat, turn.round, turn.tiebreak) for turn in play.turns[3:]] == [(0, 2, True), (2, 2, True)]
    antes = [transfer.source for transfer in play.transfers if transfer.kind == "ante"]
    assert (antes, play.match.result) == ([0, 1, 2, 0, 2], Result("rounds", (0,)))


def test_only_a_tied_seat_can_win_the_tiebreak():
    cards = "3H 4H 2S KS AD 5H 6H 2D KD AC 2C KC AH"
    play = Play(cards, seats=3, rounds=1, ties="extra_turn")(DEAL, DEAL, bet(1), DEAL, DEAL, bet(5), DEAL, bet(5))
    assert (play.match.result.winners, play.piles[1] > play.piles[0]) == ((0, 2), True)


def test_a_leavers_turn_is_played_out_and_they_cannot_win():
    play = Play("2S KS 7D 3H 4H 5H 6H 2D 9C", seats=3, rounds=2, rotate_first_turn=False)(DEAL, bet(9), DEAL, DEAL)
    play_defaults(play(leave(0)))
    assert (play.turns[3].seat, play.turns[3].outcome, play.turns[3].automatic) == (0, "pass", True)
    assert (play.match.result.winners, play.piles[0]) == ((1, 2), 199)


def test_leaving_one_seat_at_a_pot_game_ends_it_and_voids_the_open_turn():
    play = Play("3H QS")(DEAL, leave(1))
    assert (play.match.result, play.turns[0].outcome) == (Result("players_left", (0,)), "void")
    assert play.piles == [205, 195]


def test_with_no_seat_left_nobody_wins_and_the_pot_stays():
    play = Play()(leave(0, 1))
    assert (play.match.result, play.match.pot) == (Result("players_left", ()), 10)


def test_the_last_person_leaving_ends_a_match_of_computers():
    assert Play(seats=3, people=[True, False, False])(leave(0)).match.result == Result("players_left", (1, 2))


def test_abandoning_voids_the_open_turn_and_shares_nothing():
    play = Play("2H KS", "red_dog")(Move("deal", 10), Move("abandon"))
    assert (play.turns[0].outcome, play.piles, play.match.result) == ("void", [200], Result("abandoned", ()))
    with pytest.raises(IllegalActionError, match="over"):
        play(DEAL)


def test_a_timeout_plays_one_decision_and_two_missed_turns_make_a_seat_away():
    play = Play("3H QS 2D 9C 4H KS", rotate_first_turn=False)(TIME_OUT)
    assert (play.match.turn.phase, play.match.turn.automatic) == ("bet", True)
    assert not play(TIME_OUT, DEAL, PASS, TIME_OUT).match.players[0].away
    assert play(TIME_OUT).match.players[0].away


def test_a_turn_finished_in_person_wipes_the_count():
    play = Play("3H QS 2D 9C 4H KS 2C 8C 3D JD", rotate_first_turn=False)
    play(DEAL, TIME_OUT, DEAL, PASS, TIME_OUT, PASS, DEAL, PASS, DEAL, TIME_OUT)
    assert not play.match.players[0].away


def test_a_hurried_turn_is_played_out_and_leaves_its_seat_away():
    play = Play("3H QS")(Move("hurried_out"))
    assert [(turn.outcome, turn.automatic) for turn in play.turns] == [("pass", True)]
    assert [player.status for player in play.match.players] == ["away", "in"]


def test_only_a_playing_computers_seat_can_be_taken_over():
    play = Play(seats=3, people=[True, False, False])(leave(2))
    for seat in (0, 2):
        with pytest.raises(IllegalActionError):
            play(Move("take_over", seats=(seat,)))
    assert play(Move("take_over", seats=(1,)), vote(0)).match.result is None


def test_a_broke_person_who_returns_is_announced_and_counts_as_present():
    play = Play("3H QS 2C KC 7D", starting_chips=10)(Move("hurried_out"), DEAL, bet(5))
    assert [player.status for player in play.match.players] == ["out", "in"]
    play.match = play.match._replace(players=(play.match.players[0], play.match.players[1]._replace(away=True)))
    assert play.match.everyone_is_away
    events_before = len(play.events)
    assert not play(Move("return", seats=(0,))).match.everyone_is_away
    assert [event.type for event in play.events[events_before:]] == ["seat_changed"]
