from datetime import timedelta

from django.utils import timezone

from accounts.models import IdempotencyKey
from games.models import Table
from tests.support.client import at, two_players


def key(value):
    return {"headers": {"Idempotency-Key": value}}


def test_the_same_request_again_gets_the_first_answer(host, friend):
    table = host.move(two_players(host, friend, cards="3H QS 7D"), "deal")
    first = host.send("post", at(table, "bet"), {"amount": 5, "turn": 1}, **key("k"))
    again = host.send("post", at(table, "bet").rstrip("/"), '{"turn":1,"amount":5}', **key('"k"'))
    assert (again.status_code, again.content) == (200, first.content)
    assert (first.get("Idempotent-Replayed"), again["Idempotent-Replayed"]) == (None, "true")
    assert host.read(table) == first.json()["table"]


def test_a_key_belongs_to_one_request_of_one_account_for_a_day(host, friend, monkeypatch):
    first = host.post("tables/", **key("k"))
    assert host.post("tables/", expect=201, **key("k")) == first
    host.post("tables/", {"hints": True}, expect="idempotency_key_reused", **key("k"))
    host.post("quick-match/", expect="idempotency_key_reused", **key("k"))
    friend.post("tables/", **key("k"))
    assert Table.objects.count() == 2
    tomorrow = timezone.now() + timedelta(hours=24, seconds=1)
    monkeypatch.setattr(timezone, "now", lambda: tomorrow)
    assert host.post("tables/", {"hints": True}, **key("k"))["hints"]


def test_a_refusal_is_not_stored(host, friend):
    table = two_players(host, friend, cards="3H QS")
    host.post(at(table, "pass"), expect="illegal_action", **key("k"))
    host.move(table, "deal")
    host.post(at(table, "pass"), expect=200, **key("k"))


def test_an_answer_with_no_body_is_replayed(host):
    table = host.create()
    assert [host.send("delete", at(table), **key("k")).status_code for _ in range(2)] == [204, 204]


def test_a_key_has_a_length_limit(host):
    host.post("tables/", expect=201, **key("k" * 255))
    for bad in ("k" * 256, '""'):
        host.post("tables/", expect="invalid", **key(bad))


def test_a_stored_answer_holds_no_token(host):
    body = {"username": "marigold", "password": "three lamps and a kite"}
    assert host.post("auth/register/", body, **key("k")) == host.post("auth/register/", body, **key("k"))
    assert host.token not in IdempotencyKey.objects.get().body
