"""The Progress page, and the totals and searches of the Matches page."""

import re

import pytest

from tests.outside.test_web_festival import SMALL_PHONE, check_screen
from tests.support.clubs import club_table, new_club
from tests.support.web import page_for

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside


def pass_everything(person, **settings):
    table = person.create(start=True, auto_deal=True, rules={"seats": 2, "rounds": 60}, **settings)
    while table["turn"]:
        table = person.move(table, "pass")


@pytest.mark.parametrize(("locale", "habit"), [("en", "You pass spreads that are worth a bet."), ("ne", "पास")])
def test_a_habit_is_said_in_words_and_leads_to_its_turn(visitor, maya, photograph, locale, habit):
    while not (habits := maya.get("me/progress/")["habits"]):
        pass_everything(maya, difficulty="easy")
    page = page_for(visitor, maya, "/#/progress", locale=locale, **SMALL_PHONE)
    line = page.get_by_role("listitem").filter(has=page.get_by_role("link"))
    expect(line).to_contain_text(habit)
    expect(page.get_by_role("table")).to_have_count(3)
    check_screen(page)
    photograph(page, f"progress-{locale}", full_page=True)
    line.get_by_role("link").click()
    expect(page.locator(".turn[aria-current]")).to_be_focused()
    expect(page.locator(".turn[aria-current]")).to_be_in_viewport()
    if locale == "en":
        expect(page.locator(".turn[aria-current]")).to_contain_text(f"Turn {habits[0]['example']['turn']}")


def test_the_totals_and_searches_are_of_the_matches_that_are_listed(visitor, maya):
    club = new_club(maya, rules={"rounds": 1})
    maya.play_out(maya.move(club_table(club, maya, name="हाम्रो दसैँ टेबल"), "start"))
    maya.play_out(maya.create(start=True, rules={"rounds": 1}))
    page = page_for(visitor, maya, "/#/matches")
    page.get_by_label("Club").select_option(club["id"])
    own = maya.get(f"me/matches/totals/?club={club['id']}")
    assert sum(own.values()) == 1
    expect(page.get_by_text("Won {wins}, drawn {draws}, lost {losses}.".format(**own))).to_be_visible()
    page = page_for(visitor, maya, "/#/matches", locale="ne")
    for name, text in (("search", "दसैँ"), ("opponent", "कम्प्युटर १")):
        with page.expect_response(re.compile("me/matches/")):
            page.locator(f"[name={name}]").fill(text)
            page.keyboard.press("Tab")
        expect(page.locator("main .list > li")).to_have_count(2)
