"""Two real servers on one database."""

import json
import signal
import socket
from contextlib import ExitStack
from http.client import HTTPResponse

import httpx
import psycopg
import pytest

from examples import own_player
from rig.server import Server
from tests.support.client import at, by_code, two_players
from tests.support.clubs import club_table, in_club, new_club
from tests.support.remote import Remote, eventually, stream


@pytest.fixture(scope="module")
def servers(tmp_path_factory, migrated_database):
    url = migrated_database(folder := tmp_path_factory.mktemp("served"))
    settings = {"INBETWEEN_REMATCH_WAIT_SECONDS": "5"}
    with Server(folder, url, settings=settings) as one, Server(folder, url, settings=settings, workers=2) as other:
        yield one, other
        assert "Traceback" not in one.log.read_text() + other.log.read_text()


@pytest.fixture
def host(servers):
    return Remote.guest(servers[0])


@pytest.fixture
def friend(servers):
    return Remote.guest(servers[1])


def test_moves_on_one_server_are_streamed_from_the_other_with_no_gap_or_repeat(host, servers):
    table = host.create(start=True)
    with stream(host.on(servers[1]).read(table)["stream_url"], Origin="https://cards.example") as reader:
        assert reader.response.headers["Access-Control-Allow-Origin"] == "*"
        assert reader.response.headers["Content-Type"] == "text/event-stream; charset=utf-8"
        over = host.play_out(table)
        assert reader.until(over["version"]) == host.everything(at(table, "events"))


def test_a_stream_resumes_from_the_last_event_id_before_after(host):
    table = host.create(sit=False, start=True, rules={"rounds": 40})
    with stream(table["stream_url"] + "&after=2", **{"Last-Event-ID": "5"}) as reader:
        assert [event["seq"] for event in reader.until()] == list(range(6, table["version"] + 1))


def test_a_finished_stream_waits_for_a_rematch_then_tells_the_browser_to_stop(host):
    table = host.move(host.create(start=True), "stop")
    with stream(f"{table['stream_url']}&after={table['version']}") as reader:
        rematch = host.post(at(table, "rematch"))
        assert [event["data"] for event in reader.until()] == [{"rematch": rematch["id"]}]
    assert host.send("get", f"{table['stream_url']}&after={table['version'] + 1}").status_code == 204


def test_a_stream_ends_when_its_reader_loses_the_right_to_it(host, friend):
    table = host.create()
    with stream(friend.join(table)["stream_url"]) as reader:
        reader.until(3)
        host.delete(at(table, "seats", 1))
        host.post(at(table, "seats"), {"kind": "bot"})
        assert [(event["type"], event["data"]["seat"]["name"]) for event in reader.until()] == [
            ("seat_freed", friend.user["name"])
        ]
    with stream(host.read(friend.create(visibility="public"))["stream_url"]) as watcher:
        watcher.until(2)
        host.delete("me/")
        assert watcher.until() == []


def test_the_simulated_player_plays_over_http(servers):
    assert own_player.play(servers[0].url)["status"] == "finished"


def test_a_file_of_all_ones_play_comes_in_pieces(host):
    for _ in range(2):
        host.play_out(host.create(start=True, rules={"rounds": 30, "seats": 2, "ante_every_round": True, "max_bet": 2}))
    file = host.send("get", "me/ledger/?format=csv")
    assert (file.headers["Transfer-Encoding"], len(file.text.splitlines())) == (
        "chunked",
        1 + len(host.everything("me/ledger/")),
    )


def test_deactivating_on_one_server_ends_tokens_and_streams_on_every_worker(servers, host, friend):
    table = two_players(host, friend)
    notices = friend.get("notices/stream-url/")["url"]
    servers[0].environment["DJANGO_SUPERUSER_PASSWORD"] = "a longer swing"
    servers[0].manage("createsuperuser", "--noinput", "--username", "operator")
    with (
        stream(friend.read(table)["stream_url"]) as events,
        stream(notices) as news,
        httpx.Client(base_url=servers[0].url, trust_env=False) as browser,
    ):

        def submit(path, **form):
            browser.get(path)
            assert (
                browser.post(path, data=form | {"csrfmiddlewaretoken": browser.cookies["csrftoken"]}).status_code == 302
            )

        submit("/admin/login/", username="operator", password="a longer swing")
        submit(f"/admin/accounts/user/{friend.user['id']}/do/deactivate/", reason="Abuse")
        assert {friend.on(server).send("get", "me/").status_code for server in servers * 10} == {401}
        events.until()
        news.until()
    assert host.read(table)["result"]["winners"] == [0]


def test_a_watchers_stream_ends_when_the_code_is_replaced(host, friend):
    table = host.create(start=True)
    with stream(friend.post(by_code(table, "watch"))["stream_url"]) as reader:
        reader.until(host.move(table, "deal")["version"])
        host.post(at(table, "invite-code"))
        assert reader.until() == []


def test_a_stream_of_a_clubs_table_ends_when_its_reader_is_removed(host, friend):
    club = new_club(host, friend)
    table = friend.read(club_table(club, host, start=True))
    with stream(table["stream_url"]) as reader:
        reader.until(table["version"])
        host.delete(in_club(club, "members", friend))
        assert reader.until() == []


def test_an_account_has_twenty_streams_in_each_worker(host, servers):
    table = host.create()
    url = host.read(table)["stream_url"]
    with ExitStack() as streams:
        statuses = [streams.enter_context(stream(url)).response.status_code for _ in range(21)]
        assert statuses == [200] * 20 + [429]

    def is_admitted():
        with stream(url) as reader:
            return reader.response.status_code == 200

    assert eventually(is_admitted)


def test_the_clock_plays_a_default_move_exactly_once(host, friend):
    table = two_players(host, friend, cards="3H QS 2C KC 2D KD", turn_seconds=5, auto_deal=True)
    with stream(f"{friend.read(table)['stream_url']}&after={table['version']}") as reader:
        settled, *_ = reader.until(table["version"] + 3)
    assert (settled["data"]["turn"]["outcome"], settled["data"]["turn"]["automatic"]) == ("pass", True)
    assert settled["at"] >= table["turn"]["deadline"]
    assert friend.move(table, "pass", turn=2)["turn"]["number"] == 3


def test_wrong_passwords_are_counted_across_servers(servers):
    body = {"username": "nobody", "password": "wrong"}
    statuses = [Remote(servers[number % 2]).send("post", "auth/login/", body).status_code for number in range(11)]
    assert statuses == [401] * 10 + [429]


@pytest.mark.postgres
def test_streams_and_moves_carry_on_after_every_database_connection_is_cut(host, servers):
    table = host.create(start=True)
    with stream(host.on(servers[1]).read(table)["stream_url"]) as reader:
        reader.until(table["version"])
        with psycopg.connect(servers[0].environment["DATABASE_URL"], autocommit=True) as connection:
            others = "datname = current_database() AND pid <> pg_backend_pid()"
            connection.execute(f"SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity WHERE {others}")
        answer = host.post(at(table, "deal"))
        assert reader.until(answer["table"]["version"]) == answer["events"]


def test_a_chunked_body_is_read_and_a_large_one_is_refused_unread(host, servers):
    url, bearer = f"{servers[0].url}/api/v1/tables/", {"Authorization": f"Bearer {host.token}"}
    assert httpx.post(
        url, content=iter([b'{"hints"', b":true}"]), headers=bearer | {"Content-Type": "application/json"}
    ).json()["hints"]
    for framing in (
        b"Content-Length: 999999999\r\n\r\n",
        b"Transfer-Encoding: chunked\r\n\r\n20000\r\n" + b" " * 66_000,
    ):
        with socket.create_connection(("127.0.0.1", servers[0].port), timeout=30) as link:
            link.sendall(b"POST /api/v1/tables/ HTTP/1.1\r\nHost: x\r\nOrigin: https://cards.example\r\n" + framing)
            answer = link.makefile("rb").read().lower()
        assert b'"code":"too_large"' in answer
        assert b"access-control-allow-origin: *" in answer


def test_endless_headers_are_refused(servers):
    with socket.create_connection(("127.0.0.1", servers[0].port), timeout=30) as link:
        link.sendall(b"GET / HTTP/1.1\r\nHost: x\r\nX-Padding: " + b"x" * 40_000)
        assert link.recv(12) == b"HTTP/1.1 400"


def test_the_log_has_request_ids_and_no_token_ticket_or_secret(host, servers):
    table = host.move(host.create(start=True), "stop")
    host.get(f"invites/{table['invite_code']}/", headers={"X-Request-ID": "find-me"})
    with stream(table["stream_url"]):
        log = servers[0].log.read_text()
    assert "[find-me] GET /api/v1/invites/" in log
    for hidden in (host.token, table["fairness"]["secret"], table["invite_code"], "ticket="):
        assert hidden not in log


def test_sigterm_ends_streams_cleanly_finishes_a_move_and_the_turn_survives_the_restart(friend, servers):
    table = friend.create(start=True, stacked_cards="3H QS 7D")
    head = f"POST /api/v1/{at(table, 'deal')} HTTP/1.1\r\nHost: 127.0.0.1:{servers[1].port}\r\n"
    head += f"Authorization: Bearer {friend.token}\r\n"
    head += "Content-Type: application/json\r\nContent-Length: 2\r\nExpect: 100-continue\r\n\r\n"
    with stream(table["stream_url"]) as reader, socket.create_connection(("127.0.0.1", servers[1].port), 30) as link:
        reader.until(table["version"])
        link.sendall(head.encode())
        assert link.recv(100).startswith(b"HTTP/1.1 100")
        servers[1].process.send_signal(signal.SIGTERM)
        assert reader.until() == []
        # The other worker is gone, and so would this one be if it did not wait for the move.
        assert eventually(lambda: len(servers[1].workers()) <= 1)
        link.sendall(b"{}")
        (response := HTTPResponse(link)).begin()
        assert response.status == 200
        table = json.load(response)["table"]
    assert servers[1].process.wait(30) == 0
    servers[1].start()
    assert friend.read(table) == table
    with stream(table["stream_url"], **{"Last-Event-ID": str(table["version"])}) as reader:
        answer = friend.post(at(table, "bet"), {"amount": 5})
        assert reader.until(answer["table"]["version"]) == answer["events"]
