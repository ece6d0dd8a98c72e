import re

import pytest
from django.contrib.admin.models import LogEntry
from django.utils import timezone

from accounts.models import App
from live import deliveries, notices
from live.models import Delivery
from tests.support.apps import AppCaller
from tests.support.client import Caller
from tests.support.staff import staff_with

APPS, FAILURES = "/admin/accounts/app/", "/admin/live/delivery/"
FORM = {"name": "Chat bot", "most_new_accounts": 1, "most_wrong_invites": 9, "most_streams": 2}


def secrets_on(page):
    return re.findall(r"(?:ibk_|whsec_)[\w+/=]+", page.content.decode())


def signs_in(key):
    return Caller(key).send("post", "auth/external/", {"external_id": "kite"}).status_code < 300


def test_staff_create_rotate_and_revoke_and_see_each_secret_once(db):
    staff = staff_with("add_app", "change_app")
    page = staff.post(f"{APPS}add/", FORM)
    key, secret = secrets_on(page)
    app = App.objects.get()
    assert (signs_in(key), app.webhook_secret, "no-store" in page["Cache-Control"]) == (True, secret, True)
    staff.post(f"{APPS}{app.id}/change/", FORM | {"webhook_url": "https://bot.example/notices", "most_streams": 5})
    assert list(App.objects.values_list("webhook_url", "most_streams")) == [("https://bot.example/notices", 5)]
    for path in ("", f"{app.id}/change/", f"{app.id}/history/", f"{app.id}/do/rotate-key/", f"{app.id}/do/revoke/"):
        page = staff.get(APPS + path)
        assert (page.status_code, secrets_on(page), signs_in(key)) == (200, [], True)
    [new_key] = secrets_on(staff.post(f"{APPS}{app.id}/do/rotate-key/"))
    assert (signs_in(key), signs_in(new_key)) == (False, True)
    assert secrets_on(staff.post(f"{APPS}{app.id}/do/rotate-secret/")) == [App.objects.get().webhook_secret] != [secret]
    staff.post(f"{APPS}{app.id}/do/revoke/")
    assert (signs_in(new_key), LogEntry.objects.count()) == (False, 5)


@pytest.mark.parametrize("action", ["rotate-key", "rotate-secret", "revoke"])
def test_view_only_staff_can_do_nothing_to_an_app(db, action):
    bot, viewer = AppCaller(), staff_with("view_app")
    assert action not in viewer.get(f"{APPS}{bot.app.id}/change/").content.decode()
    assert viewer.post(f"{APPS}{bot.app.id}/do/{action}/").status_code == 403
    assert (signs_in(bot.token), App.objects.get().webhook_secret) == (True, bot.app.webhook_secret)


def test_failures_are_shown_and_can_be_resent(db):
    AppCaller(webhook_url="http://127.0.0.1/never-called").person("kite").create(start=True)
    notices.publish()
    failed = Delivery.objects.first()
    deliveries.record({failed.pk: "It answered <503>."}, timezone.now())
    Delivery.objects.filter(pk=failed.pk).update(due_at=None)
    viewer, resend = staff_with("view_delivery"), {"action": "resend", "_selected_action": failed.pk}
    page = viewer.get(FAILURES)
    assert list(page.context["cl"].result_list) == [failed]
    assert re.search("It answered &lt;503&gt;.*given up", page.content.decode())
    viewer.post(FAILURES, resend)
    assert Delivery.objects.get(pk=failed.pk).due_at is None
    staff_with("view_delivery", "resend_delivery").post(FAILURES, resend)
    assert Delivery.objects.get(pk=failed.pk).due_at <= timezone.now()
    assert LogEntry.objects.get().change_message == "Resending 1 notice."


def test_a_filter_cannot_spell_out_a_secret(admin_client):
    for path in (f"{APPS}?webhook_secret__startswith=w", f"{FAILURES}?app__webhook_secret__startswith=w"):
        assert admin_client.get(path).status_code == 400
