"""How long `expert` takes over a decision."""

import hashlib

from benchmarks.client import Stopwatch, percentile
from games.bots.expert import expert
from games.engine.moves import Move
from games.engine.options import OptionValue
from games.engine.play import apply_move, start_match
from games.engine.rules import resolve_rules
from games.engine.shuffle import Shoe

TABLES: tuple[tuple[str, dict[str, OptionValue]], ...] = (
    ("dashain", {}),
    ("acey_deucey", {"seats": 12, "aces": "call_early", "post_bet": True}),
    ("red_dog", {"seats": 8, "reshuffle": "when_short"}),
)


def expert_decisions() -> None:
    for preset, options in TABLES:
        rules, stopwatch = resolve_rules(preset, {"rounds": 5, **options}), Stopwatch()
        for number in range(100):
            shoe = Shoe(hashlib.sha256(b"%d" % number).digest(), decks=rules.decks)
            match = start_match(rules, [False] * rules.seats, shoe).match
            while match.turn:
                move = Move("deal")
                if match.turn.phase != "deal" or not rules.has_pot:
                    with stopwatch:
                        move = expert(match)
                match = apply_move(match, move, shoe).match
        times = stopwatch.milliseconds
        print(f"{preset} {options}: median {percentile(times, 0.5):.2f} ms, p99 {percentile(times, 0.99):.2f} ms")
