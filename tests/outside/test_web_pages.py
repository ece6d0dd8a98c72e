"""The web table's pages away from a table: accounts, setting up, and records."""

import re

import pandas as pd
import pytest

from tests.support.client import at, stopped, two_players
from tests.support.remote import Remote
from tests.support.web import button, named, page_for, press

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside

PASSWORD = "three lamps and a kite"


def send(page, title, **fields):
    form = page.get_by_role("form", name=title, exact=True)
    for name, value in fields.items():
        form.locator(f"[name={name}]").fill(value)
    form.get_by_role("button").click()


def test_an_account_from_sign_up_to_deletion(visitor, server, photograph):
    phone = visitor("/#/account", phone=True)
    send(phone, "Sign up", username="lantern", password="12345678", name="Lamp")
    expect(phone.locator("[aria-invalid]")).to_have_attribute("name", "password")
    send(phone, "Sign up", password=PASSWORD)
    code = phone.get_by_role("dialog").locator("code").inner_text()
    photograph(phone, "recovery-code")
    phone.mouse.click(2, 2)
    phone.keyboard.press("Escape")
    press(phone, "Close")
    expect(phone.locator("#account-link")).to_have_text("Lamp")

    guest = named(server, "Visitor")
    stopped(guest.create(start=True, name="As a guest"), guest)
    laptop = page_for(visitor, guest, "/#/account")
    send(laptop, "Sign in", username="lantern", password=PASSWORD)
    expect(laptop.locator("#account-link")).to_have_text("Lamp")
    laptop.get_by_role("link", name="Matches").click()
    expect(laptop.get_by_role("link", name="As a guest")).to_be_visible()
    laptop.locator("#account-link").click()
    expect(button(laptop, "Sign out")).to_be_visible()

    phone.reload()
    expect(button(phone, "Sign it out")).to_be_visible()
    photograph(phone, "account", full_page=True)
    press(phone, "Sign it out")
    expect(button(phone, "Sign it out")).to_have_count(0)
    laptop.reload()
    expect(laptop.locator("#notice")).to_contain_text("This device has been signed out")
    expect(laptop.get_by_text("Bearer")).to_have_count(0)

    send(phone, "Change the password", old_password=PASSWORD, new_password="a longer swing")
    expect(phone.locator("#notice")).to_contain_text("Your password is changed")
    laptop.get_by_text("Forgotten your password?").click()
    send(
        laptop, "Reset the password", username="lantern", recovery_code=code.lower(), new_password="marigolds in a row"
    )
    press(laptop, "Close")
    send(laptop, "Recovery code", password="marigolds in a row")
    press(laptop, "Close")
    send(laptop, "Delete the account", password=PASSWORD)
    expect(laptop.locator(".field .fault")).to_have_text("That is not the account's password.")
    send(laptop, "Delete the account", password="marigolds in a row")
    expect(laptop.locator("#account-link")).to_have_text("Sign in")
    Remote(server).post(
        "auth/login/", {"username": "lantern", "password": "marigolds in a row"}, expect="bad_credentials"
    )


def test_setting_up_marks_a_field_in_a_players_words_and_keeps_choices(visitor, server, photograph):
    person = named(server, "Maya")
    page = page_for(visitor, person, "/#/new", phone=True)
    rounds, fault = page.locator("[name=rounds]"), page.locator(".field .fault")
    rounds.fill("5-")
    page.get_by_text("House rules", exact=True).click()
    page.locator("[name=satan_sixes]").check()
    page.get_by_text("House rules", exact=True).click()
    press(page, "Create")
    expect(fault).to_have_text("Type a whole number from 1 to 100, or leave it empty.")
    expect(rounds).to_be_focused()
    rounds.fill(" ７ ")
    page.locator("[name=starting_chips]").fill("1,000")
    press(page, "Create")
    expect(fault).to_have_text("“Satan 6s” has no effect with “Pairs”: “No bet”. Set “Pairs” to “Bet higher or lower”.")
    expect(fault).to_be_in_viewport()
    photograph(page, "setup-fault")
    for game in ("Red Dog", "Acey Deucey"):
        page.get_by_label(game, exact=True).check()
    press(page, "Create")
    expect(page.get_by_label("Invite link")).to_be_visible()
    [table] = person.everything("tables/?mine=true")
    assert [table["rules"][name] for name in ("rounds", "starting_chips", "satan_sixes", "aces")] == [
        7,
        1000,
        True,
        "call",
    ]


def test_the_leaderboard_shows_the_game_last_chosen_with_my_row_marked(visitor, server, photograph):
    person, other, held = named(server, "Maya"), named(server, "Dashain only"), []
    stopped(other.create(start=True), other)
    stopped(person.create(start=True, preset="red_dog"), person)
    page = page_for(visitor, person, "/#/leaderboard", phone=True)
    expect(page.get_by_text("Dashain only")).to_be_visible()
    page.route(re.compile(r"leaderboard/\?preset=dashain"), lambda route: held.append(route))
    for game in ("Dashain", "Red Dog"):
        page.get_by_label("Game").select_option(game)
    expect(page.locator("[aria-current]")).to_contain_text("Maya (you)")
    with page.expect_response(re.compile(r"leaderboard/\?preset=dashain")) as late:
        held[0].continue_()
    late.value.finished()
    # The page has that answer before it gets the answer to a later request.
    page.evaluate("fetch('/healthz').then((response) => response.text())")
    expect(page.locator(".ranking")).to_have_count(1)
    expect(page.locator("[aria-current]")).to_be_visible()
    photograph(page, "leaderboard")


def test_matches_has_filters_downloads_and_says_which_count(visitor, server, photograph):
    person, other = named(server, "Maya"), named(server, "Ravi")
    other.delete(at(two_players(person, other, name="Walkover"), "seats", 1))
    stopped(person.create(start=True, preset="red_dog", stacked_cards="2H", name="Practice"), person)
    page = page_for(visitor, person, "/#/matches", phone=True)
    rows = page.get_by_role("listitem")
    expect(rows).to_contain_text(
        [re.compile("Red Dog.*Does not count: the cards were scripted"), re.compile("Won.*Dashain.*Counts")]
    )
    page.get_by_text("Filters and downloads").click()
    photograph(page, "matches", full_page=True)
    page.get_by_label("To", exact=True).fill("2020-01-01")
    expect(page.get_by_text("No matches here.")).to_be_visible()
    page.get_by_label("To", exact=True).fill("")
    page.get_by_label("Opponent").fill(" ravi")
    page.keyboard.press("Tab")
    expect(rows).to_contain_text(["Walkover"])
    expect(rows).to_have_count(1)
    with page.expect_download() as download:
        press(page, "Download ledger")
    assert pd.read_csv(download.value.path()).net.tolist() == [-5, 10]
