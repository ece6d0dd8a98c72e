from datetime import timedelta
from itertools import pairwise

import pytest
from django.utils import timezone

from accounts.services import revoke_app
from live import deliveries, notices
from live.models import Delivery
from tests.support.apps import AppCaller


@pytest.fixture
def bot(db):
    """It has two notices to be sent."""
    bot = AppCaller(webhook_url="http://127.0.0.1/never-called")
    for app in (bot, AppCaller("No webhook")):
        app.person("kite").create(start=True)
    notices.publish()
    return bot


def claimed(now, in_flight=None):
    return [notice["id"] for _, notice in deliveries.claim_due(in_flight or {}, now)]


def test_a_claim_is_exclusive_until_it_runs_out(bot):
    now, ids = timezone.now(), [notice["id"] for notice in bot.everything("notices/")]
    assert (claimed(now), claimed(now)) == (ids, [])
    deliveries.record({ids[0]: None}, now)
    assert claimed(now + deliveries.CLAIMED_FOR) == ids[1:]


def test_retries_start_within_ten_seconds_and_back_off_for_a_day(bot):
    tries = [timezone.now()]
    while tries[-1]:
        deliveries.record(dict.fromkeys(claimed(tries[-1]), "It answered 500."), tries[-1])
        tries.append(Delivery.objects.first().due_at)
    waits = [later - earlier for earlier, later in pairwise(tries[:-1])]
    assert (waits[0] < timedelta(seconds=10), waits == sorted(waits), sum(waits, timedelta()).days) == (True, True, 1)
    assert deliveries.resend(Delivery.objects.all()) == len(claimed(timezone.now())) == 2


def test_a_busy_app_takes_no_calls_from_another_and_a_revoked_one_gets_none(bot):
    other = AppCaller("Other", webhook_url=bot.app.webhook_url)
    other.person("kite").create(start=True)
    notices.publish()
    due = deliveries.claim_due({bot.app.id: deliveries.MOST_CALLS_AN_APP - 1}, timezone.now())
    assert sorted(app.name for app, _ in due) == ["Chat bot", "Other", "Other"]
    revoke_app(bot.app)
    assert claimed(timezone.now()) == []
