import hashlib

import pytest

from games.engine.options import OPTIONS
from games.models import Table
from tests.support.client import Caller, at, pointers, two_players


def test_presets_are_enough_to_build_a_form_that_the_api_accepts(anyone, host):
    presets = anyone.get("presets/")["results"]
    assert [preset["name"] for preset in presets] == ["dashain", "acey_deucey", "red_dog"]
    assert [option["name"] for option in presets[0]["options"]] == list(OPTIONS)
    assert [(p["options"][0]["min"], p["options"][0]["max"]) for p in presets] == [(2, 6), (2, 12), (1, 8)]
    for preset in presets:
        form = {option["name"]: option["default"] for option in preset["options"]}
        assert host.create(preset=preset["name"], rules=form)["rules"] == preset["rules"]


def test_one_call_starts_a_game_that_plays_to_a_winner_and_shows_its_secret(host):
    table = host.create(start=True)
    assert (table["status"], table["my_seats"], table["legal"], table["pot"]) == ("playing", [0], {"deal": {}}, 20)
    assert [seat["difficulty"] for seat in table["seats"]] == [None, "medium", "medium", "medium"]
    over = host.play_out(table)
    assert (over["status"], over["turn"], over["legal"]) == ("finished", None, {})
    assert hashlib.sha256(bytes.fromhex(over["fairness"]["secret"])).hexdigest() == table["fairness"]["commitment"]


def test_public_tables_have_a_clock_unless_told_otherwise(host):
    assert host.create()["turn_seconds"] is None
    assert host.create(visibility="public")["turn_seconds"] == 60
    assert host.create(visibility="public", turn_seconds=None)["turn_seconds"] is None


@pytest.mark.parametrize(
    ("body", "pointer", "words"),
    [
        ({"rules": {"antee": 5}}, "#/rules/antee", "Did you mean ante?"),
        ({"nmae": "Kites"}, "#/nmae", "Did you mean name?"),
        ({"visiblity": "public"}, "#/visiblity", "Did you mean visibility?"),
        ({"rules": {"seats": 13}}, "#/rules/seats", "from 2 to 6"),
        ({"rules": {"ante": "lots"}}, "#/rules/ante", "whole number"),
        ({"rules": {"antee": None}}, "#/rules/antee", "Did you mean ante?"),
        ({"rules": []}, "#/rules", "object"),
        ({"preset": "red_dog", "rules": {"ante": 1}}, "#/rules/ante", "red_dog"),
        ({"preset": "poker"}, "#/preset", "dashain, acey_deucey, red_dog"),
        ({"rules": {"seats": 7}}, "#/rules/seats", "acey_deucey seats twelve"),
        ({"turn_seconds": 4}, "#/turn_seconds", "from 5 to 1209600"),
        ({"name": "x" * 61}, "#/name", "60"),
        ({"name": "a\0b"}, "#/name", "control"),
        ({"stacked_cards": ["3H", "1X"]}, "#/stacked_cards/1", "not a card"),
        ({"stacked_cards": ["3H", "3h"]}, "#/stacked_cards", "3H is stacked 2 times"),
        ({"stacked_cards": ["3H"], "visibility": "public"}, "#/stacked_cards", "public"),
        ({"preset": "acey_deucey", "sit": False, "start": True}, "#/rules/rounds", "number of rounds"),
    ],
)
def test_bad_settings_are_refused_by_name_and_create_nothing(host, body, pointer, words):
    problem = host.post("tables/", body, expect="invalid")
    assert (pointers(problem), Table.objects.count()) == ([pointer], 0)
    assert words in problem["detail"]


def test_computers_alone_play_the_whole_match_at_once(host):
    assert host.create(sit=False, start=True)["status"] == "finished"


def test_the_lobby_lists_public_tables_or_ones_own_newest_first(host, friend, anyone):
    private, public = host.create(), host.create(visibility="public", preset="red_dog")
    started = friend.create(visibility="public", start=True)
    friend.join(private)

    def ids(caller, query):
        return [table["id"] for table in caller.everything(f"tables/?page_size=1&{query}")]

    assert ids(anyone, "") == [started["id"], public["id"]]
    assert ids(anyone, "status=+Waiting") == ids(anyone, "preset=RED_DOG&status=") == [public["id"]]
    assert ids(friend, "mine=true") == [started["id"], private["id"]]
    anyone.get("tables/?mine=true", expect="not_authenticated")
    anyone.get("tables/?status=open", expect="invalid")


def test_only_members_see_the_invite_code(host, stranger):
    table = host.create(visibility="public")
    assert (len(table["invite_code"]), stranger.read(table)["invite_code"]) == (8, None)
    assert table["invite_code"] not in str(stranger.everything(at(table, "events")))


def test_an_unchanged_table_is_a_304(host, friend):
    table = host.create()
    known = {"If-None-Match": host.send("get", at(table))["ETag"]}
    assert host.send("get", at(table), headers=known).status_code == 304
    friend.join(table)
    assert host.send("get", at(table), headers=known).status_code == 200


def test_the_host_changes_a_waiting_table(host, friend):
    table = host.create(rules={"ante": 9})
    friend.join(table)
    changed = host.patch(at(table), {"rules": {"rounds": 2}, "hints": True})
    assert (changed["rules"]["ante"], changed["rules"]["rounds"], changed["hints"]) == (9, 2, True)
    assert pointers(host.patch(at(table), {"preset": "red_dog"}, expect="invalid")) == ["#/rules/seats"]
    assert host.read(table) == changed
    reset = host.patch(at(table), {"preset": "acey_deucey", "start": True})
    assert (reset["name"], reset["rules"]["ante"], reset["status"]) == ("Acey Deucey", 5, "playing")
    friend.patch(at(table), {}, expect="not_host")
    host.patch(at(table), {}, expect="already_started")


def test_the_host_cancels_a_waiting_table(host, friend):
    table = host.create()
    friend.join(table)
    friend.delete(at(table), expect="not_host")
    host.delete(at(table), expect=204)
    assert friend.read(table)["status"] == "abandoned"
    host.delete(at(two_players(host, friend)), expect="already_started")


def test_seeds_are_kept_exactly_in_order_and_three_an_account(host, friend, stranger):
    table = host.create(visibility="public")
    friend.join(table, client_seed=" b ")
    for seed in "123":
        seeded = host.post(at(table, "seeds"), {"client_seed": seed})
    assert seeded["fairness"]["client_seeds"] == [" b ", "1", "2", "3"]
    for caller, seed in ((host, "4"), (friend, ""), (friend, "é"), (friend, "x" * 65), (friend, "a\n")):
        assert pointers(caller.post(at(table, "seeds"), {"client_seed": seed}, expect="invalid")) == ["#/client_seed"]
    stranger.post(at(table, "seeds"), {"client_seed": "s"}, expect="not_seated")
    host.move(table, "start")
    friend.post(at(table, "seeds"), {"client_seed": "late"}, expect="already_started")


READS = ["", "turns", "ledger", "events", "stream", "stream-url", "replay", "review", "export"]


def test_a_live_table_shows_no_secret_and_no_undealt_card(host, friend, caplog):
    cards = "3H QS 7D 2C KC 9D"
    table = two_players(host, friend, cards=cards, rules={"blind_pot": True}, hints=True)
    answers = [host.post(at(table, "deal")), host.post(at(table, "pass")), friend.post(at(table, "deal"))]
    answers += [host.send("get", at(table, route).replace("//", "/")).content for route in READS]
    answers += [Caller().get(f"invites/{table['invite_code']}/"), host.get("me/matches/"), caplog.text]
    shown = str(answers).replace("'", '"')
    assert '"KC"' in shown
    for hidden in (Table.objects.get().secret, '"7D"', '"9D"'):
        assert hidden not in shown
