"""Players for the fault run: they retry until answered, and remember every answer so that it can be checked."""

import asyncio
import random
import uuid
from collections import Counter
from contextlib import suppress
from dataclasses import dataclass, field

import orjson

from benchmarks.client import Connection, Json, Stream
from games.verifier.replay import verify

CONNECTION_ERRORS = (OSError, asyncio.IncompleteReadError)


@dataclass
class Scene:
    ports: list[int]
    uses_keys: bool = True
    is_ending: bool = False
    drops_owed: int = 0
    tally: Counter[str] = field(default_factory=Counter)
    failures: list[str] = field(default_factory=list)


@dataclass
class Played:
    table: Json
    stream: Stream
    following: asyncio.Task[None]
    answered_events: list[Json] = field(default_factory=list)
    answered_moves: int = 0


class Retrier:
    """An account that sends each call to either server, again and again until it is answered."""

    def __init__(self, scene: Scene, token: str) -> None:
        self._scene, self._token = scene, token

    async def call(self, method: str, path: str, body: Json | None = None) -> Json:
        scene = self._scene
        key = f"Idempotency-Key: {uuid.uuid4()}\r\n" if scene.uses_keys else ""
        while True:
            link = Connection(random.choice(scene.ports), self._token)
            try:
                if scene.drops_owed and method == "POST":
                    await self._hang_up(link, link.encode(method, path, body, key))
                    continue
                status, content = await asyncio.wait_for(link.send(method, path, body, key), 15)
                scene.tally["replayed answers"] += b"idempotent-replayed" in link.last_head.lower()
            except CONNECTION_ERRORS:
                status, content = 503, b""
            finally:
                link.close()
            if status < 300:
                return dict(orjson.loads(content))
            if status != 503 and b"request_in_flight" not in content:
                raise RuntimeError(f"{path} gave {status} {content[:200]!r}")
            await asyncio.sleep(0.1)

    async def _hang_up(self, link: Connection, request: bytes) -> None:
        """In the middle of the request, or after it and without the answer."""
        self._scene.drops_owed -= 1
        await link.write(request[: random.choice((len(request) - 1, len(request), len(request)))])
        await asyncio.sleep(random.uniform(0, 0.03))


class Player(Retrier):
    """Plays one match after another against the computer. It sends no `turn`, so only its keys protect it."""

    def __init__(self, scene: Scene, token: str) -> None:
        super().__init__(scene, token)
        self._matches: list[Played] = []
        self._notices: list[Json] = []

    async def play(self) -> None:
        try:
            address = {"stream_url": (await self.call("GET", "notices/stream-url/"))["url"], "version": 0}
            self._listening = asyncio.create_task(self._follow(Stream(address, self._hear)))
            while not self._scene.is_ending:
                table = await self.call("POST", "tables/", {"start": True})
                stream = Stream(table)
                self._matches.append(match := Played(table, stream, asyncio.create_task(self._follow(stream))))
                while legal := match.table["legal"]:
                    action, body = ("bet", {"amount": 1}) if "bet" in legal else ("deal", {})
                    answer = await self.call("POST", f"tables/{table['id']}/{action}/", body)
                    match.table, match.answered_moves = answer["table"], match.answered_moves + 1
                    match.answered_events += answer["events"]
                    await asyncio.sleep(0.05)
        except RuntimeError as refusal:
            self._scene.failures.append(f"A move that its last answer allowed was refused: {refusal}")

    async def check(self) -> None:
        failures = self._scene.failures
        for match in self._matches:
            try:
                failures += [f"Table {match.table['id']}: {fault}" for fault in await self._faults(match)]
            except (RuntimeError, ValueError) as error:
                failures.append(f"Table {match.table['id']}: {error}")
            match.following.cancel()
            self._scene.tally.update({"matches": 1, "answered moves": match.answered_moves})
        self._listening.cancel()
        if (await self.call("GET", "me/stats/"))["matches"] != len(self._matches):
            failures.append("An account's record does not count each of its matches once.")
        if (await self.call("GET", "tables/?mine=true&status=playing"))["results"]:
            failures.append("A table was created twice, or left unfinished.")

    def _hear(self, frames: bytes) -> None:
        self._notices += [orjson.loads(line[6:]) for line in frames.splitlines() if line.startswith(b"data: ")]

    async def _faults(self, match: Played) -> list[str]:
        path = f"tables/{match.table['id']}/"
        stored = {event["seq"]: event for event in (await self.call("GET", f"{path}events/?page_size=500"))["results"]}
        if any(stored.get(event["seq"]) != event for event in match.answered_events):
            return ["an answered move is lost"]
        export = await self.call("GET", f"{path}export/")
        verify(orjson.dumps(export), commitment=match.table["fairness"]["commitment"])
        own_turns = [turn for turn in export["turns"] if turn["seat"] == 0]
        with suppress(TimeoutError):
            await asyncio.wait_for(asyncio.shield(match.following), 10)
        expected = [
            ("match_started", None),
            *(("your_turn", turn["number"]) for turn in own_turns),
            ("match_ended", None),
        ]
        for _ in range(100):
            heard = [(each["type"], each["turn"]) for each in self._notices if each["table"] == match.table["id"]]
            if heard[-1:] == expected[-1:]:
                break
            await asyncio.sleep(0.1)
        checks = {
            "a notice was missed or repeated": heard == expected,
            "a move was applied twice": sum(1 + bool(turn["bet"]) for turn in own_turns) == match.answered_moves,
            "its stream had a gap or a repeat": not match.stream.gaps and match.stream.seq == len(stored),
        }
        return [fault for fault, is_sound in checks.items() if not is_sound]

    async def _follow(self, stream: Stream) -> None:
        while stream.status != 204:
            with suppress(*CONNECTION_ERRORS):
                await stream.open(random.choice(self._scene.ports))
                await stream.until(lambda: False)
            await asyncio.sleep(0.1)
