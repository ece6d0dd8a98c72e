"""Tables that a Django app creates and manages. To start or close one, the app calls `operations`, as staff do."""

from collections.abc import Mapping, Sequence
from datetime import timedelta
from typing import Unpack
from uuid import UUID, uuid4

from django.db.models import QuerySet

from accounts.models import User
from accounts.services import lock_open_accounts
from games.models import Seat, Series
from games.services.change import Change, changing
from games.services.lobby import seating
from games.services.lobby.tables import Settings, new_table
from inbetween_api.db import transactions
from inbetween_api.problems import Problem
from inbetween_api.sentences import say


def create_table(
    *,
    keeper: str,
    host: User | None = None,
    players: Sequence[User] = (),
    names: Mapping[UUID, str] | None = None,
    devices: Mapping[UUID, UUID] | None = None,
    invites_open: bool = False,
    rematches_open: bool = False,
    in_standings: bool = False,
    start: bool = False,
    extra_time: timedelta = timedelta(),
    **settings: Unpack[Settings],
) -> Change:
    """Create a table with `players` seated in order. `keeper` is a label that marks the series as the app's.

    `names` and `devices` are by account: what a player is called here, and which account may also make their moves.
    With `start`, the first decision gets `extra_time`.
    """
    choices = {"invites_open": invites_open, "rematches_open": rematches_open, "in_standings": in_standings}
    with transactions.write_transaction():
        _lock([*players, host] if host else players)
        series = Series.objects.create(id=uuid4(), keeper=keeper, has_host=host is not None, **choices)
        with new_table(host, settings, columns={"id": series.id, "in_series": series, "quick_match": False}) as change:
            for user in players:
                seating.seat_player(change, user, name=(names or {}).get(user.id))
            for each in change.game.seats:
                each.device_id = (devices or {}).get(each.user_id)  # type: ignore[arg-type]
            if start:
                change.extra_time = extra_time
                seating.start(change)
    return change


def seat(*, table_id: UUID, user: User) -> Change:
    """Seat one more player at a waiting table. The access policy is not asked."""
    with transactions.write_transaction():
        _lock([user])
        with changing(table_id) as change:
            seating.seat_player(change, user)
    return change


def set_device(seats: QuerySet[Seat], device_id: UUID | None) -> None:
    """Let this account, and no other, make the moves of those seats that are in play, besides their own players."""
    open_seats = seats.filter(outcome=None).order_by("table__created_at", "table")
    for table_id, seat_id in list(open_seats.values_list("table", "id")):
        with changing(table_id) as change:
            for each in change.game.seats:
                if each.id == seat_id and each.device_id != device_id:
                    each.device_id = device_id
                    change.journal.announce_new_movers(each)


def _lock(people: Sequence[User]) -> None:
    if lock_open_accounts(ids := {user.id for user in people}).keys() != ids:
        raise Problem("not_found", say("A player's account has been closed."))
