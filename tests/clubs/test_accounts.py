"""Clubs when accounts are closed, erased, merged and cleaned up."""

from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import services
from accounts.models import IdempotencyKey, User
from games.services.upkeep.cleanup import clean_up
from tests.support.client import Caller, seats_of
from tests.support.clubs import club_table, in_club, join_club, roles


def merge(guest, username="marigold"):
    guest.post("auth/login/", {"username": username, "password": "three lamps and a kite", "merge_guest": True})


@pytest.mark.parametrize("close", [services.deactivate, services.delete_account])
def test_a_closed_owner_leaves_the_club_to_the_next(club, beat, host, friend, close):
    beat(host, friend)
    close(user=User.objects.get(id=host.user["id"]))
    assert roles(friend, club) == {"Friend": "owner"}
    assert [row["name"] for row in friend.everything(in_club(club, "leaderboard"))] == ["Friend"]


def test_erasing_leaves_no_name(club, beat, host, friend):
    beat(host, friend)
    host.patch(in_club(club, "members", friend), {"role": "organiser"}, headers={"Idempotency-Key": "k"})
    host.delete(in_club(club, "members", friend))
    services.delete_account(user=User.objects.get(id=friend.user["id"]))
    shown = [host.everything(in_club(club, part)) for part in ("members", "removed", "tables", "matches")]
    assert "Friend" not in str([shown, IdempotencyKey.objects.get().body])


@pytest.mark.parametrize(
    ("guests", "accounts", "merged"),
    [
        ("owner", None, "owner"),
        ("owner", "member", "owner"),
        ("member", "organiser", "organiser"),
        ("removed", None, "removed"),
        ("removed", "member", "member"),
        ("member", "removed", "removed"),
        ("owner", "removed", "owner"),
    ],
)
def test_merging_keeps_the_higher_role_and_removals(club, host, friend, guests, accounts, merged):
    account = Caller.registered("marigold")
    if accounts:
        join_club(account, club)
    table = club_table(club, host, friend)
    for person, role in ((account, accounts), (friend, guests)):
        if role == "removed":
            host.delete(in_club(club, "members", person))
        elif role:
            host.patch(in_club(club, "members", person), {"role": role})
    merge(friend)
    removed = {person["name"]: "removed" for person in host.everything(in_club(club, "removed"))}
    assert list((roles(host, club) | removed).items())[1:] == [("marigold", merged)]
    assert ("marigold" in seats_of(host.read(table), "name")) == ("removed" not in (guests, merged))


def test_only_the_first_merged_guests_wins_stay_rated(club, beat, host, friend, stranger):
    Caller.registered("marigold")
    join_club(stranger, club)
    for guest in (friend, stranger):
        beat(guest, host)
        merge(guest)
    top = host.everything(in_club(club, "leaderboard"))[0]
    assert (top["name"], top["wins"], top["rated_matches"]) == ("marigold", 2, 1)


def test_the_clean_up_keeps_a_guest_who_is_in_a_club(club, host, friend, stranger):
    friend.delete(in_club(club, "members", friend))
    join_club(stranger, club)
    assert clean_up(now=timezone.now() + timedelta(days=31))["guests"] == 1
    assert roles(host, club) == {"Host": "owner", "Stranger": "member"}
