from uuid import UUID

import pytest

from accounts.models import User
from games.models import Seat
from games.records.audit import audit_all
from games.services import operations
from games.verifier.replay import verify
from tests.support.apps import AppCaller
from tests.support.client import Caller, at, by_code, pointers, seats_of, stopped, two_players

LOGIN = {"username": "marigold", "password": "three lamps and a kite", "merge_guest": True}
TOTALS = ("matches", "wins", "draws", "losses", "net_chips", "rated_matches")


@pytest.fixture
def account(db):
    return Caller.registered("marigold")


@pytest.fixture
def guest(db):
    return Caller.guest("Kite")


def merge(guest, expect=200, **changes):
    return guest.post("auth/login/", LOGIN | changes, expect=expect)


def played(person, **settings):
    return person.play_out(person.create(start=True, rules={"rounds": 1}, **settings))


def test_matches_and_the_record_come_along(account, guest, anyone):
    tables = [played(account), played(guest), played(guest, preset="acey_deucey", difficulty="hard")]
    before = [each.get("me/stats/") for each in (account, guest)]
    assert merge(guest)["user"] == account.user
    after = account.get("me/stats/")
    assert [after[name] for name in TOTALS] == [before[0][name] + before[1][name] for name in TOTALS]
    assert after["by_preset"][1] == before[1]["by_preset"][1]
    assert [row["user_id"] for row in anyone.everything("leaderboard/?period=day")] == [account.user["id"]]
    assert [match["id"] for match in account.everything("me/matches/")] == [table["id"] for table in tables[::-1]]
    old = account.read(tables[1])
    assert (old["is_host"], old["seats"][0]["name"]) == (True, "marigold")
    assert verify(account.send("get", at(old, "export")).content).winners == tuple(old["result"]["winners"])
    assert account.rematch(old, expect=201)["my_seats"] == [0]
    assert [faults for _, faults in audit_all() if faults] == []
    assert "without merge_guest" in merge(guest, "not_authenticated")["detail"]


def test_open_seats_and_hosted_tables_come_along(account, guest, friend):
    playing, waiting = two_players(guest, friend), guest.create(sit=False)
    guest.post(at(waiting, "seats"), {"kind": "local", "name": "Ravi"})
    merge(guest)
    events = friend.everything(at(playing, "events") + f"?after={playing['version']}")
    assert (events[0]["data"], events[-1]["data"]["seat"]) == (
        {"host": account.user["id"]},
        friend.read(playing)["seats"][0],
    )
    assert [(notice["type"], notice["turn"]) for notice in account.everything("notices/")] == [("your_turn", 1)]
    assert seats_of(account.move(playing, "deal"), "name", "status") == [("marigold", "in"), ("Friend", "in")]
    assert account.move(waiting, "start")["my_seats"] == [0]


@pytest.mark.parametrize("is_started", [False, True])
def test_while_both_sit_at_one_table_nothing_is_merged(account, guest, friend, is_started):
    elsewhere, table = [guest.create() for _ in range(3)], account.create(name="Tihar")
    for person in (guest, friend):
        person.join(table)
    if is_started:
        account.move(table, "start")
    for _ in range(11):
        assert "Tihar" in merge(guest, "already_seated")["detail"]
    assert [guest.read(each) for each in elsewhere] == elsewhere
    assert len(account.everything("me/tokens/")) == 1
    guest.delete(at(table, "seats", 1))
    merge(guest)
    assert [account.read(each)["my_seats"] for each in (table, *elsewhere)] == [[0]] * 4


def test_a_match_between_the_two_counts_once_as_the_accounts(account, guest):
    table = two_players(account, guest)
    guest.delete(at(table, "seats", 1))
    before = account.get("me/stats/")
    assert (before["wins"], guest.get("me/stats/")["losses"]) == (1, 1)
    merge(guest)
    assert (account.get("me/stats/"), len(account.everything("me/matches/"))) == (before, 1)
    assert seats_of(account.read(table), "name") == ["marigold", "Kite"]
    account.delete_account()
    assert set(User.objects.values_list("name", flat=True)) == {"Deleted player"}


def test_a_removed_guest_takes_the_removal_along(account, guest, host):
    old = stopped(two_players(host, guest), host, guest)
    new = host.rematch(old)
    host.delete(at(new, "seats", 1))
    merge(guest)
    account.rematch(old, expect="removed")
    account.post(by_code(new, "join"), expect="removed")
    assert [person["name"] for person in host.everything(at(new, "removed"))] == ["marigold"]


def test_so_does_one_who_never_sat_in_a_match_there(account, guest, host):
    guest.join(table := host.create())
    host.delete(at(table, "seats", 1))
    merge(guest)
    account.post(by_code(table, "join"), expect="removed")


def test_a_merge_is_no_way_back_for_a_removed_account_unless_the_guest_is_the_host(account, guest, host):
    own, anothers = guest.create(), host.create()
    for table, its_host in ((own, guest), (anothers, host)):
        account.join(table)
        its_host.delete(at(table, "seats", 1) + "?keep_code=true")
    guest.join(anothers)
    merge(guest, "removed")
    guest.delete(at(anothers, "seats", 1))
    merge(guest)
    assert (account.everything(at(own, "removed")), account.read(own)["invite_code"]) == ([], own["invite_code"])


def test_a_match_played_as_the_guest_beside_a_seat_kept_for_the_account_counts(account, guest, host):
    old = host.create()
    account.join(old)
    new = host.rematch(stopped(host.move(old, "start"), host, account))
    seat = guest.join(new)["my_seats"][0]
    host.move(new, "start")
    operations.remove_player(table_id=UUID(new["id"]), seat_id=Seat.objects.get(table=new["id"], confirmed=False).id)
    stopped(new, host, guest)
    merge(guest)
    assert [match["my_seat"] for match in account.everything("me/matches/")] == [seat, 1]
    assert account.get("me/stats/")["matches"] == 2


def test_only_a_guest_with_the_right_password_is_merged_and_only_if_asked(account, guest, anyone):
    table = guest.create()
    merge(guest, "bad_credentials", password="wrong")
    merge(guest, merge_guest=False)
    for no_guest in (anyone, Caller.registered("other"), AppCaller().person("u1")):
        assert pointers(merge(no_guest, "invalid")) == ["#/merge_guest"]
    merge(account)
    assert guest.read(table) == table
    account.get(at(table), expect="not_found")


def test_recovering_a_password_can_bring_the_guest_along_or_change_nothing(account, guest, anyone):
    table, shared = played(guest), guest.join(account.create())
    body = {"username": "marigold", "recovery_code": account.recovery_code, "new_password": "a new swing at Dashain"}
    assert pointers(anyone.post("auth/recover/", body | {"merge_guest": True}, expect="invalid")) == ["#/merge_guest"]
    guest.post("auth/recover/", body | {"merge_guest": True}, expect="already_seated")
    guest.delete(at(account.read(shared), "seats", 1))
    recovered = Caller(**guest.post("auth/recover/", body | {"merge_guest": True}))
    assert [match["id"] for match in recovered.everything("me/matches/")] == [table["id"]]
    for old in (account, guest):
        old.get("me/", expect="not_authenticated")
