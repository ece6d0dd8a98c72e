import base64
import logging

import pytest
from django.db import OperationalError

from games.services.lobby import tables
from inbetween_api.ops.logs import LineFormatter
from tests.support.client import PROBLEM, at, pointers

ORIGIN = {"Origin": "https://cards.example"}
FORM = "application/x-www-form-urlencoded"


@pytest.mark.parametrize(
    ("method", "path", "options", "code"),
    [
        ("get", "/api/", {}, "not_found"),
        ("get", "/api/v2/tables/", {}, "not_found"),
        ("post", "tables/not-a-uuid/bet/", {}, "not_found"),
        ("put", "tables/", {}, "method_not_allowed"),
        ("post", "/api/schema/", {}, "method_not_allowed"),
        ("get", "presets/", {"headers": {"Accept": "application/xml"}}, "not_acceptable"),
        ("get", "me/", {"headers": {"Authorization": "Bearer é"}}, "not_authenticated"),
        ("post", "tables/", {"body": "x", "content_type": "text/plain"}, "unsupported_media_type"),
        ("post", "tables/", {"body": "{"}, "malformed"),
        ("post", "tables/", {"body": b'{"name": "\xff"}'}, "malformed"),
        ("post", "tables/", {"body": '{"name": "\\ud800"}'}, "malformed"),
        ("post", "tables/", {"body": '{"turn_seconds": NaN}'}, "malformed"),
        ("post", "tables/", {"body": "[" * 2000 + "]" * 2000}, "malformed"),
        ("post", "tables/", {"body": "[" * 9 + "]" * 9}, "malformed"),
        ("post", "tables/", {"body": "a=1&" * 2000, "content_type": FORM}, "malformed"),
        ("post", "tables/", {"body": "x", "content_type": "multipart/form-data"}, "malformed"),
        ("post", "tables/", {"headers": {"Transfer-Encoding": "chunked"}}, "malformed"),
        ("post", "tables/", {"body": "[]"}, "invalid"),
        ("post", "tables/", {"body": "null"}, "invalid"),
        ("post", "tables/", {"body": " " * 70_000}, "too_large"),
        ("get", "tables/?page_size=501", {}, "invalid"),
        ("get", "tables/?preset=%00", {}, "invalid"),
        ("get", "me/matches/?opponent=%00", {}, "invalid"),
        ("get", "me/matches/?since=01/02/2026", {}, "invalid"),
        ("get", "leaderboard/?cursor=-1", {}, "invalid"),
    ],
)
def test_every_error_is_a_problem_with_cors_headers(host, method, path, options, code):
    response = host.send(method, path, **{**options, "headers": ORIGIN | options.get("headers", {})})
    assert (response["Content-Type"], response.json()["code"]) == (PROBLEM, code)
    assert response["Access-Control-Allow-Origin"] == "*"


@pytest.mark.parametrize("position", ["abc", "%00", "9" * 40, "9999-99-99"])
def test_a_forged_cursor_is_never_a_failure(host, position):
    cursor = base64.b64encode(f"p={position}".encode()).decode()
    for path in ("tables/", "me/matches/", at(host.create(start=True), "events")):
        answer = host.send("get", f"{path}?cursor={cursor}").json()
        assert answer.get("results") == [] or pointers(answer) == ["#/cursor"]


@pytest.mark.parametrize(("error", "code"), [(RuntimeError("oh"), "server_error"), (OperationalError(), "unavailable")])
def test_a_failure_is_a_problem_too(host, monkeypatch, error, code):
    def fail(**_):
        raise error

    monkeypatch.setattr(tables, "create_table", fail)
    response = host.send("post", "tables/", headers=ORIGIN)
    assert (response.json()["code"], response["Access-Control-Allow-Origin"]) == (code, "*")
    assert response.has_header("Retry-After") == (code == "unavailable")


def test_a_form_can_carry_rules_and_cards(host):
    for body in (
        "preset=+Acey_Deucey&rules.ante=7&rules.rounds=&stacked_cards=10d,as&start=True",
        'preset=acey_deucey&rules={"ante":"7"}&stacked_cards=TD&stacked_cards=AS&start=on',
    ):
        table = host.post("tables", body, content_type=FORM, expect=201)
        assert (table["rules"]["ante"], host.move(table, "deal")["turn"]["posts"]) == (7, ["TD", "AS"])


def test_any_origin_may_call_with_a_token_but_never_with_cookies(anyone, settings):
    asking = ORIGIN | {"Access-Control-Request-Method": "POST"}
    preflight = anyone.send("options", "tables/", headers=asking)
    for header in ("authorization", "idempotency-key", "last-event-id", "if-none-match"):
        assert header in preflight["Access-Control-Allow-Headers"]
    assert not preflight.has_header("Access-Control-Allow-Credentials")
    for header in ("Date", "ETag", "Idempotent-Replayed", "Retry-After"):
        assert header in anyone.send("get", "presets/", headers=ORIGIN)["Access-Control-Expose-Headers"]
    assert not anyone.send("get", "/admin/login/", headers=ORIGIN).has_header("Access-Control-Allow-Origin")
    settings.CORS_ALLOW_ALL_ORIGINS, settings.CORS_ALLOWED_ORIGINS = False, ["https://other.example"]
    assert not anyone.send("options", "tables/", headers=asking).has_header("Access-Control-Allow-Origin")


def test_an_admin_session_is_no_way_into_the_api(admin_client):
    assert admin_client.get("/api/v1/me/").status_code == 401


def test_a_request_id_is_kept_or_made(anyone):
    assert anyone.send("get", "/healthz", headers={"X-Request-ID": "abc-1"})["X-Request-ID"] == "abc-1"
    assert len(anyone.send("get", "/readyz", headers={"X-Request-ID": "a b"})["X-Request-ID"]) == 16


def test_a_log_line_hides_tokens_secrets_and_invite_codes():
    record = logging.makeLogRecord({"msg": "GET /api/v1/invites/K7M2QXPD/ row (%s)", "args": ("ab" * 32,)})
    assert LineFormatter().format(record).endswith("GET /api/v1/invites/[hidden]/ row ([hidden])")
