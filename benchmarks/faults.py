"""The fault run: clients play against two servers on one database while things are killed under them."""

import argparse
import asyncio
import random
import signal
import sys
import tempfile
import time
from contextlib import ExitStack, suppress
from itertools import cycle, islice
from pathlib import Path

import psutil
import psycopg
import uvloop

from benchmarks.client import Connection, Stopwatch, guest
from benchmarks.fault_players import Player, Scene
from benchmarks.rigging import NO_LIMITS, WORKERS
from rig.postgres import Cluster, throwaway_cluster
from rig.server import Server

PLAYERS = 6
SECONDS_A_FAULT = 30


class Saboteur:
    def __init__(self, scene: Scene, servers: list[Server], cluster: Cluster | None) -> None:
        self._scene, self._servers, self._cluster = scene, servers, cluster
        self.outage_answers = Stopwatch()

    async def strike(self, count: int) -> None:
        kinds = [self.dropped_connections, self.killed_workers, self.killed_servers]
        kinds += [self.database_crashes] if self._cluster else []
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
        assert self._cluster
        await asyncio.to_thread(self._cluster.crash)
        for server in self._servers:
            for path in ("/readyz", "leaderboard/"):
                link = Connection(server.port)
                with self.outage_answers:
                    status, _ = await link.send("GET", path)
                link.close()
                if status != 503:
                    self._scene.failures.append(f"With the database down, {path} gave {status}.")
        await asyncio.to_thread(self._cluster.start)

    async def terminate_a_server(self) -> float:
        """A move cut off after its commit would come back as a replay, so none may."""
        await asyncio.sleep(3)
        server, replays, started = self._servers[0], self._scene.tally["replayed answers"], time.monotonic()
        server.process.send_signal(signal.SIGTERM)
        await asyncio.to_thread(server.process.wait)
        seconds = time.monotonic() - started
        await asyncio.to_thread(server.start)
        if self._scene.tally["replayed answers"] != replays:
            self._scene.failures.append("SIGTERM cut off a move in flight.")
        return seconds


async def run(servers: list[Server], cluster: Cluster | None, faults: int, *, uses_keys: bool) -> list[str]:
    scene = Scene([server.port for server in servers], uses_keys)
    saboteur = Saboteur(scene, servers, cluster)
    async with asyncio.timeout(120 + SECONDS_A_FAULT * faults):
        players = [Player(scene, (await guest(servers[0].port)).token) for _ in range(PLAYERS)]
        await asyncio.sleep(1)
        playing = asyncio.gather(*(player.play() for player in players))
        await saboteur.strike(faults)
        exit_seconds = await saboteur.terminate_a_server()
        scene.is_ending = True
        await playing
        await asyncio.gather(*(player.check() for player in players))
    audit = servers[0].manage("audit")
    print(", ".join(f"{count} {what}" for what, count in scene.tally.items()) + f". {audit.stdout.strip()}")
    print(f"SIGTERM with streams open: gone in {exit_seconds:.1f} s.")
    if waits := saboteur.outage_answers.milliseconds:
        print(f"With the database down, the slowest 503 took {max(waits):.0f} ms.")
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
        cluster = None if options.sqlite else stack.enter_context(throwaway_cluster())
        url = cluster.create_database("faults") if cluster else ""
        if options.plant == "unflushed-commits":
            with psycopg.connect(url, autocommit=True) as connection:
                connection.execute("ALTER DATABASE faults SET synchronous_commit = off")
        settings = NO_LIMITS | {"INBETWEEN_REMATCH_WAIT_SECONDS": "0"}
        servers = [stack.enter_context(Server(folder, url, workers=WORKERS, settings=settings)) for _ in range(2)]
        failures = uvloop.run(run(servers, cluster, options.faults, uses_keys=options.plant != "no-keys"))
    if failures:
        sys.exit(f"The fault run FAILED, in {len(failures)} ways:\n" + "\n".join(failures[:10]))
    print("Nothing was lost or doubled, no stream had a gap, and every match verifies.")


if __name__ == "__main__":
    main()
