"""Geometry: at any size and with any number of seats, nothing overlaps and the decision needs no scrolling."""

import pytest

from tests.support.client import at, stopped
from tests.support.web import LAYOUT_FAULTS, at_table, button, named, page_for, press

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside

SCREENS = [
    (320, 568),
    (360, 640),
    (360, 720),
    (390, 844),
    (568, 320),
    (667, 375),
    (844, 390),
    (768, 1024),
    (1024, 600),
    (1280, 720),
]
LONG_NAME = "Wilhelmina Maximiliana Wodehouse-Mmmmmm"
OFF_TO_THE_SIDE = """[...document.querySelectorAll("body *")]
    .filter((each) => each.getBoundingClientRect().right > innerWidth).map((each) => each.outerHTML)"""


def faults_on_every_screen(page, photograph, name, screens=SCREENS):
    found = {}
    for width, height in screens:
        page.set_viewport_size({"width": width, "height": height})
        page.wait_for_function(
            "() => document.documentElement.style.getPropertyValue('--screen') === `${innerHeight}px`"
        )
        page.evaluate("scrollTo(0, 0)")
        photograph(page, f"{name}-{width}x{height}")
        found[width, height] = page.evaluate(LAYOUT_FAULTS)
    return {screen: faults for screen, faults in found.items() if faults}


def seated(server, seats, **settings):
    host = named(server, LONG_NAME)
    table = host.create(name=LONG_NAME, **settings | {"rules": {"seats": seats, **settings.get("rules", {})}})
    for _ in range(seats - 1):
        host.post(at(table, "seats"), {"kind": "bot", "name": LONG_NAME, "difficulty": "medium"})
    return host, table


def test_the_check_finds_a_planted_fault(visitor, server):
    host, table = seated(server, 2)
    page = at_table(visitor, host, host.move(table, "start"))
    # In one step, since the seat may be drawn afresh at any time.
    plant = "seat.style.cssText = 'position: fixed; top: 0; height: 2000px; font-size: 9px'"
    page.locator(".seat").first.wait_for()
    faults = " ".join(
        page.evaluate(f"() => {{ const seat = document.querySelector('.seat'); {plant}; return ({LAYOUT_FAULTS})(); }}")
    )
    assert all(fault in faults for fault in ("overlaps", "needs scrolling to", "is tiny"))


@pytest.mark.parametrize("seats", [2, 3, 6, 9, 12])
def test_the_largest_decision(visitor, server, photograph, seats):
    rules = {"post_bet": True, "starting_chips": 100_000 if seats < 9 else 2000, "ante": 500}
    settings = {"rules": rules, "stacked_cards": "QH QS", "auto_deal": True, "hints": True, "turn_seconds": 3000}
    host, table = seated(server, seats, preset="acey_deucey", **settings)
    page = at_table(visitor, host, table, reduced_motion="reduce")
    expect(button(page, "Start")).to_be_visible()
    assert faults_on_every_screen(page, photograph, f"waiting-{seats}") == {}
    press(page, "Start")
    expect(page.get_by_label("higher")).to_be_visible()
    assert faults_on_every_screen(page, photograph, f"pair-{seats}") == {}


@pytest.mark.parametrize("seats", [4, 12])
def test_a_plain_decision_and_a_tie_break(visitor, server, photograph, seats):
    host, table = seated(server, seats, preset="acey_deucey", stacked_cards="3H QS", hints=True)
    page = at_table(visitor, host, host.move(table, "start"), reduced_motion="reduce")
    page.get_by_label("Speed").select_option("Instant")
    press(page, "Vote to stop")
    press(page, "Deal")
    expect(button(page, "Pass")).to_be_visible()
    assert faults_on_every_screen(page, photograph, f"bet-{seats}") == {}
    host.play_out(table)
    expect(page.locator(".note").first).to_contain_text("were level")
    assert faults_on_every_screen(page, photograph, f"tie-break-{seats}") == {}


@pytest.mark.parametrize("seats", [1, 8])
def test_red_dog_and_a_result(visitor, server, photograph, seats):
    host, table = seated(server, seats, preset="red_dog", stacked_cards="5H 7S 6D", hints=True)
    host.move(host.move(table, "start"), "deal", wager=100)
    page = at_table(visitor, host, table, reduced_motion="reduce")
    expect(page.get_by_role("list", name="Pay table")).to_contain_text("11:1")
    assert faults_on_every_screen(page, photograph, f"red-dog-{seats}") == {}
    page.get_by_label("Speed").select_option("Instant")
    host.move(host.move(table, "stop"), "stand")
    expect(button(page, "Rematch")).to_be_visible()
    expect(page.locator(".turn")).to_have_count(1)
    assert faults_on_every_screen(page, photograph, f"result-{seats}") == {}


def test_the_largest_decision_among_waiting_posts(visitor, server, photograph):
    rules = {"dealing": "all_first", "post_bet": True, "starting_chips": 2000, "ante": 500}
    settings = {"rules": rules, "stacked_cards": "QH QS TH TS", "auto_deal": True, "hints": True, "turn_seconds": 3000}
    host, table = seated(server, 12, preset="acey_deucey", **settings)
    page = at_table(visitor, host, host.move(table, "start"), reduced_motion="reduce")
    expect(page.locator(".seat .card")).to_have_count(22)
    assert faults_on_every_screen(page, photograph, "dealt-first") == {}


def test_twelve_seats_on_a_television(visitor, server, photograph):
    settings = {"rules": {"dealing": "all_first"}, "stacked_cards": "3H QS", "auto_deal": True, "hints": True}
    host, table = seated(server, 12, preset="acey_deucey", **settings)
    page = page_for(visitor, host, f"/#/tv/{host.move(table, 'start')['id']}", reduced_motion="reduce")
    expect(page.locator(".seat")).to_have_count(12)
    screens = [(390, 844), (844, 390), (1280, 720), (1920, 1080)]
    assert faults_on_every_screen(page, photograph, "television", screens) == {}


@pytest.mark.parametrize("path", ["", "new", "share", "matches", "leaderboard", "account"])
def test_no_page_hides_anything_off_to_the_side(visitor, server, photograph, path):
    host, table = seated(server, 4, visibility="public")
    stopped(host.move(table, "start"), host)
    host.create(start=True, name=LONG_NAME)
    page = page_for(visitor, host, f"/#/{path}", viewport={"width": 320, "height": 568})
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    expect(page.get_by_role("link", name="Your turn").first).to_be_visible()
    expect(page.get_by_text("Loading")).to_have_count(0)
    photograph(page, f"small-{path}", full_page=True)
    assert page.evaluate(OFF_TO_THE_SIDE) == []
