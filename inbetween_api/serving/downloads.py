"""Sends a `LongDownload` a piece at a time, holding no thread or connection while the client reads."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Iterator
from functools import partial

from django.db import close_old_connections

from inbetween_api.db import postgres
from inbetween_api.http.responses import LongDownload

SECONDS_A_PIECE = 60
"""To be made and read."""

OnThread = Callable[[Callable[[], bytes | None], float], Awaitable[bytes | None]]

_log = logging.getLogger(__name__)


async def send_pieces(download: LongDownload, on_thread: OnThread, write: Callable[[bytes], Awaitable[None]]) -> None:
    """A failure cancels it, which drops the connection, so that no client takes a part of the file for the whole."""
    make_piece = partial(_next_piece, iter(download))
    try:
        while True:
            async with asyncio.timeout(SECONDS_A_PIECE):
                piece = await on_thread(make_piece, asyncio.get_running_loop().time() + SECONDS_A_PIECE)
                if piece is None:
                    return
                await write(piece)
    except Exception as error:
        _log.warning("A download was cut short.", exc_info=not isinstance(error, TimeoutError))
        raise asyncio.CancelledError from error


def _next_piece(pieces: Iterator[bytes]) -> bytes | None:
    postgres.prepare_for_work()
    try:
        return next(pieces, None)
    finally:
        close_old_connections()
