"""Turns any exception into an RFC 9457 problem."""

import logging
import math
import sys
from collections.abc import Callable, Iterator
from http import HTTPStatus
from http.client import responses as status_phrases
from itertools import islice
from typing import Annotated, Any, NotRequired
from urllib.parse import quote

from django.conf import settings
from django.core.exceptions import BadRequest, PermissionDenied, RequestDataTooBig, SuspiciousOperation
from django.db import InterfaceError, OperationalError
from django.http import Http404, HttpRequest, HttpResponse, UnreadablePostError
from django.http.multipartparser import MultiPartParserError
from rest_framework import exceptions
from typing_extensions import Doc, TypedDict

from inbetween_api.http.json_types import one_of
from inbetween_api.http.languages import ENGLISH, language_headers, language_of, translated, with_own_digits
from inbetween_api.http.paths import is_api
from inbetween_api.http.responses import CHARSET, Answer
from inbetween_api.problems import STATUS_OF, Problem, invalid
from inbetween_api.sentences import joined, phrase, say

logger = logging.getLogger("inbetween")

PROBLEM_JSON = "application/problem+json"
_MOST_FAULTS_SHOWN = 20
_SIGN_IN = say(
    "Send Authorization: Bearer <token>. POST {root}/api/v1/auth/guest/ gives a token at once.",
    root=settings.PUBLIC_PATH,
)
_NOTHING_HERE = say("There is nothing at this address. {root}/api/docs/ lists every route.", root=settings.PUBLIC_PATH)
_FAILED = say("The server failed. Try again, and quote the X-Request-ID header if it goes on.")


class FieldError(TypedDict):
    pointer: Annotated[str, Doc("The field at fault, such as `#/rules/ante`.")]
    detail: str


class ProblemDocument(TypedDict):
    """An RFC 9457 problem. Branch on `code`; show `detail`."""

    type: str
    title: str
    status: int
    code: Annotated[str, one_of(STATUS_OF)]
    detail: str
    errors: NotRequired[list[FieldError]]
    reason: NotRequired[Annotated[str, Doc("With `not_found`, to someone who had a way in: `removed` or `replaced`.")]]
    min: NotRequired[Annotated[int, Doc("With `amount_out_of_range`.")]]
    max: NotRequired[Annotated[int, Doc("With `amount_out_of_range`.")]]


def problem_response(problem: Problem, request: HttpRequest | None = None) -> Answer[ProblemDocument]:
    """In the request's language, or in English if no request is given."""
    language = ENGLISH if request is None else language_of(request)
    body: ProblemDocument = {
        "type": "about:blank",
        "title": status_phrases.get(problem.status, "Error"),
        "status": problem.status,
        "code": problem.code,
        "detail": phrase(problem.detail),
    }
    body.update(problem.members)  # type: ignore[typeddict-item]
    response = Answer(translated(body, language), problem.status)
    for name, value in language_headers(language).items():
        response[name] = value
    response["Content-Type"] = PROBLEM_JSON + CHARSET
    if problem.status == HTTPStatus.UNAUTHORIZED:
        response["WWW-Authenticate"] = "Bearer"
    if problem.retry_after is not None:
        response["Retry-After"] = problem.retry_after
    return response


def handle_exception(error: Exception, context: Any = None) -> HttpResponse | None:
    """DRF's exception handler. None leaves a crash to Django, which tells error trackers and calls `handler500`."""
    problem = _known_problem(error)
    if problem is None:
        return None
    response = problem_response(problem, (context or {}).get("request"))
    if challenge := getattr(error, "auth_header", None):
        response["WWW-Authenticate"] = challenge
    return response


def problem_or_page(page: Callable[..., HttpResponse]) -> Callable[..., HttpResponse]:
    """Makes one of Django's error handlers: a problem for a call to the API, and its usual page for the rest."""

    def handler(request: HttpRequest, exception: BaseException | None = None) -> HttpResponse:
        if is_api(request.path_info):
            return problem_response(as_problem(exception or sys.exception()), request)
        return page(request) if exception is None else page(request, exception)

    return handler


def too_large() -> Problem:
    return Problem(
        "too_large", say("A request body may be at most {count} bytes.", count=settings.DATA_UPLOAD_MAX_MEMORY_SIZE)
    )


def database_unavailable() -> Problem:
    return Problem("unavailable", say("The database is busy or unreachable. Try again shortly."), retry_after=1)


def as_problem(error: BaseException | None) -> Problem:
    return _known_problem(error) or Problem("server_error", _FAILED)


def _known_problem(error: BaseException | None) -> Problem | None:
    match error:
        case Problem():
            return error
        case exceptions.APIException():
            problem = _problem_from_drf(error)
            problem.status = error.status_code
            return problem
        case Http404():
            return Problem("not_found", _NOTHING_HERE)
        case PermissionDenied():
            return _problem_from_drf(exceptions.PermissionDenied(str(error) or None))
        case RequestDataTooBig():
            return too_large()
        case BadRequest() | SuspiciousOperation() | UnreadablePostError() | MultiPartParserError():
            return Problem("malformed", say("The request cannot be read: {error}", error=error))
        case OperationalError() | InterfaceError():
            logger.warning("The database is busy or unreachable: %s", str(error).partition("\n")[0])
            return database_unavailable()
    return None


def _problem_from_drf(error: exceptions.APIException) -> Problem:
    faults = dict(islice(_field_faults(error.detail), _MOST_FAULTS_SHOWN))
    detail = joined(faults.values())
    wait = getattr(error, "wait", None)
    retry_after = None if wait is None else max(math.ceil(wait), 1)
    match error:
        case exceptions.ValidationError():
            return invalid(faults)
        case exceptions.NotAuthenticated() if detail == exceptions.NotAuthenticated.default_detail:
            return Problem("not_authenticated", _SIGN_IN)
        case exceptions.NotAuthenticated() | exceptions.AuthenticationFailed():
            return Problem("not_authenticated", joined([detail, _SIGN_IN]))
        case exceptions.PermissionDenied():
            return Problem("permission_denied", detail)
        case exceptions.Throttled():
            return Problem("throttled", detail, retry_after=retry_after or 1)
        case exceptions.NotFound():
            return Problem("not_found", detail)
        case exceptions.MethodNotAllowed():
            return Problem("method_not_allowed", joined([detail, say("The Allow header lists the methods that are.")]))
        case exceptions.NotAcceptable():
            return Problem("not_acceptable", say("This answer cannot be given in that type. Send Accept: */*."))
        case exceptions.UnsupportedMediaType():
            return Problem("unsupported_media_type", say("Send the body with Content-Type: application/json."))
        case exceptions.ParseError():
            return Problem("malformed", say("The request cannot be read: {error}", error=detail))
    code = getattr(error.detail, "code", None) or error.default_code
    return Problem(code, detail, status=error.status_code, retry_after=retry_after)


def _field_faults(detail: Any, path: tuple[str, ...] = ()) -> Iterator[tuple[str, str]]:
    if isinstance(detail, list) and not all(isinstance(item, str) for item in detail):
        detail = dict(enumerate(detail))
    if isinstance(detail, dict):
        for name, inner in detail.items():
            escaped = quote(str(name).replace("~", "~0").replace("/", "~1"))
            yield from _field_faults(inner, path if name == "non_field_errors" else (*path, escaped))
    else:
        yield "/".join(path), joined(map(_with_digits, detail if isinstance(detail, list) else [detail]))


def _with_digits(detail: Any) -> str:
    return with_own_digits(detail) if getattr(detail, "code", None) in ("max_length", "throttled") else str(detail)
