"""Who may come to a club's tables."""

from games import policy
from games.services.lobby import quota
from tests.support.client import at, by_code, seats_of, stopped
from tests.support.clubs import club_table, in_club, join_club, new_club


def notices(caller):
    return [(notice["type"], notice["table"]) for notice in caller.get("notices/")["results"]]


def test_members_hear_of_a_table_find_it_and_sit_down(host, friend):
    club = new_club(host, friend, rules={"ante": 7})
    table = club_table(club, friend, name="Verandah")
    assert (table["rules"], table["host"]) == (club["rules"], friend.user["id"])
    assert (notices(host), notices(friend)) == ([("club_table_opened", table["id"])], [])
    started = club_table(club, friend, start=True)
    assert (started["status"], club_table(club, friend, sit=False, name="Empty")["seats"]) == ("playing", [])
    waiting = host.everything(in_club(club, "tables") + "?status=waiting")
    assert [each["name"] for each in waiting] == ["Empty", "Verandah"]
    viewer = host.get(at(table, "viewer"))
    assert (viewer["kept_by"], viewer["can"]["sit"]) == (f"club:{club['id']}", True)
    assert seats_of(host.post(at(table, "seats")), "name") == ["Friend", "Host"]
    host.post(in_club(club, "tables"), {"rules": {"ante": 1}}, expect="invalid")


def test_no_outsider_gets_in_even_at_a_public_table(host, stranger, anyone):
    new_club(stranger)
    table = host.patch(at(club_table(new_club(host), host)), {"visibility": "public", "quick_match": True})
    for path in (at(table, "seats"), by_code(table, "join"), by_code(table, "watch")):
        stranger.post(path, expect="not_found")
    for outsider in (stranger, anyone):
        for path in (at(table), by_code(table)):
            outsider.get(path, expect="not_found")
        assert outsider.everything("tables/") == []
    assert stranger.post("quick-match/")["id"] != table["id"]


def test_a_rematch_stays_in_the_club_and_keeps_no_seat_for_a_leaver(host, friend, stranger):
    club = new_club(host, friend, stranger, rules={"seats": 2})
    table = host.move(club_table(club, host, friend), "start")
    host.delete(in_club(club, "members", host))
    stopped(table, host, friend)
    host.rematch(table, expect="permission_denied")
    rematch = friend.rematch(table)
    assert (seats_of(rematch, "name"), rematch["host"]) == (["Friend"], friend.user["id"])
    host.post(by_code(table, "join"), expect="not_found")
    assert stranger.everything(in_club(club, "tables"))[0] == stranger.read(rematch)


def test_someone_removed_loses_their_seats_at_the_clubs_waiting_tables_only(host, friend):
    club = new_club(host, friend)
    shared, alone = club_table(club, friend, host), club_table(club, friend, sit=False)
    playing, elsewhere = club_table(club, friend, start=True), friend.create()
    host.delete(in_club(club, "members", friend))
    shared = host.read(shared)
    assert (seats_of(shared, "name"), shared["host"]) == (["Host"], host.user["id"])
    assert host.read(alone)["status"] == "abandoned"
    assert friend.get(at(shared, "viewer"))["lost_seat"] == "removed"
    assert ("removed", shared["id"]) in notices(friend)
    assert [friend.read(table)["my_seats"] for table in (playing, elsewhere)] == [[0], [0]]
    host.delete(in_club(club, "removed", friend))
    join_club(friend, club)
    friend.post(at(shared, "seats"), expect=201)


def test_the_sites_rule_and_the_quota_govern_a_clubs_tables(host, monkeypatch):
    club = new_club(host)
    club_table(club, host)
    monkeypatch.setattr(quota, "MOST_OPEN_TABLES", 1)
    host.post(in_club(club, "tables"), expect="too_many_tables")
    monkeypatch.setattr(policy.Rule, "may_create", lambda *_: False)
    host.post(in_club(club, "tables"), expect="permission_denied")
