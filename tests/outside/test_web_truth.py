"""The less common states of the web table, in which it must still say only what is true."""

import re

import pytest

from tests.support.client import at, by_code, seats_of, stopped, two_players
from tests.support.remote import Remote
from tests.support.web import (
    at_table,
    button,
    confirm_removal,
    create_table,
    named,
    page_for,
    press,
    scripted_table,
    show_again,
)

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside

PASSWORD = "three lamps and a kite"
ACEY_DEUCEY = {"preset": "acey_deucey", "auto_deal": True}


def test_the_review_has_the_played_odds_both_stakes_and_says_that_cards_were_scripted(visitor, maya):
    rules = {"post_bet": True, "ante": 50, "rounds": 1}
    table = maya.create(**ACEY_DEUCEY, rules=rules, stacked_cards="QH QC KS", start=True)
    page = at_table(visitor, maya, table)
    page.get_by_label("higher").check()
    page.get_by_label("Side bet").fill("5")
    page.get_by_label("Another amount").fill("2")
    press(page, "Bet")
    expect(page.locator("#status")).to_have_text("A win! The bet wins 2, and the side bet loses 5. You lose 3.")
    maya.play_out(table)
    page.reload()
    expect(page.locator(".turn").first).to_contain_text(
        re.compile("16% to win.*The bet wins 2, and the side bet loses 5")
    )
    expect(page.locator("#fairness:not(.win)")).to_contain_text("scripted")


def test_two_aces_make_a_pair_and_an_instant_result_stays_until_the_next_move(visitor, server, photograph):
    settings = ACEY_DEUCEY | {"rules": {"seats": 2}, "stacked_cards": "AH AS 7D 5C 6C 3H QS 8C 9C 2D KD"}
    page = scripted_table(visitor, server, settings, viewport={"width": 320, "height": 568})
    page.get_by_label("Speed").select_option("Instant")
    expect(button(page, "Ace high (a pair)")).to_be_visible()
    press(page, "Ace low (12 between)")
    press(page, "Bet 5")
    expect(page.locator("#status")).to_contain_text("3 of hearts and queen of spades")
    expect(page.locator(".felt").get_by_role("img", name="7 of diamonds")).to_be_visible()
    photograph(page, "instant")
    press(page, "Pass")
    expect(page.locator("#status")).to_contain_text("2 of diamonds and king of diamonds")
    expect(page.locator(".last-result")).to_contain_text("You pass.")


def test_a_slow_friend_is_told_that_it_started_and_takes_a_seat_at_the_next(visitor, server, maya, ravi):
    table, slow = maya.create(rules={"seats": 3}), named(server, "Slow")
    for person in (ravi, slow):
        person.join(table)
    stopped(maya.move(table, "start"), maya, ravi, slow)
    page = at_table(visitor, slow, table)
    second = maya.rematch(table)
    ravi.rematch(table)
    expect(button(page, "Join the rematch")).to_be_visible()
    maya.move(second, "start", drop_unconfirmed=True, fill_with_bots=False)
    expect(page.locator("#controls")).to_contain_text("The rematch started without you.")
    expect(page.locator("#notice")).to_have_text("A rematch has started without you.")
    press(page, "Watch until the next match")
    expect(page.locator("#controls")).to_contain_text("The match started without you.")
    third = maya.rematch(stopped(second, maya, ravi))
    press(page, "Take a seat in the rematch")
    press(page, "Join")
    expect(page.locator("#status")).to_have_text("2 of 3 are here. The host will start the match.")
    assert slow.read(third)["my_seats"] == [2]


@pytest.mark.parametrize(
    ("label", "kinds"),
    [("Start, with computers for the absent", ["player", "bot"]), ("Start, keeping their seats", ["player"] * 2)],
)
def test_a_rematch_starts_with_the_seats_that_its_button_names(visitor, maya, ravi, label, kinds):
    table = ravi.join(maya.create(rules={"seats": 6}))
    new = maya.rematch(stopped(maya.move(table, "start", fill_with_bots=False), maya, ravi))
    page = at_table(visitor, maya, new)
    press(page, label)
    expect(button(page, "Deal")).to_be_visible()
    assert seats_of(maya.read(new), "kind") == kinds


def test_a_watcher_sees_a_late_rematch_and_the_home_page_a_new_one(visitor, server, maya, ravi):
    table, watcher = stopped(two_players(maya, ravi), maya, ravi), named(server, "Watcher")
    watcher.post(by_code(table, "watch"))
    home, page = page_for(visitor, ravi, "/"), page_for(visitor, watcher, "/#/leaderboard")
    page.goto(f"/#/table/{table['id']}")
    expect(button(page, "Back to the start")).to_be_visible()
    new = maya.rematch(table)
    expect(home.get_by_role("link", name="Rematch Dashain")).to_be_visible()
    expect(button(page, "Watch the rematch")).to_be_visible()
    maya.delete(at(new))
    expect(page.locator("#controls")).to_contain_text("The latest rematch was cancelled.")
    expect(home.get_by_text("Your tables", exact=True)).to_have_count(0)
    expect(visitor(f"/#/join/{table['invite_code']}").get_by_text("cancelled before it started")).to_be_visible()


def test_leaving_elsewhere_and_being_let_back_are_told_as_they_happen(visitor, maya, ravi):
    table = ravi.join(maya.create())
    page = at_table(visitor, ravi, table)
    expect(button(page, "Leave")).to_be_visible()
    ravi.delete(at(table, "seats", 1))
    expect(page.get_by_role("heading", level=1)).to_have_text("You have left this table.")
    ravi.join(table)
    show_again(page)
    expect(button(page, "Leave")).to_be_visible()
    maya.delete(at(table, "seats", 1))
    expect(page.get_by_role("heading", level=1)).to_have_text("You were removed from this table.")
    maya.delete(at(table, "removed", ravi.user["id"]))
    expect(page.get_by_role("heading", level=1)).to_have_text("The host has let you back.")
    expect(button(page, "Take a seat")).to_be_visible()


def test_a_pasted_address_and_signing_in_lead_back_to_the_table(visitor, server):
    account = {"username": "lantern", "password": PASSWORD}
    table = Remote(server, Remote(server).post("auth/register/", account)["token"]).create()
    page = visitor()
    page.get_by_label("Have an invite code?").fill(f"Come ({server.url}/#/table/{table['id']})!")
    press(page, "Find the table")
    expect(page.get_by_text("You are not signed in.")).to_be_visible()
    page.get_by_role("link", name="sign in", exact=True).click()
    form = page.get_by_role("form", name="Sign in", exact=True)
    for name, value in account.items():
        form.locator(f"[name={name}]").fill(value)
    page.reload()
    expect(form.locator("[name=username]")).to_have_value("lantern")
    assert PASSWORD not in page.evaluate("JSON.stringify(sessionStorage)")
    form.locator("[name=password]").fill(PASSWORD)
    press(form, "Sign in")
    expect(button(page, "Cancel the table")).to_be_visible()


def test_a_name_is_asked_once_and_the_host_can_go_back_or_change_the_rules(visitor):
    page = visitor()
    invite = create_table(page, rounds="1", turn_seconds="120")
    page.get_by_label("What should the others call you?").fill("Asha")
    press(page, "Save the name")
    expect(page.locator(".seat bdi")).to_have_text("Asha")
    expect(button(page, "Save the name")).to_have_count(0)
    invited = visitor(invite)
    expect(invited.get_by_role("listitem")).to_contain_text(["Rounds: 1", "2 minutes for each decision"])
    expect(invited.get_by_text("five rounds")).to_have_count(0)
    page.go_back()
    page.reload()
    expect(page.locator("[name=rounds]")).to_have_value("5")
    page.go_forward()
    press(page, "Change the rules")
    page.get_by_label("Acey Deucey", exact=True).check()
    page.locator("[name=turn_seconds]").fill("")
    press(page, "Save")
    for each in (page, invited):
        show_again(each)
        expect(each.get_by_role("listitem").filter(has_text=re.compile("rules|Rounds|clock"))).to_have_text(
            ["Acey Deucey, with these house rules.", "Rounds: 1", "There is no clock."]
        )


def test_namesakes_can_be_told_apart_and_a_second_tap_lets_nobody_else_back(visitor, server, maya, photograph):
    table = maya.create(preset="acey_deucey", rules={"seats": 12})
    for name in ("Kite", "Kite", "Mohammed", "Mohammad"):
        named(server, name).join(table)
    page = at_table(visitor, maya, table, viewport={"width": 320, "height": 568})
    page.locator("[data-seat='4']").click()
    expect(page.locator("#notice")).to_have_text("Mohammad")
    photograph(page, "namesakes")
    press(page, "Remove Kite")
    page.get_by_label("Keep the invite as it is").check()
    photograph(page, "removal")
    confirm_removal(page)
    expect(button(page, "Let Kite back")).to_be_enabled()
    assert seats_of(now := maya.read(table), "name") == ["Maya", "Kite (2)", "Mohammed", "Mohammad"]
    assert now["invite_code"] == table["invite_code"]
    press(page, "Remove Kite (2)")
    confirm_removal(page)
    expect(button(page, "Let Kite (2) back")).to_be_enabled()
    button(page, "Let Kite back").scroll_into_view_if_needed()
    place = button(page, "Let Kite back").bounding_box()
    for _ in range(2):
        page.mouse.click(place["x"] + 20, place["y"] + 20)
        expect(page.get_by_text("Can come back")).to_be_visible()
    # Buttons wait while a press is being answered, so a second request would have ended by now.
    expect(button(page, "Let Kite (2) back")).to_be_enabled()
    assert [person["name"] for person in maya.everything(at(table, "removed"))] == ["Kite (2)"]


def test_a_table_that_is_edited_to_be_public_gets_its_clock_and_only_its_host_gets_the_form(visitor, maya, ravi):
    table = ravi.join(maya.create())
    expect(button(page_for(visitor, ravi, f"/#/edit/{table['id']}"), "Leave")).to_be_visible()
    page = page_for(visitor, maya, f"/#/edit/{table['id']}")
    page.locator("[name=rounds]").fill("9")
    press(page, "Cancel")
    press(page, "Change the rules")
    expect(page.locator("[name=rounds]")).to_have_value("5")
    page.locator("[name=visibility]").select_option("public")
    press(page, "Save")
    expect(page.get_by_text("The clock gives 1 minute for each decision.")).to_be_visible()
