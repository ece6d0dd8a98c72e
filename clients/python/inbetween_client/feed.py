"""Follows a table's events or an account's notices, and resumes after any interruption."""

import asyncio
import json
import time
from collections.abc import AsyncGenerator, Callable
from contextlib import aclosing
from typing import Literal

from inbetween_client.errors import InBetweenError, Json
from inbetween_client.http import Http, pause_after

Connection = Literal["connecting", "live", "reconnecting", "polling", "closed"]

_STREAM_SILENCE_SECONDS = 40
"""The server sends a heartbeat every 15 seconds."""
_RECONNECT_SECONDS, _POLL_SECONDS = 1, 2


async def follow(
    http: Http, stream: str, listing: str, after: int, on_connection: Callable[[Connection], object]
) -> AsyncGenerator[list[Json], None]:
    """Yields the items past `after` in batches, until there will be no more or the client is closed."""
    # An account may have only so many streams. Until this time, one that was refused is polled at `listing`.
    failures, no_stream_until = 0, 0.0
    while not http.server.session.closed:
        is_polling = time.monotonic() < no_stream_until
        source = (_poll if is_polling else _stream)(http, f"{listing if is_polling else stream}?after={after}")
        try:
            async with aclosing(source):
                async for items in source:
                    if items is None:
                        return
                    failures = 0
                    on_connection("polling" if is_polling else "live")
                    if items:
                        yield items
                        after = items[-1].get("seq") or items[-1]["id"]
            await asyncio.sleep(_POLL_SECONDS if is_polling else _RECONNECT_SECONDS)
        except InBetweenError as error:
            if not (error.is_temporary or error.status >= 500):
                raise
            pause, failures = pause_after(error, failures), failures + 1
            if error.status == 429 and not is_polling:
                no_stream_until = time.monotonic() + pause
            else:
                on_connection("reconnecting")
                await asyncio.sleep(pause)


async def _stream(http: Http, path: str) -> AsyncGenerator[list[Json] | None, None]:
    """None means that the server will send no more."""
    async with http.attempt("GET", path, _STREAM_SILENCE_SECONDS, headers=http.headers()) as response:
        yield None if response.status == 204 else []
        unfinished = b""
        async for piece in response.content.iter_any():
            *lines, unfinished = (unfinished + piece).split(b"\n")
            yield [json.loads(line.removeprefix(b"data:")) for line in lines if line.startswith(b"data:")]


async def _poll(http: Http, path: str) -> AsyncGenerator[list[Json] | None, None]:
    yield [item async for item in http.list(f"{path}&page_size=500")]
