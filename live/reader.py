"""One open stream. It has a queue of batches to send, and holds no thread or database connection."""

import asyncio
from collections import deque
from collections.abc import Awaitable, Callable

from django.utils import timezone

from accounts.models import App, User
from accounts.selectors import live_credentials
from inbetween_api.serving.background import DatabaseThread
from live.topics import HEARTBEAT, Batch, Feed

MOST_BYTES_BEHIND = 256 * 1024


class Reader:
    def __init__(self, feed: Feed, holder: User | App | None, after: int, credential: str = "") -> None:
        """If `credential`, the public id of a token or key, is given, the stream closes when that is revoked."""
        self.topic, self.feed_id, self.holder, self.credential = feed.topic, feed.id, holder, credential
        self.viewer = holder if isinstance(holder, User) else None
        self.lease: int | None = None
        self.latest = feed.latest
        self._viewer_id = str(holder.id) if holder else ""
        self._sent = after
        self._ends_at = feed.ends_at
        self._queue: deque[Batch] = deque()
        self._bytes_behind = 0
        self._wakeup = asyncio.Event()
        self._is_closing = self._owes_heartbeat = False
        self._task: asyncio.Task[None] | None = None
        self._is_sending = False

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
                batch = self._next_queued() or await self._read(database)
                if batch is None:
                    return
                self._note(batch)
                # Run on the database thread, since an app's access rule may run a query.
                if batch.feed and not await database.attempt(self.topic.may_listen, batch.feed.subject, self.viewer):
                    await self._send(send, batch.frames[: batch.exits.get(self._viewer_id, 0)])
                    return
                await self._send(send, batch.frames)
                self._sent = batch.last
            elif self._ends_at and self._ends_at <= timezone.now():
                return
            elif self._owes_heartbeat:
                await self._send(send, HEARTBEAT)
            else:
                self._wakeup.clear()
                await self._wakeup.wait()

    async def _read(self, database: DatabaseThread) -> Batch | None:
        batch = (await database.attempt(self.topic.read, {self.feed_id: self._sent}) or {}).get(self.feed_id)
        return batch if await database.attempt(signed_out, [self]) == [] else None

    async def _send(self, send: Callable[[bytes], Awaitable[None]], content: bytes) -> None:
        self._is_sending, self._owes_heartbeat = True, False
        await send(content)
        self._is_sending = False

    def _note(self, batch: Batch) -> None:
        self.latest = max(self.latest, batch.last)
        if batch.feed:
            self.latest, self._ends_at = max(self.latest, batch.feed.latest), batch.feed.ends_at

    def _next_queued(self) -> Batch | None:
        """The queued batch that starts right after the last event sent. With none, the caller queries the database."""
        while self._queue and self._queue[0].first <= self._sent + 1:
            batch = self._queue.popleft()
            self._bytes_behind -= len(batch.frames)
            if batch.first == self._sent + 1:
                return batch
        return None


def signed_out(readers: list[Reader]) -> list[Reader]:
    """Those whose token or key has ended. Ask after reading their news, so that nothing later than that is sent."""
    holder_ids = {each.holder.id for each in readers if each.holder and each.credential}
    live = live_credentials(holder_ids) if holder_ids else set()
    return [each for each in readers if each.credential and each.credential not in live]
