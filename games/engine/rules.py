"""A preset plus overrides, checked and resolved into the rules of one table."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields, replace
from functools import lru_cache
from typing import Any

from games.engine.options import (
    DASHAIN,
    OPTIONS,
    POT_DEFAULTS,
    PRESETS,
    RED_DOG,
    Aces,
    Dealing,
    OnEmptyPot,
    OnNoGap,
    Option,
    OptionValue,
    Pairs,
    Reshuffle,
    Ties,
)
from inbetween_api.sentences import joined, phrase, say, suggestions

RULES_VERSION = 1
"""Stored with every table. A change that would replay an old match differently must raise it."""


@dataclass(frozen=True, slots=True)
class Rules:
    """An option added after the first release has a default here: the value that plays as if it did not exist.

    A stored table or export that lacks the option gets that value, whatever the presets have come to say.
    """

    preset: str
    seats: int
    rounds: int | None
    starting_chips: int
    min_bet: int
    max_bet: int | None
    decks: int
    reshuffle: Reshuffle
    short_pack: int
    first_seat: int
    rotate_first_turn: bool
    ties: Ties
    ante: int
    ante_every_round: bool
    on_empty_pot: OnEmptyPot
    allow_pass: bool
    half_pot_first_round: bool
    aces: Aces
    pairs: Pairs
    no_gap_fee: int
    post_multiplier: int
    ace_post_multiplier: int
    pair_post_multiplier: int
    no_double_penalty: bool
    satan_sixes: bool
    auto_pot: bool
    blind_pot: bool
    post_bet: bool
    post_bet_odds: int
    version: int = RULES_VERSION
    pair_bonus: int = 0
    on_no_gap: OnNoGap = "end_turn"
    dealing: Dealing = "in_turn"
    bet_step: int = 1
    rebuys: int = 0

    @classmethod
    def from_options(cls, preset: str, options: Mapping[str, Any], version: int = RULES_VERSION) -> "Rules":
        """Rules from options that `resolve_rules` has already checked, in this release or an earlier one."""
        return _rules_from(preset, tuple(options.items()), version)

    @property
    def has_pot(self) -> bool:
        return self.preset != RED_DOG.name

    @property
    def pack_size(self) -> int:
        return 52 * self.decks

    def options(self) -> dict[str, OptionValue]:
        return {name: getattr(self, name) for name in PRESETS[self.preset].defaults}


ADDED_OPTIONS: dict[str, Any] = {
    field.name: field.default for field in fields(Rules) if field.name in OPTIONS and field.default is not MISSING
}


_BEFORE_ADDITIONS = {
    preset.name: {name: ADDED_OPTIONS.get(name, default) for name, default in preset.defaults.items()}
    for preset in PRESETS.values()
}


def with_added_options(preset_name: str, stored: Mapping[str, Any]) -> dict[str, Any]:
    """Stored options in the catalogue's order, with those that have been added since."""
    return {**_BEFORE_ADDITIONS[preset_name], **stored}


@lru_cache(maxsize=1024)
def _rules_from(preset: str, options: tuple[tuple[str, Any], ...], version: int) -> Rules:
    values: dict[str, Any] = POT_DEFAULTS | with_added_options(preset, dict(options))
    return Rules(preset=preset, version=version, **values)


class InvalidRulesError(ValueError):
    def __init__(self, faults: dict[str, str]) -> None:
        super().__init__(" ".join(faults.values()))
        self.faults = faults
        """For each option at fault, a sentence that names it and what it allows."""


def resolve_rules(preset_name: str, overrides: Mapping[str, Any] | None = None) -> Rules:
    preset = PRESETS[preset_name]
    faults: dict[str, str] = {}
    for name, value in (overrides or {}).items():
        if name not in OPTIONS:
            hints = suggestions(name, OPTIONS)
            faults[name] = joined([say("There is no option called {name}.", name=name[:60]), *hints])
        elif name not in preset.defaults:
            faults[name] = say(
                "{name} is not an option of {preset}, which has no pot.", name=name, preset=phrase(preset.name)
            )
        elif not _allows(option := preset.option(name), value):
            faults[name] = _allowed_in(option, phrase(preset.name))
            if name == "seats" and preset is DASHAIN and type(value) is int and value > DASHAIN.seats[1]:
                advice = say("acey_deucey seats twelve, and can be given Dashain's rules.")
                faults[name] = joined([faults[name], advice])
    if not faults:
        rules = Rules.from_options(preset.name, {**preset.defaults, **(overrides or {})})
        faults = _conflicts(rules)
    if faults:
        raise InvalidRulesError(faults)
    return rules


def resolve_stored_rules(preset_name: str, options: Mapping[str, Any], version: int) -> Rules:
    """As `resolve_rules`, for the options that this or an earlier release wrote to a file."""
    return replace(resolve_rules(preset_name, with_added_options(preset_name, options)), version=version)


def allowed_values(option: Option) -> str:
    """A sentence that names the option and what it allows."""
    name, least, most = option.name, option.minimum, option.maximum
    if option.kind == "boolean":
        return say("{name} must be true or false.", name=name)
    if option.kind == "choice":
        return say("{name} must be one of {choices}.", name=name, choices=", ".join(option.choices))
    if option.nullable:
        return say("{name} must be a whole number from {least} to {most}, or null.", name=name, least=least, most=most)
    return say("{name} must be a whole number from {least} to {most}.", name=name, least=least, most=most)


def _allowed_in(option: Option, preset: str) -> str:
    data = {"name": option.name, "preset": preset, "least": option.minimum, "most": option.maximum}
    if option.kind == "boolean":
        return say("{name} must be true or false in {preset}.", **data)
    if option.kind == "choice":
        return say("{name} must be one of {choices} in {preset}.", choices=", ".join(option.choices), **data)
    if option.nullable:
        return say("{name} must be a whole number from {least} to {most}, or null in {preset}.", **data)
    return say("{name} must be a whole number from {least} to {most} in {preset}.", **data)


def _allows(option: Option, value: Any) -> bool:
    if value is None:
        return option.nullable
    if option.kind == "boolean":
        return isinstance(value, bool)
    if option.kind == "choice":
        return value in option.choices
    return type(value) is int and (option.minimum or 0) <= value <= (option.maximum or 0)


def _conflicts(rules: Rules) -> dict[str, str]:
    chips = rules.starting_chips
    faults: dict[str, str] = {}
    if rules.min_bet > chips:
        faults["min_bet"] = say("min_bet must be from 1 to starting_chips, which is {chips}.", chips=chips)
    if rules.max_bet is not None and rules.max_bet < rules.min_bet:
        faults["max_bet"] = say("max_bet must be at least min_bet, which is {min_bet}.", min_bet=rules.min_bet)
    if rules.first_seat >= rules.seats:
        faults["first_seat"] = say(
            "first_seat must be from 0 to {last}, since seats is {seats}.", last=rules.seats - 1, seats=rules.seats
        )
    if rules.has_pot and rules.ante >= chips:
        faults["ante"] = say(
            "ante must be from 1 to {most}, since starting_chips is {chips}.", most=chips - 1, chips=chips
        )
    if rules.no_gap_fee > chips:
        faults["no_gap_fee"] = say("no_gap_fee must be from 0 to starting_chips, which is {chips}.", chips=chips)
    if rules.pair_bonus > chips:
        faults["pair_bonus"] = say("pair_bonus must be from 0 to starting_chips, which is {chips}.", chips=chips)
    elif rules.pair_bonus and rules.pairs == "higher_lower":
        faults["pair_bonus"] = say("pair_bonus has no effect with pairs: higher_lower. Set pairs to pass.")
    if rules.satan_sixes and rules.pairs == "pass":
        faults["satan_sixes"] = say("satan_sixes has no effect with pairs: pass. Set pairs to higher_lower.")
    elif rules.satan_sixes and rules.no_double_penalty:
        faults["satan_sixes"] = say("satan_sixes has no effect with no_double_penalty. Turn one of them off.")
    if rules.auto_pot and rules.aces == "low":
        faults["auto_pot"] = say(
            "auto_pot has no effect with aces: low. Set aces to high, call, call_early or call_either."
        )
    if rules.bet_step > chips:
        faults["bet_step"] = say("bet_step must be from 1 to starting_chips, which is {chips}.", chips=chips)
    elif rules.max_bet is not None and rules.bet_step > rules.max_bet:
        faults["bet_step"] = say("bet_step must be at most max_bet, which is {max_bet}.", max_bet=rules.max_bet)
    reasons = [reason for (name, value), reason in _AGAINST_DEALING_FIRST.items() if getattr(rules, name) == value]
    if rules.dealing == "all_first" and reasons:
        faults["dealing"] = joined(reasons)
    return faults


_AGAINST_DEALING_FIRST = {
    ("reshuffle", "every_turn"): say(
        "dealing: all_first cannot go with reshuffle: every_turn, since the pack is shuffled only before a round."
    ),
    ("aces", "call_early"): say(
        "dealing: all_first cannot go with aces: call_early, since both posts are face up before the turn."
    ),
    ("blind_pot", True): say(
        "dealing: all_first cannot go with blind_pot, since no third card is dealt with the posts."
    ),
    ("on_no_gap", "deal_again"): say(
        "dealing: all_first cannot go with on_no_gap: deal_again, since each seat is dealt only once in a round."
    ),
}
