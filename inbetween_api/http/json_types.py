"""Pieces for the types of answers, where a schema can say more than a Python type does."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from pydantic import GetPydanticSchema, WithJsonSchema
from typing_extensions import TypedDict

Url = Annotated[str, WithJsonSchema({"type": "string", "format": "uri"})]


def one_of(values: Iterable[str]) -> WithJsonSchema:
    """Annotates a `str` whose values come from a catalogue."""
    return WithJsonSchema({"type": "string", "enum": list(values)})


def with_fields(name: str, description: str, fields: Mapping[str, Any], *, total: bool = True) -> GetPydanticSchema:
    """Annotates a `dict` whose keys come from a catalogue or another type, and so are unknown to mypy."""
    shape = TypedDict(name, fields, total=total)  # type: ignore[misc]
    shape.__doc__ = description
    return GetPydanticSchema(lambda _, handler: handler.generate_schema(shape))
