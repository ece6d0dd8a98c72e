"""A page that Chromium really freezes, as a phone does in a pocket, and then wakes."""

import json
from contextlib import contextmanager

import pytest

from tests.outside.conftest import QUIET_CHROMIUM
from tests.outside.test_web_organiser import play_out
from tests.support.client import two_players
from tests.support.devtools import chromium_page
from tests.support.remote import eventually
from tests.support.tournaments import Cup

pytestmark = pytest.mark.outside

NOTE_LIFECYCLE = """window.lifecycle = [];
    addEventListener("error", ({ message }) => lifecycle.push(message));
    for (const type of ["freeze", "resume"]) document.addEventListener(type, () => lifecycle.push(type));
    setInterval(() => lifecycle[lifecycle.length - 1] === "freeze" && lifecycle.push("ran while frozen"), 10);"""


@pytest.fixture
def page(tmp_path, ravi):
    session = json.dumps(json.dumps({"token": ravi.token, "user": ravi.user}))
    with chromium_page(tmp_path, *QUIET_CHROMIUM) as opened:
        opened.send(
            "Page.addScriptToEvaluateOnNewDocument", source=f"localStorage.session = {session}; {NOTE_LIFECYCLE}"
        )
        yield opened


@contextmanager
def frozen(page):
    page.send("Page.setWebLifecycleState", state="frozen")
    yield
    page.send("Page.setWebLifecycleState", state="active")
    # Freezing hid the page. This shows it again.
    page.send("Emulation.setFocusEmulationEnabled", enabled=True)


def wait_for(page, selector, text):
    eventually(lambda: text in page.text_of(selector))


def test_a_match_goes_on_after_its_page_was_frozen_through_a_restart(page, server, maya, ravi):
    table = two_players(maya, ravi, cards="3H QS 7D 4H KS")
    page.send("Page.navigate", url=f"{server.url}/#/table/{table['id']}")
    wait_for(page, "#status", "Maya is to deal.")
    with frozen(page):
        server.kill()
        server.start()
        maya.move(maya.move(table, "deal"), "bet", amount=7)
    wait_for(page, "#controls", "Deal")
    assert page.text_of("[data-seat='0'] strong") == "202"
    ravi.move(table, "deal")
    wait_for(page, "#controls", "Pass")
    assert page.evaluate("[lifecycle, document.querySelector('#connection').hidden]") == [["freeze", "resume"], True]


def test_a_page_that_was_frozen_in_one_heat_wakes_at_its_table_in_the_next(page, server, maya, ravi):
    cup = Cup(maya, turn_seconds=600)
    for person in (maya, ravi):
        cup.enter(person)
    page.send("Page.navigate", url=f"{server.url}/#/tournament/{cup.id}")
    wait_for(page, "#situation", "You have entered.")
    cup.do("start")
    wait_for(page, "h1", "Cup 1.1")
    with frozen(page):
        while not cup.read()["can"]["next_heat"]:
            play_out([maya, ravi])
        cup.do("next-heat")
        play_out([maya])
    wait_for(page, "h1", "Cup 2.1")
    wait_for(page, "#controls", "Deal")
    assert page.evaluate("lifecycle") == ["freeze", "resume"]
