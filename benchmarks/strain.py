"""How a table in play fares beside a very large request, stalled uploads and a flood."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable
from contextlib import suppress

import uvloop

from benchmarks.client import Connection, Stopwatch, bet_one, guest, percentile, seated_table
from benchmarks.rigging import megabytes, serving
from rig.postgres import throwaway_cluster
from rig.server import Server

STALLED_UPLOADS, FLOODERS, FLOOD_SECONDS = 3_000, 800, 8


async def _beside_a_table(server: Server, strain: Awaitable[str]) -> None:
    people = [await guest(server.port) for _ in range(4)]
    table, stopwatch = await seated_table(people, rounds=100, starting_chips=10_000), Stopwatch()
    task = asyncio.ensure_future(strain)
    while not task.done():
        with stopwatch:
            table = await bet_one(people, table)
        await asyncio.sleep(0.05)
    times = stopwatch.milliseconds
    bets = f"{len(times)} bets, median {percentile(times, 0.5):.0f} ms, slowest {max(times):.0f} ms"
    print(f"{task.result()}\n  Meanwhile at another table: {bets}. Server: {megabytes(server):.0f} MB.", flush=True)


async def _twelve_experts(port: int) -> str:
    host, stopwatch = await guest(port), Stopwatch()
    # Piles that last, so that all 1,200 turns are played.
    rules = {"seats": 12, "rounds": 100, "starting_chips": 100_000, "max_bet": 100}
    for _ in range(5):
        with stopwatch:
            settings = {"preset": "acey_deucey", "rules": rules, "difficulty": "expert", "sit": False, "start": True}
            await host.call("POST", "tables/", settings)
    seconds = [milliseconds / 1000 for milliseconds in stopwatch.milliseconds]
    return (
        f"12 experts for 100 rounds, five times: median {percentile(seconds, 0.5):.2f} s, slowest {max(seconds):.2f} s."
    )


async def _stalled_uploads(port: int) -> str:
    async def stall() -> int:
        link = Connection(port)
        reader = await link.write(link.encode("POST", "auth/guest/", {"name": "x" * 60_000})[:-30_000])
        with suppress(OSError, asyncio.IncompleteReadError):
            return int((await reader.readexactly(12))[9:])
        return 0

    statuses = Counter(await asyncio.gather(*(stall() for _ in range(STALLED_UPLOADS))))
    return f"{STALLED_UPLOADS} uploads stalled half way were answered {dict(statuses)}."


async def _flood(port: int) -> str:
    host = await guest(port)
    table = await host.call("POST", "tables/", {"sit": False, "start": True})
    statuses: Counter[int] = Counter()
    ends = time.monotonic() + FLOOD_SECONDS

    async def ask() -> None:
        link = Connection(port, host.token)
        while time.monotonic() < ends:
            statuses[(await link.send("GET", f"tables/{table['id']}/review/"))[0]] += 1
        link.close()

    await asyncio.gather(*(ask() for _ in range(FLOODERS)))
    return f"{FLOODERS} clients asking for a review for {FLOOD_SECONDS} s were answered {dict(statuses)}."


async def _measure(server: Server) -> None:
    print(f"Idle server: {megabytes(server):.0f} MB.")
    async with asyncio.timeout(300):
        for strain in (_twelve_experts, _stalled_uploads, _flood):
            await _beside_a_table(server, strain(server.port))


def under_strain() -> None:
    with throwaway_cluster() as cluster, serving(cluster.create_database("strain")) as server:
        uvloop.run(_measure(server))
