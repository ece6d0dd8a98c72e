"""Ways of choosing one's own rating, each of which earns nothing."""

from datetime import timedelta
from uuid import UUID

import pytest
from django.utils import timezone

from games.models import Seat, Table, storage
from games.records import ranking
from games.selectors import history
from games.services import operations
from games.services.upkeep import cleanup
from tests.support.client import Caller, at, stopped, two_players
from tests.support.clock import run_out_the_clock
from tests.support.staff import staff_with, words_on

LOGIN = {"username": "maya", "password": "three lamps and a kite"}


@pytest.fixture(autouse=True)
def every_bet_wins(db, monkeypatch):
    monkeypatch.setattr(Table, "shoe", lambda table: lambda pack: ("2H", "KS", "7D") * 17 + ("2C",))
    yield
    assert list(ranking.audit_standings()) == []


def record(person):
    stats = person.get("me/stats/")
    return stats["wins"], stats["losses"], stats["rated_matches"], stats["rating"]


def reasons(person):
    matches = person.everything("me/matches/")
    assert all(match["rated"] == (match["why_not_rated"] is None) for match in matches)
    return [match["why_not_rated"] for match in matches]


def beat(winner, loser, table):
    """The winner wins one bet, the loser passes, and both agree to stop."""
    for person in (winner, loser):
        person.move(table, "deal")
        person.move(table, "stop")
        table = person.move(table, "bet", amount=1) if person is winner else person.move(table, "pass")
    assert table["result"]["winners"] == [0]


def won(winner, loser, **settings):
    beat(winner, loser, two_players(winner, loser, **settings))


def merge(guest):
    guest.post("auth/login/", LOGIN | {"merge_guest": True})


def test_only_the_first_guests_wins_are_rated(friend):
    account = Caller.registered(**LOGIN)
    for _ in range(3):
        won(guest := Caller.guest(), friend)
        merge(guest)
    assert (record(account), reasons(account)) == ((3, 0, 1, 1023.8), ["merged", "merged", None])
    assert record(friend) == (0, 3, 3, 934.8)


def test_so_are_only_the_first_guests_matches_in_play(friend):
    account, tables = Caller.registered(**LOGIN), []
    for _ in range(2):
        tables.append(two_players(guest := Caller.guest(), friend))
        merge(guest)
    waiting = friend.join((guest := Caller.guest()).create(rules={"seats": 2}))
    merge(guest)
    for table in (*tables, account.move(waiting, "start")):
        beat(account, friend, table)
    assert reasons(account) == [None, "merged", None]


@pytest.mark.parametrize(
    ("settings", "reason"),
    [
        ({"turn_seconds": 5, "hints": True}, None),
        ({"rules": {"rounds": 5}}, None),
        ({"rules": {"rounds": 4}}, "house_rules"),
        ({"rules": {"rotate_first_turn": False}}, "house_rules"),
        ({"rules": {"seats": 3}, "difficulty": "easy"}, "easy_opponent"),
        ({"rules": {"seats": 6}, "difficulty": "hard"}, None),
        ({"preset": "red_dog", "rules": {"seats": 3}, "difficulty": "hard"}, None),
        ({"stacked_cards": "2H"}, "not_counted"),
    ],
)
def test_only_a_presets_own_rules_are_rated(host, friend, settings, reason):
    table = friend.join(host.create(**settings | {"rules": {"seats": 2} | settings.get("rules", {})}))
    stopped(host.move(table, "start"), host, friend)
    assert reasons(host) == reasons(friend) == [reason]


def test_starting_with_empty_seats_is_still_rated(host, friend):
    table = host.create()
    friend.join(table, seat=3)
    beat(host, friend, host.move(table, "start", fill_with_bots=False))
    assert record(host) == (1, 0, 1, 1023.8)


def test_the_other_reasons_are_given(host, friend):
    stopped(host.create(preset="red_dog", rules={"seats": 1}, start=True), host)
    friend.join(table := host.create(start=True), seat=1)
    host.delete(at(new := host.move(host.rematch(stopped(table, host, friend)), "start"), "seats", 0))
    friend.delete(at(new, "seats", 1))
    assert (reasons(host), reasons(friend)) == (["unconfirmed_opponent", None, "no_opponent"], ["took_over"])


@pytest.mark.parametrize(("computers_chips", "rating"), [(196, 976.2), (195, 1023.8)])
def test_a_guest_cannot_remove_a_computer_that_is_ahead(host, friend, computers_chips, rating):
    table = host.create(start=True, difficulty="expert", rules={"seats": 2})
    Seat.objects.filter(table=table["id"], number=1).update(chips=computers_chips)
    friend.join(table, seat=1)
    table = friend.delete(at(table, "seats", 1))
    assert (table["result"]["winners"], table["seats"][0]["chips"]) == ([0], 205)
    assert record(host) == (1, 0, 1, rating)


def test_the_computers_decisions_are_not_those_of_whoever_takes_over(host, friend):
    table = host.create(start=True, difficulty="expert", rules={"seats": 2}, turn_seconds=5)
    table = host.move(host.move(table, "deal"), "pass")
    friend.join(table, seat=1)
    while table["turn"]["seat"] == 0:
        table = host.move(host.move(table, "deal"), "pass")
    run_out_the_clock(table)
    run_out_the_clock(host.read(table))
    assert history.silent_seats(storage.load_game(UUID(table["id"]))) == {1}


def clean_up():
    cleanup.clean_up(now=timezone.now() + timedelta(days=8))


def test_a_match_left_open_is_a_loss_for_whoever_it_waited_for(host, friend):
    table = two_players(host, friend)
    host.move(host.move(table, "deal"), "bet", amount=1)
    clean_up()
    assert (record(friend), record(host)) == ((0, 1, 1, 976.2), (0, 0, 0, 1000))
    [mine], [theirs] = (person.everything("me/matches/") for person in (friend, host))
    assert (mine["my_result"], mine["result"]["reason"], mine["counts"], mine["rated"]) == (
        *["abandoned"] * 2,
        True,
        True,
    )
    assert (theirs["why_not_counted"], theirs["rated"]) == ("abandoned", False)
    page = words_on(staff_with("void_table").get(f"/admin/games/table/{table['id']}/change/"))
    assert ("only as a loss for Friend" in page, "Void the match" in page) == (True, True)
    operations.void(table_id=UUID(table["id"]))
    assert record(friend) == (0, 0, 0, 1000)


@pytest.mark.parametrize(("meanwhile", "status"), [("vote", "abandoned"), ("deal", "playing"), ("resume", "playing")])
def test_only_play_keeps_a_match_without_a_clock_open(host, friend, monkeypatch, meanwhile, status):
    table, start = two_players(host, friend), timezone.now()
    monkeypatch.setattr(timezone, "now", lambda: start + timedelta(days=6))
    if meanwhile == "resume":
        operations.pause(table_id=UUID(table["id"]))
        operations.resume(table_id=UUID(table["id"]))
    else:
        host.move(table, "stop" if meanwhile == "vote" else "deal")
    cleanup.clean_up(now=start + timedelta(days=8))
    assert host.read(table)["status"] == status


def test_an_abandoned_loss_that_a_merge_unrates_leaves_the_totals(host, friend):
    won(account := Caller.registered(**LOGIN), friend)
    two_players(host, friend)
    clean_up()
    merge(host)
    assert (record(account), reasons(account)) == ((1, 0, 1, 1023.8), ["not_counted", None])


def test_a_paused_unrated_or_unconfirmed_match_blames_nobody_and_nor_do_staff(host, friend):
    operations.pause(table_id=UUID(two_players(host, friend)["id"]))
    operations.abandon(table_id=UUID(two_players(host, friend)["id"]))
    two_players(host, friend, rules={"ante": 6})
    two_players(host, friend, cards="2H")
    host.create(start=True, difficulty="easy")
    friend.move(friend.rematch(stopped(two_players(host, friend), host, friend)), "start")
    before = record(host), record(friend)
    clean_up()
    assert (record(host), record(friend)) == before
    assert not host.everything("tables/?mine=true&status=playing,paused")


@pytest.mark.parametrize(
    ("only_move", "reason"), [(None, "silent_opponent"), ("stop", "silent_opponent"), ("deal", None)]
)
def test_a_win_over_someone_who_never_decided_has_no_weight(host, friend, only_move, reason):
    table = two_players(host, friend, turn_seconds=5)
    host.move(host.move(table, "deal"), "bet", amount=1)
    while (table := host.read(table))["status"] == "playing":
        if table["turn"]["seat"] == 0:
            host.move(table, "deal" if "deal" in table["legal"] else "pass")
        elif only_move:
            friend.move(table, only_move)
            only_move = None
        else:
            run_out_the_clock(table)
    assert (table["result"]["winners"], reasons(host), reasons(friend)) == ([0], [reason], [None])


def test_a_decision_made_on_coming_back_from_away_is_a_decision(host, friend):
    table = two_players(host, friend, turn_seconds=5)
    while (table := host.read(table))["turn"]["deadline"]:
        run_out_the_clock(table)
    seat = table["turn"]["seat"]
    assert table["seats"][seat]["status"] == "away"
    (host, friend)[seat].move(table, "deal")
    assert history.silent_seats(storage.load_game(UUID(table["id"]))) == {1 - seat}
