"""A very light HTTP and SSE client, since the load shares its cores with the server that it measures."""

import asyncio
import re
import time
import uuid
from collections.abc import Callable, Sequence
from typing import Any
from urllib.parse import urlsplit

import orjson

Json = dict[str, Any]
_LENGTH = re.compile(rb"content-length: (\d+)", re.IGNORECASE)
# JSON holds no raw line break, so this needs no anchor, which would cost more than all the rest of a stream.
_EVENT_ID = re.compile(rb"id: (\d+)\n")


def percentile(values: Sequence[float], share: float) -> float:
    return sorted(values)[min(int(len(values) * share), len(values) - 1)]


class Connection:
    """One kept-alive connection to a port on loopback."""

    def __init__(self, port: int, token: str = "") -> None:
        self.port, self.token, self.last_head = port, token, b""
        self._link: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    def encode(self, method: str, path: str, body: Json | None = None, headers: str = "") -> bytes:
        content = b"" if body is None else orjson.dumps(body)
        path = path if path.startswith("/") else f"/api/v1/{path}"
        headers += f"Authorization: Bearer {self.token}\r\n" if self.token else ""
        head = f"{method} {path} HTTP/1.1\r\nHost: 127.0.0.1:{self.port}\r\nContent-Type: application/json\r\n"
        return f"{head}{headers}Content-Length: {len(content)}\r\n\r\n".encode() + content

    async def write(self, request: bytes) -> asyncio.StreamReader:
        self._link = self._link or await asyncio.open_connection("127.0.0.1", self.port)
        self._link[1].write(request)
        return self._link[0]

    async def send(self, method: str, path: str, body: Json | None = None, headers: str = "") -> tuple[int, bytes]:
        try:
            reader = await self.write(self.encode(method, path, body, headers))
            head = self.last_head = await reader.readuntil(b"\r\n\r\n")
            length = _LENGTH.search(head)
            content = await reader.readexactly(int(length[1]) if length else 0)
        except BaseException:
            self.close()
            raise
        if b"connection: close" in head:
            self.close()
        return int(head[9:12]), content

    async def call(self, method: str, path: str, body: Json | None = None, headers: str = "") -> Json:
        status, content = await self.send(method, path, body, headers)
        if status >= 300:
            raise RuntimeError(f"{method} {path} gave {status}: {content[:300]!r}")
        return dict(orjson.loads(content))

    def close(self) -> None:
        if self._link:
            self._link[1].transport.abort()
            self._link = None


async def guest(port: int) -> Connection:
    connection = Connection(port)
    connection.token = (await connection.call("POST", "auth/guest/"))["token"]
    return connection


async def seated_table(people: Sequence[Connection], turn_seconds: int | None = None, **rules: Any) -> Json:
    """A started table with the people in seat order and their posts dealt automatically."""
    table = await people[0].call(
        "POST", "tables/", {"auto_deal": True, "turn_seconds": turn_seconds, "rules": {"seats": len(people), **rules}}
    )
    for person in people[1:]:
        await person.call("POST", f"invites/{table['invite_code']}/join/")
    return dict((await people[0].call("POST", f"tables/{table['id']}/start/"))["table"])


async def bet_one(people: Sequence[Connection], table: Json, *, keyed: bool = False) -> Json:
    mover = people[table["turn"]["seat"]]
    bet, key = {"amount": 1, "turn": table["turn"]["number"]}, f"Idempotency-Key: {uuid.uuid4()}\r\n" if keyed else ""
    answer = await mover.call("POST", f"tables/{table['id']}/bet/", bet, key)
    return dict(answer["table"])


class Stream(asyncio.Protocol):
    """Follows a table's events, and notes any that are skipped or repeated."""

    def __init__(self, table: Json, on_events: Callable[[bytes], None] | None = None) -> None:
        address = urlsplit(table["stream_url"])
        self.seq: int = table["version"]
        self.gaps = 0
        self.status = 0
        self.is_open = False
        self._target, self._on_events, self._unread = f"{address.path}?{address.query}", on_events, b""
        self._news = asyncio.Event()

    async def open(self, port: int) -> "Stream":
        self.status, self._unread = 0, b""
        self._transport, _ = await asyncio.get_running_loop().create_connection(lambda: self, "127.0.0.1", port)
        self.is_open = True
        self._transport.write(f"GET {self._target} HTTP/1.1\r\nHost: x\r\nLast-Event-ID: {self.seq}\r\n\r\n".encode())
        await self.until(lambda: bool(self.status))
        return self

    async def until(self, condition: Callable[[], bool]) -> None:
        """Or until the connection ends."""
        while self.is_open and not condition():
            self._news.clear()
            await self._news.wait()

    def close(self) -> None:
        if self.is_open:
            self._transport.abort()

    def data_received(self, data: bytes) -> None:
        self.status = self.status or int(data[9:12])
        # The server writes whole frames in each chunk, so chunk sizes fall between frames and match no id line.
        frames, _, self._unread = (self._unread + data).rpartition(b"\n\n")
        for seq in map(int, _EVENT_ID.findall(frames)):
            self.gaps += seq != self.seq + 1
            self.seq = seq
        if self._on_events:
            self._on_events(frames)
        if self.status != 200 or data.endswith(b"\r\n0\r\n\r\n") or data == b"0\r\n\r\n":
            self.close()
        self._news.set()

    def connection_lost(self, error: Exception | None) -> None:
        self.is_open = False
        self._news.set()


class Stopwatch:
    def __init__(self) -> None:
        self.milliseconds: list[float] = []

    def __enter__(self) -> None:
        self._started = time.perf_counter()

    def __exit__(self, *_: object) -> None:
        self.milliseconds.append((time.perf_counter() - self._started) * 1000)
