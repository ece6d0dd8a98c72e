"""The lock order. Every transaction takes its locks in this order, so none can deadlock with another.

1. An idempotency key, then an app or a tournament.
2. Accounts, by id, in one call of `lock_accounts`.
3. A username, or the quick-match queue.
4. Tables, oldest first. Work on an account locks all the tables that it will change, before it writes anything.
5. Clubs, by id, in one call. Then the names in clubs and tournaments, in one call.
6. The notice queue.
7. Standings, by account id. `ranking` writes them as the last step before the commit.
"""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F

from accounts.models import User
from accounts.services import lock_accounts
from games.models import OPEN_STATUSES, Access, Role, Seat, Table, storage


def lock_tables_of(*, user: User, with_history: bool, also: Sequence[User] = (), **_: Any) -> None:
    """Lock the tables that a change to these accounts will touch. They are locked, so they can join no others."""
    users = [user, *also]
    seats, hosted = Seat.objects.filter(user__in=users), Table.objects.filter(host__in=users)
    if with_history:
        bans = Access.objects.filter(user__in=users, role=Role.REMOVED, until=None).values("series")
        own: list[Any] = [
            seats.values("table"),
            hosted.values("id"),
            Table.objects.filter(in_series__in=bans).values("id"),
        ]
    else:
        own = [seats.filter(outcome=None).values("table"), hosted.filter(status__in=OPEN_STATUSES).values("id")]
    ids = Seat.objects.filter(device__in=users, outcome=None).values("table").union(*own)
    locked = Table.objects.filter(id__in=ids).order_by("created_at", "id").select_for_update(no_key=True)
    # This no-op update makes any transaction that is waiting for one of these rows reload its seats.
    Table.objects.filter(id__in=list(locked.values_list("id", flat=True))).update(version=F("version"))


def lock_people_at(table_id: UUID, caller: User) -> dict[UUID, User]:
    """Lock the caller's account, those of a table's host and players, and then the table. Returns the open accounts."""
    while True:
        with transaction.atomic():
            expected = _people_at(table_id, caller)
            accounts = lock_accounts(caller, expected)
            storage.lock_game(table_id)
            if _people_at(table_id, caller) <= expected:
                return accounts
            # Someone was merged or sat down meanwhile. Release the locks and retry, since accounts are locked first.
            transaction.set_rollback(True)


def _people_at(table_id: UUID, caller: User) -> set[UUID]:
    """The accounts of the table's host and players. Empty if the caller is an outsider, who must not block them."""
    game = storage.load_game(table_id)
    if game is None or not game.is_member(caller):
        return set()
    return set(filter(None, (game.table.host_id, *(seat.user_id for seat in game.seats))))
