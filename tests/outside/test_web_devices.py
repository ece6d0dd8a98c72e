"""One person's many tabs and devices."""

import pytest

from tests.support.client import at, two_players
from tests.support.web import at_table, button, named, page_for, press

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside

# A headless browser shows every tab.
SET_HIDDEN = """(hidden) => {
    Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
    document.dispatchEvent(new Event("visibilitychange", { bubbles: true }));
}"""


def test_ten_tabs_leave_the_site_working_and_a_hidden_one_is_told_its_turn(visitor, server):
    maya, ravi = named(server, "Maya"), named(server, "Ravi")
    tables = [two_players(ravi, maya, cards="3H QS 4H KS", auto_deal=True) for _ in range(10)]
    tabs = [at_table(visitor, maya, tables[0])]
    for table in tables[1:]:
        expect(button(tabs[-1], "Hurry Ravi")).to_be_visible()
        tabs[-1].evaluate(SET_HIDDEN, True)
        tabs.append(tabs[0].context.new_page())
        tabs[-1].goto(f"/#/table/{table['id']}")
    ravi.post(at(tables[-1], "pass"))
    press(tabs[-1], "Pass")
    expect(tabs[-1].get_by_role("region", name="Turn log")).to_contain_text("You pass.")

    ravi.post(at(tables[0], "pass"))
    expect(tabs[-1].get_by_role("link", name="Your turn")).to_be_visible()
    expect(tabs[0]).to_have_title("Your turn \u00b7 In Between")
    tabs[-1].evaluate(SET_HIDDEN, True)
    with tabs[0].expect_request("**/tables/*/stream/*"):
        tabs[0].evaluate(SET_HIDDEN, False)
    expect(tabs[0].locator("#status")).to_contain_text("You have 4 of hearts and king of spades")


def test_a_guest_continues_at_their_table_on_another_device(visitor, server, photograph):
    maya = named(server, "<b>Maya</b>")
    laptop = at_table(visitor, maya, maya.create(start=True))
    press(laptop, "Continue on another device")
    expect(laptop.get_by_role("img", name="QR code of the sign-in link")).to_be_visible()
    photograph(laptop, "another-device")
    link = laptop.get_by_role("textbox", name="Sign-in link").input_value()
    phone = visitor(link, phone=True)
    expect(phone.get_by_role("heading")).to_have_text("Sign in as <b>Maya</b>?")
    assert phone.evaluate("localStorage.session") is None
    press(phone, "Sign in as <b>Maya</b>")
    press(phone, "Deal")
    expect(button(laptop, "Deal")).to_have_count(0)
    expect(visitor(link).get_by_role("heading")).to_contain_text("was used or has expired")
    assert link.split("/")[-2] not in server.log.read_text()


def test_a_link_replaces_an_account_only_when_asked_to(visitor, server, photograph):
    maya, ravi = named(server, "Maya"), named(server, "Ravi")
    link = maya.post("auth/login-link/")["url"]
    expect(button(page_for(visitor, maya, link), "Play the computer")).to_be_visible()
    page = page_for(visitor, ravi, link, phone=True)
    expect(page.get_by_text("This device is signed in as Ravi")).to_contain_text("A guest has no password")
    photograph(page, "link")
    press(page, "Stay as Ravi")
    expect(button(page, "Play the computer")).to_be_visible()
    expect(page.locator("#account-link")).to_have_text("Ravi")
    page.goto(link)
    press(page, "Sign in as Maya")
    expect(page.locator("#account-link")).to_have_text("Maya")
