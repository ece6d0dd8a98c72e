"""Sends requests. A write keeps one Idempotency-Key through all its retries, so it is applied only once."""

import asyncio
import json
import random
import re
import time
import uuid
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager, suppress
from functools import cached_property
from typing import Any
from urllib.parse import urlencode, urlsplit
from urllib.request import getproxies, proxy_bypass
from weakref import WeakSet

import aiohttp

from inbetween_client.errors import InBetweenError, not_this_api, refusal_in, unreachable

_REQUEST_SILENCE_SECONDS = 15
_FIRST_PAUSE_SECONDS, _LONGEST_PAUSE_SECONDS = 0.25, 4
_LONGEST_THROTTLE_SECONDS = 10
"""A longer wait under a rate limit is news for the player, so it is raised."""
_TYPES_OF_THE_API = re.compile("json|csv|event-stream|openapi")

Body = Mapping[str, object]


def with_query(path: str, parameters: Body) -> str:
    """A list is repeated, and None is left out."""
    return f"{path}?{urlencode({name: value for name, value in parameters.items() if value is not None}, doseq=True)}"


def pause_after(error: InBetweenError, earlier_failures: int) -> float:
    """The seconds to wait before the next try. They vary, so that clients do not all return at once."""
    backoff = min(_FIRST_PAUSE_SECONDS * 2.0 ** min(earlier_failures, 10), _LONGEST_PAUSE_SECONDS)
    return max(error.retry_after, backoff * random.uniform(0.5, 1))


class Server:
    """The connections and open tables that an app's client shares with those of its users."""

    def __init__(self, url: str, retry_seconds: float) -> None:
        self.root = url.strip().rstrip("/").removesuffix("/api/v1") + "/api/v1/"
        if not self.root.lower().startswith(("http://", "https://")):
            raise ValueError(f"Give the server's whole address, such as http://127.0.0.1:8000, not {url!r}.")
        address = urlsplit(self.root)
        # aiohttp's `trust_env` would also read .netrc, whose passwords clash with a token.
        proxy = None if proxy_bypass(address.netloc) else getproxies().get(address.scheme)
        self.proxy = f"http://{proxy}" if proxy and "://" not in proxy else proxy
        self.retry_seconds = retry_seconds
        self.tasks: set[asyncio.Task[None]] = set()
        self.responses: WeakSet[aiohttp.ClientResponse] = WeakSet()

    @cached_property
    def session(self) -> aiohttp.ClientSession:
        # With a limit on connections, many open tables would leave none for a move.
        connector = aiohttp.TCPConnector(limit=0)
        return aiohttp.ClientSession(connector=connector, cookie_jar=aiohttp.DummyCookieJar(), proxy=self.proxy)

    async def close(self) -> None:
        for task in self.tasks:
            task.cancel()
        await asyncio.gather(*self.tasks, return_exceptions=True)
        # Closing the session alone would leave a stream's reader waiting for ever.
        for response in self.responses:
            response.close()
        await self.session.close()


class Http:
    def __init__(self, server: Server, token: str | None, language: str | None) -> None:
        self.server, self.token, self.language = server, token, language
        self.streams: WeakSet[aiohttp.ClientResponse] = WeakSet()

    def change_token(self, token: str | None) -> None:
        """The open streams are the old token's, so they must be opened again."""
        if token != self.token:
            self.token = token
            for stream in self.streams:
                stream.close()

    async def request(
        self,
        method: str,
        path: str,
        body: Body | None = None,
        key: str | None = None,
        seconds: float | None = None,
        field: str | None = "",
    ) -> Any:
        """An answer without that `field` is not this API's. With None, nor is any answer that has content."""
        headers = self.headers()
        if method.upper() not in ("GET", "HEAD"):
            headers["Idempotency-Key"] = uuid.uuid4().hex if key is None else key
        give_up_at, failures = time.monotonic() + (seconds or self.server.retry_seconds), 0
        while True:
            try:
                async with self.attempt(method, path, _REQUEST_SILENCE_SECONDS, json=body, headers=headers) as response:
                    return await _answer_in(response, field)
            except InBetweenError as error:
                pause, failures = pause_after(error, failures), failures + 1
                is_too_long = error.status == 429 and pause > _LONGEST_THROTTLE_SECONDS
                if not error.is_temporary or is_too_long or time.monotonic() + pause > give_up_at:
                    raise
            await asyncio.sleep(pause)

    async def list(self, path: str) -> AsyncIterator[Any]:
        while path:
            page = await self.request("GET", path, field="results")
            for item in page["results"]:
                yield item
            path = page["next"]

    def headers(self) -> dict[str, str]:
        headers = {"Authorization": self.token and f"Bearer {self.token.strip()}", "Accept-Language": self.language}
        return {name: value for name, value in headers.items() if value}

    @asynccontextmanager
    async def attempt(
        self, method: str, path: str, silence_seconds: float, **options: Any
    ) -> AsyncIterator[aiohttp.ClientResponse]:
        """One try, which fails if the server is silent for too long."""
        # A link from the server is cut down to its path, so that the token never goes to another host.
        url = self.server.root + re.sub(r"^[^?]*?\bapi/v1/|^/+", "", path)
        timeout = aiohttp.ClientTimeout(connect=silence_seconds, sock_read=silence_seconds)
        try:
            call = self.server.session.request(method, url, timeout=timeout, allow_redirects=False, **options)
            async with call as response:
                self.server.responses.add(response)
                is_ours = response.status == 204 or _TYPES_OF_THE_API.search(response.content_type)
                if response.status >= 300 or not is_ours:
                    raise await refusal_in(response)
                yield response
        except (aiohttp.ClientError, TimeoutError) as error:
            raise unreachable() from error


async def _answer_in(response: aiohttp.ClientResponse, field: str | None) -> Any:
    with suppress(ValueError):
        is_json = response.content_type.endswith("json") and response.status != 204 and response.method != "HEAD"
        answer = json.loads(await response.read()) if is_json else await response.text() or None
        is_expected = (
            (response.status == 204) if field is None else (not field or (isinstance(answer, dict) and field in answer))
        )
        if is_expected:
            return answer
    raise not_this_api(response.status)
