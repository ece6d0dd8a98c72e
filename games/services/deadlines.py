"""The clock's work: default moves, quick-match starts, hurried hosts, and extending deadlines after an outage."""

import logging
from datetime import datetime, timedelta
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.db.models import F, Q, Value
from django.db.models.functions import Coalesce, Greatest
from django.utils import timezone

from games.engine.moves import Move
from games.models import ClockState, Status, Table, storage
from games.services import consent
from games.services.change import Change
from games.services.lobby import matchmaking, seating
from inbetween_api.db import transactions

logger = logging.getLogger("inbetween.clock")

BEAT_EVERY = timedelta(seconds=0.5)
OUTAGE = timedelta(seconds=1.5)
"""A gap this long in the servers' heartbeat counts as an outage, during which players could not move."""
GRACE = timedelta(seconds=5)
"""Extra time after an outage, for clients to reconnect."""
RETRY_A_FAILED_TABLE_AFTER = timedelta(seconds=30)
_TABLES_A_TICK = 50
_IN_A_LONG_RUN = Q(status=Status.PLAYING, deadline=None, clock_stopped_at=None)


def clock_state(now: datetime) -> ClockState:
    defaults = {"beat_at": now, "resumed_at": now, "cleaned_at": now}
    return ClockState.objects.get_or_create(id=1, defaults=defaults)[0]


def tick(now: datetime | None = None) -> int:
    """Handle the tables that are due, and return how many there were."""
    moment = now or timezone.now()
    if not Table.objects.filter(due_at__isnull=False).order_by("due_at").values("id")[:1]:
        return 0
    _beat(moment)
    due = Table.objects.filter(due_at__lte=moment).order_by("due_at").values_list("id", flat=True)
    work = [(_handle, table_id) for table_id in due.exclude(_IN_A_LONG_RUN)[:_TABLES_A_TICK]]
    work += [(_play_a_stretch, table_id) for table_id in due.filter(_IN_A_LONG_RUN)[:1]]
    handled = 0
    for attend_to, table_id in work:
        try:
            handled += attend_to(table_id, now or timezone.now())
        except (OperationalError, InterfaceError):
            raise
        except Exception:
            logger.exception("The clock failed on table %s, and will try it again later.", table_id)
            Table.objects.filter(id=table_id).update(due_at=moment + RETRY_A_FAILED_TABLE_AFTER)
        if now is None and timezone.now() - moment > BEAT_EVERY:
            break
    return handled


def _beat(now: datetime) -> None:
    """Update the heartbeat. After an outage, or if the system time went back, mark the deadlines to be reset."""
    seen = clock_state(now).beat_at
    went_back = seen - now > OUTAGE and _has_stood_still(seen, now)
    if now - seen < BEAT_EVERY and not went_back:
        return
    with transactions.write_transaction():
        state = ClockState.objects.select_for_update().get()
        if state.beat_at != seen:
            return
        if went_back or now - seen > OUTAGE:
            # If a table changed after the last heartbeat, its outage counts from that change.
            affected = {"updated_at__gt": now + OUTAGE} if went_back else {"updated_at__lt": now - OUTAGE}
            pending = Table.objects.filter(due_at__isnull=False)
            stopped_at = Coalesce("clock_stopped_at", Greatest(F("updated_at"), Value(seen)))
            pending.filter(**affected).update(clock_stopped_at=stopped_at)
            pending.filter(clock_stopped_at__isnull=False).update(due_at=now)
            state.resumed_at, state.cleaned_at = now, min(state.cleaned_at, now)
        state.beat_at = now
        state.save()


_first_seen: dict[datetime, datetime] = {}


def _has_stood_still(beat_at: datetime, now: datetime) -> bool:
    """True if a heartbeat in the future has stopped changing. If it changes, another server's time is just ahead."""
    if beat_at not in _first_seen:
        _first_seen.clear()
    return now - _first_seen.setdefault(beat_at, now) > OUTAGE


def _handle(table_id: UUID, now: datetime) -> bool:
    with transactions.write_transaction():
        # Skip a locked table: a player or another server's clock is already changing it.
        game = storage.lock_game(table_id, skip_locked=True)
        if game is None or game.table.due_at is None or game.table.due_at > now:
            return False
        change, table = Change(game, now, by_the_clock=True), game.table
        if table.clock_stopped_at:
            _make_good(change, table.clock_stopped_at)
        elif table.host_deadline and table.host_deadline <= now:
            consent.give_up_on_host(change)
        elif table.starts_at and table.starts_at <= now:
            seating.start(change)
        elif table.deadline and table.deadline <= now:
            change.play(Move("time_out" if table.turn_seconds else "hurried_out"))
        else:
            table.due_at = table.next_deadline
        change.finish()
    return True


def _play_a_stretch(table_id: UUID, now: datetime) -> bool:
    [game] = storage.load_games([table_id])
    if not game.is_playing_by_itself:
        return _handle(table_id, now)
    return Change(game, now, by_the_clock=True).play_a_stretch()


def _make_good(change: Change, stopped_at: datetime) -> None:
    """Reset each deadline after an outage, to the time that it had left when the clock stopped plus `GRACE`."""
    table = change.table

    def time_left(ends_at: datetime) -> timedelta:
        return max(ends_at - stopped_at, timedelta()) + GRACE

    table.clock_stopped_at = None
    if table.deadline:
        change.restart_clock(time_left(table.deadline))
    if table.starts_at:
        table.starts_at = change.now + min(time_left(table.starts_at), matchmaking.QUICK_MATCH_WAIT)
        change.journal.announce_fields(starts_at=table.starts_at)
    if table.host_deadline:
        table.host_deadline = change.now + min(time_left(table.host_deadline), consent.HOST_HAS)
        change.journal.announce_fields(host_deadline=table.host_deadline)
