"""The procedures in docs/operations.md."""

import httpx
import pytest

from rig.pooler import throwaway_pooler
from rig.postgres import throwaway_cluster
from rig.server import Server
from tests.support.client import at
from tests.support.nginx import BEHIND_NGINX, nginx_before
from tests.support.remote import Remote, stream

pytestmark = pytest.mark.outside


def test_https_streams_and_the_admin_work_behind_nginx(tmp_path):
    with Server(tmp_path, settings=BEHIND_NGINX) as server, nginx_before(server, tmp_path) as plain_port:
        player = Remote.guest(server)
        table = player.create(start=True)
        assert table["stream_url"].startswith(server.url)
        with stream(f"{table['stream_url']}&after={table['version']}") as reader:
            answer = player.post(at(table, "deal"))
            assert reader.until(answer["table"]["version"]) == answer["events"]
        with httpx.Client(base_url=server.url, verify=False, trust_env=False) as browser:
            assert browser.get("/admin/login/").headers["Strict-Transport-Security"] == "max-age=31536000"
            form = {"csrfmiddlewaretoken": browser.cookies["csrftoken"], "username": "x", "password": "y"}
            assert "correct username" in browser.post("/admin/login/", data=form, headers={"Origin": server.url}).text
            assert browser.get(f"http://127.0.0.1:{plain_port}/x?y").headers["Location"] == "https://127.0.0.1/x?y"
        server.kill()
        with stream(table["stream_url"]) as reader:
            kind = reader.response.headers["Content-Type"]
            assert (reader.response.status_code, kind, reader.until()) == (
                200,
                "text/event-stream; charset=utf-8",
                [],
            )
        player.post(at(table, "pass"), expect="unavailable")
        code = table["invite_code"]
        for path in (f"invites/{code}/", f"club-invites//{code}", f"invites/X {code}/link/", f"/admin/?q={code}"):
            player.get(path, expect="unavailable")
    logs = (tmp_path / "error.log").read_text() + (tmp_path / "inbetween.log").read_text()
    assert ("invites/[hidden]/link/ 503 502" in logs, "ticket=" in logs, code in logs) == (True, False, False)


def leave_a_turn_open(server):
    player = Remote.guest(server)
    finished = player.play_out(player.create(start=True, name="दशैं\uffff", hints=True))
    player.post(at(finished, "rematch"))
    playing = player.move(player.create(start=True, stacked_cards="3H QS 7D"), "deal")
    app = Remote.app(server)
    app.person(" किरण\r\x01").create(start=True)
    account = {"username": "maya", "password": "three lamps and a kite"}
    code = Remote(server).post("auth/register/", account)["recovery_code"]
    keyed = {"Idempotency-Key": "k"}
    Remote.guest(server).post("auth/register/", account | {"username": "ravi"}, headers=keyed)
    Remote.guest(server).post("auth/login/", account | {"merge_guest": True})
    return player, playing, records(player, finished), finished, (app, app.everything("notices/"), code)


def records(player, table):
    return player.get(at(table, "export")), player.everything(at(table, "events")), player.get("me/stats/")


def carry_on(server, player, playing, before, finished, of_accounts):
    player, app, notices, code = player.on(server), of_accounts[0].on(server), *of_accounts[1:]
    app.person(" किरण\r\x01").create(start=True)
    assert (app.everything("notices/")[:2], len(app.everything(f"notices/?after={notices[-1]['id']}"))) == (notices, 2)
    Remote(server).post("auth/recover/", {"username": "maya", "recovery_code": code, "new_password": "a new swing"})
    assert records(player, finished) == before
    assert player.play_out(playing)["status"] == player.play_out(player.create(start=True))["status"] == "finished"
    assert server.manage("audit").returncode == 0


def test_a_sqlite_backup_taken_while_serving_restores(tmp_path):
    (restored := tmp_path / "restored").mkdir()
    with Server(tmp_path) as server:
        state = leave_a_turn_open(server)
        assert server.manage("backup", "restored/copy").returncode == 0
    assert Server(restored).manage("restore", "copy", "--keep-playing").returncode == 0
    with Server(restored) as server:
        carry_on(server, *state)


def test_moving_to_postgres_then_backing_up_and_restoring_there(tmp_path):
    with Server(tmp_path) as server:
        state = leave_a_turn_open(server)
    dump = "dumpdata --natural-foreign --exclude contenttypes --exclude auth.permission --output game.xml"
    assert server.manage(*dump.split(), "--format", "xml").returncode == 0
    assert (tmp_path / "game.xml").stat().st_mode & 0o077 == 0
    with throwaway_cluster() as cluster, throwaway_pooler(cluster) as pooler:
        moved, restored = cluster.create_database("moved"), cluster.create_database("restored")
        for url, command in (
            (pooler.url("moved"), "migrate"),
            (pooler.url("moved"), "loaddata game.xml"),
            (pooler.url("moved"), f"{dump} --format xml"),
            (moved, "backup copy"),
            (restored, "restore copy --keep-playing"),
        ):
            done = Server(tmp_path, url).manage(*command.split())
            assert done.returncode == 0, done.stderr
        for command in (["backup"], ["restore", "copy"]):
            assert "direct address" in Server(tmp_path, pooler.url("moved")).manage(*command).stderr
        with Server(tmp_path, restored) as server:
            carry_on(server, *state)
