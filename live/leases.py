"""Caps open streams across every worker."""

from collections.abc import Collection
from datetime import datetime, timedelta

from django.conf import settings
from django.utils import timezone

from accounts.models import App, User
from inbetween_api.db import database, transactions
from inbetween_api.problems import Problem
from inbetween_api.sentences import say
from live.models import StreamLease

MOST_STREAMS_AN_ACCOUNT = 20
MOST_ANONYMOUS_STREAMS_AN_ADDRESS = 100
LEASE_LASTS = timedelta(seconds=30)


def take_lease(*, holder: User | App | None, address: str) -> int | None:
    if not settings.RATE_LIMITS:
        return None
    name, most = (holder.id.hex, MOST_STREAMS_AN_ACCOUNT) if holder else (address, MOST_ANONYMOUS_STREAMS_AN_ADDRESS)
    if isinstance(holder, App):
        most = holder.most_streams
    now = timezone.now()
    with transactions.write_transaction():
        database.lock_names(f"streams {name}")
        if StreamLease.objects.filter(holder=name, expires_at__gt=now).count() >= most:
            raise Problem(
                "throttled",
                say("You have {count} streams open. Close one, or poll instead.", count=most),
                retry_after=5,
            )
        return StreamLease.objects.create(holder=name, expires_at=now + LEASE_LASTS).id


def renew_leases(ids: Collection[int]) -> None:
    StreamLease.objects.filter(id__in=ids).update(expires_at=timezone.now() + LEASE_LASTS)


def drop_expired(now: datetime) -> None:
    StreamLease.objects.filter(expires_at__lt=now).delete()


def release_leases(ids: Collection[int]) -> bool:
    StreamLease.objects.filter(id__in=ids).delete()
    return True
