"""The `Idempotency-Key` header, as a wrapper round a view's write."""

from collections.abc import Callable
from functools import wraps
from typing import Any, TypeVar, cast

from django.http import HttpResponse
from rest_framework.request import Request

from accounts import idempotency, services
from accounts.models import User
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.responses import JSON, no_content

Write = TypeVar("Write", bound=Callable[..., HttpResponse])

# JSON never holds a raw control character, so this cannot be mistaken for anything in an answer.
_TOKEN_PLACEHOLDER = b"\x01"


def idempotent(write: Write) -> Write:
    """With a key and an account, the write happens once, and a repeat of it gets the first answer."""

    @wraps(write)
    def once(view: Endpoint, request: Request, **route: Any) -> HttpResponse:
        header, user = request.META.get(idempotency.HEADER), view.viewer
        if header is None or user is None:
            return write(view, request, **route)
        key = idempotency.read_key(header)
        method, keyed = str(request.method), view.carries_passwords
        fingerprint = idempotency.fingerprint_of(method, request.path, request.data, keyed=keyed)
        with idempotency.holding(user, key, fingerprint) as kept:
            if kept is not None:
                return _replay(kept, user)
            response = write(view, request, **route)
            body = _without_token(response.content, user)
            idempotency.keep(user, key, idempotency.Kept(fingerprint, response.status_code, body))
        return response

    once.is_idempotent = True  # type: ignore[attr-defined]
    return cast(Write, once)


def _without_token(body: bytes, user: User) -> bytes:
    return body.replace(user.token_in_use.encode(), _TOKEN_PLACEHOLDER) if user.token_in_use else body


def _replay(kept: idempotency.Kept, user: User) -> HttpResponse:
    body = kept.body
    if _TOKEN_PLACEHOLDER in body:
        body = body.replace(_TOKEN_PLACEHOLDER, services.token_for_this_request(user).encode())
    response = HttpResponse(body, status=kept.status, content_type=JSON) if body else no_content()
    response["Idempotent-Replayed"] = "true"
    return response
