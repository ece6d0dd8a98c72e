"""One link for the evening: latecomers, watchers, and those whom the host sends away."""

import csv
from uuid import UUID

import pytest

from games.models import Seat
from games.services import operations
from games.services.lobby import admission
from games.verifier.replay import verify
from tests.support.client import Caller, at, by_code, pointers, seats_of, stopped, two_players
from tests.support.events import apply_events, shared_fields


def test_a_latecomer_replaces_only_a_computer_that_filled_a_free_seat(host, friend, stranger):
    table = host.create(rules={"seats": 3}, visibility="public")
    host.post(at(table, "seats"), {"kind": "bot", "name": "Chosen"})
    new = host.rematch(stopped(host.move(table, "start"), host))
    friend.post(at(new, "seats"), expect="table_full")
    friend.post(by_code(table, "join"), {"seat": 1}, expect="table_full")
    assert seats_of(friend.join(table), "name") == ["Host", "Chosen", "Friend"]
    stranger.post(by_code(table, "join"), expect="table_full")


def test_a_seat_can_be_chosen_before_the_start(host, friend, stranger):
    table = host.create()
    assert friend.join(table, seat="3")["my_seats"] == [3]
    assert pointers(stranger.post(by_code(table, "join"), {"seat": 4}, expect="invalid")) == ["#/seat"]
    assert seats_of(stranger.join(table), "number") == [0, 1, 3]


def test_a_latecomer_takes_over_a_computers_seat_and_pile(host, friend):
    table = host.create(
        start=True, difficulty="expert", rules={"seats": 2, "rounds": 3}, stacked_cards="3H QS 2C KC 7D"
    )
    before = host.move(host.move(table, "deal"), "pass")
    assert "seat 1" in friend.post(by_code(table, "join"), expect="already_started")["detail"]
    friend.post(by_code(table, "join"), {"seat": 0}, expect="table_full")
    friend.post(by_code(table, "join"), {"seat": 1, "client_seed": "late"}, expect="invalid")
    joined = friend.join(table, seat=1)
    pile, turn = before["seats"][1]["chips"], before["turn"]["number"]
    assert seats_of(joined, "name", "kind", "chips", "joined_at_turn")[1] == ("Friend", "player", pile, turn)
    events = host.everything(at(table, "events"))
    assert apply_events(before, events[before["version"] :]) == apply_events({}, events) == shared_fields(joined)
    assert [event["data"]["seat"]["name"] for event in events if event["type"] == "seat_taken"][1] == "Computer 1"

    while (table := host.read(table))["status"] == "playing":
        mover = (host, friend)[table["turn"]["seat"]]
        mover.move(table, "deal" if "deal" in table["legal"] else "pass")
    assert verify(friend.send("get", at(table, "export")).content).winners == tuple(table["result"]["winners"])
    assert [seat["chips"] for seat in friend.get(at(table, "review"))["seats"]] == seats_of(table, "chips")
    assert [seats_of(friend.get(at(table, "replay") + query), "name")[1] for query in ("?turn=2", "")] == [
        "Computer 1",
        "Friend",
    ]
    rows = csv.DictReader(friend.send("get", at(table, "export") + "?format=csv").content.decode().splitlines())
    assert [row["name"] for row in rows if row["seat"] == "1"] == ["Computer 1", "Computer 1", "Friend"]
    assert friend.everything("me/matches/")[0]["net"] == table["seats"][1]["chips"] - pile


@pytest.mark.parametrize(("difficulty", "rating"), [("expert", 1023.8), ("easy", 1000)])
def test_a_takeover_is_unrated_for_the_newcomer_and_raises_nobodys_weight(
    host, friend, first_bet_wins, difficulty, rating
):
    table = host.create(start=True, difficulty=difficulty, auto_deal=True, rules={"seats": 2, "on_empty_pot": "end"})
    friend.join(table, seat=1)
    host.move(table, "bet", amount=10)
    stats = friend.get("me/stats/")
    assert (stats["rated_matches"], stats["rating"], host.get("me/stats/")["rating"]) == (0, 1000, rating)


def test_a_leaver_cannot_come_back_in_a_computers_seat(host, friend):
    table = two_players(host, friend, rules={"seats": 3})
    friend.delete(at(table, "seats", 1))
    friend.post(by_code(table, "join"), {"seat": 2}, expect="already_started")


def test_a_watcher_follows_the_rematches_until_the_code_is_replaced(host, friend, stranger):
    table = two_players(host, friend)
    seen = stranger.post(by_code(table, "watch"), expect=200)
    assert (seen["id"], seen["my_seats"], seen["invite_code"]) == (table["id"], [], None)
    new = host.rematch(stopped(table, host, friend))
    assert stranger.read(new)["previous"] == table["id"]
    renewed = host.post(at(table, "invite-code"))
    assert (renewed["id"], renewed["invite_code"] != new["invite_code"]) == (new["id"], True)
    stranger.get(at(new), expect="not_found")
    for earlier in (table, new):
        stranger.post(by_code(earlier, "watch"), expect="not_found")
        assert friend.get(by_code(earlier))["id"] == new["id"]
    assert stranger.post(by_code(renewed, "watch"))["id"] == new["id"]
    friend.post(at(new, "invite-code"), expect="not_host")


def test_watchers_are_limited(host, friend, stranger, monkeypatch):
    monkeypatch.setattr(admission, "MOST_WATCHERS", 1)
    path = by_code(host.create(), "watch")
    assert friend.post(path) == friend.post(path)
    stranger.post(path, expect="table_full")


def test_a_code_made_after_a_closing_leads_on(host, stranger):
    table = host.patch(at(host.create(visibility="public")), {"visibility": "private", "start": True})
    new = host.rematch(stopped(table, host))
    assert stranger.join(table)["id"] == new["id"]


def test_the_removed_are_marked_and_shut_out_until_the_host_lets_them_back(host, friend, stranger):
    table = host.create(visibility="public")
    for person in (friend, stranger):
        person.join(table)
    friend.delete(at(table, "seats", 1))
    host.delete(at(table, "seats", 2))
    freed = [event["data"]["seat"] for event in host.everything(at(table, "events")) if event["type"] == "seat_freed"]
    assert [(seat["name"], seat["removed"]) for seat in freed] == [("Friend", False), ("Stranger", True)]
    assert stranger.post("quick-match/")["id"] != table["id"]
    new = host.rematch(stopped(host.move(table, "start"), host))
    stranger.post(by_code(table, "join"), expect="removed")
    assert host.everything(at(new, "removed")) == [{"user_id": stranger.user["id"], "name": "Stranger"}]
    friend.delete(at(new, "removed", stranger.user["id"]), expect="not_host")
    host.delete(at(new, "removed", friend.user["id"]), expect="not_found")
    host.delete(at(new, "removed", stranger.user["id"]), expect=204)
    assert stranger.join(table)["id"] == new["id"]


def test_a_host_removed_in_mid_match_cannot_let_themselves_back(host):
    table = host.create(rules={"seats": 3})
    host.post(at(table, "seats"), {"kind": "local"})
    host.move(table, "start")
    operations.remove_player(table_id=UUID(table["id"]), seat_id=Seat.objects.get(number=0).id)
    after = host.read(table)
    assert seats_of(after, "status", "removed") == [("left", True), ("left", True), ("in", False)]
    assert apply_events({}, host.everything(at(table, "events"))) == shared_fields(after)
    host.delete(at(table, "removed", host.user["id"]), expect="removed")
    host.rematch(table, expect="removed")


def test_people_with_one_name_are_told_apart_as_they_come_go_and_rename(host):
    first, second, third = Caller.guest("Maya"), Caller.guest("maya"), Caller.guest("Ravi")
    table = host.create(rules={"seats": 5})

    def names():
        nonlocal table
        events = host.everything(at(table, "events") + f"?after={table['version']}")
        rebuilt, table = apply_events(table, events), host.read(table)
        assert rebuilt == shared_fields(table)
        return seats_of(table, "name")[1:]

    for person in (first, second, third):
        person.join(table)
    host.post(at(table, "seats"), {"kind": "local", "name": "Maya"})
    assert names() == ["Maya", "maya (2)", "Ravi", "Maya (3)"]
    first.patch("me/", {"name": "Ravi"})
    assert names() == ["Ravi", "maya", "Ravi (2)", "Maya (2)"]
    first.delete(at(table, "seats", 1))
    assert names() == ["maya", "Ravi", "Maya (2)"]
    host.move(table, "start")
    second.delete("me/")
    assert names() == ["Computer 1", "Deleted player", "Ravi", "Maya"]
    assert Caller.guest("Ravi").join(table, seat=1)["seats"][1]["name"] == "Ravi (2)"
    assert sorted(total["name"] for total in host.get(at(table, "series"))["totals"])[-2:] == ["Ravi", "Ravi (2)"]


def test_namesakes_keep_their_names_in_a_rematch(host):
    first, second = Caller.guest("Maya"), Caller.guest("Maya")
    table = host.create(rules={"seats": 3})
    first.join(table, seat=2)
    host.move(table, "start")
    second.join(table, seat=1)
    new = host.rematch(stopped(table, host, first, second))
    assert seats_of(new, "name") == ["Host", "Maya (2)", "Maya"]


def test_a_leaver_who_comes_too_late_for_the_rematch_watches_it(host, friend):
    table = two_players(host, friend)
    friend.delete(at(table, "seats", 1))
    host.move(host.rematch(table), "start")
    answer = friend.rematch(table, expect=200)
    assert (friend.read(answer), answer["invite_code"]) == (answer, None)
