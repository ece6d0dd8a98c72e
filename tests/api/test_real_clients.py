"""Requests as real clients send them."""

import gzip
from importlib import import_module

import pytest
from django.apps import apps
from django.db import connection

from accounts.models import User
from accounts.services import issue_token
from accounts.text import wait_in_words
from tests.support.client import Caller, at, pointers, stopped, two_players
from tests.support.routes import OPERATIONS, calls_at, request_fields

PASSWORD = "three lamps and a kite"


@pytest.mark.parametrize("path", ["//api/v1/presets/", "/api/v1//presets", "/api//v1/presets//"])
def test_a_doubled_slash_gives_the_same_answer(anyone, path):
    response = anyone.send("get", "/", headers={"Origin": "https://cards.example"}, PATH_INFO=path)
    assert (response.json(), response["Access-Control-Allow-Origin"]) == (anyone.get("presets/"), "*")


def test_a_compressed_body_is_refused_by_its_encoding(host):
    headers = {"Content-Encoding": "gzip"}
    problem = host.post("tables/", gzip.compress(b"{}"), headers=headers, expect="unsupported_media_type")
    assert "gzip" in problem["detail"]
    host.post("tables/", {}, headers={"Content-Encoding": "UTF-8"}, expect=201)


@pytest.mark.parametrize(
    ("since", "found"),
    [
        ("2026-10-20T18:00:00+05:45", 1),
        ("2026-10-20T18:00:01+0545", 0),
        ("2026-10-20%2018:00+05:45", 1),
        ("2026-10-20T17:00+05", 1),
        ("2026-10-20+12:15", 1),
        ("2026-10-20+12:16", 0),
    ],
)
def test_an_unescaped_plus_in_a_time_is_read_as_meant(host, since, found):
    host.create(start=True)
    User.objects.get().seats.update(started_at="2026-10-20T12:15:00Z")
    assert len(host.everything(f"me/matches/?since={since}")) == found


def test_an_address_as_a_username_is_not_the_name_that_others_see(db):
    assert Caller.registered("kite@example.org").user["name"].startswith("Player ")
    assert Caller.registered("@kite").user["name"] == "@kite"


def test_stored_names_that_are_addresses_are_mended(db):
    for username, name in (("kite@example.org", "kite@example.org"), ("maya@example.org", "Maya"), ("@ravi", "@ravi")):
        User.objects.create_user(username, name=name)
    import_module("accounts.migrations.0002_hide_addresses_in_names").hide_addresses(apps, connection.schema_editor())
    assert sorted(user.name.split()[0] for user in User.objects.all()) == ["@ravi", "Maya", "Player"]


@pytest.mark.parametrize("header", ["Token {}", "token  {}", "JWT {}", "{}"])
def test_a_guest_who_registers_under_another_scheme_becomes_the_account(host, anyone, header):
    body, headers = {"username": "kite", "password": PASSWORD}, {"Authorization": header.format("0" * 64)}
    anyone.post("auth/register/", body, headers=headers, expect="not_authenticated")
    session = anyone.post("auth/register/", body, headers={"Authorization": header.format(host.token)})
    assert (session["user"]["id"], User.objects.count()) == (host.user["id"], 1)


def test_a_username_may_hold_a_joiner_but_is_not_told_apart_by_it(anyone):
    account = Caller.registered("सूर्\u200dय")
    assert account.user["username"] == "सूर्\u200dय"
    assert anyone.post("auth/login/", {"username": "सूर्य", "password": PASSWORD})["user"] == account.user
    for username in ("सूर्य", "सूर्\u200cय", "\u200d", "सूर्य\u3164"):
        problem = anyone.post("auth/register/", {"username": username, "password": PASSWORD}, expect="invalid")
        assert pointers(problem) == ["#/username"]


@pytest.mark.parametrize("name", ["\u3164", "\uffa0 \u115f", "\u2800\u200d"])
def test_an_invisible_name_is_refused_by_the_api_and_the_admin(host, admin_client, name):
    assert pointers(host.patch("me/", {"name": name}, expect="invalid")) == ["#/name"]
    new = {"username": "kite", "password1": PASSWORD, "password2": PASSWORD}
    for path, form in (("add/", new), (f"{host.user['id']}/change/", {})):
        page = admin_client.post(f"/admin/accounts/user/{path}", form | {"name": name})
        assert "A name needs a visible character." in page.content.decode()
    assert (host.get("me/")["name"], User.objects.count()) == ("Host", 2)


@pytest.mark.parametrize("headers", [{}, {"Idempotency-Key": "k"}])
def test_weak_new_passwords_lock_nobody_out(anyone, headers):
    account = Caller.registered("marigold")
    for _ in range(11):
        body = {"old_password": PASSWORD, "new_password": "123"}
        assert pointers(account.post("auth/password/", body, headers=headers, expect="invalid")) == ["#/new_password"]
    anyone.post("auth/login/", {"username": "marigold", "password": PASSWORD}, expect=200)


def test_wrong_old_passwords_still_count(db):
    account, body = Caller.registered("marigold"), {"old_password": "wrong", "new_password": "123"}
    answers = [account.send("post", "auth/password/", body, headers={"Idempotency-Key": "k"}) for _ in range(11)]
    assert [answer.status_code for answer in answers] == [400] * 10 + [429]


@pytest.mark.parametrize("unset", [None, ""])
def test_no_optional_field_of_any_call_refuses_null_or_an_empty_string(host, unset):
    for method, path, operation in calls_at(host.create()):
        if "requestBody" in operation and (operation["operationId"], unset) != ("rename_me", ""):
            shape = request_fields(operation)
            optional = shape["properties"].keys() - shape.get("required", ())
            answer = host.send(method, path, dict.fromkeys(optional, unset))
            faulted = pointers(answer.json()) if answer.status_code == 400 else []
            assert not {f"#/{name}" for name in optional} & set(faulted), path
            host.token = issue_token(User.objects.get(id=host.user["id"]))


@pytest.mark.parametrize("unset", [None, ""])
def test_an_unset_field_is_left_out_unless_null_means_none(host, unset):
    table = host.create(hints=unset, preset=unset, rules={"ante": unset, "aces": unset})
    assert (table["hints"], table["rules"]) == (False, host.create(rules=unset)["rules"])
    host.patch(at(table), {"hints": True, "turn_seconds": 30})
    table = host.patch(at(table), {"hints": unset, "turn_seconds": unset, "rules": {"rounds": unset}})
    assert (table["hints"], table["turn_seconds"], table["rules"]["rounds"]) == (True, None, None)
    table = host.move(table, "start", client_seed=unset, fill_with_bots=unset)
    assert (table["fairness"]["client_seeds"], len(table["seats"])) == ([], 4)
    assert host.patch("me/", {"name": None})["name"] == "Host"


def test_a_repeated_filter_matches_any_of_its_values(host, friend):
    ended = stopped(two_players(host, friend), host, friend)
    waiting, playing = host.create(preset="acey_deucey"), host.create(preset="red_dog", start=True)
    against_easy = host.create(start=True, difficulty="easy")

    def found(path):
        return [table["id"] for table in host.everything(f"{path}&page_size=1")]

    for statuses in (
        "status=finished&status=Waiting",
        "status=finished,waiting",
        "status=waiting&status=&status=finished",
    ):
        assert found(f"tables/?mine=true&{statuses}") == [waiting["id"], ended["id"]]
    assert found("tables/?mine=true&preset=red_dog&preset=acey_deucey") == [playing["id"], waiting["id"]]
    assert found("me/matches/?opponent=easy&opponent=friend") == [against_easy["id"], ended["id"]]
    assert found("me/matches/?result=draw&result=win&result=loss") == [ended["id"]]
    assert pointers(host.get("tables/?status=playing&status=lost", expect="invalid")) == ["#/status"]


def test_any_other_parameter_takes_one_value(host):
    assert pointers(host.get("leaderboard/?preset=red_dog&preset=dashain", expect="invalid")) == ["#/preset"]
    assert host.get("leaderboard/?period=day&period=day&other=1&other=2") == host.get("leaderboard/")


def test_every_answer_declares_utf_8(host, friend):
    table, key = stopped(two_players(host, friend), host, friend), {"Idempotency-Key": "k"}
    answers = [host.send("get", path) for method, path, _ in calls_at(table) if method == "get"]
    answers += [host.send("post", "tables/", headers=key) for _ in range(2)]
    assert {answer["Content-Type"].partition("; ")[2] for answer in answers} == {"charset=utf-8"}
    host.get("me/", headers={"Accept": "application/json; charset=UTF-8"})


def test_no_request_field_has_a_default_that_a_generator_would_make_required():
    shapes = [request_fields(operation) for _, _, operation in OPERATIONS if "requestBody" in operation]
    assert [name for shape in shapes for name, field in shape["properties"].items() if "default" in field] == []


def test_refusals_at_the_table_are_in_plain_words(host, friend):
    table = two_players(host, friend, cards="3H QS", auto_deal=True)
    refusals = [
        host.move(table, "bet", amount=1, post_bet=1, expect="amount_out_of_range"),
        host.move(table, "call_ace", ace="low", expect="illegal_action"),
        friend.move(table, "pass", expect="not_your_turn"),
    ]
    assert [refusal["detail"] for refusal in refusals] == [
        "There is no room for a side bet here.",
        "You cannot call an ace now. You may bet or pass.",
        "It is Host's turn. Wait for yours.",
    ]
    assert list(map(wait_in_words, (1, 119, 121))) == ["1 second", "119 seconds", "3 minutes"]
