import re
import uuid
from datetime import UTC, datetime, timedelta

import pytest
from django.core import serializers
from django.utils import timezone

from accounts import services
from accounts.models import IdempotencyKey, LoginLink, User
from accounts.services import login_links
from tests.support.apps import AppCaller
from tests.support.client import Caller, pointers
from tests.support.races import code_of, hold_first_call, together

KEY = {"Idempotency-Key": "one"}


def link_of(caller, **body):
    return caller.post("auth/login-link/", body, expect=201)


def redeem(code, expect=200, route="auth/redeem/"):
    return Caller().post(route, {"code": code}, expect=expect)


def preview(code, expect=200):
    return redeem(code, expect, "auth/redeem/preview/")


def test_a_link_signs_a_guest_in_once_and_a_preview_does_not_use_it_up(host):
    table = host.create()
    link = link_of(host, table=table["id"])
    assert link["url"] == f"http://testserver/#/link/{link['code']}/{table['id']}"
    assert preview(link["code"]) == {"user_id": host.user["id"], "name": "Host", "expires_at": link["expires_at"]}
    phone = Caller(**redeem(link["code"]))
    assert (phone.user, phone.read(table)["my_seats"]) == (host.user, [0])
    assert len(host.everything("me/tokens/")) == 2
    redeem(link["code"], "bad_credentials")
    preview(link["code"], "bad_credentials")


def test_an_apps_user_gets_a_link_and_its_code_can_be_typed_loosely(db):
    person = Caller(**AppCaller().post("auth/external/", {"external_id": "chat:1"}))
    link = link_of(person)
    assert link["url"].endswith(f"/#/link/{link['code']}")
    assert redeem(f" {link['code'].lower().replace('-', ' ').replace('0', 'o')}\n")["user"] == person.user


def test_a_link_lasts_ten_minutes_and_is_then_cleaned_up(host):
    link = link_of(host)
    expires_at = datetime.fromisoformat(link["expires_at"])
    assert timedelta(minutes=9) < expires_at - datetime.now(UTC) <= timedelta(minutes=10)
    LoginLink.objects.update(expires_at=timezone.now())
    redeem(link["code"], "bad_credentials")
    services.drop_expired(now=timezone.now())
    assert not LoginLink.objects.exists()


@pytest.mark.parametrize(
    "end",
    [
        lambda caller: caller.post("auth/logout/"),
        lambda caller: caller.delete("me/"),
        lambda caller: User.objects.filter(id=caller.user["id"]).update(is_active=False),
    ],
)
def test_a_link_ends_with_its_token(host, end):
    link = link_of(host)
    end(host)
    redeem(link["code"], "bad_credentials")


def test_another_device_signing_out_leaves_the_link(host):
    phone, link = Caller(**redeem(link_of(host)["code"])), link_of(host)
    phone.post("auth/logout/")
    redeem(link["code"])


def test_a_retry_gets_the_same_link_although_nothing_stored_reveals_it(host):
    link = host.post("auth/login-link/", headers=KEY)
    assert host.post("auth/login-link/", headers=KEY) == link
    stored = IdempotencyKey.objects.get().body + serializers.serialize("json", [LoginLink.objects.get()])
    assert link["code"].replace("-", "") not in stored.upper().replace("-", "")
    assert not re.search("|".join(link["qr"]), stored)
    phone = Caller(**redeem(link["code"]))
    phone.post("auth/login-link/", headers=KEY, expect="idempotency_key_reused")
    redeem(host.post("auth/login-link/", headers=KEY)["code"], "bad_credentials")


def test_the_table_must_be_one_that_the_caller_can_see(host, stranger):
    for table in (host.create()["id"], str(uuid.uuid4())):
        stranger.post("auth/login-link/", {"table": table}, expect="not_found")
    assert pointers(stranger.post("auth/login-link/", {"table": "mine"}, expect="invalid")) == ["#/table"]
    assert not LoginLink.objects.exists()


def test_only_wrong_codes_are_limited_on_both_routes_together(host, settings):
    settings.RATE_LIMITS = True
    code = link_of(host)["code"]
    for _ in range(10):
        preview(code)
        preview("wrong", "bad_credentials")
        redeem("wrong", "bad_credentials")
    redeem(code, "throttled")


@pytest.mark.postgres
@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize(("locks", "successes"), [(True, 1), (False, 2)])
def test_the_lock_lets_only_one_of_two_devices_use_a_code(host, monkeypatch, locks, successes):
    attempt = code_of(Caller(), "post", "auth/redeem/", {"code": link_of(host)["code"]})
    meanwhile = hold_first_call(monkeypatch, LoginLink, "delete")
    if not locks:
        monkeypatch.setattr(login_links, "lock_open_accounts", lambda ids: None)
    assert together(attempt, meanwhile(attempt)).count("ok") == successes
