"""Driving the web table in a browser."""

import json
import re

from rig.server import ROOT
from tests.support.remote import Remote, eventually

_MODULE = (ROOT / "tests/support/layout_faults.js").read_text()
# As a function's body, since the page's policy lets no module be added to it.
LAYOUT_FAULTS = "() => {" + _MODULE.replace("export ", "") + "return layoutFaults(); }"
SIGN_IN = "(session) => { localStorage.session = JSON.stringify(session); dispatchEvent(new Event('session')); }"
# Clicks in the page itself, because Playwright would wait for a button that the next event has replaced.
PLAY_ON = """() => {
    document.querySelector("#controls input[type=radio]")?.click();
    const choice = document.querySelector("#controls button.gold")
        ?? document.querySelector("#controls button:not(.quiet)");
    if (document.querySelector("#status.over")) return true;
    document.querySelector(".skip")?.click();
    choice?.click();
}"""


def button(page, name):
    return page.get_by_role("button", name=name, exact=isinstance(name, str))


def press(page, name):
    button(page, name).click()


def show_again(page):
    """As when its visitor comes back to it from another app."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange', { bubbles: true }))")


def confirm_removal(page):
    page.get_by_role("dialog").get_by_role("button", name="Remove", exact=True).click()


def play_to_the_end(*pages):
    for _ in range(3000):
        if all([page.evaluate(PLAY_ON) for page in pages]):  # noqa: C419 - every page must get its go
            return
        pages[0].wait_for_timeout(30)
    raise AssertionError("The match did not end.")


def create_table(page, game="Dashain", **fields):
    """Gives the invite link."""
    press(page, "Create a table")
    page.get_by_label(game, exact=True).check()
    page.get_by_text("House rules", exact=True).click()
    for name, value in fields.items():
        control = page.locator(f"[name={name}]")
        (control.set_checked if value is True else control.select_option if name == "visibility" else control.fill)(
            value
        )
    press(page, "Create")
    return page.get_by_label("Invite link").input_value()


def named(server, name):
    return Remote(server, **Remote(server).post("auth/guest/", {"name": name}))


def page_for(visitor, person, path, *, script="", **options):
    session = json.dumps(json.dumps({"token": person.token, "user": person.user}))
    return visitor(
        path, script=f"if (localStorage.session === undefined) localStorage.session = {session}; {script}", **options
    )


def wait_until_listening(page, person):
    """A page does not hear of notices from before that."""
    eventually(lambda: page.evaluate(f"'heard:{person.user['id']}' in localStorage"))


def sign_in(page, person):
    page.evaluate(SIGN_IN, {"token": person.token, "user": person.user})


def redraw(page, path):
    page.evaluate("(path) => { history.replaceState(null, '', path); dispatchEvent(new Event('reopen')); }", path)
    page.get_by_role("heading", level=1).wait_for()


def at_table(visitor, person, table, **options):
    return page_for(visitor, person, f"/#/table/{table['id']}", **options)


def scripted_table(visitor, server, settings, **options):
    person = named(server, "Marigold")
    return at_table(visitor, person, person.create(start=True, **settings), **options)


def chips_in(locator):
    return [int(re.sub("\u2212", "-", text)) for text in locator.all_inner_texts()]
