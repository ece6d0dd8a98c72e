"""The hub, one in each process, which reads new events from the database and feeds all that process's streams."""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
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
from live.notice_watcher import NoticeTopic, NoticeWatcher
from live.notifier import Notifier, gather_after
from live.reader import Reader
from live.signals import news_committed
from live.topics import Batch, Topic

MOST_STREAMS_A_WORKER = 10_000
MOST_STREAMS_AN_ADDRESS = 7_500
"""A phone in a tournament has three, and a whole hall may share one router."""
MOST_STREAMS_AN_ACCOUNT = 20
HEARTBEAT_SECONDS = 15
# NOTIFY only lowers latency. Polling guarantees delivery, and is the only way on SQLite or through a pooler.
POLL_SECONDS, LONE_POLL_SECONDS = 1.0, 0.2 if database.IS_POSTGRES else 0.05


@dataclass(slots=True)
class _Channel:
    cursor: int
    topic: Topic
    readers: set[Reader] = field(default_factory=set)
    rests_until: float = 0


class Hub:
    ENVIRON_KEY = "inbetween.hub"

    def __init__(self) -> None:
        self._channels: dict[UUID, _Channel] = {}
        self._polled: set[UUID] = set()
        self._readers: set[Reader] = set()
        self._open: Counter[object] = Counter()
        """How many streams each address, account and app has."""
        self._access_checked_at = timezone.now()
        self._changed: set[UUID] = set()
        self._wakeup = asyncio.Event()
        self._database = background.DatabaseThread("streams")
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
            async with background.running(self._watch, self._keep_house, self._notifier.run, self._notices.run):
                yield
        finally:
            news_committed.disconnect(on_commit)

    def close_streams(self) -> None:
        self._is_closing = True
        for reader in self._readers:
            reader.close()

    async def _serve(self, reader: Reader, counted_for: list[object], send: Callable[[bytes], Awaitable[None]]) -> None:
        channel = self._channels.setdefault(reader.feed_id, _Channel(reader.latest, reader.topic))
        channel.readers.add(reader)
        if reader.topic.is_polled:
            self._polled.add(reader.feed_id)
        self._readers.add(reader)
        self._open.update(counted_for)
        metrics.note_open_streams(len(self._readers))
        if isinstance(reader.topic, NoticeTopic):
            self._notices.readers.add(reader)
            self._notices.look_soon()
        # New events may have arrived since the view read the feed.
        reader.latest = max(reader.latest, channel.cursor)
        self._mark_changed([reader.feed_id])
        try:
            if not self._is_closing:
                await reader.run(send, self._database)
        finally:
            self._readers.discard(reader)
            self._open.subtract(counted_for)
            for whose in counted_for:
                if not self._open[whose]:
                    del self._open[whose]
            metrics.note_open_streams(len(self._readers))
            self._notices.readers.discard(reader)
            channel.readers.discard(reader)
            if not channel.readers:
                del self._channels[reader.feed_id]
                self._polled.discard(reader.feed_id)

    def _committed_here(self, ids: list[UUID]) -> None:
        self._feeds_changed(ids)
        self._notifier.tell_others(ids)

    def _feeds_changed(self, ids: list[UUID]) -> None:
        self._mark_changed(ids)
        self._notices.look_soon()

    def _mark_changed(self, feed_ids: Iterable[UUID]) -> None:
        if followed := [feed_id for feed_id in feed_ids if feed_id in self._channels]:
            self._changed.update(followed)
            self._wakeup.set()

    def _poll_seconds(self) -> float:
        return POLL_SECONDS if self._notifier.can_listen else LONE_POLL_SECONDS

    async def _watch(self) -> None:
        next_poll = 0.0
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(max(next_poll - time.monotonic(), 0)):
                    await self._wakeup.wait()
            self._wakeup.clear()
            if time.monotonic() >= next_poll:
                self._changed |= self._polled
                next_poll = time.monotonic() + self._poll_seconds()
            feeds = await self._deliver_changes()
            await gather_after(feeds)

    async def _deliver_changes(self) -> int:
        """Send the new events of every changed feed to its readers. Returns how many feeds had any."""
        by_kind: dict[Topic, dict[UUID, _Channel]] = defaultdict(dict)
        now = time.monotonic()
        for feed_id in self._changed:
            if (channel := self._channels.get(feed_id)) and channel.rests_until <= now:
                channel.rests_until = now + channel.topic.seconds_apart
                by_kind[channel.topic][feed_id] = channel
        self._changed.clear()
        return sum([await self._deliver(topic, channels) for topic, channels in by_kind.items()])

    async def _deliver(self, topic: Topic, channels: dict[UUID, _Channel]) -> int:
        news = await self._database.attempt(self._read_news, topic, channels)
        if news is None:
            # The read failed. Mark the feeds for a retry, since not every topic is polled.
            self._changed.update(channels)
            return 0
        batches, ended = news
        for reader in ended:
            reader.close()
        for feed_id, batch in batches.items():
            channel = channels[feed_id]
            channel.cursor = batch.last
            for reader in channel.readers:
                reader.offer(batch)
            if batch.has_more:
                self._mark_changed([feed_id])
        return len(batches)

    async def _keep_house(self) -> None:
        second = 0
        while True:
            await asyncio.sleep(1)
            second += 1
            if not self._readers:
                self._access_checked_at = timezone.now()
                continue
            for reader in await self._database.attempt(self._shut_out, list(self._readers)) or ():
                reader.close()
            for reader in self._readers:
                # Stagger the heartbeats, so that sending thousands at once never delays a move.
                reader.tick(heartbeat=(reader.feed_id.int + second) % HEARTBEAT_SECONDS == 0)

    def _read_news(self, topic: Topic, channels: dict[UUID, _Channel]) -> tuple[dict[UUID, Batch], list[Reader]]:
        """The channels' new batches, and the readers who must not get them."""
        batches = topic.read({feed_id: channel.cursor for feed_id, channel in channels.items()})
        # Afterwards, so that nothing later than the end of someone's access is sent.
        changes = access.changes_since(self._access_checked_at) if batches else {}
        # Each set is copied, since the event loop may change it meanwhile.
        readers = (reader for feed_id in batches for reader in channels[feed_id].readers.copy()) if changes else ()
        return batches, [reader for reader in readers if reader.is_shut_out(changes)]

    def _shut_out(self, readers: list[Reader]) -> list[Reader]:
        now, changes = timezone.now(), access.changes_since(self._access_checked_at)
        ended = [reader for reader in readers if reader.is_shut_out(changes)]
        self._access_checked_at = now
        return ended
