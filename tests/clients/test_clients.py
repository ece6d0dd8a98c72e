"""Both client libraries, installed outside the checkout, held to the same promises."""

import json
import re
import time
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime
from email.utils import formatdate

import pytest
from aiohttp import web

from rig.postgres import free_port
from rig.server import ROOT
from tests.clients.helpers import comparable, first, first_calls_get, problem
from tests.support.client import at, stopped, two_players
from tests.support.proxy import FAULTS, at_random, proxy_to
from tests.support.remote import Remote

pytestmark = pytest.mark.outside


def test_the_manuals_first_lines_play(library, server):
    fence = {"js": "js", "py": "python"}[library.language]
    code = re.search(f"```{fence}\n(.*?)```", (ROOT / "docs/frontend.md").read_text(), re.DOTALL)[1]
    code = code.replace("http://127.0.0.1:8000", server.url).replace("draw(state)", "console.log(state.status)")
    (library.folder / f"first.{library.language}").write_text(code)
    assert library.output_of(library.interpreter, f"first.{library.language}").split()[-1] in ("playing", "finished")


def test_an_evening_survives_a_bad_network_and_a_killed_server(library, server):
    bets, matches = [], 0
    with proxy_to(server.url, at_random(0.4, seed=1)) as proxy, library.running("evening", proxy.url) as reports:
        for report in reports:
            if "bet" in report:
                bets.append(report["bet"])
                if len(bets) == 3:
                    server.kill()
                    server.start()
                continue
            matches += 1
            for token, state in report["states"].items():
                person = Remote(server, token)
                assert state["status"] == "finished"
                # The first match's table may have been given its rematch since.
                later = dict.fromkeys(("rematch", "version", "updated_at")) if matches == 1 else {}
                assert comparable(state) | later == comparable(person.read(state)) | later
            stored = [turn for turn in person.everything(at(state, "turns")) if turn["seat"] < 2 and turn["bet"]]
            assert [turn["number"] for turn in stored] == sorted(turn for table, turn in bets if table == state["id"])
            assert report["heard"] == list(range(report["heard"][0], state["version"] + 1))
    assert (matches, len(person.everything("tables/?mine=true"))) == (2, 2)
    assert proxy.faults["cut the body", "stream"]
    assert sum(proxy.faults[fault, "POST"] for fault in FAULTS)


@pytest.mark.parametrize("fault", FAULTS)
def test_a_write_happens_once_whatever_is_lost(library, server, fault):
    person = Remote.guest(server)
    with proxy_to(server.url, first_calls_get(fault, fault)) as proxy:
        table = library.run("call", proxy.url, "POST", "tables/", token=person.token)["answer"]
    assert [each["id"] for each in person.everything("tables/?mine=true")] == [table["id"]]
    assert len(proxy.seen) == 3


def test_retry_after_is_honoured_in_seconds_and_as_a_date(library, server):
    def choose(request):
        waits = ["2", formatdate(time.time() + 3, usegmt=True)]
        return problem(503, "unavailable", **{"Retry-After": waits[n]}) if (n := len(proxy.seen) - 1) < 2 else None

    with proxy_to(server.url, choose) as proxy:
        assert library.run("call", proxy.url, "GET", "presets/")["answer"]["results"]
    one, two, three = (moment for moment, *_ in proxy.seen)
    assert min(two - one, three - two) > 1.9


@pytest.mark.parametrize(
    ("status", "code", "wait", "is_retried"),
    [
        (409, "request_in_flight", "1", True),
        (429, "throttled", "1", True),
        (429, "throttled", "30", False),
        (503, "unavailable", "3600", False),
        (418, "a_code_of_the_future", "0", False),
        (500, "server_error", "0", False),
    ],
)
def test_only_a_short_and_passing_refusal_is_retried(library, server, status, code, wait, is_retried):
    with proxy_to(server.url, first_calls_get(problem(status, code, **{"Retry-After": wait}))) as proxy:
        outcome = library.run("call", proxy.url, "GET", "presets/")
    refusal = {"code": code, "status": status, "detail": "Not now.", "errors": []}
    assert "answer" in outcome if is_retried else outcome == refusal


def test_retries_back_off_and_end(library, server):
    with proxy_to(server.url, lambda request: "answer 503") as proxy:
        outcome = library.run("call", proxy.url, "POST", "tables/", retry_seconds=3)
    assert (outcome["code"], outcome["status"]) == ("server_error", 503)
    assert len(proxy.seen) <= 5
    nobody = f"http://127.0.0.1:{free_port()}"
    assert library.run("call", nobody, "GET", "presets/", retry_seconds=1)["code"] == "unreachable"


def test_a_refusal_is_in_the_clients_language(library, server, monkeypatch):
    monkeypatch.setenv("SPEAKS", "ne")
    assert "टेबल" in library.run("call", server.url, "GET", "invites/WRONG/")["detail"]


def test_a_refusal_names_its_fields(library, server):
    body = json.dumps({"rules": {"ante": "many"}})
    refusal = library.run("call", server.url, "POST", "tables/", body, token=Remote.guest(server).token)
    assert (refusal["code"], [error["pointer"] for error in refusal["errors"]]) == ("invalid", ["#/rules/ante"])


@pytest.mark.parametrize(
    ("ending", "start"), [("/", "/"), ("/api/v1/", "/api/v1/"), ("", "http://other.invalid/api/v1/")]
)
def test_lists_are_paged_however_the_address_is_written(library, server, ending, start):
    person = Remote.guest(server)
    path = at(person.create(start=True), "events")
    listed = library.run("listing", server.url + ending, f"{start}{path}?page_size=2", token=person.token)
    assert listed["items"] == person.everything(path)


def test_a_csv_file_comes_as_text(library, server):
    text = library.run("call", server.url, "GET", "me/matches/?format=csv", token=Remote.guest(server).token)["answer"]
    assert text.lstrip("\ufeff").startswith('"id","name"')


def test_the_state_follows_who_hosts_and_a_removed_player_is_told(library, server):
    host, friend, third = (Remote.guest(server) for _ in range(3))
    table = host.create()
    friend.join(table)
    third.join(table)
    with library.running("watch", server.url, table["id"], token=friend.token) as reports:
        first(reports, lambda report: report.get("connection") == "live")
        host.delete(at(table, "seats", 0))
        now = friend.read(table)
        assert now["is_host"]
        assert first(reports, lambda report: report.get("state", {}).get("version") == now["version"])["state"] == now
    with library.running("watch", server.url, table["id"], token=third.token) as reports:
        first(reports, lambda report: report.get("connection") == "live")
        friend.delete(at(table, "seats", third.read(table)["my_seats"][0]))
        rest = list(reports)
    assert ({"event": "seat_freed"} in rest, rest[-1]["code"]) == (True, "not_found")


def test_unknown_events_and_fields_do_no_harm_and_an_outage_shows(library, server):
    host, friend = Remote.guest(server), Remote.guest(server)
    table = two_players(host, friend, cards="3H QS 7D 4H KS")
    with proxy_to(server.url) as proxy, library.running("watch", proxy.url, table["id"], token=friend.token) as reports:
        first(reports, lambda report: report.get("connection") == "live")
        for change, move in (((b'"data":{', b'"data":{"novel":1,'), "deal"), ((b"turn_settled", b"novelty"), "pass")):
            proxy.rewrite = lambda piece, change=change: piece.replace(*change)
            version = host.move(table, move)["version"]
            state = next(each["state"] for each in reports if each.get("state", {}).get("version") == version)
            assert comparable(state) == comparable(friend.read(table))
        server.kill()
        first(reports, lambda report: report.get("connection") == "reconnecting")
        server.start()
        first(reports, lambda report: report.get("connection") == "live")


def test_waiting_posts_and_rebuys_need_no_reading(library, server):
    host, friend = Remote.guest(server), Remote.guest(server)
    rules = {"dealing": "all_first", "rotate_first_turn": False, "ante_every_round": True}
    table = two_players(host, friend, rules=rules, cards="3H QS 4H KS 5H JS 2C KD")
    host.move(host.move(table, "deal"), "pass")
    friend.move(table, "deal")
    with proxy_to(server.url) as proxy, library.running("watch", proxy.url, table["id"], token=friend.token) as reports:
        first(reports, lambda report: report.get("connection") == "live")
        calls = len(proxy.seen)
        # The two have one shape, and a real rebuy comes with a `seat_changed`, after which the table is read.
        proxy.rewrite = lambda piece: piece.replace(b"antes_paid", b"chips_rebought")
        now = friend.move(table, "pass")
        state = first(reports, lambda report: report.get("state", {}).get("version") == now["version"])["state"]
        assert (comparable(state), len(state["waiting_posts"])) == (comparable(now), 2)
        assert proxy.seen[calls:] == []


def test_a_decision_that_a_cut_stream_seems_to_offer_is_not_shown(library, server):
    host, friend = Remote.guest(server), Remote.guest(server)
    table = two_players(host, friend, cards="3H QS 4H KS", auto_deal=True)
    with proxy_to(server.url) as proxy, library.running("watch", proxy.url, table["id"], token=friend.token) as reports:
        first(reports, lambda report: report.get("connection") == "live")
        proxy.rewrite = lambda piece: piece.partition(b"posts_dealt")[0]
        host.move(table, "pass")
        state = first(reports, lambda report: report.get("state", table)["version"] > table["version"])["state"]
    assert list(state["legal"]) == ["bet", "pass"]


def test_a_table_starts_again_when_the_server_has_fewer_events_than_it_saw(library, server):
    person = Remote.guest(server)
    table = person.create()
    before_the_restore = web.json_response(table | {"version": 50})
    with (
        proxy_to(server.url, first_calls_get(before_the_restore)) as proxy,
        library.running("watch", proxy.url, table["id"], token=person.token) as reports,
    ):
        state = first(reports, lambda report: report.get("connection") == "live")["state"]
    assert comparable(state) == comparable(table)


def test_a_move_for_a_turn_that_is_over_is_refused_and_brings_the_state_up_to_date(library, server):
    person = Remote.guest(server)
    old = person.create(start=True, auto_deal=True, stacked_cards="3H QS", rules={"rounds": 100})
    now = person.move(old, "pass")

    def choose(request):
        if len(proxy.seen) == 1:
            return web.json_response(old)
        return "lose the request" if request.path.endswith("/stream/") else None

    with proxy_to(server.url, choose) as proxy:
        outcome = library.run("move", proxy.url, old["id"], "pass", token=person.token)
    assert ("moved" in outcome, comparable(outcome["state"])) == (False, comparable(now))


def test_a_move_with_the_callers_key_can_be_repeated_after_a_restart(library, server):
    person = Remote.guest(server)
    table = person.create(start=True, auto_deal=True, stacked_cards="3H QS", rules={"rounds": 100})
    once, twice = (library.run("move", server.url, table["id"], "pass", "k", token=person.token) for _ in range(2))
    assert once == twice == {"moved": True, "state": person.read(table)}


def test_a_table_that_is_refused_a_stream_polls(library, server):
    person = Remote.guest(server)
    table = person.create()

    def choose(request):
        return problem(429, "throttled", **{"Retry-After": "60"}) if request.path.endswith("/stream/") else None

    with (
        proxy_to(server.url, choose) as proxy,
        library.running("watch", proxy.url, table["id"], token=person.token) as reports,
    ):
        first(reports, lambda report: report.get("connection") == "polling")
        Remote.guest(server).join(table)
        assert len(first(reports, lambda report: len(report.get("state", table)["seats"]) > 1)["state"]["seats"]) == 2
    assert sum(path.endswith("/stream/") for _, _, path, _ in proxy.seen) == 1


def test_a_rematch_that_has_started_can_be_joined_and_does_not_reopen_a_closed_table(library, server):
    host, friend = Remote.guest(server), Remote.guest(server)
    old = stopped(two_players(host, friend), host, friend)
    new = host.move(host.rematch(old), "start")
    outcome = library.run("rematch", server.url, old["id"], token=friend.token)
    assert outcome == {"states": [friend.read(new)] * 2, "connection": "closed"}
    assert outcome["states"][0]["seats"][1]["confirmed"]


def test_an_app_acts_for_a_person_and_hears_notices_even_after_a_restore(library, server):
    app = Remote.app(server)
    once, twice = (library.run("app", server.url, after, token=app.token) for after in ("0", "999999"))
    assert once == twice
    assert (once["name"], once["notice"]["external_id"]) == ("Kite", "chat:1")


def test_signing_up_in_by_link_and_out_although_that_answer_is_lost(library, server):
    with proxy_to(server.url, first_calls_get("lose the answer", to="/logout/")) as proxy:
        assert library.run("accounts", proxy.url, f"maya-{library.language}") == {"same": True, "signed_out": True}


def test_history_has_calls_of_its_own(library, server):
    outcome = library.run("history", server.url)
    person, [match] = Remote(server, outcome["token"]), outcome["matches"]
    for name in ("result", "review"):
        assert outcome[name] == person.get(at(match, name))
    for name in ("turns", "ledger"):
        assert outcome[name] == person.everything(f"me/{name}/") != []
    assert outcome["progress"] == person.get("me/progress/")


def test_a_club_plays_a_tournament(library, server):
    outcome = library.run("festival", server.url)
    tables, his_tables = outcome["tables"]
    assert tables == his_tables == outcome["matches"][::-1]
    assert [[heat["table"] for heat in row["heats"]] for row in outcome["standings"]] == [tables, tables]
    assert (len(tables), sum(row["points"] for row in outcome["standings"])) == (2, 200)
    assert outcome["statuses"] == ["finished", "withdrawn", "cancelled"]
    assert (outcome["clubs"], outcome["members"], outcome["rounds"]) == (["Kites"], ["Maya", "Ravi", "Sita"], 1)
    assert sorted(outcome["leaders"]) == ["Maya", "Ravi"]


def test_a_member_with_no_device_is_entered_and_claims_her_card(library, server):
    outcome = library.run("family", server.url)
    assert (outcome["shared"], outcome["members"], outcome["matches"]) == ([["Aama", "absent"]], ["Maya", "Aama"], [])


def test_an_organiser_pauses_changes_and_replays(library, server):
    outcome = library.run("mending", server.url)
    state = outcome["state"]
    assert (outcome["paused"], outcome["situation"], state["heats"]) == ("organiser", "playing", 5)
    assert (state["replays"][0]["reason"], state["ended_by"]) == ("Disputed", "organiser")


def test_a_program_enters_and_plays_a_heat_in_about_a_dozen_requests(library, server):
    settings = {"name": "Cup", "heats": 1, "rules": {"rounds": 2}, "starts_at": datetime.now(UTC).isoformat()}
    cup = Remote.guest(server).post("tournaments/", settings)
    with proxy_to(server.url, lambda request: None) as proxy, ThreadPoolExecutor() as pool:
        outcomes = list(pool.map(lambda _: library.run("enter_and_play", proxy.url, cup["id"]), range(2)))
    assert (min(each["rank"] for each in outcomes), outcomes[0]["leaders"]) == (1, 2)
    assert len(proxy.seen) <= 2 * 14


def test_a_tournaments_table_is_found_with_no_notice(library, server):
    organiser, entrant = Remote.guest(server), Remote.guest(server)
    path = f"tournaments/{(cup := organiser.post('tournaments/', {'name': 'Cup'}))['id']}/"
    for person in (organiser, entrant):
        person.post(f"{path}entrants/")

    def choose(request):
        if request.path.endswith(path) and sum(seen.endswith(path) for _, _, seen, _ in proxy.seen) <= 1:
            return web.json_response(cup)
        return problem(403, "permission_denied") if "/notices/" in request.path else None

    organiser.post(f"{path}start/")
    with proxy_to(server.url, choose) as proxy:
        outcome = library.run("first_heat", proxy.url, cup["id"], token=entrant.token)
    assert outcome == {"table": entrant.get(path)["my_table"]}
    assert len(proxy.seen) <= 7
