"""Checks an answer against the OpenAPI schema, and allows no field that the schema leaves out."""

import re
from functools import cache

import jsonschema_rs

from inbetween_api.http.paths import routed_path


def _as_json_schema(node):
    if isinstance(node, list):
        return [_as_json_schema(item) for item in node]
    if not isinstance(node, dict):
        return node
    converted = {key: _as_json_schema(value) for key, value in node.items()}
    if node.get("type") == "object" and "properties" in node:
        converted.setdefault("additionalProperties", False)
    if "discriminator" in node:
        # So that a failure names the field that is wrong, and not every event that it fails to be.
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
    described = _schema()["paths"][template][method]["responses"][status]["content"][content_type]["schema"]
    whole = {**described, "components": _schema()["components"]}
    return jsonschema_rs.Draft202012Validator(whole, validate_formats=True)


def check_answer(method, path, status, content_type, body):
    """`body` is None unless the answer is JSON."""
    method, path, status = method.lower(), routed_path(path), str(status)
    if not path.startswith("/api/v1/") or method in ("head", "options"):
        return
    templates = [
        template
        for template, operations in _schema()["paths"].items()
        if method in operations and re.fullmatch(re.sub(r"{\w+}", "[^/]+", template), path)
    ]
    assert templates or status in ("404", "405"), f"The schema has no {method} {path}"
    for template in templates:
        response = _schema()["paths"][template][method]["responses"].get(status)
        assert response, f"The schema has no {status} for {method} {template}"
        assert content_type in response.get("content", [""]), f"The schema has no {content_type!r} for {template}"
        if body is not None:
            _validator(template, method, status, content_type).validate(body)
        if status >= "400":
            assert f"`{body['code']}`" in response["description"], f"{template} does not list {body['code']}"
