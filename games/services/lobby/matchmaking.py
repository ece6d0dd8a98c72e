"""Quick match. It returns the change, and False if the caller was already waiting at that table."""

from datetime import timedelta
from itertools import islice

from accounts.models import User
from accounts.services import lock_account
from games import policy
from games.models import Arrival, Seat, Status, storage
from games.selectors.access import require_may_create
from games.selectors.tables import quick_match_tables, suits_quick_match
from games.services import consent
from games.services.change import Change, changing
from games.services.lobby import seating
from games.services.lobby.quota import require_room_for_a_table
from games.services.lobby.tables import new_table
from inbetween_api.db import database, transactions

QUICK_MATCH_WAIT = timedelta(seconds=20)
_MOST_READ, _MOST_LOCKED = 200, 10


def quick_match(*, user: User, preset: str, client_seed: str | None = None) -> tuple[Change, bool]:
    with transactions.write_transaction():
        lock_account(user)
        # One caller at a time, or two who find no table would each open their own.
        database.lock_names(f"quick match {preset}")
        queueing = Seat.objects.filter(user=user, outcome=None, table__starts_at__isnull=False, table__preset=preset)
        for table_id in queueing.values_list("table_id", flat=True)[:1]:
            with changing(table_id) as change:
                consent.confirm(change, user.id)
                return change, False
        require_room_for_a_table(user)
        waiting = quick_match_tables(preset).exclude(seats__user=user).values_list("id", flat=True)
        allowed = (game for game in storage.load_games(list(waiting[:_MOST_READ])) if policy.may_sit(game, user))
        for game in islice(allowed, _MOST_LOCKED):
            with changing(game.table.id) as change:
                if _is_still_open(change, preset) and policy.may_sit(change.game, user):
                    _join_queue(change, user, client_seed)
                    return change, True
        require_may_create(user)
        with new_table(user, {"preset": preset, "visibility": "public"}) as change:
            _join_queue(change, user, client_seed)
        return change, True


def _is_still_open(change: Change, preset: str) -> bool:
    table = change.table
    return (
        table.preset == preset
        and suits_quick_match(table)
        and table.status == Status.WAITING
        and not change.game.is_full
    )


def _join_queue(change: Change, user: User, client_seed: str | None) -> None:
    seating.seat_player(change, user, arrival=Arrival.QUICK_MATCH)
    seating.add_seed(change, user, client_seed)
    if change.table.starts_at is None:
        change.table.starts_at = change.now + QUICK_MATCH_WAIT
        change.journal.announce_fields(starts_at=change.table.starts_at)
    seating.start_if_ready(change)
