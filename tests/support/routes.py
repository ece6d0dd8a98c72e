"""Every route of the API, from its schema, so that a test of all of them takes in a new one by itself."""

from inbetween_api.http.schema import CachedGenerator

OPERATIONS = [
    (method, path, operation)
    for path, operations in CachedGenerator().get_schema()["paths"].items()
    for method, operation in operations.items()
]


def calls_at(table):
    """The method, address and operation of each, with the table's id and code filled in."""
    values = {"id": table["id"], "code": table["invite_code"], "number": 0, "user_id": table["host"], "token_id": "0"}
    return [(method, path.format(**values), operation) for method, path, operation in OPERATIONS]


def request_fields(operation):
    """The schema of an operation's body."""
    reference = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
    return CachedGenerator().get_schema()["components"]["schemas"][reference.rpartition("/")[2]]
