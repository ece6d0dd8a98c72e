import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from typing import Any

import aiohttp

Json = dict[str, Any]

_PASSING_STATUSES = (0, 408, 429, 502, 503, 504)


class InBetweenError(Exception):
    """A refusal by the server. If no answer came, `code` is `unreachable` and `status` is 0."""

    def __init__(self, status: int, problem: Json, retry_after: float = 0) -> None:
        super().__init__(status, problem, retry_after)
        self.status = status
        self.code: str = problem["code"]
        self.detail: str = problem.get("detail", "")
        self.errors: list[Json] = problem.get("errors", [])
        self.problem = problem
        """The whole response, with any other fields."""
        self.retry_after = retry_after
        """The seconds that the server asked to wait."""

    def __str__(self) -> str:
        return self.detail

    @property
    def is_temporary(self) -> bool:
        """The same request may succeed later."""
        return self.status in _PASSING_STATUSES or self.code == "request_in_flight"


def unreachable() -> InBetweenError:
    return InBetweenError(0, {"code": "unreachable", "detail": "The server cannot be reached. Try again in a moment."})


async def refusal_in(response: aiohttp.ClientResponse) -> InBetweenError:
    wait = _seconds_in(response.headers.get("Retry-After", ""))
    # A proxy sends an error page of its own.
    with suppress(ValueError, KeyError, TypeError):
        return InBetweenError(response.status, await response.json(content_type=None), wait)
    detail = f"Something went wrong on the server ({response.status}). Try again."
    return InBetweenError(response.status, {"code": "server_error", "detail": detail}, wait)


def _seconds_in(retry_after: str) -> float:
    with suppress(ValueError):
        return (
            int(retry_after)
            if retry_after.isdecimal()
            else parsedate_to_datetime(retry_after).timestamp() - time.time()
        )
    return 0
