"""The background work that `clock` and each worker of `serve` run. The database decides which process acts."""

import asyncio
from collections.abc import Callable

from django.utils import timezone

from games import jobs
from games.records import judging
from games.services import deadlines
from games.services.upkeep import cleanup
from inbetween_api.backups.schedule import back_up_daily
from inbetween_api.db import postgres
from inbetween_api.serving.background import DatabaseThread, Job
from live.webhooks import run_webhooks

_MOST_SECONDS_A_DELETE = 300


def clock() -> bool:
    return deadlines.tick() > 0


def clean_up() -> None:
    postgres.allow_long_statements(_MOST_SECONDS_A_DELETE)
    cleanup.clean_up_if_due(now=timezone.now())


jobs.register(clock, every=0.2)
jobs.register(judging.judge_pending, every=1)
jobs.register(clean_up, every=60)
jobs.register(back_up_daily, every=600)


def all_jobs() -> list[Job]:
    return [run_webhooks, *(_repeated(job, seconds) for job, seconds in jobs.registered.items())]


def _repeated(job: Callable[[], object], seconds: float) -> Job:
    async def repeat() -> None:
        thread = DatabaseThread(getattr(job, "__name__", "job"))
        while True:
            if await thread.attempt(job) is not True:
                await asyncio.sleep(seconds)

    return repeat
