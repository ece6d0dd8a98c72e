"""Every route of the API, from its schema, so that a test of all of them takes in a new one by itself."""

from inbetween_api.http.schema import CachedGenerator

OPERATIONS = [
    (method, path, operation)
    for path, operations in CachedGenerator().get_schema()["paths"].items()
    for method, operation in operations.items()
]


def calls_at(table, **by_tag):
    """The method, address and operation of each, with the table's id and code, or else those given for its tag."""

    def address(path, operation):
        subject = by_tag.get(operation["tags"][0], table)
        code = subject.get("invite_code")
        return path.format(
            id=subject["id"], code=code, number=0, user_id=table["host"], token_id="0", table_id=table["id"]
        )

    return [(method, address(path, operation), operation) for method, path, operation in OPERATIONS]


def request_fields(operation):
    """The schema of an operation's body."""
    reference = operation["requestBody"]["content"]["application/json"]["schema"]["$ref"]
    return CachedGenerator().get_schema()["components"]["schemas"][reference.rpartition("/")[2]]
