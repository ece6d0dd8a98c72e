"""Carries requests from the event loop to Django's WSGI handler.

A request gets a thread only once its whole body has arrived, and gives it back before the answer is
sent, so slow clients cost no threads. Django's own ASGI handler would hold one for every open stream.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Mapping
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any, NamedTuple

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from inbetween_api.http.errors import too_large
from inbetween_api.http.middleware import REFUSAL_KEY
from inbetween_api.problems import Problem
from inbetween_api.serving.protocol import ABORT_KEY

Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Takeover = Callable[[Callable[[bytes], Awaitable[None]]], Awaitable[None]]

TAKEOVER_KEY = "inbetween.takeover"
"""Where a view leaves a coroutine that will write the rest of its answer."""

UPLOAD_SECONDS = 10
MOST_UPLOADS = 1_000
MOST_QUEUED = 256
MOST_SECONDS_QUEUED = 2
_MOVES = frozenset({"deal", "call-ace", "bet", "pass", "raise", "stand", "stop"})


class Answer(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes


class _Lane:
    """Threads with a bounded queue."""

    def __init__(self, name: str, threads: int) -> None:
        self.threads = ThreadPoolExecutor(threads, name)
        self.load = 0


def _overloaded() -> Problem:
    return Problem("unavailable", "The server is overloaded. Try again shortly.", retry_after=1)


class Gateway:
    def __init__(self, extra_environ: Mapping[str, Any]) -> None:
        self._django = WSGIHandler()
        self._extra_environ = extra_environ
        # Moves have threads of their own, so that no flood of other calls can starve a table in play.
        self._moves = _Lane("moves", settings.REQUEST_THREADS)
        self._others = _Lane("requests", settings.REQUEST_THREADS)
        self._refusals = ThreadPoolExecutor(1, "refusals")
        self._uploads = 0

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        # WSGI would read X_Forwarded_For as X-Forwarded-For, letting a client write after the proxy.
        scope["headers"] = [header for header in scope["headers"] if b"_" not in header[0]]
        environ: dict[str, Any] = build_environ(scope, BytesIO())  # type: ignore[arg-type,assignment]
        environ.update(self._extra_environ)
        is_move = scope["method"] == "POST" and scope["path"].rstrip("/").rpartition("/")[2] in _MOVES
        lane, loop = self._moves if is_move else self._others, asyncio.get_running_loop()
        try:
            body = await self._read_body(environ, receive)
            if body is None:
                return
            if lane.load >= MOST_QUEUED:
                raise _overloaded()
        except Problem as refusal:
            # Django still writes the answer, so that it has the CORS headers and a line in the log.
            environ[REFUSAL_KEY] = refusal
            answer = await loop.run_in_executor(self._refusals, self._run_django, environ, time.monotonic())
            answer.headers.append((b"connection", b"close"))
        else:
            environ["wsgi.input"], environ["CONTENT_LENGTH"] = BytesIO(body), str(len(body))
            lane.load += 1
            try:
                answer = await loop.run_in_executor(lane.threads, self._run_django, environ, time.monotonic())
            finally:
                lane.load -= 1
        takeover = environ.get(TAKEOVER_KEY)
        del environ
        has_length = any(name.lower() == b"content-length" for name, _ in answer.headers)
        if not (takeover or has_length or answer.status in (204, 304)):
            answer.headers.append((b"content-length", b"%d" % len(answer.body)))
        await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
        await send({"type": "http.response.body", "body": answer.body, "more_body": takeover is not None})
        if takeover:
            await _hand_over(takeover, scope, receive, send)

    async def _read_body(self, environ: dict[str, Any], receive: Receive) -> bytes | None:
        """None if the client hung up first."""
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0
        if int(environ.get("CONTENT_LENGTH") or 0) > limit:
            raise too_large()
        body = bytearray()
        self._uploads += 1
        try:
            async with asyncio.timeout(UPLOAD_SECONDS) as patience:
                if self._uploads > MOST_UPLOADS:
                    # A body that came with its headers is here already, and is still served.
                    patience.reschedule(asyncio.get_running_loop().time() + 0.1)
                while (message := await receive())["type"] == "http.request":
                    body += message["body"]
                    if len(body) > limit:
                        raise too_large()
                    if not message["more_body"]:
                        return bytes(body)
                return None
        except TimeoutError:
            if self._uploads > MOST_UPLOADS:
                raise _overloaded() from None
            raise Problem("request_timeout", f"The body must arrive within {UPLOAD_SECONDS} seconds.") from None
        finally:
            self._uploads -= 1

    def _run_django(self, environ: dict[str, Any], queued_at: float) -> Answer:
        if time.monotonic() - queued_at > MOST_SECONDS_QUEUED:
            environ.setdefault(REFUSAL_KEY, _overloaded())
        started: list[Any] = []
        response = self._django(environ, lambda *status_and_headers: started.extend(status_and_headers))  # type: ignore[arg-type]
        try:
            body = b"".join(response)
        finally:
            response.close()
        headers = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in started[1]]
        return Answer(int(started[0][:3]), headers, body)


async def _hand_over(takeover: Takeover, scope: Message, receive: Receive, send: Send) -> None:
    async def write(content: bytes) -> None:
        await send({"type": "http.response.body", "body": content, "more_body": True})

    writing = asyncio.ensure_future(takeover(write))
    hung_up = asyncio.ensure_future(receive())
    try:
        await asyncio.wait((writing, hung_up), return_when=asyncio.FIRST_COMPLETED)
        if writing.cancelled() and ABORT_KEY in scope:
            # It gave up on a client that has stopped reading, and a polite close would wait for that client.
            scope[ABORT_KEY]()
            await hung_up
        elif writing.done():
            writing.result()
            await send({"type": "http.response.body", "body": b""})
    finally:
        writing.cancel()
        hung_up.cancel()
