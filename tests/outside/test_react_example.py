"""The React example, built with strict types and played from another origin."""

import os
import subprocess
import threading
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

import pytest

from rig.server import ROOT
from tests.support.web import press

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside

FOLDER = ROOT / "examples/react"
PLAY_ON = """() => {
    document.querySelector("[role=group] button:enabled")?.click();
    return document.querySelector("h2")?.textContent === "The match is over";
}"""


@pytest.fixture
def page(browser, server):
    for command in (["npm", "ci", "--no-audit", "--no-fund"], ["npm", "run", "build"]):
        subprocess.run(command, cwd=FOLDER, env=os.environ | {"VITE_SERVER": server.url}, check=True, timeout=600)
    files = partial(SimpleHTTPRequestHandler, directory=FOLDER / "dist")
    with ThreadingHTTPServer(("127.0.0.1", 0), files) as site, browser.new_page() as page:
        threading.Thread(target=site.serve_forever, daemon=True).start()
        page.goto(f"http://127.0.0.1:{site.server_port}/")
        yield page
        site.shutdown()


def test_it_plays_every_preset_and_its_origin_can_import_the_served_client(page, server):
    for title in ("Dashain", "Acey Deucey", "Red Dog"):
        press(page, f"Play {title}")
        expect(page.get_by_role("heading")).to_contain_text("Pot")
        page.wait_for_function(PLAY_ON, polling=20, timeout=120_000)
        expect(page.get_by_role("list", name="Turns").get_by_role("listitem").first).to_be_visible()
        expect(page.get_by_role("alert")).to_be_empty()
    script = """async (url) => {
        const { InBetween } = await import(`${url}/static/inbetween/index.js`);
        return (await new InBetween(url).guest("Maya")).user.name;
    }"""
    assert page.evaluate(script, server.url) == "Maya"
