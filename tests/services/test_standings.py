"""Standings are the sum of what seats stored when their matches ended."""

from contextlib import suppress
from uuid import UUID

import pytest
from django.core.management import CommandError, call_command
from django.db import transaction
from django.db.models import F

from games.models import FormerSeat, Seat, Standing
from games.records import ranking
from games.selectors import rating
from games.services import operations
from inbetween_api.db import transactions
from tests.support.client import Caller, at

LOGIN = {"username": "maya", "password": "three lamps and a kite"}


def standings():
    return sorted(Standing.objects.values_list(), key=str)


def merge(guest):
    return guest.post("auth/login/", LOGIN | {"merge_guest": True})["user"]


def change_the_rating_and_the_periods(monkeypatch):
    monkeypatch.setitem(rating._STRENGTH, None, 0.0)
    monkeypatch.setattr(ranking, "period_key", lambda period, moment: f"new {period}")


def test_a_seat_stores_its_points_and_periods(host, friend, win):
    win(host, friend)
    ended_on = host.everything("me/matches/")[0]["finished_at"][:10]
    seats = Seat.objects.order_by("number")
    assert list(seats.values_list("points", "net_chips")) == [(0.5, 5), (-0.5, -5)]
    assert {(*seat.periods[:2], seat.periods[3]) for seat in seats} == {("all", ended_on[:7], ended_on)}


def test_voiding_takes_out_what_was_added_whatever_the_rules_are_now(host, friend, win, monkeypatch):
    win(friend, host)
    before, table = standings(), win(host, friend)
    change_the_rating_and_the_periods(monkeypatch)
    assert host.everything("me/matches/")[0]["rated"]
    operations.void(table_id=UUID(table["id"]))
    assert standings() == before


def test_merging_moves_what_was_added_whatever_the_rules_are_now(host, friend, win, monkeypatch):
    account = Caller.registered(**LOGIN)
    win(host, friend)
    win(friend, host)
    change_the_rating_and_the_periods(monkeypatch)
    merge(host)
    stats = account.get("me/stats/")
    assert [stats[name] for name in ("wins", "losses", "rated_matches", "rating")] == [1, 1, 2, 1000]
    assert not Standing.objects.filter(user=host.user["id"]).exists()
    assert list(ranking.audit_standings()) == []


def test_a_void_that_is_rolled_back_leaves_the_standings(host, friend, win):
    table, before = win(host, friend), standings()
    with transactions.write_transaction(), suppress(ZeroDivisionError), transaction.atomic():
        operations.void(table_id=UUID(table["id"]))
        raise ZeroDivisionError
    assert standings() == before


def test_a_merge_remembers_that_the_guest_was_off_the_leaderboard(host, friend, anyone, win):
    win(Caller.registered(**LOGIN), friend)
    win(host, friend)
    host.patch("me/", {"on_leaderboard": False})
    assert merge(host)["on_leaderboard"] is False
    assert [row["name"] for row in anyone.everything("leaderboard/")] == ["Friend"]


def test_a_merge_remembers_the_guests_former_seats(host, friend):
    account, tables = Caller.registered(**LOGIN), [host.create(), host.create()]
    for person, table in ((friend, tables[0]), (friend, tables[1]), (account, tables[1])):
        person.delete(at(person.join(table), "seats", 1))
    merge(friend)
    former = FormerSeat.objects.filter(user=account.user["id"])
    assert {str(seat.table_id) for seat in former} == {table["id"] for table in tables}


@pytest.mark.parametrize(
    ("tamper", "words"),
    [
        (lambda rows: rows.update(wins=F("wins") + 2), "period all, preset all is off: wins by +2."),
        (lambda rows: rows.update(points=F("points") - 0.25), "points by -0.25."),
        (lambda rows: rows.delete(), "wins by -1, net_chips by -5"),
        (lambda rows: rows.update(period="1999"), "period 1999"),
        (lambda rows: rows.update(listed=False), "on or off the leaderboard"),
    ],
)
def test_audit_finds_a_wrong_standing_and_mends_it(host, friend, anyone, win, capsys, tamper, words):
    win(host, friend)
    before, board = standings(), anyone.everything("leaderboard/")
    tamper(Standing.objects.filter(user=host.user["id"], period="all", preset="all"))
    tampered = standings()
    with pytest.raises(CommandError, match="wrong standings: 1"):
        call_command("audit")
    report = capsys.readouterr().out
    assert (host.user["id"] in report, words in report, standings()) == (True, True, tampered)
    call_command("audit", "--mend")
    assert (standings(), anyone.everything("leaderboard/")) == (before, board)
    call_command("audit")
