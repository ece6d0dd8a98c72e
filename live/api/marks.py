"""What a client has seen. A restored database gives the same numbers to other things, but never at the same times."""

from datetime import datetime
from typing import Any

from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema_field
from rest_framework import serializers

from inbetween_api.http.fields import Several, field_error
from inbetween_api.sentences import say
from live.topics import Mark

_MOST_DIGITS = 10


@extend_schema_field(OpenApiTypes.STR)
class _MarkField(serializers.Field[Any, Any, Any, Any]):
    def to_internal_value(self, data: str) -> Mark:
        number, _, time = data.partition("@")
        try:
            # In a query, an offset's plus sign reads as a space.
            moment = datetime.fromisoformat(time.replace(" ", "+"))
        except ValueError:
            moment = None
        if not (number.isdecimal() and len(number) <= _MOST_DIGITS and moment and moment.tzinfo):
            raise field_error(say("Give a number and its time, such as 12@2026-10-20T18:30:00.123456Z."))
        return Mark(int(number), moment)


def seen_field(of_what: str) -> Several:
    field = Several(_MarkField())
    field.help_text = f"{of_what}, joined by `@`, to check that the server still has it. It may be repeated."
    return field
