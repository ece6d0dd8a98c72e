"""Django's XML dump, made to carry any text. Its own fails on some characters, and strips spaces from both ends."""

import json
import re
from typing import Any

from django.core.serializers import xml_serializer

_NOT_CARRIED = re.compile(r"[\x00-\x08\x0b-\x1f\ufffe\uffff]|^\s|\s$")
_ESCAPED = "JSON string"


class Serializer(xml_serializer.Serializer):
    def handle_field(self, obj: Any, field: Any) -> None:
        value = getattr(obj, field.name)
        if field.get_internal_type() in ("CharField", "TextField") and _NOT_CARRIED.search(value or ""):
            self.xml.addQuickElement("field", json.dumps(value), {"name": field.name, "type": _ESCAPED})
        else:
            super().handle_field(obj, field)


class Deserializer(xml_serializer.Deserializer):
    def _handle_object(self, node: Any) -> Any:
        loaded = super()._handle_object(node)  # type: ignore[misc]
        for field in node.getElementsByTagName("field"):
            if field.getAttribute("type") == _ESCAPED:
                name = field.getAttribute("name")
                setattr(loaded.object, name, json.loads(getattr(loaded.object, name)))
        return loaded
