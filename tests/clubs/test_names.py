"""Members who have no device, names within a club, and namesakes."""

import csv
import io

import pytest

from accounts import services as accounts
from accounts.models import FormerName, IdempotencyKey, User
from clubs.models import Alias
from games.models import Seat
from tests.support.client import PASSWORD, Caller, seats_of
from tests.support.clubs import add_by_name, club_table, in_club, join_club, new_club, roles
from tests.support.tournaments import Cup


def rename(caller, club, member, name, expect=200):
    return caller.patch(in_club(club, "members", member), {"name": name}, expect=expect)


def csv_rows(caller, path):
    answer = caller.send("get", f"{path}?format=csv")
    content = b"".join(answer.streaming_content) if answer.streaming else answer.content
    return list(csv.DictReader(io.StringIO(content.decode("utf-8-sig"))))


def test_only_an_organiser_adds_someone_by_name_who_can_never_run_the_club(club, host, friend, stranger):
    friend.post(in_club(club, "members"), {"name": "Aama"}, expect="permission_denied")
    stranger.post(in_club(club, "members"), {"name": "Aama"}, expect="not_found")
    host.post(in_club(club, "members"), {"name": " "}, expect="invalid")
    row = host.post(in_club(club, "members"), {"name": " आमा  राई "}, expect=201)
    assert (row["name"], row["role"], row["added_by_name"], row["has_card"]) == ("आमा राई", "member", True, False)
    host.patch(in_club(club, "members", row["user_id"]), {"role": "organiser"}, expect="illegal_action")
    friend.delete(in_club(club, "members", friend))
    join_club(stranger, club)
    host.delete(in_club(club, "members", host))
    assert roles(stranger, club) == {"आमा राई": "member", "Stranger": "owner"}


def test_removing_someone_added_by_name_erases_them_and_keeps_the_code(club, host, friend):
    cup = Cup(host, club=club["id"], rules={"seats": 3, "rounds": 1})
    aama = cup.enter_by_name("Aama", friend)
    cup.enter(host)
    cup.do("start")
    [table] = cup.play_heat()
    friend.post(cup.at("watch"), headers={"Idempotency-Key": "names the leaders"})
    host.delete(in_club(club, "members", aama))
    assert (host.get(in_club(club))["invite_code"], host.everything(in_club(club, "removed"))) == (
        club["invite_code"],
        [],
    )
    assert (cup.row_of(aama)["name"], set(seats_of(host.read(table), "name"))) == (
        "Deleted player",
        {"Deleted player", "Host"},
    )
    assert not IdempotencyKey.objects.filter(body__contains="Aama").exists()


def test_a_name_in_a_club_is_used_there_and_nowhere_else(club, host, friend, stranger, beat):
    past, elsewhere = beat(host, friend), friend.create()
    waiting = club_table(club, friend)
    join_club(stranger, club)
    rename(stranger, club, friend, "Kaka", expect="permission_denied")
    assert rename(friend, club, friend, "Kaka")["name"] == "Kaka"
    assert rename(host, club, friend, "Thulo Buba")["name"] == "Thulo Buba"
    friend.patch("me/", {"name": "Hari", "rename_seats": True})
    for table in (past, waiting, club_table(club, host, friend), friend.rematch(past)):
        assert "Thulo Buba" in seats_of(host.read(table), "name")
    assert [row["name"] for row in host.everything(in_club(club, "leaderboard"))] == ["Host", "Thulo Buba"]
    assert (friend.get("me/")["name"], seats_of(friend.read(elsewhere), "name")) == ("Hari", ["Hari"])


def test_a_name_that_staff_lock_wins_until_it_is_unlocked(club, host, friend):
    rename(friend, club, friend, "Rude")
    table, account = club_table(club, friend), User.objects.get(id=friend.user["id"])
    accounts.set_name_locked(user=account, is_locked=True)
    assert (list(roles(host, club)), seats_of(host.read(table), "name")) == (["Host", "Friend"], ["Friend"])
    for caller in (host, friend):
        rename(caller, club, friend, "Ruder", expect="permission_denied")
    accounts.set_name_locked(user=account, is_locked=False)
    assert list(roles(host, club)) == ["Host", "Rude"]


@pytest.mark.parametrize("was_removed", [False, True])
def test_erasing_an_account_wipes_its_names_in_clubs(club, host, friend, beat, was_removed):
    rename(host, club, friend, "Kaka")
    beat(host, friend)
    if was_removed:
        host.delete(in_club(club, "members", friend))
    friend.delete("me/")
    stored = (Alias.objects.filter(name="Kaka"), FormerName.objects.all(), Seat.objects.filter(own_name="Kaka"))
    assert [rows.count() for rows in stored] == [0, 0, 0]


def test_namesakes_have_one_number_everywhere_and_keep_it(host):
    first, second = Caller.guest("Maya"), Caller.guest("MAYA")
    club = new_club(host, first, second)
    cup = Cup(host, club=club["id"])
    third = cup.enter_by_name("Maya", host)
    cup.enter(second)
    cup.do("start")
    [table] = cup.play_heat()
    host.delete(in_club(club, "members", first))
    expected = {second.user["id"]: "MAYA (2)", third.user["id"]: "Maya (3)"}
    lists = [host.everything(in_club(club, part))[part == "members" :] for part in ("members", "leaderboard")]
    lists += [host.everything(cup.at("entrants")), cup.standings(), cup.read()["leaders"], host.read(table)["seats"]]
    for rows in (*lists, csv_rows(host, cup.at("standings"))):
        assert {row["user_id"]: row["name"] for row in rows} == expected
    assert [row["name"] for row in host.everything(in_club(club, "removed"))] == ["Maya"]
    assert seats_of(club_table(club, second), "name") == ["MAYA (2)"]


def test_a_long_name_makes_room_for_its_number(club, host):
    for _ in range(2):
        add_by_name(host, club, "x" * 40)
    assert list(roles(host, club))[2:] == ["x" * 40, "x" * 36 + " (2)"]


def test_a_name_is_free_again_only_if_it_is_in_no_match(club, host, friend, stranger, beat):
    beat(host, friend)
    join_club(stranger, club)
    for person in (friend, stranger):
        person.delete(in_club(club, "members", person))
        add_by_name(host, club, person.user["name"])
    join_club(friend, club)
    assert list(roles(host, club)) == ["Host", "Friend (2)", "Stranger", "Friend"]


def test_a_tournament_with_no_club_numbers_its_own_namesakes(host):
    cup = Cup(host)
    for name in ("Maya", "Sita", "Maya"):
        cup.enter(Caller.guest(name))
    cup.do("start")
    cup.people[1].patch("me/", {"name": "maya"})
    expected = {
        person.user["id"]: name for person, name in zip(cup.people, ("Maya", "maya (3)", "Maya (2)"), strict=True)
    }
    for rows in (host.everything(cup.at("entrants")), cup.standings(), cup.tables()[0]["players"]):
        assert {row["user_id"]: row["name"] for row in rows} == expected


def test_a_guest_who_signs_in_keeps_their_name_in_the_club(club, host, friend, beat):
    rename(host, club, friend, "Kaka")
    table, account = beat(host, friend), Caller.registered("hari")
    friend.post("auth/login/", {"username": "hari", "password": PASSWORD, "merge_guest": True})
    assert (list(roles(account, club)), seats_of(account.read(table), "name")) == (["Host", "Kaka"], ["Host", "Kaka"])


def test_a_list_in_a_cell_is_csv_itself(club, host, friend, beat):
    rename(host, club, host, 'Rai, "Asha"')
    rename(host, club, friend, "=Bimal")
    beat(host, friend)
    [row], [own] = csv_rows(host, in_club(club, "matches")), csv_rows(friend, "me/matches/")
    cells = [next(csv.reader([cell])) for cell in (row["names"], row["piles"], row["winners"], own["opponents"])]
    assert cells == [['Rai, "Asha"', "'=Bimal"], ["205", "195"], ['Rai, "Asha"'], ['Rai, "Asha"']]
