import asyncio
import signal
from typing import Any

from django.db import connection

from games import clock
from inbetween_api.db import postgres
from inbetween_api.management.base import DatabaseCommand
from inbetween_api.serving import background


class Command(DatabaseCommand):
    help = "Runs the turn clock, the clean-up, webhooks and apps' jobs. A WSGI server needs it; `serve` does not."

    def handle(self, *args: Any, **options: Any) -> None:
        connection.close()
        postgres.begin_serving()
        asyncio.run(self._run_until_stopped())

    async def _run_until_stopped(self) -> None:
        stopped = asyncio.Event()
        for number in (signal.SIGTERM, signal.SIGINT):
            asyncio.get_running_loop().add_signal_handler(number, stopped.set)
        async with background.running(*clock.all_jobs()):
            self.stdout.write("The clock is running.")
            self.stdout.flush()
            await stopped.wait()
