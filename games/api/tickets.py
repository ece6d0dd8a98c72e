"""Signed, expiring, read-only addresses for one table's stream. A browser's EventSource cannot send a token."""

import time
from datetime import UTC, datetime
from functools import lru_cache
from typing import Any
from uuid import UUID

from django.core import signing
from drf_spectacular.extensions import OpenApiAuthenticationExtension
from rest_framework.authentication import BaseAuthentication
from rest_framework.request import Request

from accounts.models import User
from inbetween_api.problems import Problem

# The expiry moves in steps, so that a table's ETag is not changed by the mere passing of time.
_STEP_SECONDS = 12 * 3600


def stream_path(table_id: UUID, viewer: User | None) -> str:
    return _signed_path(table_id, viewer.id.hex if viewer else "", _expiry())


def expires_at() -> datetime:
    return datetime.fromtimestamp(_expiry(), UTC)


class TicketAuthentication(BaseAuthentication):
    """Signs in the account that a stream's address was made for, so that a site's permissions see who reads."""

    def authenticate(self, request: Request) -> tuple[User, None] | None:
        ticket = request.query_params.get("ticket", "").strip()
        viewer = _viewer_with_ticket(request.parser_context["kwargs"]["id"], ticket) if ticket else None
        return (viewer, None) if viewer else None


class TicketScheme(OpenApiAuthenticationExtension):  # type: ignore[no-untyped-call]
    """No scheme of its own: the schema has the ticket as a parameter of the stream."""

    target_class = TicketAuthentication
    name: Any = ()

    def get_security_requirement(self, auto_schema: Any) -> list[Any]:
        return []

    def get_security_definition(self, auto_schema: Any) -> list[Any]:
        return []


def _viewer_with_ticket(table_id: UUID, ticket: str) -> User | None:
    refusal = Problem(
        "not_authenticated", "This stream address has expired or is not valid. GET stream-url/ for another."
    )
    try:
        user_id, _, expiry = _signer(table_id).unsign(ticket).partition("-")
    except signing.BadSignature:
        raise refusal from None
    user = User.objects.filter(id=user_id, is_active=True).first() if user_id else None
    if int(expiry) < time.time() or (user_id and user is None):
        raise refusal
    return user


def _expiry() -> int:
    return (int(time.time()) // _STEP_SECONDS + 2) * _STEP_SECONDS


def _signer(table_id: UUID) -> signing.Signer:
    return signing.Signer(salt=f"stream {table_id}", sep=".")


@lru_cache(maxsize=4096)
def _signed_path(table_id: UUID, user_id: str, expiry: int) -> str:
    return f"/api/v1/tables/{table_id}/stream/?ticket={_signer(table_id).sign(f'{user_id}-{expiry}')}"
