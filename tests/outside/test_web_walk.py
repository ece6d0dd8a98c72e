"""Every screen, for every kind of viewer: its offers match the API's, and axe-core finds no fault."""

import re

import pytest

from rig.server import ROOT
from tests.support.client import at, stopped
from tests.support.evening import evening
from tests.support.web import at_table, button, named, press, redraw, sign_in

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside

START = {"fill_with_bots": False}
# For each button: the ability that must allow it, and the request that it must send or the page that it must open.
OFFERS = {
    "Sit down": ("sit", ("seats/", {})),
    "Start": ("start_as_seated", ("start/", START)),
    "Start with those here": ("start_as_seated", ("start/", START)),
    "Start, keeping their seats": ("start_as_seated", ("start/", START)),
    "Start, filling with computers": ("start_filled", ("start/", {})),
    "Start with those who came": ("start_without_absent", ("start/", START | {"drop_unconfirmed": True})),
    "Start, with computers for the absent": (
        "start_replacing_absent",
        ("start/", START | {"replace_unconfirmed": True}),
    ),
    "Hurry the host": ("hurry_host", ("hurry-host/", {})),
    "Rematch": ("open_rematch", ("rematch/", {})),
    "Join the rematch": ("join_rematch", ("rematch/", {})),
    "Watch": ("watch", ("watch/", {})),
    "Watch until the next match": ("watch", ("watch/", {})),
    "Take a seat": ("join", "Join"),
    "Take a seat in the rematch": ("join", "Join"),
    "Take over a computer": ("take_over", "Take over Computer"),
}
FROM_THE_TABLE_ITSELF = ("Deal", "Hurry ", "Count me in", "I am back", "Back to the start", "Watch the rematch")
REFUSAL = {"code": "invalid", "detail": "Not now."}
RUN_AXE = """async () => (await axe.run()).violations.map(({ id, nodes }) => [id, nodes.map(({ html }) => html)])"""


def axe_faults(page):
    expect(page.locator("h1")).to_be_attached()
    expect(page.get_by_text("Loading\u2026")).to_have_count(0)
    if not page.evaluate("Boolean(window.axe)"):
        page.evaluate((ROOT / "node_modules/axe-core/axe.min.js").read_text() + ";0")
    return page.evaluate(RUN_AXE)


def check_offer(page, label, outcome):
    """A write is caught before it is sent, since test_viewer.py shows that the API accepts it."""
    if isinstance(outcome, str):
        press(page, label)
        expect(page.get_by_role("button", name=outcome).first).to_be_visible()
        return
    with page.expect_request(lambda request: request.method == "POST" and "/seeds/" not in request.url) as sent:
        press(page, label)
    body = {name: value for name, value in (sent.value.post_data_json or {}).items() if name != "client_seed"}
    assert (sent.value.url.rsplit("/", 2)[1] + "/", body) == outcome


def situations(server):
    """Each stage and viewer, leaving out those about whom the API has already said just the same."""
    seen = set()
    for visibility in ("private", "public"):
        for stage, table, people in evening(lambda name: named(server, name), visibility):
            for kind, person in people.items():
                viewer, status = person.send("get", at(table, "viewer")).json(), people["host"].read(table)["status"]
                facts = re.sub(r"'(id|invite_code)': '[^']*'", "", str([viewer, "can" in viewer and status]))
                if facts not in seen:
                    seen.add(facts)
                    yield (visibility, stage, kind), table, person, viewer.get("can", {})


def test_each_viewer_is_offered_only_what_works(visitor, server):
    page, pressed, screens = visitor(reduced_motion="reduce"), set(), set()
    page.route("**/{seats,start,hurry-host,rematch,watch}/", lambda route: route.fulfill(status=400, json=REFUSAL))
    for where, table, person, can in situations(server):
        sign_in(page, person)
        redraw(page, path := f"#/table/{table['id']}")
        labels = page.locator("#controls button, main > .panel button").all_inner_texts()
        offers = [label for label in labels if label in OFFERS]
        assert all(label.startswith(FROM_THE_TABLE_ITSELF) for label in labels if label not in OFFERS), labels
        assert all(can[OFFERS[label][0]] for label in offers), (where, offers)
        has_a_way_in = any(can.get(name) for name in ("sit", "join", "take_over", "open_rematch", "join_rematch"))
        assert offers or not has_a_way_in, where
        if (screen := (page.locator(".stage").count(), *labels)) not in screens:
            screens.add(screen)
            assert axe_faults(page) == [], where
        for label in set(offers) - pressed:
            pressed.add(label)
            check_offer(page, label, OFFERS[label][1])
            redraw(page, path)
        redraw(page, "#/share")
    # Here the last computer is still seated, so the host is never alone. test_web_truth.py presses that button.
    assert set(OFFERS) - pressed == {"Start, with computers for the absent"}


def test_axe_finds_nothing_on_the_other_screens_but_does_find_a_planted_fault(visitor, server):
    maya, ravi = named(server, "Maya"), named(server, "Ravi")
    maya.play_out(over := maya.create(start=True, rules={"rounds": 2}))
    stopped(maya.create(start=True), maya)
    waiting = ravi.create(visibility="public")
    settings = {"rules": {"post_bet": True}, "stacked_cards": "QH QS", "auto_deal": True, "hints": True}
    betting = maya.create(preset="acey_deucey", start=True, turn_seconds=600, **settings)
    page = at_table(visitor, maya, betting, reduced_motion="reduce", phone=True)
    for sheet in ("How to play", "Continue on another device"):
        press(page, sheet)
        expect(button(page, "Close")).to_be_visible()
        assert axe_faults(page) == [], sheet
        press(page, "Close")
    paths = ["", "new", "share", "matches", "leaderboard", "account", "join/WRONG", f"join/{waiting['invite_code']}"]
    paths += [f"{view}/{table['id']}" for view in ("table", "tv") for table in (betting, over)]
    paths += [f"edit/{maya.create()['id']}", f"link/{ravi.post('auth/login-link/')['code']}"]
    maya.post("auth/register/", {"username": "maya", "password": "three lamps and a kite"})
    for path in paths:
        redraw(page, f"#/{path}")
        page.evaluate("document.querySelectorAll('details').forEach((each) => (each.open = true))")
        assert axe_faults(page) == [], path
    assert axe_faults(visitor("/#/account")) == []
    page.evaluate("document.querySelector('main').append(document.createElement('input'))")
    assert [fault for fault, _ in axe_faults(page)] == ["label"]
