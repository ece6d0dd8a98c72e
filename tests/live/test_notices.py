"""Notice streams and webhooks, on two real servers with one database."""

import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack

import pytest
from standardwebhooks import Webhook

from rig.server import Server
from tests.support.client import at, by_code, stopped, two_players
from tests.support.remote import Remote, eventually, stream
from tests.support.webhooks import receiver


@pytest.fixture(scope="module")
def servers(tmp_path_factory, migrated_database):
    url = migrated_database(folder := tmp_path_factory.mktemp("served"))
    with Server(folder, url) as one, Server(folder, url) as other:
        yield one, other
        assert "Traceback" not in one.log.read_text() + other.log.read_text()


def notices_stream(caller, after=0):
    headers = {"Authorization": f"Bearer {caller.token}", "Last-Event-ID": str(after)}
    return stream(f"{caller.server.url}/api/v1/notices/stream/", **headers)


def test_one_stream_carries_what_happens_on_both_servers_with_no_gap_or_repeat(servers):
    app = Remote.app(servers[0])
    people = [app.person(number).on(servers[number % 2]) for number in range(6)]
    own_address = people[1].on(servers[0]).get("notices/stream-url/")["url"]
    with notices_stream(app) as apps, stream(own_address) as own, ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda person: person.play_out(person.create(start=True)), people))
        everyones, one_persons = app.everything("notices/"), people[1].everything("notices/")
        assert (apps.until(everyones[-1]["id"]), own.until(one_persons[-1]["id"])) == (everyones, one_persons)
    assert [notice["type"] for notice in everyones].count("match_ended") == 6
    with notices_stream(app.on(servers[1]), everyones[3]["id"]) as resumed:
        assert resumed.until(everyones[-1]["id"]) == everyones[4:]


def test_a_stream_ends_with_its_token_or_key(servers):
    app = Remote.app(servers[0])
    signs_out, stays = app.person("kite"), Remote.guest(servers[0])
    with (
        stream(signs_out.get("notices/stream-url/")["url"]) as own,
        notices_stream(app) as apps,
        notices_stream(stays) as kept,
    ):
        signs_out.on(servers[1]).post("auth/logout/")
        assert own.until() == []
        servers[1].manage(
            "shell", "-c", f"from accounts.services import *; revoke_app(App.objects.get(id='{app.user['id']}'))"
        )
        assert apps.until() == []
        stays.create(start=True)
        assert kept.until(stays.get("notices/stream-url/")["latest"]) == stays.everything("notices/")


def test_nothing_caused_after_a_token_is_revoked_reaches_its_stream(servers):
    login = {"username": "maya", "password": "three lamps and a kite"}
    Remote(servers[0]).post("auth/register/", login)
    stays, revoked = (Remote(servers[0], **Remote(servers[0]).post("auth/login/", login)) for _ in range(2))
    with notices_stream(revoked) as reader:
        stays.create(start=True)
        assert reader.until(stays.get("notices/stream-url/")["latest"])
        revoked.post("auth/logout/")
        stays.create(start=True)
        assert reader.until() == []


def test_a_stream_ends_when_its_watcher_stops_watching(servers):
    host, watcher = Remote.guest(servers[0]), Remote.guest(servers[1])
    seen = watcher.post(path := by_code(host.create(), "watch"))
    with stream(seen["stream_url"]) as reader:
        reader.until(seen["version"])
        watcher.on(servers[0]).delete(path)
        assert reader.until() == []


def test_a_cancelled_rematchs_stream_stays_open_to_announce_the_next(servers):
    host, friend = Remote.guest(servers[0]), Remote.guest(servers[1])
    cancelled = friend.rematch(old := stopped(two_players(host, friend), host, friend))
    host.delete(at(cancelled))
    with stream(f"{cancelled['stream_url']}&after={friend.read(cancelled)['version']}") as reader:
        new = host.rematch(old)
        assert [event["data"] for event in reader.until()] == [{"rematch": new["id"]}]


def test_an_app_has_its_own_limit_on_streams(servers):
    app = Remote.app(servers[0])
    servers[0].manage("shell", "-c", f"App.objects.filter(id='{app.user['id']}').update(most_streams=2)")
    with ExitStack() as streams:
        assert [streams.enter_context(notices_stream(app)).response.status_code for _ in range(3)] == [200, 200, 429]


def test_a_webhook_gets_each_notice_signed_after_failures_and_whatever_other_receivers_do(servers):
    may_answer = threading.Event()
    with (
        receiver(lambda _: may_answer.wait(60) and 204) as (stuck_url, stuck_calls),
        receiver(lambda number: {1: 500, 2: 307}.get(number, 204)) as (url, calls),
    ):
        stuck, app = (Remote.app(servers[0], "--webhook", address) for address in (stuck_url, url))
        for number in range(3):
            stuck.person(number).create(start=True)
        eventually(lambda: len(stuck_calls) >= 6)
        person = app.person("किरण")
        person.play_out(person.create(start=True))
        expected = app.everything("notices/")
        eventually(lambda: len(calls) == len(expected) + 2)
        may_answer.set()
    taken = [Webhook(app.user["webhook_secret"]).verify(body, headers) for _, body, headers in calls[2:]]
    assert sorted(taken, key=lambda notice: notice["id"]) == expected
    assert {(path, headers["webhook-id"]) for path, _, headers in calls} == {
        ("/hook", f"notice_{n['id']}") for n in expected
    }
