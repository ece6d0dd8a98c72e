"""A phone in a tournament. It sends the API what the web table does, which a browser test holds the web table to."""

import asyncio
import random
import time
import uuid
from collections import Counter
from collections.abc import AsyncGenerator
from contextlib import aclosing, suppress
from dataclasses import dataclass, field

import orjson

from benchmarks.client import Connection, Json

IN_A_HEAT = (
    "tables/{id}/",
    "tables/{id}/viewer/",
    "tables/{id}/stream/",
    "tournaments/{id}/tables/{id}/",
    "tournaments/{id}/",
)
"""Besides its moves. It reads the tournament, for its own place, when the heat ends."""
THOUGHT_SECONDS = (2, 6)
RESULT_SHOWN_SECONDS = 8
_SECONDS_AN_ENTRANT = 0.015


@dataclass
class Tally:
    statuses: Counter[int] = field(default_factory=Counter)
    moves: int = 0
    seated_at: list[float] = field(default_factory=list)
    moved_at: dict[str, float] = field(default_factory=dict)
    """By table, when its latest move was sent."""
    turn_delays: list[float] = field(default_factory=list)


class Phone:
    def __init__(self, port: int, tournament: str, tally: Tally, tasks: asyncio.TaskGroup) -> None:
        self.path, self.state = tournament, Json()
        self.reads = 0
        self._link, self._tally, self._tasks = Connection(port), tally, tasks
        self._one_at_a_time = asyncio.Lock()
        self._listening: list[asyncio.Task[None]] = []

    async def call(self, method: str, path: str, body: Json | None = None) -> Json:
        """Retried as the client library does. A conflict, as when the clock has moved first, gives nothing."""
        key = "" if method == "GET" else f"Idempotency-Key: {uuid.uuid4()}\r\n"
        while True:
            self.reads += method == "GET"
            async with self._one_at_a_time:
                try:
                    status, content = await self._link.send(method, path, body, key)
                except (OSError, EOFError):
                    # The server closes a connection that has been idle for a minute.
                    status, content = await self._link.send(method, path, body, key)
            self._tally.statuses[status] += 1
            if status < 300 or status == 409:
                return dict(orjson.loads(content)) if status < 300 else {}
            if status not in (429, 503):
                raise RuntimeError(f"{method} {path} gave {status}: {content[:300]!r}")
            await asyncio.sleep(1)

    async def changes(self, path: str, after: int) -> AsyncGenerator[list[bytes], None]:
        """The frames of each change on a stream, unparsed."""
        while True:
            link = Connection(self._link.port, self._link.token)
            self.reads += 1
            try:
                reader = await link.write(link.encode("GET", f"{path}after={after}"))
                self._tally.statuses[status := int((await reader.readuntil(b"\r\n\r\n"))[9:12])] += 1
                if status not in (200, 429, 503):
                    raise RuntimeError(f"{path} gave {status}.")
                with suppress(EOFError, OSError):
                    while status == 200:
                        lines = (await reader.readuntil(b": end\n\n")).split(b"\n")
                        after = int([line for line in lines if line.startswith(b"id: ")][-1][4:])
                        yield [line[6:] for line in lines if line.startswith(b"data: ")]
            finally:
                link.close()
            await asyncio.sleep(1)

    async def sign_in(self) -> None:
        self._link.token = (await self.call("POST", "auth/guest/", {"name": f"Guest {uuid.uuid4().hex[:6]}"}))["token"]

    async def open_page(self) -> None:
        await self.call("GET", "presets/")
        await self.read()
        self._listening = [self._tasks.create_task(self._follow_tournament())]

    async def enter(self) -> None:
        await self.sign_in()
        latest = (await self.call("GET", "notices/stream-url/"))["latest"]
        await self.call("GET", "tables/?my_turn=true")
        self.state = await self.call("POST", f"{self.path}entrants/")
        self.close()
        self._listening = [self._tasks.create_task(each) for each in (self._follow_tournament(), self._hear(latest))]

    async def read(self, after_seconds: float = 0) -> None:
        await asyncio.sleep(after_seconds)
        self.state = await self.call("GET", self.path)

    def close(self) -> None:
        for task in self._listening:
            task.cancel()

    async def _follow_tournament(self) -> None:
        status = self.state["status"]
        async with aclosing(self.changes(f"{self.path}stream/?", 0)) as changes:
            async for *_, frame in changes:
                self.state |= orjson.loads(frame)
                if self.state["can"]["manage"]:
                    await self.read()
                elif self.state["status"] not in (status, "playing"):
                    self._tasks.create_task(self.read(random.random() * self.state["entrants"] * _SECONDS_AN_ENTRANT))
                status = self.state["status"]

    async def _hear(self, latest: int) -> None:
        async with aclosing(self.changes("notices/stream/?", latest)) as changes:
            async for frames in changes:
                for notice in map(orjson.loads, frames):
                    if notice["type"] == "heat_seated":
                        self._tasks.create_task(self._play(f"tables/{notice['table']}/"))

    async def _play(self, path: str) -> None:
        table = await self.call("GET", path)
        await self.call("GET", f"{path}viewer/")
        self._tally.seated_at.append(time.monotonic())
        [seat], latest, offered = table["my_seats"], table, (0, "")

        def offer() -> None:
            """A decision's own answer would bring the next one no later than the stream does."""
            nonlocal offered
            turn = latest["turn"] if latest.get("legal") else None
            if turn and turn["seat"] == seat and (decision := (turn["number"], str(latest["legal"]))) != offered:
                if turn["number"] != offered[0] and path in self._tally.moved_at:
                    self._tally.turn_delays.append(time.monotonic() - self._tally.moved_at[path])
                offered = decision
                self._tasks.create_task(self._decide(path, turn["number"], latest["legal"]))

        offer()
        async with aclosing(self.changes(f"{path}stream/?stay=true&", table["version"])) as changes:
            while not latest.get("result"):
                events = [each["data"] for each in map(orjson.loads, await anext(changes))]
                if turns := [data for data in events if "turn" in data or "result" in data]:
                    latest = turns[-1]
                    offer()
            await self.call("GET", self.path + path)
            await asyncio.sleep(RESULT_SHOWN_SECONDS)

    async def _decide(self, path: str, turn: int, legal: Json) -> None:
        await asyncio.sleep(random.uniform(*THOUGHT_SECONDS))
        action = next(each for each in ("deal", "call_ace", "bet", "pass") if each in legal)
        body = {"call_ace": {"ace": "low"}, "bet": {"amount": legal.get("bet", {}).get("min")}}.get(action, {})
        self._tally.moved_at[path] = time.monotonic()
        if await self.call("POST", f"{path}{action.replace('_', '-')}/", {**body, "turn": turn}):
            self._tally.moves += 1
