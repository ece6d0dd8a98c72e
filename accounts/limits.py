"""Rate limits. A hall of 2,000 people behind one IP address can become guests and play within them."""

import hashlib
import ipaddress
import math
import threading
import time
from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.db.models import F
from django.utils import timezone
from rest_framework.throttling import BaseThrottle

from accounts.models import App, RateCount, User, username_key
from accounts.text import wait_in_words
from inbetween_api.db import database, transactions
from inbetween_api.problems import Problem
from inbetween_api.sentences import joined, say

_COUNT_ATTEMPT = """
    INSERT INTO accounts_ratecount AS c ("key", attempts, resets_at) VALUES (%s, 1, %s)
    ON CONFLICT ("key") DO UPDATE SET
        attempts = CASE WHEN c.resets_at <= %s THEN 1 ELSE c.attempts + 1 END,
        resets_at = CASE WHEN c.resets_at <= %s THEN excluded.resets_at ELSE c.resets_at END
    RETURNING attempts, resets_at
"""


def _throttled(refusal: str, seconds_left: float) -> Problem:
    wait = max(math.ceil(seconds_left), 1)
    advice = say("Try again in {time}.", time=wait_in_words(wait))
    return Problem("throttled", joined([refusal, advice]), retry_after=wait)


@dataclass(frozen=True)
class SharedLimit:
    """A limit that is counted in the database, so it applies across workers and servers.

    Call `spend` outside any transaction that a refusal would roll back. Call it before checking a
    guess, so that concurrent guesses cannot all get under the limit.
    """

    refusal: str
    attempts: int
    seconds: int

    def spend(self, caller: str) -> None:
        if not settings.RATE_LIMITS:
            return
        now = timezone.now()
        started, ends = database.as_timestamp(now), database.as_timestamp(now + timedelta(seconds=self.seconds))
        with transactions.write_transaction():
            [(attempts, resets_at)] = database.query(_COUNT_ATTEMPT, [self._key(caller), ends, started, started])
        if attempts > self.attempts:
            raise _throttled(self.refusal, (database.read_timestamp(resets_at) - now).total_seconds())

    def refund(self, caller: str) -> None:
        """Take back one attempt. A limit on wrong guesses does this when a guess turns out to be right."""
        if settings.RATE_LIMITS:
            RateCount.objects.filter(key=self._key(caller), attempts__gt=0).update(attempts=F("attempts") - 1)

    def forget(self, caller: str) -> None:
        RateCount.objects.filter(key=self._key(caller)).delete()

    def _key(self, caller: str) -> str:
        return hashlib.sha256(f"{self.refusal}\n{caller}".encode()).hexdigest()


@dataclass
class WorkerLimit:
    """A limit that is counted in this process's memory. It is for floods, which a database write would make worse."""

    refusal: str
    attempts: int
    seconds: int
    _counts: dict[str, int] = field(default_factory=dict)
    _resets_at: float = 0.0
    _lock: threading.Lock = field(default_factory=threading.Lock)

    def spend(self, caller: str) -> None:
        if settings.RATE_LIMITS and self.count(caller) > self.attempts:
            raise _throttled(self.refusal, self._resets_at - time.monotonic())

    def count(self, caller: str, attempts: int = 1) -> int:
        """Add to the caller's total and return it. It never refuses, so it suits a cost known only afterwards."""
        with self._lock:
            now = time.monotonic()
            if now >= self._resets_at:
                self._counts, self._resets_at = {}, now + self.seconds
            self._counts[caller] = total = self._counts.get(caller, 0) + attempts
        return total


GUESTS = SharedLimit(say("Too many new guests from this address."), 3000, 3600)
REGISTRATIONS = SharedLimit(say("Too many registrations from this address."), 120, 3600)
SIGN_INS = SharedLimit(say("Too many sign-ins from this address."), 120, 600)
WRONG_PASSWORDS_HERE = SharedLimit(say("Too many wrong passwords for this account from this address."), 10, 300)
WRONG_PASSWORDS = SharedLimit(say("Too many wrong passwords for this account."), 100, 3600)
WRONG_INVITES = SharedLimit(say("Too many wrong invite codes from this address."), 60, 600)
OWN_WRONG_INVITES = SharedLimit(say("Too many wrong invite codes."), 60, 600)
WRONG_RECOVERY_CODES = SharedLimit(say("Too many wrong recovery codes for this account from this address."), 10, 300)
WRONG_LOGIN_CODES = SharedLimit(say("Too many wrong sign-in links from this address."), 20, 600)
WRONG_CARDS = SharedLimit(say("Too many wrong card codes from this address."), 60, 600)
NEW_TABLES = WorkerLimit(say("Too many new tables."), 60, 60)
WRITES = WorkerLimit(say("Too many moves and changes."), 300, 10)


def new_accounts_of(app: App) -> SharedLimit:
    return SharedLimit(say("Too many new accounts for this app."), app.most_new_accounts, 3600)


def address_of(request: Any) -> str:
    """The client's IP address. X-Forwarded-For is trusted only for the proxies in INBETWEEN_TRUSTED_PROXIES."""
    claimed = BaseThrottle().get_ident(request) or ""
    try:
        address = ipaddress.ip_address(claimed)
    except ValueError:
        return claimed[:64]
    if isinstance(address, ipaddress.IPv6Address):
        # One household has a whole /64, so count that as one address.
        return str(address.ipv4_mapped or ipaddress.ip_network((address, 64), strict=False))
    return str(address)


class Guess:
    """Counts an attempt at a password or code up front. Call `succeeded` to refund it if it was right."""

    def __init__(self, *counts: tuple[SharedLimit, str]) -> None:
        self._counts = counts
        for limit, caller in counts:
            limit.spend(caller)

    def succeeded(self) -> None:
        for limit, caller in self._counts:
            limit.refund(caller)


def password_guess(request: Any, username: str) -> Guess:
    SIGN_INS.spend(address_of(request))
    return Guess(*_wrong_passwords(request, username))


def forget_wrong_passwords(request: Any, username: str) -> None:
    for limit, caller in _wrong_passwords(request, username):
        limit.forget(caller)


def recovery_guess(request: Any, username: str) -> Guess:
    """Count a try at a recovery code. It has its own limit, since the user may have used up the password limit."""
    SIGN_INS.spend(address_of(request))
    return Guess((WRONG_RECOVERY_CODES, _account_here(request, username)))


def invite_guess(request: Any, user: User | None) -> Guess:
    """Count a try at an invite code. An app's users share an IP address, so they are counted by account and by app."""
    if user is None or user.app is None:
        return Guess((WRONG_INVITES, address_of(request)))
    of_the_app = SharedLimit(say("Too many wrong invite codes from this app."), user.app.most_wrong_invites, 600)
    return Guess((OWN_WRONG_INVITES, user.id.hex), (of_the_app, user.app.id.hex))


def _wrong_passwords(request: Any, username: str) -> list[tuple[SharedLimit, str]]:
    return [(WRONG_PASSWORDS_HERE, _account_here(request, username)), (WRONG_PASSWORDS, username_key(username))]


def _account_here(request: Any, username: str) -> str:
    return f"{username_key(username)}\n{address_of(request)}"
