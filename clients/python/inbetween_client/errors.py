import time
from contextlib import suppress
from email.utils import parsedate_to_datetime
from http import HTTPStatus
from typing import Any, Literal
from urllib.parse import urljoin

import aiohttp

from inbetween_client import schema

Json = dict[str, Any]
ErrorCode = schema.ProblemCode | Literal["unreachable", "not_this_api", "redirected", "unreadable"]
"""A later server, or a site's own code, may use others. To compare with one, take `str(code)`."""

_PASSING_STATUSES = (0, 408, 429, 502, 503, 504)
_LASTING_REDIRECTS = (301, 308)


class InBetweenError(Exception):
    """A refusal by the server. If no answer came, `code` is `unreachable` and `status` is 0."""

    def __init__(self, status: int, problem: Json, retry_after: float = 0) -> None:
        super().__init__(status, problem, retry_after)
        self.status = status
        self.code: ErrorCode = problem["code"]
        self.detail: str = problem.get("detail", "")
        self.errors: list[schema.FieldError] = problem.get("errors", [])
        self.problem = problem
        """The whole response, with any other fields."""
        self.retry_after = retry_after
        """The seconds that the server asked to wait."""

    def __str__(self) -> str:
        return self.detail

    @property
    def is_temporary(self) -> bool:
        """The same request may succeed later."""
        if self.code == "redirected":
            return self.status not in _LASTING_REDIRECTS
        return self.status in _PASSING_STATUSES or self.code in ("request_in_flight", "not_this_api")


def unreachable() -> InBetweenError:
    return InBetweenError(0, {"code": "unreachable", "detail": "The server cannot be reached. Try again in a moment."})


def not_this_api(status: int, retry_after: float = 0) -> InBetweenError:
    detail = "The answer did not come from In Between API. Check the address, or sign in to the network."
    return InBetweenError(status, {"code": "not_this_api", "detail": detail}, retry_after)


def is_a_restore(error: InBetweenError) -> bool:
    """The server has gone back to a backup, and lacks something that the client had seen."""
    return error.code == "invalid"


async def refusal_in(response: aiohttp.ClientResponse) -> InBetweenError:
    status, wait = response.status, _seconds_in(response.headers.get("Retry-After", ""))
    if 300 <= status < 400:
        location = response.headers.get("Location")
        address = urljoin(str(response.url), location).partition("/api/v1/")[0] if location else "another"
        detail = f"The address redirects to {address}, and redirects are not followed. Use the server's own."
        return InBetweenError(status, {"code": "redirected", "detail": detail})
    with suppress(ValueError, KeyError, TypeError):
        if status >= 400 and (problem := await response.json(content_type=None))["detail"]:
            return InBetweenError(status, problem, wait)
    if status < 500 or status == HTTPStatus.NETWORK_AUTHENTICATION_REQUIRED:
        return not_this_api(status, wait)
    # A proxy sends an error page of its own.
    detail = f"Something went wrong on the server ({status}). Try again."
    return InBetweenError(status, {"code": "server_error", "detail": detail}, wait)


def _seconds_in(retry_after: str) -> float:
    with suppress(ValueError):
        return (
            int(retry_after)
            if retry_after.isdecimal()
            else parsedate_to_datetime(retry_after).timestamp() - time.time()
        )
    return 0
