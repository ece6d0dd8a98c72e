"""Playing at the web table in Chromium, against the real server."""

import re
from pathlib import Path

import pytest

from games.verifier.replay import verify
from tests.support.client import at, two_players
from tests.support.web import (
    at_table,
    button,
    chips_in,
    confirm_removal,
    create_table,
    named,
    play_to_the_end,
    press,
    scripted_table,
)

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside


# Watched for in the page itself, since the cards are cleared after a moment.
NOTE_THE_FULL_HAND = """() => new MutationObserver(() => {
    if (document.querySelector(".hand .third"))
        window.fullHand ??= [...document.querySelectorAll(".hand [role=img]")].map((card) => card.ariaLabel);
}).observe(document.querySelector(".hand"), { childList: true }) ?? null"""


def test_one_click_plays_a_match_that_the_browser_checks(visitor, photograph):
    page = visitor()
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    photograph(page, "home")
    page.get_by_label("Difficulty").select_option("Hard")
    press(page, "Play the computer")
    expect(page.locator(".seat").filter(has_text="hard")).to_have_count(3)
    play_to_the_end(page)
    expect(page.locator("#fairness")).to_contain_text(re.compile(r"All \d+ cards match .* saved before play. Your own"))
    expect(page.locator(".chart polyline")).to_have_count(4)
    expect(page.get_by_role("region", name="Were the cards fair?").locator("code")).to_have_text(
        re.compile("^[0-9a-f]{64}$")
    )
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
    page.set_viewport_size({"width": 390, "height": 844})
    photograph(page, "phone")
    page.evaluate(NOTE_THE_FULL_HAND)
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    assert page.wait_for_function("() => window.fullHand").json_value() == order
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
    expect(page.get_by_role("region", name="Turn log")).to_contain_text("You win 7.Bet 7 higher")


def test_a_second_press_meant_for_the_old_buttons_places_no_bet(visitor, server):
    page = scripted_table(visitor, server, {"stacked_cards": "3H QS KD"})
    page.get_by_role("button", name="Deal").wait_for()
    page.evaluate("""() => new MutationObserver(([{ target }]) => target.querySelector(".gold")?.click())
        .observe(document.querySelector("#controls"), { childList: true })""")
    press(page, "Deal")
    page.get_by_role("button", name="Bet 10").click(click_count=2)
    expect(page.locator("#status")).to_contain_text("You lose 10.")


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
    confirm_removal(host)
    expect(host.get_by_label("Invite link")).not_to_have_value(invite)
    expect(guest.get_by_role("alert").first).to_have_text("You were removed from this table.")
    guest.goto(invite)
    expect(guest.get_by_role("heading")).to_contain_text("You were removed")
    press(host, "Let Lamp back")
    expect(button(host, "Let Lamp back")).to_have_count(0)
    expect(button(guest, "Join")).to_be_visible()
    press(host, "Add person")
    expect(button(host, "Remove Ki")).to_be_visible()
    expect(host.get_by_label("Someone sharing this device")).to_have_value("")


def test_two_browsers_play_at_one_table_and_rematch(visitor):
    host = visitor()
    invite = create_table(host, name="<img src=x onerror=alert(1)>", seats="2", rounds="2", visibility="public")
    guest = visitor(invite, phone=True)
    guest.get_by_label("Your name").fill("<b>दिदी</b>")
    press(guest, "Join")
    expect(host.locator("[data-seat='1'] bdi")).to_have_text("<b>दिदी</b>")
    press(host, "Start")
    expect(host.get_by_role("button", name="Deal")).to_be_visible()
    watcher = visitor()
    watcher.get_by_role("link", name=re.compile("Watch.*<img")).click()
    play_to_the_end(host, guest)
    for page in (guest, watcher):
        for pile in ("[data-seat='0'] strong", "[data-seat='1'] strong"):
            expect(page.locator(pile)).to_have_text(host.locator(pile).inner_text())

    press(host, "Rematch")
    press(guest, "Join the rematch")
    press(host, "Start")
    expect(button(guest, "Vote to stop")).to_be_visible()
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
    expect(page.locator("#status")).to_contain_text("You win 5")
    expect(page.locator("#connection")).to_be_hidden()


RED_DOG = {"preset": "red_dog", "rules": {"starting_chips": 500}}


def test_red_dog_shows_its_payouts_and_a_second_tap_on_skip_stakes_nothing(visitor, server, photograph):
    page = scripted_table(visitor, server, RED_DOG | {"stacked_cards": "5H 7S 6D"}, phone=True)
    page.get_by_label("Another amount").fill("10")
    press(page, "Wager")
    expect(page.locator(".stake")).to_have_text("Wager 10, pays 5 to 1")
    expect(page.get_by_role("list", name="Pay table")).to_contain_text("Three of a kind 11:1")
    photograph(page, "red-dog")
    press(page, "Stand")
    expect(page.locator("#status")).to_have_text("In between! You win 50.")
    skip = button(page, "Skip ahead")
    place = skip.bounding_box()
    for _ in range(2):
        page.mouse.click(place["x"] + place["width"] / 2, place["y"] + place["height"] / 2)
        page.wait_for_timeout(550)
    assert skip.bounding_box() == place
    expect(page.locator("#controls button").first).to_have_text("Wager 10 (again)")
    expect(page.locator(".seat strong")).to_have_text("550")


def test_going_broke_alone_is_a_loss_with_one_row_for_the_turn(visitor, server):
    page = scripted_table(
        visitor, server, {"preset": "red_dog", "rules": {"starting_chips": 5}, "stacked_cards": "5H 7S KD"}
    )
    press(page, "Wager 5 (most)")
    press(page, "Stand")
    expect(page.locator("#status")).to_have_text("You lose 5 chips. The chips ran out.")
    expect(page.locator(".seat.lit")).to_have_count(0)
    expect(page.locator(".turn [role=img]")).to_have_count(3)
    assert chips_in(page.locator(".turn .amount")) == [-5]


def test_a_tie_break_is_announced_and_explained_and_the_review_adds_up(visitor, server, photograph):
    rules = {"seats": 2, "no_gap_fee": 1}
    page = scripted_table(
        visitor, server, {"preset": "acey_deucey", "rules": rules, "stacked_cards": "AH KS 7D 2C 3C"}, phone=True
    )
    press(page, "Vote to stop")
    expect(page.locator("#status")).to_contain_text("Tie-break! The top piles are level")
    expect(page.locator(".table-heading")).to_contain_text("Tie-break")
    press(page, "Deal")
    press(page, re.compile("Ace low"))
    press(page, "Bet 2")
    expect(page.locator("#status")).to_contain_text("You win! The table agreed")
    expect(page.locator(".note")).to_contain_text(["You and Computer 1 were level", "1 chip stays in the pot"])
    expect(page.locator(".turn [role=img]")).to_have_count(3)
    expect(page.get_by_text("The expert plays to finish first")).to_be_visible()
    assert (chips_in(page.locator(".turn .amount")), chips_in(page.locator(".sums .amount"))) == ([2], [2, -5, 4, 1])
    photograph(page, "result-phone", full_page=True)
    page.get_by_label("Player").select_option("Computer 1")
    assert (chips_in(page.locator(".turn .amount")), chips_in(page.locator(".sums .amount"))) == ([-1], [-1, -5, 4, -2])


def test_the_old_buttons_wait_until_what_followed_shows(visitor, server):
    page, sent = scripted_table(visitor, server, {"stacked_cards": "3H QS", "auto_deal": True}), []
    page.on("request", lambda request: request.method == "POST" and sent.append(request.url))
    expect(button(page, "Pass")).to_be_enabled()
    button(page, "Pass").evaluate("(pass) => void setInterval(() => pass.isConnected && pass.click(), 1)")
    expect(page.get_by_role("region", name="Turn log")).to_contain_text("You pass.")
    assert len(sent) == 1


def test_anothers_vote_leaves_an_amount_half_typed(visitor, server):
    person, other = named(server, "Maya"), named(server, "Ravi")
    table = two_players(person, other, cards="3H QS", auto_deal=True)
    page = at_table(visitor, person, table)
    page.get_by_label("Another amount").fill("7")
    other.move(table, "stop")
    expect(page.get_by_text("stop?")).to_be_visible()
    expect(page.get_by_label("Another amount")).to_have_value("7")
    expect(page.get_by_label("Another amount")).to_be_focused()


def test_the_bet_buttons_allow_for_a_side_bet(visitor, server):
    rules = {"post_bet": True, "ante": 50}
    page = scripted_table(visitor, server, {"rules": rules, "stacked_cards": "3H QS 7D", "auto_deal": True})
    expect(page.get_by_text("Side bet on a post: up to 20, pays 10 to 1")).to_be_visible()
    page.get_by_label("Side bet").fill("5")
    press(page, "Bet 145 (most)")
    expect(page.locator("#status")).to_contain_text("The bet wins 145, and the side bet loses 5. You win 140.")


def test_a_press_shows_at_once_and_a_vote_shows_while_computers_play(visitor, server):
    page, held = scripted_table(visitor, server, {"stacked_cards": "3H QS", "auto_deal": True}), []
    page.get_by_label("Speed").select_option("Slow")
    page.route("**/pass/", lambda route: held.append(route))
    press(page, "Pass")
    expect(button(page, "Pass")).to_have_attribute("aria-busy", "true")
    for name in ("Bet 5", "Vote to stop"):
        expect(button(page, name)).to_be_disabled()
    held[0].continue_()
    press(page, "Vote to stop")
    expect(page.get_by_text("Voted to stop.")).to_be_visible()
    expect(button(page, "Skip ahead")).to_be_enabled()
    page.reload()
    expect(page.get_by_label("Speed")).to_have_value("Slow")


def test_a_failed_export_leaves_the_rest_of_the_review_and_can_be_retried(visitor, server):
    page = scripted_table(visitor, server, {})
    page.route("**/export/", lambda route: route.fulfill(status=500, body="<h1>Oops</h1>"), times=1)
    press(page, "Vote to stop")
    expect(page.locator(".chart polyline")).to_have_count(4)
    expect(button(page, "Rematch")).to_be_focused()
    press(page, "Try again")
    expect(page.locator("#fairness")).to_contain_text("No card was dealt. The secret matches")


def test_how_to_play_in_mid_match_and_focus_is_never_lost(visitor, server, photograph):
    page = scripted_table(
        visitor, server, {"rules": {"post_multiplier": 3, "rounds": 1}, "stacked_cards": "3H QS"}, phone=True
    )
    press(page, "How to play")
    expect(page.get_by_role("dialog")).to_contain_text("A card that matches a post loses 3 times your bet.")
    photograph(page, "guide")
    page.keyboard.press("Tab")
    expect(button(page, "Close")).to_be_focused()
    page.keyboard.press("Escape")
    expect(button(page, "How to play")).to_be_focused()
    for name in ("Skip ahead", "Deal"):
        page.keyboard.press("Tab")
        expect(button(page, name)).to_be_focused()
    page.evaluate("setInterval(() => (window.lostFocus ||= document.activeElement === document.body), 5)")
    for name in ("Deal", "Pass"):
        expect(button(page, name)).to_be_focused()
        expect(button(page, name)).to_be_enabled()
        page.keyboard.press("Enter")
    expect(button(page, "Rematch")).to_be_focused()
    assert page.evaluate("window.lostFocus") is False


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_cards_and_chips_move_and_sound_plays_only_if_wanted(visitor, server, motion):
    spy = """window.made = new Set();
        for (const [kind, method] of [[Element, "animate"], [OscillatorNode, "start"]]) {
            const real = kind.prototype[method];
            kind.prototype[method] = function (...given) {
                made.add(this.classList?.[0] ?? "note");
                return real.apply(this, given);
            };
        }"""
    page = scripted_table(visitor, server, {"stacked_cards": "3H QS 7D"}, script=spy, reduced_motion=motion)
    page.get_by_label("Sound").set_checked(motion == "reduce")
    press(page, "Deal")
    press(page, "Bet 5")
    expect(page.locator("#status")).to_contain_text("You win 5.")
    assert set(page.evaluate("[...made]")) == ({"note"} if motion == "reduce" else {"card", "flying-chip"})


def test_a_phone_that_wakes_catches_up_though_its_stream_is_dead(visitor, server):
    person = named(server, "Marigold")
    table = person.create(start=True, stacked_cards="3H QS")
    never_answers = """const real = fetch;
        fetch = (...call) => /stream.\\?/.test(call[0].url) ? new Promise(() => {}) : real(...call);"""
    page = at_table(visitor, person, table, script=never_answers)
    expect(button(page, "Deal")).to_be_visible()
    person.post(at(table, "deal"))
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")
    expect(button(page, "Bet 5")).to_be_visible()


def test_a_match_plays_without_what_safari_15_and_plain_http_lack(visitor):
    lacking = """
        for (const [owner, names] of [
            [Array.prototype, "at toSorted toReversed findLast with"], [String.prototype, "at"],
            [Object, "hasOwn groupBy"],
            [AbortSignal, "timeout any"], [window, "structuredClone reportError HTMLDialogElement BroadcastChannel"],
            [HTMLFormElement.prototype, "requestSubmit"], [Crypto.prototype, "subtle randomUUID"],
            [Navigator.prototype, "clipboard"],
        ]) for (const name of names.split(" ")) delete owner[name];"""
    page = visitor(script=lacking, phone=True)
    create_table(page, rounds="1")
    press(page, "Copy")
    expect(page.locator("#notice")).to_have_text("Copied.")
    press(page, "Start, filling with computers")
    play_to_the_end(page)
    expect(page.locator("#fairness")).to_contain_text("no WebCrypto")
    expect(page.locator(".turn")).to_have_count(1)


def test_a_page_that_was_left_takes_no_move_and_a_late_answer_moves_nobody(visitor, server):
    page, held = scripted_table(visitor, server, {}), []
    expect(button(page, "Deal")).to_be_visible()
    page.route(re.compile("/(me|start)/$"), lambda route: held.append(route))
    page.locator("#account-link").click()
    expect(button(page, "Deal")).to_have_count(0)
    page.get_by_role("link", name="In Between").click()
    with page.expect_request("**/start/"):
        press(page, "Play the computer")
    page.get_by_role("link", name="Leaderboard").click()
    with page.expect_response("**/start/"):
        held[-1].continue_()
    expect(page.get_by_role("link", name="Your turn (2)")).to_be_visible()
    expect(page.get_by_role("heading", level=1)).to_have_text("Leaderboard")


def test_signing_out_in_another_tab_is_noticed(visitor, server):
    page = scripted_table(visitor, server, {})
    expect(button(page, "Deal")).to_be_visible()
    other = page.context.new_page()
    other.goto("/#/account")
    other.on("dialog", lambda dialog: dialog.accept())
    press(other, "Delete my account")
    expect(page.get_by_role("link", name="sign in", exact=True)).to_be_visible()


def test_quick_match_seats_two_browsers_together(visitor):
    first, second = visitor(), visitor()
    press(first, "Quick match")
    expect(first.locator("#status")).to_contain_text("1 of 4 seats")
    press(second, "Quick match")
    expect(first.locator("#status")).to_contain_text("2 of 4 seats")


def test_the_api_docs_load_with_no_internet(visitor):
    expect(visitor("/api/docs/").get_by_text("/api/v1/tables/{id}/bet/").first).to_be_visible()
