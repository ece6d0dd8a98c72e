"""Tells the other workers which feeds have changed, through PostgreSQL's NOTIFY.

It is sent after the commit and not inside it, because NOTIFY takes a lock that would make all
commits queue. One that is lost costs only time: the hub's poll finds the events.
"""

import asyncio
from collections.abc import Callable
from uuid import UUID

import psycopg
from django.db import connections

from inbetween_api.db import database

_CHANNEL = "inbetween_feeds"
_MOST_IDS_A_MESSAGE = 200
_GATHER_SECONDS_A_FEED, _MOST_GATHER_SECONDS = 0.008, 0.06
_RECONNECT_SECONDS = 0.5


async def gather_after(feeds: int) -> None:
    """Pause after a statement about this many feeds. The busier they are, the more the next one then serves."""
    await asyncio.sleep(min(feeds * _GATHER_SECONDS_A_FEED, _MOST_GATHER_SECONDS))


class Notifier:
    def __init__(self, on_change: Callable[[list[UUID]], None]) -> None:
        self._on_change = on_change
        self._untold: set[UUID] = set()
        self._heard: set[str] = set()
        self._wakeup = asyncio.Event()
        self.can_listen = database.IS_POSTGRES
        """False also once a pooler is found to be in between, as it may pass the session on to others."""

    def tell_others(self, feed_ids: list[UUID]) -> None:
        if self.can_listen:
            self._untold.update(feed_ids)
            self._wakeup.set()

    async def run(self) -> None:
        parameters = connections["default"].get_connection_params()
        parameters.pop("cursor_factory", None)
        while self.can_listen:
            try:
                async with await psycopg.AsyncConnection.connect(**parameters, autocommit=True) as connection:
                    await self._talk(connection)
            except psycopg.Error:
                self._untold.clear()
                await asyncio.sleep(_RECONNECT_SECONDS)

    async def _talk(self, connection: psycopg.AsyncConnection[object]) -> None:
        own_pid, loop, socket = connection.info.backend_pid, asyncio.get_running_loop(), connection.fileno()

        def hear(notice: psycopg.Notify) -> None:
            if notice.pid != own_pid:
                self._heard.update(feed_ids := notice.payload.split())
                self._on_change(list(map(database.read_uuid, feed_ids)))

        self.can_listen = await (await connection.execute("SELECT pg_backend_pid()")).fetchone() == (own_pid,)
        if not self.can_listen:
            return
        connection.add_notify_handler(hear)
        await connection.execute(f"LISTEN {_CHANNEL}")
        while True:
            loop.add_reader(socket, self._wakeup.set)
            try:
                await self._wakeup.wait()
            finally:
                loop.remove_reader(socket)
            self._wakeup.clear()
            connection.pgconn.consume_input()
            while notice := connection.pgconn.notifies():
                hear(psycopg.Notify(_CHANNEL, notice.extra.decode(), notice.be_pid))
            feeds = len(self._untold) + len(self._heard)
            self._heard.clear()
            while self._untold:
                ids = [self._untold.pop().hex for _ in range(min(len(self._untold), _MOST_IDS_A_MESSAGE))]
                await connection.execute("SELECT pg_notify(%s, %s)", [_CHANNEL, " ".join(ids)])
            await gather_after(feeds)
