"""The fault run: clients play against two servers on one database while things are killed under them."""

import argparse
import asyncio
import random
import signal
import sys
import tempfile
import time
from contextlib import ExitStack, closing, suppress
from itertools import cycle, islice
from pathlib import Path
from typing import NamedTuple

import psutil
import psycopg
import uvloop

from benchmarks.client import Connection, Json, Stopwatch, guest
from benchmarks.fault_players import Player, Scene
from benchmarks.fault_tournaments import ENTRANTS, Festival
from benchmarks.rigging import NO_LIMITS, WORKERS
from rig.failover import Pair, throwaway_pair
from rig.pooler import Pooler, throwaway_pooler
from rig.server import Server

PLAYERS = 6
SECONDS_A_FAULT = 30
FROZEN_SECONDS = 6
MOST_SECONDS_TO_ANSWER = 10
HELD_SECONDS = 0.5
NO_ANSWER = 0


class Databases(NamedTuple):
    """The first server connects to the pair, and the second through the pooler."""

    pair: Pair
    pooler: Pooler


class Saboteur:
    def __init__(self, scene: Scene, servers: list[Server], databases: Databases | None) -> None:
        self._scene, self._servers, self._databases = scene, servers, databases
        self.outage_answers: list[float] = []

    async def strike(self, count: int) -> None:
        kinds = [self.dropped_connections, self.killed_workers, self.killed_servers]
        if self._databases:
            kinds += [self.database_crashes, self.killed_poolers, self.frozen_databases, self.failovers]
        for fault in islice(cycle(kinds), count):
            await asyncio.sleep(random.uniform(0.2, 0.6))
            await fault()
            self._scene.tally[fault.__name__.replace("_", " ")] += 1

    async def dropped_connections(self) -> None:
        self._scene.drops_owed += PLAYERS

    async def killed_workers(self) -> None:
        with suppress(psutil.NoSuchProcess):
            random.choice([worker for server in self._servers for worker in server.workers()]).kill()

    async def killed_servers(self) -> None:
        server = random.choice(self._servers)
        server.kill()
        await asyncio.to_thread(server.start)

    async def database_crashes(self) -> None:
        assert self._databases
        await asyncio.to_thread(self._databases.pair.primary.crash)
        for answer in await self._probe():
            if answer != 503:
                self._scene.failures.append(f"With the database down, a call gave {answer}.")
        await asyncio.to_thread(self._databases.pair.primary.start)

    async def killed_poolers(self) -> None:
        assert self._databases
        self._databases.pooler.kill()
        await asyncio.to_thread(self._databases.pooler.start, self._databases.pair.primary)

    async def frozen_databases(self) -> None:
        assert self._databases
        with self._databases.pair.primary.frozen():
            answers, _ = await asyncio.gather(self._probe(), asyncio.sleep(FROZEN_SECONDS))
        self._scene.failures += [f"With the database frozen, a call gave {each}." for each in set(answers) - {200, 503}]

    async def failovers(self) -> None:
        assert self._databases
        await asyncio.to_thread(self._databases.pair.fail_over)
        await self.killed_poolers()

    async def _probe(self) -> list[int]:
        async def status_of(port: int, path: str) -> int:
            link, stopwatch = Connection(port), Stopwatch()
            status = NO_ANSWER
            with stopwatch, closing(link), suppress(TimeoutError):
                status, _ = await asyncio.wait_for(link.send("GET", path), MOST_SECONDS_TO_ANSWER)
            self.outage_answers += stopwatch.milliseconds
            return status

        paths = ("/readyz", "leaderboard/")
        return await asyncio.gather(*(status_of(server.port, path) for server in self._servers for path in paths))

    async def terminate_a_server(self, token: str, table: Json) -> float:
        """With a stream open, and a move whose last byte is held back so that it is surely in flight."""
        await asyncio.sleep(3)
        server, path = self._servers[0], f"tables/{table['id']}/"
        with closing(Connection(server.port, token)) as reader, closing(Connection(server.port, token)) as mover:
            move = mover.encode("POST", f"{path}deal/", {}, "Expect: 100-continue\r\n")
            stream, answer = await reader.write(reader.encode("GET", f"{path}stream/")), await mover.write(move[:-1])
            for each in (stream, answer):
                await each.readuntil(b"\r\n\r\n")
            started = time.monotonic()
            server.process.send_signal(signal.SIGTERM)
            streamed = await _the_rest(stream)
            await asyncio.sleep(HELD_SECONDS)
            if not answer.at_eof():
                await mover.write(move[-1:])
            checks = {
                "cut off a stream": streamed.endswith(b"\r\n0\r\n\r\n"),
                "cut off a move in flight": (await _the_rest(answer)).startswith(b"HTTP/1.1 200"),
                "ended the server with an error": await asyncio.to_thread(server.process.wait) == 0,
            }
        seconds = time.monotonic() - started
        self._scene.failures += [f"SIGTERM {fault}." for fault, is_sound in checks.items() if not is_sound]
        await asyncio.to_thread(server.start)
        return seconds


async def _the_rest(reader: asyncio.StreamReader) -> bytes:
    with suppress(ConnectionError):
        return await reader.read()
    return b""


async def run(servers: list[Server], databases: Databases | None, faults: int, *, uses_keys: bool) -> list[str]:
    scene = Scene([server.port for server in servers], uses_keys)
    saboteur = Saboteur(scene, servers, databases)
    async with asyncio.timeout(120 + SECONDS_A_FAULT * faults):
        players: list[Player | Festival] = [Player(scene, (await guest(servers[0].port)).token) for _ in range(PLAYERS)]
        players.append(Festival(scene, [(await guest(servers[0].port)).token for _ in range(1 + ENTRANTS)]))
        with closing(await guest(servers[0].port)) as bystander:
            table = await bystander.call("POST", "tables/", {"start": True})
        await asyncio.sleep(1)
        playing = asyncio.gather(*(player.play() for player in players))
        await saboteur.strike(faults)
        exit_seconds = await saboteur.terminate_a_server(bystander.token, table)
        scene.is_ending = True
        await playing
        await asyncio.gather(*(player.check() for player in players))
    audit = servers[0].manage("audit")
    print(", ".join(f"{count} {what}" for what, count in scene.tally.items()) + f". {audit.stdout.strip()}")
    print(f"SIGTERM with streams open and a move held for {HELD_SECONDS} s: gone in {exit_seconds:.1f} s.")
    if waits := saboteur.outage_answers:
        print(f"With the database down or frozen, the slowest answer took {max(waits):.0f} ms.")
    return scene.failures + [audit.stderr] * bool(audit.returncode)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--faults", type=int, default=100)
    parser.add_argument("--sqlite", action="store_true")
    planted = "Break something on purpose, to show that the run can fail: retry with no keys, or commit with no flush."
    parser.add_argument("--plant", choices=("no-keys", "unflushed-commits"), help=planted)
    options = parser.parse_args()
    if options.sqlite and options.plant == "unflushed-commits":
        parser.error("unflushed-commits needs PostgreSQL")
    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory(prefix="inbetween-faults-")))
        databases, urls = None, ["", ""]
        if not options.sqlite:
            pair = stack.enter_context(throwaway_pair())
            databases = Databases(pair, stack.enter_context(throwaway_pooler(pair.primary)))
            pair.primary.create_database("faults")
            urls = [pair.url("faults"), databases.pooler.url("faults")]
        if options.plant == "unflushed-commits":
            with psycopg.connect(pair.primary.url(), autocommit=True) as connection:
                connection.execute("ALTER DATABASE faults SET synchronous_commit = off")
        settings = NO_LIMITS | {"INBETWEEN_REMATCH_WAIT_SECONDS": "0"}
        servers = [stack.enter_context(Server(folder, url, workers=WORKERS, settings=settings)) for url in urls]
        failures = uvloop.run(run(servers, databases, options.faults, uses_keys=options.plant != "no-keys"))
    if failures:
        sys.exit(f"The fault run FAILED, in {len(failures)} ways:\n" + "\n".join(failures[:10]))
    print("Nothing was lost or doubled, no stream had a gap, no notice was missed, and every match verifies.")


if __name__ == "__main__":
    main()
