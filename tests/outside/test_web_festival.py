"""A club and a tournament, as their people meet them in a browser."""

import re
from collections import Counter

import pytest

from benchmarks.phone import IN_A_HEAT
from tests.outside.test_web_walk import axe_faults
from tests.support.client import at, simple_move, stopped
from tests.support.clubs import club_table, in_club, join_club, new_club
from tests.support.remote import eventually
from tests.support.web import button, named, page_for, play_to_the_end, press, show_again

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside

SMALL_PHONE = {"viewport": {"width": 320, "height": 568}}
OVERFLOW = "({ scrollWidth, scrollHeight }) => [scrollWidth - innerWidth, scrollHeight - innerHeight]"


def check_screen(page):
    assert axe_faults(page) == []
    assert page.locator("html").evaluate(OVERFLOW)[0] == 0


def test_a_guest_joins_a_club_and_sits_at_its_table(visitor, maya):
    owner = page_for(visitor, maya, "/", **SMALL_PHONE)
    press(owner, "Create a club")
    owner.get_by_label("Club name").fill("<b>Kites</b>")
    check_screen(owner)
    press(owner, "Create")
    code = owner.get_by_label("Invite link").input_value().rpartition("/")[2].lower()
    guest = visitor(**SMALL_PHONE)
    guest.get_by_label("Have an invite code?").fill(f"{code[:5]} {code[5:]}")
    guest.keyboard.press("Enter")
    expect(button(guest, "Join the club")).to_be_visible()
    guest.get_by_label("Your name").fill("Sita")
    check_screen(guest)
    press(guest, "Join the club")
    press(guest, "New table")
    expect(button(guest, "Cancel the table")).to_be_visible()
    expect(guest.get_by_text(re.compile("invite", re.IGNORECASE))).to_have_count(0)
    press(guest, "Change the settings")
    expect(guest.locator("[name=visibility], [name=quick_match], [name=preset]")).to_have_count(0)
    press(guest, "Save")
    guest.get_by_role("link", name="Back to the club").click()
    expect(guest.get_by_role("heading", level=1)).to_have_text("<b>Kites</b>")

    owner.get_by_text("Members", exact=True).click()
    press(owner, "Manage")
    press(owner, "Make an organiser")
    expect(owner.get_by_role("listitem").filter(has=button(owner, "Manage"))).to_contain_text("SitaOrganiser")
    check_screen(owner)
    owner.get_by_role("link", name="Join Dashain").click()
    press(owner, "Sit down")
    expect(button(owner, "Leave")).to_be_visible()


def test_an_entrant_is_taken_to_each_table_and_back(visitor, maya):
    cup = maya.post("tournaments/", {"name": "Cup", "heats": 2, "break_seconds": None, "rules": {"rounds": 1}})
    path = f"tournaments/{cup['id']}/"
    maya.post(f"{path}entrants/")
    page = visitor(f"/#/tournament/{cup['id']}", **SMALL_PHONE)
    page.clock.install()
    page.get_by_label("Your name").fill("Sita")
    press(page, "Enter")
    expect(button(page, "Withdraw")).to_be_visible()

    def her_match_begins(route):
        maya.post(f"{path}{route}/")
        table = {"id": eventually(lambda: maya.get(path)["my_table"])}
        expect(page).to_have_url(re.compile(f"#/table/{table['id']}$"))
        return table

    first = her_match_begins("start")
    # The address changes before the table is loaded, and a match that is already over by then sends nobody back.
    expect(button(page, "How to play")).to_be_visible()
    maya.delete(at(first, "seats", maya.read(first)["my_seats"][0]))
    play_to_the_end(page)
    expect(button(page, "Stay here")).to_be_visible()
    expect(button(page, "Rematch")).to_have_count(0)
    page.clock.fast_forward(8000)
    expect(page.locator(".ranking[aria-current]")).to_contain_text(re.compile(r"Sita \(you\).*Heat 1: "))
    check_screen(page)

    television = visitor(f"/#/tournament-tv/{cup['id']}", viewport={"width": 1280, "height": 720})
    expect(television.locator(".people tbody tr")).to_have_count(2)
    expect(television.get_by_role("img", name="QR code of the tournament")).to_be_in_viewport(ratio=1)
    assert (axe_faults(television), television.locator("html").evaluate(OVERFLOW)) == ([], [0, 0])

    page.locator(".ranking[aria-current] a").click()
    expect(button(page, "Back to the tournament")).to_be_visible()
    page.clock.fast_forward(20_000)
    expect(page).to_have_url(re.compile(f"#/table/{first['id']}$"))
    maya.post(f"{path}entrants/")
    her_match_begins("next-heat")


def test_the_tournament_form_starts_from_rules_that_a_tournament_allows(visitor, maya):
    page = page_for(visitor, maya, "/")
    press(page, "Create a tournament")
    page.get_by_label("Tournament name").fill("Casino night")
    page.get_by_label("Red Dog", exact=True).check()
    press(page, "Create")
    expect(page.get_by_role("heading", level=1)).to_have_text("Casino night")


def api_requests(page):
    """A list that grows with the page's calls of the API, each as its method and route."""
    seen = []

    def note(request):
        if route := re.search(r"/api/v1/([^?]*)", request.url):
            seen.append((request.method, re.sub(r"[0-9a-f-]{36}", "{id}", route[1])))

    page.on("request", note)
    return seen


def test_a_phone_sends_no_more_in_a_heat_than_the_benchmarks_do(visitor, maya, ravi):
    cup = maya.post("tournaments/", {"name": "Cup", "heats": 2, "break_seconds": None, "rules": {"rounds": 2}})
    path, pages = f"tournaments/{cup['id']}/", []
    for person in (ravi, named(ravi.server, "Sita")):
        person.post(f"{path}entrants/")
        pages.append(page := page_for(visitor, person, "/#/account", phone=True))
        with page.expect_response(re.compile("my_turn=true")):
            page.reload()
        with page.expect_response(re.compile(f"{path}stream/")):
            page.goto(f"/#/tournament/{cup['id']}")
    seen = api_requests(page)
    maya.post(f"{path}start/")
    for each in pages:
        expect(button(each, "How to play")).to_be_visible()
    play_to_the_end(*pages)
    expect(page.get_by_text("Review of the match")).to_be_visible()
    expect(page.get_by_text(re.compile("Your rank is"))).to_be_visible()
    expect(page.get_by_text("Break before heat 2 of 2")).to_be_visible()
    moves = [route for method, route in seen if method == "POST"]
    assert len(moves) >= 2
    assert Counter(route for method, route in seen if method == "GET") - Counter(IN_A_HEAT) == {}


@pytest.mark.parametrize("where", ["start", "club", "tournament", "finished table", "invite"])
def test_a_page_on_which_nothing_happens_makes_no_request(visitor, maya, ravi, where):
    address = {
        "start": "",
        "club": f"club/{new_club(maya)['id']}",
        "tournament": f"tournament/{maya.post('tournaments/', {'name': 'Cup'})['id']}",
        "finished table": f"table/{stopped(maya.create(start=True), maya)['id']}",
        "invite": f"join/{ravi.create()['invite_code']}",
    }[where]
    page = page_for(visitor, maya, "/#/account")
    page.clock.install()
    with page.expect_response(re.compile("my_turn=true")):
        page.reload()
    page.goto(f"/#/{address}")
    expect(page.locator("main h1")).to_be_visible()
    expect(page.get_by_text("Loading…")).to_have_count(0)
    seen = api_requests(page)
    # Less than a stream's longest silence, and longer than any pause between two polls.
    page.clock.run_for(35_000)
    page.evaluate("fetch('/api/v1/presets/').then(() => {})")
    assert [route for _, route in seen if not route.endswith("stream/")] == ["presets/"]


def test_a_clubs_page_reads_everything_again_when_it_is_shown(visitor, maya, ravi):
    club = new_club(maya)
    page = page_for(visitor, maya, f"/#/club/{club['id']}")
    for title in ("Members", "Past matches"):
        page.get_by_text(title, exact=True).click()
    expect(page.get_by_text("No matches yet.")).to_have_count(2)
    join_club(ravi, club)
    stopped(ravi.move(club_table(club, ravi), "start"), ravi)
    code = maya.post(in_club(club, "invite-code"))["invite_code"]
    show_again(page)
    expect(page.get_by_text("Ravi", exact=True)).to_have_count(3)
    expect(page.get_by_label("Invite link")).to_have_value(re.compile(code))


def test_a_table_is_reached_although_its_notice_and_its_log_are_held_up(visitor, maya, ravi):
    cup, held = maya.post("tournaments/", {"name": "Cup"}), []
    path = f"tournaments/{cup['id']}/"
    for person in (maya, ravi):
        person.post(f"{path}entrants/")
    page = page_for(visitor, ravi, "/#/account")
    page.route(re.compile(r"notices/stream-url/|/events/"), lambda route: held.append(route))
    page.goto(f"/#/tournament/{cup['id']}")
    page.reload()
    expect(button(page, "Withdraw")).to_be_visible()
    maya.post(f"{path}start/")
    table = maya.read({"id": maya.get(path)["my_table"]})
    while table["turn"]["number"] == 1:
        action, body = simple_move(table["legal"])
        table = (maya if table["turn"]["seat"] in maya.read(table)["my_seats"] else ravi).move(table, action, **body)
    held[-1].continue_()
    expect(button(page, "How to play")).to_be_visible()
