"""Checks an answer against the OpenAPI schema, and allows no field that the schema leaves out."""

import re
from functools import cache

import jsonschema


def _as_json_schema(node):
    if isinstance(node, list):
        return [_as_json_schema(item) for item in node]
    if not isinstance(node, dict):
        return node
    converted = {key: _as_json_schema(value) for key, value in node.items()}
    if node.get("type") == "object" and "properties" in node:
        converted.setdefault("additionalProperties", False)
    if "discriminator" in node:
        # Trying every event's shape in turn would make the suite several times slower.
        branches = node["discriminator"]["mapping"].items()
        cases = [{"if": {"properties": {"type": {"const": name}}}, "then": {"$ref": ref}} for name, ref in branches]
        return {"properties": {"type": {"enum": [name for name, _ in branches]}}, "required": ["type"], "allOf": cases}
    return {"anyOf": [converted, {"type": "null"}]} if node.get("nullable") is True else converted


@cache
def _schema():
    from inbetween_api.http.schema import CachedGenerator  # Needs Django, which callers of a real server do not.

    return _as_json_schema(CachedGenerator().get_schema())


@cache
def _validator(template, method, status, content_type):
    responses = _schema()["paths"][template][method]["responses"]
    assert str(status) in responses, f"The schema has no {status} for {method} {template}"
    described = responses[str(status)]["content"][content_type]["schema"]
    return jsonschema.Draft7Validator({**described, "components": _schema()["components"]}), responses[str(status)]


def check_answer(method, path, status, content_type, body):
    for template, operations in _schema()["paths"].items():
        if method in operations and re.fullmatch(re.sub(r"{\w+}", "[^/]+", template), path):
            validator, response = _validator(template, method, status, content_type)
            validator.validate(body)
            if status >= 400:
                assert f"`{body['code']}`" in response["description"], f"{template} does not list {body['code']}"
