"""The web table in other languages: nothing bypasses translation, and Nepali fits a small phone."""

import json
import re
import string

import pytest

from scripts import catalogues
from tests.support.client import at, stopped
from tests.support.evening import evening
from tests.support.web import LAYOUT_FAULTS, at_table, button, named, page_for, play_to_the_end, press, redraw, sign_in

expect = pytest.importorskip("playwright.sync_api").expect
pytestmark = pytest.mark.outside

SMALL_NEPALI_PHONE = {"locale": "ne-NP", "viewport": {"width": 320, "height": 568}, "reduced_motion": "reduce"}
INSTANT = """localStorage.preferences ??= '{"speed": "Instant"}';"""
# The pseudo-language is English with no ASCII letter or digit, so any that shows has bypassed translation.
DISGUISE = str.maketrans({plain: chr(ord(plain) + 0xFEE0) for plain in string.ascii_letters + string.digits})
TRANSLATED_BY_THE_API = {"title", "description", "label", "choice_labels", "lines", "hand", "detail"}
NAMES_OF_PRODUCTS = "Chrome|Linux|python-\\S+"
RECORD_TEXTS = """
window.texts = new Set();
window.confirm = (question) => !texts.add(question);
new MutationObserver(() => {
    if (!document.querySelector("#language *")) return;
    for (const element of document.querySelectorAll("title, body *:not(noscript, code, .languages button)")) {
        for (const node of element.childNodes) if (node instanceof Text) texts.add(node.data);
        for (const name of ["aria-label", "placeholder", "title"]) texts.add(element.getAttribute(name) ?? "");
        if (element.matches("input:not([readonly], [type])")) texts.add(element.value);
    }
}).observe(document, { subtree: true, childList: true, attributes: true, characterData: true });
"""


def disguised(value, *, is_text=True):
    if isinstance(value, dict):
        return {key: disguised(each, is_text=key in TRANSLATED_BY_THE_API) for key, each in value.items()}
    if isinstance(value, list | tuple):
        return [disguised(each, is_text=is_text) for each in value]
    if isinstance(value, str) and is_text:
        return re.sub(r"(\{\w+\})|.", lambda found: found[1] or found[0].translate(DISGUISE), value)
    return value


def in_pseudo_language(visitor):
    """It takes the place of Nepali."""
    ids = [message.id for message in list(catalogues.template(catalogues.WEB_TABLE))[1:]]
    messages = {each if isinstance(each, str) else each[0]: disguised(each) for each in ids} | {"en-US": "en-US"}
    page = visitor("/", script=INSTANT + RECORD_TEXTS, locale="ne", reduced_motion="reduce")
    page.route("**/ne.json", lambda route: route.fulfill(json={"plurals": "10" + "1" * 198, "messages": messages}))

    def disguise_answer(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=json.dumps(disguised(answer.json())))

    page.route(re.compile("/(presets|guide|invites/WRONG)/"), disguise_answer)
    page.reload()
    expect(page.get_by_role("heading", level=1)).to_be_visible()
    return page


def settle(page):
    expect(page.get_by_text(disguised("Loading\u2026"))).to_have_count(0)


def show(page, path):
    redraw(page, f"#/{path}")
    settle(page)


def untranslated(page):
    texts = page.evaluate("[...texts]")
    return [text for text in texts if re.search("[A-Za-z0-9]", re.sub(NAMES_OF_PRODUCTS, "", text))]


def test_nothing_bypasses_translation_in_play(visitor, server):
    page, player = in_pseudo_language(visitor), named(server, "")
    sign_in(page, player)
    for preset, rules, cards in [
        ("dashain", {"rounds": 1}, "3H QS 7D 5H 6S"),
        ("acey_deucey", {"rounds": 2, "post_bet": True}, "AH 9S 9D 2C KC 8C QH QS 2D"),
        ("red_dog", {"rounds": 2, "seats": 1}, "5H 7S 6D 4H 5S"),
    ]:
        table = player.create(preset=preset, rules=rules, stacked_cards=cards, hints=True, turn_seconds=7200)
        show(page, f"table/{table['id']}")
        player.move(table, "start")
        expect(page.locator(".stage.waiting")).to_have_count(0)
        for label in ("How to play", "Close", "Leave"):
            press(page, disguised(label))
            settle(page)
        play_to_the_end(page)
        expect(page.locator(".turn").first).to_be_visible()
    assert untranslated(page) == []


def test_nothing_bypasses_translation_for_any_viewer(visitor, server):
    page = in_pseudo_language(visitor)
    for _, table, people in evening(lambda name: named(server, disguised(name)), "private"):
        for kind in ("host", "slow friend", "removed"):
            sign_in(page, people[kind])
            show(page, f"table/{table['id']}")
    assert untranslated(page) == []


def test_only_a_planted_text_bypasses_translation_on_the_other_screens(visitor, server):
    page, player, other = in_pseudo_language(visitor), named(server, ""), named(server, "")
    player.play_out(over := player.create(start=True, rules={"rounds": 1}))
    shared = player.create(rules={"seats": 4, "ante": 7}, turn_seconds=90)
    player.post(at(shared, "seats"), {"kind": "local"})
    tables = [other.create(), other.create(start=True)]
    paths = ["", "new", "share", "matches", "leaderboard", "account", "join", "join/WRONG", "link"]
    paths += [f"join/{table['invite_code']}" for table in tables]
    paths += [f"table/{tables[0]['id']}", f"link/{other.post('auth/login-link/')['code']}"]
    for path in paths:
        show(page, path)
    sign_in(page, player)
    for path in [*paths, f"tv/{over['id']}", f"table/{over['id']}", f"edit/{shared['id']}", f"table/{shared['id']}"]:
        show(page, path)
    for label in ("Leave\u2026", "Close", "Cancel the table", "Add person", "Continue on another device", "Close"):
        press(page, disguised(label))
    show(page, "account")
    form = page.get_by_role("form", name=disguised("Sign up"))
    form.locator("[name=username]").fill("माया")
    form.locator("[name=password]").fill("three lamps and a kite")
    for label in ("Sign up", "Close"):
        press(page, disguised(label))
    show(page, "account")
    assert untranslated(page) == []
    page.evaluate("document.querySelector('main').append('Planted'); document.querySelector('h1').title = '25'")
    assert sorted(untranslated(page)) == ["25", "Planted"]


def test_a_nepali_reader_joins_and_bets_on_a_small_phone(visitor, server, photograph):
    host = named(server, "हजुरबुबा")
    rules = {"seats": 4, "rounds": 1, "ante": 20, "post_bet": True}
    table = host.create(preset="acey_deucey", rules=rules, stacked_cards="3H QS 7D", sit=False, hints=True)
    page = visitor(script=INSTANT, **SMALL_NEPALI_PHONE)
    expect(page.locator("html")).to_have_attribute("lang", "ne")
    page.get_by_label("निम्तोको कोड छ?").fill(table["invite_code"].translate(str.maketrans(string.digits, "०१२३४५६७८९")))
    photograph(page, "ne-home")
    press(page, "टेबल खोज्नुहोस्")
    expect(page.get_by_role("heading", level=1)).to_have_text("तपाईंलाई “एसी ड्युसी” टेबलमा निम्तो छ")
    expect(button(page, "English")).to_be_in_viewport()
    photograph(page, "ne-invite")
    page.get_by_label("तपाईंको नाम").fill("हजुरआमा")
    press(page, "सामेल हुनुहोस्")
    expect(page.locator(".seat.free")).to_have_count(3)
    assert page.evaluate(LAYOUT_FAULTS) == []
    host.move(table, "start")
    press(page, "बाँड्नुहोस्")
    expect(page.locator("#status")).to_have_text("तपाईंसँग पानको ३ र हुकुमको मिसी छन्: बीचमा ८ अङ्क पर्छन्।")
    expect(page.locator(".seat").first).to_contain_text("कम्प्युटर १")
    page.evaluate("scrollTo(0, 0)")
    photograph(page, "ne-bet")
    page.locator(".table-heading button").click()
    expect(page.get_by_role("dialog").get_by_role("listitem").first).to_contain_text("चिप")
    assert re.findall("[A-Za-z0-9]+", page.get_by_role("dialog").inner_text()) == []
    page.keyboard.press("Escape")
    assert page.evaluate(LAYOUT_FAULTS) == []
    for amount, notice in (("९९९९", re.compile("सम्मको पूर्ण सङ्ख्या लेख्नुहोस्।")), ("२\u200d५", "")):
        page.get_by_label("अर्कै रकम").fill(amount)
        press(page, "थाप्नुहोस्")
        expect(page.locator("#notice")).to_have_text(notice)
    expect(page.locator(".turn").first).to_contain_text("बाजी २५")
    photograph(page, "ne-result", full_page=True)
    assert page.evaluate(LAYOUT_FAULTS) == []


@pytest.mark.parametrize(("preset", "seats", "cards"), [("acey_deucey", 12, "QH QS"), ("red_dog", 8, "5H 7S 6D")])
def test_the_largest_decisions_fit_in_nepali(visitor, server, photograph, preset, seats, cards):
    host, is_red_dog = named(server, "श्रीकृष्ण उपाध्याय ढुङ्गेल"), preset == "red_dog"
    rules = {"seats": seats} | ({} if is_red_dog else {"post_bet": True, "starting_chips": 2000, "ante": 500})
    table = host.create(preset=preset, rules=rules, stacked_cards=cards, hints=True, turn_seconds=3000, start=True)
    host.move(table, "deal", **({"wager": 100} if is_red_dog else {}))
    page = at_table(visitor, host, table, **SMALL_NEPALI_PHONE)
    expect(page.get_by_label("अर्कै रकम")).to_be_visible()
    expect(page.locator(".pay-table b")).to_have_count(5 if is_red_dog else 0)
    photograph(page, f"ne-{preset}")
    assert page.evaluate(LAYOUT_FAULTS) == []


def test_the_switch_is_remembered_and_made_up_names_are_stored_unchanged(visitor, server):
    guest = named(server, "")
    page = page_for(visitor, guest, "/#/account")
    press(page, "नेपाली")
    expect(page.get_by_label("टेबलमा तपाईंको नाम")).to_have_value(re.compile(r"^पाहुना [०-९]{4}$"))
    press(page, "सुरक्षित गर्नुहोस्")
    expect(page.locator("#notice")).to_have_text("सुरक्षित भयो।")
    assert guest.get("me/")["name"] == guest.user["name"]
    page.goto(f"/?again#/edit/{(table := guest.create())['id']}")
    page.locator("[name=starting_chips]").fill("१,००,०००")
    press(page, "सुरक्षित गर्नुहोस्")
    expect(page.get_by_role("heading", level=1)).to_have_text("दसैँ")
    assert (guest.read(table)["name"], guest.read(table)["rules"]["starting_chips"]) == ("Dashain", 100_000)
    press(page, "English")
    expect(page.get_by_role("heading", level=1)).to_have_text("Dashain")


def test_a_browser_in_an_unknown_language_gets_the_sites_own_even_for_a_proxys_error(visitor):
    page = visitor(locale="fr")
    expect(button(page, "Play the computer")).to_be_visible()

    def as_a_nepali_site(route):
        answer = route.fetch()
        route.fulfill(response=answer, body=re.sub('lang="[^"]*"', 'lang="ne"', answer.text()))

    page.route("/", as_a_nepali_site)
    page.route("**/presets/", lambda route: route.fulfill(status=500, body="A proxy's own page"))
    page.reload()
    expect(page.get_by_role("heading")).to_have_text("सर्भरमा केही गडबड भयो (५००)। फेरि प्रयास गर्नुहोस्।")


def test_amounts_are_read_in_any_script(visitor):
    typed = ["२५", "٢٥", "২5", "\U0001d7da\U0001d7dd", "१,००,०००", "", "2.5", "२५-", "2,5"]
    read = "async (typed) => typed.map((await import('/static/table/language.js')).wholeNumber).map(String)"
    assert visitor().evaluate(read, typed) == [*["25"] * 4, "100000", *["NaN"] * 4]


def test_history_is_asked_for_in_the_devices_time_zone(visitor, server, photograph):
    person = named(server, "माया")
    stopped(person.create(start=True), person)
    page = page_for(visitor, person, "/#/matches", timezone_id="Asia/Tokyo", **SMALL_NEPALI_PHONE)
    expect(page.get_by_role("listitem")).to_contain_text(re.compile(r"२०[०-९]{2} \S+ [०-९]+, [०-९]+:[०-९]{2}"))
    page.get_by_text("छनोट र डाउनलोड").click()
    photograph(page, "ne-matches", full_page=True)
    with page.expect_request(re.compile(r"me/matches/.*since=2020-01-01&.*tz=Asia%2FTokyo")):
        page.get_by_label("यो मितिदेखि").fill("2020-01-01")
    with page.expect_request(re.compile(r"me/ledger/\?format=csv.*tz=Asia%2FTokyo")):
        press(page, "हिसाब डाउनलोड गर्नुहोस्")
    for shown, stored in (("दसैँ", "Dashain"), ("कम्प्युटर", "Computer")):
        with page.expect_request(re.compile(f"me/matches/.*search={stored}&")):
            page.locator("[name=search]").fill(shown)
            page.keyboard.press("Tab")
