"""An evening at the web table, on two workers and, where it is installed, PostgreSQL."""

import re

import pytest

from rig.postgres import throwaway_cluster
from rig.server import Server
from tests.releases.record import operate
from tests.support.client import at, stopped, two_players
from tests.support.web import at_table, button, create_table, named, page_for, press

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    settings = {"INBETWEEN_RATE_LIMITS": "off", "INBETWEEN_PUBLIC_URL": "http://cards.example"}
    with (
        throwaway_cluster() as cluster,
        Server(
            tmp_path_factory.mktemp("served"), cluster.create_database("evening"), workers=2, settings=settings
        ) as running,
    ):
        yield running


def test_hurrying_and_being_told_of_a_turn_at_another_table(visitor, maya, ravi):
    table = two_players(maya, ravi, cards="3H QS")
    waiting, elsewhere = at_table(visitor, ravi, table), page_for(visitor, ravi, "/#/leaderboard")
    press(waiting, "Hurry Maya")
    expect(waiting.get_by_role("timer")).to_have_text(re.compile(r"0:[123]\d"))
    expect(elsewhere.get_by_role("link", name="Your turn")).to_have_count(0)
    maya.move(maya.move(table, "deal"), "pass")
    elsewhere.get_by_role("link", name="Your turn").click()
    expect(button(elsewhere, "Deal")).to_be_visible()
    expect(elsewhere.get_by_role("link", name="Your turn")).to_have_count(0)


def test_a_rematch_starts_with_those_who_came_and_a_television_follows(visitor, server, maya, ravi, photograph):
    table, late = maya.create(rules={"seats": 3}), named(server, "Late")
    for person in (ravi, late):
        person.join(table)
    maya.move(table, "start")
    television = visitor(f"/#/join/{table['invite_code']}", viewport={"width": 1920, "height": 1080})
    expect(button(television, "Join")).to_have_count(0)
    press(television, "Show on a television")
    expect(television.locator("#status")).to_have_text("Maya is to deal.")
    stopped(table, maya, ravi, late)
    host = at_table(visitor, maya, table, phone=True)
    press(host, "Rematch")
    press(at_table(visitor, ravi, table), "Join the rematch")
    expect(host.locator("#status")).to_have_text("2 of 3 are here.")
    expect(host.locator(".seat").filter(has_text="Late")).to_contain_text("not here")
    expect(host.get_by_role("region", name="The evening so far")).to_contain_text("Ravi0 wins in 1 \u00b7 1 draw")
    photograph(host, "rematch", full_page=True)
    expect(television.locator("#status")).to_contain_text("2 of 3 are here.")
    expect(television.get_by_role("img", name="QR code")).to_be_in_viewport(ratio=1)
    photograph(television, "television-waiting")
    press(host, "Start with those who came")
    press(host, "Deal")
    expect(television.locator(".seat")).to_have_count(2)
    expect(television.locator(".hand [role=img]")).to_have_count(2)
    expect(television.get_by_role("button")).to_have_count(0)
    photograph(television, "television")


def test_a_guest_starts_when_the_host_never_comes_and_can_hurry_one_who_is_silent(visitor, maya, ravi):
    again = ravi.rematch(stopped(two_players(maya, ravi), maya, ravi))
    guest, host = at_table(visitor, ravi, again), at_table(visitor, maya, again)
    expect(button(guest, "Start, with computers for the absent")).to_be_visible()
    press(host, "Count me in")
    press(guest, "Hurry the host")
    press(host, "I am here")
    expect(guest.get_by_role("timer")).to_be_hidden()
    expect(button(guest, "Hurry the host")).to_be_visible()


def test_an_invite_offers_only_what_is_possible(visitor, maya, ravi):
    started, full = (
        maya.create(start=True, rules={"seats": 2}, stacked_cards="3H QS 5H 6H 8H 9H"),
        ravi.join(maya.create(rules={"seats": 2})),
    )
    page = visitor(f"/#/join/{full['invite_code']}")
    expect(page.get_by_text("Every seat is taken")).to_be_visible()
    expect(button(page, "Join")).to_have_count(0)
    press(page, "Watch")
    expect(page.locator("#status")).to_contain_text("2 of 2 seats taken")
    maya.delete(at(full))
    expect(page.locator("#status")).to_have_text("This table was cancelled before it started.")
    maya.move(maya.move(started, "deal"), "pass")
    page.goto(f"/#/join/{started['invite_code']}")
    press(page, "Watch")
    press(page, "Take over a computer")
    page.get_by_label("Your name").fill("Kite")
    press(page, "Take over Computer 1 (190 chips)")
    expect(page.locator(".seat").filter(has_text="you")).to_contain_text("Kite")
    expect(page.get_by_role("region", name="Turn log")).to_contain_text("No gap. The computer loses nothing.")


def test_a_turn_brings_the_table_back_into_view_and_a_pause_is_told(visitor, server, maya, ravi):
    table = two_players(maya, ravi, cards="3H QS")
    page = at_table(visitor, ravi, table, viewport={"width": 320, "height": 568})
    page.get_by_text("Invite someone").click()
    page.get_by_label("Invite link").scroll_into_view_if_needed()
    maya.move(maya.move(table, "deal"), "pass")
    expect(button(page, "Deal")).to_be_in_viewport()
    operate(server, "pause", table["id"])
    expect(page.locator("#status")).to_have_text("Staff have paused the table.")
    expect(button(page, "Deal")).to_have_count(0)


def test_a_rematch_is_offered_after_the_tables_stream_has_ended(visitor, maya, ravi):
    table = stopped(two_players(maya, ravi), maya, ravi)
    page = page_for(visitor, ravi, "/#/leaderboard")
    page.route("**/tables/*/stream/*", lambda route: route.fulfill(status=204))
    page.goto(f"/#/table/{table['id']}")
    expect(button(page, "Rematch")).to_be_visible()
    maya.rematch(table)
    expect(button(page, "Join the rematch")).to_be_visible()
    expect(page.locator("#notice")).to_contain_text("offered a rematch")


def test_staff_removing_a_player_in_mid_match_is_told(visitor, server, maya, ravi):
    table = two_players(maya, ravi, rules={"seats": 3})
    page = at_table(visitor, ravi, table)
    expect(button(page, "Leave")).to_be_visible()
    seat = f"Seat.objects.get(table='{table['id']}', number=1)"
    server.manage(
        "shell",
        "-c",
        f"from games.services.operations import remove_player as r; s = {seat}; r(table_id=s.table_id, seat_id=s.id)",
    )
    expect(page.locator("#controls")).to_contain_text("You were removed from this table.")
    expect(button(page, "Leave")).to_have_count(0)


def test_a_hosts_public_table_is_out_of_quick_match_and_cancelling_asks_first(visitor, maya):
    page, asked = (
        page_for(visitor, maya, "/", script="window.confirm = (question) => (window.asked = question, window.agrees)"),
        "window.asked",
    )
    invite = create_table(page, visibility="public")
    [table] = maya.everything("tables/?mine=true")
    assert (invite, table["quick_match"]) == (f"http://cards.example/#/join/{table['invite_code']}", False)
    press(page, "Cancel the table")
    assert (page.evaluate(asked).startswith("Cancel the table?"), maya.read(table)["status"]) == (True, "waiting")
    page.evaluate("window.agrees = true")
    press(page, "Cancel the table")
    expect(button(page, "Play the computer")).to_be_visible()
    assert maya.read(table)["status"] == "abandoned"


def test_public_tables_are_paged_and_show_who_is_there(visitor, maya):
    tables = [maya.create(visibility="public", name=f"Room {number}") for number in range(10)]
    page = visitor()
    rooms = page.get_by_role("listitem").filter(has_text="Room")
    expect(rooms).to_have_count(8)
    press(page, "More tables")
    expect(rooms).to_contain_text(["Maya"] * 10)
    for table in tables:
        maya.delete(at(table))


def test_one_device_asks_for_names_and_each_person_votes_and_leaves_alone(visitor, photograph):
    page, questions = visitor(phone=True), []
    page.on("dialog", lambda dialog: questions.append(dialog.message))
    press(page, "Share this device")
    page.get_by_label("Your name").fill("Asha")
    page.get_by_label("Player 2").fill("Maya")
    press(page, "Add another person")
    page.keyboard.type("Ravi")
    photograph(page, "share")
    press(page, "Start")
    expect(page.locator("#status")).to_have_text("Your turn, Asha.")
    assert sorted(page.locator(".seat bdi").all_inner_texts()) == ["Asha", "Maya", "Ravi"]
    expect(page.locator(".seat").filter(has_text="you")).to_have_count(0)

    def choose(name, what):
        press(page, "Stop or leave\u2026")
        press(page.get_by_role("listitem", name=name), what)
        expect(page.get_by_role("dialog")).to_have_count(0)

    choose("Maya", "Vote to stop")
    expect(page.locator(".seat").filter(has_text="stop?")).to_contain_text("Maya")
    choose("Ravi", "Leave")
    expect(page.locator(".seat.left")).to_contain_text("Ravi")
    choose("Asha", "Leave")
    assert "Asha holds this device, so Maya will leave too." in questions[1]
