"""Every kind of viewer at every stage of an evening: `viewer/` offers exactly what then works."""

from datetime import datetime

import pytest
from django.db import transaction

from tests.support.client import Caller, at, by_code, seats_of, stopped, two_players
from tests.support.clock import tick_with_no_outage
from tests.support.evening import evening

STARTS = {
    "start_as_seated": {"fill_with_bots": False},
    "start_filled": {},
    "start_without_absent": {"fill_with_bots": False, "drop_unconfirmed": True},
    "start_replacing_absent": {"fill_with_bots": False, "replace_unconfirmed": True},
}


def viewer(person, table):
    return person.get(at(table, "viewer"))


def tried(person, method, path, body=None):
    """The status and body of a call that is then undone."""
    with transaction.atomic():
        response = person.send(method, path, body)
        transaction.set_rollback(True)
    return response.status_code, response.json()


def what_works(person, table, seen):
    def status(method, route="", body=None):
        return tried(person, method, at(table) + route, body)[0]

    rematch_status, rematch = tried(person, "post", at(table, "rematch"))
    works = {
        "read": status("get") == 200,
        "sit": status("post", "seats/") == 201 and seen["role"] != "player",
        "manage": status("patch", "", {}) == 200,
        "open_rematch": rematch_status == 201,
        "join_rematch": rematch_status == 200
        and bool(rematch["my_seats"] or rematch["is_host"])
        and not rematch["result"],
    }
    if code := seen["invite_code"]:
        invite = person.get(f"invites/{code}/")
        is_new = not any(seat["user_id"] == person.user["id"] for seat in invite["seats"])
        computer = next((seat["number"] for seat in invite["seats"] if seat["kind"] == "bot"), 0)
        joined, took_over = (
            tried(person, "post", f"invites/{code}/join/", body)[0] for body in ({}, {"seat": computer})
        )
        works |= {"join": is_new and joined == 201, "take_over": is_new and joined != 201 and took_over == 201}
        assert tried(person, "post", f"invites/{code}/watch/")[0] == 200
    return works


@pytest.mark.parametrize("visibility", ["private", "public"])
def test_what_is_offered_works_and_what_works_is_offered(db, visibility):
    offered = set()
    for stage, table, people in evening(Caller.guest, visibility):
        for kind, person in people.items():
            status, seen = tried(person, "get", at(table, "viewer"))
            if status == 404:
                person.get(at(table), expect="not_found")
                continue
            can, works = seen["can"], what_works(person, table, seen)
            assert {name: can[name] for name in works} == works, (stage, kind)
            for name in filter(can.get, STARTS):
                assert tried(person, "post", at(table, "start"), STARTS[name])[0] == 200, (stage, kind, name)
            if can["hurry_host"]:
                assert tried(person, "post", at(table, "hurry-host"))[1]["host_deadline"], (stage, kind)
            offered |= set(filter(can.get, can))
    assert set(can) - offered == ({"watch"} if visibility == "public" else set())


def test_each_way_of_losing_a_seat_is_told_apart_even_at_a_private_table(host, friend, stranger):
    table = host.create()
    friend.join(table)
    stranger.join(table)
    friend.delete(at(table, "seats", 1))
    host.delete(at(table, "seats", 2))

    def facts(person):
        seen = viewer(person, table)
        return seen["lost_seat"], seen["banned"], seen["invite_code"], seen["can"]["read"]

    assert facts(friend) == ("left", False, table["invite_code"], False)
    assert facts(stranger) == ("removed", True, None, False)
    host.delete(at(table, "removed", stranger.user["id"]))
    assert facts(stranger) == ("removed", False, table["invite_code"], False)
    host.post(at(table, "invite-code"))
    assert facts(friend) == ("left", False, None, False)
    told = [(notice["type"], notice["reason"]) for notice in stranger.everything("notices/")]
    assert told == [("removed", "removed"), ("let_back", None)]


def test_a_watcher_is_given_only_the_code_that_they_came_with(host, friend, stranger):
    old = stopped(two_players(host, friend), host, friend)
    stranger.post(by_code(old, "watch"))
    new = host.rematch(old)
    assert (viewer(stranger, new)["role"], viewer(stranger, new)["invite_code"]) == ("watcher", old["invite_code"])


def test_a_rematch_can_start_without_a_silent_host(host, friend, stranger):
    table = host.create(rules={"seats": 3})
    friend.join(table)
    stranger.join(table)
    new = host.rematch(stopped(host.move(table, "start"), host, friend, stranger))
    stranger.rematch(table)
    tick_with_no_outage(datetime.fromisoformat(friend.post(at(new, "hurry-host"))["host_deadline"]))
    started = friend.move(new, "start", **STARTS["start_without_absent"])
    assert (seats_of(started, "name"), started["is_host"]) == (["Friend", "Stranger"], True)
    assert viewer(host, table)["rematch"]["lost_seat"] == "started_without"
    assert [notice["reason"] for notice in host.everything("notices/")][-2:] == [None, "started_without"]


def test_only_the_absent_are_replaced_by_computers(host, friend, stranger):
    table = host.create(rules={"seats": 6})
    friend.join(table)
    stranger.join(table)
    new = host.rematch(stopped(host.move(table, "start", fill_with_bots=False), host, friend, stranger))
    started = host.move(new, "start", **STARTS["start_replacing_absent"])
    assert seats_of(started, "kind") == ["player", "bot", "bot"]


def test_removed_namesakes_keep_the_names_that_the_host_saw(host):
    table, mayas = host.create(), [Caller.guest(name) for name in ("Maya", "Maya", "Never shown")]
    for person in mayas[:2]:
        person.join(table)
    table = host.delete(at(table, "seats", 1))
    assert seats_of(table, "name") == ["Host", "Maya (2)"]
    mayas[2].join(table, name="Maya")
    for number in (2, 1):
        host.delete(at(table, "seats", number))
    listed = [(person["user_id"], person["name"]) for person in host.everything(at(table, "removed"))]
    assert listed == list(zip([maya.user["id"] for maya in mayas], ["Maya", "Maya (2)", "Maya (3)"], strict=True))


def test_a_rename_reaches_a_seat_with_a_name_of_its_own_only_if_asked(host, friend):
    table = friend.join(host.create(), name="Kite")
    friend.patch("me/", {"name": "Lamp"})
    assert seats_of(host.read(table), "name") == ["Host", "Kite"]
    friend.patch("me/", {"rename_seats": True})
    assert host.everything(at(table, "events"))[-1]["data"]["seat"]["name"] == "Lamp"


def test_a_host_has_not_left_by_freeing_a_seat_and_a_cancelled_table_is_not_offered(host, friend):
    table = host.create(sit=False)
    host.post(at(table, "seats"), {"kind": "local"})
    host.delete(at(table, "seats", 0))
    assert (viewer(host, table)["role"], viewer(host, table)["lost_seat"]) == ("host", None)
    friend.delete(at(friend.join(table), "seats", 0))
    host.delete(at(table))
    assert not any(viewer(friend, table)["can"].values())
