"""Stores `Idempotency-Key`s. A key, its write and its response are committed in one transaction."""

import hashlib
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from datetime import timedelta
from typing import Any, NamedTuple
from uuid import UUID

import orjson
from django.db import OperationalError
from django.db.models import Q
from django.utils import timezone
from django.utils.crypto import salted_hmac

from accounts.models import IdempotencyKey, User
from inbetween_api.db import database, transactions
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

HEADER = "HTTP_IDEMPOTENCY_KEY"
KEPT_FOR = timedelta(hours=24)
MOST_KEY_LENGTH = 255

_COLUMNS = ("user_id", "key", "fingerprint", "status", "body", "about", "created_at")
_INSERT = database.insert_from_json(IdempotencyKey, _COLUMNS)
_FIND = f"""
    SELECT k.user_id, k."key", k.fingerprint, k.status, k.body, k.created_at
    FROM {database.rows_from_json(IdempotencyKey, ("user_id", "key"))} r
    {database.join_by_index("accounts_idempotencykey", "k", "k.user_id = r.user_id AND k.key = r.key")}
"""


class Claim(NamedTuple):
    user_id: UUID
    key: str

    @property
    def lock_name(self) -> str:
        return f"key {self.user_id.hex} {self.key}"


class Kept(NamedTuple):
    fingerprint: str
    status: int
    body: bytes
    about: UUID | None = None


def read_key(header: str) -> str:
    key = header.strip()
    if len(key) > 1 and key[0] == key[-1] == '"':
        key = key[1:-1]
    if not 0 < len(key) <= MOST_KEY_LENGTH or not key.isprintable():
        raise Problem(
            "invalid", say("Idempotency-Key must be 1 to {count} printable characters.", count=MOST_KEY_LENGTH)
        )
    return key


def fingerprint_of(method: str, path: str, data: Any, *, keyed: bool = False) -> str:
    """Hash a request. Pass `keyed` if it has a password, which could be cracked from a plain hash in the database."""
    request = orjson.dumps([method, path.rstrip("/"), data], option=orjson.OPT_SORT_KEYS)
    return (salted_hmac("idempotency", request, algorithm="sha256") if keyed else hashlib.sha256(request)).hexdigest()


@contextmanager
def holding(user: User, key: str, fingerprint: str) -> Iterator[Kept | None]:
    """A transaction that holds the key's lock. It yields the stored response, or None if the key is new."""
    with transactions.write_transaction():
        claim = Claim(user.id, key)
        kept = transactions.read(claim, lambda: _lock_and_find(claim))
        if kept and kept.fingerprint != fingerprint:
            detail = say("That Idempotency-Key was used for another request. Use a new key.")
            raise Problem("idempotency_key_reused", detail)
        yield kept


def keep(user: User, key: str, answer: Kept) -> None:
    transactions.write(_insert, (Claim(user.id, key), answer))


def update_answer(claim: Claim, body: bytes) -> None:
    with transactions.write_transaction():
        IdempotencyKey.objects.filter(user=claim.user_id, key=claim.key).update(body=body.decode())


def rewrite_answers(which: Q, rewrite: Callable[[Any], Any]) -> None:
    """Deleting a stored response instead would let a retry apply twice."""
    for user_id, key, body in list(IdempotencyKey.objects.filter(which).values_list("user", "key", "body")):
        update_answer(Claim(user_id, key), orjson.dumps(rewrite(orjson.loads(body))))


def _lock_and_find(claim: Claim) -> Kept | None:
    try:
        database.lock_names(claim.lock_name)
    except OperationalError as error:
        if not database.is_lock_timeout(error):
            raise
        detail = say("The first request with this Idempotency-Key is still running. Send this one again shortly.")
        raise Problem("request_in_flight", detail, retry_after=1) from None
    return find_answers([claim]).get(claim)


def find_answers(claims: Sequence[Claim]) -> dict[Claim, Kept]:
    """The stored responses for these keys, which must be locked. An expired key is deleted, so it can be reused."""
    wanted = database.as_json([{"user_id": claim.user_id.hex, "key": claim.key} for claim in claims])
    found, expired_before = {}, timezone.now() - KEPT_FOR
    for user_id, key, fingerprint, status, body, created_at in database.query(_FIND, [wanted]):
        if database.read_timestamp(created_at) < expired_before:
            IdempotencyKey.objects.filter(user_id=user_id, key=key).delete()
        else:
            found[Claim(database.read_uuid(user_id), key)] = Kept(fingerprint, status, body.encode())
    return found


def _insert(answers: Sequence[tuple[Claim, Kept]]) -> None:
    now = database.as_timestamp(timezone.now())
    rows = [
        (user_id.hex, key, fingerprint, status, body.decode(), about and about.hex, now)
        for (user_id, key), (fingerprint, status, body, about) in answers
    ]
    database.query(_INSERT, [database.as_json([dict(zip(_COLUMNS, row, strict=True)) for row in rows])])
