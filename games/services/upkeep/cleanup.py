"""Closes idle tables and drops what has expired. It never deletes a played match."""

from collections.abc import Iterator
from datetime import datetime, timedelta
from typing import Any

from django.conf import settings
from django.contrib.admin.models import LogEntry
from django.db.models import PROTECT, Exists, ManyToOneRel, OuterRef, Q, QuerySet
from knox.models import AuthToken

from accounts.models import User
from accounts.services import drop_expired
from games.models import OPEN_STATUSES, ClockState, Event, Seat, Status, Table
from games.records import ranking
from games.services.change import changing
from games.services.deadlines import clock_state
from games.services.lobby import seating
from games.signals import cleaning_up
from inbetween_api.db import transactions
from live import access, notices

CLEAN_EVERY = timedelta(minutes=10)
UNUSED_GUEST_KEPT_FOR = timedelta(days=30)
_GUESTS_AT_ONCE = 200


def clean_up(*, now: datetime) -> dict[str, int]:
    access.drop_old_changes(now)
    notices.drop_old_notices(now)
    return {"tables": _abandon_idle_tables(now), **drop_expired(now=now), "guests": _drop_unused_guests(now)}


def clean_up_if_due(*, now: datetime) -> None:
    """Clean up if it is time to. If several clocks share the database, only one of them does it."""
    clock_state(now)
    if ClockState.objects.filter(cleaned_at__lt=now - CLEAN_EVERY).update(cleaned_at=now):
        clean_up(now=now)


def _abandon_idle_tables(now: datetime) -> int:
    waiting = Q(status=Status.WAITING, updated_at__lt=now - settings.IDLE_WHILE_WAITING)
    idle_since = now - settings.IDLE_WHILE_PLAYING
    # A table is not idle while a player still has time to decide.
    is_late = Q(deadline=None) | Q(deadline__lt=idle_since)
    playing = is_late & Q(status__in=(Status.PLAYING, Status.PAUSED), updated_at__lt=idle_since)
    # Without a clock, a vote or a new name must not keep one decision open for ever. Being resumed gives fresh time.
    resumed = Q(type="table_changed", data__has_key="status")
    goes_on = Q(type__in=("turn_started", "posts_dealt", "ace_called")) | resumed
    has_gone_on = Exists(Event.objects.filter(goes_on, table=OuterRef("id"), at__gte=idle_since))
    stalled = Q(~has_gone_on, status=Status.PLAYING, deadline=None, started_at__lt=idle_since)
    abandoned = 0
    spared = Q(*(tables for _, tables in cleaning_up.send(Table, now=now)), _connector=Q.OR)
    for table_id, version in (
        Table.objects.filter(waiting | playing | stalled).exclude(spared).values_list("id", "version")
    ):
        with changing(table_id, now=now) as change:
            if change.table.version == version:
                # Otherwise a player could keep a losing match out of their rating by never moving again.
                if awaited := change.game.awaited_seat():
                    ranking.rate_as_loss(change.game, awaited, now)
                seating.abandon(change)
                abandoned += 1
    return abandoned


def _drop_unused_guests(now: datetime) -> int:
    cutoff = now - UNUSED_GUEST_KEPT_FOR
    matters = Table.objects.filter(Q(started_at__isnull=False) | Q(status__in=OPEN_STATUSES))
    unused = User.objects.filter(
        ~Exists(Seat.objects.filter(Q(started_at__isnull=False) | Q(outcome=None), user=OuterRef("id"))),
        ~Exists(matters.filter(host=OuterRef("id"))),
        # Using a token renews it, so its expiry shows when the guest was last active.
        ~Exists(AuthToken.objects.filter(user=OuterRef("id"), expiry__gt=cutoff + settings.TOKEN_LIFETIME)),
        ~Exists(LogEntry.objects.filter(user=OuterRef("id"))),
        *(~Exists(rows) for rows in _rows_that_protect_an_account()),
        username=None,
        app=None,
        date_joined__lt=cutoff,
    )
    dropped = 0
    while ids := list(unused.values_list("id", flat=True)[:_GUESTS_AT_ONCE]):
        with transactions.write_transaction():
            dropped += unused.filter(id__in=ids).delete()[1].get("accounts.User", 0)
    return dropped


def _rows_that_protect_an_account() -> Iterator[QuerySet[Any]]:
    """An app keeps a guest, such as a club's member, by pointing to it with a PROTECT foreign key."""
    for relation in User._meta.get_fields(include_hidden=True):
        if isinstance(relation, ManyToOneRel) and relation.on_delete is PROTECT:
            yield relation.field.model._base_manager.filter(**{relation.field.name: OuterRef("id")})
