"""Digits as a Nepali keyboard types them, and days as they fall in Kathmandu."""

import importlib
import io
from datetime import UTC, datetime
from types import SimpleNamespace

import pandas as pd
import pytest
from django.apps import apps
from django.core.exceptions import ImproperlyConfigured
from django.db import connection
from django.utils import timezone

from accounts.models import User
from games.models import Seat, Standing, Table
from games.records import ranking
from games.services import operations
from inbetween_api import environment
from tests.support.client import Caller, pointers, stopped, two_players

PASSWORD = "three lamps and a kite"
IN_NEPALI = str.maketrans("0123456789", "०१२३४५६७८९")
LATE_IN_UTC = datetime(2026, 10, 19, 20, 0, tzinfo=UTC)


def sign_in(username, password=PASSWORD, **options):
    return Caller().post("auth/login/", {"username": username, "password": password}, **options)


def test_codes_are_read_in_any_digits_and_passwords_are_not(host):
    table = host.create()
    Table.objects.update(invite_code="AB234567")
    assert host.get("invites/ab२३४५६७/")["id"] == table["id"]
    account = Caller.registered("दिदी७")
    reset = {
        "username": "दिदी7",
        "recovery_code": account.recovery_code.translate(IN_NEPALI),
        "new_password": "kites ७७ and lamps",
    }
    Caller().post("auth/recover/", reset)
    sign_in("दिदी७", "kites 77 and lamps", expect="bad_credentials")
    assert sign_in("दिदी৭", "kites ७७ and lamps")["user"]["username"] == "दिदी७"
    taken = Caller().post("auth/register/", {"username": "दिदी7", "password": PASSWORD}, expect="invalid")
    assert pointers(taken) == ["#/username"]


def test_accounts_that_differ_only_in_their_digits_all_still_sign_in_after_the_upgrade(db):
    usernames = ["दिदी७", "दिदी7", "दिदी৭", "भाइ२"]
    for number, username in enumerate(usernames):
        user_id = Caller.registered(f"someone{number}").user["id"]
        User.objects.filter(id=user_id).update(username=username, username_key=username)
    migration = importlib.import_module("accounts.migrations.0009_digits_in_usernames")
    migration.write_digits_in_ascii(apps, SimpleNamespace(connection=connection))
    for user in User.objects.all():
        user.save()
    assert [sign_in(typed)["user"]["username"] for typed in (*usernames, "भाइ2")] == [*usernames, "भाइ२"]


@pytest.fixture
def late_match(host, monkeypatch):
    """It started and ended at 01:45 on 20 October in Kathmandu."""
    friend = Caller.guest("Kite 7")
    with monkeypatch.context() as patch:
        patch.setattr(timezone, "now", lambda: LATE_IN_UTC)
        table = host.move(host.move(two_players(host, friend, name="टेबल २"), "stop"), "deal")
        friend.move(table, "stop")
        while (table := host.read(table))["status"] == "playing":
            person = (host, friend)[table["turn"]["seat"]]
            person.move(table, "deal" if "deal" in table["legal"] else "pass")
    return table


@pytest.mark.parametrize(
    ("query", "count"),
    [
        ("since=2026-10-20", 0),
        ("since=2026-10-20&tz=Asia/Kathmandu", 1),
        ("since=२०२६-१०-२०&until=२०२६-१०-२०&tz= asia/katmandu", 1),
        ("until=2026-10-19&tz=Asia/Kathmandu", 0),
        ("until=2026-10-19T20:00Z&tz=Asia/Kathmandu", 1),
        ("since=0001-01-01&tz=Asia/Kathmandu", 1),
        ("until=9999-12-31&tz=America/New York", 1),
        ("opponent=kite ७&search=टेबल 2", 1),
        ("opponent=kite ८", 0),
    ],
)
def test_filters_take_a_zone_and_any_digits(host, late_match, query, count):
    assert len(host.everything(f"me/matches/?{query}")) == count


@pytest.mark.parametrize("name", ["matches", "turns", "ledger"])
def test_each_file_ends_with_the_local_time(host, late_match, settings, name):
    def last_column(query=""):
        file = pd.read_csv(io.BytesIO(host.send("get", f"me/{name}/?format=csv{query}").getvalue()))
        return file.columns[-1], set(file.local_time), set(file.started_at)

    started = {"2026-10-19T20:00:00.000000Z"}
    assert last_column() == ("local_time", {"2026-10-19 20:00:00"}, started)
    assert last_column("&tz=Asia/Kathmandu") == ("local_time", {"2026-10-20 01:45:00"}, started)
    settings.TIME_ZONE = "Asia/Tokyo"
    assert last_column()[1] == {"2026-10-20 05:00:00"}
    for unknown in ("Mars/Olympus", "../../etc/passwd", "Asia"):
        assert pointers(host.get(f"me/{name}/?tz={unknown}", expect="invalid")) == ["#/tz"]


def test_the_sites_zone_sets_the_day_and_changing_it_loses_no_standing(host, friend, settings, monkeypatch):
    monkeypatch.setattr(timezone, "now", lambda: LATE_IN_UTC)
    before = stopped(two_players(host, friend), host, friend)
    settings.TIME_ZONE = "Asia/Kathmandu"
    stopped(two_players(host, friend), host, friend)
    days = Standing.objects.filter(period__regex=r"-\d\d-").values_list("period", flat=True)
    assert set(days.all()) == {"2026-10-19", "2026-10-20"}
    assert [host.get(f"leaderboard/?period={each}")["results"][0]["matches"] for each in ("day", "all")] == [1, 2]
    operations.void(table_id=Seat.objects.filter(table=before["id"])[0].table_id)
    assert (set(days.all()), list(ranking.audit_standings())) == ({"2026-10-20"}, [])


def test_the_setting_takes_a_name_in_any_case_and_refuses_an_unknown_one(monkeypatch):
    monkeypatch.setenv("ZONE", " asia/kathmandu ")
    assert environment.time_zone("ZONE") == "Asia/Kathmandu"
    monkeypatch.setenv("ZONE", "Nepal time")
    with pytest.raises(ImproperlyConfigured, match="ZONE is 'Nepal time'"):
        environment.time_zone("ZONE")
