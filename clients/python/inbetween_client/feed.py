"""Follows a table's events, a tournament or an account's notices, and resumes after any interruption."""

import asyncio
import json
import time
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from typing import Literal, NamedTuple

from inbetween_client.errors import InBetweenError, Json
from inbetween_client.http import Http, pause_after

Connection = Literal["connecting", "live", "reconnecting", "polling", "closed"]

_STREAM_SILENCE_SECONDS = 40
"""The server sends a heartbeat every 15 seconds."""
_RECONNECT_SECONDS, _UNHURRIED_RECONNECT_SECONDS, _POLL_SECONDS = 1, 5, 2


class Feed(NamedTuple):
    stream: str
    """The stream's path, which may have a query."""
    listing: str | None
    """The path that lists the same items, if one does."""
    numbered_by: str
    can_wait: Callable[[], bool] = lambda: False
    """Whether news may come a few seconds late, from a server that holds no stream open."""


class Batch(NamedTuple):
    items: Sequence[Json]
    is_whole: bool
    """No item of the same change is still to come."""


async def follow(
    http: Http, feed: Feed, after: int, on_connection: Callable[[Connection], object] = lambda _: None
) -> AsyncGenerator[Batch, None]:
    """Yields the items past `after` in batches, until there will be no more or the client is closed."""
    # An account may have only so many streams. Until this time, one that was refused is polled instead.
    failures, no_stream_until = 0, 0.0
    while not http.server.session.closed:
        is_polling = time.monotonic() < no_stream_until
        stream = f"{feed.stream}{'&' if '?' in feed.stream else '?'}after={after}"
        source = _poll(http, f"{feed.listing}?after={after}") if is_polling else _stream(http, stream)
        try:
            async with aclosing(source):
                async for batch in source:
                    if batch is None:
                        return
                    failures = 0
                    on_connection("polling" if is_polling else "live")
                    if batch.items:
                        yield batch
                        after = batch.items[-1][feed.numbered_by]
            reconnect_seconds = _UNHURRIED_RECONNECT_SECONDS if feed.can_wait() else _RECONNECT_SECONDS
            await asyncio.sleep(_POLL_SECONDS if is_polling else reconnect_seconds)
        except InBetweenError as error:
            if not (error.is_temporary or error.status >= 500):
                raise
            pause, failures = pause_after(error, failures), failures + 1
            if error.status == 429 and feed.listing and not is_polling:
                no_stream_until = time.monotonic() + pause
            else:
                on_connection("reconnecting")
                await asyncio.sleep(pause)


async def _stream(http: Http, path: str) -> AsyncGenerator[Batch | None, None]:
    """None means that the server will send no more."""
    async with http.attempt("GET", path, _STREAM_SILENCE_SECONDS, headers=http.headers()) as response:
        yield None if response.status == 204 else Batch([], True)
        unfinished = b""
        async for piece in response.content.iter_any():
            *lines, unfinished = (unfinished + piece).split(b"\n")
            items = [json.loads(line.removeprefix(b"data:")) for line in lines if line.startswith(b"data:")]
            yield Batch(items, list(filter(None, lines))[-1:] == [b": end"])


async def _poll(http: Http, path: str) -> AsyncGenerator[Batch | None, None]:
    yield Batch([item async for item in http.list(f"{path}&page_size=500")], True)
