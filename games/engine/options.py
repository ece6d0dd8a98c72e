"""The catalogue of house rules and presets. Validation, `presets/`, the schema and the admin read it."""

from dataclasses import dataclass, field
from typing import Literal, get_args

from inbetween_api.sentences import say

MOST_CHIPS = 1_000_000
MOST_SEATS = 12
MOST_OPEN_ENDED_ROUNDS = 1_000

OptionValue = int | bool | str | None
OptionKind = Literal["integer", "boolean", "choice"]

Reshuffle = Literal["when_short", "every_turn", "every_round"]
Ties = Literal["draw", "extra_turn"]
OnEmptyPot = Literal["ante", "end"]
Aces = Literal["high", "low", "call", "call_early", "call_either"]
Pairs = Literal["pass", "higher_lower"]
OnNoGap = Literal["end_turn", "deal_again"]
Dealing = Literal["in_turn", "all_first"]


@dataclass(frozen=True, slots=True)
class Option:
    name: str
    kind: OptionKind
    label: str
    description: str
    minimum: int | None = None
    maximum: int | None = None
    choices: tuple[str, ...] = ()
    nullable: bool = False


def _number(name: str, label: str, low: int, high: int, text: str, *, nullable: bool = False) -> Option:
    return Option(name, "integer", label, text, low, high, nullable=nullable)


def _switch(name: str, label: str, text: str) -> Option:
    return Option(name, "boolean", label, text)


def _choice(name: str, label: str, choices: tuple[str, ...], text: str) -> Option:
    return Option(name, "choice", label, text, choices=choices)


# fmt: off
OPTIONS = {option.name: option for option in (
    _number("seats", say("Seats"), 1, MOST_SEATS, say("How many play.")),
    _number("rounds", say("Rounds"), 1, 100,
            say("How many turns each seat gets. With none, play goes on until the table agrees to stop."),
            nullable=True),
    _number("starting_chips", say("Starting chips"), 2, MOST_CHIPS, say("The pile that each seat begins with.")),
    _number("min_bet", say("Smallest bet"), 1, MOST_CHIPS, say("The least that may be bet, up to the starting chips.")),
    _number("max_bet", say("Table limit"), 1, MOST_CHIPS, say("The most that may be bet, from the smallest bet up."),
            nullable=True),
    _number("decks", say("Decks"), 1, 8, say("How many decks of 52 cards are shuffled together.")),
    _choice("reshuffle", say("Reshuffle"), get_args(Reshuffle),
            say("Whether the pack is dealt down until it is short, or shuffled for every turn or every round.")),
    _number("short_pack", say("Short pack"), 3, 52,
            say("A pack with fewer cards than this is shuffled before a turn.")),
    _number("first_seat", say("First seat"), 0, MOST_SEATS - 1,
            say("The seat that plays first, counted from 0. The seat before it deals.")),
    _switch("rotate_first_turn", say("Rotate the first turn"), say("Each round starts one seat further on.")),
    _choice("ties", say("Ties"), get_args(Ties),
            say("Whether a shared top pile is a draw, or the tied seats play one more turn each.")),
    _number("ante", say("Ante"), 1, MOST_CHIPS - 1,
            say("What each seat pays to fill the pot; below the starting chips.")),
    _switch("ante_every_round", say("Ante every round"),
            say("Antes are paid for every round, not only for the first.")),
    _choice("on_empty_pot", say("When the pot empties"), get_args(OnEmptyPot),
            say("Whether everybody antes again or the match ends.")),
    _switch("allow_pass", say("Allow passing"), say("A player may decline to bet.")),
    _switch("half_pot_first_round", say("Half pot in round 1"),
            say("In the first round a bet is at most half the pot.")),
    _choice("aces", say("Aces"), get_args(Aces),
            say("Aces are high or low, or the player calls one: a first ace after seeing the second post or early,"
                " or a lone ace in either post.")),
    _choice("pairs", say("Pairs"), get_args(Pairs),
            say("Whether a pair ends the turn, or the player bets that the next card is higher or lower.")),
    _number("no_gap_fee", say("No-gap fee"), 0, MOST_CHIPS,
            say("Paid into the pot when nothing lies between the posts; up to the starting chips.")),
    _number("pair_bonus", say("Pair bonus"), 0, MOST_CHIPS,
            say("Taken from the pot for a pair, which then pays no fee; up to the starting chips."
                " Needs pass on pairs.")),
    _choice("on_no_gap", say("After no gap"), get_args(OnNoGap),
            say("Whether play moves on when nothing lies between the posts, or the same seat is dealt again.")),
    _number("post_multiplier", say("Post cost"), 1, 10, say("Matching a post costs the bet times this.")),
    _number("ace_post_multiplier", say("Ace post cost"), 1, 10, say("Matching an ace costs the bet times this.")),
    _number("pair_post_multiplier", say("Pair post cost"), 1, 10, say("Matching a pair costs the bet times this.")),
    _switch("no_double_penalty", say("No double penalty"), say("Matching a post never costs more than the bet.")),
    _switch("satan_sixes", say("Satan 6s"),
            say("A third six costs six times the bet. Needs higher or lower on pairs.")),
    _switch("auto_pot", say("AutoPot"), say("A high ace and a 2 force the largest bet. Not with low aces.")),
    _switch("blind_pot", say("Blind Pot"),
            say("The third card is dealt face down, and discarded unseen if nobody bets.")),
    _switch("post_bet", say("Post Bet"), say("A bet may carry a side bet that the third card matches a post.")),
    _number("post_bet_odds", say("Post Bet odds"), 1, 50,
            say("The side bet pays this many to 1. At 10 it favours the player by 32% on a fresh pack.")),
    _choice("dealing", say("Dealing"), get_args(Dealing),
            say("Whether each seat gets its posts on its turn, or everyone gets theirs face up before the round.")),
    _number("bet_step", say("Bet step"), 1, MOST_CHIPS,
            say("Bets go in multiples of this; up to the starting chips and the table limit.")),
    _number("rebuys", say("Rebuys"), 0, 10,
            say("How often a seat with no chips gets a new pile, which is taken off its result.")),
)}
# fmt: on


@dataclass(frozen=True, slots=True)
class Preset:
    name: str
    title: str
    description: str
    seats: tuple[int, int]
    defaults: dict[str, OptionValue]
    """Also says which options the preset has."""
    never_null: frozenset[str] = field(default_factory=frozenset)

    def option(self, name: str) -> Option:
        """The option with the range that this preset gives it."""
        option = OPTIONS[name]
        fewest, most = self.seats
        low, high = {"seats": (fewest, most), "first_seat": (0, most - 1)}.get(name, (option.minimum, option.maximum))
        nullable = option.nullable and name not in self.never_null
        return Option(name, option.kind, option.label, option.description, low, high, option.choices, nullable)


_EVERY_GAME: dict[str, OptionValue] = {
    "seats": 4,
    "rounds": None,
    "starting_chips": 200,
    "min_bet": 1,
    "max_bet": None,
    "decks": 1,
    "reshuffle": "when_short",
    "short_pack": 3,
    "first_seat": 0,
    "rotate_first_turn": False,
    "ties": "draw",
}
POT_DEFAULTS: dict[str, OptionValue] = {
    "ante": 5,
    "ante_every_round": False,
    "on_empty_pot": "ante",
    "allow_pass": True,
    "half_pot_first_round": False,
    "aces": "high",
    "pairs": "pass",
    "no_gap_fee": 0,
    "pair_bonus": 0,
    "on_no_gap": "end_turn",
    "post_multiplier": 1,
    "ace_post_multiplier": 1,
    "pair_post_multiplier": 1,
    "no_double_penalty": False,
    "satan_sixes": False,
    "auto_pot": False,
    "blind_pot": False,
    "post_bet": False,
    "post_bet_odds": 10,
    "dealing": "in_turn",
    "bet_step": 1,
    "rebuys": 0,
}

DASHAIN = Preset(
    "dashain",
    say("Dashain"),
    say("The game as played in Nepal at Dashain: five rounds, an ante for each, aces high."),
    seats=(2, 6),
    defaults=_EVERY_GAME | POT_DEFAULTS | {"rounds": 5, "rotate_first_turn": True, "ante_every_round": True},
)
ACEY_DEUCEY = Preset(
    "acey_deucey",
    say("Acey Deucey"),
    say("The Western home game: call your aces, bet on pairs, pay double on a post, and stop when all agree."),
    seats=(2, MOST_SEATS),
    defaults=_EVERY_GAME
    | POT_DEFAULTS
    | {"ties": "extra_turn", "aces": "call", "pairs": "higher_lower"}
    | {"post_multiplier": 2, "ace_post_multiplier": 4, "pair_post_multiplier": 3},
)
RED_DOG = Preset(
    "red_dog",
    say("Red Dog"),
    say("The casino form: wager against the bank before the deal, then raise or stand."),
    seats=(1, 8),
    defaults=_EVERY_GAME | {"seats": 1, "max_bet": 100, "decks": 6, "reshuffle": "every_turn"},
    never_null=frozenset({"max_bet"}),
)
PRESETS = {preset.name: preset for preset in (DASHAIN, ACEY_DEUCEY, RED_DOG)}
