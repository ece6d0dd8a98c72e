"""Ends the streams of those whose access has ended, in every worker."""

from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.utils import timezone
from knox.models import AuthToken

from accounts.models import App, User
from accounts.selectors import is_working
from live.models import AccessChange

# Longer than a transaction, and than the difference between two servers' clocks.
_COMMITTED_WITHIN = timedelta(seconds=15)
_KEPT_FOR = timedelta(hours=1)


def check_streams_of(holder_ids: Iterable[UUID]) -> None:
    """Call it in the transaction that takes some access away from these accounts or apps."""
    now = timezone.now()
    AccessChange.objects.bulk_create(AccessChange(holder_id=each, at=now) for each in holder_ids)


def after_a_token_ends(*, instance: AuthToken, **_: Any) -> None:
    check_streams_of([instance.user_id])


def after_an_app_changes(*, instance: App, **_: Any) -> None:
    check_streams_of([instance.id])


def after_an_account_closes(*, user: User, **_: Any) -> None:
    """One that a site's own class signs in has no token to lose."""
    check_streams_of([user.id])


def changes_since(moment: datetime) -> dict[UUID, set[int]]:
    """By holder, the ids of the changes that may have been committed since then."""
    changes = defaultdict(set)
    for change_id, holder_id in AccessChange.objects.filter(at__gt=moment - _COMMITTED_WITHIN).values_list(
        "id", "holder_id"
    ):
        changes[holder_id].add(change_id)
    return changes


def is_signed_in(holder: User | App, credential: str) -> bool:
    if credential:
        return is_working(credential, holder.id)
    return User.objects.filter(id=holder.id, is_active=True).exists()


def drop_old_changes(now: datetime) -> None:
    AccessChange.objects.filter(at__lt=now - _KEPT_FOR).delete()
