"""A preset as a description of a settings form."""

from typing import Annotated

from pydantic import WithJsonSchema
from typing_extensions import Doc, TypedDict

from games.api.requests import TURN_SECONDS
from games.bots.strategies import LEVELS
from games.engine.options import Option, OptionKind, OptionValue, Preset
from games.models import Table
from games.models.table import VISIBILITIES
from games.selectors.snapshot import PresetName, RulesDocument
from inbetween_api.sentences import say

# fmt: off
TABLE_SETTINGS = (
    Option("visibility", "choice", say("Who can find it"), say("A private table is joined by its invite code."),
           choices=VISIBILITIES),
    Option("difficulty", "choice", say("Computer players"), say("How well the computer plays the seats that it fills."),
           choices=tuple(LEVELS)),
    Option("turn_seconds", "integer", say("Seconds to decide"),
           say("Then the default move is played. A public table gets 60."),
           *TURN_SECONDS, nullable=True),
    Option("auto_deal", "boolean", say("Deal automatically"), say("Posts are dealt as a turn arrives, in pot games.")),
    Option("hints", "boolean", say("Show the odds"), say("Everyone sees the exact odds of each decision.")),
    Option("quick_match", "boolean", say("Open to quick match"),
           say("Strangers may be seated at a public table with standard rules and a short clock, and then start it.")),
)
# fmt: on


_CHOICE_LABELS = {
    "when_short": say("When the pack is short"),
    "every_turn": say("Every turn"),
    "every_round": say("Every round"),
    "extra_turn": say("One more turn each"),
    "ante": say("Everyone antes again"),
    "end": say("The match ends"),
    "call": say("Call a first ace"),
    "call_early": say("Call a first ace early"),
    "call_either": say("Call either ace"),
    "pass": say("No bet"),
    "higher_lower": say("Bet higher or lower"),
    "end_turn": say("The turn ends"),
    "deal_again": say("Deal again"),
    "in_turn": say("Each on their turn"),
    "all_first": say("Everyone first"),
    "draw": say("Draw"),
    "high": say("High"),
    "low": say("Low"),
    "private": say("Private"),
    "public": say("Public"),
    "easy": say("Easy"),
    "medium": say("Medium"),
    "hard": say("Hard"),
    "expert": say("Expert"),
}
# OpenAPI 3.0 can mark only a typed branch as nullable.
_ANY_VALUE = WithJsonSchema({"oneOf": [{"type": "boolean"}, {"type": "integer"}, {"type": "string", "nullable": True}]})


class PresetOption(TypedDict):
    name: str
    label: str
    description: str
    type: OptionKind
    default: Annotated[OptionValue, _ANY_VALUE]
    min: int | None
    max: int | None
    choices: list[str] | None
    choice_labels: Annotated[list[str] | None, Doc("Each of `choices` in a player's words.")]
    nullable: bool


class PresetDocument(TypedDict):
    name: PresetName
    title: str
    description: str
    rules: Annotated[RulesDocument, Doc("The defaults.")]
    options: Annotated[list[PresetOption], Doc("What goes in a table's `rules`.")]
    settings: Annotated[list[PresetOption], Doc("What goes beside `rules`.")]


def preset_document(preset: Preset) -> PresetDocument:
    new_table = Table()
    return {
        "name": preset.name,
        "title": preset.title,
        "description": preset.description,
        "rules": preset.defaults,
        "options": [_option_document(preset.option(name), default) for name, default in preset.defaults.items()],
        "settings": [_option_document(option, getattr(new_table, option.name)) for option in TABLE_SETTINGS],
    }


def _option_document(option: Option, default: OptionValue) -> PresetOption:
    return {
        "name": option.name,
        "label": option.label,
        "description": option.description,
        "type": option.kind,
        "default": default,
        "min": option.minimum,
        "max": option.maximum,
        "choices": list(option.choices) or None,
        "choice_labels": [_CHOICE_LABELS[each] for each in option.choices] or None,
        "nullable": option.nullable,
    }
