"""The decorator that applies the `Idempotency-Key` header to a view's write."""

from collections.abc import Callable
from contextlib import ExitStack, nullcontext
from functools import partial, wraps
from typing import Any, TypeVar, cast

import orjson
from django.http import HttpResponse
from rest_framework.request import Request

from accounts import idempotency
from accounts.models import User
from inbetween_api.db import transactions
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.responses import JSON, Answer, no_content, to_json

Write = TypeVar("Write", bound=Callable[..., HttpResponse])


def idempotent(write: Write) -> Write:
    """Run the write once for each account and key. A repeated request gets the first response."""

    @wraps(write)
    def once(view: Endpoint, request: Request, **route: Any) -> HttpResponse:
        header, user = request.META.get(idempotency.HEADER), view.viewer
        if header is None or user is None:
            return write(view, request, **route)
        key = idempotency.read_key(header)
        method, keyed = str(request.method), view.carries_passwords
        fingerprint = idempotency.fingerprint_of(method, request.path_info, request.data, keyed=keyed)
        try:
            with ExitStack() as transaction:
                claim = partial(_claim, transaction, user, key, fingerprint)
                claim()
                if view.carries_passwords:
                    # Hashing is slow, and on SQLite a transaction blocks all other writers.
                    # So end this one, and claim the key again when the view first writes.
                    transaction.close()
                with transactions.before_first_write(claim) if view.carries_passwords else nullcontext():
                    response = write(view, request, **route)
                idempotency.keep(user, key, _kept(fingerprint, response))
        except _AnsweredError as first:
            return _replay(first.kept, view)
        if isinstance(response, Answer) and response.later_body:
            response.content = to_json(response.later_body())
            idempotency.update_answer(idempotency.Claim(user.id, key), response.content)
        return response

    once.is_idempotent = True  # type: ignore[attr-defined]
    return cast(Write, once)


class _AnsweredError(Exception):
    def __init__(self, kept: idempotency.Kept) -> None:
        self.kept = kept


def _claim(transaction: ExitStack, user: User, key: str, fingerprint: str) -> None:
    if kept := transaction.enter_context(idempotency.holding(user, key, fingerprint)):
        raise _AnsweredError(kept)


def _kept(fingerprint: str, response: HttpResponse) -> idempotency.Kept:
    recipe = getattr(response, "stored_instead", None)
    body = to_json(recipe) if recipe else response.content
    return idempotency.Kept(fingerprint, response.status_code, body, getattr(response, "about", None))


def _replay(kept: idempotency.Kept, view: Endpoint) -> HttpResponse:
    body = to_json(view.body_from(orjson.loads(kept.body))) if hasattr(view, "body_from") else kept.body
    response = HttpResponse(body, status=kept.status, content_type=JSON) if body else no_content()
    response["Idempotent-Replayed"] = "true"
    return response
