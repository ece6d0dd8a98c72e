"""The open feeds of one topic. Each topic has its own thread, so that a slow one delays no other."""

import asyncio
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from uuid import UUID

from inbetween_api.serving.background import DatabaseThread
from live.notifier import gather_after
from live.reader import Reader
from live.topics import Batch, Topic


@dataclass(slots=True)
class _Channel:
    cursor: int
    readers: set[Reader] = field(default_factory=set)


class Channels:
    def __init__(
        self, topic: Topic, poll_seconds: Callable[[], float], shut_out: Callable[[Iterable[Reader]], list[Reader]]
    ) -> None:
        """`shut_out` gives those of some readers whose access has ended."""
        self.database = DatabaseThread("streams")
        self._topic, self._poll_seconds, self._shut_out = topic, poll_seconds, shut_out
        self._channels: dict[UUID, _Channel] = {}
        self._changed: set[UUID] = set()
        self._wakeup = asyncio.Event()

    @contextmanager
    def feeding(self, reader: Reader) -> Iterator[None]:
        channel = self._channels.setdefault(reader.feed_id, _Channel(reader.latest))
        channel.readers.add(reader)
        # New events may have arrived since the view read the feed.
        reader.latest = max(reader.latest, channel.cursor)
        self.mark_changed([reader.feed_id])
        try:
            yield
        finally:
            channel.readers.discard(reader)
            if not channel.readers:
                del self._channels[reader.feed_id]

    def mark_changed(self, feed_ids: Iterable[UUID]) -> None:
        if followed := [feed_id for feed_id in feed_ids if feed_id in self._channels]:
            self._changed.update(followed)
            self._wakeup.set()

    async def run(self) -> None:
        next_poll = 0.0
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(max(next_poll - time.monotonic(), 0)):
                    await self._wakeup.wait()
            self._wakeup.clear()
            if is_time := time.monotonic() >= next_poll:
                next_poll = time.monotonic() + self._poll_seconds()
            if is_time and self._topic.is_polled:
                channels = self._channels.copy()
            else:
                channels = {each: self._channels[each] for each in self._changed if each in self._channels}
            self._changed.clear()
            if channels:
                await gather_after(await self._deliver(channels))
                await asyncio.sleep(self._topic.seconds_apart)

    async def _deliver(self, channels: dict[UUID, _Channel]) -> int:
        """Send what is new in these feeds to their readers. Returns how many had anything."""
        news = await self.database.attempt(self._read_news, channels)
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
                self.mark_changed([feed_id])
        return len(batches)

    def _read_news(self, channels: dict[UUID, _Channel]) -> tuple[dict[UUID, Batch], list[Reader]]:
        """The channels' new batches, and the readers who must not get them."""
        batches = self._topic.read({feed_id: channel.cursor for feed_id, channel in channels.items()})
        # Each set is copied, since the event loop may change it meanwhile.
        readers = (reader for feed_id in batches for reader in channels[feed_id].readers.copy())
        # Afterwards, so that nothing later than the end of someone's access is sent.
        return batches, self._shut_out(readers) if batches else []
