import asyncio
import json
from typing import NamedTuple
from unittest.mock import patch

import pytest
from django.db import connection

from inbetween_api.serving.gateway import Gateway


class Reply(NamedTuple):
    status: int
    headers: dict
    body: dict


async def through(gateway, path, body=None, headers=(), *, stalls=False):
    """One POST to the gateway, as uvicorn would make it."""
    sent, headers = [], {"Host": "testserver", "Content-Type": "application/json", **dict(headers)}
    encoded = [(name.lower().encode(), value.encode()) for name, value in headers.items()]
    scope = {"method": "POST", "path": path, "query_string": b"", "http_version": "1.1", "headers": encoded}

    async def receive():
        if stalls:
            await asyncio.Event().wait()
        return {"type": "http.request", "body": json.dumps(body or {}).encode(), "more_body": False}

    async def send(message):
        sent.append(message)

    await gateway(scope, receive, send)
    headers = {name.decode(): value.decode() for name, value in sent[0]["headers"]}
    assert headers["Content-Length"] == str(len(sent[1]["body"]))
    return Reply(sent[0]["status"], headers, json.loads(sent[1]["body"]))


@pytest.fixture
def at_once():
    """Sends calls that reach one worker together. Each is the keywords of `through`."""

    def send(*calls, on_reply=lambda reply: None):
        async def answered(gateway, call):
            reply = await through(gateway, **call)
            on_reply(reply)
            return reply

        async def main():
            gateway = Gateway({})
            return await asyncio.gather(*(answered(gateway, call) for call in calls))

        # As in a server, each thread gives up its connection after a request. None then outlives the test.
        with patch.dict(connection.settings_dict, CONN_MAX_AGE=0):
            return asyncio.run(main())

    return send
