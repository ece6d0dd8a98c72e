import json

import pytest

from tests.support.client import at, two_players
from tests.support.remote import Remote

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside

MAKE_AN_OPERATOR = """
operator = User.objects.create_user("marigold", "three lamps and a kite", is_staff=True)
operator.groups.add(Group.objects.get(name="Operator"))
"""


def test_an_operator_reviews_a_match_and_runs_a_table(visitor, server, photograph):
    server.environment["DJANGO_SUPERUSER_PASSWORD"] = "three lamps and a kite"
    assert server.manage("createsuperuser", "--noinput", "--username", "operator").returncode == 0
    assert server.manage("demo", "--matches", "60").returncode == 0
    page = visitor("/admin/")
    page.get_by_label("Username").fill("Operator")
    page.get_by_label("Password").fill("three lamps and a kite")
    page.get_by_role("button", name="Log in").click()
    expect(page.get_by_role("link", name="Demo table in play")).to_be_visible()
    photograph(page, "admin-front")

    page.goto("/admin/games/table/?status__exact=finished")
    photograph(page, "admin-list")
    page.get_by_role("link", name="Demo Dashain").first.click()
    expect(page.get_by_text("The books balance.")).to_be_visible()
    expect(page.locator(".piles polyline")).to_have_count(4)
    photograph(page, "admin-table", full_page=True)

    page.goto("/admin/games/table/add/")
    page.get_by_label("Ante:", exact=True).fill("500")
    page.get_by_role("button", name="Create").click()
    expect(page.get_by_text("ante must be from 1 to 199")).to_be_visible()
    photograph(page, "admin-create")
    page.get_by_label("Ante:", exact=True).fill("10")
    page.get_by_role("button", name="Create").click()
    for action in ("Add a computer player", "Start"):
        page.get_by_role("link", name=action, exact=True).click()
        page.get_by_role("button", name=action).click()
    expect(page.get_by_text("Finished after its last round")).to_be_visible()
    with page.expect_download() as download:
        page.get_by_role("link", name="Export JSON").click()
    assert server.manage("verify", str(download.value.path())).stdout.startswith("Verified")

    page.goto("/admin/accounts/app/add/")
    page.get_by_label("Name").fill("Chat bot")
    page.get_by_role("button", name="Save", exact=True).click()
    photograph(page, "admin-app-key")
    app = Remote(server, page.locator("code").first.inner_text())
    app.person("kite").get("me/")
    page.get_by_role("link", name="Done").click()
    page.locator("#result_list").get_by_role("link", name="Chat bot").click()
    photograph(page, "admin-app")
    page.get_by_role("link", name="Revoke").click()
    page.get_by_role("button", name="Revoke").click()
    app.get("notices/", expect="not_authenticated")


def test_an_operator_settles_a_complaint(visitor, server, photograph):
    server.manage("shell", "-c", MAKE_AN_OPERATOR)
    rude, other = Remote.guest(server), Remote.guest(server)
    rude.patch("me/", {"name": "Émile"})
    cheated = two_players(rude, other)
    other.delete(at(cheated, "seats", 1))
    other.rematch(cheated)
    live = rude.move(rude.rematch(cheated), "start")
    rude.patch("me/", {"name": "Innocent"})

    page = visitor("/admin/accounts/user/", permissions=["clipboard-read"])
    page.get_by_label("Username").fill("marigold")
    page.get_by_label("Password").fill("three lamps and a kite")
    page.get_by_role("button", name="Log in").click()
    page.locator("#searchbar").fill("émile")
    page.get_by_role("button", name="Search").click()
    photograph(page, "admin-people")
    page.get_by_role("link", name="Innocent").click()
    photograph(page, "admin-person", full_page=True)

    page.get_by_role("row", name="on turn").get_by_role("link").click()
    page.get_by_role("button", name="Copy").click()
    assert page.evaluate("navigator.clipboard.readText()") == f"{server.url}/#/join/{live['invite_code']}"
    page.get_by_text("Round and pot").click()
    other.post(at(live, "hurry"))
    expect(page.locator("[data-seconds-left]")).to_have_text("25")
    photograph(page, "admin-live", full_page=True)
    page.get_by_role("link", name="Remove a player").click()
    photograph(page, "admin-remove")
    page.get_by_role("link", name="Go back").click()
    page.get_by_role("link", name="Table 1 (finished)").click()
    page.get_by_role("link", name="Verify the match").click()
    expect(page.get_by_text("Verified. All")).to_be_visible()
    page.get_by_role("link", name="Void the match").click()
    page.get_by_label("Reason").fill("Émile played both seats")
    page.get_by_role("button", name="Void the match").click()
    page.get_by_role("link", name="Events").click()
    photograph(page, "admin-events", full_page=True)
    assert rude.get("me/stats/")["matches"] == 0

    page.get_by_role("link", name="Innocent").click()
    page.get_by_role("link", name="Erase").click()
    page.get_by_label("Reason").fill("Asked for it")
    photograph(page, "admin-erase")
    page.get_by_role("button", name="Erase").click()
    page.locator("#nav-sidebar").get_by_role("link", name="Staff log").click()
    expect(page.get_by_text("Asked for it")).to_be_visible()
    photograph(page, "admin-log")
    page.locator("#nav-sidebar").get_by_role("link", name="Leaderboard").click()
    photograph(page, "admin-leaderboard")
    rude.get("me/", expect="not_authenticated")


def test_the_api_docs_give_a_token_first_and_keep_it_through_a_reload(visitor, photograph):
    page = visitor("/api/docs/")

    def execute(operation):
        operation.locator(".opblock-summary-control").click()
        operation.get_by_role("button", name="Try it out").click()
        operation.get_by_role("button", name="Execute").click()
        return json.loads(operation.locator(".live-responses-table .highlight-code pre").inner_text())

    token = execute(page.locator(".opblock").first)["token"]
    page.get_by_role("button", name="Authorize", exact=True).click()
    page.locator(".modal-ux input").fill(token)
    page.locator(".modal-ux").get_by_text("Authorize", exact=True).click()
    page.reload()
    table = execute(page.locator("#operations-tables-create_table"))
    deal = page.locator("#operations-moves-play_deal")
    deal.locator(".opblock-summary-control").click()
    deal.get_by_role("button", name="Try it out").click()
    deal.get_by_placeholder("id", exact=True).fill(table["id"])
    deal.get_by_role("button", name="Execute").click()
    expect(deal.locator(".live-responses-table .response .response-col_status")).to_have_text("200")
    photograph(page, "api-docs")
