"""Play through the API, migrate back to a released layout and forward again, and find what was there."""

from importlib import import_module
from uuid import UUID

import pytest
from django.core.management import call_command
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from games.models import Access, Role, Seat, Table, storage
from games.records import ranking
from games.services import operations
from games.services.upkeep import merging
from tests.support.client import Caller, at, by_code, stopped, two_players

pytestmark = pytest.mark.django_db(transaction=True)

RELEASED = "0009_former_seats"
LOGIN = {"username": "maya", "password": "three lamps and a kite"}


def migrate_back_and_forward(meanwhile=lambda apps: None):
    call_command("migrate", "games", RELEASED, verbosity=0)
    try:
        meanwhile(MigrationLoader(connection).project_state(("games", RELEASED)).apps)
    finally:
        call_command("migrate", verbosity=0)


def test_stored_rematches_are_linked(host, stranger):
    tables = [host.create(visibility="public")]
    for settings in ({"visibility": "private"}, {}):
        tables.append(host.patch(at(host.rematch(stopped(host.move(tables[-1], "start"), host))), settings))
    before = host.get(at(tables[2], "series"))

    def link_again(apps):
        stored = apps.get_model("games.Table").objects
        stored.update(previous=None, series=None, place_in_series=0, invites_reset_at=None)
        import_module("games.migrations.0004_link_stored_rematches").link_rematches(apps, connection.schema_editor())

    migrate_back_and_forward(link_again)
    assert host.get(at(tables[2], "series")) == before
    stranger.get(by_code(tables[0]), expect="not_found")
    assert stranger.get(by_code(tables[1]))["id"] == tables[2]["id"]


def test_lists_of_accounts_become_rows_without_closed_or_dropped_watchers(host, friend, stranger):
    closed, table = Caller.guest(), host.create()
    closed.delete("me/")
    friend.join(table)
    table = host.delete(at(table, "seats", 1))
    for step in ("watch", "reset", "watch"):
        if step == "watch":
            stranger.post(by_code(table, "watch"))
        else:
            host.post(at(table, "invite-code"))
            host.delete(at(table, "removed", friend.user["id"]))
        table = host.rematch(stopped(host.move(table, "start"), host))

    def lists():
        games = storage.load_games(Table.objects.order_by("place_in_series").values_list("id", flat=True))
        roles = (Role.WATCHER, Role.REMOVED)
        return [tuple(sorted(each.hex for each in game.accounts_with(role)) for role in roles) for game in games]

    def add_watchers_who_are_gone(apps):
        newest = apps.get_model("games.Table").objects.get(id=table["id"])
        newest.watchers += [UUID(closed.user["id"]).hex, "0" * 32]
        newest.save()

    before = lists()
    assert [tuple(map(len, each)) for each in before] == [(1, 1), (0, 0), (1, 0), (1, 0)]
    migrate_back_and_forward(add_watchers_who_are_gone)
    assert (lists(), Access.objects.filter(role=Role.WATCHER).count()) == (before, 2)


def test_old_matches_get_the_points_that_they_would_store_today(host, friend, stranger, win, monkeypatch):
    # Release 1.0 rated merged matches, and points that were earned then stay.
    monkeypatch.setattr(merging, "_unrate", lambda user, guest: None)
    account = Caller.registered(**LOGIN)
    win(host, friend)
    win(host, difficulty="hard")
    win(host, difficulty="easy")
    win(host, friend, stacked_cards="2H KS 7D")
    operations.void(table_id=UUID(win(friend, host)["id"]))
    host.play_out(host.create(preset="red_dog", rules={"rounds": 2}, start=True))
    taken_over = host.create(start=True, difficulty="expert", rules={"seats": 3})
    friend.join(taken_over, seat=1)
    never_confirmed = host.move(host.rematch(stopped(taken_over, host, friend)), "start")
    friend.delete(at(never_confirmed, "seats", 1))
    stopped(never_confirmed, host)
    win(stranger, account)
    left = two_players(account, stranger, rules={"seats": 3}, difficulty="hard")
    stranger.delete(at(left, "seats", 1))
    stranger.post("auth/login/", LOGIN | {"merge_guest": True})
    stopped(left, account)

    def counted():
        return list(Seat.objects.filter(periods__isnull=False).order_by("id").values("id", "user", "points", "periods"))

    before = counted()
    assert {seat["points"] is None for seat in before} == {True, False}
    migrate_back_and_forward()
    assert (counted(), list(ranking.audit_standings())) == (before, [])


@pytest.mark.parametrize("is_reset", [False, True])
def test_a_seat_at_a_private_table_counts_as_an_invite_until_the_invites_are_reset(host, friend, is_reset):
    table = two_players(host, friend)
    friend.delete(at(table, "seats", 1))
    table = host.rematch(table)
    if is_reset:
        host.post(at(table, "invite-code"))
    public = host.patch(at(host.rematch(stopped(host.move(table, "start"), host))), {"visibility": "public"})
    before = friend.get(at(public, "series"))
    migrate_back_and_forward()
    assert (friend.get(at(public, "series")), len(before["matches"])) == (before, 2 if is_reset else 3)
