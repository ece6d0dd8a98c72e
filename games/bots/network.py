"""A small neural network that estimates a seat's chance of finishing first in a pot game.

`python -m benchmarks.train_expert` regenerates its weights, `network.json`, by playing against counting players.
"""

import json
from collections.abc import Sequence
from functools import cache
from math import dist, exp, hypot
from pathlib import Path
from typing import Any, NamedTuple

WEIGHTS_FILE = Path(__file__).with_name("network.json")
RIVALS_WEIGHED = 3

Layer = list[tuple[tuple[float, ...], float]]
"""For each unit: its weights, and its bias plus half their squared length."""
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
    *hidden_layers, last_layer = _layers()
    for layer in hidden_layers:
        inputs = [total if total > 0 else 0.0 for total in _weighted_sums(layer, tuple(inputs))]
    return 1 / (1 + exp(min(-_weighted_sums(last_layer, tuple(inputs))[0], 50)))


def _weighted_sums(layer: Layer, inputs: tuple[float, ...]) -> list[float]:
    # w.x = (|w|^2 + |x|^2 - |w - x|^2) / 2, and `dist` runs in C. Python 3.11 has no dot product that does.
    half_square = hypot(*inputs) ** 2 / 2
    return [offset + half_square - dist(weights, inputs) ** 2 / 2 for weights, offset in layer]


@cache
def _layers() -> list[Layer]:
    stored = json.loads(WEIGHTS_FILE.read_text())
    return [[(tuple(weights), bias + hypot(*weights) ** 2 / 2) for *weights, bias in layer] for layer in stored]
