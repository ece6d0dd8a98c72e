"""Prints the API's data types as OpenAPI, with some more for one client. scripts/client-types makes code of them."""

import json
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import yaml

Schema = dict[str, Any]

API = yaml.safe_load((Path(__file__).parent.parent / "docs/openapi.yaml").read_bytes())
SCHEMAS = API["components"]["schemas"]
FILTERS = {
    "MatchFilters": "me/progress/",
    "TurnFilters": "me/turns/",
    "ClubMatchFilters": "clubs/{id}/matches/",
    "ClubLeaderboardFilters": "clubs/{id}/leaderboard/",
}
_PREFIX = "/api/v1/"


def _with_all(properties: Schema) -> Schema:
    return {"type": "object", "properties": properties, "required": list(properties)}


def _filters_of(path: str) -> Schema:
    parameters = (each for each in API["paths"][_PREFIX + path]["get"]["parameters"] if each["in"] == "query")
    chosen = {each["name"]: each["schema"] for each in parameters if each["name"] not in ("cursor", "format")}
    without_defaults = {name: {k: v for k, v in each.items() if k != "default"} for name, each in chosen.items()}
    return {"type": "object", "properties": without_defaults}


def _without(field: str, request: Schema) -> Schema:
    return {"type": "object", "properties": {k: v for k, v in request["properties"].items() if k != field}}


def _json_in(message: Schema) -> Schema:
    schema: Schema = message.get("content", {}).get("application/json", {}).get("schema", {"enum": [None]})
    return schema


def _routes() -> Iterator[tuple[str, Schema]]:
    for path, operations in API["paths"].items():
        methods = {}
        for method, operation in operations.items():
            success = operation["responses"][min(operation["responses"])]
            types = {"body": _json_in(operation.get("requestBody", {})), "answer": _json_in(success)}
            methods[method.upper()] = _with_all(types)
        if not path.endswith("/stream/"):
            yield path.removeprefix(_PREFIX), _with_all(methods)


def _for_python() -> Schema:
    """These calls take one field by position, and the rest as keywords."""
    by_position = {"Club": "name", "Tournament": "name", "Entry": "user_id"}
    return {f"{kind}Settings": _without(field, SCHEMAS[f"{kind}Request"]) for kind, field in by_position.items()}


if __name__ == "__main__":
    own = _for_python() if sys.argv[1] == "python" else {"Routes": _with_all(dict(_routes()))}
    codes = {"ProblemCode": SCHEMAS["Problem"]["properties"]["code"]}
    schemas = SCHEMAS | codes | {name: _filters_of(path) for name, path in FILTERS.items()} | own
    json.dump(API | {"paths": {}, "components": {"schemas": schemas}}, sys.stdout)
