"""What the gateway does under slow uploads and overload."""

import asyncio
import json

from inbetween_api.serving import gateway
from inbetween_api.serving.gateway import Gateway

BET = "/api/v1/tables/00000000-0000-4000-8000-000000000000/bet/"


async def call(app, path, *, stalls=False):
    scope = {"method": "POST", "path": path, "query_string": b"", "http_version": "1.1", "headers": []}
    sent = []

    async def receive():
        return await asyncio.Event().wait() if stalls else {"type": "http.request", "body": b"", "more_body": False}

    async def send(message):
        sent.append(message)

    await app(scope, receive, send)
    return json.loads(sent[1]["body"])["code"], dict(sent[0]["headers"]).get(b"Retry-After")


def at_once(*calls):
    async def main():
        app = Gateway({})
        return await asyncio.gather(*(call(app, path, **options) for path, options in calls))

    return asyncio.run(main())


def test_stalled_uploads_hold_no_thread_and_time_out(monkeypatch):
    monkeypatch.setattr(gateway, "UPLOAD_SECONDS", 0.3)
    *stalled, move = at_once(*[(BET, {"stalls": True})] * 50, (BET, {}))
    assert (set(stalled), move) == ({("request_timeout", None)}, ("not_authenticated", None))


def test_a_flood_of_other_calls_is_shed_and_moves_still_get_through(monkeypatch):
    monkeypatch.setattr(gateway, "MOST_QUEUED", 3)
    *flood, move = at_once(*[("/api/v1/nowhere/", {})] * 10, (BET, {}))
    assert flood == [("not_found", None)] * 3 + [("unavailable", b"1")] * 7
    assert move == ("not_authenticated", None)


def test_a_request_that_has_queued_too_long_is_shed(monkeypatch):
    monkeypatch.setattr(gateway, "MOST_SECONDS_QUEUED", -1)
    assert at_once((BET, {})) == [("unavailable", b"1")]
