"""Runs the peer, boardgame.io on PostgreSQL, and plays on it over its own protocol (socket.io on a WebSocket)."""

import asyncio
import os
import shutil
import struct
import subprocess
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

import orjson

from benchmarks.client import Connection, Stopwatch
from rig.postgres import free_port

_NAMESPACE = b"/inbetween,"
_SEATS, _TURNS = 4, 20


@contextmanager
def installed() -> Iterator[Path | None]:
    """None where npm is missing."""
    with tempfile.TemporaryDirectory(prefix="inbetween-peer-") as folder:
        if shutil.which("npm") is None:
            yield None
            return
        shutil.copytree(Path(__file__).with_name("peer"), folder, dirs_exist_ok=True)
        subprocess.run(["npm", "install", "--silent", "--no-audit", "--no-fund"], cwd=folder, check=True)
        yield Path(folder)


@contextmanager
def serving(folder: Path, database_url: str) -> Iterator[int]:
    port, environment = free_port(), os.environ | {"NODE_ENV": "production"}
    command = ["node", "server.js", str(port), database_url]
    with subprocess.Popen(command, cwd=folder, env=environment, stdout=subprocess.PIPE) as server:
        try:
            if not (server.stdout and server.stdout.readline()):
                raise RuntimeError("The peer did not start.")
            yield port
        finally:
            server.kill()


class _Socket:
    async def open(self, port: int) -> None:
        self._reader, self._writer = await asyncio.open_connection("127.0.0.1", port)
        self._writer.write(
            b"GET /socket.io/?EIO=4&transport=websocket HTTP/1.1\r\nHost: x\r\nConnection: Upgrade\r\n"
            b"Upgrade: websocket\r\nSec-WebSocket-Version: 13\r\nSec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n"
        )
        await self._reader.readuntil(b"\r\n\r\n")
        await self.receive(b"0")
        self._send(b"40" + _NAMESPACE)
        await self.receive(b"40")

    def emit(self, *arguments: Any) -> None:
        self._send(b"42" + _NAMESPACE + orjson.dumps(arguments))

    async def receive(self, containing: bytes) -> None:
        while True:
            _, length = await self._reader.readexactly(2)
            if length == 126:
                [length] = struct.unpack("!H", await self._reader.readexactly(2))
            message = await self._reader.readexactly(length)
            if containing in message:
                return
            if message == b"2":
                self._send(b"3")

    def close(self) -> None:
        self._writer.close()

    def _send(self, message: bytes) -> None:
        size = bytes([0x80 | len(message)]) if len(message) < 126 else struct.pack("!BH", 0x80 | 126, len(message))
        self._writer.write(b"\x81" + size + bytes(4) + message)


class PeerMatch:
    async def set_up(self, port: int) -> None:
        lobby = Connection(port)
        self._id = (await lobby.call("POST", "/games/inbetween/create", {"numPlayers": _SEATS}))["matchID"]
        self._seats = []
        for seat in map(str, range(_SEATS)):
            joined = await lobby.call(
                "POST", f"/games/inbetween/{self._id}/join", {"playerID": seat, "playerName": seat}
            )
            socket, credentials = _Socket(), joined["playerCredentials"]
            await socket.open(port)
            socket.emit("sync", self._id, seat, credentials, _SEATS)
            await socket.receive(b'["sync"')
            self._seats.append((seat, credentials, socket))
        lobby.close()

    async def play(self) -> list[float]:
        stopwatch = Stopwatch()
        for turn in range(_TURNS):
            seat, credentials, socket = self._seats[turn % _SEATS]
            move = {"type": "bet", "args": [1], "playerID": seat, "credentials": credentials}
            with stopwatch:
                socket.emit("update", {"type": "MAKE_MOVE", "payload": move}, turn, self._id, seat)
                await socket.receive(b'"turns":%d}' % (turn + 1))
        for _, _, socket in self._seats[:-1]:
            await socket.receive(b'"turns":%d}' % _TURNS)
        return stopwatch.milliseconds

    def close(self) -> None:
        for _, _, socket in self._seats:
            socket.close()
