"""A table's settings as a form. It gathers text only: the API's own request shape reads that, in the same words."""

import hashlib
from typing import Any

from django import forms

from games.api.requests import TURN_SECONDS, TableRequest
from games.bots.strategies import LEVELS
from games.engine.options import OPTIONS, PRESETS, Option
from games.models import Table
from games.models.table import MOST_TABLE_NAME_LENGTH, VISIBILITIES
from games.services.lobby.tables import PUBLIC_TURN_SECONDS, HasRules
from inbetween_api.http.fields import parse
from inbetween_api.problems import Problem

Fields = dict[str, forms.Field]

_DEFAULT = ("", "as in the preset")
_YES_OR_NO = [("true", "yes"), ("false", "no")]


def _choices(names: Any) -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in names]


def rule_field(option: Option) -> forms.Field:
    text = option.description + (" Type null for none." if option.nullable else "")
    shared: dict[str, Any] = {"label": option.label, "help_text": text, "required": False}
    if option.kind == "integer":
        return forms.CharField(widget=forms.TextInput({"placeholder": _DEFAULT[1]}), **shared)
    choices = _choices(option.choices) or _YES_OR_NO
    return forms.ChoiceField(choices=[_DEFAULT, *choices], **shared)


def settings_fields(table: Table | None = None) -> Fields:
    if_empty = f"If empty: {PUBLIC_TURN_SECONDS} when it becomes public, and otherwise none."
    fields: Fields = {
        "name": forms.CharField(max_length=MOST_TABLE_NAME_LENGTH, required=False, help_text="If empty, the game's."),
        "preset": forms.ChoiceField(choices=[(name, preset.title) for name, preset in PRESETS.items()]),
        "visibility": forms.ChoiceField(choices=_choices(VISIBILITIES)),
        "difficulty": forms.ChoiceField(choices=_choices(LEVELS), initial="medium", help_text="Of computer players."),
        "turn_seconds": forms.CharField(required=False, help_text="From {} to {}. {}".format(*TURN_SECONDS, if_empty)),
        "auto_deal": forms.BooleanField(required=False),
        "hints": forms.BooleanField(required=False),
        "quick_match": forms.ChoiceField(
            choices=_YES_OR_NO, required=False, help_text="May seat strangers, if it is public."
        ),
        **{name: rule_field(option) for name, option in OPTIONS.items()},
    }
    if table:
        for name, value in _as_typed(table).items():
            fields[name].initial = value
        fields["shown"] = forms.CharField(initial=_fingerprint(table), required=False, widget=forms.HiddenInput)
    return fields


def _fingerprint(table: Table) -> str:
    return hashlib.sha256(repr(_as_typed(table)).encode()).hexdigest()


def _as_typed(table: Table) -> dict[str, Any]:
    """What is as in the preset stays empty, so that it follows a change of game."""
    preset = PRESETS[table.preset]
    kept = ("preset", "visibility", "difficulty", "turn_seconds", "auto_deal", "hints")
    return {
        "name": "" if table.name == preset.title else table.name,
        "quick_match": str(table.quick_match).lower(),
        **{name: getattr(table, name) for name in kept},
        **house_rules_as_typed(table),
    }


def house_rules_as_typed(owner: HasRules) -> dict[str, str]:
    defaults, rules = PRESETS[owner.preset].defaults, owner.ordered_rules().items()
    return {name: "null" if value is None else str(value).lower() for name, value in rules if value != defaults[name]}


def read_settings(typed: dict[str, Any], table: Table | None = None) -> dict[str, Any]:
    """For a table that exists, an empty field undoes what it had."""
    given = {name: value for name, value in typed.items() if value != ""}
    if table and given.pop("shown", _fingerprint(table)) != _fingerprint(table):
        raise Problem("illegal_action", "The settings have changed since you opened that form, so nothing was saved.")
    rules = {name: given.pop(name) for name in OPTIONS if name in given}
    settings = parse(TableRequest, given | {"rules": rules})
    if table:
        settings["rules"] = PRESETS[settings["preset"]].defaults | settings["rules"]
        settings.setdefault("name", None)
        becomes_public = settings["visibility"] == "public" and table.visibility != "public"
        settings.setdefault("turn_seconds", PUBLIC_TURN_SECONDS if becomes_public else None)
    return settings
