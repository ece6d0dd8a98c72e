"""Finds which of a worker's notice streams have new notices."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from uuid import UUID

from games.live.reader import Reader
from games.selectors.notices import latest_id, listeners_with_news
from games.services import notices
from inbetween_api.serving.background import DatabaseThread

# The pause between checks. Each may be a write transaction, so busy tables must not trigger one per move.
# It is longer while notices are many, so that each check serves more of them.
_GATHER_SECONDS, _BUSY_GATHER_SECONDS, _BUSY_FROM_NOTICES = 0.1, 0.2, 15


class NoticeWatcher:
    def __init__(self, on_news: Callable[[Iterable[UUID]], None], poll_seconds: Callable[[], float]) -> None:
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
                self._on_news([reader.topic.id for reader in self.readers] if seen is None else found[1])
                is_busy = seen is not None and found[0] - seen >= _BUSY_FROM_NOTICES
                seen = found[0]
            await asyncio.sleep(_BUSY_GATHER_SECONDS if is_busy else _GATHER_SECONDS)


def _news_since(seen: int | None) -> tuple[int, set[UUID]]:
    """The latest notice id, and the accounts and apps that have had a notice since the id `seen`."""
    notices.publish()
    latest = latest_id()
    return latest, listeners_with_news(seen, latest) if seen is not None and latest > seen else set()
