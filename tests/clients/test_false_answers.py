"""Neither library takes another's answer, or none, for the server's."""

import pytest
from aiohttp import web

from tests.clients.helpers import first, first_calls_get
from tests.support.client import two_players
from tests.support.proxy import proxy_to
from tests.support.remote import Remote

pytestmark = pytest.mark.outside

PAGE = "<h1>Sign in to the Wi-Fi</h1>"
PORTALS = {
    "a page": lambda: web.Response(text=PAGE, content_type="text/html"),
    "a page that claims to be JSON": lambda: web.Response(text=PAGE, content_type="application/json"),
    "other JSON": lambda: web.json_response({"captive": True}),
    "a JSON string": lambda: web.json_response("Get a token at the desk"),
    "nothing": web.Response,
    "a refusal": lambda: web.Response(status=401, text=PAGE, content_type="text/html"),
    "a demand": lambda: web.Response(status=511, text=PAGE, content_type="text/html"),
}


@pytest.mark.parametrize("portal", PORTALS)
def test_a_sign_in_page_is_retried_and_then_named(library, server, portal):
    with proxy_to(server.url, lambda request: PORTALS[portal]()) as proxy:
        outcome = library.run("sign", proxy.url, "in", token="kept", retry_seconds=1)
    assert (outcome["code"], outcome["token"], len(proxy.seen) > 1) == ("not_this_api", "kept", True)


@pytest.mark.parametrize("scene", [("sign", "out"), ("listing", "me/matches/"), ("watch", "id"), ("first_heat", "id")])
def test_other_json_is_no_success(library, server, scene):
    with proxy_to(server.url, lambda request: PORTALS["other JSON"]()) as proxy:
        assert library.run(scene[0], proxy.url, scene[1], token="kept", retry_seconds=0.1)["code"] == "not_this_api"


@pytest.mark.parametrize("scene", ["history", "family", "festival"])
def test_every_named_call_tries_again_after_other_json(library, server, scene):
    answered_falsely, tried_again = set(), set()

    def first_try_gets_other_json(request):
        call = (request.method, request.path)
        if request.path.endswith("/stream/"):
            return None
        (tried_again if call in answered_falsely else answered_falsely).add(call)
        return None if call in tried_again else PORTALS["other JSON"]()

    with proxy_to(server.url, first_try_gets_other_json) as proxy:
        outcome = library.run(scene, proxy.url)
    assert "code" not in outcome
    assert answered_falsely == tried_again != set()


def test_other_json_does_not_make_old_notices_new(library, server):
    person = Remote.guest(server)
    person.create(start=True)
    with (
        proxy_to(server.url, first_calls_get(PORTALS["other JSON"](), to="/stream-url/")) as proxy,
        library.running("hear", proxy.url, token=person.token) as reports,
    ):
        first(reports, lambda report: report.get("connection") == "live")
        table = person.create(start=True)
        assert first(reports, lambda report: "notice" in report)["notice"]["table"] == table["id"]


def test_a_move_is_made_once_the_sign_in_page_has_gone(library, server):
    person = Remote.guest(server)
    table = person.create(start=True, auto_deal=True, stacked_cards="3H QS", rules={"rounds": 100})
    with proxy_to(server.url, first_calls_get(PORTALS["a page"](), PORTALS["other JSON"](), to="/pass/")) as proxy:
        outcome = library.run("move", proxy.url, table["id"], "pass", token=person.token)
    assert outcome["state"]["version"] == person.read(table)["version"] > table["version"]


@pytest.mark.parametrize("status", [301, 302, 308])
def test_a_redirect_is_not_followed_and_its_address_is_given(library, server, status):
    person = Remote.guest(server)

    def redirect(request):
        return web.Response(status=status, headers={"Location": server.url + request.path})

    with proxy_to(server.url, redirect) as proxy:
        outcome = library.run("sign", proxy.url, "out", token=person.token, retry_seconds=1)
    assert (outcome["code"], outcome["token"], len(proxy.seen) > 1) == ("redirected", person.token, status == 302)
    assert f"to {server.url}," in outcome["detail"]


@pytest.mark.parametrize("stand_in", ["nginx", "a page"])
def test_a_stream_that_is_not_the_servers_is_never_live(library, server, stand_in):
    person = Remote.guest(server)
    empty = PORTALS.get(stand_in, lambda: web.Response(text="retry: 1000\n\n", content_type="text/event-stream"))
    with (
        proxy_to(server.url, first_calls_get(empty(), empty(), to="/stream/")) as proxy,
        library.running("watch", proxy.url, person.create()["id"], token=person.token) as reports,
    ):
        assert first(reports, lambda report: report["connection"] != "connecting")["connection"] == "reconnecting"
        first(reports, lambda report: report["connection"] == "live")
        assert sum(path.endswith("/stream/") for _, _, path, _ in proxy.seen) == 3


def test_a_fetch_that_gives_no_body_still_gives_answers_and_moves(library, server, monkeypatch):
    monkeypatch.setenv("NO_RESPONSE_BODY", "yes")
    host, friend = Remote.guest(server), Remote.guest(server)
    table = two_players(host, friend, cards="3H QS")
    with library.running("watch", server.url, table["id"], token=friend.token) as reports:
        assert next(reports)["state"] == friend.read(table)
        version = host.move(table, "deal")["version"]
        assert first(reports, lambda report: report.get("state", table)["version"] == version)["state"]["legal"]


def test_a_table_that_is_polled_closes_once_its_match_is_long_over(library, server, monkeypatch):
    if library.language == "py":
        pytest.skip("It polls only until it is given a stream, which the server ends.")
    monkeypatch.setenv("NO_RESPONSE_BODY", "yes")
    person = Remote.guest(server)
    table = person.move(person.create(start=True), "stop") | {"updated_at": "2020-01-01T00:00:00Z"}
    no_events = {"results": [], "next": None}
    with (
        proxy_to(server.url, lambda call: web.json_response(no_events if "/events/" in call.path else table)) as proxy,
        library.running("watch", proxy.url, table["id"], token=person.token) as reports,
    ):
        connections = [report["connection"] for report in reports if report and "connection" in report]
    assert connections[-2:] == ["polling", "closed"]


def test_the_environments_proxy_is_used_unless_it_is_excused(library, server, monkeypatch):
    if library.language == "js":
        pytest.skip("The platform's `fetch` decides.")
    secure = server.url.replace("http:", "https:")
    with proxy_to(server.url, lambda request: web.Response(status=403)) as proxy:
        monkeypatch.setenv("https_proxy", proxy.url)
        for excused in ("", "127.0.0.1"):
            monkeypatch.setenv("no_proxy", excused)
            assert library.run("call", secure, "GET", "presets/", retry_seconds=0.01)["code"] == "unreachable"
            assert [method for _, method, _, _ in proxy.seen] == ["CONNECT"]
