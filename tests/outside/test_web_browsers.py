"""A match between two friends in WebKit, which is Safari's engine, and in Firefox."""

import re
from contextlib import ExitStack

import pytest
from aiohttp import web

from tests.support.browsers import firefox, webkit
from tests.support.proxy import proxy_to
from tests.support.remote import Remote, eventually
from tests.support.web import PLAY_ON

pytestmark = pytest.mark.outside

WATCHER = """
    window.faults = [];
    const note = (error) => faults.push(`${error}\\n${error?.stack ?? ""}`);
    addEventListener("error", (event) => note(event.error ?? event.message ?? event.target.outerHTML), true);
    addEventListener("unhandledrejection", (event) => note(event.reason));
    addEventListener("securitypolicyviolation", (event) => note(`${event.violatedDirective}: ${event.blockedURI}`));
    console.error = note;
"""


@pytest.fixture
def site(server):
    """WebDriver reports no script errors, so a proxy puts a watcher ahead of the page's own scripts."""
    page = Remote(server).send("get", "/")
    watched = page.text.replace("<title>", '<script src="/watcher.js"></script><title>')
    policy = {"Content-Security-Policy": page.headers["Content-Security-Policy"]}

    def choose(request):
        if request.path == "/":
            return web.Response(text=watched, content_type="text/html", headers=policy)
        if request.path == "/watcher.js":
            return web.Response(text=WATCHER, content_type="text/javascript")
        if request.path.endswith("/events/") and proxy.streams_only:
            return web.Response(status=503)
        return None

    with proxy_to(server.url, choose) as proxy:
        proxy.streams_only = False
        yield proxy


@pytest.fixture(params=[webkit, firefox])
def windows(request, site, tmp_path_factory):
    """Two browsers that share nothing. A script error or a breach of the page's policy fails the test."""
    with ExitStack() as stack:
        both = [stack.enter_context(request.param(tmp_path_factory.mktemp("home"))) for _ in range(2)]
        yield both
        assert [fault for window in both for fault in window.evaluate("() => window.faults ?? []")] == []


def press(window, name):
    window.click(f"//button[normalize-space()='{name}' and not(@aria-disabled='true' or @disabled)]")


def each(window, selector, field="textContent"):
    return window.evaluate(f"() => [...document.querySelectorAll({selector!r})].map((found) => found.{field})")


def may_deal(window):
    return "Deal" in each(window, "#controls button")


def test_two_friends_play_a_match_and_see_its_review(site, windows):
    host, friend = windows
    host.goto(site.url)
    press(host, "Create a table")
    host.fill("//input[@name='seats']", "2")
    host.fill("//input[@name='rounds']", "2")
    press(host, "Create")
    [link] = eventually(lambda: each(host, ".invitation input", "value"))

    friend.goto(link)
    friend.fill("//label[contains(., 'Your name')]//input", "Marigold")
    press(friend, "Join")
    host.find("//*[contains(@class, 'seat')][contains(., 'Marigold')]")
    press(host, "Start")

    # A page can also list the events, which would hide a stream that does not work.
    [first] = eventually(lambda: list(filter(may_deal, windows)))
    other = friend if first is host else host
    assert each(other, ".hand [role=img]") == []
    site.streams_only = True
    press(first, "Deal")
    # Cards with no gap between them are soon cleared for the next turn.
    eventually(lambda: each(other, ".hand [role=img]") or may_deal(other))
    site.streams_only = False

    eventually(lambda: all([window.evaluate(PLAY_ON) for window in windows]), 60)  # noqa: C419 - each gets its go
    for window in windows:
        window.find("//*[@id='fairness'][contains(., 'cards match')]")
        assert re.search(r"All \d+ cards match .* saved before play. Your own", *each(window, "#fairness"))
        window.find("//li[@class='turn']")
        assert [width > 0 for width in each(window, ".chart polyline", "getBBox().width")] == [True, True]
