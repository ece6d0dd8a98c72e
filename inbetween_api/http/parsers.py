"""Request bodies become plain dictionaries, whether they came as JSON or as a form."""

from collections.abc import Mapping
from io import BytesIO
from typing import IO, Any

import orjson
from django.http import QueryDict
from rest_framework import parsers

from inbetween_api.problems import Problem
from inbetween_api.sentences import say

MOST_NESTING = 8


class JsonParser(parsers.BaseParser):
    media_type = "application/json"

    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        return read_json(stream.read())


class FormParser(parsers.FormParser):
    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        body = stream.read()
        # `curl -d '{"amount": 5}'` labels its JSON as a form.
        if body.lstrip().startswith((b"{", b"[")):
            return read_json(body)
        return _read_form(super().parse(BytesIO(body), media_type, parser_context))


class MultipartParser(parsers.MultiPartParser):
    def parse(self, stream: IO[Any], media_type: str | None = None, parser_context: Any = None) -> Any:
        try:
            form = super().parse(stream, media_type, parser_context)
        except TypeError:
            # What Python's header parser raises on a parameter that is both whole and in numbered parts.
            raise Problem("malformed", say("The headers of one of the form's parts cannot be read.")) from None
        if form.files:
            raise Problem("malformed", say("No call takes a file. Send plain fields, or JSON."))
        return _read_form(form.data)


def read_json(body: bytes) -> Any:
    try:
        data = orjson.loads(body.decode("utf-8-sig").strip() or "{}")
    except ValueError as error:
        raise Problem("malformed", say("The body is not JSON in UTF-8: {error}.", error=error)) from None
    level = [data]
    for _ in range(MOST_NESTING + 1):
        containers = [value for value in level if isinstance(value, dict | list)]
        if not containers:
            return data
        level = [inner for value in containers for inner in (value.values() if isinstance(value, dict) else value)]
    raise Problem("malformed", say("JSON may be nested at most {depth} deep.", depth=MOST_NESTING))


def _read_form(form: QueryDict) -> Mapping[str, Any]:
    """`rules.ante=10` nests, a repeated name is a list, and `rules` may be given as JSON text."""
    data: dict[str, Any] = {}
    nested: dict[str, dict[str, Any]] = {}
    for name, values in form.lists():
        value: Any = values[0] if len(values) == 1 else values
        outer, dot, inner = name.partition(".")
        if dot:
            nested.setdefault(outer, {})[inner] = value
        else:
            data[name] = value
    if both := data.keys() & nested.keys():
        raise Problem(
            "malformed", say("Give {name} either whole or field by field, not both ways.", name=min(both)[:60])
        )
    return data | nested


def read_json_text(value: Any) -> Any:
    """A form can only carry an object or a list as JSON text."""
    return read_json(value.encode()) if isinstance(value, str) and value.lstrip()[:1] in ("{", "[") else value
