"""What the gateway does under slow uploads and overload."""

import pytest

from inbetween_api.serving import gateway

pytestmark = pytest.mark.django_db(transaction=True)

BET = {"path": "/api/v1/tables/00000000-0000-4000-8000-000000000000/bet/"}


def refusals(replies):
    return [(reply.body["code"], reply.headers.get("Retry-After")) for reply in replies]


def test_stalled_uploads_hold_no_thread_and_time_out(at_once, monkeypatch):
    monkeypatch.setattr(gateway, "UPLOAD_SECONDS", 0.3)
    *stalled, move = refusals(at_once(*[BET | {"stalls": True}] * 50, BET))
    assert (set(stalled), move) == ({("request_timeout", None)}, ("not_authenticated", None))


def test_a_flood_of_other_calls_is_shed_and_moves_still_get_through(at_once, monkeypatch):
    monkeypatch.setattr(gateway, "MOST_QUEUED", 3)
    *flood, move = refusals(at_once(*[{"path": "/api/v1/nowhere/"}] * 10, BET))
    assert flood == [("not_found", None)] * 3 + [("unavailable", "1")] * 7
    assert move == ("not_authenticated", None)


def test_a_request_that_has_queued_too_long_is_shed(at_once, monkeypatch):
    monkeypatch.setattr(gateway, "MOST_SECONDS_QUEUED", -1)
    assert refusals(at_once(BET)) == [("unavailable", "1")]
