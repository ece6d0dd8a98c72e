"""One open stream. It has a queue of batches to send, and holds no thread or database connection."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable, Mapping
from datetime import datetime
from uuid import UUID

from django.utils import timezone

from accounts.models import App, User
from inbetween_api.serving.background import DatabaseThread
from live import access
from live.topics import HEARTBEAT, WHOLE_STATE, Batch, Feed

MOST_BYTES_BEHIND = 256 * 1024


class Reader:
    def __init__(
        self, feed: Feed, holder: User | App | None, after: int, credential: str = "", *, stays: bool = False
    ) -> None:
        """It closes when `credential`, the public id of a token or key, ends. If it `stays`, it outlasts its feed."""
        self.topic, self.feed_id, self.holder, self.credential = feed.topic, feed.id, holder, credential
        self.viewer = holder if isinstance(holder, User) else None
        self.latest = feed.latest
        self._viewer_id = str(holder.id) if holder else ""
        self._sent = after
        self._stays, self._feed = stays, feed
        self._changes_checked: set[int] = set()
        self._queue: deque[Batch] = deque()
        self._bytes_behind = 0
        self._wakeup = asyncio.Event()
        self._is_closing = self._owes_heartbeat = False
        self._task: asyncio.Task[None] | None = None
        self._is_sending = False

    @property
    def _ends_at(self) -> datetime | None:
        return None if self._stays else self._feed.ends_at

    def is_shut_out(self, changes: Mapping[UUID, set[int]]) -> bool:
        """It asks the database only once for each change of its holder's access."""
        if self.holder is None or self._changes_checked.issuperset(own := changes.get(self.holder.id, ())):
            return False
        if not (
            access.is_signed_in(self.holder, self.credential) and self.topic.may_listen(self._feed.subject, self.viewer)
        ):
            return True
        self._changes_checked.update(own)
        return False

    def offer(self, batch: Batch) -> None:
        self._note(batch)
        self._queue.append(batch)
        self._bytes_behind += len(batch.frames)
        if self._bytes_behind > MOST_BYTES_BEHIND and self._is_sending:
            self.close()
        self._wakeup.set()

    def tick(self, *, heartbeat: bool) -> None:
        self._owes_heartbeat |= heartbeat
        if heartbeat or self._ends_at:
            self._wakeup.set()

    def close(self) -> None:
        """End the stream, cancelling any send that is waiting on a slow client. The client can resume later."""
        self._is_closing = True
        self._wakeup.set()
        if self._is_sending and self._task:
            self._task.cancel()

    async def run(self, send: Callable[[bytes], Awaitable[None]], database: DatabaseThread) -> None:
        self._task = asyncio.current_task()
        while not self._is_closing:
            if self._sent < self.latest:
                batch = self._next_queued() or await database.attempt(self._read, timezone.now())
                if batch is None:
                    return
                self._note(batch)
                # Run on the database thread, since an app's access rule may run a query.
                if batch.feed and not await database.attempt(self.topic.may_listen, batch.feed.subject, self.viewer):
                    await self._send(send, batch.frames[: batch.exits.get(self._viewer_id, 0)])
                    return
                await self._send(send, batch.content)
                self._sent = batch.last
            elif self._ends_at and self._ends_at <= timezone.now():
                return
            elif self._owes_heartbeat:
                await self._send(send, HEARTBEAT)
            else:
                self._wakeup.clear()
                await self._wakeup.wait()

    def _read(self, asked_at: datetime) -> Batch | None:
        batch = self.topic.read({self.feed_id: self._sent}).get(self.feed_id)
        return None if self.is_shut_out(access.changes_since(asked_at)) else batch

    async def _send(self, send: Callable[[bytes], Awaitable[None]], content: bytes) -> None:
        self._is_sending, self._owes_heartbeat = True, False
        await send(content)
        self._is_sending = False

    def _note(self, batch: Batch) -> None:
        self.latest = max(self.latest, batch.last)
        if batch.feed:
            self.latest, self._feed = max(self.latest, batch.feed.latest), batch.feed

    def _next_queued(self) -> Batch | None:
        """The queued batch that starts right after the last event sent. With none, the caller queries the database."""
        while self._queue and self._queue[0].first <= self._sent + 1:
            batch = self._queue.popleft()
            self._bytes_behind -= len(batch.frames)
            if batch.first in (self._sent + 1, WHOLE_STATE) and batch.last > self._sent:
                return batch
        return None
