import re
from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Seat, Table
from games.services.lobby.tables import create_table
from tests.support.client import at, by_code, stopped, two_players
from tests.support.staff import staff_with, words_on

TABLES = "/admin/games/table/"


def url(table, *parts):
    return "/".join((TABLES + str(table["id"]), *(parts or ["change"]))) + "/"


def as_shown(client, address):
    form = client.get(address).context["form"]
    return {name: form[name].value() for name in form.fields if form[name].value() not in (None, False)}


@pytest.mark.parametrize("preset", ["dashain", "acey_deucey", "red_dog"])
def test_no_page_shows_a_raw_value(host, friend, admin_client, preset):
    table = host.create(preset=preset, rules={"seats": 3, "rounds": 2}, stacked_cards="5H 6S", turn_seconds=600)
    friend.delete(at(friend.join(table), "seats", 1))
    host.patch(at(table), {"hints": True, "difficulty": "easy", "name": "Tonight"})
    host.post(at(table, "seeds"), {"client_seed": "mine"})
    for action in ("start", "pause", "resume", "replace-code"):
        admin_client.post(url(table, "do", action), {"fill_with_bots": "on"})
    pages = [words_on(admin_client.get(url(table)))]
    again = host.rematch(host.play_out(table))
    admin_client.post(url(again, "do", "abandon"))
    pages += [
        words_on(admin_client.get(url(each) + f"?tab={tab}"))
        for each in (table, again)
        for tab in ("turns", "ledger", "events")
    ]
    assert (
        re.findall(r"\w+_\w+|seat:\d|True|False|None\b(?! yet)|[{}]|(?i:abandoned \(abandoned)", " ".join(pages)) == []
    )
    live, turns, ledger, events, cancelled, *_ = pages
    assert re.search(r"600 seconds for each decision. The move is due by [-\d :]+ UTC: \d+ s left", live)
    assert re.search(r"1 [-\d]+ [\d:]+ 1 Host 5♥ 6♠", turns)
    assert "starting pile the house Host" in ledger
    assert all(
        words in events for words in ("Friend gave up seat 1.", "Play was paused.", "Hints: yes.", "Host had 5♥ 6♠")
    )
    assert "Closed before its start" in cancelled
    assert url(again) in admin_client.get(url(table)).text
    assert url(table) in admin_client.get(url(again)).text


def test_a_live_page_is_sent_again_only_once_it_has_changed(host, admin_client):
    table = host.create(start=True)
    assert f"http://testserver/#/join/{table['invite_code']}" in admin_client.get(url(table)).text
    assert admin_client.get(url(table), {"shown": table["version"]}).status_code == 204
    host.move(table, "stop")
    page = admin_client.get(url(table), {"shown": table["version"]})
    assert ("agreed to stop" in page.text, "data-version" in page.text) == (True, False)


def test_the_button_verifies_a_match_and_fails_for_a_changed_one(host):
    table, viewer = host.create(start=True, rules={"rounds": 1}), staff_with()
    assert "Not verified. A match can be exported once it is over" in viewer.get(url(table, "verify"), follow=True).text
    host.play_out(table)
    assert "Verified. All 4 turns" in viewer.get(url(table, "verify"), follow=True).text
    Table.objects.update(secret="ab" * 32)
    assert "Not verified. The secret gives" in viewer.get(url(table, "verify"), follow=True).text


def test_a_confirmation_says_what_will_follow(host, friend, stranger, admin_client):
    empty, table = {"id": create_table(host=None).table.id}, two_players(host, friend)
    easy = stranger.create(start=True, difficulty="easy")
    for where, action, words in (
        (empty, "start", "Nobody is seated, so computers will play the whole match"),
        (table, "play-default", "It is turn 1: Host is to deal. The rest of that turn will be played for Host"),
        (table, "remove-player", "Seat 1: Friend (a rated loss)"),
        (easy, "remove-player", "Stranger (a loss, but this one is not rated)"),
        (table, "abandon", "closes for Host and Friend with no winner"),
        (table, "void", "not possible for this table now"),
    ):
        assert words in words_on(admin_client.get(url(where, "do", action), follow=True))


def test_editing_a_waiting_table(host, friend, admin_client):
    table = friend.join(host.create(rules={"ante": 7, "rounds": None, "post_bet": True}, turn_seconds=30, hints=True))
    form = as_shown(admin_client, address := url(table, "do", "edit"))
    admin_client.post(address, form)
    assert friend.read(table) == table
    assert "ante must be from 1 to 199" in admin_client.post(address, form | {"ante": "500"}).text
    assert friend.read(table) == table
    admin_client.post(address, form | {"preset": "acey_deucey", "ante": "", "turn_seconds": ""})
    now, usual = host.read(table), host.create(preset="acey_deucey")
    assert (now["name"], now["turn_seconds"], now["hints"]) == (usual["name"], None, True)
    assert now["rules"] == usual["rules"] | {"rounds": None, "post_bet": True}
    assert "have changed since you opened" in admin_client.post(address, form, follow=True).text
    assert host.read(table) == now


def test_renaming_a_new_code_and_a_new_host(host, friend, stranger, admin_client):
    table = friend.join(host.create(name="Rude"), name="Ruder")
    seat = {"seat_id": Seat.objects.get(number=1).id, "reason": "Reported"}
    assert (
        "needs a visible character"
        in admin_client.post(url(table, "do", "rename-table"), seat | {"name": "\u3164"}).text
    )
    for action, name in (
        ("rename-table", " Tea  {0} "),
        ("rename-seat", "Kite"),
        ("replace-code", ""),
        ("change-host", ""),
    ):
        admin_client.post(url(table, "do", action), seat | {"name": name})
    now = friend.read(table)
    assert (now["name"], now["seats"][1]["name"], now["is_host"]) == ("Tea {0}", "Kite", True)
    assert "Ruder" not in str(host.everything(at(table, "events")))
    stranger.post(by_code(table, "join"), expect="not_found")
    stranger.join(now)
    assert admin_client.get(TABLES, {"q": table["invite_code"].lower()}).context["cl"].result_count == 1


def test_a_match_is_voided_once(host, friend, admin_client):
    address = url(stopped(two_players(host, friend), host, friend), "do", "void")
    answers = [words_on(admin_client.post(address, {"reason": "Two accounts"}, follow=True)) for _ in range(2)]
    assert ("Counts no: staff voided it" in answers[0], "not possible" in answers[1]) == (True, True)


def test_many_stalled_tables_at_once(host, friend):
    tables, waiting = [two_players(host, friend) for _ in range(3)], host.create()
    Table.objects.update(updated_at=timezone.now() - timedelta(hours=1))
    form = {"action": "play-default", "_selected_action": [each["id"] for each in (*tables, waiting)]}
    client = staff_with("play_default_at_table")
    asked = client.post(TABLES, form)
    assert (len(asked.context["subjects"]), "will be played for Host" in asked.text) == (3, True)
    assert "“Play the default move” is not possible for this table now" in asked.text
    confirmed = dict(asked.context["hidden"]) | form
    staff_with("abandon_table").post(TABLES, confirmed)
    client.post(url(tables[0], "do", "play-default"), {"turn": 1})
    done = words_on(client.post(TABLES, confirmed, follow=True))
    assert ("Done for 2 of 4" in done, "played meanwhile" in done) == (True, True)
    assert [host.read(table)["turn"]["number"] for table in tables] == [2, 2, 2]


def test_staff_who_may_only_create_a_table_get_its_code(db):
    form = {"preset": "dashain", "visibility": "private", "difficulty": "hard"}
    page = words_on(staff_with("add_table", viewing=()).post(TABLES + "add/", form, follow=True))
    assert f"Its invite code is {Table.objects.get().invite_code}" in page
