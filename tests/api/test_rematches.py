"""A rematch needs consent, and a series adds up."""

import pytest

from games.engine.shuffle import Shoe
from games.models import Table
from games.selectors import rating, series
from tests.support.client import Caller, at, by_code, seats_of, stopped, two_players
from tests.support.clock import run_out_the_clock

ONE_POT = {"on_empty_pot": "end"}


@pytest.fixture
def old(host, friend, monkeypatch):
    monkeypatch.setattr(rating, "has_the_presets_rules", lambda table: True)
    return stopped(two_players(host, friend, rules=ONE_POT), host, friend)


def take_the_pot(person, table):
    table = person.move(table, "deal")
    return person.move(table, "bet", amount=table["pot"])


def record(person):
    stats = person.get("me/stats/")
    return len(person.everything("me/matches/")), stats["matches"], stats["rated_matches"], stats["rating"]


def test_matches_that_someone_never_came_to_cost_them_nothing_and_earn_nothing(host, friend, old, first_bet_wins):
    table = old
    for _ in range(3):
        table = host.patch(at(host.rematch(table)), {"turn_seconds": 5, "start": True})
        assert seats_of(table, "confirmed") == [True, False]
        assert take_the_pot(host, table)["result"]["winners"] == [0]
    assert (record(friend), record(host)) == ((1, 1, 1, 1000), (4, 4, 1, 1000))
    friend.rematch(table)
    assert record(friend) == (1, 1, 1, 1000)


@pytest.mark.parametrize("started", [False, True])
@pytest.mark.parametrize("way", ["rematch", "join", "old link", "sit", "return"])
def test_each_way_of_coming_confirms(host, friend, old, way, started, first_bet_wins):
    new = host.rematch(old)
    if started:
        host.move(new, "start")
    paths = {"rematch": at(old, "rematch"), "join": by_code(new, "join"), "old link": by_code(old, "join")}
    answer = friend.post((paths | {"sit": at(new, "seats"), "return": at(new, "seats", 1, "return")})[way])
    assert (answer["id"], seats_of(answer, "confirmed")) == (new["id"], [True, True])
    friend.post(by_code(new, "join"), expect="already_seated")
    take_the_pot(host, new if started else host.move(new, "start"))
    assert record(friend) == (2, 2, 2, 977.3)


@pytest.mark.parametrize("move", ["deal", "stop"])
def test_a_move_confirms_unless_it_is_refused(host, friend, old, move):
    new = host.patch(at(host.rematch(old)), {"rules": {"first_seat": 1}, "start": True})
    friend.move(new, "pass", expect="illegal_action")
    assert seats_of(friend.read(new), "confirmed") == [True, False]
    assert seats_of(friend.move(new, move), "confirmed") == [True, True]


def test_giving_up_an_unconfirmed_seat_costs_nothing(host, friend, old):
    new = host.move(host.rematch(old), "start")
    assert friend.delete(at(new, "seats", 1))["status"] == "finished"
    assert record(friend) == (1, 1, 1, 1000)


@pytest.fixture
def with_a_shared_device(host, friend):
    table = host.create(rules={"seats": 3, **ONE_POT})
    host.post(at(table, "seats"), {"kind": "local", "name": "Maya"})
    friend.join(table)
    return host.move(table, "start")


def test_those_on_a_device_follow_its_holder(host, friend, with_a_shared_device):
    new = friend.rematch(old := stopped(with_a_shared_device, host, friend))
    assert (seats_of(new, "confirmed"), new["host_confirmed"]) == ([False, False, True], False)
    new = host.rematch(old)
    assert (seats_of(new, "confirmed"), new["host_confirmed"]) == ([True] * 3, True)
    friend.move(new, "start", expect="not_host")


def test_one_person_on_a_device_can_vote_alone(host, friend, with_a_shared_device):
    assert seats_of(host.move(with_a_shared_device, "stop", seat=1), "wants_to_stop") == [False, True, False]
    friend.move(with_a_shared_device, "stop", seat=1, expect="not_seated")


def test_those_who_came_can_start_without_the_host(host, friend, with_a_shared_device, monkeypatch):
    # The computers play first, and must not end the match by taking the pot.
    monkeypatch.setattr(Table, "shoe", lambda table: Shoe(bytes(32), stacked_cards=("5H", "6H", "8S", "9S")))
    new = friend.rematch(stopped(with_a_shared_device, host, friend))
    friend.move(new, "start", drop_unconfirmed=True, fill_with_bots=False, expect="not_enough_players")
    assert friend.read(new) == new
    started = friend.move(new, "start", drop_unconfirmed=True)
    assert (seats_of(started, "kind"), started["is_host"]) == (["bot", "bot", "player"], True)
    assert host.join(new, seat=0)["my_seats"] == [0]


def test_a_host_with_no_seat_is_unconfirmed_too(host, friend, stranger):
    table = host.create(sit=False)
    for person in (friend, stranger):
        person.join(table)
    new = friend.rematch(stopped(host.move(table, "start"), friend, stranger))
    stranger.move(new, "start", expect="not_host")
    assert friend.move(new, "start", drop_unconfirmed=True)["host"] == host.user["id"]


def test_a_host_who_starts_is_not_dropped(host, friend, old):
    started = host.move(friend.rematch(old), "start", drop_unconfirmed=True)
    assert seats_of(started, "name", "confirmed") == [("Host", True), ("Friend", True)]


def test_a_rematch_offers_the_seats_that_the_table_had(host, friend):
    table = friend.join(host.create())
    for _ in range(2):
        table = host.rematch(stopped(host.move(table, "start", fill_with_bots=False), host, friend))
        assert (table["rules"]["seats"], len(table["seats"])) == (4, 2)


def test_a_series_adds_up_each_persons_matches(host, friend, stranger, with_a_shared_device, first_bet_wins):
    first = take_the_pot(host, with_a_shared_device)
    second = host.patch(at(host.rematch(first)), {"rules": {"first_seat": 1}, "start": True})
    second = take_the_pot(host, second)
    third = friend.rematch(second)
    stranger.post(by_code(first, "watch"))
    whole = stranger.get(at(third, "series"))
    ids = [table["id"] for table in (first, second, third)]
    assert [(match["previous"], match["id"]) for match in whole["matches"]] == list(
        zip([None, *ids], ids, strict=False)
    )
    assert [tuple(total.values()) for total in whole["totals"]] == [
        (host.user["id"], "Host", 2, 1, 0, 5),
        (None, "Maya", 2, 1, 0, 5),
        (friend.user["id"], "Friend", 1, 0, 0, -5),
    ]
    assert [total["wins"] for total in host.get(at(first, "series"))["totals"]] == [1, 0, 0]
    stranger.get(at(second, "series"), expect="not_found")


def test_a_long_series_gives_its_latest_matches(host, monkeypatch):
    monkeypatch.setattr(series, "MOST_MATCHES", 2)
    tables = [stopped(host.create(start=True), host)]
    for _ in range(2):
        tables.append(stopped(host.move(host.rematch(tables[-1]), "start"), host))
    assert [match["id"] for match in host.get(at(tables[2], "series"))["matches"]] == [t["id"] for t in tables[1:]]


def test_the_clock_cannot_confirm_anyone(host, friend, old):
    new = host.patch(at(host.rematch(old)), {"rules": {"first_seat": 1}, "turn_seconds": 5, "start": True})
    for _ in range(2):
        run_out_the_clock(host.read(new))
    assert seats_of(host.read(new), "confirmed") == [True, False]


def test_a_rematch_on_an_older_table_leads_to_the_newest(host, friend, old):
    newest = host.rematch(stopped(host.move(host.rematch(old), "start"), host, friend))
    assert friend.rematch(old, expect=200)["id"] == Caller().get(by_code(old))["id"] == newest["id"]


def test_quick_match_keeps_out_of_a_rematch_that_awaits_someone(host, friend, stranger):
    table = friend.join(host.create(visibility="public"))
    new = host.rematch(stopped(host.move(table, "start", fill_with_bots=False), host, friend))
    stranger.delete(at(elsewhere := stranger.post("quick-match/"), "seats", 0))
    friend.rematch(table)
    assert elsewhere["id"] != stranger.post("quick-match/")["id"] == new["id"]
