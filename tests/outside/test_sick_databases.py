"""A real server on a PostgreSQL that freezes, turns read-only, fails over, or is behind a pooler."""

from concurrent.futures import ThreadPoolExecutor

import psutil
import psycopg
import pytest

from rig.failover import throwaway_pair
from rig.pooler import throwaway_pooler
from rig.postgres import throwaway_cluster
from rig.server import Server
from tests.support.client import at, two_players
from tests.support.remote import Remote, eventually, stream

pytestmark = pytest.mark.outside


@pytest.fixture
def cluster():
    with throwaway_cluster() as running:
        yield running


def first_row(url, sql):
    with psycopg.connect(url, autocommit=True) as connection:
        return connection.execute(sql).fetchone()


def open_turn(server):
    player = Remote.guest(server)
    return player, player.create(start=True, auto_deal=True, stacked_cards="3H QS 7D", turn_seconds=600)


def bet(player, table):
    return player.send("post", at(table, "bet"), {"amount": 5}, headers={"Idempotency-Key": "bet"})


def plays_on(server, player, table):
    """The bet is retried as the manual says, and counts once."""
    eventually(lambda: bet(player, table).status_code == 200 and server.is_ready())
    assert [turn["bet"] for turn in player.everything(at(table, "turns")) if turn["seat"] == 0 and turn["bet"]] == [5]
    assert player.play_out(table)["status"] == "finished"
    assert "Traceback" not in server.log.read_text()


def test_frozen_backends_hang_no_request_and_are_left_behind(cluster, tmp_path):
    with Server(tmp_path, cluster.create_database("game"), settings={"INBETWEEN_THREADS": "1"}) as server:
        player, table = open_turn(server)
        player.post(at(table, "pass"), {"turn": 99}, expect="stale_turn")
        with cluster.frozen(), ThreadPoolExecutor() as pool:
            stuck = [pool.submit(bet, player, table), *(pool.submit(player.send, "get", "/readyz") for _ in range(2))]
            assert player.get("/healthz") == {"status": "ok"}
            # A move may wait long enough to be tried again on a new connection.
            moved, *probed = (call.result().status_code for call in stuck)
            # If other threads hold all the pool's frozen connections, a probe gets a new one, which works.
            assert (moved, set(probed) - {200, 503}) == (200, set())
            eventually(lambda: "discarding closed connection" in server.log.read_text())
            plays_on(server, player, table)


def test_frozen_backends_give_503_behind_a_pooler_for_a_thread_that_is_only_now_connecting(cluster, tmp_path):
    cluster.create_database("game")
    with throwaway_pooler(cluster) as pooler, Server(tmp_path, pooler.url("game")) as server:
        player, table = open_turn(server)
        with ThreadPoolExecutor(6) as pool:
            # Fill the pooler's pool, so that it has no fresh backend to offer.
            list(pool.map(lambda _: first_row(pooler.url("game"), "SELECT pg_sleep(1)"), range(6)))
            with cluster.frozen():
                assert set(pool.map(lambda _: player.send("get", "me/").status_code, range(4))) == {503}
        plays_on(server, player, table)


def test_a_read_only_database_gives_503_until_it_can_be_written_again(cluster, tmp_path):
    with Server(tmp_path, cluster.create_database("game")) as server:
        player, table = open_turn(server)
        cluster.configure("default_transaction_read_only", "on")
        eventually(lambda: not server.is_ready())
        assert (
            {bet(player, table).status_code for _ in range(5)}
            == {Remote(server).send("post", "auth/guest/").status_code}
            == {503}
        )
        cluster.configure("default_transaction_read_only", "off")
        plays_on(server, player, table)


def test_a_database_with_no_room_for_a_file_is_not_ready(cluster, tmp_path):
    with Server(tmp_path, cluster.create_database("game")) as server:
        cluster.configure("temp_file_limit", "0")
        eventually(lambda: not server.is_ready())
        cluster.configure("temp_file_limit", "-1")
        eventually(server.is_ready)


def test_nor_is_sqlite_and_its_writes_give_503_until_there_is_room(tmp_path):
    with Server(tmp_path) as server:
        player, table = open_turn(server)
        process = psutil.Process(server.process.pid)
        process.rlimit(psutil.RLIMIT_FSIZE, (100_000, psutil.RLIM_INFINITY))
        assert (bet(player, table).status_code, server.is_ready()) == (503, False)
        process.rlimit(psutil.RLIMIT_FSIZE, (psutil.RLIM_INFINITY, psutil.RLIM_INFINITY))
        plays_on(server, player, table)


def test_two_busy_workers_share_a_limit_of_six_connections(cluster, tmp_path):
    with psycopg.connect(cluster.url(), autocommit=True) as connection:
        connection.execute("CREATE ROLE tenant LOGIN CONNECTION LIMIT 6")
        connection.execute("CREATE DATABASE game OWNER tenant")
    with Server(tmp_path, cluster.url("game").replace("inbetween@", "tenant@"), workers=2) as server:

        def play(_):
            player, table = open_turn(server)
            return player.play_out(table)["status"]

        with ThreadPoolExecutor(16) as pool:
            assert list(pool.map(play, range(16))) == ["finished"] * 16


def test_a_promoted_standby_takes_over_with_no_restart(tmp_path):
    with throwaway_pair() as pair:
        pair.primary.create_database("game")
        with Server(tmp_path, pair.url("game")) as server:
            player, table = open_turn(server)
            pair.primary.crash()
            assert (bet(player, table).status_code, server.is_ready()) == (503, False)
            pair.fail_over()
            plays_on(server, player, table)


def test_it_all_works_through_a_pooler_in_transaction_mode(cluster, tmp_path):
    cluster.create_database("game")
    with throwaway_pooler(cluster) as pooler:
        url = pooler.url("game")
        with Server(tmp_path, url) as one, Server(tmp_path, url) as other, ThreadPoolExecutor(8) as pool:
            host, friend = Remote.guest(one), Remote.guest(other)
            table = two_players(host, friend)
            with stream(f"{friend.read(table)['stream_url']}&after={table['version']}") as reader:
                answer = host.post(at(table, "deal"))
                assert reader.until(answer["table"]["version"]) == answer["events"]
            list(pool.map(lambda server: plays_on(server, *open_turn(server)), [one, other] * 4))
            assert friend.everything("notices/")
            assert one.manage("audit").returncode == 0
        # Nothing is left on a backend for the pooler's other clients to meet.
        left = (
            "SELECT current_setting('lock_timeout'), (SELECT count(*) FROM pg_prepared_statements),"
            " (SELECT count(*) FROM pg_listening_channels())"
        )
        assert {first_row(url, left) for _ in range(8)} == {("0", 0, 0)}


def test_a_server_keeps_its_time_limits_prepares_its_own_statements_and_leaves_the_planner_alone(cluster, tmp_path):
    show = """
from django.db import connection
from inbetween_api.db import database, postgres, transactions
def show():
    with transactions.write_transaction(), connection.cursor() as cursor:
        database.query("SELECT 1")
        for _ in range(10):
            cursor.execute("SELECT name, setting FROM pg_settings WHERE source = 'session' ORDER BY name")
        print(*(f"{name}={value}" for name, value in cursor.fetchall() if name != "TimeZone"))
        cursor.execute("SELECT statement FROM pg_prepared_statements")
        assert cursor.fetchall() == [("SELECT 1",)]
show()
connection.close()
postgres.begin_serving()
show()
"""
    done = Server(tmp_path, cluster.create_database("game")).manage("shell", "-v", "0", "-c", show)
    limits = ["lock_timeout=3000", "idle_in_transaction_session_timeout=60000 lock_timeout=3000"]
    assert (done.stdout.splitlines(), done.stderr) == (limits, "")
