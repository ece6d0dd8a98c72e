"""Logs one line for each request. Every log line has the request's id, and never a token or secret."""

import logging
import random
import re
import time
from collections.abc import Callable
from contextvars import ContextVar

from django.http import HttpRequest, HttpResponse

logger = logging.getLogger("inbetween.request")

_request_id = ContextVar("request_id", default="-")
_USABLE_ID = re.compile(r"[A-Za-z0-9._-]{1,48}")
# Tokens and table secrets are 64 hex digits; a database error can quote a whole row.
_SECRET = re.compile(r"[0-9a-f]{64,}")
_INVITE_CODE = re.compile(r"(?<=invites/)/*(?:[^/\n]+(?=/)|\S+)", re.IGNORECASE)


class LineFormatter(logging.Formatter):
    def format(self, record: logging.LogRecord) -> str:
        message = _INVITE_CODE.sub("[hidden]", _SECRET.sub("[hidden]", super().format(record)))
        timestamp = time.strftime("%Y-%m-%dT%H:%M:%SZ", time.gmtime(record.created))
        return f"{timestamp} {record.levelname} [{_request_id.get()}] {message}"


def log_requests(get_response: Callable[[HttpRequest], HttpResponse]) -> Callable[[HttpRequest], HttpResponse]:
    def middleware(request: HttpRequest) -> HttpResponse:
        started, offered = time.perf_counter(), request.META.get("HTTP_X_REQUEST_ID", "")
        request_id = offered if _USABLE_ID.fullmatch(offered) else f"{random.getrandbits(64):016x}"
        request.META["HTTP_X_REQUEST_ID"] = request_id
        previous = _request_id.set(request_id)
        try:
            response = get_response(request)
            response["X-Request-ID"] = request_id
            path = request.path[:200].encode("unicode_escape").decode().replace(" ", "%20")
            elapsed = time.perf_counter() - started
            logger.info("%s %s %d %.0fms", request.method, path, response.status_code, elapsed * 1000)
        finally:
            _request_id.reset(previous)
        return response

    return middleware
