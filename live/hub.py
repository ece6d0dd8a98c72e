"""The hub, one in each process, which reads new events from the database and feeds all that process's streams."""

import asyncio
import time
from collections import defaultdict
from collections.abc import AsyncIterator, Awaitable, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from datetime import timedelta
from functools import partial
from typing import Any
from uuid import UUID

from django.utils import timezone

from accounts.models import User
from inbetween_api.db import database
from inbetween_api.ops import metrics
from inbetween_api.problems import Problem
from inbetween_api.sentences import say
from inbetween_api.serving import background
from inbetween_api.serving.gateway import TAKEOVER_KEY
from live import leases
from live.notice_watcher import NoticeTopic, NoticeWatcher
from live.notifier import Notifier, gather_after
from live.reader import Reader, signed_out
from live.signals import news_committed
from live.topics import Batch, Topic

MOST_STREAMS_A_WORKER = 10_000
HEARTBEAT_SECONDS = 15
# NOTIFY only lowers latency. Polling guarantees delivery, and is the only way on SQLite or through a pooler.
POLL_SECONDS, LONE_POLL_SECONDS = 1.0, 0.2 if database.IS_POSTGRES else 0.05
_RENEW_LEASES_SECONDS = 10


@dataclass(slots=True)
class _Channel:
    cursor: int
    topic: Topic
    readers: set[Reader] = field(default_factory=set)


class Hub:
    ENVIRON_KEY = "inbetween.hub"

    def __init__(self) -> None:
        self._channels: dict[UUID, _Channel] = {}
        self._readers: set[Reader] = set()
        self._changed: set[UUID] = set()
        self._ended_leases: list[int] = []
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
        reader.lease = leases.take_lease(holder=reader.holder, address=address)
        environ[TAKEOVER_KEY] = partial(self._serve, reader)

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
            await self._release_leases()

    def close_streams(self) -> None:
        self._is_closing = True
        for reader in self._readers:
            reader.close()

    async def _serve(self, reader: Reader, send: Callable[[bytes], Awaitable[None]]) -> None:
        channel = self._channels.setdefault(reader.feed_id, _Channel(reader.latest, reader.topic))
        channel.readers.add(reader)
        self._readers.add(reader)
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
            metrics.note_open_streams(len(self._readers))
            self._notices.readers.discard(reader)
            channel.readers.discard(reader)
            if not channel.readers:
                del self._channels[reader.feed_id]
            if reader.lease:
                self._ended_leases.append(reader.lease)
                self._wakeup.set()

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
                self._changed.update(each for each, channel in self._channels.items() if channel.topic.is_polled)
                next_poll = time.monotonic() + self._poll_seconds()
            feeds = await self._deliver_changes()
            await self._release_leases()
            await gather_after(feeds)

    async def _deliver_changes(self) -> int:
        """Send the new events of every changed feed to its readers. Returns how many feeds had any."""
        by_kind: dict[Topic, dict[UUID, _Channel]] = defaultdict(dict)
        for feed_id in self._changed & self._channels.keys():
            by_kind[self._channels[feed_id].topic][feed_id] = self._channels[feed_id]
        self._changed.clear()
        return sum([await self._deliver(topic, channels) for topic, channels in by_kind.items()])

    async def _deliver(self, topic: Topic, channels: dict[UUID, _Channel]) -> int:
        news = await self._database.attempt(_read_news, topic, channels)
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

    async def _release_leases(self) -> None:
        ids, self._ended_leases = self._ended_leases, []
        if ids and not await self._database.attempt(leases.release_leases, ids):
            self._ended_leases += ids

    async def _keep_house(self) -> None:
        second = 0
        while True:
            await asyncio.sleep(1)
            second += 1
            if not self._readers:
                continue
            for reader in await self._database.attempt(_closed_or_signed_out, list(self._readers)) or ():
                reader.close()
            for reader in self._readers:
                # Stagger the heartbeats, so that sending thousands at once never delays a move.
                reader.tick(heartbeat=(reader.feed_id.int + second) % HEARTBEAT_SECONDS == 0)
            if second % _RENEW_LEASES_SECONDS == 0:
                # A lease whose stream was never handed over is left to expire.
                in_use = [reader.lease for reader in self._readers if reader.lease]
                await self._database.attempt(leases.renew_leases, in_use)


def _read_news(topic: Topic, channels: dict[UUID, _Channel]) -> tuple[dict[UUID, Batch], list[Reader]]:
    """The channels' new batches, and the readers who must not get them."""
    batches = topic.read({feed_id: channel.cursor for feed_id, channel in channels.items()})
    # Each set is copied, since the event loop may change it meanwhile.
    return batches, signed_out([reader for feed_id in batches for reader in channels[feed_id].readers.copy()])


def _closed_or_signed_out(readers: list[Reader]) -> list[Reader]:
    """An account that a site's own class signs in has no token to lose when it is closed."""
    recently = timezone.now() - timedelta(minutes=10)
    closed = set(User.objects.filter(deactivated_at__gt=recently).only("id"))
    return [each for each in readers if each.viewer in closed] + signed_out(readers)
