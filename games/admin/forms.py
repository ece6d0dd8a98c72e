from typing import Any

from django import forms

from games.api.requests import TURN_SECONDS
from games.bots.strategies import LEVELS
from games.engine.options import OPTIONS, PRESETS, Option
from games.models.table import MOST_TABLE_NAME_LENGTH, VISIBILITIES

_DEFAULT = ("", "as in the preset")
_YES_OR_NO = [("true", "yes"), ("false", "no")]


def _choices(names: Any) -> list[tuple[str, str]]:
    return [(name, name.replace("_", " ")) for name in names]


def _rule_field(option: Option) -> forms.Field:
    text = option.description + (" Type null for none." if option.nullable else "")
    shared: dict[str, Any] = {"label": option.label, "help_text": text, "required": False}
    if option.kind == "integer":
        return forms.CharField(widget=forms.TextInput({"placeholder": _DEFAULT[1]}), **shared)
    choices = _choices(option.choices) or _YES_OR_NO
    return forms.ChoiceField(choices=[_DEFAULT, *choices], **shared)


class NewTableForm(forms.Form):
    """Gathers text only. The API's own request shape reads it, so both refuse the same things in the same words."""

    name = forms.CharField(max_length=MOST_TABLE_NAME_LENGTH, required=False)
    preset = forms.ChoiceField(choices=[(name, preset.title) for name, preset in PRESETS.items()])
    visibility = forms.ChoiceField(choices=_choices(VISIBILITIES))
    difficulty = forms.ChoiceField(choices=_choices(LEVELS), initial="medium", help_text="Of computer players.")
    turn_seconds = forms.CharField(
        required=False, help_text="From {} to {}. If empty: 60 when public, none when private.".format(*TURN_SECONDS)
    )
    auto_deal = forms.BooleanField(required=False)
    hints = forms.BooleanField(required=False)
    quick_match = forms.ChoiceField(
        choices=_YES_OR_NO, required=False, help_text="May seat strangers, if it is public."
    )

    def __init__(self, data: Any = None) -> None:
        super().__init__(data)
        self.fields.update({name: _rule_field(option) for name, option in OPTIONS.items()})

    def as_request(self) -> dict[str, Any]:
        given = {name: value for name, value in self.cleaned_data.items() if value != ""}
        settings = {name: value for name, value in given.items() if name not in OPTIONS}
        return settings | {"rules": {name: value for name, value in given.items() if name in OPTIONS}}
