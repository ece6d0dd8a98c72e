"""The manual's "Running a festival", followed in a browser, and what the screens say when things go wrong."""

import re
from datetime import UTC, datetime, timedelta

import pytest

from tests.outside.test_web_festival import OVERFLOW, SMALL_PHONE, check_screen
from tests.outside.test_web_walk import axe_faults
from tests.support.client import simple_move
from tests.support.clubs import in_club, join_club, new_club
from tests.support.remote import Remote, eventually
from tests.support.tournaments import Cup
from tests.support.web import button, named, page_for, press

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside

TELEVISION = {"viewport": {"width": 1280, "height": 720}}
KEEP_WHAT_IS_SHOWN = """window.shown = [];
    new MutationObserver(() => shown.push(document.body.innerText))
        .observe(document, {childList: true, subtree: true})"""
LONG_NAME = "Bishnu Maya Devi Shrestha Pradhananga"
ELDERS = [LONG_NAME, "हजुरआमा", "हजुरबुबा", "Maya", "Thulo Buba", "Phupu", "Kanchha", "Sanu"]


def play_out(phones):
    """Each phone makes its people's moves, until no table waits for any of them."""
    has_moved = True
    while has_moved:
        has_moved = False
        for phone in phones:
            for table in phone.everything("tables/?my_turn=true"):
                while table["turn"] and table["turn"]["seat"] in table["my_seats"]:
                    action, body = simple_move(table["legal"])
                    if action == "bet":
                        body["amount"] = table["legal"]["bet"]["sizes"][-1]
                    table, has_moved = phone.move(table, action, **body), True


def check_television(page):
    assert (axe_faults(page), page.locator("html").evaluate(OVERFLOW)) == ([], [0, 0])
    expect(page.locator(".people tr, .people li").last).to_be_in_viewport(ratio=1)


def test_forty_people_a_dead_phone_a_dinner_break_and_a_dispute(visitor, server, photograph):
    sita = named(server, "Sita")
    desk = page_for(visitor, sita, "/", **SMALL_PHONE)
    press(desk, "Create a tournament")
    desk.get_by_label("Tournament name").fill("Dashain 2083")
    for label, value in (("Rounds", "1"), ("Heats", "2"), ("Seconds between heats", "")):
        desk.get_by_label(re.compile(f"^{label}")).first.fill(value)
    desk.locator("[name=turn_seconds]").fill("600")
    desk.locator("[name=final]").check()
    press(desk, "Create")
    expect(button(desk, "Enter people")).to_be_visible()
    [club], [cup] = sita.everything("clubs/"), sita.everything("tournaments/")
    path = f"tournaments/{cup['id']}/"
    television = page_for(visitor, sita, f"/#/tournament-tv/{cup['id']}", **TELEVISION)
    phones = [named(server, f"Cousin {number}" if number else "Maya") for number in range(32)]
    for phone in phones:
        join_club(phone, club)
        phone.post(f"{path}entrants/")
    press(desk, "Enter people")
    press(desk, "Add people by name")
    desk.get_by_label("Names").fill("\n".join(f"{number}. {name}" for number, name in enumerate(ELDERS, 1)))
    press(desk, "Read the list")
    desk.get_by_label("Add Maya", exact=True).check()
    press(desk, "Add those who are ticked")
    expect(button(desk, "Tick everyone")).to_be_visible()
    for number, device in enumerate(desk.get_by_role("combobox").all()[1:]):
        device.focus()
        device.select_option(label=f"Cousin {1 + number // 2}")
    press(desk, "Enter those who are ticked")
    expect(television.get_by_text(re.compile("40 entrants"))).to_be_visible()
    press(desk, "Start the tournament")
    expect(television.locator("thead").first).to_have_text(re.compile(r"^NamePoints"))
    check_television(television)
    photograph(television, "tv-heat")

    dead = phones.pop()
    card = sita.post(in_club(club, "members", dead, "card"))
    phone = visitor(card["url"], **SMALL_PHONE)
    press(phone, "I am Cousin 31")
    expect(button(phone, "Vote to stop")).to_be_visible()
    press(desk, "Pause")
    expect(phone.locator("#status")).to_contain_text("Play is paused.")
    expect(television.get_by_text(re.compile("Paused · Heat 1 of 2"))).to_be_visible()
    press(desk, "Resume")
    expect(phone.locator("#status")).not_to_contain_text("paused")
    phones.append(Remote(server, **phone.evaluate("JSON.parse(localStorage.session)")))
    play_out(phones)
    expect(phone.locator("#status")).to_have_text(re.compile(r"You score [\d.]+ of 100 points\."))
    photograph(phone, "heat-result", full_page=True)

    expect(button(desk, "Start the next heat")).to_be_visible()
    desk.get_by_text("Tables", exact=True).click()
    desk.get_by_role("listitem").filter(has_text="Cousin 31").get_by_role("button", name="Replay").click()
    desk.get_by_label("Reason").fill("<i>Cards</i> were seen")
    check_screen(desk)
    press(desk, "Void it and play again")
    expect(desk.get_by_text("<i>Cards</i> were seen")).to_be_visible()
    expect(phone).to_have_url(re.compile(eventually(lambda: phones[-1].get(path)["my_table"])))
    for label in ("Start the next heat", "Start the final"):
        play_out(phones)
        press(desk, label)
        expect(button(desk, label)).to_have_count(0)
    play_out(phones)

    winners = eventually(lambda: sita.get(path)["winners"])
    for screen in (desk, television):
        expect(screen.locator(".podium h2")).to_contain_text(winners[0]["name"])
    expect(television.locator("thead").first).to_have_text("RankNameFinalPointsNet chips")
    check_television(television)
    check_screen(desk)
    photograph(television, "tv-end")
    photograph(desk, "phone-end", full_page=True)
    with desk.expect_download() as download:
        press(desk, "Download as CSV")
    assert download.value.suggested_filename == "Dashain 2083.csv"
    press(desk, "Results to print")
    expect(desk.locator("tbody tr")).to_have_count(40)
    check_screen(desk)
    desk.set_viewport_size({"width": 718, "height": 1000})
    desk.emulate_media(media="print")
    photograph(desk, "results")
    desk.emulate_media(media="screen")
    desk.goto(f"/#/club/{club['id']}")
    desk.get_by_text("Past winners").click()
    press(desk, "Hold it again")
    expect(desk.get_by_label("Tournament name")).to_have_value("Dashain 2083")
    expect(desk.locator("[name=final]")).to_be_checked()


def test_ending_in_mid_heat_says_first_what_will_count_and_then_who_ended_it(visitor, maya, ravi):
    club = new_club(maya, ravi, sita := named(maya.server, "Sita"))
    cup = Cup(maya, club=club["id"], turn_seconds=600)
    for person in (ravi, sita):
        cup.enter(person)
    cup.do("start")
    phone, desk = (page_for(visitor, person, f"/#/tournament/{cup.id}") for person in (ravi, maya))
    expect(button(phone, "Vote to stop")).to_be_visible()
    press(desk, "Enter")
    expect(desk.locator("#situation")).to_contain_text("This heat began without you.")
    with desk.expect_event("dialog") as question:
        press(desk, "End the tournament")
    assert "This heat will not count" in question.value.message
    expect(phone.locator("#status")).to_have_text("The organiser ended the tournament. This match does not count.")
    desk.goto(f"/#/club/{club['id']}")
    desk.get_by_text("Past matches").click()
    expect(desk.get_by_text(re.compile("its tournament was ended early"))).to_be_visible()


def test_a_replay_in_mid_match_says_why_on_the_phones_and_the_television(visitor, maya, ravi, photograph):
    cup = Cup(maya, turn_seconds=600)
    for person in (maya, ravi):
        cup.enter(person)
    cup.do("start")
    phones = [page_for(visitor, person, f"/#/tournament/{cup.id}") for person in (maya, ravi)]
    television = visitor(f"/#/tournament-tv/{cup.id}", **TELEVISION)
    for phone in phones:
        expect(button(phone, "Vote to stop")).to_be_visible()
        phone.evaluate(KEEP_WHAT_IS_SHOWN)
    reason = ("A phone died, and its owner had seen the cards. " * 5)[:195] + " End."
    cup.do(f"tables/{cup.tables()[0]['id']}/replay", reason=reason)
    for phone in phones:
        expect(phone).to_have_url(re.compile(cup.tables()[0]["id"]))
        assert phone.evaluate("shown.some((text) => text.includes('A phone died'))")
    expect(television.get_by_text(re.compile("Played again: .?A phone died.* End"))).to_be_in_viewport(ratio=1)
    photograph(television, "tv-replay")
    check_television(television)


def test_a_start_shows_as_a_date_in_the_viewers_zone(visitor, maya, ravi):
    day = datetime.now(UTC).replace(hour=6, minute=0) + timedelta(days=3)
    cup = Cup(maya, starts_at=day.isoformat())
    cup.enter(ravi)
    pages = [page_for(visitor, ravi, path, timezone_id="Asia/Kathmandu") for path in ("/", f"/#/tournament/{cup.id}")]
    for page in pages:
        expect(page.get_by_text(re.compile(r"It starts on .*11:45"))).to_be_visible()
    maya.patch(cup.at(), {"starts_at": (day + timedelta(hours=2)).isoformat()})
    for page in pages:
        expect(page.get_by_text(re.compile(r"It starts on .* 1:45"))).to_be_visible()


def test_those_who_are_shut_out_are_told_why(visitor, maya, ravi):
    club = new_club(maya, ravi)
    cup = Cup(maya, club=club["id"])
    television = visitor(maya.get(cup.at("link"))["url"].replace("/tournament/", "/tournament-tv/"))
    expect(television.get_by_role("heading", level=1)).to_have_text("Cup")
    member = page_for(visitor, ravi, f"/#/club/{club['id']}")
    expect(button(member, "New table")).to_be_visible()
    maya.delete(in_club(club, "members", ravi))
    expect(member.get_by_role("heading", level=1)).to_contain_text("You were removed from this club.")
    maya.post(in_club(club, "invite-code"))
    expect(television.get_by_role("heading", level=1)).to_contain_text("The club has replaced its code")
