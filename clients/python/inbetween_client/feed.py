"""Follows a table's events, a tournament or an account's notices, and resumes after any interruption."""

import asyncio
import json
import time
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from typing import Any, Literal, NamedTuple

from inbetween_client.errors import InBetweenError, unreachable
from inbetween_client.http import Body, Http, pause_after, with_query

Connection = Literal["connecting", "live", "reconnecting", "polling", "closed"]

_STREAM_SILENCE_SECONDS = 40
"""The server sends a heartbeat every 15 seconds."""
_RECONNECT_SECONDS, _UNHURRIED_RECONNECT_SECONDS, _POLL_SECONDS = 1, 5, 2


class Feed(NamedTuple):
    stream: str
    listing: str | None
    """The path that lists the same items, if one does."""
    place: Callable[[], Body]
    """The query that says where to resume, and what the server must still have for that to make sense."""
    stream_query: Body | None = None
    can_wait: Callable[[], bool] = lambda: False
    """Whether news may come a few seconds late, from a server that holds no stream open."""
    on_connection: Callable[[Connection], object] = lambda _: None
    on_resumed: Callable[[], object] = lambda: None
    """Called each time that the stream is opened again."""


class Batch(NamedTuple):
    items: Sequence[Any]
    is_whole: bool
    """No item of the same change is still to come."""


async def follow(http: Http, feed: Feed) -> AsyncGenerator[Batch, None]:
    """Yields the new items in batches, until there will be no more or the client is closed."""
    # An account may have only so many streams. Until this time, one that was refused is polled instead.
    failures, no_stream_until, tries = 0, 0.0, 0
    while not http.server.session.closed:
        tries += 1
        token, is_polling, is_open = http.token, time.monotonic() < no_stream_until, False
        try:
            async with aclosing(_poll(http, feed) if is_polling else _stream(http, feed)) as source:
                async for batch in source:
                    if batch is None:
                        return
                    if http.token != token:
                        break
                    if tries > 1 and not is_open:
                        feed.on_resumed()
                    failures, is_open = 0, True
                    feed.on_connection("polling" if is_polling else "live")
                    yield batch
            if http.token == token:
                reconnect_seconds = _UNHURRIED_RECONNECT_SECONDS if feed.can_wait() else _RECONNECT_SECONDS
                await asyncio.sleep(_POLL_SECONDS if is_polling else reconnect_seconds)
        except InBetweenError as error:
            if http.token != token:
                continue
            if not (error.is_temporary or error.status >= 500):
                raise
            pause, failures = pause_after(error, failures), failures + 1
            if error.status == 429 and feed.listing and not is_polling:
                no_stream_until = time.monotonic() + pause
            else:
                feed.on_connection("reconnecting")
                await asyncio.sleep(pause)


async def _stream(http: Http, feed: Feed) -> AsyncGenerator[Batch | None, None]:
    """None means that the server will send no more."""
    path = with_query(feed.stream, {**feed.place(), **(feed.stream_query or {})})
    async with http.attempt("GET", path, _STREAM_SILENCE_SECONDS, headers=http.headers()) as response:
        if response.status == 204:
            yield None
        http.streams.add(response)
        unfinished, is_open = b"", False
        async for piece in response.content.iter_any():
            *lines, unfinished = (unfinished + piece).split(b"\n")
            if is_open := is_open or b": open" in lines:
                items = [json.loads(line.removeprefix(b"data:")) for line in lines if line.startswith(b"data:")]
                yield Batch(items, list(filter(None, lines))[-1:] == [b": end"])
    # While the server is down, a proxy may send an empty stream in its place.
    if not is_open:
        raise unreachable()


async def _poll(http: Http, feed: Feed) -> AsyncGenerator[Batch | None, None]:
    has_more = True
    while has_more:
        path = with_query(str(feed.listing), {**feed.place(), "page_size": 500})
        page = await http.request("GET", path, field="results")
        if page.get("reset"):
            raise InBetweenError(400, {"code": "invalid", "detail": "The server was restored."})
        has_more = page["next"] is not None
        yield Batch(page["results"], not has_more)
