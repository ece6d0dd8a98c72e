from collections.abc import Iterable
from uuid import UUID

from accounts.models import User
from inbetween_api.db import database
from inbetween_api.problems import Problem


def lock_account(user: User) -> None:
    """Take this before any table's lock, in a write that depends on the account or on all its tables."""
    lock_accounts(user, ())


def lock_accounts(caller: User, other_ids: Iterable[UUID]) -> dict[UUID, User]:
    """As `lock_account`, for others too. It gives those that are still open, and none can close before the commit."""
    ids = sorted({caller.id, *other_ids})
    for user_id in ids:
        lock_even_if_closed(user_id)
    accounts = User.objects.filter(is_active=True).in_bulk(ids)
    if caller.id not in accounts:
        raise Problem("not_authenticated", "This account has been closed.")
    return accounts


def lock_even_if_closed(user_id: UUID) -> None:
    database.lock_name(f"account {user_id}")
