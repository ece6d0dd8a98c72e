"""Carries requests from the event loop to Django's WSGI handler.

A request gets a thread only once its whole body has arrived, and gives it back before the response is
sent, so slow clients cost no threads. Django's own ASGI handler would hold one for every open stream.
"""

import asyncio
from collections import Counter
from collections.abc import Awaitable, Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, nullcontext
from functools import partial
from io import BytesIO
from typing import Any, NamedTuple, TypeVar

from a2wsgi.wsgi import build_environ
from django.conf import settings
from django.core.signals import request_finished

from inbetween_api.http.errors import database_unavailable, too_large
from inbetween_api.http.handler import Handler
from inbetween_api.http.middleware import REFUSAL_KEY
from inbetween_api.http.paths import ALIVE_PATH, route_of, without_public_path
from inbetween_api.http.responses import LongDownload
from inbetween_api.problems import Problem
from inbetween_api.sentences import say
from inbetween_api.serving.downloads import send_pieces
from inbetween_api.serving.protocol import ABORT_KEY
from inbetween_api.serving.sharing.batches import Batches, UnknownCommitError, is_sharing_on, share_for

Environ = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Takeover = Callable[[Callable[[bytes], Awaitable[None]]], Awaitable[None]]
Made = TypeVar("Made")

TAKEOVER_KEY = "inbetween.takeover"
"""The environ key under which a view stores a coroutine that will write the rest of its response."""

UPLOAD_SECONDS = 10
MOST_UPLOADS = 200
MOST_QUEUED, MOST_SECONDS_QUEUED = 256, 2
# Moves, and the reads that lead to them, are kept waiting rather than refused. The clients wait for 15 seconds.
MOST_URGENT_QUEUED, MOST_SECONDS_URGENT_QUEUED = 4096, 10


class Reply(NamedTuple):
    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes
    takeover: Takeover | None


class _Lane:
    """A thread pool with a bounded queue. Requests wait on the event loop, so they time out even if threads hang."""

    def __init__(self, name: str, threads: int) -> None:
        self._threads, self._free = ThreadPoolExecutor(threads, name), asyncio.Semaphore(threads)
        # Other requests join the line one at a time, so an urgent one finds at most one of them ahead.
        self._turnstile = asyncio.Lock()

    async def run(self, work: Callable[[], Made], start_by: float, *, is_urgent: bool = False) -> Made:
        loop = asyncio.get_running_loop()
        if loop.time() > start_by:
            raise TimeoutError
        async with asyncio.timeout_at(start_by), nullcontext() if is_urgent else self._turnstile:
            await self._free.acquire()
        try:
            return await loop.run_in_executor(self._threads, work)
        finally:
            self._free.release()


def _overloaded() -> Problem:
    return Problem("unavailable", say("The server is overloaded. Try again shortly."), retry_after=1)


class Gateway:
    def __init__(self, extra_environ: Environ) -> None:
        self._django = Handler()
        self._extra_environ = extra_environ
        self._batches = Batches(self._run_django) if is_sharing_on() else None
        # Shareable requests are quick writes that people wait for. They get their own threads, safe from other floods.
        self._shareable = _Lane("shareable", settings.REQUEST_THREADS)
        self._others = _Lane("requests", settings.REQUEST_THREADS)
        self._probes = _Lane("probes", 1)
        self._refusals = ThreadPoolExecutor(1, "refusals")
        self._loads: Counter[tuple[_Lane, bool]] = Counter()
        self._uploads = 0

    async def __call__(self, scope: Message, receive: Receive, send: Send) -> None:
        # WSGI would read X_Forwarded_For as X-Forwarded-For, letting a client write after the proxy.
        scope["headers"] = [header for header in scope["headers"] if b"_" not in header[0]]
        environ: Environ = build_environ(scope, BytesIO())  # type: ignore[arg-type,assignment]
        environ.update(self._extra_environ)
        body = await self._read_body(environ, receive)
        if body is None:
            return
        reply = await self._answer(environ, body)
        del environ
        await send({"type": "http.response.start", "status": reply.status, "headers": reply.headers})
        await send({"type": "http.response.body", "body": reply.body, "more_body": reply.takeover is not None})
        if reply.takeover:
            await _hand_over(reply.takeover, scope, receive, send)

    async def _answer(self, environ: Environ, body: bytes | Problem) -> Reply:
        share, (view, _) = share_for(environ), route_of(environ["PATH_INFO"])
        is_urgent = bool(share) or (environ["REQUEST_METHOD"] == "GET" and getattr(view, "leads_to_a_move", False))
        most, seconds = (
            (MOST_URGENT_QUEUED, MOST_SECONDS_URGENT_QUEUED) if is_urgent else (MOST_QUEUED, MOST_SECONDS_QUEUED)
        )
        start_by = asyncio.get_running_loop().time() + seconds
        is_alive_probe = without_public_path(environ["PATH_INFO"]).rstrip("/") == ALIVE_PATH
        lane = self._shareable if share else self._probes if is_alive_probe else self._others
        if isinstance(body, Problem) or self._loads[lane, is_urgent] >= most:
            return await self._refuse(environ, body if isinstance(body, Problem) else _overloaded())
        environ["wsgi.input"], environ["CONTENT_LENGTH"] = BytesIO(body), str(len(body))
        self._loads[lane, is_urgent] += 1
        try:
            reply = await self._batches.answer(share, start_by) if share and self._batches else None
            return reply or await lane.run(partial(self._run_django, environ), start_by, is_urgent=is_urgent)
        except TimeoutError:
            return await self._refuse(environ, _overloaded())
        except UnknownCommitError:
            return await self._refuse(environ, database_unavailable())
        finally:
            self._loads[lane, is_urgent] -= 1

    async def _refuse(self, environ: Environ, problem: Problem) -> Reply:
        """Respond with a refusal. It still goes through Django, so that it gets CORS headers and a log line."""
        environ[REFUSAL_KEY] = problem
        reply = await asyncio.get_running_loop().run_in_executor(self._refusals, self._run_django, environ)
        return reply._replace(headers=[*reply.headers, (b"connection", b"close")])

    async def _read_body(self, environ: Environ, receive: Receive) -> bytes | Problem | None:
        """The request's body, or a `Problem` if it is too large or too slow. None if the client disconnected."""
        limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE or 0
        if int(environ.get("CONTENT_LENGTH") or 0) > limit:
            return too_large()
        body, is_crowded = b"", self._uploads >= MOST_UPLOADS
        self._uploads += 1
        try:
            # Even with too many uploads in progress, accept a body that arrives right after its headers.
            async with asyncio.timeout(0.05 if is_crowded else UPLOAD_SECONDS):
                while (message := await receive())["type"] == "http.request":
                    body += message["body"]
                    if len(body) > limit:
                        return too_large()
                    if not message["more_body"]:
                        return bytes(body)
                return None
        except TimeoutError:
            too_slow = Problem(
                "request_timeout", say("The body must arrive within {count} seconds.", count=UPLOAD_SECONDS)
            )
            return _overloaded() if is_crowded else too_slow
        finally:
            self._uploads -= 1

    def _run_django(self, environ: Environ) -> Reply:
        # Rewind the body, since a request runs a second time if its shared transaction was rolled back.
        environ["wsgi.input"].seek(0)
        started: list[Any] = []
        response = self._django(environ, lambda *status_and_headers: started.extend(status_and_headers))
        status, headers = int(started[0][:3]), started[1]
        # A middleware may have replaced a stream's response with an error.
        takeover = environ.get(TAKEOVER_KEY) if status == 200 else None
        if isinstance(response, LongDownload):
            body, takeover = b"", partial(send_pieces, response, self._others.run)
            request_finished.send(Handler)
        else:
            with closing(response):
                body = b"".join(response)
        if takeover or status in (204, 304):
            # CommonMiddleware sets Content-Length even on a stream's first bytes, and on a 204 or 304. Remove it.
            headers = [header for header in headers if header[0].lower() != "content-length"]
        elif all(name.lower() != "content-length" for name, _ in headers):
            headers.append(("Content-Length", str(len(body))))
        encoded = [(name.encode("latin-1"), value.strip().encode("latin-1")) for name, value in headers]
        return Reply(status, encoded, body, takeover)


async def _hand_over(takeover: Takeover, scope: Message, receive: Receive, send: Send) -> None:
    async def write(content: bytes) -> None:
        await send({"type": "http.response.body", "body": content, "more_body": True})

    writing = asyncio.ensure_future(takeover(write))
    hung_up = asyncio.ensure_future(receive())
    try:
        await asyncio.wait((writing, hung_up), return_when=asyncio.FIRST_COMPLETED)
        if writing.cancelled() and ABORT_KEY in scope:
            # The writer gave up on a client that has stopped reading. Abort, since a normal close would wait for it.
            scope[ABORT_KEY]()
            await hung_up
        elif writing.done():
            writing.result()
            await send({"type": "http.response.body", "body": b""})
    finally:
        writing.cancel()
        hung_up.cancel()
