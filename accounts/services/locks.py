from collections.abc import Collection, Iterable
from uuid import UUID

from accounts.models import User
from inbetween_api.db import database
from inbetween_api.problems import Problem
from inbetween_api.sentences import say


def lock_account(user: User) -> None:
    """Lock the account, and raise if it is closed. `games.services.locks` gives the order in which to take locks."""
    lock_accounts(user, ())


def lock_accounts(caller: User, other_ids: Iterable[UUID]) -> dict[UUID, User]:
    """Like `lock_account`, but also locks other accounts. Returns the open ones, which stay open until the commit."""
    accounts = lock_open_accounts({caller.id, *other_ids})
    if caller.id not in accounts:
        raise Problem("not_authenticated", say("This account has been closed."))
    return accounts


def lock_open_accounts(ids: Collection[UUID]) -> dict[UUID, User]:
    database.lock_names(*(f"account {user_id}" for user_id in ids))
    return User.objects.filter(is_active=True).in_bulk(ids)


def lock_even_if_closed(user_id: UUID) -> None:
    database.lock_names(f"account {user_id}")
