"""What an app above `games` builds on: signals, rules of access, and tables that it keeps."""

from contextlib import nullcontext, suppress
from itertools import product
from uuid import UUID

import pytest
from django.db import connection, transaction

from accounts.models import User
from games import policy, signals
from games.models import Seat, Table
from games.services import keeping, operations
from games.services.change import changing
from inbetween_api.db.transactions import write_transaction
from inbetween_api.problems import Problem
from tests.support.client import at, by_code, seats_of, stopped, two_players
from tests.support.clock import run_out_the_clock

SIGNALS = {signals.match_started: "started", signals.match_ended: "ended", signals.match_voided: "voided"}


def account(caller):
    return User.objects.get(id=caller.user["id"])


def kept(*players, **choices):
    table = keeping.create_table(keeper="league", players=list(map(account, players)), **choices).table
    return {"id": str(table.id), "invite_code": table.invite_code}


def start(table):
    operations.start(table_id=UUID(table["id"]), fill_with_bots=False)


@pytest.fixture
def heard():
    """Each signal, with the table's status as the receiver finds it in the database."""
    heard = []

    def receive(signal, game, **_):
        assert connection.in_atomic_block
        heard.append((SIGNALS[signal], Table.objects.get(id=game.table.id).status))
        if game.table.name == f"refuse {SIGNALS[signal]}":
            raise Problem("permission_denied", "The app refuses.")

    for signal in SIGNALS:
        signal.connect(receive)
    yield heard
    for signal in SIGNALS:
        signal.disconnect(receive)


@pytest.mark.django_db(transaction=True)
def test_each_signal_is_sent_once_in_the_transaction_that_stored_its_cause(host, friend, heard):
    table = stopped(two_players(host, friend), host, friend)
    host.delete(at(host.rematch(table)))
    operations.void(table_id=UUID(table["id"]))
    operations.rename_table(table_id=UUID(table["id"]), name="Tihar")
    assert heard == [("started", "playing"), ("ended", "finished"), ("voided", "finished")]


def test_the_clock_computers_and_staff_send_them_too(host, heard):
    host.create(sit=False, start=True, rules={"rounds": 30, "starting_chips": 10_000})
    operations.abandon(table_id=UUID(host.create(start=True)["id"]))
    timed = host.create(start=True, turn_seconds=5, rules={"rounds": 1, "ties": "draw"})
    for _ in range(3):
        run_out_the_clock(host.read(timed))
    assert [name for name, _ in heard] == ["started", "ended"] * 3
    assert [status for name, status in heard if name == "ended"] == ["finished", "abandoned", "finished"]


def test_a_receiver_that_raises_undoes_the_change(host, friend, heard):
    table = host.move(two_players(host, friend, name="refuse ended"), "stop")
    friend.move(table, "stop", expect="permission_denied")
    assert (host.read(table), host.get("me/stats/")["matches"]) == (table, 0)


@pytest.mark.parametrize("choices", list(product([False, True], repeat=4)), ids=str)
def test_an_app_chooses_each_thing_apart(host, friend, stranger, choices):
    has_host, invites, rematches, counts = choices
    chosen = {"invites_open": invites, "rematches_open": rematches, "in_standings": counts}
    table = kept(host, friend, host=account(host) if has_host else None, **chosen)
    shown = host.read(table)
    assert (shown["is_host"], shown["invite_code"]) == (has_host, table["invite_code"] if invites else None)
    stranger.post(by_code(table, "watch"), expect=200 if invites else "not_found")
    host.move(table, "start", fill_with_bots=False, expect=200 if has_host else "not_host")
    if not has_host:
        start(table)
    stopped(table, host, friend)
    [match] = host.everything("me/matches/")
    assert (match["why_not_counted"], host.get("me/stats/")["matches"]) == (None if counts else "kept_by_app", counts)
    new = friend.rematch(table, expect=201 if rematches else "permission_denied")
    if rematches:
        assert (new["host"], seats_of(new, "name")) == (shown["host"], ["Host", "Friend"])
        assert Table.objects.filter(in_series__keeper="league").count() == 2


def test_nobody_becomes_the_host_of_a_table_that_has_none(host, friend, stranger):
    table = kept(host, visibility="public", invites_open=True)
    stranger.post(at(table, "seats"), expect="not_seated")
    assert stranger.post("quick-match/")["id"] != table["id"]
    host.post(at(table, "hurry-host"), expect="illegal_action")
    friend.join(table)
    seat = keeping.seat(table_id=UUID(table["id"]), user=account(stranger)).game.seats[-1]
    with pytest.raises(Problem, match="no host"):
        operations.change_host(table_id=UUID(table["id"]), seat_id=seat.id)
    left = host.delete(at(table, "seats", 0))
    assert (left["host"], left["status"], seats_of(left, "name")) == (None, "waiting", ["Friend", "Stranger"])


def test_a_closed_account_or_an_unknown_setting_is_refused(host, friend):
    friend.delete("me/")
    for players in ((host, friend), (friend, host)):
        with pytest.raises(Problem, match="A player's account has been closed"):
            kept(*players)
    with pytest.raises(TypeError, match="turn_second"):
        kept(host, turn_second=5)
    assert not Table.objects.exists()


def test_a_refusal_that_is_caught_leaves_no_half_made_table(host, friend, stranger):
    def seat_too_many(guard):
        with write_transaction(), suppress(Problem), guard:
            kept(host, friend, stranger, rules={"seats": 2})

    with pytest.raises(transaction.TransactionManagementError):
        seat_too_many(nullcontext())
    seat_too_many(transaction.atomic())
    assert not Table.objects.exists()


def test_a_series_choice_can_be_changed_later(host, friend):
    with changing(UUID((table := kept(host))["id"])) as change:
        change.game.series.invites_open = True
    assert friend.join(table)["my_seats"] == [1]


def test_a_rule_that_hides_a_table_also_keeps_people_from_its_seats(monkeypatch, host, friend, stranger):
    class HiddenFromOthers(policy.Rule):
        def may_read(self, game, user):
            return user.name == "Host" if game.series.keeper else None

    monkeypatch.setattr(policy, "_rules", [HiddenFromOthers()])
    for _ in range(11):
        kept(host=account(host), visibility="public", quick_match=True)
    assert friend.post("quick-match/")["id"] == stranger.post("quick-match/")["id"]
    assert not Seat.objects.filter(table__in_series__keeper="league").exists()
    start(table := kept(host, friend, host=account(host), rematches_open=True))
    assert seats_of(host.rematch(stopped(table, host, friend)), "name") == ["Host"]
    friend.rematch(table, expect="permission_denied")


@pytest.fixture
def club(monkeypatch, host, friend):
    """The names of those who may read and sit at the app's tables. The friend may also host them."""
    members = {"Host", "Friend"}

    class MembersOnly(policy.Rule):
        def may_read(self, game, user):
            return (user is not None and user.name in members) if game.series.keeper else None

        may_sit = may_read

        def may_host(self, game, user):
            return True if game.series.keeper and user.name == "Friend" else None

    monkeypatch.setattr(policy, "_rules", [])
    policy.add_rule(policy.Rule())
    policy.add_rule(MembersOnly())
    return members


def test_a_rule_lets_members_in_and_keeps_outsiders_out_even_with_the_code(club, host, friend, stranger, anyone):
    table = kept(host=account(host), invites_open=True, visibility="public")
    assert anyone.everything("tables/") == []
    for method, path in (("get", at(table)), ("post", at(table, "seats")), ("get", by_code(table))):
        stranger.call(method, path, expect="not_found")
    for way in ("join", "watch"):
        stranger.post(by_code(table, way), expect="not_found")
    host.patch(at(table), {"visibility": "private"})
    assert friend.post(at(table, "seats"))["my_seats"] == [0]
    assert stranger.join(host.create())["my_seats"] == [1]


def test_a_rule_can_give_the_hosts_rights(club, host, friend):
    table = kept(host, invites_open=True)
    assert friend.patch(at(table), {"hints": True})["invite_code"] == table["invite_code"]
    assert friend.everything(at(table, "watchers")) == []
    assert friend.move(table, "start")["status"] == "playing"


def test_someone_whom_a_rule_now_refuses_keeps_their_match_but_is_not_in_the_rematch(club, host, friend):
    table = kept(host, friend, host=account(host), rematches_open=True)
    start(table)
    club.remove("Friend")
    stopped(table, host, friend)
    new = host.rematch(table)
    assert seats_of(new, "name") == ["Host"]
    friend.rematch(table, expect="permission_denied")
    friend.get(at(new), expect="not_found")


def test_a_rule_on_creating_tables_covers_every_way_to_one(monkeypatch, host, friend):
    class OnlyTheHost(policy.Rule):
        def may_create(self, host):
            return host.name == "Host"

    monkeypatch.setattr(policy, "_rules", [OnlyTheHost()])
    for path in ("tables/", "quick-match/"):
        friend.post(path, expect="permission_denied")
    assert host.post("quick-match/")["id"] == friend.post("quick-match/")["id"]
    friend.rematch(over := stopped(two_players(host, friend), host, friend), expect="permission_denied")
    assert host.rematch(over)["id"] == friend.rematch(over)["id"]
    left_by_its_host = host.delete(at(two_players(host, friend), "seats", 0))
    friend.rematch(left_by_its_host, expect="permission_denied")
