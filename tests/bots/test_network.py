import json
from math import exp
from random import Random

import pytest

from games.bots import network


def test_the_quick_arithmetic_is_the_plain_network():
    random, layers = Random(1), json.loads(network.WEIGHTS_FILE.read_text())
    for _ in range(20):
        values = inputs = [random.uniform(0, 0.5) for _ in layers[0][0][:-1]]
        for layer in layers:
            sums = [sum(w * x for w, x in zip(weights, values, strict=True)) + bias for *weights, bias in layer]
            values = [max(total, 0) for total in sums]
        assert network.estimate(inputs) == pytest.approx(1 / (1 + exp(-sums[0])))
