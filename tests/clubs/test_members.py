"""Making a club, joining and leaving it, and roles."""

import pytest

from clubs.services import members
from inbetween_api.ops.logs import LineFormatter
from tests.support.client import Caller, pointers
from tests.support.clubs import in_club, join_club, new_club, roles
from tests.support.routes import calls_at


def test_a_club_is_made_previewed_and_joined(host, friend, anyone):
    club = new_club(host, name=" थापा  परिवार ", preset="Red_Dog", rules={"rounds": 2}, time_zone="asia/kathmandu")
    shown = [club[field] for field in ("name", "preset", "time_zone", "my_role", "members")]
    assert (shown, club["rules"]["rounds"]) == (["थापा परिवार", "red_dog", "Asia/Kathmandu", "owner", 1], 2)
    code = club["invite_code"]
    typed = f"club-invites/{code[:4].lower()}- {code[4:]}/"
    assert (anyone.get(typed)["is_member"], host.get(typed)["is_member"]) == (False, True)
    assert anyone.get(f"{typed}link/")["url"].endswith(f"/#/join-club/{code}")
    joined = friend.post(f"{typed}join/", expect=201)
    assert joined == join_club(friend, club, expect=200) == club | {"my_role": "member", "members": 2}
    assert friend.everything("clubs/") == [joined]
    assert [each["name"] for each in host.everything(in_club(club, "members") + "?page_size=1")] == ["Host", "Friend"]


@pytest.mark.parametrize(
    ("body", "pointer"),
    [
        ({"name": " "}, "#/name"),
        ({"time_zone": "Kathmandu"}, "#/time_zone"),
        ({"time_zone": 545}, "#/time_zone"),
        ({"rules": {"ante": 10**6}}, "#/rules/ante"),
    ],
)
def test_bad_settings_are_named_and_change_nothing(host, body, pointer):
    club = new_club(host)
    assert pointers(host.post("clubs/", {"name": "Other"} | body, expect="invalid")) == [pointer]
    assert pointers(host.patch(in_club(club), {"name": "Other"} | body, expect="invalid")) == [pointer]
    assert host.everything("clubs/") == [club]


def test_rules_are_merged_unless_the_preset_is_new(host):
    club = new_club(host, rules={"rounds": 2})
    assert host.patch(in_club(club), {"rules": {"ante": 7}})["rules"] == club["rules"] | {"ante": 7}
    assert host.patch(in_club(club), {"preset": "red_dog"})["rules"] == host.create(preset="red_dog")["rules"]


def test_to_an_outsider_a_club_does_not_exist(host, stranger):
    club = new_club(host)
    unknown = stranger.get("clubs/00000000-0000-4000-8000-000000000000/", expect="not_found")
    calls = [(method, path) for method, path, _ in calls_at(host.create(), clubs=club) if club["id"] in path]
    assert len(calls) == 14
    for method, path in calls:
        for query, body in (("", {}), ("?page_size=0&format=xml", {"colour": 1}), ("", "{")):
            assert stranger.call(method, path + query, body, expect="not_found") == unknown
    assert host.get(in_club(club)) == club


def test_what_each_role_may_do(host, friend, stranger):
    club = new_club(host, friend, stranger)
    organisers_only = [
        ("patch", in_club(club)),
        ("post", in_club(club, "invite-code")),
        ("get", in_club(club, "removed")),
    ]
    for method, path in [*organisers_only, ("delete", in_club(club, "members", stranger))]:
        friend.call(method, path, {}, expect="permission_denied")
    for person in (friend, stranger):
        host.patch(in_club(club, "members", person), {"role": "organiser"})
    for method, path in organisers_only:
        friend.call(method, path, {}, expect=200)
    for person in (host, stranger):
        friend.delete(in_club(club, "members", person), expect="permission_denied")
    friend.patch(in_club(club, "members", friend), {"role": "owner"}, expect="permission_denied")
    host.patch(in_club(club, "members", host), {"role": "member"}, expect="illegal_action")
    assert host.patch(in_club(club, "members", host), {"role": "owner"})["role"] == "owner"
    host.patch(in_club(club, "members", friend), {"role": "owner"})
    assert roles(host, club) == {"Host": "organiser", "Friend": "owner", "Stranger": "organiser"}


def test_someone_removed_stays_out_until_let_back(host, friend, stranger):
    club = new_club(host, friend, stranger)
    host.delete(in_club(club, "members", friend), expect=204)
    friend.get(in_club(club), expect="not_found")
    join_club(friend, club, expect="removed")
    assert host.everything(in_club(club, "removed")) == [{"user_id": friend.user["id"], "name": "Friend"}]
    stranger.delete(in_club(club, "removed", friend), expect="permission_denied")
    host.delete(in_club(club, "removed", stranger), expect="not_found")
    host.delete(in_club(club, "removed", friend), expect=204)
    assert (friend.everything("clubs/"), join_club(friend, club)["members"]) == ([], 3)


def test_a_club_passes_down_as_its_owners_leave_and_then_closes(host, friend, stranger):
    late = Caller.guest("Late")
    club = new_club(host, friend, stranger, late)
    host.patch(in_club(club, "members", late), {"role": "organiser"})
    for leaver, heir in ((host, late), (late, friend), (friend, stranger)):
        leaver.delete(in_club(club, "members", leaver))
        assert heir.get(in_club(club))["my_role"] == "owner"
    assert join_club(host, club)["my_role"] == "member"
    for leaver in (stranger, host):
        leaver.delete(in_club(club, "members", leaver))
    join_club(host, club, expect="not_found")


def test_a_retry_gets_the_first_answer_even_after_leaving(host):
    first, again = (host.post("clubs/", {"name": "Once"}, headers={"Idempotency-Key": "make"}) for _ in range(2))
    assert [first] == [again] == host.everything("clubs/")
    for _ in range(2):
        host.delete(in_club(first, "members", host), headers={"Idempotency-Key": "leave"}, expect=204)


def test_the_limits_on_members_and_clubs(host, friend, stranger, monkeypatch):
    monkeypatch.setattr(members, "MOST_MEMBERS", 2)
    monkeypatch.setattr(members, "MOST_CLUBS", 1)
    club = new_club(host, friend)
    join_club(stranger, club, expect="table_full")
    join_club(friend, club, expect=200)
    friend.post("clubs/", {"name": "Second"}, expect="too_many_tables")
    join_club(friend, new_club(stranger), expect="too_many_tables")


def test_a_clubs_code_is_kept_out_of_the_log(host, friend, caplog):
    club = new_club(host, friend)
    log = "\n".join(map(LineFormatter().format, caplog.records))
    assert "POST /api/v1/club-invites/[hidden]/join/ 201" in log
    assert club["invite_code"] not in log
