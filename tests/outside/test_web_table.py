"""The web table in Chromium, against the real server."""

import json
import re
from pathlib import Path

import httpx
import pytest

from games.verifier.replay import verify

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside

# Clicks in the page itself, because Playwright would wait for a button that the next event has replaced.
PLAY_ON = """() => {
    document.querySelector("#controls input[type=radio]")?.click();
    const buttons = [...document.querySelectorAll("#controls > button")];
    const choice = buttons.find((button) => button.matches(".gold")) ?? buttons[0];
    if (/rematch/i.test(choice?.textContent)) return true;
    choice?.click();
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=isinstance(name, str)).click()


def play_to_the_end(*pages):
    for _ in range(3000):
        if all([page.evaluate(PLAY_ON) for page in pages]):  # noqa: C419 - every page must get its go
            return
        pages[0].wait_for_timeout(30)
    raise AssertionError("The match did not end.")


def create_table(page, game="Dashain", **fields):
    press(page, "Create a table")
    page.get_by_label(game, exact=True).check()
    page.get_by_text("House rules").click()
    for name, value in fields.items():
        control = page.locator(f"[name={name}]")
        control.check() if value is True else control.select_option(value) if name == "visibility" else control.fill(
            value
        )
    press(page, "Create")
    return page.get_by_label("Invite link").input_value()


def scripted_table(visitor, server, settings, **options):
    session = httpx.post(f"{server.url}/api/v1/auth/guest/", json={"name": "Marigold"}).json()
    bearer = {"Authorization": f"Bearer {session['token']}"}
    table = httpx.post(f"{server.url}/api/v1/tables/", json={"start": True, **settings}, headers=bearer).json()
    script = f"localStorage.setItem('session', {json.dumps(json.dumps(session))})"
    return visitor(f"/#/table/{table['id']}", script=script, **options)


def cards_in_hand(page):
    return page.locator(".hand [role=img]").evaluate_all("cards => cards.map((card) => card.ariaLabel)")


def test_one_click_plays_a_match_that_the_browser_checks(visitor, photograph):
    page = visitor()
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    photograph(page, "home")
    press(page, "Play the computer")
    play_to_the_end(page)
    expect(page.locator("#fairness")).to_contain_text(re.compile(r"All \d+ cards match .* saved before play. Your own"))
    expect(page.locator(".chart polyline")).to_have_count(4)
    photograph(page, "review", full_page=True)
    with page.expect_download() as download:
        press(page, "Download the match")
    assert verify(Path(download.value.path()).read_bytes()).client_seeds

    page.evaluate("""() => {
        const key = Object.keys(localStorage).find((name) => name.startsWith("fairness"));
        localStorage[key] = JSON.stringify({ ...JSON.parse(localStorage[key]), commitment: "0".repeat(64) });
    }""")
    page.reload()
    expect(page.locator("#fairness")).to_contain_text("Not fair")
    page.get_by_role("link", name="Matches").click()
    expect(page.get_by_role("link", name="Dashain")).to_be_visible()
    page.get_by_role("link", name="Leaderboard").click()
    expect(page.get_by_role("cell", name=page.locator("#account-link").inner_text())).to_be_visible()


@pytest.mark.parametrize(
    ("game", "fields"), [("Acey Deucey", {"post_bet": True, "hints": True}), ("Red Dog", {"seats": "2"})]
)
def test_a_whole_match_on_a_phone(visitor, photograph, game, fields):
    page = visitor(phone=True, reduced_motion="reduce")
    create_table(page, game, rounds="6", **fields)
    photograph(page, f"waiting-{game}", full_page=True)
    press(page, re.compile("^Start,"))
    play_to_the_end(page)
    expect(page.locator("#fairness")).to_contain_text("cards match")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


@pytest.mark.parametrize(
    ("third", "order"),
    [
        ("7D", ["3 of hearts", "7 of diamonds", "queen of spades"]),
        ("AD", ["3 of hearts", "queen of spades", "ace of diamonds"]),
    ],
)
def test_by_keyboard_the_third_card_lands_in_order_of_value(visitor, server, photograph, third, order):
    page = scripted_table(visitor, server, {"stacked_cards": ["QS", "3H", third]})
    expect(page.get_by_role("button", name="Deal")).to_be_focused()
    expect(page.get_by_role("button", name="Deal")).to_be_enabled()
    page.keyboard.press("Enter")
    expect(page.locator("#status")).to_have_text("You have queen of spades and 3 of hearts: 8 values lie between.")
    expect(page.locator("#controls button")).to_have_text(["Pass", "Bet 5", "Bet 10", "Bet 20 (most)", "Bet"])
    expect(page.get_by_role("button", name="Pass")).to_be_enabled()
    photograph(page, "table")
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(page.locator(".hand .third")).to_be_visible()
    assert cards_in_hand(page) == order
    photograph(page, f"third-{third}")


@pytest.mark.parametrize("seats", [4, 12])
def test_a_pair_asks_for_a_direction_and_shows_the_clock(visitor, server, photograph, seats):
    settings = {"preset": "acey_deucey", "rules": {"seats": seats, "post_bet": True}, "stacked_cards": "4H 4S TD 2C KC"}
    page = scripted_table(
        visitor, server, settings | {"auto_deal": True, "hints": True, "turn_seconds": 90}, phone=True
    )
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"1:\d\d"))
    photograph(page, f"phone-{seats}")
    page.get_by_label("higher").check()
    page.get_by_label("Another amount").fill("7")
    press(page, "Bet")
    expect(page.locator("#status")).to_contain_text("bets 7 higher and draws the 10 of diamonds")


def test_a_second_press_meant_for_the_old_buttons_places_no_bet(visitor, server):
    page = scripted_table(visitor, server, {"stacked_cards": "3H QS KD"})
    page.get_by_role("button", name="Deal").wait_for()
    page.evaluate("""() => new MutationObserver(([{ target }]) => target.querySelector(".gold")?.click())
        .observe(document.querySelector("#controls"), { childList: true })""")
    press(page, "Deal")
    page.get_by_role("button", name="Bet 10").click(click_count=2)
    expect(page.locator("#status")).to_contain_text("Marigold loses 10.")


def test_the_waiting_room_keeps_what_the_host_is_typing_and_a_removed_player_is_told(visitor):
    host = visitor()
    invite = create_table(host)
    host.get_by_label("Someone sharing this device").fill("Ki")
    guest = visitor(invite)
    guest.get_by_label("Your name").fill("Lamp")
    press(guest, "Join")
    expect(guest.locator("#status")).to_contain_text("2 of 4")
    expect(host.get_by_role("button", name="Remove Lamp")).to_be_visible()
    expect(host.get_by_label("Someone sharing this device")).to_have_value("Ki")
    expect(host.get_by_label("Someone sharing this device")).to_be_focused()
    press(host, "Remove Lamp")
    expect(guest.get_by_role("alert")).to_have_text("You are no longer at that table.")


def test_two_browsers_play_at_one_table_and_rematch(visitor):
    host = visitor()
    invite = create_table(host, name="<img src=x onerror=alert(1)>", seats="2", rounds="2", visibility="public")
    guest = visitor(invite, phone=True)
    guest.get_by_label("Your name").fill("<b>दिदी</b>")
    press(guest, "Join")
    expect(host.locator(".seat bdi").nth(1)).to_have_text("<b>दिदी</b>")
    press(host, "Start")
    expect(host.get_by_role("button", name="Deal")).to_be_visible()
    watcher = visitor()
    watcher.get_by_role("link", name=re.compile("Watch.*<img")).click()
    play_to_the_end(host, guest)
    for page in (guest, watcher):
        expect(page.locator("#status")).to_have_text(host.locator("#status").inner_text())
        expect(page.locator(".seat strong")).to_have_text(host.locator(".seat strong").all_inner_texts())

    press(host, "Rematch")
    press(guest, "Join the rematch")
    press(host, "Start")
    press(guest, "Leave")
    expect(host.locator("#status")).to_contain_text("Too many players left")


def test_a_reload_and_a_server_restart_in_mid_turn_lose_nothing(visitor, server):
    page = scripted_table(visitor, server, {"stacked_cards": "3H QS 7D", "auto_deal": True})
    page.reload()
    expect(page.locator("#status")).to_contain_text("8 values lie between")
    server.kill()
    press(page, "Bet 5")
    expect(page.locator("#connection")).to_be_visible()
    server.start()
    expect(page.locator("#status")).to_contain_text("Marigold wins 5")
    expect(page.locator("#connection")).to_be_hidden()


def test_sharing_a_device_voting_to_stop_and_signing_up_without_webcrypto(visitor):
    page = visitor(script="Object.defineProperty(Crypto.prototype, 'subtle', { value: undefined })")
    press(page, "Share this device")
    page.get_by_label("Someone sharing this device").fill("Kite")
    press(page, "Add person")
    press(page, "Start with those here")
    press(page, "Vote to stop")
    expect(page.locator("#fairness")).to_contain_text("no WebCrypto")

    elsewhere = visitor("/#/account")
    page.locator("#account-link").click()
    for device, title in ((page, "Sign up"), (elsewhere, "Sign in")):
        form = device.get_by_role("form", name=title)
        form.get_by_label("Username").fill("lantern")
        form.get_by_label("Password").fill("three lamps and a kite")
        form.get_by_role("button").click()
        expect(device.locator("#account-link")).to_have_text("lantern")
    elsewhere.get_by_role("link", name="Matches").click()
    expect(elsewhere.get_by_role("cell", name="Kite")).to_be_visible()


def test_quick_match_seats_two_browsers_together(visitor):
    first, second = visitor(), visitor()
    press(first, "Quick match")
    expect(first.locator("#status")).to_contain_text("1 of 4 seats")
    press(second, "Quick match")
    expect(first.locator("#status")).to_contain_text("2 of 4 seats")


def test_the_api_docs_load_with_no_internet(visitor):
    expect(visitor("/api/docs/").get_by_text("/api/v1/tables/{id}/bet/").first).to_be_visible()
