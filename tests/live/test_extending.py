"""The examples of docs/extending.md, as it is now and as it was last released, on real servers."""

import gzip
import re
import signal
import subprocess
import threading
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
from django.core import signing

from games.verifier.replay import verify
from rig.server import MANAGE, ROOT, Gunicorn, Server
from tests.releases.record import LAST_RELEASE
from tests.support.client import at, two_players
from tests.support.remote import Remote, eventually, stream

# The page's site, with a way to make it crash and with middleware that is hard on streams.
TRIAL_SETTINGS = """
from mysite.settings import *

def crash_on_request(get_response):
    def middleware(request):
        if "X-Crash" in request.headers:
            raise RuntimeError("a planted crash")
        return get_response(request)
    return middleware

MIDDLEWARE += [
    "trial.crash_on_request", "django.middleware.gzip.GZipMiddleware", "django.middleware.http.ConditionalGetMiddleware"
]
DATABASES["default"]["ATOMIC_REQUESTS"] = True
"""


@pytest.fixture(scope="module")
def tracker():
    """Stands in for Sentry, and keeps what it is sent."""

    class Receiver(BaseHTTPRequestHandler):
        def do_POST(self):
            body = self.rfile.read(int(self.headers["Content-Length"]))
            server.reports.append(gzip.decompress(body) if self.headers["Content-Encoding"] == "gzip" else body)
            self.send_response(200)
            self.end_headers()

    with ThreadingHTTPServer(("127.0.0.1", 0), Receiver) as server:
        server.reports = []
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


@contextmanager
def clock_beside(server):
    with subprocess.Popen([*MANAGE, "clock"], env=server.environment, stdout=subprocess.PIPE, text=True) as clock:
        try:
            assert clock.stdout.readline() == "The clock is running.\n"
            yield
        finally:
            clock.send_signal(signal.SIGTERM)
        assert clock.wait(30) == 0


def examples_in(page):
    return tuple(re.findall(r"```python\n# (\S+)\n(.*?)```", page.decode(), re.DOTALL))


PAGES = ((ROOT / "docs/extending.md").read_bytes(), gzip.decompress((LAST_RELEASE / "extending.md.gz").read_bytes()))


# The examples run once while the two pages agree.
@pytest.fixture(scope="module", params=dict.fromkeys(map(examples_in, PAGES)))
def examples(request):
    return request.param


@pytest.fixture(scope="module", params=[Server, Gunicorn])
def site(request, examples, tmp_path_factory, migrated_database, tracker):
    folder = tmp_path_factory.mktemp("site")
    (folder / "mysite").mkdir()
    for name, code in examples:
        (folder / name).write_text(code)
    (folder / "trial.py").write_text(TRIAL_SETTINGS)
    settings = {
        "PYTHONPATH": str(folder),
        "DJANGO_SETTINGS_MODULE": "trial",
        "MEMBER_KEY": "the club's key",
        "SENTRY_DSN": f"http://key@127.0.0.1:{tracker.server_port}/1",
        "no_proxy": "127.0.0.1",
    }
    with request.param(folder, migrated_database(folder), workers=2, settings=settings) as server:
        if request.param is Server:
            yield server
        else:
            with clock_beside(server):
                yield server


class Member(Remote):
    def __init__(self, server, member_id, key="the club's key"):
        super().__init__(server)
        self.sign_in = {"Authorization": f"Member {signing.dumps(member_id, key=key)}"}

    def send(self, method, path, body=None, *, headers=None):
        return super().send(method, path, body, headers=self.sign_in | (headers or {}))


def test_a_member_signs_in_and_only_a_member_hosts(site):
    member, keyed = Member(site, 1), {"headers": {"Idempotency-Key": "k"}}
    assert [member.patch("me/", {"name": "Zoë"}, **keyed)["name"] for _ in range(2)] == ["Zoë", "Zoë"]
    assert member.create()["seats"][0]["name"] == "Zoë"
    for path in ("tables/", "quick-match/"):
        assert Remote.guest(site).post(path, expect="permission_denied")["detail"].startswith("Only members")
    assert "the club again" in Member(site, 1, key="forged").get("presets/", expect="not_authenticated")["detail"]


def test_the_middleware_sees_moves(site):
    guest = Remote.guest(site)
    table = two_players(Member(site, 2), guest, rules={"first_seat": 1})
    response = guest.send("post", at(table, "deal"))
    assert (response.status_code, response.headers["Server-Timing"][:8]) == (200, "app;dur=")


def test_the_error_tracker_hears_of_a_crash(site, tracker):
    member = Member(site, 3)
    table = member.create(start=True)
    member.post(at(table, "deal"), expect="server_error", headers={"X-Crash": "yes"})
    assert eventually(
        lambda: any(b"a planted crash" in report and table["id"].encode() in report for report in tracker.reports)
    )


def test_a_whole_match_with_the_clock_and_a_stream(site):
    member = Member(site, 4)
    table = member.create(start=True, turn_seconds=5, auto_deal=True, stacked_cards="3H QS", rules={"rounds": 2})
    assert eventually(lambda: member.everything(at(table, "turns")))[0]["automatic"]
    over, events = member.play_out(table), []
    # As a browser reads: whenever the stream ends, it asks again from its last event.
    for _ in range(10):
        with stream(table["stream_url"], **{"Last-Event-ID": str(len(events))}) as reader:
            events += reader.until(over["version"])
        if len(events) == over["version"]:
            break
    assert events == member.everything(at(table, "events"))
    assert verify(member.send("get", at(table, "export")).content).turns >= 8


def test_the_league_seats_two_players_lets_members_watch_and_queues_the_winner(site):
    winner, leaver, member, outsider = people = [Remote.guest(site) for _ in range(4)]
    ids = [person.user["id"] for person in people]
    join = "from django.contrib.auth.models import Group\nGroup.objects.create(name='{}').user_set.add(*{})\n"
    assert site.manage("shell", "-c", join.format("League", ids[2:3]) + join.format("Queue", ids[:2])).stderr == ""
    [table] = eventually(lambda: leaver.everything("tables/?mine=true"))
    assert (table["status"], table["host"], table["invite_code"]) == ("playing", None, None)
    outsider.get(at(table), expect="not_found")
    with stream(member.read(table)["stream_url"]) as reader:
        assert reader.until(table["version"])[-1]["seq"] == table["version"]
    leaver.delete(at(table, "seats", table["my_seats"][0]))
    assert (winner.everything("me/matches/")[0]["my_result"], winner.get("me/stats/")["matches"]) == ("win", 0)
    queued = site.manage("shell", "-v", "0", "-c", "print(User.objects.get(groups__name='Queue').id)")
    assert queued.stdout.strip() == ids[0]
