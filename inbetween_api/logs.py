"""One log line a request, each line carrying the request's id and never a token or secret."""

import logging
import random
import re
import time
from collections.abc import Callable, Mapping
from contextvars import ContextVar
from typing import Any

from django.http import HttpRequest, HttpResponse

logger = logging.getLogger("inbetween.request")

_request_id = ContextVar("request_id", default="-")
_USABLE_ID = re.compile(r"[A-Za-z0-9._-]{1,48}")
# Tokens and table secrets are 64 hex digits; a database error can quote a whole row.
_CONFIDENTIAL = re.compile(r"[0-9a-f]{64,}|(?<=/invites/)[^/\s]+")


class LineFormatter(logging.Formatter):
    converter = staticmethod(time.gmtime)

    def format(self, record: logging.LogRecord) -> str:
        moment = self.formatTime(record, "%Y-%m-%dT%H:%M:%SZ")
        message = _CONFIDENTIAL.sub("[hidden]", super().format(record))
        return f"{moment} {record.levelname} [{_request_id.get()}] {message}"


class OnlyFailures(logging.Filter):
    """Django reports every refusal, which the request's own line has done already."""

    def filter(self, record: logging.LogRecord) -> bool:
        return record.exc_info is not None


def request_id_for(environ: Mapping[str, Any]) -> str:
    offered = environ.get("HTTP_X_REQUEST_ID", "")
    return offered if _USABLE_ID.fullmatch(offered) else f"{random.getrandbits(64):016x}"


def log_answer(request_id: str, method: str | None, path: str, status: int, started: float) -> None:
    shown, elapsed = path[:200].encode("unicode_escape").decode(), (time.perf_counter() - started) * 1000
    previous = _request_id.set(request_id)
    logger.info("%s %s %d %.0fms", method, shown, status, elapsed)
    _request_id.reset(previous)


def log_requests(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        request_id, started = request_id_for(request.META), time.perf_counter()
        previous = _request_id.set(request_id)
        try:
            response = get_response(request)
        finally:
            _request_id.reset(previous)
        response["X-Request-ID"] = request_id
        log_answer(request_id, request.method, request.path, response.status_code, started)
        return response

    return middleware
