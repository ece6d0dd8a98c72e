"""A tournament's state ends up current, in whatever order its answers and notices come."""

import pytest
from aiohttp import web

from tests.clients.helpers import first, problem
from tests.support.proxy import proxy_to
from tests.support.remote import Remote

pytestmark = pytest.mark.outside


@pytest.mark.parametrize("slow", ["GET", "PATCH"])
def test_a_write_outlasts_a_read_from_before_it(library, server, slow):
    person = Remote.guest(server)
    cup = person.post("tournaments/", {"name": "Old"})
    old_reads, held_up = [cup | {"my_tables": ["finished"], "my_table": "finished"}], {slow}

    def choose(request):
        if len(proxy.seen) == 1:
            return None
        if request.method in held_up:
            return "answer 503"
        return web.json_response(old_reads.pop()) if request.method == "GET" and old_reads else None

    with (
        proxy_to(server.url, choose) as proxy,
        library.running("rename_during_a_read", proxy.url, cup["id"], token=person.token) as reports,
    ):
        next(reports)
        held_up.clear()
        state = next(reports)["state"]
    assert (state["name"], state["my_tables"], old_reads) == ("New", [], [])


def test_a_write_has_succeeded_although_its_state_cannot_be_read_again(library, server):
    person = Remote.guest(server)
    cup = person.post("tournaments/", {"name": "Old"})
    reads, held_up = [cup | {"version": 99}, cup], {"PATCH"}

    def choose(request):
        if request.method == "GET":
            return web.json_response(reads.pop()) if reads else problem(404, "not_found")
        return "answer 503" if held_up else None

    with (
        proxy_to(server.url, choose) as proxy,
        library.running("rename_during_a_read", proxy.url, cup["id"], token=person.token) as reports,
    ):
        next(reports)
        held_up.clear()
        assert next(reports)["state"]["version"] == 99
    assert [method for _, method, _, _ in proxy.seen[-2:]] == ["PATCH", "GET"]


@pytest.fixture
def seated_during_a_read(library, server):
    """An entrant has heard of their table. `answer_with(document)` then ends the read, and gives the state."""
    organiser, entrant = Remote.guest(server), Remote.guest(server)
    path = f"tournaments/{(cup := organiser.post('tournaments/', {'name': 'Cup'}))['id']}/"
    for person in (organiser, entrant):
        person.post(f"{path}entrants/")
    answers = []

    def choose(request):
        if len(proxy.seen) == 1 or "/notices/" in request.path:
            return None
        # Frames are held up too. A notice can still cause a second read, which gets the same answer.
        return web.json_response(answers[0]) if request.path.endswith(path) and answers else "answer 503"

    def answer_with(document):
        answers.append(document)
        return first(reports, lambda report: "is_read" in report)["state"]

    with (
        proxy_to(server.url, choose) as proxy,
        library.running("watch_during_a_read", proxy.url, cup["id"], token=entrant.token) as reports,
    ):
        next(reports)
        organiser.post(f"{path}start/")
        first(reports, lambda report: report["state"]["my_table"])
        yield organiser, entrant, path, reports, answer_with


def test_a_slow_read_does_not_bring_back_a_table_that_has_ended(seated_during_a_read):
    organiser, entrant, path, reports, answer_with = seated_during_a_read
    seated = entrant.get(path)
    organiser.post(f"{path}cancel/")
    first(reports, lambda report: not report["state"]["my_table"])
    state = answer_with(seated)
    assert (len(seated["my_tables"]), state["version"], state["my_tables"]) == (1, seated["version"], [])


def test_an_older_notice_does_not_bring_back_a_table_that_was_left(seated_during_a_read):
    _, entrant, path, _, answer_with = seated_during_a_read
    entrant.delete(f"{path}entrants/{entrant.user['id']}/")
    state = answer_with(entrant.get(path))
    assert (state["my_situation"], state["my_tables"]) == ("withdrawn", [])
