"""Signed, expiring, read-only addresses for streams. A browser's EventSource cannot send a token."""

import time
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.conf import settings
from django.contrib.auth.models import AnonymousUser
from django.core import signing
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts.models import App, User
from accounts.selectors import credential_of, is_working
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

# The expiry is rounded to this step, so that a table's `stream_url` and ETag stay the same between requests.
_STEP_SECONDS = 12 * 3600
_NOTICES = "notices"


def stream_path(route: str, feed_id: UUID | None, holder: User | App | None) -> str:
    """`feed_id` is the `id` in the stream's route, if it has one."""
    return f"{settings.PUBLIC_PATH}/api/v1/{route}?ticket={_ticket_for(feed_id or _NOTICES, holder)}"


def _ticket_for(stream: UUID | str, holder: User | App | None) -> str:
    """It names the token or key that asked for it, and stops working when that does."""
    return _ticket(stream, holder.id.hex + credential_of(holder) if holder else "", _expiry())


def expires_at() -> datetime:
    return datetime.fromtimestamp(_expiry(), UTC)


class TicketAuthentication(BaseAuthentication):
    """Authenticates the account that a stream's ticket was issued to, so that a site's permission classes see it."""

    def authenticate(self, request: Request) -> tuple[User | AnonymousUser, Any] | None:
        holder = _holder_of(request, request.parser_context["kwargs"].get("id", _NOTICES))
        if not holder:
            return None
        listener_id, credential = UUID(holder[:32]), holder[32:]
        if credential and not is_working(credential, listener_id):
            raise _refusal()
        request.parser_context["view"].credential = credential
        if user := User.objects.filter(id=listener_id, is_active=True).first():
            return user, None
        if app := App.objects.filter(id=listener_id).first():
            return AnonymousUser(), app
        raise _refusal()


def _holder_of(request: Request, stream: UUID | str) -> str:
    """Who the request's ticket was issued to. Empty if there is no ticket, or it is an anonymous one."""
    ticket = request.query_params.get("ticket", "").strip()
    if not ticket:
        return ""
    try:
        holder, _, expiry = _signer(stream).unsign(ticket).partition("-")
    except signing.BadSignature:
        raise _refusal() from None
    if int(expiry) < time.time():
        raise _refusal()
    return holder


def _refusal() -> Problem:
    return Problem(
        "not_authenticated", say("This stream address has expired or is not valid. GET stream-url/ for another.")
    )


def _expiry() -> int:
    return (int(time.time()) // _STEP_SECONDS + 2) * _STEP_SECONDS


def _signer(stream: UUID | str) -> signing.Signer:
    return signing.Signer(salt=f"ticket for {stream}", sep=".")


@lru_cache(maxsize=4096)
def _ticket(stream: UUID | str, holder: str, expiry: int) -> str:
    return _signer(stream).sign(f"{holder}-{expiry}")
