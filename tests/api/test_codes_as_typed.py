"""Codes and numbers as people type them, and what is said of a code that was replaced."""

import pytest

from tests.support.client import Caller, at, by_code, stopped, two_players
from tests.support.clubs import add_by_name, card_for, in_club, new_club
from tests.support.tournaments import Cup

AS_TYPED = ["{}.", "({})", "\u201c{}\u201d,", "{}\u0964", "\u200f{}\u200d", "\ufeff{} !"]


@pytest.mark.parametrize("form", AS_TYPED)
def test_every_kind_of_code_is_read_through_marks_and_punctuation(host, stranger, form):
    def typed(code):
        return form.format(f"{code[:3]}\u200d{code[3:]}")

    table, club = host.create(), new_club(host)
    assert stranger.get(f"invites/{typed(table['invite_code'])}/")["id"] == table["id"]
    assert stranger.get(f"club-invites/{typed(club['invite_code'])}/")["id"] == club["id"]
    card = card_for(host, club, add_by_name(host, club, "Aama"))
    assert stranger.post("club-cards/preview/", {"code": typed(card)})["name"] == "Aama"
    cup = Cup(host, club=club["id"])
    stranger.post(cup.at("watch"), {"code": typed(host.get(cup.at("link"))["url"].rpartition("/")[2])})
    assert Caller().post("auth/redeem/", {"code": typed(host.post("auth/login-link/")["code"])})["user"] == host.user


def test_an_amount_is_read_through_unseen_marks_but_not_punctuation(host):
    table = host.move(host.create(start=True, stacked_cards="3H QS 7D"), "deal")
    host.post(at(table, "bet"), {"amount": "1,0"}, expect="invalid")
    host.move(table, "bet", amount="\u0967\u200d\u0966\u200e")
    assert host.everything(at(table, "turns"))[0]["bet"] == 10


def test_a_replaced_code_is_told_from_a_mistyped_one(host, friend, stranger):
    table, club = host.create(), new_club(host)
    friend.post(by_code(table, "watch"))
    new = host.post(at(table, "invite-code"))
    host.post(in_club(club, "invite-code"))
    for person, path, reason in (
        (stranger, by_code(table), "replaced"),
        (stranger, f"club-invites/{club['invite_code']}/", "replaced"),
        (friend, at(table), "replaced"),
        (friend, at(table, "viewer"), "replaced"),
        (stranger, "invites/AAAAAAAA/", None),
        (stranger, "club-invites/AAAAAAAAAA/", None),
        (stranger, at(table), None),
    ):
        assert person.get(path, expect="not_found").get("reason") == reason, path
    assert friend.post(by_code(new, "watch"))["id"] == table["id"]
    friend.delete(by_code(new, "watch"), expect=204)
    assert "reason" not in friend.get(at(table), expect="not_found")


def test_someone_whom_a_rematch_started_without_has_its_new_code(host, friend):
    old = stopped(two_players(host, friend), host, friend)
    new = host.post(at(host.rematch(old), "invite-code"))
    host.move(new, "start", replace_unconfirmed=True)
    viewer = friend.get(at(old, "viewer"))
    assert (viewer["invite_code"], viewer["can"]["take_over"]) == (new["invite_code"], True)
    assert viewer["rematch"]["lost_seat"] == "started_without"


def test_only_a_close_name_is_suggested(host):
    far = host.post("clubs/", {"name": "Kites", "final": True}, expect="invalid")["errors"][0]["detail"]
    assert far == "There is no field called final. The fields are name, preset, rules, time_zone."
    rule = host.post("tables/", {"rules": {"players": 1}}, expect="invalid")["errors"][0]["detail"]
    assert rule.startswith("There is no field called players. The fields are seats, rounds")
