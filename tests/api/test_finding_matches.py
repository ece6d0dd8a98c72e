from urllib.parse import urlencode

import pytest

from tests.support.client import Caller, two_players


def found(caller, **query):
    return [match["name"] for match in caller.everything(f"me/matches/?{urlencode(query)}")]


@pytest.mark.parametrize(
    ("username", "typed", "matches"),
    [
        ("kite@example.org", "kite@example.org", False),
        ("kite@example.org", "KITE＠example.org", False),
        ("kite", "Kite", True),
        ("@kite", "@kite", True),
    ],
)
def test_a_username_finds_an_opponent_unless_it_is_an_email_address(host, username, typed, matches):
    (opponent := Caller.registered(username)).patch("me/", {"name": "Ravi"})
    two_players(host, opponent)
    assert (found(host, opponent=typed), found(host, search=typed)) == (["Dashain"] * matches, [])
    assert found(host, opponent="ravi") == ["Dashain"]


def test_search_finds_part_of_a_tables_name_or_of_a_name_that_an_opponent_shows(host, friend):
    two_players(host, Caller.guest("Zoë Straße"), name="दशैं (100%)")
    table = host.create(name="Tihar", rules={"seats": 2})
    host.move(friend.join(table, name="Didi"), "start")
    for text, names in {
        "  ZOË  strasse": ["दशैं (100%)"],
        "शैं (1": ["दशैं (100%)"],
        "%": ["दशैं (100%)"],
        "iha": ["Tihar"],
        "did": ["Tihar"],
        "": ["Tihar", "दशैं (100%)"],
        "Friend": [],
        "Host": [],
        ".*": [],
    }.items():
        assert found(host, search=text) == names, text
    assert host.everything("me/ledger/?search=tihar")[0]["table"] == table["id"]
    host.get(f"me/matches/?search={'x' * 61}", expect="invalid")
