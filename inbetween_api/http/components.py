"""An answer's type as OpenAPI 3.0 components. Pydantic reads the types; no answer passes through it."""

import re
from functools import cache
from typing import Any, get_type_hints

from pydantic import TypeAdapter
from pydantic.json_schema import GenerateJsonSchema, JsonSchemaValue
from pydantic_core import core_schema
from typing_extensions import Doc

_REFERENCE = "#/components/schemas/"
# Clients generated from release 1.0's schema know these pages by shorter names.
_RELEASED_NAMES = {"MatchSummaryPage": "MatchPage", "SettledTurnPage": "TurnPage"}


@cache
def describe(answer: Any) -> tuple[JsonSchemaValue, dict[str, JsonSchemaValue]]:
    """A reference to the type, and every component that it needs, by name."""
    whole = TypeAdapter(list[answer]).json_schema(ref_template=_REFERENCE + "{model}", schema_generator=_OpenApi30)
    return whole["items"], whole["$defs"]


class _OpenApi30(GenerateJsonSchema):
    """Where OpenAPI 3.0 differs from the JSON Schema that Pydantic writes."""

    def normalize_name(self, name: str) -> str:
        """`EventDocument` is `Event`, and `Page[EventDocument]` is `EventPage`."""
        name = re.sub(r"^Page\[(\w+)]$", r"\1Page", name).replace("Document", "")
        return super().normalize_name(_RELEASED_NAMES.get(name, name))

    def sort(self, value: JsonSchemaValue, parent_key: str | None = None) -> JsonSchemaValue:
        return value

    def field_title_should_be_set(self, schema: Any) -> bool:
        return False

    def generate_inner(self, schema: Any) -> JsonSchemaValue:
        # An enum and an empty object are written in place, and are no component.
        if schema["type"] == "definition-ref":
            schema = self._in_place.get(schema["schema_ref"], schema)
        if schema["type"] == "enum":
            return {"type": "string", "enum": [member.value for member in schema["members"]]}
        if schema["type"] == "typed-dict" and not schema["fields"]:
            return {"type": "object", "additionalProperties": False}
        return super().generate_inner(schema)

    _in_place: dict[str, Any]

    def definitions_schema(self, schema: core_schema.DefinitionsSchema) -> JsonSchemaValue:
        definitions: list[Any] = schema["definitions"]
        self._in_place = {
            each["ref"]: each for each in definitions if each["type"] == "enum" or each.get("fields") == {}
        }
        return super().definitions_schema(schema)

    def literal_schema(self, schema: core_schema.LiteralSchema) -> JsonSchemaValue:
        return {"type": "string", "enum": list(schema["expected"])}

    def float_schema(self, schema: core_schema.FloatSchema) -> JsonSchemaValue:
        return {"type": "number", "format": "double"}

    def nullable_schema(self, schema: core_schema.NullableSchema) -> JsonSchemaValue:
        inner = _annotatable(self.generate_inner(schema["schema"]))
        return inner | {"nullable": True} | ({"enum": [*inner["enum"], None]} if "enum" in inner else {})

    def typed_dict_schema(self, schema: core_schema.TypedDictSchema) -> JsonSchemaValue:
        described = super().typed_dict_schema(schema)
        del described["title"]
        properties = described["properties"]
        for name, hint in get_type_hints(schema["cls"], include_extras=True).items():
            if text := _documentation(hint):
                properties[name] = _annotatable(properties[name]) | {"description": text}
        return described


def _annotatable(schema: JsonSchemaValue) -> JsonSchemaValue:
    """OpenAPI 3.0 ignores whatever stands beside a reference."""
    return {"allOf": [schema]} if "$ref" in schema else schema


def _documentation(hint: Any) -> str | None:
    while hint is not None:
        for note in getattr(hint, "__metadata__", ()):
            if isinstance(note, Doc):
                return note.documentation
        # Look inside NotRequired[...].
        hint = next(iter(getattr(hint, "__args__", ())), None)
    return None
