"""Simultaneous work on one tournament, with real commits."""

import pytest
from django.utils import timezone

from games.models import Seat, Table
from tests.support.client import Caller
from tests.support.races import code_of, hold_first_call, together
from tests.support.tournaments import Cup
from tournaments.services import heats, locks, running, tables

pytestmark = pytest.mark.django_db(transaction=True)


def test_three_starts_and_two_jobs_at_once_seat_the_heat_once(host):
    cup = Cup(host, 9, starts_at=timezone.now().isoformat())
    start = code_of(host, "post", cup.at("start"))
    codes = together(start, start, start, running.run_tournaments, running.run_tournaments)[:3]
    assert sorted(codes) in (["already_started"] * 3, ["already_started"] * 2 + ["ok"])
    # The job waits for no lock, so a refused start can leave the tables to its next run.
    running.run_tournaments()
    assert (Table.objects.count(), Seat.objects.count(), cup.read()["heat"]) == (3, 9, 1)


@pytest.mark.postgres
@pytest.mark.parametrize(("is_locked", "second"), [(True, "already_started"), (False, "server_error")])
def test_the_lock_is_what_refuses_a_second_start(host, monkeypatch, is_locked, second):
    cup = Cup(host, 3)
    if not is_locked:
        monkeypatch.setattr(locks, "database", type("NoLocks", (), {"lock_names": lambda name: None}))
    meanwhile, start = hold_first_call(monkeypatch, heats, "draw_tables"), code_of(host, "post", cup.at("start"))
    assert sorted(together(start, meanwhile(start))) == sorted(["ok", second])
    assert Table.objects.count() == 1


@pytest.mark.postgres
def test_a_guest_merged_while_their_table_opens_ends_up_seated_as_the_account(host, monkeypatch):
    account, cup = Caller.registered("maya"), Cup(host, 3)
    login = {"username": "maya", "password": "three lamps and a kite", "merge_guest": True}
    meanwhile = hold_first_call(monkeypatch, tables, "lock_open_accounts")
    calls = code_of(host, "post", cup.at("start")), meanwhile(code_of(cup.people[0], "post", "auth/login/", login))
    assert together(*calls) == ["ok", "ok"]
    assert cup.read(account)["my_table"] == cup.row_of(account)["heats"][0]["table"]
