"""What the gateway does under slow uploads and overload."""

import threading

import pytest

from accounts import limits
from inbetween_api.serving import gateway
from inbetween_api.serving.sharing import batcher, batches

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


def test_a_queued_request_is_shed_while_the_threads_are_still_stuck(at_once, monkeypatch, settings):
    """Every thread is held until the calls queued behind them have been answered."""
    replies, may_finish = [], threading.Event()

    def on_reply(reply):
        replies.append(reply)
        if len(replies) == 3:
            may_finish.set()

    monkeypatch.setattr(gateway, "MOST_SECONDS_QUEUED", 0.3)
    monkeypatch.setattr(batcher, "MOST_A_BATCH", 1)
    monkeypatch.setattr(batches, "_load_ahead", lambda _: may_finish.wait(30))
    monkeypatch.setattr(limits.GUESTS.__class__, "spend", lambda *_: may_finish.wait(30))
    settings.REQUEST_THREADS, guest = 1, {"path": "/api/v1/auth/guest/"}
    at_once(guest, BET, guest, BET, {"path": "/healthz"}, on_reply=on_reply)
    assert (replies[0].body, refusals(replies[1:3])) == ({"status": "ok"}, [("unavailable", "1")] * 2)
