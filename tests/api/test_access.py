"""Watchers' places, what a series shows to whom, and where a cancelled rematch leads."""

import pytest

from games.services.lobby import admission
from tests.support.client import Caller, at, by_code, stopped, two_players
from tests.support.events import apply_events, shared_fields


def watchers(host, table):
    return [person["name"] for person in host.everything(at(table, "watchers"))]


@pytest.mark.parametrize("way", ["stops", "deletes the account", "is merged"])
def test_a_watcher_who_goes_frees_their_place(host, friend, stranger, monkeypatch, way):
    monkeypatch.setattr(admission, "MOST_WATCHERS", 1)
    friend.post(path := by_code(table := host.create(), "watch"))
    stranger.post(path, expect="table_full")
    if way == "is merged":
        Caller.registered("maya", password := "three lamps and a kite")
        friend.post("auth/login/", {"username": "maya", "password": password, "merge_guest": True})
    else:
        friend.delete(path if way == "stops" else "me/", expect=204)
    stranger.post(path, expect=200)
    assert watchers(host, table) == ["Stranger"]


def test_a_watcher_stops_with_any_code_of_the_series_and_may_come_back(host, stranger):
    first = stopped(host.create(start=True), host)
    second = host.post(at(host.rematch(first), "invite-code"))
    stranger.post(by_code(second, "watch"))
    stranger.delete(by_code(first, "watch"), expect=204)
    stranger.get(at(second), expect="not_found")
    stranger.delete(by_code(second, "watch"), expect="not_found")
    assert apply_events({}, host.everything(at(second, "events"))) == shared_fields(host.read(second))
    assert stranger.post(by_code(second, "watch"))["id"] == second["id"]


def test_only_the_host_lists_the_watchers_and_a_player_is_not_one(host, friend, stranger, anyone):
    table = host.create()
    for person in (friend, stranger):
        person.post(by_code(table, "watch"))
    assert watchers(host, table) == ["Friend", "Stranger"]
    friend.join(table)
    assert host.everything(at(table, "watchers")) == [{"user_id": stranger.user["id"], "name": "Stranger"}]
    friend.get(at(table, "watchers"), expect="not_host")
    anyone.get(at(table, "watchers"), expect="not_authenticated")


@pytest.fixture
def evening(host, friend):
    """A private match with the friend, a public one without, and a public table that waits."""
    private = stopped(two_players(host, friend, rules={"seats": 3}), host, friend)
    public = host.patch(at(host.rematch(private)), {"visibility": "public", "rules": {"seats": 5}})
    friend.delete(at(public, "seats", 1))
    host.delete(at(public, "seats", 2))
    stopped(host.move(public, "start"), host)
    return private, public, host.patch(at(host.rematch(public)), {"rules": {"seats": 6}})


def seen_by(viewer, table):
    series = viewer.get(at(table, "series"))
    return [match["id"] for match in series["matches"]], {row["name"]: row["matches"] for row in series["totals"]}


def test_a_stranger_sees_only_the_public_matches_even_from_a_seat(evening, anyone, stranger):
    _, public, newest = evening
    assert seen_by(anyone, newest) == seen_by(stranger, newest) == ([public["id"], newest["id"]], {"Host": 1})
    stranger.post(at(newest, "seats"))
    assert seen_by(stranger, newest) == ([public["id"], newest["id"]], {"Host": 1, "Stranger": 0})


@pytest.mark.parametrize("way", ["join", "watch"])
def test_whoever_came_by_the_private_invite_sees_the_whole_evening(evening, host, friend, stranger, way):
    stranger.post(by_code(evening[0], way))
    for viewer in (host, friend, stranger):
        matches, totals = seen_by(viewer, evening[-1])
        assert (matches, totals["Host"], totals["Friend"]) == ([table["id"] for table in evening], 2, 1)


@pytest.mark.parametrize("way", ["removed", "reset"])
def test_an_invite_that_is_taken_back_shows_no_private_match(evening, host, stranger, way):
    private, _, newest = evening
    seat = stranger.join(private)["my_seats"][0]
    (host if way == "removed" else stranger).delete(at(newest, "seats", seat))
    if way == "reset":
        assert private["id"] in seen_by(stranger, newest)[0]
        host.post(at(newest, "invite-code"))
    assert private["id"] not in seen_by(stranger, newest)[0]


def test_an_invite_carries_over_a_merge(evening, stranger):
    stranger.join(evening[0])
    account = Caller.registered("maya", password := "three lamps and a kite")
    stranger.post("auth/login/", {"username": "maya", "password": password, "merge_guest": True})
    assert len(seen_by(account, evening[-1])[0]) == 3


@pytest.mark.parametrize("asked_at", ["the finished table", "the cancelled table"])
def test_a_cancelled_rematch_points_to_the_one_arranged_next(host, friend, asked_at):
    old = stopped(two_players(host, friend), host, friend)
    cancelled = friend.rematch(old)
    host.delete(at(cancelled))
    new = host.rematch(old if asked_at == "the finished table" else cancelled, expect=201)
    assert friend.read(cancelled)["rematch"] == new["id"]
    assert friend.everything(at(cancelled, "events"))[-1]["data"] == {"rematch": new["id"]}
