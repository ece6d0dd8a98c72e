"""Gives queued notices their ids, and drops old ones.

A move only queues its notices, so moves never wait for each other's commits. A reader calls `publish` first.
"""

from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import UUID

from django.core.management.color import no_style
from django.db import connection
from django.utils import timezone

from accounts.models import User
from games.models import Delivery, Notice, NoticeType, QueuedNotice, storage
from games.selectors.notices import APPS_WITH_WEBHOOKS, latest_id
from inbetween_api.db import database, transactions

KEPT_FOR = timedelta(days=7)
MOST_AT_ONCE = 2000
_IDS_SKIPPED, _IDS_SKIPPED_A_SECOND = 10_000_000, 10
_IDS_COUNTED_FROM = datetime(2026, 12, 1, tzinfo=UTC)

# Raw SQL, because every move makes a notice, and the ORM would spend more time on each than the database does.
_QUEUED = f"SELECT id FROM games_queuednotice ORDER BY id LIMIT {MOST_AT_ONCE}"
_PUBLISH = f"""
    INSERT INTO games_notice (app_id, {", ".join(f'"{column}"' for column in storage.NOTICE_COLUMNS)})
    SELECT u.app_id, {", ".join(f'q."{column}"' for column in storage.NOTICE_COLUMNS)}
    FROM games_queuednotice q JOIN accounts_user u ON u.id = q.user_id
    WHERE q.id {database.in_list("bigint")} AND u.is_active ORDER BY q.id
    RETURNING id, app_id
"""
_UNQUEUE = f"DELETE FROM games_queuednotice WHERE id {database.in_list('bigint')}"
_SCHEDULE = f"""
    INSERT INTO games_delivery (notice_id, app_id, due_at, failures, fault) SELECT id, app_id, %s, 0, ''
    FROM games_notice WHERE id {database.in_list("bigint")} AND app_id IN ({APPS_WITH_WEBHOOKS})
"""


def send(kind: NoticeType, tables: Mapping[UUID, UUID]) -> None:
    """Queue notices outside a change to a table. `tables` maps each account's id to the table that its notice names."""
    now = timezone.now()
    QueuedNotice.objects.bulk_create(
        QueuedNotice(type=kind, user_id=user_id, table_id=table_id, at=now) for user_id, table_id in tables.items()
    )


def publish() -> None:
    if not database.query(_QUEUED):
        return
    with transactions.write_transaction():
        database.lock_names("notices")
        ids = [str(queued_id) for (queued_id,) in database.query(_QUEUED)]
        published = database.query(_PUBLISH, [database.as_list(ids)])
        database.query(_UNQUEUE, [database.as_list(ids)])
        _schedule_deliveries([str(notice_id) for notice_id, app_id in published if app_id])


def _schedule_deliveries(ids: list[str]) -> None:
    """Queue a webhook call for each of these notices whose app has a webhook."""
    if ids:
        database.query(_SCHEDULE, [database.as_timestamp(timezone.now()), database.as_list(ids)])


def drop_old_notices(now: datetime) -> None:
    """Delete expired notices except the latest, so that ids keep rising after a dump is loaded elsewhere."""
    oldest = Notice.objects.filter(id__lt=latest_id()).order_by("id").values_list("id", "at")
    while ids := [notice_id for notice_id, at in oldest[:MOST_AT_ONCE] if at < now - KEPT_FOR]:
        with transactions.write_transaction():
            Notice.objects.filter(id__in=ids).only("id").delete()


def skip_lost_ids(*, highest_id: int, **_: Any) -> None:
    """After a restore, move the ids past any that were issued since the backup.

    If the database that issued them is lost, only the time can tell this restore from an earlier one. The time in
    milliseconds would be simpler, but a generated client may hold an id in 32 bits.
    """
    now = timezone.now()
    latest, latest_at = Notice.objects.order_by("id").values_list("id", "at").last() or (0, now)

    def ids_since(moment: datetime) -> int:
        return int(max((now - moment).total_seconds(), 0) * _IDS_SKIPPED_A_SECOND)

    past_all = max(highest_id + 1, latest + _IDS_SKIPPED + ids_since(latest_at), ids_since(_IDS_COUNTED_FROM))
    # It is nobody's notice. As a row, it keeps every listener's `after` valid, and survives a dump.
    with transactions.write_transaction(), connection.cursor() as cursor:
        Notice.objects.create(id=past_all, table_id=UUID(int=0), at=now)
        for statement in connection.ops.sequence_reset_sql(no_style(), [Notice]):
            cursor.execute(statement)


def drop_notices_of(*, user: User, **_: Any) -> None:
    """Drop an erased account's notices. The lock waits for any publisher that still saw the account as open."""
    database.lock_names("notices")
    QueuedNotice.objects.filter(user_id=user.id).delete()
    Delivery.objects.filter(notice__user=user).delete()
    Notice.objects.filter(user=user).update(user=None, app=None)
