"""A preset plus overrides, checked and resolved into the rules of one table."""

from collections.abc import Mapping
from dataclasses import MISSING, dataclass, fields, replace
from difflib import get_close_matches
from functools import lru_cache
from typing import Any

from games.engine.options import (
    DASHAIN,
    OPTIONS,
    POT_DEFAULTS,
    PRESETS,
    RED_DOG,
    Aces,
    OnEmptyPot,
    OnNoGap,
    Option,
    OptionValue,
    Pairs,
    Reshuffle,
    Ties,
)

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
    faults = {}
    for name, value in (overrides or {}).items():
        if name not in OPTIONS:
            nearest = get_close_matches(name, OPTIONS, n=1, cutoff=0)[0]
            faults[name] = f"There is no option called {name[:60]}. Did you mean {nearest}?"
        elif name not in preset.defaults:
            faults[name] = f"{name} is not an option of {preset.name}, which has no pot."
        elif not _allows(option := preset.option(name), value):
            faults[name] = f"{name} must be {describe_values(option)} in {preset.name}."
            if name == "seats" and preset is DASHAIN and type(value) is int and value > DASHAIN.seats[1]:
                faults[name] += " acey_deucey seats twelve, and can be given Dashain's rules."
    if not faults:
        rules = Rules.from_options(preset.name, {**preset.defaults, **(overrides or {})})
        faults = _conflicts(rules)
    if faults:
        raise InvalidRulesError(faults)
    return rules


def resolve_stored_rules(preset_name: str, options: Mapping[str, Any], version: int) -> Rules:
    """As `resolve_rules`, for the options that this or an earlier release wrote to a file."""
    return replace(resolve_rules(preset_name, with_added_options(preset_name, options)), version=version)


def describe_values(option: Option) -> str:
    if option.kind == "boolean":
        return "true or false"
    if option.kind == "choice":
        return "one of " + ", ".join(option.choices)
    return f"a whole number from {option.minimum} to {option.maximum}" + (", or null" * option.nullable)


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
    faults = {}
    if rules.min_bet > chips:
        faults["min_bet"] = f"min_bet must be from 1 to starting_chips, which is {chips}."
    if rules.max_bet is not None and rules.max_bet < rules.min_bet:
        faults["max_bet"] = f"max_bet must be at least min_bet, which is {rules.min_bet}."
    if rules.first_seat >= rules.seats:
        faults["first_seat"] = f"first_seat must be from 0 to {rules.seats - 1}, since seats is {rules.seats}."
    if rules.has_pot and rules.ante >= chips:
        faults["ante"] = f"ante must be from 1 to {chips - 1}, since starting_chips is {chips}."
    if rules.no_gap_fee > chips:
        faults["no_gap_fee"] = f"no_gap_fee must be from 0 to starting_chips, which is {chips}."
    if rules.pair_bonus > chips:
        faults["pair_bonus"] = f"pair_bonus must be from 0 to starting_chips, which is {chips}."
    elif rules.pair_bonus and rules.pairs == "higher_lower":
        faults["pair_bonus"] = "pair_bonus has no effect with pairs: higher_lower. Set pairs to pass."
    if rules.satan_sixes and rules.pairs == "pass":
        faults["satan_sixes"] = "satan_sixes has no effect with pairs: pass. Set pairs to higher_lower."
    elif rules.satan_sixes and rules.no_double_penalty:
        faults["satan_sixes"] = "satan_sixes has no effect with no_double_penalty. Turn one of them off."
    if rules.auto_pot and rules.aces == "low":
        faults["auto_pot"] = "auto_pot has no effect with aces: low. Set aces to high, call, call_early or call_either."
    return faults
