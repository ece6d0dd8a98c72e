"""Which notices are due at a webhook, and what becomes of each try. `games.live.webhooks` makes the calls."""

from collections.abc import Mapping
from datetime import datetime, timedelta
from uuid import UUID

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from accounts.models import App
from games.models import Delivery
from games.selectors.notices import NoticeDocument, apps_with_webhooks, documents_by_id
from inbetween_api.db import database, transactions

RETRY_AFTER = tuple(
    timedelta(seconds=seconds) for seconds in (3, 10, 30, 120, 600, 1800, 3600, 2 * 3600, 4 * 3600, 8 * 3600, 9 * 3600)
)
TIME_TO_ANSWER = timedelta(seconds=10)
CLAIMED_FOR = 2 * TIME_TO_ANSWER
"""Then the process that claimed it is taken to have died, and any may try again."""
MOST_CALLS_AN_APP = 50


def claim_due(calls_in_flight: Mapping[UUID, int], now: datetime) -> list[tuple[App, NoticeDocument]]:
    """Each app has calls of its own to fill, so one that is slow takes none from another."""
    if not database.query("SELECT 1 FROM games_delivery LIMIT 1"):
        # Most sites have no webhook, and every worker asks twice a second.
        return []
    due = Delivery.objects.filter(due_at__lte=now)
    claimed: dict[int, App] = {}
    for app in apps_with_webhooks().filter(Exists(due.filter(app=OuterRef("id")))):
        if room := MOST_CALLS_AN_APP - calls_in_flight.get(app.id, 0):
            with transactions.write_transaction():
                free = due.filter(app=app).select_for_update(skip_locked=True).order_by("due_at", "notice_id")
                ids = list(free.values_list("notice_id", flat=True)[:room])
                Delivery.objects.filter(notice_id__in=ids).update(due_at=now + CLAIMED_FOR)
            claimed |= dict.fromkeys(ids, app)
    return [(claimed[notice["id"]], notice) for notice in documents_by_id(claimed)]


def record(faults: Mapping[int, str | None], now: datetime) -> None:
    """`faults` has what went wrong with each notice, by its id, or None if the receiver took it."""
    with transactions.write_transaction():
        Delivery.objects.filter(notice_id__in=[each for each, fault in faults.items() if fault is None]).delete()
        for delivery in Delivery.objects.filter(notice_id__in=[each for each, fault in faults.items() if fault]):
            due_at = now + RETRY_AFTER[delivery.failures] if delivery.failures < len(RETRY_AFTER) else None
            failure = {"failures": delivery.failures + 1, "failed_at": now, "fault": faults[delivery.notice_id]}
            Delivery.objects.filter(notice_id=delivery.notice_id).update(due_at=due_at, **failure)


def resend(deliveries: QuerySet[Delivery]) -> int:
    """One more try, at once. It gives how many, leaving out those whose app has no webhook now."""
    return deliveries.filter(app__in=apps_with_webhooks()).update(due_at=timezone.now())
