"""Answers the moves that reach a worker together in one transaction, without Django's per-request machinery.

It only ever says yes. Whatever is unusual, refused, contended or slow is left untouched for the ordinary
view, which stays the one place where errors are made. Checks, limits and answers come from the same code.
"""

import logging
import re
import time
from contextlib import suppress
from functools import lru_cache
from io import BytesIO
from typing import Any, NamedTuple
from uuid import UUID

from corsheaders.middleware import CorsMiddleware
from django.core.handlers.wsgi import WSGIRequest
from django.db import DatabaseError, InterfaceError, close_old_connections
from django.middleware.security import SecurityMiddleware

from accounts import idempotency, limits
from accounts.authentication import bearer_token, users_with_fresh_tokens
from games.api.views.base import move_document, origin_of
from games.api.views.moves import DECISIONS, read_decision
from games.services import moves
from inbetween_api import database, logs
from inbetween_api.http.errors import as_problem
from inbetween_api.http.middleware import REFUSAL_KEY
from inbetween_api.http.parsers import read_json
from inbetween_api.http.responses import json_response, to_json
from inbetween_api.serving.gateway import Answer, Environ, encode_headers, has_waited_too_long

logger = logging.getLogger("inbetween")

_ACTIONS = {action.replace("_", "-"): action for action in DECISIONS}
_PATH = re.compile(r"/api/v1/tables/([0-9a-f]{8}(?:-[0-9a-f]{4}){3}-[0-9a-f]{12})/([a-z-]+)/?")
_PLAIN_JSON = ("application/json", "application/json; charset=utf-8")
_DECIDE_THE_HEADERS = ("HTTP_HOST", "HTTP_ORIGIN", "HTTP_X_FORWARDED_PROTO")


class _Call(NamedTuple):
    decision: moves.Decision
    key: tuple[str, str] | None
    """The idempotency key and the request's fingerprint."""
    origin: str
    headers: list[tuple[bytes, bytes]]


def answer_moves(environs: list[Environ]) -> list[Answer | None]:
    started, bodies, is_committing = time.perf_counter(), {}, False
    try:
        database.drop_dead_connection()
        calls = _read_calls(environs)
        if calls:
            with database.write_transaction():
                bodies = _play(calls)
                is_committing = True
    except Exception as error:
        if not isinstance(error, DatabaseError | InterfaceError):
            logger.exception("Moves could not be played together, so each will be played alone.")
        close_old_connections()
        # A commit that failed may still have happened, so those moves must not be played again.
        for place in bodies if is_committing else ():
            environs[place][REFUSAL_KEY] = as_problem(error)
        return [None] * len(environs)
    return [
        _answer(environ, calls[place], bodies[place], started) if place in bodies else None
        for place, environ in enumerate(environs)
    ]


def _read_calls(environs: list[Environ]) -> dict[int, _Call]:
    tokens = [bearer_token(environ) or "" for environ in environs]
    users, calls = users_with_fresh_tokens(tokens), {}
    for place, (environ, token) in enumerate(zip(environs, tokens, strict=True)):
        route, body = _PATH.fullmatch(environ["PATH_INFO"]), environ["wsgi.input"].getvalue()
        is_plain = not body or environ.get("CONTENT_TYPE", "").lower() in _PLAIN_JSON
        accepts = environ.get("HTTP_ACCEPT", "*/*")
        if (
            route
            and token in users
            and not has_waited_too_long(environ)
            and is_plain
            and ("*/*" in accepts or accepts == "application/json")
        ):
            with suppress(Exception):
                data, user, header = read_json(body), users[token], environ.get("HTTP_IDEMPOTENCY_KEY")
                decision = read_decision(UUID(route[1]), user, _ACTIONS[route[2]], data)
                key = None if header is None else idempotency.read_key(header)
                guard = (key, idempotency.fingerprint_of("POST", route[0], data)) if key else None
                envelope = _envelope(*map(environ.get, _DECIDE_THE_HEADERS))
                limits.spend_write(environ, user)
                calls[place] = _Call(decision, guard, *envelope)
    taken = idempotency.taken_keys([(call.decision.user, call.key[0]) for call in calls.values() if call.key])
    return {
        place: call for place, call in calls.items() if not (call.key and (call.decision.user.id, call.key[0]) in taken)
    }


def _play(calls: dict[int, _Call]) -> dict[int, bytes]:
    changes = moves.decide_together([call.decision for call in calls.values()])
    bodies, kept = {}, []
    for (place, call), change in zip(calls.items(), changes, strict=True):
        if change:
            bodies[place] = to_json(move_document(change, call.decision.user, call.origin))
            if call.key:
                kept.append((call.decision.user, *call.key, bodies[place]))
    idempotency.keep_new_answers(kept)
    return bodies


@lru_cache(maxsize=256)
def _envelope(*values: str | None) -> tuple[str, list[tuple[bytes, bytes]]]:
    """The checked origin of a request with these headers, and the headers that the middleware gives its answer."""
    given = {name: value for name, value in zip(_DECIDE_THE_HEADERS, values, strict=True) if value is not None}
    fixed = {"REQUEST_METHOD": "POST", "PATH_INFO": "/api/v1/", "wsgi.input": BytesIO(), "wsgi.url_scheme": "http"}
    request = WSGIRequest(given | fixed)
    response: Any = CorsMiddleware(SecurityMiddleware(lambda _: json_response({})))(request)  # type: ignore[arg-type]
    return origin_of(request), encode_headers([*response.items(), ("Allow", "POST")])


def _answer(environ: Environ, call: _Call, body: bytes, started: float) -> Answer:
    request_id = logs.request_id_for(environ)
    logs.log_answer(request_id, "POST", environ["PATH_INFO"], 200, started)
    return Answer(200, [*call.headers, (b"X-Request-ID", request_id.encode())], body)
