"""Follows a table's events or an account's notices, and resumes after any interruption."""

import asyncio
import json
from collections.abc import AsyncGenerator, Callable
from typing import Literal

from inbetween_client.errors import InBetweenError, Json
from inbetween_client.http import Http, pause_after

Connection = Literal["connecting", "live", "reconnecting", "polling", "closed"]

_STREAM_SILENCE_SECONDS = 40
"""The server sends a heartbeat every 15 seconds."""
_RECONNECT_SECONDS = 1


async def follow(
    http: Http, stream: str, after: int, on_connection: Callable[[Connection], object]
) -> AsyncGenerator[list[Json], None]:
    """Yields the items past `after` in batches, until the server says that there will be no more."""
    failures = 0
    while True:
        try:
            path = f"{stream}?after={after}"
            async with http.attempt("GET", path, _STREAM_SILENCE_SECONDS, headers=http.headers()) as response:
                if response.status == 204:
                    return
                on_connection("live")
                failures, unfinished = 0, b""
                async for piece in response.content.iter_any():
                    *lines, unfinished = (unfinished + piece).split(b"\n")
                    if items := [
                        json.loads(line.removeprefix(b"data:")) for line in lines if line.startswith(b"data:")
                    ]:
                        yield items
                        after = items[-1].get("seq") or items[-1]["id"]
            await asyncio.sleep(_RECONNECT_SECONDS)
        except InBetweenError as error:
            if not (error.is_temporary or error.status >= 500):
                raise
            on_connection("reconnecting")
            await asyncio.sleep(pause_after(error, failures))
            failures += 1
