import asyncio
import logging
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import Any, TypeVar

from django.db import InterfaceError, OperationalError, close_old_connections

from inbetween_api.database import drop_dead_connection

logger = logging.getLogger("inbetween")

Result = TypeVar("Result")


class DatabaseThread:
    """A thread with one connection, for work that goes on trying for as long as the database is away."""

    def __init__(self, name: str) -> None:
        self._name = name
        self._thread = ThreadPoolExecutor(1, name)
        self._is_failing = False

    async def attempt(self, work: Callable[..., Result], *arguments: Any) -> Result | None:
        """None if it failed."""
        return await asyncio.get_running_loop().run_in_executor(self._thread, self._attempt, work, arguments)

    def _attempt(self, work: Callable[..., Result], arguments: tuple[Any, ...]) -> Result | None:
        try:
            drop_dead_connection()
            result = work(*arguments)
        except Exception as error:
            if not self._is_failing:
                is_outage = isinstance(error, OperationalError | InterfaceError)
                cause = str(error).partition("\n")[0]
                logger.warning("The %s thread is failing: %s", self._name, cause, exc_info=not is_outage)
            self._is_failing = True
            close_old_connections()
            return None
        self._is_failing = False
        return result
