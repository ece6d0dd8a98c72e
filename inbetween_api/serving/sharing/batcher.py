import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Generic, TypeVar

Item = TypeVar("Item")
Result = TypeVar("Result")

MOST_A_BATCH = 32
_GATHER_SECONDS = 0.002


class Batcher(Generic[Item, Result]):
    """Hands a thread everything that arrived while it was busy. Only under load does it wait a moment for more."""

    def __init__(self, name: str, handle: Callable[[list[Item]], list[Result]]) -> None:
        self._handle, self._thread = handle, ThreadPoolExecutor(1, name)
        self._waiting: dict[asyncio.Future[Result], tuple[Item, asyncio.TimerHandle]] = {}
        self._draining: asyncio.Task[None] | None = None

    def submit(self, item: Item, start_by: float) -> asyncio.Future[Result]:
        """It fails with TimeoutError if no batch has taken it by that time on the loop's clock."""
        loop = asyncio.get_running_loop()
        future = loop.create_future()
        self._waiting[future] = item, loop.call_at(start_by, self._give_up, future)
        if self._draining is None or self._draining.done():
            self._draining = asyncio.create_task(self._drain())
        return future

    def _give_up(self, future: asyncio.Future[Result]) -> None:
        del self._waiting[future]
        if not future.cancelled():
            future.set_exception(TimeoutError())

    def _take_batch(self) -> list[tuple[Item, asyncio.Future[Result]]]:
        batch = []
        for future in list(self._waiting)[:MOST_A_BATCH]:
            item, timer = self._waiting.pop(future)
            timer.cancel()
            batch.append((item, future))
        return batch

    async def _drain(self) -> None:
        while batch := self._take_batch():
            work = asyncio.get_running_loop().run_in_executor(self._thread, self._handle, [item for item, _ in batch])
            await asyncio.wait([work])
            for place, (_, future) in enumerate(batch):
                if future.cancelled():
                    continue
                if error := work.exception():
                    future.set_exception(error)
                else:
                    future.set_result(work.result()[place])
            if len(batch) > 1:
                await asyncio.sleep(_GATHER_SECONDS)
