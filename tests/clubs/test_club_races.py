import pytest

from clubs.models import Member
from clubs.services import accounts, members, tables
from games.models import Seat
from games.services.lobby import admission
from tests.support.client import Caller, at
from tests.support.clubs import club_table, in_club, join_club, roles
from tests.support.races import code_of, hold_first_call, together

pytestmark = [pytest.mark.django_db(transaction=True), pytest.mark.postgres]


def test_two_joins_do_not_pass_the_limit(club, stranger, monkeypatch):
    monkeypatch.setattr(members, "MOST_MEMBERS", 3)
    path = f"club-invites/{club['invite_code']}/join/"
    first, second = (code_of(caller, "post", path) for caller in (stranger, Caller.guest()))
    meanwhile = hold_first_call(monkeypatch, members, "add")
    assert (together(first, meanwhile(second)), Member.objects.count()) == (["ok", "table_full"], 3)


@pytest.mark.parametrize("held", [(members, "pass_on_ownership"), (accounts, "lock_clubs")])
def test_an_owner_who_leaves_as_the_heir_closes_leaves_an_owner(club, host, friend, stranger, monkeypatch, held):
    join_club(stranger, club)
    calls = [code_of(host, "delete", in_club(club, "members", host)), code_of(friend, "delete", "me/")]
    first, second = calls if held[0] is members else calls[::-1]
    assert together(first, hold_first_call(monkeypatch, *held)(second)) == ["ok", "ok"]
    assert roles(stranger, club) == {"Stranger": "owner"}


@pytest.mark.parametrize(("held", "sitting"), [((admission, "admit"), "ok"), ((tables, "shut_out"), "not_found")])
def test_someone_removed_as_they_sit_down_has_no_seat(club, host, friend, monkeypatch, held, sitting):
    sit = code_of(friend, "post", at(club_table(club, host), "seats"))
    remove = code_of(host, "delete", in_club(club, "members", friend))
    first, second = (sit, remove) if sitting == "ok" else (remove, sit)
    assert together(first, hold_first_call(monkeypatch, *held)(second)) == ["ok", sitting]
    assert not Seat.objects.filter(user=friend.user["id"]).exists()
