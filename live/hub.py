"""The hub, one in each process, which reads new events from the database and feeds all that process's streams."""

import asyncio
from collections import Counter
from collections.abc import AsyncIterator, Awaitable, Callable, Collection, Iterable
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from typing import Any
from uuid import UUID

from django.conf import settings
from django.utils import timezone

from accounts.models import App
from inbetween_api.db import database
from inbetween_api.ops import metrics
from inbetween_api.problems import Problem
from inbetween_api.sentences import say
from inbetween_api.serving import background
from inbetween_api.serving.gateway import TAKEOVER_KEY
from live import access
from live.channels import Channels
from live.notice_watcher import NoticeTopic, NoticeWatcher
from live.notifier import Notifier
from live.reader import Reader
from live.signals import news_committed
from live.topics import Topic

MOST_STREAMS_A_WORKER = 10_000
MOST_STREAMS_AN_ADDRESS = 7_500
"""A phone in a tournament has three, and a whole hall may share one router."""
MOST_STREAMS_AN_ACCOUNT = 20
HEARTBEAT_SECONDS = 15
# NOTIFY only lowers latency. Polling guarantees delivery, and is the only way on SQLite or through a pooler.
POLL_SECONDS, LONE_POLL_SECONDS = 1.0, 0.2 if database.IS_POSTGRES else 0.05


class Hub:
    ENVIRON_KEY = "inbetween.hub"

    def __init__(self) -> None:
        self._channels: dict[Topic, Channels] = {}
        self._running = AsyncExitStack()
        self._readers: set[Reader] = set()
        self._open: Counter[object] = Counter()
        """How many streams each address, account and app has."""
        self._access_checked_at = timezone.now()
        self._database = background.DatabaseThread("access")
        self._notifier = Notifier(self._feeds_changed)
        self._notices = NoticeWatcher(self._mark_changed, self._poll_seconds)
        self._is_closing = False

    def admit(self, environ: dict[str, Any], reader: Reader, address: str) -> None:
        """Have the gateway hand this connection to the hub once the view returns. It runs on the request's thread."""
        if len(self._readers) >= MOST_STREAMS_A_WORKER:
            raise Problem(
                "unavailable", say("This server has all the streams it can hold. Poll instead."), retry_after=5
            )
        limits: dict[object, int] = {address: MOST_STREAMS_AN_ADDRESS}
        if holder := reader.holder:
            limits[holder.id] = holder.most_streams if isinstance(holder, App) else MOST_STREAMS_AN_ACCOUNT
        for whose, most in limits.items():
            if settings.RATE_LIMITS and self._open[whose] >= most:
                detail = say("You have {count} streams open. Close one, or poll instead.", count=most)
                raise Problem("throttled", detail, retry_after=5)
        environ[TAKEOVER_KEY] = partial(self._serve, reader, list(limits))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        loop = asyncio.get_running_loop()

        def on_commit(ids: list[UUID], **_: Any) -> None:
            loop.call_soon_threadsafe(self._committed_here, ids)

        news_committed.connect(on_commit)
        try:
            async with background.running(self._keep_house, self._notifier.run, self._notices.run), self._running:
                yield
        finally:
            news_committed.disconnect(on_commit)

    def close_streams(self) -> None:
        self._is_closing = True
        for reader in self._readers:
            reader.close()

    async def _serve(self, reader: Reader, counted_for: list[object], send: Callable[[bytes], Awaitable[None]]) -> None:
        if (channels := self._channels.get(reader.topic)) is None:
            channels = self._channels[reader.topic] = Channels(reader.topic, self._poll_seconds, self._shut_out)
            await self._running.enter_async_context(background.running(channels.run))
        self._readers.add(reader)
        self._open.update(counted_for)
        metrics.note_open_streams(len(self._readers))
        if isinstance(reader.topic, NoticeTopic):
            self._notices.readers.add(reader)
            self._notices.look_soon()
        try:
            with channels.feeding(reader):
                if not self._is_closing:
                    await reader.run(send, channels.database)
        finally:
            self._readers.discard(reader)
            self._open.subtract(counted_for)
            for whose in counted_for:
                if not self._open[whose]:
                    del self._open[whose]
            metrics.note_open_streams(len(self._readers))
            self._notices.readers.discard(reader)

    def _committed_here(self, ids: list[UUID]) -> None:
        self._feeds_changed(ids)
        self._notifier.tell_others(ids)

    def _feeds_changed(self, ids: list[UUID]) -> None:
        self._mark_changed(ids)
        self._notices.look_soon()

    def _mark_changed(self, feed_ids: Collection[UUID]) -> None:
        for channels in self._channels.values():
            channels.mark_changed(feed_ids)

    def _poll_seconds(self) -> float:
        return POLL_SECONDS if self._notifier.can_listen else LONE_POLL_SECONDS

    async def _keep_house(self) -> None:
        second = 0
        while True:
            await asyncio.sleep(1)
            second += 1
            now = timezone.now()
            ended = await self._database.attempt(self._shut_out, list(self._readers)) if self._readers else []
            if ended is not None:
                self._access_checked_at = now
            for reader in ended or ():
                reader.close()
            for reader in self._readers:
                # Stagger the heartbeats, so that sending thousands at once never delays a move.
                reader.tick(heartbeat=(reader.feed_id.int + second) % HEARTBEAT_SECONDS == 0)

    def _shut_out(self, readers: Iterable[Reader]) -> list[Reader]:
        changes = access.changes_since(self._access_checked_at)
        return [reader for reader in readers if reader.is_shut_out(changes)] if changes else []
