"""5,000 open streams while tables play: memory, delivery time and missed events."""

import asyncio
import random
import time
from datetime import datetime

import uvloop

from benchmarks.client import Connection, Json, Stream, bet_one, guest, percentile, seated_table
from benchmarks.rigging import megabytes, serving
from rig.postgres import throwaway_cluster
from rig.server import Server

GROUPS, TABLES_A_GROUP, STREAMS_A_TABLE = 10, 125, 4
BETS_A_SECOND, SECONDS = 100, 20


class Group:
    """Four people who play at many tables, one bet at a time."""

    def __init__(self, delays: list[float]) -> None:
        self.delays, self.bets = delays, 0
        self.people: list[Connection] = []
        self.tables: list[Json] = []
        self.streams: list[list[Stream]] = []

    async def set_up(self, port: int) -> None:
        self.people = [await guest(port) for _ in range(4)]
        for _ in range(TABLES_A_GROUP):
            self.tables.append(table := await seated_table(self.people, rounds=100))
            self.streams.append([await Stream(table, self.note_delay).open(port) for _ in range(STREAMS_A_TABLE)])

    def note_delay(self, frames: bytes) -> None:
        """An event's time is taken before its move is played and committed, so this overstates the delay."""
        if stamp := frames.partition(b'"at":"')[2].partition(b'"')[0]:
            self.delays.append((time.time() - datetime.fromisoformat(stamp.decode()).timestamp()) * 1000)

    async def play(self) -> None:
        due = time.monotonic()
        ends = due + SECONDS
        while (due := due + random.expovariate(BETS_A_SECOND / GROUPS)) < ends:
            await asyncio.sleep(due - time.monotonic())
            number = random.randrange(TABLES_A_GROUP)
            self.tables[number] = await bet_one(self.people, self.tables[number])
            self.bets += 1

    def faulty_streams(self) -> int:
        pairs = zip(self.tables, self.streams, strict=True)
        return sum(
            bool(s.gaps) or s.seq != table["version"] or not s.is_open for table, streams in pairs for s in streams
        )


async def _measure(server: Server) -> None:
    delays: list[float] = []
    groups = [Group(delays) for _ in range(GROUPS)]
    async with asyncio.timeout(600):
        await asyncio.gather(*(group.set_up(server.port) for group in groups))
        await asyncio.gather(*(group.play() for group in groups))
    await asyncio.sleep(2)
    print(
        f"{GROUPS * TABLES_A_GROUP * STREAMS_A_TABLE} streams, {sum(g.bets for g in groups) / SECONDS:.0f} bets/s:"
        f" {megabytes(server):.0f} MB;"
        f" delivery p50 {percentile(delays, 0.5):.0f} ms, p99 {percentile(delays, 0.99):.0f} ms;"
        f" streams that missed an event: {sum(group.faulty_streams() for group in groups)}"
    )


def many_streams() -> None:
    with throwaway_cluster() as cluster, serving(cluster.create_database("streams")) as server:
        uvloop.run(_measure(server))
