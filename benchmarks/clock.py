"""How long after a deadline the players see the default move."""

import asyncio
import time
from datetime import datetime

import uvloop

from benchmarks.client import Stream, guest, percentile, seated_table
from benchmarks.rigging import serving
from rig.postgres import throwaway_cluster

TABLES = 200


async def _seconds_late(stream: Stream, version: int, deadline: str) -> float:
    await stream.until(lambda: stream.seq > version)
    return time.time() - datetime.fromisoformat(deadline).timestamp()


async def _measure(port: int) -> None:
    async with asyncio.timeout(120):
        people, waits = [await guest(port) for _ in range(2)], []
        for _ in range(TABLES):
            table = await seated_table(people, turn_seconds=5)
            stream = await Stream(table).open(port)
            waits.append(asyncio.create_task(_seconds_late(stream, table["version"], table["turn"]["deadline"])))
        late = await asyncio.gather(*waits)
    print(
        f"{TABLES} deadlines: default move seen after a median {percentile(late, 0.5):.2f} s, at most {max(late):.2f} s"
    )


def lateness() -> None:
    with throwaway_cluster() as cluster, serving(cluster.create_database("clock")) as server:
        uvloop.run(_measure(server.port))
