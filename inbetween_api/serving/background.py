"""Work that goes on between requests, and outlasts both an outage and its own faults."""

import asyncio
import logging
from collections.abc import AsyncIterator, Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager
from typing import Any, TypeVar

from django.db import InterfaceError, OperationalError, close_old_connections

from inbetween_api.db.postgres import prepare_for_work

logger = logging.getLogger("inbetween")

Result = TypeVar("Result")
Job = Callable[[], Awaitable[None]]

RESTART_SECONDS = 1.0


@asynccontextmanager
async def running(*jobs: Job) -> AsyncIterator[None]:
    """Run the jobs until the block ends. One that dies is logged and started again."""
    tasks = [asyncio.create_task(_keep_alive(job)) for job in jobs]
    try:
        yield
    finally:
        for task in tasks:
            task.cancel()
        await asyncio.gather(*tasks, return_exceptions=True)


async def _keep_alive(job: Job) -> None:
    """A job that returns is done."""
    while True:
        try:
            return await job()
        except Exception:
            logger.exception("The background task %s died, and will be restarted.", job.__qualname__)
        await asyncio.sleep(RESTART_SECONDS)


class DatabaseThread:
    """A thread for work that goes on trying for as long as the database is away."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._thread = ThreadPoolExecutor(1, name)
        self._is_failing = False

    async def attempt(self, work: Callable[..., Result], *arguments: Any) -> Result | None:
        """None if it failed."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._attempt, work, arguments)

    def _attempt(self, work: Callable[..., Result], arguments: tuple[Any, ...]) -> Result | None:
        try:
            prepare_for_work()
            result = work(*arguments)
        except Exception as error:
            if not self._is_failing:
                is_outage = isinstance(error, OperationalError | InterfaceError)
                cause = str(error).partition("\n")[0]
                level = logging.WARNING if is_outage else logging.ERROR
                logger.log(level, "The %s thread is failing: %s", self._name, cause, exc_info=not is_outage)
            self._is_failing = True
            return None
        finally:
            close_old_connections()
        self._is_failing = False
        return result
