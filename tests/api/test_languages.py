"""The API in the caller's language."""

import itertools
import re
from functools import partial
from pathlib import Path

import pytest
import rest_framework
from babel.messages import mofile
from babel.messages.catalog import Catalog
from django.contrib.auth import password_validation
from django.core import validators
from rest_framework import exceptions

from accounts import limits
from games.documents.guide import guide_document
from games.engine.options import PRESETS
from games.engine.rules import InvalidRulesError, resolve_rules
from games.models import Status, Table
from inbetween_api import environment
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.languages import translated
from inbetween_api.problems import Problem
from inbetween_api.sentences import phrase, say
from inbetween_api.stock_phrases import LIBRARY_MESSAGES
from rig.server import Server
from tests.support.client import Caller, at, by_code, two_players

NEPALI = {"Accept-Language": "ne"}
LATIN = re.compile(r"[A-Za-z0-9][A-Za-z0-9_]*")
PASSWORD = "three lamps and a kite"


def latin_in(*texts):
    assert all(re.search("[\u0900-\u097f]", text) for text in texts), texts
    return {word for text in texts for word in LATIN.findall(text)}


def refusal(caller, method, path, body=None):
    """The Nepali of a refusal, once all but its sentences are seen to be the same as in English."""
    english, nepali = (caller.send(method, path, body, headers=headers).json() for headers in ({}, NEPALI))
    sentences = []
    for problem in (english, nepali):
        sentences = [each.pop("detail") for each in (problem, *problem.get("errors", ()))]
    assert nepali == english
    return sentences


@pytest.mark.parametrize(
    ("header", "default", "language"),
    [
        (None, "en", "en"),
        (None, "ne", "ne"),
        ("ne", "en", "ne"),
        ("NE-np", "en", "ne"),
        ("en-GB", "ne", "en"),
        ("fr", "ne", "ne"),
        ("fr, en;q=0.5, ne ; q=0.8", "en", "ne"),
        ("en, ne", "ne", "en"),
        ("ne;q=0", "en", "en"),
        ("ne;q=0", "ne", "en"),
        ("ne-NP, ne;q=0", "en", "en"),
        ("en;q=0.1, *", "en", "ne"),
        ("*", "ne", "ne"),
        ("en;q=0, ne;q=0", "ne", "ne"),
        ("ne;q=high, ;;, ../ne", "en", "en"),
    ],
)
def test_the_header_chooses_and_a_cookie_does_not(anyone, settings, header, default, language):
    settings.DEFAULT_LANGUAGE = default
    headers = {"Cookie": f"django_language={'en' if language == 'ne' else 'ne'}"}
    response = anyone.send("get", "presets/", headers=headers | ({"Accept-Language": header} if header else {}))
    title = {"en": "Dashain", "ne": "दसैँ"}[language]
    assert (response["Content-Language"], response.json()["results"][0]["title"]) == (language, title)


@pytest.mark.parametrize("middleware", ["shipped", "none"])
@pytest.mark.parametrize("path", ["me/", "tables/?page_size=0", "nowhere/"])
def test_answers_and_refusals_name_their_language(host, settings, path, middleware):
    if middleware == "none":
        settings.MIDDLEWARE = []
    response = Caller(host.token, checks_schema=False).send("get", path, headers=NEPALI)
    assert (response["Content-Language"], "Accept-Language" in response["Vary"]) == ("ne", True)


def test_an_etag_holds_only_in_its_own_language(host):
    path = at(host.create())
    known = {"If-None-Match": host.send("get", path, headers=NEPALI)["ETag"]}
    same = host.send("get", path, headers=known | NEPALI)
    assert (same.status_code, same["Content-Language"], "Accept-Language" in same["Vary"]) == (304, "ne", True)
    assert host.send("get", path, headers=known).status_code == 200


def test_what_is_stored_or_replayed_has_no_language(host):
    key = {"Idempotency-Key": "once"}
    first = host.send("post", "tables/", {"start": True}, headers=key | NEPALI)
    again = host.send("post", "tables/", {"start": True}, headers=key)
    assert (again["Idempotent-Replayed"], again["Content-Language"], again.json()) == ("true", "en", first.json())
    assert Table.objects.get().name == "Dashain"
    table = host.play_out(first.json())
    for part in ("events", "export", "review", "result"):
        assert host.get(at(table, part), headers=NEPALI) == host.get(at(table, part))


def test_the_admin_and_the_schema_stay_in_english(client, db, settings):
    settings.DEFAULT_LANGUAGE = "ne"
    for path in ("/admin/login/", "/api/schema/?lang=ne"):
        page = client.get(path, headers=NEPALI)
        assert (page.status_code, re.search("[\u0900-\u097f]", page.text)) == (200, None)


def test_a_player_meets_no_english_in_a_refusal(anyone, host, friend, stranger):
    member, waiting = Caller.registered("grandmother"), host.create(rules={"seats": 2})
    playing = two_players(host, friend, cards="3H QS 7D", auto_deal=True)
    red_dog, full = host.create(preset="red_dog", start=True), host.create(rules={"seats": 3}, start=True)
    finished = host.play_out(host.create(start=True))
    host.patch("me/", {"name": "दिदी", "rename_seats": True})

    def register(password, username="kanchhi"):
        return anyone, "post", "auth/register/", {"username": username, "password": password}

    calls = [
        *map(register, ("ab", "password", "90817263541", "kanchhi1", "", None, [], "x" * 200, "a\0b")),
        register(PASSWORD, "grandmother"),
        register(PASSWORD, "two words"),
        (anyone, "post", "auth/register/", {}),
        (anyone, "post", "auth/login/", {"username": "grandmother", "password": "wrong"}),
        (anyone, "post", "auth/recover/", {"username": "a", "recovery_code": "b", "new_password": PASSWORD}),
        (anyone, "post", "auth/guest/", {"name": "a\u202eb"}),
        (member, "post", "auth/password/", {"old_password": "wrong", "new_password": PASSWORD}),
        (host, "post", "auth/password/", {"old_password": "wrong", "new_password": PASSWORD}),
        (host, "patch", "me/", {"name": ""}),
        (host, "post", "tables/", {"turn_seconds": 1}),
        (host, "post", at(waiting, "start"), {"fill_with_bots": False}),
        (host, "post", at(waiting, "pass"), {}),
        (host, "post", at(waiting, "rematch"), {}),
        (host, "get", at(waiting, "export"), None),
        (host, "post", by_code(waiting, "join"), {}),
        (stranger, "post", by_code(waiting, "join"), {"seat": 9}),
        (stranger, "post", by_code(waiting, "join"), {"seat": 0}),
        (stranger, "post", by_code(full, "join"), {}),
        (stranger, "post", by_code(playing, "join"), {"seat": 1}),
        (stranger, "post", "invites/ZZZZZZZZ/join/", {}),
        (stranger, "get", at(waiting), None),
        (friend, "post", at(playing, "pass"), {}),
        (friend, "patch", at(playing), {"name": "x"}),
        *((host, "post", at(playing, "bet"), {"amount": amount}) for amount in (0, 999, "x", None, 10**20)),
        (host, "post", at(playing, "bet"), {"amount": 1, "post_bet": 1}),
        (host, "post", at(playing, "bet"), {"amount": 1, "direction": "lower"}),
        *((host, "post", at(playing, action), {}) for action in ("deal", "stand", "hurry", "start")),
        (host, "post", at(playing, "call-ace"), {"ace": "low"}),
        (host, "post", at(playing, "pass"), {"turn": 7}),
        (host, "get", at(playing, "replay") + "?turn=9", None),
        (host, "post", at(red_dog, "deal"), {}),
        (host, "post", at(red_dog, "deal"), {"wager": 999}),
        (host, "post", at(finished, "pass"), {}),
        (host, "delete", at(finished, "seats", 1), None),
    ]
    assert {call[1:3]: words for call in calls if (words := latin_in(*refusal(*call)))} == {}


@pytest.mark.parametrize(
    ("method", "path", "body", "identifiers"),
    [
        ("post", "tables/", {"nme": 1}, "nme name"),
        ("post", "tables/", {"rules": {"seats": 9}}, "seats"),
        ("post", "tables/", {"rules": {"aces": "x"}}, "aces high low call call_early call_either"),
        ("post", "tables/", {"rules": {"ante": 200}}, "ante starting_chips"),
        ("post", "tables/", {"preset": "red_dog", "rules": {"ante": 1}}, "ante"),
        ("post", "tables/", {"hints": 7}, "hints true false"),
        ("post", "tables/", [], "JSON"),
        ("post", "auth/login-link/", {"table": "x"}, "table UUID"),
        ("get", "tables/?preset=" + "dashain," * 21, None, "preset"),
        ("get", "nowhere/", None, "api docs"),
        ("post", "presets/", None, "POST Allow"),
    ],
)
def test_a_programmer_meets_only_identifiers(host, method, path, body, identifiers):
    caller = Caller(host.token, checks_schema=False)
    assert latin_in(*refusal(caller, method, path, body)) == set(identifiers.split())


@pytest.mark.parametrize("make", [exceptions.PermissionDenied, exceptions.NotFound, partial(exceptions.Throttled, 30)])
def test_what_a_sites_own_drf_classes_raise_is_translated(host, monkeypatch, make):
    def refuse(view, request):
        raise make()

    monkeypatch.setattr(Endpoint, "check_permissions", refuse)
    detail = host.send("get", "me/", headers=NEPALI).json()["detail"]
    assert (latin_in(detail), re.findall("[0-9]", detail)) == (set(), [])


def test_the_libraries_still_have_the_messages_that_we_translate():
    folders = [Path(module.__file__).parent for module in (rest_framework, password_validation, validators)]
    source = "".join(file.read_text() for folder in folders for file in folder.glob("*.py"))
    assert [message for message in LIBRARY_MESSAGES if message not in source] == []


def test_a_limit_is_refused_in_nepali(host, monkeypatch):
    monkeypatch.setattr(limits.NEW_TABLES, "attempts", 0)
    assert latin_in(host.post("tables/", expect="throttled", headers=NEPALI)["detail"]) == set()


def test_every_status_and_preset_has_a_word():
    assert latin_in(*(translated(phrase(name), "ne") for name in (*Status.values, *PRESETS))) == set()


@pytest.mark.parametrize(("name", "shown"), [("Didi 7 {x}", "Didi 7 {x}"), ("Draw", "Draw"), ("Guest 48", "पाहुना ४८")])
def test_only_a_name_that_the_server_made_up_is_translated(friend, name, shown):
    table = two_players(Caller.guest(name), friend)
    assert shown in refusal(friend, "post", at(table, "deal"))[0]


def test_a_sites_plain_detail_is_sent_as_it_is(host, monkeypatch):
    def refuse(caller):
        raise Problem("permission_denied", "Members {only} until 9.")

    monkeypatch.setattr(limits.NEW_TABLES, "spend", refuse)
    assert refusal(host, "post", "tables/") == ["Members {only} until 9."]


def test_presets_are_in_nepali_but_for_their_names_and_values(anyone):
    def without_texts(presets):
        texts = []
        for preset in presets:
            texts += [preset.pop("title"), preset.pop("description")]
            for option in preset["options"] + preset["settings"]:
                texts += [option.pop("label"), option.pop("description"), *(option.pop("choice_labels") or ())]
        return texts

    nepali, english = (anyone.get("presets/", headers=headers)["results"] for headers in (NEPALI, {}))
    assert latin_in(*without_texts(nepali)) == set()
    assert all(text.isascii() for text in without_texts(english))
    assert nepali == english


def texts_of(guide):
    lines = [text for section in guide["sections"] for text in (section["title"], *section["lines"])]
    return lines + [payout["hand"] for payout in guide["pay_table"]]


def test_the_guide_is_in_nepali_for_any_pair_of_house_rules(host):
    texts = set(texts_of(host.get(at(host.create(), "guide"), headers=NEPALI)))
    for preset in PRESETS.values():
        options = map(preset.option, preset.defaults)
        changes = [
            (option.name, value)
            for option in options
            for value in option.choices or ((True, False) if option.kind == "boolean" else (2, None))
        ]
        for pair, seconds in zip(itertools.combinations(changes, 2), itertools.cycle((None, 30))):
            try:
                texts.update(
                    texts_of(translated(guide_document(resolve_rules(preset.name, dict(pair)), seconds), "ne"))
                )
            except InvalidRulesError:
                continue
    assert len(texts) > 70
    assert latin_in(*texts) == set()


def test_numbers_take_the_catalogues_digits_and_grouping():
    sentence = say("{a:,} {b:,} {c} {d} {e}", a=1_000_000, b=999, c=86_400, d=-5, e="7D")
    assert (sentence, translated(sentence, "ne")) == ("1,000,000 999 86400 -5 7D", "१०,००,००० ९९९ ८६४०० -५ 7D")


def test_a_language_that_django_lacks_needs_only_a_catalogue(host, settings, tmp_path):
    catalogue = Catalog("se_NO")
    catalogue.add("Dashain", "Dasain")
    catalogue.add(("{count} deck", "{count} decks"), ("one {count}", "two {count}", "many {count}"))
    catalogue.mime_headers = [("Plural-Forms", "nplurals=3; plural=(n==1 ? 0 : n==2 ? 1 : 2);")]
    (folder := tmp_path / "se_NO/LC_MESSAGES").mkdir(parents=True)
    with (folder / "django.mo").open("wb") as file:
        mofile.write_mo(file, catalogue)
    settings.LOCALE_PATHS, settings.API_LANGUAGES = [tmp_path], environment.languages(tmp_path)

    response = host.send("get", "presets/", headers={"Accept-Language": "se"})
    assert (response["Content-Language"], response.json()["results"][0]["title"]) == ("se-no", "Dasain")
    guide = host.get(at(host.create(rules={"decks": 2}), "guide"), headers={"Accept-Language": "se-NO"})
    assert "The pack is two 2," in guide["sections"][-1]["lines"][0]


def test_a_default_language_with_no_catalogue_stops_the_server(tmp_path):
    result = Server(tmp_path, settings={"INBETWEEN_LANGUAGE": "xx"}).manage("check")
    assert "INBETWEEN_LANGUAGE is 'xx'; use one of en, " in result.stderr
