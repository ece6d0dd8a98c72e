"""How a table in play fares beside costly requests, stalled uploads and a flood."""

import asyncio
import time
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import suppress
from datetime import datetime
from uuid import uuid4

import uvloop

from benchmarks.client import Connection, Json, Stopwatch, bet_one, guest, percentile, seated_table
from benchmarks.rigging import megabytes, serving
from rig.postgres import throwaway_cluster
from rig.server import Server

STALLED_UPLOADS, FLOODERS, FLOOD_SECONDS = 3_000, 800, 8


async def beside_a_table(server: Server, strain: Awaitable[str]) -> None:
    people = [await guest(server.port) for _ in range(4)]
    table, stopwatch = await seated_table(people, rounds=100, starting_chips=10_000), Stopwatch()
    task, probe, probes = asyncio.ensure_future(strain), Connection(server.port), Stopwatch()
    while not task.done():
        table = table if table["turn"] else await seated_table(people, rounds=100, starting_chips=10_000)
        with stopwatch:
            table = await bet_one(people, table)
        with probes:
            await probe.send("GET", "/healthz")
        await asyncio.sleep(0.05)
    times = stopwatch.milliseconds
    bets = f"{len(times)} bets, median {percentile(times, 0.5):.0f} ms, slowest {max(times):.0f} ms"
    health = f"Slowest /healthz: {max(probes.milliseconds):.0f} ms. Server: {megabytes(server):.0f} MB."
    print(f"{task.result()}\n  Meanwhile at another table: {bets}. {health}", flush=True)


async def _twelve_experts(port: int) -> str:
    host, sleeper, stopwatch = await guest(port), await guest(port), Stopwatch()
    timed = await sleeper.call("POST", "tables/", {"start": True, "turn_seconds": 5})
    # Piles that last, so that all 1,200 turns are played, and the costliest shuffle.
    rules: Json = {"seats": 12, "rounds": 100, "starting_chips": 100_000, "max_bet": 100}
    rules |= {"decks": 8, "reshuffle": "every_turn", "post_bet": True}
    for _ in range(8):
        with stopwatch:
            settings = {"preset": "acey_deucey", "rules": rules, "difficulty": "expert", "sit": False, "start": True}
            await host.call("POST", "tables/", settings)
    fired = (await sleeper.call("GET", f"tables/{timed['id']}/events/?after={timed['version']}"))["results"][0]
    late = datetime.fromisoformat(fired["at"]) - datetime.fromisoformat(timed["turn"]["deadline"])
    each = percentile(stopwatch.milliseconds, 0.5) / 1000
    return f"12 experts for 100 rounds, 8 times: median {each:.2f} s. A clock fired {late.total_seconds():.2f} s late."


async def _registrations(port: int) -> str:
    async def register(link: Connection) -> int:
        body = {"username": uuid4().hex, "password": "three lamps and a kite"}
        return (await link.send("POST", "auth/register/", body, headers="Idempotency-Key: join\r\n"))[0]

    statuses = Counter(await asyncio.gather(*[register(link) for link in [await guest(port) for _ in range(6)]]))
    return f"Six guests registering at once with keys were answered {dict(statuses)}."


async def _match_at_round(port: int, number: int) -> str:
    host, rules = await guest(port), {"seats": 12, "rounds": None, "starting_chips": 100_000, "max_bet": 10}
    settings = {"preset": "acey_deucey", "rules": rules, "visibility": "public", "auto_deal": True, "start": True}
    table = await host.call("POST", "tables/", settings | {"turn_seconds": 3600})
    while table["round"] < number:
        action, body = ("call-ace", {"ace": "low"}) if "call_ace" in table["legal"] else ("pass", {})
        table = (await host.call("POST", f"tables/{table['id']}/{action}/", body))["table"]
    return str(table["id"])


async def _review_readers(port: int, table_id: str) -> str:
    pages, started = [], time.monotonic()

    async def read() -> float:
        link, stopwatch, path = Connection(port), Stopwatch(), f"tables/{table_id}/review/?page_size=1"
        while (await link.send("GET", path))[0] == 503:
            await asyncio.sleep(0.1)
        first = time.monotonic() - started
        for _ in range(50):
            with stopwatch:
                await link.call("GET", path)
        pages.extend(stopwatch.milliseconds)
        return first

    first = max(await asyncio.gather(*(read() for _ in range(4))))
    return f"Four readers of its review: the first page took {first:.2f} s, later ones {percentile(pages, 0.5):.1f} ms."


async def _long_reviews(server: Server) -> None:
    for number in (100, 1000):
        print(f"A match of 12 at round {number}.")
        await beside_a_table(server, _review_readers(server.port, await _match_at_round(server.port, number)))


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


async def _measure(server: Server, *strains: Callable[[int], Awaitable[str]]) -> None:
    print(f"Idle server: {megabytes(server):.0f} MB.")
    async with asyncio.timeout(300):
        for strain in strains:
            await beside_a_table(server, strain(server.port))


def under_strain() -> None:
    print("On SQLite:")
    with serving() as server:
        uvloop.run(_measure(server, _twelve_experts, _registrations))
    print("On PostgreSQL:")
    with throwaway_cluster() as cluster, serving(cluster.create_database("strain")) as server:
        uvloop.run(_measure(server, _twelve_experts, _stalled_uploads, _flood))
        uvloop.run(_long_reviews(server))
