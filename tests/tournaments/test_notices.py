"""Notices that name no table, and a site's own labels beside ours."""

import pytest

from accounts.models import IdempotencyKey, User
from games.services import keeping
from tests.support.client import at
from tests.support.clubs import in_club, new_club
from tests.support.tournaments import Cup


def told(person):
    return [(each["type"], each["subject"], each["table"]) for each in person.everything("notices/")]


def test_those_still_entered_are_told_of_a_cancellation_before_the_start(host):
    cup = Cup(host, 2)
    stayed, left = cup.people
    left.delete(cup.at("entrants", left.user["id"]))
    cup.do("cancel")
    subject = f"tournament:{cup.id}"
    assert (told(stayed), told(left)) == ([("tournament_cancelled", subject, None)], [("entry_changed", subject, None)])


def test_a_member_is_told_of_a_removal_but_not_of_leaving(host, friend, stranger):
    club = new_club(host, friend, stranger)
    host.delete(in_club(club, "members", friend))
    stranger.delete(in_club(club, "members", stranger))
    assert (told(friend), told(stranger)) == ([("removed_from_club", f"club:{club['id']}", None)], [])


def test_released_types_keep_their_table(host):
    cup = Cup(host, 2)
    cup.do("start")
    table = cup.tables()[0]["id"]
    expected = {("heat_seated", f"tournament:{cup.id}", table), ("match_started", f"table:{table}", table)}
    assert expected <= set(told(cup.people[0]))


@pytest.mark.parametrize("keeper", ["tournament:42", "club:42", "tournament:" + "0" * 32])
def test_a_sites_label_may_look_like_ours(host, friend, keeper):
    players = User.objects.filter(id__in=[host.user["id"], friend.user["id"]])
    table = {
        "id": str(keeping.create_table(keeper=keeper, players=list(players), start=True, rules={"seats": 2}).table.id)
    }
    assert [each["id"] for each in host.everything("tables/?mine=true")] == [table["id"]]
    assert host.delete(at(table, "seats", host.read(table)["my_seats"][0]))["status"] == "finished"


def test_an_erased_organiser_leaves_the_stored_answers_of_entrants(host, friend):
    cup = Cup(host)
    enter = {"path": cup.at("entrants"), "headers": {"Idempotency-Key": "k"}}
    assert friend.post(**enter)["organiser"]["name"] == "Host"
    host.delete("me/")
    assert (friend.post(**enter)["organiser"]["name"], IdempotencyKey.objects.count()) == ("Deleted player", 1)
