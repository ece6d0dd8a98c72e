"""What a client holds follows the server, after a restore by hand too, and the client's own account."""

import shutil
import signal
from contextlib import contextmanager

import pytest
from aiohttp import web

from tests.clients.helpers import comparable, first, problem
from tests.support.client import at, two_players
from tests.support.proxy import proxy_to
from tests.support.remote import Remote

pytestmark = pytest.mark.outside


def copy_database(server, source, target):
    server.kill()
    for old in target.glob("inbetween.sqlite3*"):
        old.unlink()
    for each in source.glob("inbetween.sqlite3*"):
        shutil.copy(each, target)
    server.start()


@pytest.fixture
def backup(server, tmp_path):
    """Call it to back up. While its result is entered, the backup is back and the library's program is suspended."""

    @contextmanager
    def restored(library):
        library.process.send_signal(signal.SIGSTOP)
        copy_database(server, tmp_path, server.log.parent)
        yield
        library.process.send_signal(signal.SIGCONT)

    def back_up():
        copy_database(server, server.log.parent, tmp_path)
        return restored

    return back_up


def refusing_streams(request):
    return problem(429, "throttled", **{"Retry-After": "60"}) if request.path.endswith("/stream/") else None


WAYS = {"live": lambda request: None, "polling": refusing_streams}


@pytest.mark.parametrize("way", WAYS)
def test_a_table_that_went_on_differently_is_read_again(library, server, backup, way):
    host, friend = Remote.guest(server), Remote.guest(server)
    table = host.move(two_players(host, friend, cards="3H QS 7D 4H KS"), "deal")
    restored = backup()
    won = host.move(table, "bet", amount=7)
    with (
        proxy_to(server.url, WAYS[way]) as proxy,
        library.running("watch", proxy.url, table["id"], token=friend.token) as reports,
    ):
        first(reports, lambda report: report["connection"] == way)
        with restored(library):
            assert host.move(table, "pass")["version"] == won["version"]
        state = first(reports, lambda report: report.get("restarts") and report["connection"] == way)["state"]
    assert comparable(state) == comparable(friend.read(table))
    assert [seat["chips"] for seat in state["seats"]] == [195, 195]


@pytest.mark.parametrize("way", WAYS)
def test_a_notice_that_reuses_an_id_is_given_and_old_ones_are_not(library, server, backup, way):
    person = Remote.guest(server)
    person.create(start=True)
    restored = backup()
    with proxy_to(server.url, WAYS[way]) as proxy, library.running("hear", proxy.url, token=person.token) as reports:
        first(reports, lambda report: report.get("connection") == way)
        person.create(start=True)
        lost = first(reports, lambda report: report.get("notice", {}).get("type") == "your_turn")["notice"]
        with restored(library):
            table = person.create(start=True)
        heard = [first(reports, lambda report: "notice" in report)["notice"] for _ in range(2)]
    assert ({notice["table"] for notice in heard}, heard[-1]["id"]) == ({table["id"]}, lost["id"])


def test_a_tournament_that_went_on_differently_is_read_again(library, server, backup):
    person, other = Remote.guest(server), Remote.guest(server)
    cup = person.post("tournaments/", {"name": "Cup"})
    restored, entrants = backup(), f"tournaments/{cup['id']}/entrants/"
    person.post(entrants)
    with library.running("watch_tournament", server.url, cup["id"], token=person.token) as reports:
        next(reports)
        person.patch(f"tournaments/{cup['id']}/", {"name": "Lost"})
        assert first(reports, lambda report: report["state"]["name"] == "Lost")["state"]["my_status"] == "entered"
        with restored(library):
            other.post(entrants)
            person.patch(f"tournaments/{cup['id']}/", {"name": "Kept"})
        state = first(reports, lambda report: report["state"]["my_status"] is None)["state"]
    assert (state["name"], state["entrants"]) == ("Kept", 1)


def test_streams_follow_the_clients_account(library, server):
    guest, maya, username = Remote.guest(server), Remote.guest(server), f"follower-{library.language}"
    maya.post("auth/register/", {"username": username, "password": "three lamps and a kite"})
    maya.create(start=True)
    table = maya.create(visibility="public")
    with library.running("change_account", server.url, username, table["id"], token=guest.token) as reports:
        first(reports, lambda report: report.get("seats") == [0])
        guest.create(start=True)
        maya.post(at(table, "start"))
        notice = first(reports, lambda report: "notice" in report)["notice"]
    assert (notice["type"], notice["table"]) == ("match_started", table["id"])


def test_a_move_before_the_stream_is_back_does_not_hide_a_restore(library, server, backup, tmp_path):
    host, friend = Remote.guest(server), Remote.guest(server)
    table = host.move(two_players(host, friend, cards="3H QS 7D 4H KS"), "deal")
    backup()
    won = host.move(table, "bet", amount=7)
    copy_database(server, tmp_path, server.log.parent)
    host.move(table, "pass")

    def choose(request):
        if len(proxy.seen) == 1:
            return web.json_response(won)
        return "answer 503" if request.path.endswith("/stream/") and not has_moved else None

    has_moved = False
    with (
        proxy_to(server.url, choose) as proxy,
        library.running("deal_and_watch", proxy.url, table["id"], token=friend.token) as reports,
    ):
        has_moved = next(reports)
        assert first(reports, lambda report: report["connection"] == "live")["restarts"] == 1
