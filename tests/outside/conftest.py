import os
import re
import shutil
from pathlib import Path

import pytest

from rig.server import Server
from tests.support.web import named

QUIET_CHROMIUM = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--no-first-run"]


@pytest.fixture(scope="module")
def server(tmp_path_factory, migrated_database):
    folder = tmp_path_factory.mktemp("served")
    with Server(folder, migrated_database(folder), settings={"INBETWEEN_RATE_LIMITS": "off"}) as running:
        yield running


@pytest.fixture
def maya(server):
    return named(server, "Maya")


@pytest.fixture
def ravi(server):
    return named(server, "Ravi")


@pytest.fixture(scope="module")
def browser():
    from playwright.sync_api import expect, sync_playwright

    chromium = shutil.which("chromium") or shutil.which("chromium-browser")
    assert chromium, "These tests need Chromium on the PATH."
    expect.set_options(timeout=20_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=QUIET_CHROMIUM)


@pytest.fixture
def visitor(browser, server):
    """Opens a page in a browser of its own. A script error or a breach of the page's policy fails the test."""
    contexts, faults = [], []

    def open_page(path="/", *, phone=False, script="", **options):
        size = {"width": 390, "height": 844} if phone else {"width": 1280, "height": 860}
        contexts.append(browser.new_context(**{"viewport": size, "base_url": server.url, **options}))
        page = contexts[-1].new_page()
        page.add_init_script(script)
        page.on("pageerror", lambda error: faults.append(error.stack))
        page.on(
            "console",
            lambda line: re.search("Content Security Policy|^\\w*Error", line.text) and faults.append(line.text),
        )
        page.on("request", lambda sent: sent.url.startswith((server.url, "blob:", "data:")) or faults.append(sent.url))
        page.on("dialog", lambda dialog: dialog.accept())
        page.goto(path)
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert faults == []


@pytest.fixture
def photograph():
    """Saves screenshots into the folder that SCREENSHOTS names, if it is set."""

    def save(page, name, **options):
        if folder := os.environ.get("SCREENSHOTS"):
            page.wait_for_load_state()
            page.screenshot(path=Path(folder) / f"{name}.png", animations="disabled", **options)

    return save
