"""`Idempotency-Key`: the key, the write and its answer are committed together or not at all."""

import hashlib
from collections.abc import Callable, Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID

import orjson
from django.db import OperationalError
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import IdempotencyKey, User
from inbetween_api import database
from inbetween_api.problems import Problem

KEPT_FOR = timedelta(hours=24)
MOST_KEY_LENGTH = 255

Answer = tuple[int, bytes]

# A duplicate waits here, on the first request's uncommitted row. An expired key is taken over.
_CLAIM = """
    INSERT INTO accounts_idempotencykey AS k (user_id, "key", fingerprint, created_at, status, body)
    VALUES (%s, %s, %s, %s, 0, '')
    ON CONFLICT (user_id, "key") DO UPDATE SET fingerprint = excluded.fingerprint, created_at = excluded.created_at
    WHERE k.created_at < %s
    RETURNING 1
"""
_KEEP = 'UPDATE accounts_idempotencykey SET status = %s, body = %s WHERE user_id = %s AND "key" = %s RETURNING 1'
_COLUMNS = ("user_id", "key", "fingerprint", "created_at", "status", "body")
_KEEP_NEW = database.insert_from_json(IdempotencyKey, _COLUMNS)
_FIND = f"""
    SELECT k.user_id, k."key" FROM {database.rows_from_json(IdempotencyKey, ("user_id", "key"))} r
    CROSS JOIN accounts_idempotencykey k WHERE k.user_id = r.user_id AND k."key" = r."key"
"""


def read_key(header: str) -> str:
    key = header.strip()
    if len(key) > 1 and key[0] == key[-1] == '"':
        key = key[1:-1]
    if not 0 < len(key) <= MOST_KEY_LENGTH or not key.isprintable():
        raise Problem("invalid", f"Idempotency-Key must be 1 to {MOST_KEY_LENGTH} printable characters.")
    return key


def fingerprint_of(method: str, path: str, data: Any, *, keyed: bool = False) -> str:
    """Key it if the request holds a password, whose plain hash could be guessed at from a copy of the database."""
    request = orjson.dumps([method, path.rstrip("/"), data], option=orjson.OPT_SORT_KEYS)
    return (salted_hmac("idempotency", request, algorithm="sha256") if keyed else hashlib.sha256(request)).hexdigest()


def taken_keys(wanted: Sequence[tuple[User, str]]) -> set[tuple[UUID, str]]:
    rows = database.as_json([{"user_id": user.id.hex, "key": key} for user, key in wanted])
    return {(database.read_uuid(user_id), key) for user_id, key in database.query(_FIND, [rows])} if wanted else set()


def keep_new_answers(answers: Sequence[tuple[User, str, str, bytes]]) -> None:
    """Store the 200 answers of writes already made in this transaction, by user, key and fingerprint.

    It fails, and so undoes those writes, if any key is taken. It will not wait for one that is in flight,
    since that request may itself be waiting for this transaction's locks.
    """
    if answers:
        now = database.as_timestamp(timezone.now())
        rows = [
            dict(zip(_COLUMNS, (user.id.hex, key, fingerprint, now, 200, body.decode()), strict=True))
            for user, key, fingerprint, body in answers
        ]
        database.stop_waiting_for_locks()
        database.query(_KEEP_NEW, [database.as_json(rows)])


def run_once(*, user: User, key: str, fingerprint: str, write: Callable[[], Answer]) -> tuple[Answer, bool]:
    """The answer, and whether it is a replay. A refusal raised by `write` leaves no key behind."""
    with database.write_transaction():
        if _claim(user, key, fingerprint):
            status, body = write()
            database.query(_KEEP, [status, body.decode(), user.id.hex, key])
            return (status, body), False
        first = IdempotencyKey.objects.get(user=user, key=key)
    if first.fingerprint != fingerprint:
        raise Problem("idempotency_key_reused", "That Idempotency-Key was used for another request. Use a new key.")
    return (first.status, first.body.encode()), True


def _claim(user: User, key: str, fingerprint: str) -> bool:
    now = timezone.now()
    created, expired = database.as_timestamp(now), database.as_timestamp(now - KEPT_FOR)
    try:
        return bool(database.query(_CLAIM, [user.id.hex, key, fingerprint, created, expired]))
    except OperationalError as error:
        if not database.is_lock_timeout(error):
            raise
        detail = "The first request with this Idempotency-Key is still running. Send this one again shortly."
        raise Problem("request_in_flight", detail, retry_after=1) from None
