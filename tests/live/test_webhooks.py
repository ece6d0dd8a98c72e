"""The sender against a receiver on loopback, one turn of its loop at a time."""

import asyncio
from datetime import timedelta

import aiohttp
import pytest
from aiohttp import web
from django.utils import timezone
from django.utils.http import http_date
from standardwebhooks import Webhook, WebhookVerificationError

from accounts.models import App
from accounts.services import resume_webhook, rotate_webhook_secret
from live import deliveries, notices, webhooks
from live.models import Delivery
from tests.support.apps import AppCaller
from tests.support.proxy import proxy_to
from tests.support.staff import staff_with, words_on
from tests.support.webhooks import receiver


def app_with_notices(url):
    bot = AppCaller(webhook_url=url)
    add_notices(bot)
    return bot


def add_notices(bot):
    bot.person("kite").create(start=True)
    notices.publish()


def send_due(seconds_from_now=0):
    """Makes the calls that are due by then, records what came of them, and returns how many there were."""
    due = deliveries.claim_due({}, timezone.now() + timedelta(seconds=seconds_from_now))

    async def call():
        async with aiohttp.ClientSession() as session:
            sender = webhooks._Sender(session, None)
            await asyncio.gather(*(sender._deliver(app, notice) for app, notice in due))
        return sender

    sender = asyncio.run(call())
    webhooks._take_turn(sender._faults, sender._requests, {app.id: deliveries.MOST_CALLS_AN_APP for app, _ in due})
    return len(due)


@pytest.mark.parametrize(
    ("status", "header", "wait"),
    [(429, "600", 600), (503, "a date", 600), (429, "9" * 400, 24 * 3600), (429, "soon", 0), (429, "-5", 0)],
)
def test_retry_after_holds_back_every_notice(db, status, header, wait):
    header = http_date(timezone.now().timestamp() + wait) if header == "a date" else header
    with receiver(lambda _: status, {"Retry-After": header}) as (url, _):
        bot = app_with_notices(url)
        assert send_due() == 2
        add_notices(bot)
        if wait:
            assert send_due(wait - 60) == 0
            assert "as its Retry-After asked" in words_on(staff_with("view_app").get("/admin/accounts/app/"))
        assert send_due(wait + 4) == 4


def test_a_new_address_is_not_held_back_by_the_old_ones_pause(db):
    with receiver(lambda _: 429, {"Retry-After": "3600"}) as (url, _):
        bot = app_with_notices(url)
        assert (send_due(), send_due(4)) == (2, 0)
        resume_webhook(bot.app)
        assert send_due(4) == 2


def test_410_turns_the_webhook_off_until_staff_turn_it_on(db):
    staff = staff_with("change_app")
    with receiver(lambda number: 410 if number <= 2 else 204) as (url, calls):
        bot = app_with_notices(url)
        page = f"/admin/accounts/app/{bot.app.id}/change/"
        assert "resume-webhook" not in staff.get(page).text
        send_due()
        add_notices(bot)
        assert (send_due(10**6), deliveries.resend(Delivery.objects.all())) == (0, 0)
        assert "because it answered 410 Gone" in words_on(staff.get(page))
        staff.post(page.replace("change", "do/resume-webhook"))
        add_notices(bot)
        assert (deliveries.resend(Delivery.objects.filter(failures=1)), send_due(), len(calls)) == (2, 4, 6)


def test_a_new_address_turns_it_on_and_the_old_address_has_no_more_say(db):
    old = AppCaller(webhook_url="http://127.0.0.1/old").app
    deliveries.turn_off(old)
    form = {"name": "Bot", "most_new_accounts": 1, "most_wrong_invites": 9, "most_streams": 2}
    staff_with("change_app").post(
        f"/admin/accounts/app/{old.id}/change/", form | {"webhook_url": "http://127.0.0.1/new"}
    )
    deliveries.turn_off(old)
    assert App.objects.get().webhook_gone_at is None


def accepts(secret, call):
    try:
        return bool(Webhook(secret).verify(call[1], call[2]))
    except WebhookVerificationError:
        return False


@pytest.mark.parametrize(("then", "old_works"), [("nothing", True), ("a day passes", False), ("ended at once", False)])
def test_the_old_secret_signs_too_for_a_day(db, then, old_works):
    with receiver(lambda _: 204) as (url, calls):
        app = app_with_notices(url).app
        oldest, old = app.webhook_secret, rotate_webhook_secret(app)
        form = {"end_old": "on"} if then == "ended at once" else {}
        staff_with("change_app").post(f"/admin/accounts/app/{app.id}/do/rotate-secret/", form)
        app.refresh_from_db()
        if then == "a day passes":
            assert timedelta(hours=23) < app.old_secret_until - timezone.now() <= timedelta(hours=24)
            App.objects.update(old_secret_until=timezone.now())
        send_due()
    assert [accepts(secret, calls[0]) for secret in (app.webhook_secret, old, oldest)] == [True, old_works, False]


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("/a%2Fb/%7Ex/../c?sig=a%2Fb%3d+c&x=%41&y=[1]|{2}", "/a%2Fb/%7Ex/../c?sig=a%2Fb%3d+c&x=%41&y=[1]|{2}"),
        ("/ü%2F?q=é#part", "/%C3%BC%2F?q=%C3%A9"),
    ],
)
def test_the_address_is_called_as_it_was_typed(db, typed, sent):
    with receiver(lambda _: 204) as (url, calls):
        app_with_notices(url.replace("//", "//bot:p%40ss@") + typed)
        send_due()
    assert {(path, headers["Authorization"]) for path, _, headers in calls} == {(f"/hook{sent}", "Basic Ym90OnBAc3M=")}


def test_a_call_goes_through_the_environments_proxy_whose_password_is_not_shown(db, monkeypatch):
    with receiver(lambda _: 204) as (url, calls), proxy_to("", lambda request: web.Response(status=407)) as proxy:
        monkeypatch.setenv("https_proxy", proxy.url.replace("http://", "maya:marigold@"))
        monkeypatch.setenv("no_proxy", "")
        app_with_notices(url.replace("http:", "https:"))
        send_due()
    assert ({method for _, method, _, _ in proxy.seen}, calls) == ({"CONNECT"}, [])
    assert set(Delivery.objects.values_list("fault", flat=True)) == {"The proxy answered 407."}
