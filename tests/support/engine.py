"""Shorthand for driving the engine with chosen cards, and random rules and moves for property tests."""

from games.engine.legal import legal_moves
from games.engine.moves import Move
from games.engine.options import PRESETS
from games.engine.play import apply_move, start_match
from games.engine.rules import InvalidRulesError, resolve_rules
from games.engine.shuffle import Shoe

DEAL, PASS, STAND = Move("deal"), Move("pass"), Move("stand")


def bet(amount, direction=None, post_bet=None):
    return Move("bet", amount, direction=direction, post_bet=post_bet)


def vote(*seats, agree=True):
    return Move("vote", seats=seats, agree=agree)


def leave(*seats):
    return Move("leave", seats=seats)


class Play:
    def __init__(self, cards="", preset="dashain", *, people=None, secret=bytes(32), **options):
        rules = resolve_rules(preset, {"seats": 1 if preset == "red_dog" else 2, **options})
        self.shoe = Shoe(secret, decks=rules.decks, stacked_cards=tuple(cards.split()))
        self.events, self.transfers = [], []
        self._take(start_match(rules, people or [True] * rules.seats, self.shoe))

    def __call__(self, *moves):
        for move in moves:
            self._take(apply_move(self.match, move, self.shoe))
        return self

    def _take(self, step):
        self.match = step.match
        self.events += step.events
        self.transfers += step.transfers

    @property
    def turns(self):
        return [event.match.turn for event in self.events if event.type == "turn_settled"]

    @property
    def legal(self):
        return legal_moves(self.match)

    @property
    def piles(self):
        return [player.chips for player in self.match.players]


def random_options(random, preset=None):
    """Any allowed combination of options, with piles small enough to run out."""
    preset = PRESETS[preset or random.choice(["dashain", "acey_deucey", "acey_deucey", "red_dog"])]
    while True:
        chips = random.choice([2, 6, 15, 40, 200])
        ceilings = {"rounds": 4, "ante": chips - 1, "min_bet": chips, "no_gap_fee": chips // 3, "max_bet": 60}
        options = {}
        for option in map(preset.option, preset.defaults):
            if option.kind == "integer":
                high = max(min(option.maximum, ceilings.get(option.name, option.maximum)), option.minimum)
                value = min(random.randint(option.minimum, high) for _ in range(2))
                options[option.name] = None if option.nullable and random.random() < 0.3 else value
            else:
                options[option.name] = random.choice(option.choices or (True, False))
        if "pair_bonus" in options:
            options["pair_bonus"] = random.choice([0, random.randint(1, chips)]) * (options["pairs"] == "pass")
            options["bet_step"] = random.choice([1, random.randint(1, min(chips, 10))])
            options["rebuys"] = random.choice([0, 0, 1, 3])
        if options.get("dealing") == "all_first":
            # Otherwise so many draws would be refused that this would hardly ever be played.
            options |= {"blind_pot": False, "on_no_gap": "end_turn"}
        try:
            return preset.name, resolve_rules(preset.name, options | {"starting_chips": chips}).options()
        except InvalidRulesError:
            continue


def random_decision(random, legal):
    action = random.choice(sorted(legal))
    limits = legal[action]
    if action == "call_ace":
        return Move(action, ace=random.choice(["high", "low"]))
    if "min" not in limits:
        return Move(action)
    between = random.randrange(limits["min"], limits["max"] + 1, limits.get("step", 1))
    amount = random.choice([limits["min"], limits["max"], between])
    if action != "bet":
        return Move(action, amount)
    direction = random.choice(["higher", "lower"]) if limits["needs_direction"] else None
    return bet(amount, direction, random.randint(0, min(limits["post_bet_max"], limits["total_max"] - amount)) or None)
