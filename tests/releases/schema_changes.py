"""Finds what an OpenAPI document no longer offers of an earlier one."""

import json
import re

NARROWED = {"SettledTurn": "Turn"}
# Only for types of notice that the releases did not have.
MAY_BECOME_NULL = {"Notice.table"}
LOWER_BOUNDS, UPPER_BOUNDS = ("minimum", "minLength", "minItems"), ("maximum", "maxLength", "maxItems")


def losses(old, new):
    new = _with_released_references(old, new)
    requests = requested_components(old)
    for name, schema in old["components"]["schemas"].items():
        yield from _schema_losses(schema, new["components"]["schemas"].get(name), name, name in requests)
    for path, operations in old["paths"].items():
        for method, operation in operations.items():
            yield from _operation_losses(operation, new["paths"].get(path, {}).get(method), f"{method} {path}")


def _with_released_references(old, new):
    """A reference to a new component counts as one to the component that it narrows, if no reader loses by it."""
    text, types = json.dumps(new), new["components"]["schemas"]
    for narrower, released in NARROWED.items():
        if narrower in types and not any(
            _schema_losses(old["components"]["schemas"][released], types[narrower], "", False)
        ):
            text = text.replace(f'/schemas/{narrower}"', f'/schemas/{released}"')
    return json.loads(text)


def requested_components(document):
    """The components that clients send, which may widen. The rest they receive, and those may only lose a null."""
    found, bodies = set(), [op.get("requestBody") for ops in document["paths"].values() for op in ops.values()]
    while names := set(_references(bodies)) - found:
        found |= names
        bodies = [document["components"]["schemas"][name] for name in names]
    return found


def _references(node):
    if isinstance(node, dict):
        if "$ref" in node:
            yield node["$ref"].rpartition("/")[2]
        node = list(node.values())
    for inner in node if isinstance(node, list) else ():
        yield from _references(inner)


def _operation_losses(old, new, where):
    if new is None:
        yield f"{where} is gone"
        return
    yield from (f"{where}: {key} changed" for key in ("operationId", "tags") if old[key] != new[key])
    yield from (f"{where}: security {way} is gone" for way in old["security"] if way not in new["security"])
    before, after = ({(each["in"], each["name"]): each for each in op.get("parameters", ())} for op in (old, new))
    for key, parameter in after.items():
        if parameter.get("required") and not before.get(key, {}).get("required"):
            yield f"{where}: {key[1]} is now required"
    for key, parameter in before.items():
        yield from _schema_losses(parameter["schema"], after.get(key, {}).get("schema"), f"{where} {key[1]}", True)
    body_before, body_after = old.get("requestBody", {}), new.get("requestBody", {})
    if body_after.get("required") and not body_before.get("required"):
        yield f"{where}: a body is now required"
    yield from _content_losses(body_before, body_after, f"{where} body", True)
    for status, response in old["responses"].items():
        if status in new["responses"]:
            yield from _content_losses(response, new["responses"][status], f"{where} {status}", False)
        else:
            yield f"{where} {status} is gone"


def _content_losses(old, new, where, is_sent):
    for kind, content in old.get("content", {}).items():
        yield from _schema_losses(content["schema"], new.get("content", {}).get(kind, {}).get("schema"), where, is_sent)


def _default_of(schema):
    """A request's default is given in its description."""
    in_words = re.search(r"`([^`]+)` unless given", schema.get("description", ""))
    return json.dumps(schema["default"]) if "default" in schema else in_words and in_words[1]


def _schema_losses(old, new, where, is_sent):
    if new is None:
        yield f"{where} is gone"
        return
    if is_sent and any(not any(_schema_losses(old, case, where, is_sent)) for case in new.get("anyOf", ())):
        return
    if _default_of(old) not in (None, _default_of(new)):
        yield f"{where}: default changed"
    fixed = ["$ref", "allOf", "type", "format", "pattern"]
    yield from (f"{where}: {key} changed" for key in fixed if old.get(key) != new.get(key))
    may_be_null = new.get("nullable", False)
    if old.get("nullable", False) != may_be_null and may_be_null != is_sent and where not in MAY_BECOME_NULL:
        yield f"{where}: nullable changed"
    if "enum" in new and not ("enum" in old and set(old["enum"]) - {None} <= set(new["enum"])):
        yield f"{where}: values are gone"
    if "enum" in old and "enum" not in new and not is_sent:
        yield f"{where}: is no longer an enum"
    yield from (f"{where}: {case} is gone" for case in old.get("oneOf", ()) if case not in new.get("oneOf", ()))
    cases_before, cases_after = (each.get("discriminator", {}).get("mapping", {}).items() for each in (old, new))
    yield from (f"{where}: {case} is gone" for case, _ in cases_before - cases_after)
    yield from (f"{where}: {key} rose" for key in LOWER_BOUNDS if key in new and new[key] > old.get(key, -1e99))
    yield from (f"{where}: {key} fell" for key in UPPER_BOUNDS if key in new and new[key] < old.get(key, 1e99))
    required_before, required_after = set(old.get("required", ())), set(new.get("required", ()))
    if is_sent:
        yield from (f"{where}.{name} is now required" for name in required_after - required_before)
    else:
        yield from (f"{where}.{name} may now be missing" for name in required_before - required_after)
    for name, inner in old.get("properties", {}).items():
        yield from _schema_losses(inner, new.get("properties", {}).get(name), f"{where}.{name}", is_sent)
    for key in ("items", "additionalProperties"):
        if isinstance(old.get(key), dict):
            yield from _schema_losses(old[key], new.get(key), f"{where}[]", is_sent)
