from collections import Counter
from random import Random

import pytest

from games.bots import odds
from games.documents.hints import odds_document
from games.engine.cards import RANKS
from games.engine.moves import Move
from games.engine.play import apply_move
from tests.support.engine import DEAL, PASS, Play, bet, random_decision, random_options


@pytest.mark.parametrize(("cards", "winning_cards"), [("3H QS", 32), ("AH 2S", 44)])
def test_chances_on_a_fresh_pack(cards, winning_cards):
    figures = odds_document(Play(cards)(DEAL).match)
    assert (figures["win"], figures["post"], figures["unseen"]) == (winning_cards / 50, 6 / 50, 50)


@pytest.mark.parametrize("multiplier", [1, 2, 5])
@pytest.mark.parametrize("spread", range(1, 11))
def test_the_gain_per_chip_follows_the_formula(spread, multiplier):
    figures = odds_document(Play(f"2H {RANKS[spread + 1]}S", post_multiplier=multiplier)(DEAL).match)
    assert figures["expected_gain"] == pytest.approx((8 * spread - 44 - 6 * multiplier) / 50)


def test_seen_cards_count_but_a_blind_discard_does_not():
    assert odds_document(Play("7H 7S 6D 8D")(DEAL, DEAL).match)["win"] == pytest.approx(2 / 48)
    assert odds_document(Play("2H KS 7S 6D 8D", blind_pot=True)(DEAL, PASS, DEAL).match)["win"] == pytest.approx(4 / 48)


def test_a_short_pile_caps_the_penalty():
    figures = odds_document(Play("3H QS", post_multiplier=10, starting_chips=15)(DEAL).match)
    assert (figures["expected_gain"], figures["expected_gain_at_max"]) == (-0.8, 0.28)


def test_the_post_bet_favours_the_player_by_32_percent():
    match = Play("3H QS", post_bet=True)(DEAL).match
    assert odds.expected_gain(match, bet(1, post_bet=1)) - odds.expected_gain(match, bet(1)) == pytest.approx(0.32)


def test_each_choice_gets_its_own_odds():
    pair = odds_document(Play("4H 4S", "acey_deucey")(DEAL).match)
    assert (pair["choices"]["higher"]["win"], pair["choices"]["lower"]["win"], pair["win"]) == (0.8, 0.16, 0.8)
    ace = odds_document(Play("AH 7S", "acey_deucey")(DEAL).match)["choices"]
    assert (ace["high"]["win"], ace["low"]["win"]) == (24 / 50, 20 / 50)


@pytest.mark.parametrize(("decks", "edge"), [(1, 0.03155), (6, 0.02798)])
def test_a_red_dog_wager_is_worth_the_house_edge(decks, edge):
    assert odds.expected_gain(Play("", "red_dog", decks=decks).match, Move("deal", 1)) == pytest.approx(-edge, abs=5e-6)


def last_decisions(count):
    """Positions in random matches where the next move turns the third card."""
    random = Random(2)
    while count:
        preset, options = random_options(random)
        play = Play("", preset, secret=random.randbytes(32), **options)
        for _ in range(random.randint(1, 25)):
            if play.legal:
                play(random_decision(random, play.legal))
        if "bet" in play.legal or "stand" in play.legal:
            count -= 1
            yield random, play


def test_the_expected_gain_is_the_mean_of_what_the_engine_pays_for_each_unseen_card():
    for random, play in last_decisions(150):
        turn, move = play.match.turn, random_decision(random, play.legal)
        shown = [*turn.posts, *(c for t in play.turns if t.pack == turn.pack for c in (*t.posts, t.third) if c)]
        dealt = {each for event in play.events if event.match.pack == turn.pack for each in event.match.waiting_posts}
        if dealt:
            thirds = [t.third for t in play.turns if t.pack == turn.pack and t.third]
            shown = [*thirds, *(post for each in dealt for post in each.posts)]
        unseen = Counter(play.shoe(turn.pack)) - Counter(shown)
        total = 0
        for card, copies in unseen.items():
            step = apply_move(play.match, move, lambda _, card=card: [card] * 416)
            total += copies * next(event.match.turn.net for event in step.events if event.type == "turn_settled")
        assert odds.expected_gain(play.match, move) == pytest.approx(total / unseen.total(), abs=1e-8)


def test_no_legal_move_beats_the_best_move():
    for random, play in last_decisions(150):
        _, best_gain = odds.best_move(play.match)
        assert all(odds.expected_gain(play.match, random_decision(random, play.legal)) <= best_gain for _ in range(30))
