"""What a screen must not hide, keep or cut short."""

import json
import re

import pytest

from tests.outside.test_web_festival import SMALL_PHONE, check_screen
from tests.support.client import at, by_code
from tests.support.clubs import club_table, new_club
from tests.support.remote import Remote
from tests.support.web import (
    at_table,
    button,
    create_table,
    named,
    page_for,
    press,
    scripted_table,
    wait_until_listening,
)

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside

INSTANT = f"localStorage.preferences = {json.dumps(json.dumps({'speed': 'Instant'}))}"


def test_a_house_rule_is_in_sight_can_be_reset_and_ends_with_its_table(visitor, maya, photograph):
    page = page_for(visitor, maya, "/", **SMALL_PHONE)
    create_table(page, "Acey Deucey", ante="20")
    page.goto("/#/new")
    page.get_by_text("House rules", exact=True).click()
    expect(page.locator("[name=ante]")).to_have_value("5")
    page.locator("[name=ante]").fill("30")
    page.reload()
    expect(page.get_by_text("Ante: 30")).to_be_in_viewport()
    check_screen(page)
    photograph(page, "house-rules", full_page=True)
    press(page, "Use the standard rules")
    page.reload()
    press(page, "Create")
    expect(page.get_by_label("Invite link")).to_be_visible()
    assert [table["rules"]["ante"] for table in maya.everything("tables/?mine=true")] == [5, 20]


def test_a_hand_with_no_third_card_is_shown_as_the_last_turn(visitor, server):
    page = scripted_table(visitor, server, {"stacked_cards": "5H 6S"}, script=INSTANT)
    press(page, "Deal")
    expect(page.locator(".last-result")).to_contain_text("No gap.")


def test_an_ante_that_takes_the_last_chip_is_said(visitor, server):
    rules = {"seats": 3, "starting_chips": 10, "ante": 5, "ante_every_round": True, "rounds": 5}
    settings = {"rules": rules, "stacked_cards": "3H 6S 3D 6D 3C 6C", "difficulty": "hard"}
    page = scripted_table(visitor, server, settings, script=INSTANT)
    press(page, "Deal")
    press(page, "Pass")
    expect(page.get_by_text("An ante took your last chip.")).to_be_visible()


def test_news_from_elsewhere_reaches_any_page(visitor, maya, ravi):
    table = ravi.join(maya.create())
    page = page_for(visitor, maya, "/#/leaderboard", **SMALL_PHONE)
    with page.expect_response(re.compile("notices/stream/")):
        page.reload()
    ravi.post(at(table, "hurry-host"))
    expect(page.locator("#notice")).to_contain_text("waiting for you to start")
    maya.patch("me/", {"name": "Bishnu Maya Devi Shrestha Pradhananga"})
    expect(page.locator("#account-link")).to_contain_text("Bishnu")
    cut_short = "(links) => links.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.id)"
    assert page.locator("header nav a").evaluate_all(cut_short) == ["account-link"]
    expect(page_for(visitor, maya, "/").locator("#account-link")).to_contain_text("Bishnu")


def test_a_refusal_goes_with_the_next_press(visitor, server):
    page = scripted_table(visitor, server, {"stacked_cards": "3H QS 7D"})
    refusal = {"status": 409, "json": {"code": "illegal_action", "detail": "Not now."}}
    page.route("**/deal/", lambda route: route.fulfill(**refusal), times=1)
    press(page, "Deal")
    expect(page.locator("#notice")).to_have_text("Not now.")
    press(page, "Deal")
    assert page.locator("#notice").inner_text() == ""


def test_a_wrong_code_is_kept_and_a_replaced_one_is_named(visitor, maya, ravi):
    table, page = maya.create(), page_for(visitor, ravi, "/")
    box, code = page.get_by_label("Have an invite code?"), table["invite_code"]
    box.fill(code[:-1])
    press(page, "Find the table")
    expect(page.get_by_role("heading", level=1)).to_contain_text("No table has that invite code")
    page.go_back()
    expect(box).to_have_value(code[:-1])
    box.fill(f"{code[:4]}\u200d{code[4:]}..")
    press(page, "Find the table")
    press(page, "Watch")
    expect(page.locator("#status")).to_be_visible()
    maya.post(at(table, "invite-code"))
    expect(page.get_by_role("heading", level=1)).to_contain_text("replaced the invite code")
    page.goto("/#/")
    expect(box).to_have_value("")


def test_an_invite_that_is_opened_in_an_outage_recovers(visitor, maya):
    table, page = maya.create(), visitor()
    outage = {"status": 503, "headers": {"Retry-After": "1"}, "json": {"code": "unavailable", "detail": "Restarting."}}
    page.clock.install()
    page.route(f"**/{by_code(table)}", lambda route: route.fulfill(**outage))
    page.goto(f"/#/join/{table['invite_code']}.")
    expect(page.locator("#connection")).to_be_visible()
    assert page.locator("#connection").inner_text().strip() == "Reconnecting\u2026"
    page.clock.fast_forward(70_000)
    expect(page.get_by_role("heading", level=1)).to_have_text("Restarting.")
    page.unroute_all()
    expect(button(page, "Join")).to_be_visible()


def test_a_page_whose_script_failed_to_arrive_loads_again(visitor, maya):
    table, page = maya.create(), visitor("/healthz")
    page.route("**/review/bars.js", lambda route: route.abort())
    page.goto(f"/#/join/{table['invite_code']}")
    expect(page.locator("#connection")).to_have_text("Reconnecting\u2026")
    page.unroute_all()
    expect(button(page, "Join")).to_be_visible()


def test_saving_the_account_keeps_a_name_from_another_device(visitor, maya):
    page = page_for(visitor, maya, "/#/account")
    expect(box := page.get_by_label("Your name at the table")).to_have_value("Maya")
    wait_until_listening(page, maya)
    maya.patch("me/", {"name": "Maya Devi"})
    expect(box).to_have_value("Maya Devi")
    page.get_by_label("Show me on the leaderboard").uncheck()
    press(page, "Save")
    expect(page.locator("#notice")).to_have_text("Saved.")
    assert [maya.get("me/")[field] for field in ("name", "on_leaderboard")] == ["Maya Devi", False]


def test_a_page_that_makes_no_request_still_says_when_the_server_is_down(visitor, server, maya):
    path = f"tournaments/{(cup := maya.post('tournaments/', {'name': 'Cup'}))['id']}/"
    pages = [visitor(f"/#/tournament-tv/{cup['id']}"), page_for(visitor, maya, "/")]
    for page in pages:
        expect(page.get_by_text("Cup", exact=True)).to_be_visible()
    server.kill()
    for page in pages:
        expect(page.locator("#connection")).to_be_visible()
    server.start()
    maya.patch(path, {"name": "Shield"})
    expect(pages[0].get_by_text("Shield", exact=True)).to_be_visible()
    for page in pages:
        expect(page.locator("#connection")).to_be_hidden()


def test_a_page_that_is_left_in_an_outage_takes_its_banner_along(visitor, server, maya):
    page = visitor(f"/#/tournament-tv/{maya.post('tournaments/', {'name': 'Cup'})['id']}")
    expect(page.get_by_text("Cup", exact=True)).to_be_visible()
    server.kill()
    expect(page.locator("#connection")).to_be_visible()
    page.goto("/#/account")
    server.start()
    expect(page.get_by_role("heading", level=1)).to_have_text("Your account")
    expect(page.locator("#connection")).to_be_hidden()


def test_the_last_to_join_a_quick_match_sees_the_name_box(visitor, server):
    others = [Remote.guest(server) for _ in range(3)]
    [*_, table] = [person.post("quick-match/") for person in others]
    page = visitor(script=INSTANT, **SMALL_PHONE)
    press(page, "Quick match")
    expect(page.get_by_label("What should the others call you?")).to_be_in_viewport(ratio=1)
    while (table := others[0].read(table))["turn"]["seat"] < len(others):
        others[table["turn"]["seat"]].move(table, "deal" if "deal" in table["legal"] else "pass")
    expect(button(page, "Deal")).to_be_in_viewport(ratio=1)


def test_twelve_seats_on_a_small_phone_show_where_names_differ(visitor, server, photograph):
    person = named(server, "Bishnu Maya")
    table = person.create(preset="acey_deucey", rules={"seats": 12})
    differing = {"Bishnu Priya": "Priya", "कृष्णप्रसाद शर्मा": "शर्मा", "कृष्णप्रसाद पौडेल": "पौडेल", "Mohammed": "ed"}
    for name in (
        *differing,
        "Mohammad",
        "Ram Bahadur Thapa",
        "Ram Bahadur Magar",
        "Ram Kumar Thapa",
        "Ram Kumar Magar",
    ):
        person.post(at(table, "seats"), {"kind": "local", "name": name})
    page = at_table(visitor, person, person.move(table, "start"), **SMALL_PHONE)
    for name, part in (differing | {"Bishnu Maya": "Maya"}).items():
        shown = page.locator(f"bdi[title='{name}'] span").last
        expect(shown).to_have_text(part)
        assert shown.evaluate("(span) => span.scrollWidth <= span.clientWidth"), name
    photograph(page, "twelve-names")


def test_a_clubs_table_gets_more_seats_from_its_waiting_room(visitor, maya):
    table = club_table(new_club(maya, rules={"seats": 3, "ante": 20}), maya)
    page = at_table(visitor, maya, table)
    press(page, "Change the settings")
    page.locator("[name=seats]").fill("6")
    press(page, "Save")
    expect(page.locator("#status")).to_have_text("1 of 6 seats taken.")
    assert maya.read(table)["rules"] == table["rules"] | {"seats": 6}
