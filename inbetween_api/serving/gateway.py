"""Carries requests from the event loop to Django's WSGI handler.

A request gets a thread only once its whole body has arrived, and gives it back before the answer is
sent, so slow clients cost no threads. Django's own ASGI handler would hold one for every open stream.
"""

import asyncio
import time
from collections.abc import Awaitable, Callable, Iterable
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from typing import Any, NamedTuple

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.core.handlers.wsgi import WSGIHandler

from inbetween_api.http.errors import too_large
from inbetween_api.http.middleware import REFUSAL_KEY
from inbetween_api.problems import Problem
from inbetween_api.serving.batching import Batcher
from inbetween_api.serving.protocol import ABORT_KEY

Environ = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Takeover = Callable[[Callable[[bytes], Awaitable[None]]], Awaitable[None]]

TAKEOVER_KEY = "inbetween.takeover"
"""Where a view leaves a coroutine that will write the rest of its answer."""

UPLOAD_SECONDS = 10
MOST_UPLOADS = 200
MOST_QUEUED = 256
MOST_SECONDS_QUEUED = 2
_ARRIVED_KEY = "inbetween.arrived"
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


def has_waited_too_long(environ: Environ) -> bool:
    return _ARRIVED_KEY in environ and bool(time.monotonic() - environ[_ARRIVED_KEY] > MOST_SECONDS_QUEUED)


def encode_headers(headers: Iterable[tuple[str, str]]) -> list[tuple[bytes, bytes]]:
    return [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]


class Gateway:
    def __init__(self, extra_environ: Environ, express: Callable[[list[Environ]], list[Answer | None]]) -> None:
        """`express` gets the first chance at moves, in batches. Those it does not answer go to Django."""
        self._django = WSGIHandler()
        self._extra_environ = extra_environ
        self._express = Batcher("express", express)
        # Moves have threads of their own, so that no flood of other calls can starve a table in play.
        self._moves = _Lane("moves", settings.REQUEST_THREADS)
        self._others = _Lane("requests", settings.REQUEST_THREADS)
        self._refusals = ThreadPoolExecutor(1, "refusals")
        self._uploads = 0

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        # WSGI would read X_Forwarded_For as X-Forwarded-For, letting a client write after the proxy.
        scope["headers"] = [header for header in scope["headers"] if b"_" not in header[0]]
        environ: Environ = build_environ(scope, BytesIO())  # type: ignore[arg-type,assignment]
        environ.update(self._extra_environ)
        body = await self._read_body(environ, receive)
        if body is None:
            return
        answer, takeover = await self._answer(environ, body), environ.get(TAKEOVER_KEY)
        del environ
        has_length = any(name == b"Content-Length" for name, _ in answer.headers)
        if not (takeover or has_length or answer.status in (204, 304)):
            answer.headers.append((b"Content-Length", b"%d" % len(answer.body)))
        await send({"type": "http.response.start", "status": answer.status, "headers": answer.headers})
        await send({"type": "http.response.body", "body": answer.body, "more_body": takeover is not None})
        if takeover:
            await _hand_over(takeover, scope, receive, send)

    async def _answer(self, environ: Environ, body: bytes | Problem) -> Answer:
        is_move = environ["REQUEST_METHOD"] == "POST" and environ["PATH_INFO"].rstrip("/").rpartition("/")[2] in _MOVES
        lane, environ[_ARRIVED_KEY] = self._moves if is_move else self._others, time.monotonic()
        run_on = asyncio.get_running_loop().run_in_executor
        if isinstance(body, Problem) or lane.load >= MOST_QUEUED:
            # Django still writes the answer, so that it has the CORS headers and a line in the log.
            environ[REFUSAL_KEY] = body if isinstance(body, Problem) else _overloaded()
            answer = await run_on(self._refusals, self._run_django, environ)
            return answer._replace(headers=[*answer.headers, (b"connection", b"close")])
        environ["wsgi.input"], environ["CONTENT_LENGTH"] = BytesIO(body), str(len(body))
        lane.load += 1
        try:
            express_answer = await self._express.submit(environ) if is_move else None
            return express_answer or await run_on(lane.threads, self._run_django, environ)
        finally:
            lane.load -= 1

    async def _read_body(self, environ: Environ, receive: Receive) -> bytes | Problem | None:
        """None if the client hung up first."""
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0
        if int(environ.get("CONTENT_LENGTH") or 0) > limit:
            return too_large()
        body, is_crowded = b"", self._uploads >= MOST_UPLOADS
        self._uploads += 1
        try:
            # Even in a crowd, a body that follows its headers at once is served.
            async with asyncio.timeout(0.05 if is_crowded else UPLOAD_SECONDS):
                while (message := await receive())["type"] == "http.request":
                    body += message["body"]
                    if len(body) > limit:
                        return too_large()
                    if not message["more_body"]:
                        return bytes(body)
                return None
        except TimeoutError:
            too_slow = Problem("request_timeout", f"The body must arrive within {UPLOAD_SECONDS} seconds.")
            return _overloaded() if is_crowded else too_slow
        finally:
            self._uploads -= 1

    def _run_django(self, environ: Environ) -> Answer:
        if has_waited_too_long(environ):
            environ.setdefault(REFUSAL_KEY, _overloaded())
        started: list[Any] = []
        response = self._django(environ, lambda *status_and_headers: started.extend(status_and_headers))  # type: ignore[arg-type]
        try:
            body = b"".join(response)
        finally:
            response.close()
        return Answer(int(started[0][:3]), encode_headers(started[1]), body)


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
