import json
from dataclasses import replace
from datetime import timedelta

import pytest
from django.core import serializers
from django.core.management import CommandError, call_command
from django.utils import timezone
from knox.models import AuthToken

from accounts import limits, services
from accounts.models import App, Device, User
from games.services.upkeep.cleanup import clean_up
from tests.support.apps import AppCaller
from tests.support.client import Caller, by_code, pointers
from tests.support.routes import calls_at


@pytest.fixture
def bot(db):
    return AppCaller()


def external(app, external_id, expect=None, **body):
    return app.post("auth/external/", {"external_id": external_id, **body}, expect=expect)


def test_the_command_prints_a_key_that_is_stored_only_as_a_hash(db, capsys):
    call_command("create_app", " Chat  bot ", "--webhook", "http://bot:8080/notices")
    shown = json.loads(capsys.readouterr().out)
    app = App.objects.get()
    assert (app.name, app.webhook_url, app.webhook_secret) == (
        "Chat bot",
        shown["webhook_url"],
        shown["webhook_secret"],
    )
    token = external(Caller(shown["key"]), "1", expect=201)["token"]
    stored = serializers.serialize("json", [app, User.objects.get(), AuthToken.objects.get(), Device.objects.get()])
    assert [secret for secret in (shown["key"][4:], token) if secret in stored] == []


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (["Chat bot"], "NAME: App with this Name already exists"),
        (["\u3164"], "NAME: A name needs a visible character"),
        (["x" * 61], "NAME: .* at most 60"),
        *(
            (["New", "--webhook", url], "--webhook: Give a whole")
            for url in ("bot.example", "file:///x", "http://x:y/")
        ),
    ],
)
def test_the_command_refuses_bad_input(bot, arguments, words):
    with pytest.raises(CommandError, match=words):
        call_command("create_app", *arguments)
    assert App.objects.count() == 1


def test_an_id_finds_its_account_and_one_token_however_often_it_is_asked_for(bot):
    first = external(bot, "u1", name="Kite", expect=201)
    assert first["user"] == Caller(**first).get("me/") == first["user"] | {"name": "Kite", "is_guest": False}
    assert [external(bot, "u1", name="Other", expect=200) for _ in range(30)] == [first] * 30
    assert AuthToken.objects.count() == 1


def test_ids_are_opaque_and_private_to_their_app(bot):
    ids = ["kite", "Kite", " kite", "é", "e\u0301", "{}", "7", "\U0001f0a1" * 255]
    accounts = [external(app, each, expect=201)["user"] for app in (bot, AppCaller("Other")) for each in ids]
    assert len({account["id"] for account in accounts}) == 2 * len(ids)
    assert all(account["name"].startswith("Player ") and account["username"] is None for account in accounts)
    external(bot, 7, expect=200)
    for bad in ("", "x" * 256, "a\0", None, True, 1.5, 10**30, ["7"]):
        assert pointers(external(bot, bad, expect="invalid")) == ["#/external_id"]


def test_only_a_key_signs_people_in_and_a_key_does_nothing_else(bot, host, anyone):
    external(host, "u1", expect="permission_denied")
    for nobody in (anyone, Caller("ibk_" + "0" * 64)):
        external(nobody, "u1", expect="not_authenticated")
    calls = calls_at(host.create(visibility="public"))
    let_in = {
        operation["operationId"] for method, path, operation in calls if bot.send(method, path).status_code != 401
    }
    assert let_in == {
        "redeem",
        "preview_redeem",
        *("sign_in_external", "list_notices", "stream_notices", "get_notice_stream_url"),
        *("create_guest", "login", "recover", "list_presets"),
    }


def test_a_token_that_has_ended_never_comes_back(bot):
    person = bot.person("u1")
    person.post("auth/logout/")
    again = bot.person("u1")
    assert again.get("me/") == person.user
    person.get("me/", expect="not_authenticated")


def test_rotating_ends_the_key_and_revoking_the_tokens_too(bot, host):
    person, other_apps = bot.person("u1"), AppCaller("Other").person("u1")
    rotated = Caller(services.rotate_key(bot.app))
    external(bot, "u1", expect="not_authenticated")
    assert external(rotated, "u1", expect=200)["user"] == person.get("me/")
    services.revoke_app(bot.app)
    external(rotated, "u1", expect="not_authenticated")
    assert [each.send("get", "me/").status_code for each in (person, other_apps, host)] == [401, 200, 200]
    assert external(Caller(services.rotate_key(bot.app)), "u1", expect=200)["user"] == person.user
    person.get("me/", expect="not_authenticated")


def test_a_closed_account_stays_closed_and_a_deleted_one_forgets_its_id(bot):
    person = bot.person("u1")
    services.deactivate(user=User.objects.get())
    external(bot, "u1", expect="permission_denied")
    services.reactivate(user=User.objects.get())
    bot.person("u1").delete("me/")
    assert not User.objects.filter(external_id="u1").exists()
    assert external(bot, "u1", expect=201)["user"]["id"] != person.user["id"]


def test_an_apps_account_has_no_password(bot):
    person, login = bot.person("u1"), {"username": "kite", "password": "three lamps and a kite"}
    assert "belongs to an app" in person.post("auth/register/", login, expect="invalid")["detail"]
    assert "no password" in person.post("auth/recovery-code/", {"password": "x"}, expect="invalid")["detail"]


def test_an_apps_limits_stand_in_place_of_an_addresss(db, anyone, monkeypatch):
    monkeypatch.setattr(limits, "GUESTS", replace(limits.GUESTS, attempts=3))
    bot = AppCaller(most_new_accounts=limits.GUESTS.attempts + 5, most_wrong_invites=70)
    people = [bot.person(number) for number in range(limits.GUESTS.attempts + 5)]
    assert "new accounts for this app" in external(bot, "one more", expect="throttled")["detail"]
    external(bot, 0, expect=200)
    table = Caller.guest().create()

    def guesses(person, count):
        return [person.send("get", "invites/AAAAAAAA/").status_code for _ in range(count)][-2:]

    assert guesses(people[0], 61) == [404, 429]
    people[1].get(by_code(table))
    assert guesses(people[1], 11) == [404, 429]
    anyone.get(by_code(table))


def test_an_apps_accounts_are_not_idle_guests(bot, host):
    person = bot.person("u1")
    assert clean_up(now=timezone.now() + timedelta(days=600)) | {"keys": 0} == {
        "tables": 0,
        "keys": 0,
        "tokens": 2,
        "guests": 1,
    }
    assert bot.person("u1").get("me/") == person.user
