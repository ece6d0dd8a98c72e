"""One app with a thousand people at 300 tables, with the rate limits on. It learns of turns from one stream."""

import asyncio
import json
import re
import time
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from datetime import datetime
from statistics import median

import orjson
import uvloop

from benchmarks.client import Connection, Json, Stream, percentile, seated_table
from benchmarks.rigging import serving
from rig.postgres import free_port, throwaway_cluster
from rig.server import Server

PEOPLE, TABLES, CONNECTIONS = 1000, 300, 16
_MOST_SECONDS = 300
_DATA = re.compile(rb"data: (.*)")
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)


class App:
    """An app that hears each notice twice: on its stream and at its webhook."""

    def __init__(self, server: Server) -> None:
        self.port, self._webhook_port = server.port, free_port()
        created = server.manage("create_app", "Benchmark", "--webhook", f"http://127.0.0.1:{self._webhook_port}/")
        self.key: str = json.loads(created.stdout)["key"]
        self.streamed: list[tuple[Json, float]] = []
        self.posted: list[tuple[Json, float]] = []

    async def person(self, external_id: str) -> Connection:
        connection = Connection(self.port, self.key)
        connection.token = (await connection.call("POST", "auth/external/", {"external_id": external_id}))["token"]
        return connection

    @asynccontextmanager
    async def listening(self, on_notice: Callable[[Json], None] = lambda _: None) -> AsyncIterator[None]:
        def hear(frames: bytes) -> None:
            for notice in map(orjson.loads, _DATA.findall(frames)):
                self.streamed.append((notice, time.time()))
                on_notice(notice)

        url = (await Connection(self.port, self.key).call("GET", "notices/stream-url/"))["url"]
        stream = await Stream({"stream_url": url, "version": 0}, hear).open(self.port)
        receiver = await asyncio.start_server(self._receive, "127.0.0.1", self._webhook_port)
        try:
            yield
        finally:
            stream.close()
            receiver.close()

    async def _receive(self, reader: asyncio.StreamReader, writer: asyncio.StreamWriter) -> None:
        with suppress(asyncio.IncompleteReadError, ConnectionError, asyncio.CancelledError):
            while length := _LENGTH.search(await reader.readuntil(b"\r\n\r\n")):
                self.posted.append((orjson.loads(await reader.readexactly(int(length[1]))), time.time()))
                writer.write(b"HTTP/1.1 204 No Content\r\n\r\n")


async def _deal(app: App, turns: asyncio.Queue[Json]) -> None:
    """As a bot that keeps no tokens. Any refusal ends the benchmark."""
    while True:
        notice = await turns.get()
        person = await app.person(notice["external_id"])
        await person.call("POST", f"tables/{notice['table']}/bet/", {"amount": 1, "turn": notice["turn"]})
        person.close()


async def _run(app: App) -> None:
    turns: asyncio.Queue[Json] = asyncio.Queue()

    def on_notice(notice: Json) -> None:
        if notice["type"] == "your_turn":
            turns.put_nowait(notice)

    async with asyncio.timeout(_MOST_SECONDS), app.listening(on_notice), asyncio.TaskGroup() as tasks:
        for table in range(TABLES):
            people = [await app.person(str(number)) for number in range(table, PEOPLE, TABLES)]
            await seated_table(people)
            for person in people:
                person.close()
        started, dealers = time.perf_counter(), [tasks.create_task(_deal(app, turns)) for _ in range(CONNECTIONS)]
        while sum(notice["type"] == "match_ended" for notice, _ in app.streamed) < PEOPLE:
            await asyncio.sleep(0.5)
        seconds = time.perf_counter() - started
        while len({notice["id"] for notice, _ in app.posted}) < len(app.streamed):
            await asyncio.sleep(0.5)
        for dealer in dealers:
            dealer.cancel()
    bets = sum(notice["type"] == "your_turn" for notice, _ in app.streamed)
    print(f"{PEOPLE} people finished {TABLES} matches with no refusal: {bets} bets in {seconds:.0f} s.")
    for name, heard in (("stream", app.streamed), ("webhook", app.posted)):
        delays = [(at - datetime.fromisoformat(notice["at"]).timestamp()) * 1000 for notice, at in heard]
        print(f"By {name}: {len(heard)} notices, p50 {median(delays):.0f} ms, p99 {percentile(delays, 0.99):.0f} ms.")


def one_large_app() -> None:
    with (
        throwaway_cluster() as cluster,
        serving(cluster.create_database("app"), {"INBETWEEN_RATE_LIMITS": "on"}) as server,
    ):
        uvloop.run(_run(App(server)))
