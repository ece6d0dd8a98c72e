"""The API as an app uses it: calls for its people that are safe to repeat, and one stream of notices."""

import json
import time
from collections.abc import Iterator
from contextlib import suppress
from typing import Any

import httpx

Json = dict[str, Any]

_RETRY_SECONDS = 1
# The server sends a heartbeat every 15 seconds, so a longer silence is a dead connection.
_SILENCE_SECONDS = 40
_MOST_NAME_LENGTH = 40


class RefusedError(Exception):
    """Its text is the API's own, written for people."""


class Api:
    def __init__(self, address: str, key: str) -> None:
        self._key = key
        self._http = httpx.Client(base_url=f"{address}/api/v1/", timeout=_SILENCE_SECONDS, trust_env=False)

    def call(self, person: str, method: str, path: str, body: Json | None = None, key: str | None = None) -> Json:
        """As that person's account. A write needs a `key`, since it may be sent more than once."""
        identity = {"external_id": person, "name": person[:_MOST_NAME_LENGTH]}
        token = self._send("POST", "auth/external/", identity, self._key)["token"]
        return self._send(method, path, body, token, key)

    def notices(self, after: int) -> Iterator[Json]:
        """Every notice past that one, for ever."""
        while True:
            headers = {"Authorization": f"Bearer {self._key}", "Last-Event-ID": str(after)}
            with suppress(httpx.TransportError), self._http.stream("GET", "notices/stream/", headers=headers) as answer:
                if answer.is_error and not _is_passing(answer):
                    raise RefusedError(json.loads(answer.read())["detail"])
                for line in answer.iter_lines():
                    if line.startswith("data: "):
                        yield (notice := json.loads(line.removeprefix("data: ")))
                        after = notice["id"]
            time.sleep(_RETRY_SECONDS)

    def _send(self, method: str, path: str, body: Json | None, token: str, key: str | None = None) -> Json:
        headers = {"Authorization": f"Bearer {token}"} | ({"Idempotency-Key": key} if key else {})
        while True:
            with suppress(httpx.TransportError):
                answer = self._http.request(method, path, json=body, headers=headers)
                if answer.is_success:
                    return dict(answer.json())
                # One person's limit must not hold up everyone else, so that is passed on as a refusal.
                if answer.status_code == httpx.codes.TOO_MANY_REQUESTS or not _is_passing(answer):
                    raise RefusedError(answer.json()["detail"])
            time.sleep(_RETRY_SECONDS)


def _is_passing(answer: httpx.Response) -> bool:
    return answer.is_server_error or "Retry-After" in answer.headers
