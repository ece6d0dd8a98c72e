"""Requests as real clients send them."""

import gzip
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from accounts.models import User
from tests.support.client import Caller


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
