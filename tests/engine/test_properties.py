"""What must hold for every combination of options and every sequence of moves."""

from collections import Counter
from random import Random

import pytest
from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule

from games.engine.moves import DECISIONS, Move, RefusedError
from games.engine.play import apply_move
from tests.support.engine import Play, random_decision, random_options

ANY_AMOUNT = st.none() | st.integers(-1, 12) | st.integers(0, 300)


def is_listed(move, legal):
    """Reads `legal` as the manual tells a frontend to."""
    limits = legal.get(move.action)
    if limits is None:
        return False
    if "min" not in limits:
        return move.amount is None and (move.action != "call_ace" or move.ace in limits)
    if move.amount is None or not limits["min"] <= move.amount <= limits["max"]:
        return False
    side_bet = move.post_bet or 0
    return move.action != "bet" or (
        limits["needs_direction"] == (move.direction is not None)
        and (move.amount - limits["min"]) % limits["step"] == 0
        and 0 <= side_bet <= limits["post_bet_max"]
        and move.amount + side_bet <= limits["total_max"]
    )


def random_play(random):
    preset, options = random_options(random)
    return Play("", preset, secret=random.randbytes(32), **options)


def is_open(machine):
    return machine.play.match.result is None


class AnyMatch(RuleBasedStateMachine):
    @initialize(seed=st.integers(0, 10**9))
    def sit_down(self, seed):
        self.random = Random(seed)
        self.play = random_play(self.random)

    @precondition(is_open)
    @rule(times=st.integers(1, 4))
    def make_legal_moves(self, times):
        for _ in range(times):
            if self.play.legal:
                self.play(random_decision(self.random, self.play.legal))

    @rule(
        action=st.none() | st.sampled_from(DECISIONS),
        amount=ANY_AMOUNT,
        ace=st.sampled_from([None, "high", "low"]),
        direction=st.sampled_from([None, None, "higher", "lower"]),
        post_bet=st.none() | ANY_AMOUNT,
    )
    def try_any_move(self, action, amount, ace, direction, post_bet):
        move = Move(action or next(iter(self.play.legal), "deal"), amount, ace, direction, post_bet)
        if is_listed(move, self.play.legal):
            self.play(move)
        else:
            with pytest.raises(RefusedError):
                apply_move(self.play.match, move, self.play.shoe)

    @precondition(is_open)
    @rule(
        action=st.sampled_from(["time_out", "time_out", "play_default", "vote", "return", "leave"]), agree=st.booleans()
    )
    def come_and_go(self, action, agree):
        present = [seat for seat, player in enumerate(self.play.match.players) if not player.left]
        self.play(Move(action, seats=(self.random.choice(present),), agree=agree))

    @invariant()
    def the_ledger_gives_every_pile_and_no_account_goes_negative(self):
        balances = Counter()
        for transfer in self.play.transfers:
            balances[transfer.source] -= transfer.amount
            balances[transfer.target] += transfer.amount
            assert transfer.amount > 0
            assert transfer.source in ("house", "bank") or balances[transfer.source] >= 0
        match = self.play.match
        assert [balances[seat] for seat in range(len(match.players))] == self.play.piles
        assert balances["pot"] == match.pot
        net_piles = [player.net_pile for player in match.players]
        assert sum(net_piles) + match.pot + balances["bank"] == match.rules.starting_chips * len(match.players)
        assert all(player.bought_in <= match.rules.rebuys * match.rules.starting_chips for player in match.players)

    @invariant()
    def each_card_lay_where_its_turn_says_and_is_used_once(self):
        match, places = self.play.match, []
        for turn in self.play.turns:
            third = turn.position + 2 if turn.third_position is None else turn.third_position
            places += [(turn.pack, turn.position + offset, post) for offset, post in enumerate(turn.posts)]
            places += [(turn.pack, third, turn.third)] * bool(turn.third)
        for waiting in match.waiting_posts:
            places += [(match.pack, waiting.position + offset, post) for offset, post in enumerate(waiting.posts)]
        assert len(set(places)) == len(places)
        assert all(self.play.shoe(pack)[position] == card for pack, position, card in places)

    @invariant()
    def posts_wait_for_exactly_the_seats_that_are_yet_to_play(self):
        match, expected = self.play.match, []
        if match.rules.dealing == "all_first" and match.turn:
            expected = [match.turn.seat] * (match.turn.phase == "deal")
            expected += [seat for seat in match.places_left if match.players[seat].is_playing]
            assert sum(match.seen) == match.position
        assert [waiting.seat for waiting in match.waiting_posts] == expected

    @invariant()
    def a_match_in_play_offers_a_move_to_a_seat_that_is_playing(self):
        legal, match = self.play.legal, self.play.match
        assert bool(legal) == (match.result is None)
        assert match.result or match.player_on_turn.is_playing
        assert match.cards_remaining >= 0
        if "bet" in legal:
            sizes = legal["bet"]["sizes"]
            assert sizes == sorted(set(sizes))
            assert 1 <= legal["bet"]["min"] <= sizes[0] <= sizes[-1] == legal["bet"]["max"]
            assert len(sizes) == 1 or not any(size % match.rules.bet_step for size in sizes)


TestAnyMatch = AnyMatch.TestCase
TestAnyMatch.settings = settings(max_examples=200, stateful_step_count=30)


def test_every_match_with_a_number_of_rounds_ends():
    random, reasons = Random(1), Counter()
    for _ in range(600):
        play = random_play(random)
        rules = play.match.rules
        if rules.rounds:
            deals_a_place = 10 if rules.on_no_gap == "deal_again" else 1
            for _ in range(3 * deals_a_place * rules.seats * (rules.rounds + 1)):
                if play.legal:
                    play(random_decision(random, play.legal))
            reasons[play.match.result.reason] += 1
    assert set(reasons) == {"rounds", "no_chips", "pot_empty"}
