"""Dealing first, bet steps and rebuys at the web table."""

import pytest

from tests.support.client import at, two_players
from tests.support.web import LAYOUT_FAULTS, at_table, button, press

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside

RULES = {"dealing": "all_first", "bet_step": 5, "rebuys": 1, "starting_chips": 20, "ante": 10, "rounds": 2}
# Maya loses her pile, buys another, and ends with more chips than Ravi but a worse result.
CARDS = "3H QS 4H JS 2D 5H TS 2C KS 7D 8D"
NOTE_WHAT_IS_SAID = """() => new MutationObserver(([{ target }]) => {
    (window.said ??= {})[target.innerText] = document.querySelector("[data-seat='0']").textContent;
}).observe(document.querySelector("#status"), { childList: true }) ?? null"""
# The page does not offer the check for scripted cards.
CHECK = """async (match) => {
    const { checkFairness } = await import(new URL("fairness.js", document.querySelector("script[src]").src));
    return (await checkFairness(match)).text;
}"""


def test_a_match_with_all_three_rules(visitor, maya, ravi, photograph):
    rules = RULES | {"ante_every_round": False, "post_bet": True}
    table = two_players(maya, ravi, rules=rules, cards=CARDS)
    page = at_table(visitor, maya, table, viewport={"width": 320, "height": 568}, reduced_motion="reduce")
    waiting = page.locator("[data-seat='1']").get_by_role("group", name="Waiting posts")
    expect(waiting.get_by_role("img", name="jack of spades")).to_be_visible()
    page.evaluate(NOTE_WHAT_IS_SAID)
    press(page, "Take up your cards")
    page.get_by_label("Another amount").fill("7")
    press(page, "Bet")
    expect(page.locator("#notice")).to_have_text("Type a multiple of 5 from 5 to 10.")
    page.locator("[name=side]").fill("1")
    expect(page.locator("#controls button")).to_have_text(["Pass", "Bet 5", "Bet"])
    page.locator("[name=side]").fill("")
    press(page, "Bet 10 (most)")
    expect(page.locator("#status")).to_have_text("Ravi is to play.")
    expect(page.locator("[data-seat='0']")).to_contain_text("no chips")

    ravi.move(ravi.move(ravi.read(table), "deal"), "pass")
    expect(page.locator("#status")).to_have_text("The posts for this round are dealt face up.")
    assert page.evaluate("said")["You buy in again for 20."].endswith("20youbought 20")
    expect(page.get_by_role("img", name="bought 20")).to_be_visible()
    photograph(page, "rebought")
    page.get_by_label("Speed").select_option("Instant")
    ravi.move(ravi.move(ravi.read(table), "deal"), "bet", amount=5)
    press(page, "Take up your cards")
    press(page, "Bet 5")
    expect(page.locator("#status")).to_contain_text("Ravi wins!")
    expect(page.locator("#controls")).to_contain_text("Bought chips are taken off")
    standings = page.get_by_role("region", name="How it went").get_by_role("listitem")
    expect(standings).to_contain_text(["Ravi25 chips (+5)", "Maya35 chips (\u22125)Bought 20"])
    expect(button(page, "Rematch")).to_be_visible()
    page.evaluate("scrollTo(0, 0)")
    assert page.evaluate(LAYOUT_FAULTS) == []
    photograph(page, "rebought-result", full_page=True)

    export = maya.get(at(table, "export"))
    assert page.evaluate(CHECK, export).startswith("All 11 cards match")
    export["turns"][0]["third_position"] = 2
    assert page.evaluate(CHECK, export).startswith("Not fair: turn 1")
