"""The jobs that `clock` and each worker of `serve` run. The database decides which process acts."""

import asyncio

from django.utils import timezone

from games.live.webhooks import run_webhooks
from games.services import cleanup, deadlines
from inbetween_api.db import postgres
from inbetween_api.serving.background import DatabaseThread, Job

TICK_SECONDS = 0.2
_CONSIDER_CLEANING_SECONDS = 60
_MOST_SECONDS_A_DELETE = 300


async def run_clock() -> None:
    thread = DatabaseThread("clock")
    while True:
        if not await thread.attempt(deadlines.tick):
            await asyncio.sleep(TICK_SECONDS)


async def run_cleanup() -> None:
    """On a thread of its own, so that a long clean-up delays no deadline."""
    thread = DatabaseThread("cleanup")
    while True:
        await thread.attempt(_clean_up)
        await asyncio.sleep(_CONSIDER_CLEANING_SECONDS)


def _clean_up() -> None:
    postgres.allow_long_statements(_MOST_SECONDS_A_DELETE)
    cleanup.clean_up_if_due(now=timezone.now())


JOBS: tuple[Job, ...] = (run_clock, run_cleanup, run_webhooks)
"""All the background work that needs no connection to a client."""
