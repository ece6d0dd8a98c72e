"""Access that has ended stays ended, and ends for nobody else."""

import pytest

from tests.support.client import Caller, at, by_code, stopped
from tests.support.clubs import in_club, join_club, new_club
from tests.support.tournaments import Cup


def series_seen_by(viewer, table):
    return [match["id"] for match in viewer.get(at(table, "series"))["matches"]]


@pytest.mark.parametrize("ending", ["everywhere", "recovery"])
def test_a_tables_stream_address_ends_with_its_token(anyone, ending):
    account = Caller.registered("maya")
    table = account.create()
    assert anyone.send("get", table["stream_url"]).status_code == 200
    if ending == "everywhere":
        account.post("auth/logout/", {"everywhere": True})
    else:
        anyone.post(
            "auth/recover/", {"username": "maya", "recovery_code": account.recovery_code, "new_password": "a new swing"}
        )
    anyone.get(table["stream_url"], expect="not_authenticated")


@pytest.mark.parametrize("later", ["stays public", "turns private", "has a private rematch"])
def test_a_code_that_a_stranger_saw_shows_no_earlier_private_match(host, friend, stranger, later):
    private = stopped(host.create(start=True), host)
    table = public = host.patch(at(host.rematch(private)), {"visibility": "public", "rules": {"seats": 5}})
    stranger.post(at(table, "seats"))
    friend.post(by_code(private, "watch"))
    assert series_seen_by(friend, table) == [private["id"], public["id"]]
    if later == "has a private rematch":
        table = host.rematch(stopped(host.move(table, "start"), host, stranger))
    if later != "stays public":
        host.patch(at(table), {"visibility": "private"})
    for viewer in (stranger, Caller.guest()):
        viewer.post(by_code(stranger.read(table), "watch"))
        assert series_seen_by(viewer, table) == list(dict.fromkeys([public["id"], table["id"]]))


def test_a_removal_from_a_table_retires_every_code_but_shuts_out_nobody_else(host, friend, stranger):
    first = stopped(host.create(start=True), host)
    second = host.rematch(first)
    friend.post(by_code(first, "watch"))
    [seat] = stranger.join(first)["my_seats"]
    now = host.delete(at(second, "seats", seat))
    assert now["invite_code"] != second["invite_code"]
    for old in (first, second):
        Caller.guest().post(by_code(old, "join"), expect="not_found")
        Caller().get(by_code(old), expect="not_found")
        stranger.post(by_code(old, "join"), expect="removed")
    assert stranger.get(at(second, "viewer"))["invite_code"] is None
    watching = friend.get(at(second, "viewer"))
    assert (watching["role"], watching["can"]["join"], watching["invite_is_current"]) == ("watcher", True, False)
    assert host.get(at(second, "viewer"))["invite_is_current"]
    host.delete(at(second, "removed", stranger.user["id"]))
    stranger.join(second)
    Caller.guest().join(now)
    host.post(at(second, "invite-code"))
    friend.post(by_code(second, "watch"), expect="not_found")


def test_a_tables_code_stays_if_the_host_says_so_or_no_person_is_removed(host, friend):
    table = host.create()
    friend.join(table)
    host.post(at(table, "seats"), {"kind": "bot"})
    host.delete(at(table, "seats", 1) + "?keep_code=perhaps", expect="invalid")
    for path in (at(table, "seats", 1) + "?keep_code=true", at(table, "seats", 2)):
        assert host.delete(path)["invite_code"] == table["invite_code"]


def test_a_removal_from_a_club_retires_its_code_but_no_tournaments_link(host, friend, stranger):
    club = new_club(host, friend, member := Caller.guest())
    cup = Cup(host, club=club["id"])
    link = host.get(cup.at("link"))
    watch = {"code": link["url"].rpartition("/")[2]}
    for person in (stranger, friend):
        person.post(cup.at("watch"), watch)
    host.delete(in_club(club, "members", friend))
    now = member.get(in_club(club))
    assert now["invite_code"] != club["invite_code"]
    join_club(Caller.guest(), club, "not_found")
    join_club(friend, club, "removed")
    join_club(member, club, 200)
    assert (host.get(cup.at("link"))["url"], cup.read(stranger)["id"]) == (link["url"], cup.id)
    friend.get(cup.at(), expect="not_found")
    friend.post(cup.at("watch"), watch, expect="removed")

    host.delete(in_club(club, "removed", friend))
    assert now["invite_code"] not in friend.get(f"club-invites/{club['invite_code']}/link/")["url"]
    join_club(friend, club)
    host.delete(in_club(club, "members", friend) + "?keep_code=true")
    member.delete(in_club(club, "members", member))
    assert host.get(in_club(club))["invite_code"] == now["invite_code"]
    host.delete(in_club(club, "removed", friend))
    host.post(in_club(club, "invite-code"))
    join_club(friend, club, "not_found")
