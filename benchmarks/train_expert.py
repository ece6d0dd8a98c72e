"""Regenerates games/bots/network.json by reinforcement learning against players who count like `hard`.

The engine is too slow for the millions of matches needed, so this plays a simplified pot game (aces high,
pairs pass) on arrays. What `expert` is worth is measured on the real engine, with `manage.py simulate`.
"""

import argparse
import json
from itertools import pairwise

import numpy as np
from tqdm import trange

from games.bots.network import RIVALS_WEIGHED, WEIGHTS_FILE, Contender, Setting, features

HIDDEN = (32, 16)
MATCHES = 8_000
EXPLORATION = 0.1
TRACE_DECAY = 0.7
NO_LIMIT = 1e9


class Network:
    def __init__(self, inputs: int, random: np.random.Generator) -> None:
        self.parameters = []
        for size, next_size in pairwise((inputs, *HIDDEN, 1)):
            self.parameters += [random.normal(0, (2 / size) ** 0.5, (size, next_size)), np.zeros(next_size)]
        self.parameters = [values.astype(np.float32) for values in self.parameters]
        self.momentum = [np.zeros_like(values) for values in self.parameters]
        self.scale = [np.full_like(values, 1e-4) for values in self.parameters]

    def activations(self, inputs: np.ndarray) -> list[np.ndarray]:
        layers = [inputs]
        for weights, bias in zip(self.parameters[::2], self.parameters[1::2], strict=True):
            layers.append((np.maximum(layers[-1], 0) if len(layers) > 1 else inputs) @ weights + bias)
        return layers

    def estimate(self, inputs: np.ndarray) -> np.ndarray:
        return (1 + np.tanh(self.activations(inputs)[-1][:, 0] / 2)) / 2

    def learn(self, inputs: np.ndarray, targets: np.ndarray, rate: float) -> None:
        """One step of Adam on the cross-entropy."""
        layers = self.activations(inputs)
        error = ((1 + np.tanh(layers[-1] / 2)) / 2 - targets[:, None]) / len(targets)
        gradients: list[np.ndarray] = []
        for depth in reversed(range(len(layers) - 1)):
            below = np.maximum(layers[depth], 0) if depth else inputs
            gradients = [below.T @ error, error.sum(0), *gradients]
            error = (error @ self.parameters[2 * depth].T) * (below > 0)
        for values, momentum, scale, gradient in zip(
            self.parameters, self.momentum, self.scale, gradients, strict=True
        ):
            momentum += 0.1 * (gradient - momentum)
            scale += 0.001 * (gradient**2 - scale)
            values -= rate * momentum / (np.sqrt(scale) + 1e-8)

    def as_json(self) -> str:
        pairs = zip(self.parameters[::2], self.parameters[1::2], strict=True)
        return json.dumps([np.vstack(pair).T.astype(float).round(4).tolist() for pair in pairs]) + "\n"


class Matches:
    """Many matches in step, with the learner in the same seat of each."""

    def __init__(self, random: np.random.Generator, *, standard: bool) -> None:
        def either(usual: float, others: tuple[float, ...], size: int | None = MATCHES) -> np.ndarray:
            return random.choice((usual,) if standard else (usual, *others), size)

        self.random, self.rows = random, np.arange(MATCHES)
        self.seats = int(either(4, (2, 3, 4, 4, 5, 6, 8, 12), None))
        self.seat, rotation = int(random.integers(self.seats)), int(either(1, (0,), None))
        rounds = int(either(5, (3, 5, 9), None))
        self.order = [
            (number * rotation + place) % self.seats for number in range(rounds) for place in range(self.seats)
        ]
        self.ante = either(5, (1, 5, 10, 20))
        limit = either(NO_LIMIT, (NO_LIMIT, NO_LIMIT, 10, 50))
        self.setting = Setting(self.ante * self.seats, either(1, (0,)), either(1, (2, 2, 3)), limit, self.seats)
        self.chips, self.pot = np.full((MATCHES, self.seats), 200.0), np.zeros(MATCHES)
        self.unseen = np.full((MATCHES, 13), 4)

    def collect_antes(self, chips: np.ndarray, pot: np.ndarray, due: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        paid = np.minimum(chips, (self.ante * due)[:, None])
        return chips - paid, pot + paid.sum(1)

    def draw(self, wanted: np.ndarray | bool = True) -> np.ndarray:
        running = self.unseen.cumsum(1)
        rank = (running <= self.random.integers(running[:, -1])[:, None]).sum(1)
        self.unseen[self.rows, rank] -= wanted
        return rank

    def after(self, seat: int, net: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        chips = self.chips.copy()
        chips[:, seat] += net
        return self.collect_antes(chips, self.pot - net, self.pot == net)

    def inputs(self, chips: np.ndarray, pot: np.ndarray, turn: int) -> np.ndarray:
        to_come = self.order[turn + 1 :]
        turns = (chips > 0) * np.array([to_come.count(seat) for seat in range(self.seats)])
        nearness = (chips > 0) * np.array(
            [1 / (1 + to_come.index(s)) if s in to_come else 0 for s in range(self.seats)]
        )
        columns = [np.pad(values, ((0, 0), (0, RIVALS_WEIGHED))) for values in (chips, turns, nearness)]
        rank_by = -columns[0]
        rank_by[:, self.seat] = 1
        rivals = np.argsort(rank_by, axis=1, kind="stable")[:, :RIVALS_WEIGHED].T
        me, *others = (Contender(*(values[self.rows, seat] for values in columns)) for seat in (self.seat, *rivals))
        stake = np.clip(pot, 1, self.setting.table_limit)
        return np.stack(np.broadcast_arrays(*features(self.setting, stake, me, others)), axis=1, dtype=np.float32)

    def share_of_win(self, chips: np.ndarray) -> np.ndarray:
        leaders = chips == chips.max(1, keepdims=True)
        return leaders[:, self.seat] / leaders.sum(1)

    def worth(self, network: Network, net: np.ndarray, turn: int) -> np.ndarray:
        chips, pot = self.after(self.seat, net)
        return (
            self.share_of_win(chips) if turn == len(self.order) - 1 else network.estimate(self.inputs(chips, pot, turn))
        )

    def choose(
        self, network: Network, odds: tuple[np.ndarray, ...], most: np.ndarray, turn: int
    ) -> tuple[np.ndarray, np.ndarray]:
        """The learner's bet, and the worth of the best bet."""
        win, post = odds
        mine = self.chips[:, self.seat]
        lead = mine - np.delete(self.chips, self.seat, axis=1).max(1)
        bets = np.clip([0 * most, most // 2, self.pot - 1, most, np.where(lead > 0, lead - 1, 1 - lead)], 0, most)
        worths: list[np.ndarray | int] = [self.worth(network, bets[0], turn)]
        for bet in bets[1:]:
            nets = (bet, -bet, -np.minimum(bet * self.setting.post_multiplier, mine))
            chances = (win, 1 - win - post, post)
            worths.append(sum(p * self.worth(network, net, turn) for p, net in zip(chances, nets, strict=True)))
        explores = self.random.random(MATCHES) < EXPLORATION
        choice = np.where(explores, self.random.integers(len(bets), size=MATCHES), np.array(worths).argmax(0))
        return bets[choice, self.rows], np.array(worths).max(0)

    def play(self, network: Network) -> tuple[np.ndarray, np.ndarray]:
        """The positions that the learner left behind, and what each proved to be worth."""
        decisions = []
        for turn, seat in enumerate(self.order):
            if turn % self.seats == 0:
                due = self.setting.antes_every_round | (turn == 0)
                self.chips, self.pot = self.collect_antes(self.chips, self.pot, due)
            self.unseen[self.unseen.sum(1) < 3] = 4
            low, high = np.sort([self.draw(), self.draw()], axis=0)
            ranks, total = np.arange(13), self.unseen.sum(1)
            win = (self.unseen * ((ranks > low[:, None]) & (ranks < high[:, None]))).sum(1) / total
            post = (self.unseen * ((ranks == low[:, None]) | (ranks == high[:, None]))).sum(1) / total
            pile = self.chips[:, seat]
            most = np.minimum(np.minimum(self.pot, pile), self.setting.table_limit) * (high - low > 1)
            if seat == self.seat:
                bet, best = self.choose(network, (win, post), most, turn)
            else:
                penalty = np.minimum(most * self.setting.post_multiplier, pile)
                bet = most * (most * (2 * win + post - 1) > post * penalty)
            third = self.draw(bet > 0)
            cost = np.where((third == low) | (third == high), self.setting.post_multiplier, 1)
            net = np.where((low < third) & (third < high), bet, -np.minimum(bet * cost, pile))
            reached = self.worth(network, net, turn) if seat == self.seat else None
            self.chips, self.pot = self.after(seat, net)
            if seat == self.seat:
                decisions.append((self.inputs(self.chips, self.pot, turn), best, reached))
        target = self.share_of_win(self.chips)
        targets: list[np.ndarray] = []
        for _, best, reached in reversed(decisions):
            targets.insert(0, target)
            target = best + TRACE_DECAY * (target - reached)
        return np.concatenate([inputs for inputs, _, _ in decisions]), np.concatenate(targets).astype(np.float32)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--generations", type=int, default=60)
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    random = np.random.default_rng(options.seed)
    example = Matches(random, standard=True)
    network = Network(example.inputs(example.chips, example.pot, 0).shape[1], random)
    for generation in trange(options.generations):
        played = [Matches(random, standard=batch % 2 == 0).play(network) for batch in range(12)]
        inputs, targets = (np.concatenate(part) for part in zip(*played, strict=True))
        rate = 0.004 * (1 - generation / options.generations) + 0.0001
        for _ in range(3):
            for batch in np.array_split(random.permutation(len(targets)), len(targets) // 512):
                network.learn(inputs[batch], targets[batch], rate)
    WEIGHTS_FILE.write_text(network.as_json())


if __name__ == "__main__":
    main()
