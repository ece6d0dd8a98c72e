"""Notices as a topic, and the watcher that finds which of a worker's streams have new ones."""

import asyncio
from collections.abc import Callable, Collection
from contextlib import suppress
from uuid import UUID

from accounts.models import App, User
from inbetween_api.serving.background import DatabaseThread
from live import notices
from live.reader import Reader
from live.selectors import latest_id, latest_id_for, listeners_with_news, notice_documents, notices_for
from live.topics import MOST_A_BATCH, Batch, Feed, Topic, frame

# The pause between checks. Each may be a write transaction, so busy tables must not trigger one per move.
# It is longer while notices are many, so that each check serves more of them.
_GATHER_SECONDS, _BUSY_GATHER_SECONDS, _BUSY_FROM_NOTICES = 0.1, 0.2, 15


class NoticeTopic(Topic):
    # One query of the watcher's finds the news of all listeners.
    is_polled = False

    def __init__(self, kind: type[User | App]) -> None:
        self._kind = kind

    def read(self, cursors: dict[UUID, int]) -> dict[UUID, Batch]:
        """Ids have gaps, so a batch's `first` is always its cursor + 1."""
        batches = {}
        for listener_id, after in cursors.items():
            if found := notice_documents(notices_for(self._kind(id=listener_id), after=after)[:MOST_A_BATCH]):
                frames = b"".join(frame(notice["id"], notice) for notice in found)
                batches[listener_id] = Batch(after + 1, found[-1]["id"], frames, len(found) == MOST_A_BATCH)
        return batches


_TOPICS = {kind: NoticeTopic(kind) for kind in (User, App)}


def feed_of(listener: User | App) -> Feed:
    return Feed(_TOPICS[App if isinstance(listener, App) else User], listener.id, latest_id_for(listener))


class NoticeWatcher:
    def __init__(self, on_news: Callable[[Collection[UUID]], None], poll_seconds: Callable[[], float]) -> None:
        self.readers: set[Reader] = set()
        self._on_news, self._poll_seconds = on_news, poll_seconds
        self._wakeup = asyncio.Event()
        # It has its own thread, because publishing can wait for a lock and must not delay the tables' streams.
        self._database = DatabaseThread("notices")

    def look_soon(self) -> None:
        if self.readers:
            self._wakeup.set()

    async def run(self) -> None:
        seen = None
        while True:
            with suppress(TimeoutError):
                async with asyncio.timeout(self._poll_seconds()):
                    await self._wakeup.wait()
            self._wakeup.clear()
            is_busy = False
            if not self.readers:
                seen = None
            elif found := await self._database.attempt(_news_since, seen):
                self._on_news([reader.feed_id for reader in self.readers] if seen is None else found[1])
                is_busy = seen is not None and found[0] - seen >= _BUSY_FROM_NOTICES
                seen = found[0]
            await asyncio.sleep(_BUSY_GATHER_SECONDS if is_busy else _GATHER_SECONDS)


def _news_since(seen: int | None) -> tuple[int, set[UUID]]:
    """The latest notice id, and the accounts and apps that have had a notice since the id `seen`."""
    notices.publish()
    latest = latest_id()
    return latest, listeners_with_news(seen, latest) if seen is not None and latest > seen else set()
