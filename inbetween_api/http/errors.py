"""Turns any exception into an RFC 9457 problem."""

import logging
from collections.abc import Iterator
from http import HTTPStatus
from itertools import islice
from typing import Any
from urllib.parse import quote

from django.conf import settings
from django.core.exceptions import BadRequest, RequestDataTooBig, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpResponse, UnreadablePostError
from rest_framework import exceptions

from inbetween_api.http.responses import to_json
from inbetween_api.problems import Problem, invalid

logger = logging.getLogger("inbetween")

PROBLEM_JSON = "application/problem+json"
_MOST_FAULTS_SHOWN = 20
_SIGN_IN = "Send Authorization: Bearer <token>. POST /api/v1/auth/guest/ gives a token at once."


def problem_response(problem: Problem) -> HttpResponse:
    body = {
        "type": "about:blank",
        "title": HTTPStatus(problem.status).phrase,
        "status": problem.status,
        "code": problem.code,
        "detail": problem.detail,
        **problem.members,
    }
    response = HttpResponse(to_json(body), status=problem.status, content_type=PROBLEM_JSON)
    if problem.status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    if problem.retry_after is not None:
        response["Retry-After"] = problem.retry_after
    return response


def handle_exception(error: Exception, context: Any = None) -> HttpResponse:
    return problem_response(as_problem(error))


def too_large() -> Problem:
    return Problem("too_large", f"A request body may be at most {settings.DATA_UPLOAD_MAX_MEMORY_SIZE} bytes.")


def as_problem(error: Exception) -> Problem:
    match error:
        case Problem():
            return error
        case exceptions.ValidationError():
            return invalid(dict(islice(_field_faults(error.detail), _MOST_FAULTS_SHOWN)))
        case exceptions.NotAuthenticated():
            return Problem("not_authenticated", _SIGN_IN)
        case exceptions.AuthenticationFailed():
            return Problem("not_authenticated", f"{error.detail} {_SIGN_IN}")
        case Http404() | exceptions.NotFound():
            return Problem("not_found", "There is nothing at this address. /api/docs/ lists every route.")
        case exceptions.MethodNotAllowed():
            return Problem("method_not_allowed", f"{error.detail} The Allow header lists the methods that are.")
        case exceptions.NotAcceptable():
            return Problem("not_acceptable", "This answer cannot be given in that type. Send Accept: */*.")
        case exceptions.UnsupportedMediaType():
            return Problem("unsupported_media_type", "Send the body with Content-Type: application/json.")
        case RequestDataTooBig():
            return too_large()
        case exceptions.ParseError() | BadRequest() | SuspiciousOperation() | UnreadablePostError():
            return Problem("malformed", f"The request cannot be read: {error}")
        case OperationalError() | InterfaceError():
            logger.warning("The database is busy or unreachable: %s", str(error).partition("\n")[0])
            return Problem("unavailable", "The database is busy or unreachable. Try again shortly.", retry_after=1)
    logger.error("A request failed.", exc_info=error)
    return Problem("server_error", "The server failed. Try again, and quote the X-Request-ID header if it goes on.")


def _field_faults(detail: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    if isinstance(detail, dict):
        for name, inner in detail.items():
            escaped = quote(str(name).replace("~", "~0").replace("/", "~1"))
            yield from _field_faults(inner, path if name == "non_field_errors" else (*path, escaped))
    else:
        yield "/".join(path), " ".join(detail) if isinstance(detail, list) else str(detail)
