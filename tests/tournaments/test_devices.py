"""One device plays for several people."""

import pytest

from tests.support.client import Caller, at, seats_of, simple_move
from tests.support.clubs import add_by_name, in_club, join_club, new_club
from tests.support.tournaments import Cup


@pytest.fixture
def club(host, friend, stranger):
    return new_club(host, friend, stranger)


@pytest.fixture
def cup(host, club):
    return Cup(host, club=club["id"])


def notices(caller, *types):
    return [(each["type"], each["table"]) for each in caller.everything("notices/") if each["type"] in types]


def change(cup, caller, person, expect=200, **body):
    return caller.patch(cup.at("entrants", person.user["id"]), body, expect=expect)


def test_a_device_that_is_not_playing_makes_two_peoples_moves(cup, club, host, friend, stranger):
    people = [cup.enter_by_name(name, friend) for name in ("Aama", "Buba")]
    assert {(row["plays_on"], row["plays_on_name"]) for row in stranger.everything(cup.at("entrants"))} == {
        (friend.user["id"], "Friend")
    }
    cup.do("start")
    [table] = cup.tables()
    own, shown = cup.read(friend), friend.read(table)
    assert (own["my_status"], own["my_table"], len(own["shared_entries"])) == (None, table["id"], 2)
    assert (shown["my_seats"], set(seats_of(shown, "kind")), stranger.read(table)["my_seats"]) == (
        [0, 1],
        {"player"},
        [],
    )
    for query in ("my_turn=true", "mine=true"):
        assert [each["id"] for each in friend.everything(f"tables/?{query}")] == [table["id"]]
    cup.play_heat()
    kinds = ("match_started", "your_turn", "heat_seated", "match_ended")
    assert sorted(notices(friend, *kinds)) == sorted((kind, table["id"]) for kind in (*kinds, "your_turn"))
    ranked = {row["user_id"] for row in host.everything(in_club(club, "leaderboard"))}
    assert (ranked, friend.everything("me/matches/")) == ({person.user["id"] for person in people}, [])
    assert {cup.row_of(person)["heats"][0]["outcome"] for person in people} == {"played"}


def test_who_may_enter_whom_on_which_device(cup, club, host, friend, stranger):
    outsider, aama = Caller.guest().user["id"], add_by_name(host, club, "Aama")
    friend.post(cup.at("entrants"), {"user_id": aama}, expect="permission_denied")
    friend.post(cup.at("entrants"), {"plays_on": host.user["id"]}, expect="permission_denied")
    for body in ({"user_id": outsider}, {"user_id": aama, "plays_on": outsider}, {"plays_on": aama}):
        host.post(cup.at("entrants"), body, expect="invalid")
    host.post(Cup(host).at("entrants"), {"user_id": friend.user["id"]}, expect="invalid")
    assert host.everything(cup.at("entrants")) == []
    cup.enter(friend)
    change(cup, stranger, friend, expect="permission_denied", status="absent")
    change(cup, friend, friend, expect="permission_denied", plays_on=stranger.user["id"])
    change(cup, host, stranger, expect="not_found", status="absent")
    host.delete(cup.at("entrants", friend.user["id"]))
    host.post(cup.at("entrants"), {"user_id": friend.user["id"]}, expect="removed")
    change(cup, host, friend, expect="not_found", status="entered")


def test_a_dead_phones_seat_moves_at_once_and_its_person_can_take_it_back(cup, host, friend, stranger):
    for person in (host, friend):
        cup.enter(person)
    cup.do("start")
    [table] = cup.tables()
    on_turn = cup.seated_at(table)[0]
    change(cup, host, on_turn, plays_on=stranger.user["id"])
    assert notices(on_turn, "entry_changed") == notices(stranger, "entry_changed") == [("entry_changed", None)]
    assert (notices(stranger, "your_turn"), cup.read(stranger)["my_table"]) == (
        [("your_turn", table["id"])],
        table["id"],
    )
    action, body = simple_move(stranger.read(table)["legal"])
    stranger.move(table, action, **body)
    assert change(cup, on_turn, on_turn, plays_on=None)["plays_on"] is None
    stranger.move(table, "pass", expect="not_seated")


@pytest.mark.parametrize("going", ["leaves", "is removed", "is erased"])
def test_a_device_that_is_out_of_the_club_plays_for_nobody(cup, club, host, friend, going):
    aama = cup.enter_by_name("Aama", friend)
    cup.enter(host)
    cup.do("start")
    (host if going == "is removed" else friend).delete(
        "me/" if going == "is erased" else in_club(club, "members", friend)
    )
    [table] = cup.tables()
    assert friend.send("post", at(table, "stop")).status_code in (401, 404)
    assert set(seats_of(host.read(table), "status")) == {"in"}
    assert change(cup, host, aama)["plays_on"] is None


def test_a_device_leaves_one_seat_and_keeps_the_others(cup, friend):
    cup.enter(friend)
    for name in ("Aama", "Buba"):
        cup.enter_by_name(name, friend)
    cup.do("start")
    [table] = cup.tables()
    own = cup.seated_at(table).index(friend)
    assert friend.delete(at(table, "seats", own))["my_seats"] == sorted({0, 1, 2} - {own})


def test_someone_who_has_gone_home_is_not_seated_and_not_banned(cup, host, friend, stranger):
    aama = cup.enter_by_name("Aama", friend)
    for person in (host, stranger):
        cup.enter(person)
    assert change(cup, host, aama, status="absent")["status"] == "absent"
    cup.do("start")
    assert len(cup.play_heat()[0]["players"]) == 2
    change(cup, friend, aama, status="entered")
    cup.do("next-heat")
    assert len(cup.tables()[0]["players"]) == 3


def test_a_device_with_two_tables_is_sent_to_the_one_that_waits_for_it(cup, club, host, friend):
    for _ in range(4):
        join_club(person := Caller.guest(), club)
        cup.enter(person)
    cup.do("start")
    first, second = cup.tables()
    for table, seat in ((first, 1), (second, 0)):
        change(cup, host, cup.seated_at(table)[seat], plays_on=friend.user["id"])
    assert cup.read(friend)["my_tables"] == [second["id"], first["id"]]


def test_only_members_get_the_link_that_joins_the_club(cup, club, host, friend):
    link = friend.get(cup.at("link"))
    assert link["join"]["url"].partition("#")[2] == f"/join-club/{club['invite_code']}/{cup.id}"
    (watcher := Caller.guest()).post(cup.at("watch"), {"code": link["url"].rpartition("/")[2]})
    assert watcher.get(cup.at("link"))["join"] is host.get(Cup(host).at("link"))["join"] is None


def test_someone_removed_from_the_tournament_plays_for_nobody(cup, host, friend):
    aama = cup.enter_by_name("Aama", friend)
    for person in (host, friend):
        cup.enter(person)
    cup.do("start")
    host.delete(cup.at("entrants", friend.user["id"]))
    assert friend.read(cup.tables()[0])["my_seats"] == []
    change(cup, host, aama, expect="invalid", plays_on=friend.user["id"])
