"""People with no phone, a dead phone or a cousin's name, in a browser."""

import re

import pytest

from tests.outside.test_web_festival import SMALL_PHONE, check_screen
from tests.support.client import simple_move
from tests.support.clubs import add_by_name, card_for, claim, in_club, join_club, new_club
from tests.support.tournaments import Cup
from tests.support.web import PLAY_ON, button, named, page_for, play_to_the_end, press, wait_until_listening

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside

READ = """async (text) => (await import("/static/table/clubs/read-names.js")).readNames(text)
    .filter((line) => line.isPerson).map((line) => line.name)"""
PEOPLE = ["Asha Rai", "बिमल थापा", "Maya"]
PASTED = [
    "\ufeffAsha  Rai\r\n\r\n बिमल थापा\u200b \r\nMaya\r\n",
    "*Dashain players:*\n1. Asha Rai\n२) बिमल थापा\n3.Maya\n\nSee you there!",
    "Coming tonight:\n- Asha Rai\n• बिमल थापा\n* Maya",
    "1️⃣ Asha Rai\n2️⃣ बिमल थापा\n3️⃣ Maya",
    "[20/10/2026, 18:03] Sita: Asha Rai\nबिमल थापा\n[20/10/2026, 18:04] Ram: Maya",
    "Asha Rai - 9841000000\nबिमल थापा, ९८४१०००००१\nMaya (maya@example.org)",
    "Asha Rai, 7\nबिमल थापा (८)\nMaya: 9 years",
    "S.N.\tWard\tName\tPhone\n1\tPatan\tAsha Rai\t98410\n2\tPatan\tबिमल थापा\t\n\t\t\t\n3\t\tMaya\t98412",
    "1\tAsha Rai\tPatan\n2\tबिमल थापा\tPatan\n3\tMaya",
    "Members 2083\nक्र.सं.\tनाम\tथर\n१\tAsha\tRai\n२\tबिमल\tथापा\n३\tMaya\t",
    'Name,Town\n"Asha Rai","Patan, Lalitpur"\nबिमल थापा,Patan\nMaya,',
    "name;town\nAsha Rai;Patan\nबिमल थापा;Patan\nMaya;",
    "Asha Rai, बिमल थापा, Maya",
    "Members\nS.N.\tName of member\tPhone\n1\tAsha Rai\t98410\n2\tबिमल थापा\n3\tMaya",
    "नामावली\nनाम थर\nAsha Rai\nबिमल थापा\nMaya",
    "Players\nM-001\tAsha Rai\nM-002\tबिमल थापा\nM-003\tMaya",
    "1\tAsha Rai\tChair\n2\tबिमल थापा\tMember\n3\tMaya\tMember",
    "First name\tMiddle name\tLast name\tFather's name\nAsha\t\tRai\tHari\nबिमल\tथापा\t\t\nMaya",
    "20/10/2026, 18:03 - Sita: Asha Rai\nबिमल थापा\n20/10/2026, 6:04 pm - Ram: Maya",
]


def test_a_list_is_read_alike_however_it_was_pasted(visitor):
    page = visitor()
    assert {text: names for text in PASTED if (names := page.evaluate(READ, text)) != PEOPLE} == {}
    for names in (["Rai, Asha", "Thapa, Bimal"], ["Anne-Marie O'Neil", "2Pac", "Dr. K. C.", "Maya (small)", "Ram 2"]):
        assert page.evaluate(READ, "\n".join(names)) == names


def test_an_organiser_enters_a_pasted_list_on_one_phone_and_prints_cards(visitor, maya, photograph):
    page = page_for(visitor, maya, "/", **SMALL_PHONE)
    press(page, "Create a tournament")
    page.get_by_label("Tournament name").fill("Dashain cup")
    page.get_by_label("Rounds").fill("1")
    press(page, "Create")
    expect(page.get_by_role("link", name="Sign up now")).to_be_visible()
    press(page, "Enter people")
    press(page, "Add people by name")
    page.get_by_label("Names").fill("नाम\n1. हजुरआमा\n2. Maya")
    press(page, "Read the list")
    page.get_by_label("Add Maya").check()
    check_screen(page)
    photograph(page, "check-list", full_page=True)
    press(page, "Add those who are ticked")
    for name in ("हजुरआमा", "Maya (2)"):
        device = page.get_by_role("listitem").filter(has=page.get_by_label(name, exact=True)).get_by_role("combobox")
        device.focus()
        device.select_option(label="Maya")
    check_screen(page)
    photograph(page, "enter-people", full_page=True)
    press(page, "Enter those who are ticked")
    expect(page.get_by_text("Plays on this device")).to_have_count(2)
    check_screen(page)
    photograph(page, "carrying", full_page=True)
    press(page, "Start the tournament")
    expect(page.locator("#status")).to_have_text(re.compile(r"Your turn, (हजुरआमा|Maya \(2\))\."))
    play_to_the_end(page)

    [club] = maya.everything("clubs/")
    earlier = card_for(maya, club, maya.everything(in_club(club, "members"))[1]["user_id"])
    page.goto(f"/#/club/{club['id']}/members")
    press(page, "Print cards")
    page.get_by_label("हजुरआमा · has a card").check()
    with page.expect_event("dialog") as warning:
        press(page, "Make the cards")
    expect(page.locator(".member-card h2")).to_have_text(["हजुरआमा", "Maya (2)"])
    assert "1 of them has a card already" in warning.value.message
    maya.post("club-cards/preview/", {"code": earlier}, expect="not_found")
    check_screen(page)
    page.set_viewport_size({"width": 718, "height": 1000})
    page.emulate_media(media="print")
    expect(button(page, "Print")).to_be_hidden()
    photograph(page, "cards")


def test_a_typed_card_takes_a_new_phone_to_the_seat_of_a_dead_one(visitor, maya, ravi):
    club = new_club(maya, ravi)
    cup = Cup(maya, club=club["id"], turn_seconds=600)
    for person in (maya, ravi):
        cup.enter(person)
    cup.do("start")
    organiser = page_for(visitor, maya, f"/#/club/{club['id']}/members", **SMALL_PHONE)
    press(organiser, "Manage")
    press(organiser, "Show a card")
    code = organiser.locator(".member-card code").inner_text()
    check_screen(organiser)
    phone = visitor(**SMALL_PHONE)
    phone.get_by_label("Have an invite code?").fill(code.lower().replace("-", " "))
    phone.keyboard.press("Enter")
    expect(phone.get_by_role("heading", level=1)).to_have_text("This is the card of Ravi")
    check_screen(phone)
    press(phone, "I am Ravi")
    expect(phone).to_have_url(re.compile(f"#/table/{cup.tables()[0]['id']}$"))
    expect(button(phone, "Vote to stop")).to_be_visible()


def test_a_phone_that_was_dead_learns_that_its_card_was_used(visitor, maya, ravi):
    club = new_club(maya, ravi)
    phone = page_for(visitor, ravi, f"/#/club/{club['id']}")
    wait_until_listening(phone, ravi)
    phone.goto("/healthz")
    claim(named(maya.server, "Spare"), card_for(maya, club, ravi))
    phone.goto(f"/#/club/{club['id']}")
    expect(phone.locator("#notice")).to_contain_text("has moved to another device")


def test_an_organiser_is_told_who_plays_on_the_device_of_someone_who_may_go(visitor, maya, ravi):
    cup = Cup(maya, club=new_club(maya, ravi)["id"])
    cup.enter_by_name("Granny", cup.enter(ravi))
    desk = page_for(visitor, maya, f"/#/tournament/{cup.id}")
    desk.get_by_text("Entrants", exact=True).click()
    desk.get_by_role("listitem").filter(has_text="Ravi", has_not_text="Granny").get_by_role("button").click()
    expect(desk.get_by_text(re.compile("choose another for .?Granny"))).to_be_visible()


def test_the_televisions_link_joins_the_club_and_enters(visitor, maya):
    club = new_club(maya)
    add_by_name(maya, club, "Sita")
    cup = Cup(maya, club=club["id"])
    television = page_for(visitor, maya, f"/#/tournament-tv/{cup.id}")
    phone = visitor(television.get_by_label("Tournament link").input_value(), **SMALL_PHONE)
    phone.get_by_label("Your name").fill("Sita")
    press(phone, "Join and enter the tournament")
    expect(button(phone, "Withdraw")).to_be_visible()
    expect(television.locator(".people li")).to_have_text(["Sita (2)"])


def test_a_device_with_two_tables_goes_to_each_that_waits_for_it(visitor, maya, ravi):
    club = new_club(maya, ravi)
    cup = Cup(maya, club=club["id"], turn_seconds=600, rules={"seats": 3, "rounds": 2})
    for name in "ABCD":
        join_club(person := named(maya.server, name), club)
        cup.enter(person)
    cup.do("start")
    tables = cup.tables()
    for table in tables:
        maya.patch(cup.at("entrants", table["players"][0]["user_id"]), {"plays_on": ravi.user["id"]})
    page, rivals = page_for(visitor, ravi, f"/#/tournament/{cup.id}"), [cup.seated_at(table)[1] for table in tables]
    for _ in range(1500):
        states = [rival.read(table) for rival, table in zip(rivals, tables, strict=True)]
        if all(state["result"] for state in states):
            return
        for rival, state in zip(rivals, states, strict=True):
            if state["turn"] and state["turn"]["seat"] == 1:
                action, body = simple_move(state["legal"])
                rival.move(state, action, **body)
        if page.locator("#status:not(.over)").count():
            page.evaluate(PLAY_ON)
        page.wait_for_timeout(30)
    raise AssertionError("The device was not taken to one of its tables.")
