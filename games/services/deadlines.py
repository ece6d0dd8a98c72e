"""What the clock does: default moves, quick-match starts, hurried hosts, and fresh deadlines after an outage."""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from games.engine.moves import Move
from games.models import ClockState, Table, storage
from games.services import consent, seating
from games.services.change import Change, time_to_decide
from inbetween_api import database

logger = logging.getLogger("inbetween.clock")

BEAT_EVERY = timedelta(seconds=0.5)
OUTAGE = timedelta(seconds=1.5)
"""With no beat from any server for this long, players could not have moved."""
RETRY_A_FAILED_TABLE_AFTER = timedelta(seconds=30)
_TABLES_A_TICK = 50


def clock_state(now: datetime) -> ClockState:
    defaults = {"beat_at": now, "resumed_at": now, "cleaned_at": now}
    return ClockState.objects.get_or_create(id=1, defaults=defaults)[0]


def tick(now: datetime | None = None) -> int:
    """Handle the tables that are due, and return how many there were."""
    moment = now or timezone.now()
    pending = Table.objects.filter(due_at__isnull=False)
    if not pending.exists():
        return 0
    resumed_at = _beat(moment)
    due = list(pending.filter(due_at__lte=moment).order_by("due_at").values_list("id", flat=True)[:_TABLES_A_TICK])
    handled = 0
    for table_id in due:
        try:
            handled += _handle(table_id, now or timezone.now(), resumed_at)
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("The clock failed on table %s, and will try it again later.", table_id)
            Table.objects.filter(id=table_id).update(due_at=moment + RETRY_A_FAILED_TABLE_AFTER)
        if now is None and timezone.now() - moment > BEAT_EVERY:
            break
    return handled


def _beat(now: datetime) -> datetime:
    """Show that a clock is running, and return when clocks last began running after a gap."""
    state = clock_state(now)
    if now - state.beat_at < BEAT_EVERY:
        return state.resumed_at
    with database.write_transaction():
        state = ClockState.objects.select_for_update().get()
        if now - state.beat_at > OUTAGE:
            state.resumed_at = now
            Table.objects.filter(due_at__gt=now, deadline__isnull=False).update(due_at=now)
        state.beat_at = max(state.beat_at, now)
        state.save(update_fields=["beat_at", "resumed_at"])
    return state.resumed_at


def _handle(table_id: UUID, now: datetime, resumed_at: datetime) -> bool:
    with database.write_transaction():
        # A locked table is being moved on already, by a player or by another server's clock.
        game = storage.lock_game(table_id, skip_locked=True)
        if game is None or game.table.due_at is None or game.table.due_at > now:
            return False
        change, table = Change(game, now), game.table
        if table.host_deadline and table.host_deadline <= now:
            consent.give_up_on_host(change)
        elif table.deadline is None:
            seating.start(change)
        elif table.deadline - time_to_decide(table) < resumed_at - OUTAGE:
            change.restart_clock()
        elif table.deadline <= now:
            change.play(Move("time_out" if table.turn_seconds else "hurried_out"))
        else:
            table.due_at = table.deadline
        change.finish()
    return True
