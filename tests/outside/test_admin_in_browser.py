import pytest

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
