"""An operator who starts from a person."""

import re
from datetime import timedelta

import pytest
from django.apps import apps
from django.contrib.auth.models import Group, Permission
from django.core import serializers
from django.core.management import call_command
from django.utils import timezone

from accounts.models import User
from games.admin.actions import ACTIONS
from games.models import Seat
from tests.support.client import Caller, at, by_code, stopped, two_players
from tests.support.staff import staff_with, words_on

USERS, TABLES, LOG = "/admin/accounts/user/", "/admin/games/table/", "/admin/accounts/stafflogentry/"
LOGIN = {"username": "marigold", "password": "three lamps and a kite"}


@pytest.fixture
def operator(db):
    return staff_with(viewing=(), group="Operator")


def page_of(caller, *parts):
    return "/".join((USERS + caller.user["id"], *(parts or ["change"]))) + "/"


def found(client, path, **query):
    return {str(row.id) for row in client.get(path, query).context["cl"].result_list}


def test_an_accounts_page_shows_its_play_and_only_the_buttons_that_work(host, friend, win, operator):
    win(host, friend, name="Last night")
    host.create(name="Tonight", start=True)
    page = words_on(operator.get(page_of(host)))
    for words in (
        "rank 1",
        "All games 1 1 0 0",
        "Tonight Dashain playing seated as Host, host, on turn",
        "Friend win",
        "Devices",
        "Deactivate Erase",
    ):
        assert words in page
    viewer, member = staff_with(viewing=(), group="Viewer"), Caller.registered("marigold")
    assert not re.search("/do/|/password/|name=._save", viewer.get(page_of(member)).text)
    assert page_of(member, "password") in operator.get(page_of(member)).text
    assert viewer.post(page_of(member, "do", "erase"), {"reason": "x"}).status_code == 403
    assert "Last night" not in staff_with(viewing=["view_user"]).get(page_of(host)).text


def test_only_a_registered_account_can_be_given_a_password(host, admin_client):
    (deleted := Caller.registered("marigold")).delete_account()
    for caller in (host, deleted):
        assert page_of(caller, "password") not in admin_client.get(page_of(caller)).text
        form = dict.fromkeys(("password1", "password2"), "a longer swing")
        assert "Only a registered account" in admin_client.post(page_of(caller, "password"), form, follow=True).text
        assert not User.objects.get(id=caller.user["id"]).has_usable_password()
    host.get("me/")


def test_a_deactivated_player_is_told_so_only_with_the_right_password_or_code(anyone, operator):
    member = Caller.registered("marigold")
    operator.post(page_of(member, "do", "deactivate"))
    recovery = {"username": "marigold", "recovery_code": member.recovery_code, "new_password": "a longer swing"}
    assert "is closed" in anyone.post("auth/login/", LOGIN, expect="bad_credentials")["detail"]
    assert "is closed" in anyone.post("auth/recover/", recovery, expect="bad_credentials")["detail"]
    assert "is wrong" in anyone.post("auth/login/", LOGIN | {"password": "guess"}, expect="bad_credentials")["detail"]
    operator.post(page_of(member, "do", "reactivate"))
    anyone.post("auth/login/", LOGIN)


@pytest.mark.parametrize("way", ["by themselves", "by staff", "by staff, once deactivated"])
def test_erasing_leaves_the_name_nowhere(host, operator, way):
    guest, person = Caller.guest("Zq guest"), Caller.registered("zq_user")
    guest.post("auth/login/", LOGIN | {"username": "zq_user", "merge_guest": True})
    person.patch("me/", {"name": "Zq renamed"})
    lobby, table, own = host.create(), host.create(), person.create()
    person.join(lobby, name="Zq in the lobby")
    person.join(table)
    person.post(at(own, "seats"), {"kind": "local", "name": "Zq's sister"})
    writes = [(at(lobby, "seats"), {"kind": "bot"}), (at(table, "start"), {}), (by_code(own, "join"), {})]
    first = [host.post(*write, headers={"Idempotency-Key": write[0]}) for write in writes]
    person.delete(at(lobby, "seats", 1))
    for waiting in (lobby, own):
        operator.post(f"{TABLES}{waiting['id']}/do/replace-code/", {"reason": "Zq renamed leaked it"})
    seat = {"seat_id": Seat.objects.get(table=table["id"], number=1).id}
    operator.post(
        f"{TABLES}{table['id']}/do/rename-seat/", seat | {"name": "Zq polite", "reason": "ZQ RENAMED was rude"}
    )
    operator.post(page_of(person, "do", "unlist"), {"reason": "zq_user asked"})

    def stored():
        return serializers.serialize(
            "json", [row for model in apps.get_models() for row in model._base_manager.all()]
        ).lower()

    assert all("Zq" in str(answer) for answer in first)
    if way.endswith("deactivated"):
        operator.post(page_of(person, "do", "deactivate"))
    if way == "by themselves":
        person.delete_account()
    else:
        assert "is required" in operator.post(page_of(person, "do", "erase")).text
        operator.post(page_of(person, "do", "erase"), {"reason": "Zq guest wrote in"}, follow=True)
    # Random keys and codes may hold the two letters, but never with what follows them here.
    assert re.findall(r"zq(?:_user|'s| [a-z]+)", stored()) == []
    again = [host.post(*write, headers={"Idempotency-Key": write[0]}) for write in writes]
    assert str(again) == re.sub(r"'Zq [a-z ]+'|\"Zq's sister\"", "'Deleted player'", str(first))
    assert "Deleted player was rude" in words_on(operator.get(LOG))


def test_calling_oneself_deleted_does_not_stop_an_erasure(operator):
    (person := Caller.guest("Vex")).patch("me/", {"name": "Deleted player"})
    for action in ("deactivate", "erase"):
        operator.post(page_of(person, "do", action), {"reason": "Asked"})
    assert (found(operator, USERS, q="vex"), "/do/" in operator.get(page_of(person)).text) == (set(), False)


@pytest.mark.parametrize(
    ("name", "typed"),
    [
        ("Émile", "émile"),
        ("émile", " E\u0301MILE "),
        ("Οδυσσεύς", "ΟΔΥΣΣΕΎΣ"),
        ("Weiß", "WEISS"),
        ("İpek", "ipek"),
        ("a.(b\\", "A.(B\\"),
    ],
)
def test_search_finds_any_name_in_any_case(host, operator, name, typed):
    renamed, seated, left = Caller.guest(name), Caller.guest(), Caller.guest()
    tables = [renamed.create(), seated.join(host.create(), name=name), host.create(name=name)]
    tables.append(left.join(host.create(), name=name))
    left.delete(at(tables[-1], "seats", 1))
    renamed.patch("me/", {"name": "Someone else"})
    assert found(operator, TABLES, q=typed) == {table["id"] for table in tables}
    assert found(operator, USERS, q=typed) == {each.user["id"] for each in (renamed, seated, left)}
    assert found(operator, TABLES, q=renamed.user["id"].upper()) == {tables[0]["id"]}
    assert found(operator, USERS, q=renamed.user["id"]) == {renamed.user["id"]}
    assert f"Has also gone by: {name}" in words_on(operator.get(page_of(renamed)))


def test_a_merged_guests_name_finds_the_account_and_its_tables(host, operator):
    member, table = Caller.registered("marigold"), host.create()
    host.post("auth/login/", LOGIN | {"merge_guest": True})
    assert (found(operator, TABLES, q="host"), member.user["id"] in found(operator, USERS, q="host")) == (
        {table["id"]},
        True,
    )
    assert found(operator, USERS, q="\u200d") == found(operator, USERS, q="[" * 5000) == set()


def test_one_log_says_who_did_what_to_whom_and_why(host, friend, operator):
    table = two_players(host, friend, name="Tonight")
    form = {"seat_id": Seat.objects.get(number=1).id, "reason": "<b>Abuse</b> in the chat"}
    operator.post(f"{TABLES}{table['id']}/do/remove-player/", form)
    operator.post(page_of(host), {"name": "Polite", "reason": "Slur"})
    removal = r"staff\d+ Removed the player in seat 1. Tonight \(table\) Friend <b>Abuse</b> in the chat"
    for path in (LOG, LOG + "?q=ABUSE", LOG + "?q=friend", page_of(friend), f"{TABLES}{table['id']}/change/"):
        assert re.search(removal, words_on(operator.get(path))), path
    assert "Changed Name. Polite (user) Polite Slur" in words_on(operator.get(LOG))
    assert "Slur" not in operator.get(LOG + "?q=friend").text
    assert "Abuse" not in staff_with().get(page_of(friend)).text
    assert [staff_with().get(LOG).status_code, operator.post(LOG + "1/delete/").status_code] == [403, 403]


@pytest.mark.parametrize("path", [USERS, TABLES, LOG])
def test_lists_filter_by_days(host, operator, path):
    operator.post(f"{TABLES}{host.create()['id']}/do/abandon/")
    today, day = timezone.now().date(), timedelta(days=1)
    assert found(operator, path, since=today, until=today) == found(operator, path, since="", until="") != set()
    assert found(operator, path, since=today + day) == found(operator, path, until=today - day) == set()
    assert operator.get(path, {"since": "last week"}).status_code == 400


def test_staff_see_the_leaderboard_and_no_demo_account_is_on_it(transactional_db, host, friend, operator):
    call_command("demo", "--matches", "3")
    stopped(two_players(host, friend), host, friend)
    assert (board := USERS + "leaderboard/") in operator.get("/admin/").text
    assert ("Demo player" in (page := operator.get(board).text), "Friend" in page) == (False, True)
    assert {row["name"] for row in host.everything("leaderboard/")} == {"Host", "Friend"}
    assert [operator.get(board + query).status_code for query in ("?period=x", "?cursor=x", "?preset=red_dog")] == [
        400,
        400,
        200,
    ]


def test_the_groups_come_ready_and_a_sites_changes_stay(db):
    held = {group.name: {each.codename for each in group.permissions.all()} for group in Group.objects.all()}
    assert held["Viewer"] == {each for each in held["Operator"] if each.startswith("view_")}
    assert {"view_club", "run_tournament", "erase_user"} <= held["Operator"]
    assert {action.permission for action in ACTIONS.values()} <= held["Operator"]
    Group.objects.get(name="Viewer").permissions.clear()
    # As before the release that added them.
    Permission.objects.filter(codename__in=("view_club", "rename_club")).delete()
    call_command("migrate", verbosity=0)
    now = {group.name: {each.codename for each in group.permissions.all()} for group in Group.objects.all()}
    assert now == {"Viewer": {"view_club"}, "Operator": held["Operator"]}


def test_a_dump_may_hold_a_ready_made_group_under_another_id(db):
    [loaded] = serializers.deserialize("python", [{"model": "auth.group", "pk": 900, "fields": {"name": "Viewer"}}])
    loaded.save()
    assert Group.objects.get(name="Viewer").id == 900


def test_the_log_about_a_player_has_what_was_done_to_their_whole_tables(host, friend, stranger, win, operator):
    ours, theirs, left = win(host, friend), win(friend, stranger), host.join(friend.create())
    host.delete(at(left, "seats", 1))
    friends_seat = Seat.objects.get(table=ours["id"], number=1).id
    for table, action, form in (
        (ours, "void", {"reason": "Collusion"}),
        (theirs, "void", {"reason": "Elsewhere"}),
        (ours, "rename-seat", {"reason": "Another's seat", "seat_id": friends_seat, "name": "Ravi"}),
        (left, "rename-table", {"reason": "Rude table", "name": "Tihar"}),
    ):
        operator.post(f"{TABLES}{table['id']}/do/{action}/", form)
    for page in (operator.get(page_of(host)), *(operator.get(LOG, {"q": q}) for q in (host.user["id"], "Host"))):
        reasons = re.findall("Collusion|Elsewhere|Another's seat|Rude table", words_on(page))
        assert reasons == ["Rude table", "Collusion"]


def test_erasing_wipes_a_name_only_from_reasons_about_the_account_or_its_tables(host, operator):
    maya, cheat, table = Caller.guest("Maya"), Caller.guest("cheating"), host.create()
    maya.join(table)
    operator.post(f"{TABLES}{table['id']}/do/abandon/", {"reason": "Insulted MAYA, and the Himalayas, and Mayank"})
    operator.post(page_of(host, "do", "deactivate"), {"reason": "Another Maya saw cheating"})
    for person in (maya, cheat):
        person.delete("me/")
    log = words_on(operator.get(LOG))
    assert "Insulted Deleted player, and the Himalayas, and Mayank" in log
    assert "Another Maya saw cheating" in log


def test_staff_can_make_a_players_name_stick(host, friend, operator):
    operator.post(page_of(friend), {"name": "Guest 1234", "name_locked": "on"})
    table, own = host.create(), friend.create()
    for method, path, body in (
        ("patch", "me/", {}),
        ("post", by_code(table, "join"), {}),
        ("post", at(own, "seats"), {"kind": "local"}),
        ("post", "auth/register/", LOGIN),
    ):
        assert "Staff" in friend.call(method, path, body | {"name": "Rude"}, expect="permission_denied")["detail"]
    user = friend.post("auth/register/", LOGIN)["user"]
    assert (user["name"], user["name_locked"]) == ("Guest 1234", True)
    assert friend.join(table, name="Guest 1234")["my_seats"] == [1]
    operator.post(page_of(friend), {"name": "Ravi", "name_locked": "on"})
    assert friend.get("me/")["name"] == "Ravi"
    operator.post(page_of(friend), {"name": "Ravi"})
    assert friend.patch("me/", {"name": "Kite"})["name"] == "Kite"


def test_a_locked_name_replaces_one_that_a_rematch_or_a_merge_would_bring(host, friend, operator):
    friend.post("auth/register/", LOGIN)
    old = stopped(host.move(friend.join(host.create(rules={"seats": 2}), name="Rude"), "start"), host, friend)
    operator.post(page_of(friend), {"name": "Friend", "name_locked": "on"})
    guest = Caller.guest()
    other = guest.join(host.create(), name="Rude")
    guest.post("auth/login/", LOGIN | {"merge_guest": True})
    assert [table["seats"][1]["name"] for table in (host.rematch(old), host.read(other))] == ["Friend"] * 2


def test_staff_can_make_a_tables_name_stick(host, operator):
    table = host.create(name="Rude")
    operator.post(f"{TABLES}{table['id']}/do/rename-table/", {"reason": "x", "name": "Tihar", "lock": "on"})
    new = host.rematch(stopped(host.patch(at(table), {"name": "Tihar", "start": True}), host))
    host.patch(at(new), {"name": "Rude"}, expect="permission_denied")
    operator.post(f"{TABLES}{new['id']}/do/rename-table/", {"reason": "x", "name": "Tihar"})
    assert host.patch(at(new), {"name": "Polite"})["name"] == "Polite"
