"""The habits of players whose faults are known."""

import pytest

from games.bots.strategies import LEVELS
from games.engine.legal import default_decision
from games.engine.moves import Move
from games.engine.play import apply_move, start_match
from games.engine.rules import resolve_rules
from games.engine.shuffle import Shoe
from games.habits import Summary, habits_in
from games.review import Review, decision_document


def against_the_best_ace(match):
    best = LEVELS["hard"](match)
    return Move("call_ace", ace={"high": "low", "low": "high"}[best.ace]) if best.ace else best


def habits_of(player, preset, matches):
    rules, summary = resolve_rules(preset, {"seats": 2, "rounds": 4}), Summary()
    for number in range(matches):
        shoe, moves = Shoe(number.to_bytes(32), decks=rules.decks), []
        match = start_match(rules, [True, True], shoe).match
        while not match.result:
            moves.append((LEVELS["medium"] if match.open_turn.seat else player)(match))
            match = apply_move(match, moves[-1], shoe).match
        for turn, decisions in Review(rules, [True, True], shoe, moves).turns:
            if turn.seat == 0:
                summary.add_turn([decision_document(each, turn) for each in decisions], turn.spread)
    return habits_in(summary.counts)


@pytest.mark.parametrize(
    ("player", "preset", "expected"),
    [
        (LEVELS["easy"], "dashain", {"bets_on_narrow_spreads", "bets_too_little"}),
        (default_decision, "dashain", {"passes_good_spreads"}),
        (against_the_best_ace, "acey_deucey", {"calls_aces_wrongly"}),
        *((LEVELS["hard"], preset, set()) for preset in ("dashain", "acey_deucey", "red_dog")),
        (LEVELS["expert"], "dashain", set()),
    ],
)
def test_each_is_told_its_own_faults(player, preset, expected):
    assert set(habits_of(player, preset, 200)) == expected
