"""Requests as real clients send them."""

import gzip
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from accounts.models import User
from tests.support.client import Caller, pointers

PASSWORD = "three lamps and a kite"


@pytest.mark.parametrize("path", ["//api/v1/presets/", "/api/v1//presets", "/api//v1/presets//"])
def test_a_doubled_slash_gives_the_same_answer(anyone, path):
    response = Caller(checks_schema=False).send("get", "/", headers={"Origin": "https://cards.example"}, PATH_INFO=path)
    assert (response.json(), response["Access-Control-Allow-Origin"]) == (anyone.get("presets/"), "*")


def test_a_compressed_body_is_refused_by_its_encoding(host):
    headers = {"Content-Encoding": "gzip"}
    problem = host.post("tables/", gzip.compress(b"{}"), headers=headers, expect="unsupported_media_type")
    assert "gzip" in problem["detail"]
    host.post("tables/", {}, headers={"Content-Encoding": "UTF-8"}, expect=201)


@pytest.mark.parametrize(
    ("since", "found"),
    [
        ("2026-10-20T18:00:00+05:45", 1),
        ("2026-10-20T18:00:01+0545", 0),
        ("2026-10-20%2018:00+05:45", 1),
        ("2026-10-20T17:00+05", 1),
        ("2026-10-20+12:15", 1),
        ("2026-10-20+12:16", 0),
    ],
)
def test_an_unescaped_plus_in_a_time_is_read_as_meant(host, since, found):
    host.create(start=True)
    User.objects.get().seats.update(started_at="2026-10-20T12:15:00Z")
    assert len(host.everything(f"me/matches/?since={since}")) == found


def test_an_address_as_a_username_is_not_the_name_that_others_see(db):
    assert Caller.registered("kite@example.org").user["name"].startswith("Player ")
    assert Caller.registered("@kite").user["name"] == "@kite"


def test_stored_names_that_are_addresses_are_mended(db):
    for username, name in (("kite@example.org", "kite@example.org"), ("maya@example.org", "Maya"), ("@ravi", "@ravi")):
        User.objects.create_user(username, name=name)
    import_module("accounts.migrations.0002_hide_addresses_in_names").hide_addresses(apps, connection.schema_editor())
    assert sorted(user.name.split()[0] for user in User.objects.all()) == ["@ravi", "Maya", "Player"]


@pytest.mark.parametrize("header", ["Token {}", "token  {}", "JWT {}", "{}"])
def test_a_guest_who_registers_under_another_scheme_becomes_the_account(host, anyone, header):
    body, headers = {"username": "kite", "password": PASSWORD}, {"Authorization": header.format("0" * 64)}
    anyone.post("auth/register/", body, headers=headers, expect="not_authenticated")
    session = anyone.post("auth/register/", body, headers={"Authorization": header.format(host.token)})
    assert (session["user"]["id"], User.objects.count()) == (host.user["id"], 1)


def test_a_username_may_hold_a_joiner_but_is_not_told_apart_by_it(anyone):
    account = Caller.registered("सूर्\u200dय")
    assert account.user["username"] == "सूर्\u200dय"
    assert anyone.post("auth/login/", {"username": "सूर्य", "password": PASSWORD})["user"] == account.user
    for username in ("सूर्य", "सूर्\u200cय", "\u200d", "सूर्य\u3164"):
        problem = anyone.post("auth/register/", {"username": username, "password": PASSWORD}, expect="invalid")
        assert pointers(problem) == ["#/username"]


@pytest.mark.parametrize("name", ["\u3164", "\uffa0 \u115f", "\u2800\u200d"])
def test_an_invisible_name_is_refused_by_the_api_and_the_admin(host, admin_client, name):
    assert pointers(host.patch("me/", {"name": name}, expect="invalid")) == ["#/name"]
    new = {"username": "kite", "password1": PASSWORD, "password2": PASSWORD}
    for path, form in (("add/", new), (f"{host.user['id']}/change/", {})):
        page = admin_client.post(f"/admin/accounts/user/{path}", form | {"name": name})
        assert "A name needs a visible character." in page.content.decode()
    assert (host.get("me/")["name"], User.objects.count()) == ("Host", 2)


@pytest.mark.parametrize("headers", [{}, {"Idempotency-Key": "k"}])
def test_weak_new_passwords_lock_nobody_out(anyone, headers):
    account = Caller.registered("marigold")
    for _ in range(11):
        body = {"old_password": PASSWORD, "new_password": "123"}
        assert pointers(account.post("auth/password/", body, headers=headers, expect="invalid")) == ["#/new_password"]
    anyone.post("auth/login/", {"username": "marigold", "password": PASSWORD}, expect=200)


def test_wrong_old_passwords_still_count(db):
    account, body = Caller.registered("marigold"), {"old_password": "wrong", "new_password": "123"}
    answers = [account.send("post", "auth/password/", body, headers={"Idempotency-Key": "k"}) for _ in range(11)]
    assert [answer.status_code for answer in answers] == [400] * 10 + [429]
