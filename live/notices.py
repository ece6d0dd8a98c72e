"""Gives queued notices their ids, and drops old ones.

A move only queues its notices, so moves never wait for each other's commits. A reader calls `publish` first.
"""

from collections.abc import Iterable, Mapping
from datetime import UTC, datetime, timedelta
from typing import Any
from uuid import UUID

from django.core.management.color import no_style
from django.db import connection
from django.utils import timezone

from accounts.models import User
from inbetween_api.db import database, transactions
from live.models import Delivery, Notice, QueuedNotice
from live.selectors import NOTICE_TYPES, apps_with_webhooks, latest_id

ACCOUNT_RENAMED = "account_renamed"
KEPT_FOR = timedelta(days=7)
MOST_AT_ONCE = 2000
_IDS_SKIPPED, _IDS_SKIPPED_A_SECOND = 10_000_000, 10
_IDS_COUNTED_FROM = datetime(2026, 12, 1, tzinfo=UTC)


def register_types(types: Iterable[str]) -> None:
    """An app calls this as it loads, so that the schema lists its types."""
    NOTICE_TYPES.extend(map(str, types))


def send(kind: str, subject: str, tables: Mapping[UUID, UUID | None], *, reason: str | None = None) -> None:
    """Queue a notice for each account in `tables`, which gives the table that its notice names, if any."""
    now = timezone.now()
    QueuedNotice.objects.bulk_create(
        QueuedNotice(type=kind, subject=subject, user_id=user_id, table_id=table_id, reason=reason, at=now)
        for user_id, table_id in tables.items()
    )


def tell_of_a_new_name(*, user: User, **_: Any) -> None:
    send(ACCOUNT_RENAMED, f"account:{user.id}", {user.id: None})


def publish() -> None:
    if not QueuedNotice.objects.exists():
        return
    with transactions.write_transaction():
        database.lock_names("notices")
        queued: list[Any] = list(QueuedNotice.objects.order_by("id").values()[:MOST_AT_ONCE])
        QueuedNotice.objects.filter(id__in=[row.pop("id") for row in queued]).delete()
        accounts = User.objects.filter(id__in={row["user_id"] for row in queued}, is_active=True)
        apps = dict(accounts.values_list("id", "app"))
        published = [Notice(app_id=apps[row["user_id"]], **row) for row in queued if row["user_id"] in apps]
        Notice.objects.bulk_create(published)
        _schedule_deliveries([notice for notice in published if notice.app_id])


def _schedule_deliveries(notices: list[Notice]) -> None:
    """Queue a webhook call for each of these notices whose app has a webhook."""
    if notices:
        called, now = set(apps_with_webhooks().values_list("id", flat=True)), timezone.now()
        Delivery.objects.bulk_create(
            Delivery(notice=notice, app_id=notice.app_id, due_at=now) for notice in notices if notice.app_id in called
        )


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
        Notice.objects.create(id=past_all, at=now)
        for statement in connection.ops.sequence_reset_sql(no_style(), [Notice]):
            cursor.execute(statement)


def drop_notices_of(*, user: User, **_: Any) -> None:
    """Drop an erased account's notices. The lock waits for any publisher that still saw the account as open."""
    database.lock_names("notices")
    QueuedNotice.objects.filter(user_id=user.id).delete()
    Delivery.objects.filter(notice__user=user).delete()
    Notice.objects.filter(user=user).update(user=None, app=None)
