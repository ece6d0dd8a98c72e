from datetime import timedelta

import pytest
from django.utils import timezone

from accounts import limits
from tests.support.client import Caller, at, simple_move

PASSWORD = "three lamps and a kite"


def guess(password, username="marigold", **options):
    return Caller().send("post", "auth/login/", {"username": username, "password": password}, **options)


def test_wrong_passwords_are_limited_whatever_the_forwarding_header_says(db, monkeypatch):
    Caller.registered("marigold")
    assert all(guess(PASSWORD).status_code == 200 for _ in range(12))
    statuses = [guess("no", " MARIGOLD", headers={"X-Forwarded-For": f"192.0.2.{n}"}).status_code for n in range(11)]
    assert statuses == [401] * 10 + [429]
    assert 0 < int(guess(PASSWORD)["Retry-After"]) <= 300
    assert guess(PASSWORD, REMOTE_ADDR="192.0.2.1").status_code == 200
    later = timezone.now() + timedelta(seconds=301)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert guess(PASSWORD).status_code == 200


def test_guesses_from_many_addresses_are_limited_too(db):
    assert [guess("no", REMOTE_ADDR=f"192.0.2.{n}").status_code for n in range(101)][-2:] == [401, 429]


def test_the_admins_sign_in_shares_the_limit(client, db):
    for _ in range(10):
        assert client.post("/admin/login/", {"username": "marigold", "password": "no"}).status_code == 200
    assert client.post("/admin/login/", {"username": "marigold", "password": "no"}).has_header("Retry-After")
    assert guess("no").status_code == 429


def test_only_the_address_that_a_trusted_proxy_wrote_counts(rf, settings):
    settings.REST_FRAMEWORK = settings.REST_FRAMEWORK | {"NUM_PROXIES": 1}
    assert limits.address_of(rf.get("/", HTTP_X_FORWARDED_FOR="192.0.2.9, 192.0.2.1")) == "192.0.2.1"
    assert limits.address_of(rf.get("/", HTTP_X_FORWARDED_FOR="2001:db8::7")) == "2001:db8::/64"


def test_wrong_invite_codes_are_limited_even_inside_an_idempotent_write(host, friend):
    table = host.create()
    for number in range(limits.WRONG_INVITES.attempts):
        friend.get(f"invites/{table['invite_code']}/")
        friend.post("invites/AAAAAAAA/join/", expect="not_found", headers={"Idempotency-Key": str(number)})
    friend.get(f"invites/{table['invite_code']}/", expect="throttled")


@pytest.mark.parametrize(
    ("limit", "path"),
    [("GUESTS", "auth/guest/"), ("REGISTRATIONS", "auth/register/"), ("NEW_TABLES", "tables/"), ("WRITES", "tables/")],
)
def test_floods_are_refused_unless_limits_are_off(host, monkeypatch, settings, limit, path):
    monkeypatch.setattr(limits, limit, type(getattr(limits, limit))("tries", 2, 60))
    statuses = [host.send("post", path).status_code for _ in range(3)]
    assert [status == 429 for status in statuses] == [False, False, True]
    settings.RATE_LIMITS = False
    assert host.send("post", path).status_code == statuses[0]


def test_twelve_people_behind_one_router_are_never_bothered(db):
    people = [Caller.guest() for _ in range(12)]
    table = people[0].create(preset="acey_deucey", rules={"seats": 12, "rounds": 3})
    for number, person in enumerate(people):
        person.post("auth/register/", {"username": f"cousin{number}", "password": PASSWORD})
        assert [guess(typed, f"cousin{number}").status_code for typed in ("typo", "typo", PASSWORD)] == [401, 401, 200]
        person.get("invites/MISTYPED/", expect="not_found")
        if number:
            person.join(table)
    table = people[0].post(at(table, "start"))["table"]
    while table["turn"]:
        action, body = simple_move(table["legal"])
        table = people[table["turn"]["seat"]].move(table, action, **body)
