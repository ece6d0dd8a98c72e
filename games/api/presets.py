"""A preset as a description of a settings form."""

from games.api.requests import TURN_SECONDS, VISIBILITIES
from games.bots.strategies import LEVELS
from games.documents.play import Document
from games.engine.options import Option, OptionValue, Preset
from games.models import Table

# fmt: off
TABLE_SETTINGS = (
    Option("visibility", "choice", "Who can find it", "A private table is joined by its invite code.",
           choices=VISIBILITIES),
    Option("difficulty", "choice", "Computer players", "How well the computer plays the seats that it fills.",
           choices=tuple(LEVELS)),
    Option("turn_seconds", "integer", "Seconds to decide", "Then the default move is played. A public table gets 60.",
           *TURN_SECONDS, nullable=True),
    Option("auto_deal", "boolean", "Deal automatically", "Posts are dealt as a turn arrives, in pot games."),
    Option("hints", "boolean", "Show the odds", "Everyone sees the exact odds of each decision."),
)
# fmt: on


def preset_document(preset: Preset) -> Document:
    new_table = Table()
    return {
        "name": preset.name,
        "title": preset.title,
        "description": preset.description,
        "rules": preset.defaults,
        "options": [_option_document(preset.option(name), default) for name, default in preset.defaults.items()],
        "settings": [_option_document(option, getattr(new_table, option.name)) for option in TABLE_SETTINGS],
    }


def _option_document(option: Option, default: OptionValue) -> Document:
    return {
        "name": option.name,
        "label": option.label,
        "description": option.description,
        "type": option.kind,
        "default": default,
        "min": option.minimum,
        "max": option.maximum,
        "choices": option.choices or None,
        "nullable": option.nullable,
    }
