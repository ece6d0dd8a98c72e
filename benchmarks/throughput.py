"""Bets a second: 16 concurrent matches of four people, each on a live connection, against the peer."""

import asyncio
import time
from collections.abc import Callable
from statistics import median
from typing import NamedTuple, Protocol

import psutil
import uvloop

from benchmarks import boardgame_io
from benchmarks.client import Stopwatch, Stream, bet_one, guest, percentile, seated_table
from benchmarks.rigging import serving
from rig.postgres import throwaway_cluster

MATCHES, WARM_UP_WAVES, WAVES = 16, 4, 12
_WAVE_SECONDS = 12


class Match(Protocol):
    async def set_up(self, port: int) -> None: ...

    async def play(self) -> list[float]:
        """Each answered bet's milliseconds. It returns once every player has seen the last move."""

    def close(self) -> None: ...


class OurMatch:
    async def set_up(self, port: int) -> None:
        self._people = [await guest(port) for _ in range(4)]
        self._table = await seated_table(self._people)
        views = [await person.call("GET", f"tables/{self._table['id']}/") for person in self._people]
        self._streams = [await Stream(view).open(port) for view in views]

    async def play(self) -> list[float]:
        stopwatch, table = Stopwatch(), self._table
        while table["turn"]:
            with stopwatch:
                table = await bet_one(self._people, table)
        for stream in self._streams:
            await stream.until(lambda: stream.seq == table["version"])  # noqa: B023 - awaited at once
            if stream.gaps or stream.seq != table["version"]:
                raise RuntimeError("A stream missed an event.")
        return stopwatch.milliseconds

    def close(self) -> None:
        for person, stream in zip(self._people, self._streams, strict=True):
            person.close()
            stream.close()


class Figures(NamedTuple):
    rate: float
    p50: float
    p99: float
    cpu_each: float
    """Milliseconds of the whole machine's CPU for each bet: server, database and load."""

    def __str__(self) -> str:
        return f"{self.rate:.0f} bets/s, p50 {self.p50:.0f} ms, p99 {self.p99:.0f} ms, {self.cpu_each:.2f} ms CPU a bet"


def _busy_seconds() -> float:
    times = psutil.cpu_times()
    return float(sum(times) - times.idle - getattr(times, "iowait", 0))


async def _wave(matches: list[Match], port: int) -> tuple[list[float], float, float]:
    """The bets' latencies, and the seconds of wall time and of CPU that playing took."""
    async with asyncio.timeout(_WAVE_SECONDS):
        await asyncio.gather(*(match.set_up(port) for match in matches))
        await asyncio.sleep(0.15)
        started, busy_before = time.perf_counter(), _busy_seconds()
        played = await asyncio.gather(*(match.play() for match in matches))
        seconds, busy = time.perf_counter() - started, _busy_seconds() - busy_before
    await asyncio.sleep(0.1)
    for match in matches:
        match.close()
    return [latency for match in played for latency in match], seconds, busy


async def measure(new_match: Callable[[], Match], port: int) -> Figures:
    waves = []
    for _ in range(WARM_UP_WAVES + WAVES):
        try:
            waves.append(await _wave([new_match() for _ in range(MATCHES)], port))
        except TimeoutError:
            print(f"A wave of {new_match.__name__} stalled for {_WAVE_SECONDS} s and is left out.", flush=True)
    bets, seconds, busy = zip(*waves[WARM_UP_WAVES:], strict=True)
    latencies = [latency for wave in bets for latency in wave]
    cpu_each = sum(busy) * 1000 / len(latencies)
    return Figures(len(latencies) / sum(seconds), median(latencies), percentile(latencies, 0.99), cpu_each)


def against_the_peer(runs: int = 3) -> None:
    ratios = []
    with throwaway_cluster() as cluster, boardgame_io.installed() as peer:
        for run in range(1, runs + 1):
            with serving(cluster.create_database(f"ours{run}")) as server:
                ours = uvloop.run(measure(OurMatch, server.port))
            print(f"Run {run}, ours:         {ours}", flush=True)
            if peer:
                with boardgame_io.serving(peer, cluster.create_database(f"peer{run}")) as port:
                    theirs = uvloop.run(measure(boardgame_io.PeerMatch, port))
                print(f"Run {run}, boardgame.io: {theirs}", flush=True)
                ratios.append(ours.rate / theirs.rate)
    if ratios:
        print(f"Ours over the peer: median {median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}")
    else:
        print("The peer did not run, because npm is not installed.")


def on_sqlite() -> None:
    with serving() as server:
        figures = uvloop.run(measure(OurMatch, server.port))
        print(f"SQLite: {figures}; 'database is locked' errors: {server.log.read_text().count('database is locked')}")
