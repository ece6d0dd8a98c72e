"""A small neural network that estimates a seat's chance of finishing first in a pot game.

`python -m benchmarks.train_expert` regenerates its weights, `network.json`, by playing against counting players.
"""

import json
from collections.abc import Sequence
from functools import cache
from math import exp
from operator import mul
from pathlib import Path
from typing import Any, NamedTuple

WEIGHTS_FILE = Path(__file__).with_name("network.json")
RIVALS_WEIGHED = 3

Number = Any
"""A float in play; in training, an array with one for each match."""


class Contender(NamedTuple):
    chips: Number
    turns_left: Number
    nearness: Number
    """1 if its turn is next, 1/2 if second, and so on; 0 if it has none left."""


class Setting(NamedTuple):
    antes: Number
    """What a fresh pot holds."""
    antes_every_round: Number
    post_multiplier: Number
    table_limit: Number
    seats: Number


def features(setting: Setting, stake: Number, me: Contender, rivals: Sequence[Contender]) -> list[Number]:
    """Ratios only, so that one network serves tables of any size. `stake` is the most the pot allows."""
    antes = setting.antes
    inputs = [
        stake / (stake + antes),
        stake / (stake + 4 * antes),
        me.chips / (me.chips + stake),
        me.chips / (me.chips + 4 * antes),
        1 / (1 + me.turns_left),
        me.turns_left / (4 + me.turns_left),
        me.nearness,
        setting.antes_every_round,
        1 / setting.post_multiplier,
        antes / (antes + setting.table_limit),
        2 / setting.seats,
    ]
    for rival in rivals:
        gap = me.chips - rival.chips
        inputs += [gap / (abs(gap) + scale) for scale in (stake, antes / 4, 4 * antes)]
        inputs += [rival.chips / (rival.chips + stake), 1 / (1 + rival.turns_left), rival.nearness]
    return inputs


def estimate(inputs: list[float]) -> float:
    *hidden_layers, [(weights, bias)] = _layers()
    for layer in hidden_layers:
        inputs = [total if (total := sum(map(mul, row, inputs), offset)) > 0 else 0.0 for row, offset in layer]
    return 1 / (1 + exp(min(-sum(map(mul, weights, inputs), bias), 50)))


@cache
def _layers() -> list[list[tuple[list[float], float]]]:
    return [[(row, offset) for *row, offset in layer] for layer in json.loads(WEIGHTS_FILE.read_text())]
