"""Input as people type it, read strictly: nothing is guessed and nothing is ignored."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from functools import cache
from typing import Any, NoReturn

from django.http import QueryDict
from django.utils.translation import get_language
from rest_framework import serializers

from accounts.text import is_visible, without_unseen
from inbetween_api.http.languages import translated
from inbetween_api.http.parsers import read_json_text
from inbetween_api.sentences import Sentence, joined, say, suggestions

MOST_NAME_LENGTH = 40
MOST_FILTER_VALUES = 20
LARGEST_NUMBER = 2**53 - 1
"""The largest whole number that every JSON reader keeps exact."""

_WHOLE_NUMBER = re.compile(r"\s*([+-]?\d{1,30})(\.0*)?\s*")
_DIRECTION_OVERRIDES = frozenset("\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069")
_MOST_UNKNOWN_FIELDS_NAMED = 10


def field_error(detail: Any) -> serializers.ValidationError:
    """DRF copies each message into a plain string, so our sentences are translated first, as its own are."""
    return serializers.ValidationError(translated(detail, get_language()))


class StrictSerializer(serializers.Serializer[Any]):
    """Refuses an unknown field by name, and suggests the nearest known one. An unset field counts as left out."""

    refuses_empty: tuple[str, ...] = ()

    def to_internal_value(self, data: Any) -> Any:
        data = read_json_text(data)
        if not isinstance(data, Mapping):
            raise field_error({"non_field_errors": [say("Send a JSON object.")]})
        unknown = [name for name in data if name not in self.fields][:_MOST_UNKNOWN_FIELDS_NAMED]
        if unknown:
            raise field_error({name[:60]: [self._describe_unknown(name[:60])] for name in unknown})
        given = {name: None if value == "" and self.fields[name].allow_null else value for name, value in data.items()}
        return super().to_internal_value({name: value for name, value in given.items() if self._is_set(name, value)})

    def _is_set(self, name: str, value: Any) -> bool:
        """Generated clients send null or "" for a field that they have no value for. To a few, null means none."""
        unset = (None,) if name in self.refuses_empty else (None, "")
        return value not in unset or self.fields[name].required or self.fields[name].allow_null

    def _describe_unknown(self, name: str) -> str:
        if hints := suggestions(name.lower(), self.fields):
            advice = hints[0]
        elif self.fields:
            advice = say("The fields are {fields}.", fields=", ".join(self.fields))
        else:
            advice = say("This call takes none.")
        return joined([say("There is no field called {name}.", name=name), advice])


class _FormNulls(serializers.Field[Any, Any, Any, Any]):
    """A form has no null, so it sends nothing or the word."""

    def validate_empty_values(self, data: Any) -> Any:
        is_null = self.allow_null and isinstance(data, str) and data.strip().lower() in ("", "null")
        return super().validate_empty_values(None if is_null else data)

    def fail(self, key: str, **kwargs: Any) -> NoReturn:
        # DRF would format the message, which makes a `Sentence` a plain string.
        if isinstance(message := self.error_messages.get(key), Sentence):
            raise field_error(message)
        super().fail(key, **kwargs)


def _ask_for_a_number(least: int, most: int, *, or_null: bool) -> str:
    if most == LARGEST_NUMBER:
        if or_null:
            return say("Give a whole number of {least} or more, or null.", least=least)
        return say("Give a whole number of {least} or more.", least=least)
    if or_null:
        return say("Give a whole number from {least} to {most}, or null.", least=least, most=most)
    return say("Give a whole number from {least} to {most}.", least=least, most=most)


class WholeNumber(_FormNulls, serializers.IntegerField):
    """`5`, `5.0` and `"5"`, but not `true`, `5.5`, `"1_0"` or `"1,000"`."""

    def __init__(self, min_value: int, max_value: int = LARGEST_NUMBER, *, allowed: str = "", **kwargs: Any) -> None:
        message = allowed or _ask_for_a_number(min_value, max_value, or_null=kwargs.get("allow_null", False))
        messages: dict[str, Any] = dict.fromkeys(("invalid", "min_value", "max_value", "null", "required"), message)
        if max_value == LARGEST_NUMBER:
            messages["max_value"] = say("That number is too large.")
        super().__init__(min_value=min_value, max_value=max_value, error_messages=messages, **kwargs)

    def to_internal_value(self, data: Any) -> int:
        number = _WHOLE_NUMBER.fullmatch(without_unseen(str(data))) if type(data) in (int, float, str) else None
        if number is None:
            self.fail("invalid")
        return int(number[1])

    def run_validators(self, value: Any) -> None:
        try:
            super().run_validators(value)
        except serializers.ValidationError:
            # The validators hold only plain copies of the messages.
            self.fail("min_value" if value < self.min_value else "max_value")


class Choice(_FormNulls, serializers.ChoiceField):
    """Read whatever its letter case and surrounding spaces."""

    def __init__(self, choices: Iterable[str], *, allowed: str = "", **kwargs: Any) -> None:
        names = list(choices)
        message = allowed or say("Give one of {choices}.", choices=", ".join(names))
        super().__init__(names, error_messages=dict.fromkeys(("invalid_choice", "null", "required"), message), **kwargs)

    def to_internal_value(self, data: Any) -> str:
        name = data.strip().lower() if isinstance(data, str) else None
        if name not in self.choices:
            self.fail("invalid_choice")
        return str(name)


class Switch(serializers.BooleanField):
    default_error_messages = dict.fromkeys(("invalid", "null"), say("Give true or false."))

    def to_internal_value(self, data: Any) -> bool:
        return super().to_internal_value(data.strip() if isinstance(data, str) else data)


class Name(serializers.CharField):
    """Any script, on one line."""

    def __init__(self, max_length: int = MOST_NAME_LENGTH, **kwargs: Any) -> None:
        super().__init__(max_length=max_length, **kwargs)

    def to_internal_value(self, data: Any) -> str:
        name = " ".join(unicodedata.normalize("NFC", super().to_internal_value(data)).split())
        if "Cc" in map(unicodedata.category, name) or _DIRECTION_OVERRIDES.intersection(name):
            raise field_error(say("A name cannot hold control characters."))
        if not any(map(is_visible, name)):
            raise field_error(say("A name needs a visible character."))
        return name


class Several(serializers.ListField):
    """A filter that may be repeated in a query. Choices may also be joined by commas."""

    def __init__(self, child: serializers.Field[Any, Any, Any, Any], help_text: str = "") -> None:
        help_text = f"{help_text} Repeat it to match any of several.".lstrip()
        super().__init__(child=child, required=False, max_length=MOST_FILTER_VALUES, help_text=help_text)

    def to_internal_value(self, data: list[str]) -> list[Any]:
        if isinstance(self.child, Choice):
            data = [part for value in data for part in value.split(",") if part]
        return [self.child.run_validation(value) for value in data]


class FormatQuery(serializers.Serializer[Any]):
    format = Choice(
        ("json", "csv"), default="json", help_text="Without it, an `Accept` of only `text/csv` means `csv`."
    )


def parse_query(serializer: type[serializers.Serializer[Any]], query: QueryDict) -> dict[str, Any]:
    """An empty parameter, as a form with nothing chosen sends it, counts as not given."""
    data: dict[str, Any] = {}
    for name, field in _reader_for(serializer, get_language()).fields.items():
        values = list(dict.fromkeys(filter(None, query.getlist(name))))
        if len(values) > 1 and not isinstance(field, Several):
            raise field_error(
                {name: [say("{name} is given {count} values, but takes only one.", name=name, count=len(values))]}
            )
        if values:
            data[name] = values if isinstance(field, Several) else values[0]
    return parse(serializer, data)


def parse(serializer: type[serializers.Serializer[Any]], data: Any) -> dict[str, Any]:
    return dict(_reader_for(serializer, get_language()).run_validation(data if data is not None else []))


@cache
def _reader_for(serializer: type[serializers.Serializer[Any]], language: str) -> serializers.Serializer[Any]:
    """Building a serializer copies all its fields, which costs more than using it. Reading changes nothing in it.

    There is one for each language, since DRF keeps a message once it has formatted it.
    """
    return serializer()
