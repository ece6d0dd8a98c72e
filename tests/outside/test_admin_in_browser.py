import json

import pytest

from tests.support.remote import Remote

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside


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
    expect(page.get_by_text("finished (rounds)")).to_be_visible()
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
