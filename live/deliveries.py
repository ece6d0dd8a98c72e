"""Which notices are due at a webhook, and what becomes of each try. `live.webhooks` makes the calls."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import App
from inbetween_api.db import transactions
from inbetween_api.ops.metrics import Gauges
from live.models import Delivery
from live.selectors import NoticeDocument, apps_with_webhooks, documents_by_id

RETRY_AFTER = tuple(
    timedelta(seconds=seconds) for seconds in (3, 10, 30, 120, 600, 1800, 3600, 2 * 3600, 4 * 3600, 8 * 3600, 9 * 3600)
)
TIME_TO_ANSWER = timedelta(seconds=15)
CLAIMED_FOR = 2 * TIME_TO_ANSWER
"""After this, the process that claimed a delivery is presumed dead, and any process may try again."""
LONGEST_PAUSE = timedelta(hours=24)
MOST_CALLS_AN_APP = 50


def claim_due(calls_in_flight: Mapping[UUID, int], now: datetime) -> list[tuple[App, NoticeDocument]]:
    """Each app has its own limit on calls in flight, so a slow one delays no other."""
    claimed: dict[int, App] = {}
    due = Delivery.objects.filter(due_at__lte=now)
    for app in (
        apps_with_webhooks().filter(Exists(due.filter(app=OuterRef("id")))).exclude(webhook_paused_until__gt=now)
    ):
        if room := MOST_CALLS_AN_APP - calls_in_flight.get(app.id, 0):
            with transactions.write_transaction():
                free = due.filter(app=app).order_by("due_at", "pk").select_for_update(no_key=True, skip_locked=True)
                ids = list(free.values_list("pk", flat=True)[:room])
                Delivery.objects.filter(pk__in=ids).update(due_at=now + CLAIMED_FOR)
            claimed |= dict.fromkeys(ids, app)
    return [(claimed[notice["id"]], notice) for notice in documents_by_id(claimed)] if claimed else []


def record(faults: Mapping[int, str | None], now: datetime) -> None:
    """`faults` has what went wrong with each notice, by its id, or None if the receiver took it."""
    failed = [each for each, fault in faults.items() if fault]
    with transactions.write_transaction():
        Delivery.objects.filter(pk__in=[each for each, fault in faults.items() if fault is None]).delete()
        for delivery in Delivery.objects.filter(notice_id__in=failed) if failed else ():
            due_at = now + RETRY_AFTER[delivery.failures] if delivery.failures < len(RETRY_AFTER) else None
            failure = {"failures": delivery.failures + 1, "failed_at": now, "fault": faults[delivery.notice_id]}
            Delivery.objects.filter(notice_id=delivery.notice_id).update(due_at=due_at, **failure)


def pause(app: App, until: datetime) -> None:
    """Make no call to its webhook until then, for any notice."""
    until = min(until, timezone.now() + LONGEST_PAUSE)
    _as_called(app).exclude(webhook_paused_until__gt=until).update(webhook_paused_until=until)


def turn_off(app: App) -> None:
    """Its waiting notices are given up, and listed as failures so that staff can resend them."""
    with transactions.write_transaction():
        if _as_called(app).update(webhook_gone_at=(now := timezone.now())):
            waiting = Delivery.objects.filter(app=app)
            waiting.filter(failures=0).update(failures=1, failed_at=now, fault="The webhook was turned off.")
            waiting.update(due_at=None)


def _as_called(app: App) -> QuerySet[App]:
    """Empty if staff have changed the address since, so that the old address has no say."""
    return App.objects.filter(id=app.id, webhook_url=app.webhook_url)


def resend(deliveries: QuerySet[Delivery]) -> int:
    """Try each once more, at once. Returns how many, leaving out those whose app has no working webhook."""
    App.objects.filter(id__in=deliveries.values("app")).update(webhook_paused_until=None)
    return deliveries.filter(app__in=apps_with_webhooks()).update(due_at=timezone.now())


def backlog() -> Gauges:
    return {"inbetween_webhook_backlog": ("Notices yet to be taken.", Delivery.objects.exclude(due_at=None).count())}
