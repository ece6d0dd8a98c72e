"""Signed, expiring, read-only addresses for one table's stream. A browser's EventSource cannot send a token."""

import time
from datetime import UTC, datetime
from functools import lru_cache
from uuid import UUID

from django.core import signing

from accounts.models import User
from inbetween_api.problems import Problem

# The expiry moves in steps, so that a table's ETag is not changed by the mere passing of time.
_STEP_SECONDS = 12 * 3600


def stream_path(table_id: UUID, viewer: User | None) -> str:
    return _signed_path(table_id, viewer.id.hex if viewer else "", _expiry())


def expires_at() -> datetime:
    return datetime.fromtimestamp(_expiry(), UTC)


def viewer_with_ticket(table_id: UUID, ticket: str) -> User | None:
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
