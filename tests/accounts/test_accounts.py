from datetime import timedelta

import pytest
from django.utils import timezone
from knox.models import AuthToken

from accounts.models import User
from tests.support.client import Caller, at, pointers

PASSWORD = "three lamps and a kite"


def sign_in(username, password=PASSWORD, expect=200):
    answer = Caller().post("auth/login/", {"username": username, "password": password}, expect=expect)
    return Caller(**answer) if expect == 200 else answer


def test_a_guest_plays_at_once_and_its_token_is_stored_hashed(anyone):
    session = anyone.post("auth/guest", expect=201)
    assert Caller(**session).get("me/") == session["user"]
    assert (session["user"]["is_guest"], session["user"]["name"][:6]) == (True, "Guest ")
    assert session["token"] not in str(list(AuthToken.objects.values()))


def test_a_guest_who_registers_keeps_its_matches(host):
    table = host.create(start=True)
    session = host.post("auth/register/", {"username": "Marigold", "password": PASSWORD}, expect=201)
    assert session["user"] == {
        "id": host.user["id"],
        "username": "Marigold",
        "name": "Host",
        "name_is_made_up": False,
        "name_locked": False,
        "is_guest": False,
        "on_leaderboard": True,
    }
    assert [match["id"] for match in sign_in("marigold").everything("me/matches/")] == [table["id"]]
    host.post("auth/register/", {"username": "other", "password": PASSWORD}, expect="invalid")


@pytest.mark.parametrize(("registered", "typed"), [("Marigold", " mARIGOLD "), ("सीता", "सीता "), ("Zoë", "ZOE\u0308")])
def test_usernames_are_read_whatever_their_case_and_spaces(db, registered, typed):
    account = Caller.registered(registered)
    assert sign_in(typed).user == account.user
    taken = Caller().post("auth/register/", {"username": typed, "password": PASSWORD}, expect="invalid")
    assert pointers(taken) == ["#/username"]


@pytest.mark.parametrize("password", ["short", "password123", "8675309112", "marigold1"])
def test_a_weak_password_is_refused(anyone, password):
    problem = anyone.post("auth/register/", {"username": "marigold", "password": password}, expect="invalid")
    assert (pointers(problem), User.objects.count()) == (["#/password"], 0)


def test_a_wrong_password_and_an_unknown_name_look_alike(db):
    Caller.registered("marigold")
    assert sign_in("marigold", "wrong", "bad_credentials") == sign_in("nobody", "wrong", "bad_credentials")


def test_signing_out_revokes_one_token_or_all(db):
    laptop, phone, tablet = Caller.registered("marigold"), sign_in("marigold"), sign_in("marigold")
    laptop.post("auth/logout/", expect=204)
    laptop.get("me/", expect="not_authenticated")
    phone.post("auth/logout/", {"everywhere": True}, expect=204)
    tablet.get("me/", expect="not_authenticated")
    assert laptop.post("auth/login/", {"username": "marigold", "password": PASSWORD})["token"]


def test_a_new_password_revokes_the_other_tokens(db):
    laptop, phone = Caller.registered("marigold"), sign_in("marigold")
    laptop.post("auth/password/", {"old_password": "wrong", "new_password": "a longer swing"}, expect="invalid")
    phone.get("me/")
    laptop.post("auth/password/", {"old_password": PASSWORD, "new_password": "a longer swing"}, expect=204)
    phone.get("me/", expect="not_authenticated")
    assert laptop.get("me/") == sign_in("marigold", "a longer swing").user


def test_a_token_lasts_while_it_is_used(host, friend, monkeypatch):
    start = timezone.now()
    for days in (300, 600, 900):
        monkeypatch.setattr(timezone, "now", lambda days=days: start + timedelta(days=days))
        host.get("me/")
    friend.get("me/", expect="not_authenticated")


def test_a_name_is_tidied_and_shows_at_the_table(host):
    table = host.create()
    assert host.patch("me/", {"name": "  Zoe\u0308 \u00a0<b> "})["name"] == "Zoë <b>"
    assert host.read(table)["seats"][0]["name"] == "Zoë <b>"
    for name in ("", "\u200b", "a\u202eb", "x" * 41):
        host.patch("me/", {"name": name}, expect="invalid")


def test_deleting_an_account_frees_its_seats_and_leaves_no_name_behind(friend):
    leaver = Caller.registered("marigold")
    playing, waiting = leaver.create(rules={"seats": 3}), friend.create()
    friend.join(playing)
    leaver.move(playing, "start")
    leaver.join(waiting, name="Marigold Two")
    assert "password" in leaver.delete("me/", expect="invalid")["detail"]
    leaver.delete_account()

    leaver.get("me/", expect="not_authenticated")
    assert len(friend.read(waiting)["seats"]) == 1
    over = friend.play_out(playing)
    assert (over["is_host"], over["seats"][0]["name"], over["seats"][0]["status"]) == (True, "Deleted player", "left")
    history = [friend.everything(at(table, "events")) for table in (playing, waiting)], friend.get(at(over, "export"))
    assert "marigold" not in str(history).lower()
    assert Caller.registered("marigold").user["id"] != leaver.user["id"]


@pytest.mark.parametrize(("name", "signed_up"), [("007", "007"), ("Guest 1234", "Guest 1234"), (None, "marigold")])
def test_signing_up_replaces_only_a_name_that_the_server_made_up(db, name, signed_up):
    guest = Caller.guest(name)
    assert guest.user["name_is_made_up"] == (name is None)
    user = guest.post("auth/register/", {"username": "marigold", "password": PASSWORD})["user"]
    assert (user["name"], user["name_is_made_up"]) == (signed_up, False)
