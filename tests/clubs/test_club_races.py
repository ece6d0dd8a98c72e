import pytest

from clubs.models import Member
from clubs.services import accounts, members, tables
from games.models import Seat
from games.services.lobby import admission
from games.services.upkeep import merging
from tests.support.client import PASSWORD, Caller, at, seats_of
from tests.support.clubs import card_for, club_table, in_club, join_club, roles
from tests.support.races import code_of, hold_first_call, together
from tests.support.tournaments import Cup
from tournaments.services import entries
from tournaments.services import tables as heat_tables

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


def claiming(caller, code):
    return code_of(caller, "post", "club-cards/claim/", {"code": code})


def test_two_claims_at_once_leave_the_place_with_the_second(club, host, friend, stranger, monkeypatch):
    table, code, last = (
        friend.move(club_table(club, friend, host), "start"),
        card_for(host, club, friend),
        Caller.guest(),
    )
    meanwhile = hold_first_call(monkeypatch, merging, "move_seats")
    assert together(claiming(stranger, code), meanwhile(claiming(last, code))) == ["ok", "ok"]
    assert (last.read(table)["my_seats"], list(roles(last, club))) == ([0], ["Host", "Friend"])


@pytest.mark.parametrize("rival", ["move", "merge", "erasure", "removal"])
def test_whatever_waits_for_a_claim_finds_the_place_gone(club, host, friend, stranger, monkeypatch, rival):
    table, code = friend.move(club_table(club, friend, host), "start"), card_for(host, club, friend)
    Caller.registered("hari")
    call, outcome = {
        "move": (code_of(friend, "post", at(table, "deal")), "not_found"),
        "merge": (
            code_of(friend, "post", "auth/login/", {"username": "hari", "password": PASSWORD, "merge_guest": True}),
            "ok",
        ),
        "erasure": (code_of(friend, "delete", "me/"), "ok"),
        "removal": (code_of(host, "delete", in_club(club, "members", friend)), "not_found"),
    }[rival]
    assert together(claiming(stranger, code), hold_first_call(monkeypatch, merging, "move_seats")(call)) == [
        "ok",
        outcome,
    ]
    assert seats_of(stranger.move(table, "deal"), "name") == list(roles(host, club))[::-1] == ["Friend", "Host"]


def test_a_claim_that_waits_for_an_erasure_finds_the_card_ended(club, host, friend, stranger, monkeypatch):
    code, meanwhile = card_for(host, club, friend), hold_first_call(monkeypatch, accounts, "lock_clubs")
    assert together(code_of(friend, "delete", "me/"), meanwhile(claiming(stranger, code))) == ["ok", "not_found"]


@pytest.mark.parametrize("first", ["claim", "seating"])
def test_a_place_claimed_as_its_table_opens_is_seated_as_the_claimant(club, host, friend, stranger, monkeypatch, first):
    cup = Cup(host, club=club["id"])
    for person in (host, friend):
        cup.enter(person)
    calls = [claiming(stranger, card_for(host, club, friend)), code_of(host, "post", cup.at("start"))]
    held = (merging, "move_seats") if first == "claim" else (heat_tables, "lock_open_accounts")
    one, other = calls if first == "claim" else calls[::-1]
    assert together(one, hold_first_call(monkeypatch, *held)(other)) == ["ok", "ok"]
    assert cup.read(stranger)["my_table"] == cup.row_of(stranger)["heats"][0]["table"]
    assert not Seat.objects.filter(user=friend.user["id"]).exists()


def test_a_change_of_status_does_not_bring_back_a_device_that_leaves_meanwhile(club, host, friend, monkeypatch):
    cup = Cup(host, club=club["id"])
    change = code_of(
        host, "patch", cup.at("entrants", cup.enter_by_name("Aama", friend).user["id"]), {"status": "absent"}
    )
    update, meanwhile = entries._update, hold_first_call(monkeypatch, entries, "_not_entered")
    monkeypatch.setattr(entries, "_update", lambda *arguments: (entries._not_entered(), update(*arguments)))
    assert together(change, meanwhile(code_of(friend, "delete", in_club(club, "members", friend)))) == ["ok", "ok"]
    assert [(row["status"], row["plays_on"]) for row in host.everything(cup.at("entrants"))] == [("absent", None)]
