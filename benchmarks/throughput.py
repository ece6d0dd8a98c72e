"""Bets a second: 16 concurrent matches of four people, each on a live connection, against the peer."""

import asyncio
import time
import uuid
from collections.abc import Callable, Mapping, Sequence
from contextlib import ExitStack
from functools import partial
from pathlib import Path
from statistics import median
from typing import NamedTuple, Protocol

import psutil
import uvloop

from benchmarks import boardgame_io
from benchmarks.apps import App
from benchmarks.client import Stopwatch, Stream, bet_one, guest, percentile, seated_table
from benchmarks.rigging import serving
from rig.postgres import throwaway_cluster

MATCHES, WARM_UP_WAVES, WAVES = 16, 4, 24
_WAVE_SECONDS = 12


class Match(Protocol):
    async def set_up(self, port: int) -> None: ...

    async def play(self) -> list[float]:
        """Each answered bet's milliseconds. It returns once every player has seen the last move."""

    def close(self) -> None: ...


class OurMatch:
    turn_seconds: int | None = None
    uses_keys = False

    def __init__(self, app: App | None = None) -> None:
        self._app = app

    async def set_up(self, port: int) -> None:
        self._people = [await (self._app.person(uuid.uuid4().hex) if self._app else guest(port)) for _ in range(4)]
        self._table = await seated_table(self._people, self.turn_seconds)
        views = [await person.call("GET", f"tables/{self._table['id']}/") for person in self._people]
        self._streams = [await Stream(view).open(port) for view in views]

    async def play(self) -> list[float]:
        stopwatch, table = Stopwatch(), self._table
        while table["turn"]:
            with stopwatch:
                table = await bet_one(self._people, table, keyed=self.uses_keys)
        for stream in self._streams:
            await stream.until(lambda: stream.seq == table["version"])  # noqa: B023 - awaited at once
            if stream.gaps or stream.seq != table["version"]:
                raise RuntimeError("A stream missed an event.")
        return stopwatch.milliseconds

    def close(self) -> None:
        for person, stream in zip(self._people, self._streams, strict=True):
            person.close()
            stream.close()


class RealisticMatch(OurMatch):
    """As the manual tells clients to play: against a clock, and with an Idempotency-Key on each move."""

    turn_seconds = 60
    uses_keys = True


class Contender(NamedTuple):
    new_match: Callable[[], Match]
    port: int


class Wave(NamedTuple):
    latencies: list[float]
    seconds: float
    busy_seconds: float

    @property
    def rate(self) -> float:
        return len(self.latencies) / self.seconds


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


async def _wave(contender: Contender) -> Wave:
    matches = [contender.new_match() for _ in range(MATCHES)]
    async with asyncio.timeout(_WAVE_SECONDS):
        await asyncio.gather(*(match.set_up(contender.port) for match in matches))
        await asyncio.sleep(0.15)
        started, busy_before = time.perf_counter(), _busy_seconds()
        played = await asyncio.gather(*(match.play() for match in matches))
        seconds, busy = time.perf_counter() - started, _busy_seconds() - busy_before
    await asyncio.sleep(0.1)
    for match in matches:
        match.close()
    return Wave([latency for match in played for latency in match], seconds, busy)


async def alternate(contenders: Mapping[str, Contender]) -> dict[str, list[Wave]]:
    """A wave of each in turn, so that a drift in the machine's speed falls on all alike."""
    rounds = []
    for _ in range(WARM_UP_WAVES + WAVES):
        waves = {}
        try:
            for name, contender in contenders.items():
                waves[name] = await _wave(contender)
            rounds.append(waves)
        except TimeoutError:
            print(f"{name}: a wave stalled for {_WAVE_SECONDS} s, and is left out with those beside it.", flush=True)
    return {name: [waves[name] for waves in rounds[WARM_UP_WAVES:]] for name in contenders}


def figures_of(waves: Sequence[Wave]) -> Figures:
    latencies = [latency for wave in waves for latency in wave.latencies]
    cpu_each = sum(wave.busy_seconds for wave in waves) * 1000 / len(latencies)
    rate = len(latencies) / sum(wave.seconds for wave in waves)
    return Figures(rate, median(latencies), percentile(latencies, 0.99), cpu_each)


def _ratios(ours: Sequence[Wave], theirs: Sequence[Wave]) -> str:
    ratios = [our.rate / their.rate for our, their in zip(ours, theirs, strict=True)]
    return f"median {median(ratios):.2f}, from {min(ratios):.2f} to {max(ratios):.2f}"


async def _alternate_beside(app: App, contenders: Mapping[str, Contender]) -> dict[str, list[Wave]]:
    async with app.listening():
        return await alternate(contenders)


def against_the_peer() -> None:
    of_an_app = "Ours, an app listening"
    ours, realistic, unshared, peer = "Ours", "Ours, timed and keyed", "Ours, sharing off", "boardgame.io"
    with throwaway_cluster() as cluster, boardgame_io.installed() as peer_folder, ExitStack() as servers:
        server = servers.enter_context(serving(cluster.create_database("ours")))
        off = {"INBETWEEN_SHARE_TRANSACTIONS": "off"}
        contenders = {
            unshared: Contender(OurMatch, servers.enter_context(serving(cluster.create_database("alone"), off)).port),
            ours: Contender(OurMatch, server.port),
        }
        if peer_folder:
            port = servers.enter_context(boardgame_io.serving(peer_folder, cluster.create_database("peer")))
            contenders[peer] = Contender(boardgame_io.PeerMatch, port)
        contenders[realistic] = Contender(RealisticMatch, server.port)
        app = App(servers.enter_context(serving(cluster.create_database("app"))))
        contenders[of_an_app] = Contender(partial(OurMatch, app), app.port)
        waves = uvloop.run(_alternate_beside(app, contenders))
    for name in contenders:
        print(f"{name + ':':24}{figures_of(waves[name])}")
    if peer not in waves:
        print("The peer did not run, because npm is not installed.")
        return
    print(f"With sharing off, against the peer: {_ratios(waves[unshared], waves[peer])}")
    print(f"Timed and keyed, against the peer: {_ratios(waves[realistic], waves[peer])}")
    print(f"With an app's stream and webhook, against the peer: {_ratios(waves[of_an_app], waves[peer])}")
    print(f"Ours over the peer: {_ratios(waves[ours], waves[peer])}")


async def _alternate_watching(wal: Path, contenders: Mapping[str, Contender]) -> tuple[dict[str, list[Wave]], int]:
    """The waves, and the largest size of the WAL in bytes, sampled every 20 ms."""
    playing, largest = asyncio.create_task(alternate(contenders)), 0
    while not playing.done():
        largest = max(largest, wal.stat().st_size)
        await asyncio.sleep(0.02)
    return playing.result(), largest


def on_sqlite() -> None:
    with serving() as server:
        wal = Path(server.environment["INBETWEEN_DATA_DIR"]) / "inbetween.sqlite3-wal"
        waves, largest = uvloop.run(_alternate_watching(wal, {"SQLite": Contender(OurMatch, server.port)}))
        locked = server.log.read_text().count("database is locked")
    print(f"SQLite: {figures_of(waves['SQLite'])}; 'database is locked' errors: {locked}")
    print(f"The WAL was at most {largest / 2**20:.1f} MB.")
