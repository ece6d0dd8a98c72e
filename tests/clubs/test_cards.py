"""A card gives a member's place to another device."""

import pytest
from django.core import serializers

from accounts.models import IdempotencyKey, User
from accounts.services import set_name_locked
from clubs.models import Member
from games.records.audit import audit_all
from games.records.ranking import audit_standings
from tests.support.client import PASSWORD, Caller, at, seats_of, simple_move
from tests.support.clubs import add_by_name, card_for, claim, club_table, in_club, join_club, new_club, roles
from tests.support.tournaments import Cup


def preview(caller, code, expect=200):
    return caller.post("club-cards/preview/", {"code": code}, expect=expect)


def board(caller, club):
    return {
        row["name"]: (row["matches"], row["rated_matches"]) for row in caller.everything(in_club(club, "leaderboard"))
    }


def test_a_card_is_stored_only_as_a_hash_and_can_be_typed(club, host, friend, anyone):
    path, key = in_club(club, "members", friend, "card"), {"Idempotency-Key": "card"}
    card = host.post(path, expect=201, headers=key)
    assert (host.post(path, headers=key), card["url"].partition("#")[2]) == (card, f"/card/{card['code']}")
    stored = serializers.serialize("json", [*Member.objects.all(), *IdempotencyKey.objects.all()])
    assert card["code"][:9] not in stored
    typed = card["code"].lower().replace("-", " ").translate(str.maketrans("0123456789", "०१२३४५६७८९"))
    shown = {"name": "Friend", "club": club["id"], "club_name": "Thapa family", "is_mine": False, "joins_with": None}
    assert [preview(each, typed) for each in (anyone, friend, host)] == [
        shown,
        shown | {"is_mine": True},
        shown | {"joins_with": "Host"},
    ]


def test_only_an_organiser_makes_a_card_and_only_for_an_ordinary_guest(club, host, friend, stranger):
    join_club(registered := Caller.registered("hari"), club)
    friend.post(in_club(club, "members", friend, "card"), expect="permission_denied")
    stranger.post(in_club(club, "members", friend, "card"), expect="not_found")
    for member in (host, registered):
        host.post(in_club(club, "members", member, "card"), expect="illegal_action")
    assert [row["can_have_card"] for row in host.everything(in_club(club, "members"))] == [False, True, False]


@pytest.mark.parametrize(
    "ending", ["replaced", "signs up", "signs in", "promoted", "inherits", "leaves", "removed", "claimed"]
)
def test_a_card_ends(club, host, friend, stranger, ending):
    code, member = card_for(host, club, friend), in_club(club, "members", friend)
    login = {"username": "hari", "password": PASSWORD}
    {
        "replaced": lambda: card_for(host, club, friend),
        "signs up": lambda: friend.post("auth/register/", login),
        "signs in": lambda: (Caller.registered("hari"), friend.post("auth/login/", login | {"merge_guest": True})),
        "promoted": lambda: [host.patch(member, {"role": role}) for role in ("organiser", "member")],
        "inherits": lambda: host.delete(in_club(club, "members", host)),
        "leaves": lambda: (friend.delete(member), join_club(friend, club)),
        "removed": lambda: host.delete(member),
        "claimed": lambda: claim(Caller.registered("hari"), code),
    }[ending]()
    claim(stranger, code, expect="not_found")


@pytest.mark.parametrize("since", ["nothing", "signed in", "demoted", "demoted and changed phones"])
def test_the_cards_that_someone_gave_end_when_they_are_removed(club, host, friend, stranger, since):
    host.patch(in_club(club, "members", friend), {"role": "organiser"})
    theirs = card_for(friend, club, add_by_name(host, club, "Maya"))
    owners = card_for(host, club, add_by_name(host, club, "Granny"))
    if since == "signed in":
        friend_again = Caller.registered("hari")
        friend.post("auth/login/", {"username": "hari", "password": PASSWORD, "merge_guest": True})
        friend = friend_again
    if since.startswith("demoted"):
        host.patch(in_club(club, "members", friend), {"role": "member"})
    if since.endswith("phones"):
        code, friend = card_for(host, club, friend), Caller.guest("New phone")
        claim(friend, code)
    assert preview(stranger, theirs)["name"] == "Maya"
    host.delete(in_club(club, "members", friend))
    claim(stranger, theirs, expect="not_found")
    assert preview(stranger, owners)["name"] == "Granny"


def test_a_claim_moves_all_of_the_club_and_nothing_else(club, host, friend, stranger, beat, win):
    played, outside, other_club = beat(friend, host), win(friend, host), new_club(host, friend)
    in_play = friend.move(club_table(club, friend, host), "start")
    before = friend.get("me/stats/")
    code = card_for(host, club, friend)
    assert claim(stranger, code)["my_role"] == "member"
    assert (board(stranger, club)["Friend"], list(roles(host, club))) == ((1, 1), ["Host", "Friend"])
    assert {match["id"] for match in stranger.everything("me/matches/")} == {played["id"], in_play["id"]}
    assert [notice["type"] for notice in stranger.everything("notices/")] == ["your_turn"]
    table = stranger.move(in_play, "deal")
    assert (seats_of(table, "name"), table["is_host"], stranger.get("me/")["name"]) == (
        ["Friend", "Host"],
        True,
        "Stranger",
    )
    for caller, path in (
        (stranger, at(outside)),
        (stranger, in_club(other_club)),
        (friend, in_club(club)),
        (friend, at(played)),
    ):
        caller.get(path, expect="not_found")
    assert (friend.get("me/stats/"), friend.get(in_club(other_club))["my_role"]) == (before, "member")
    told = friend.everything("notices/")[-1]
    assert (told["type"], told["reason"], told["subject"]) == (
        "removed_from_club",
        "card_claimed",
        f"club:{club['id']}",
    )
    assert (any(faults for _, faults in audit_all()), list(audit_standings())) == (False, [])
    claim(friend, code)
    assert friend.read(in_play)["my_seats"] == [0]


def test_someone_added_by_name_takes_over_in_the_middle_of_a_heat(club, host, friend, stranger):
    cup = Cup(host, club=club["id"])
    aama, buba = cup.enter_by_name("Aama", friend), cup.enter_by_name("Buba", friend)
    cup.do("start")
    cup.play_heat()
    points = cup.row_of(aama)["points"]
    cup.do("next-heat")
    claim(stranger, card_for(host, club, aama))
    own = cup.read(stranger)
    assert (own["my_status"], own["my_standing"]["name"], own["my_standing"]["points"]) == ("entered", "Aama", points)
    assert User.objects.get(id=aama.user["id"]).is_erased
    cup.people = [stranger, buba]
    assert [table["id"] for table in cup.play_heat()] == own["my_tables"]
    assert (len(cup.standings()), board(host, club)["Aama"][0]) == (2, 2)


def test_a_dead_phones_people_move_to_the_new_one(club, host, friend, stranger):
    cup = Cup(host, club=club["id"])
    cup.enter(friend)
    cup.enter_by_name("Aama", friend)
    cup.do("start")
    claim(stranger, card_for(host, club, friend))
    [table] = cup.tables()
    assert stranger.read(table)["my_seats"] == [0, 1]
    assert [row["plays_on"] for row in cup.read(stranger)["shared_entries"]] == [stranger.user["id"]]
    action, body = simple_move(stranger.read(table)["legal"])
    friend.move(table, action, expect="not_found", **body)


def test_two_places_become_one_under_a_merges_rules(club, host, friend, stranger, beat):
    join_club(stranger, club)
    for winner, loser in ((friend, host), (host, stranger), (friend, stranger)):
        beat(winner, loser)
    claim(stranger, card_for(host, club, friend))
    assert (board(host, club), list(roles(host, club))) == ({"Host": (2, 2), "Friend": (3, 2)}, ["Host", "Friend"])


def test_two_places_at_one_table_or_tournament_stay_apart_until_it_is_over(club, host, friend, stranger):
    join_club(stranger, club)
    code, table = card_for(host, club, friend), club_table(club, friend, stranger)
    claim(stranger, code, expect="already_seated")
    friend.delete(at(table))
    cup = Cup(host, club=club["id"])
    for person in (friend, stranger):
        cup.enter(person)
    claim(stranger, code, expect="already_seated")
    assert (len(roles(host, club)), friend.read(table)["is_host"]) == (3, True)
    stranger.delete(cup.at("entrants", stranger.user["id"]))
    claim(stranger, code)
    assert [(row["user_id"], row["name"]) for row in host.everything(cup.at("entrants"))] == [
        (stranger.user["id"], "Friend")
    ]


def test_a_removed_account_cannot_claim(club, host, friend):
    host.delete(in_club(club, "members", friend))
    code = card_for(host, club, add_by_name(host, club, "Aama"))
    preview(friend, code, expect="removed")
    claim(friend, code, expect="removed")


def test_a_claim_that_ended_its_card_can_be_retried(club, host, friend):
    body, key = {"code": card_for(host, club, friend)}, {"Idempotency-Key": "claim"}
    account = Caller.registered("hari")
    assert account.post("club-cards/claim/", body, headers=key) == account.post("club-cards/claim/", body, headers=key)


def test_wrong_codes_are_limited_and_right_or_ended_ones_are_not(club, host, friend, anyone, settings):
    settings.RATE_LIMITS, ended, code = True, card_for(host, club, friend), card_for(host, club, friend)
    for _ in range(60):
        preview(anyone, code)
        preview(anyone, ended, expect="not_found")
        claim(friend, "0000", expect="not_found")
    preview(anyone, "0000", expect="throttled")


def test_a_result_that_stays_behind_keeps_a_name_of_the_clubs(club, host, friend, stranger):
    join_club(stranger, club)
    cup = Cup(host, club=club["id"], heats=1)
    for person in (friend, stranger):
        cup.enter(person)
    cup.do("start")
    cup.play_heat()
    claim(stranger, card_for(host, club, friend))
    friend.patch("me/", {"name": "Private"})
    assert [cup.row_of(person)["name"] for person in (stranger, friend)] == ["Friend", "Friend (2)"]


def test_an_entry_from_before_leaving_the_club_is_no_obstacle(club, host, friend, stranger):
    join_club(stranger, club)
    cup = Cup(host, club=club["id"])
    for person in (friend, stranger):
        cup.enter(person)
    stranger.delete(in_club(club, "members", stranger))
    claim(stranger, card_for(host, club, friend))
    assert (cup.read(stranger)["my_status"], cup.read()["entrants"]) == ("entered", 1)


def test_a_claimed_name_keeps_its_number_and_a_locked_out_name_stays_out(club, host, friend, stranger):
    first, second = (add_by_name(host, club, "Maya") for _ in range(2))
    claim(stranger, card_for(host, club, second))
    host.delete(in_club(club, "members", first))
    friend.patch(in_club(club, "members", friend), {"name": "Rude"})
    set_name_locked(user=User.objects.get(id=friend.user["id"]), is_locked=True)
    claim(phone := Caller.guest(), card_for(host, club, friend))
    for caller in (stranger, phone):
        caller.patch("me/", {"name": "Other"})
    assert list(roles(host, club)) == ["Host", "Friend", "Maya (2)"]
