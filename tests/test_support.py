"""The checks that every test of the API leans on can fail."""

import pytest
from jsonschema_rs import ValidationError

from tests.support.contract import check_answer

JSON, PROBLEM = "application/json", "application/problem+json"


def test_an_answer_that_the_schema_does_not_describe_is_noticed(host):
    me, refusal = host.get("me/"), host.get("nowhere/", expect="not_found")
    check_answer("get", "/api/v1/me/", 200, JSON, me)
    for words, method, path, *answer in (
        ("no get /api/v1/nowhere/", "get", "nowhere/", 200, JSON, me),
        ("no put /api/v1/me/", "put", "me/", 200, JSON, me),
        ("no 204", "get", "me/", 204, "", None),
        ("no 'text/html'", "get", "me/", 200, "text/html", None),
        ("'extra' was unexpected", "GET", "/me", 200, JSON, me | {"extra": 1}),
        ('not a "uuid"', "get", "me/", 200, JSON, me | {"id": "7"}),
        ("does not list not_found", "get", "me/", 401, PROBLEM, refusal),
    ):
        with pytest.raises((AssertionError, ValidationError), match=words):
            check_answer(method, f"/api/v1/{path}", *answer)
