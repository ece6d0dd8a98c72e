from datetime import datetime, timedelta
from uuid import UUID

import pytest

from games.models import Table
from games.services import deadlines, operations
from tests.support.client import at, two_players
from tests.support.clock import run_out_the_clock, tick_with_no_outage

WIDE_POSTS = "2C KC 2D KD 2H KH 2S KS 3C QC 3D QD 3H QH 3S QS"


@pytest.fixture
def table(host, friend):
    return two_players(
        host, friend, cards=WIDE_POSTS, rules={"rotate_first_turn": False}, turn_seconds=30, auto_deal=True
    )


def deadline_of(table):
    return datetime.fromisoformat(table["turn"]["deadline"])


def time_out(caller, table):
    run_out_the_clock(caller.read(table))
    return caller.read(table)


def test_the_default_move_is_played_at_the_deadline_and_once(host, table):
    assert tick_with_no_outage(deadline_of(table) - timedelta(milliseconds=1)) == 0
    assert [tick_with_no_outage(deadline_of(table)) for _ in range(2)] == [1, 0]
    assert [(turn["outcome"], turn["automatic"]) for turn in host.everything(at(table, "turns"))] == [("pass", True)]


def test_each_decision_has_its_own_deadline_and_a_vote_buys_no_time(host, friend):
    table = two_players(host, friend, cards=WIDE_POSTS, turn_seconds=30)
    assert deadline_of(host.move(table, "stop")) == deadline_of(table)
    assert deadline_of(time_out(host, table)) == deadline_of(table) + timedelta(seconds=30)


def test_an_away_seat_is_played_at_once_until_it_returns(host, friend, table):
    for _ in range(2):
        time_out(host, table)
        after = friend.move(table, "pass")
    assert (after["seats"][0]["status"], after["turn"]["seat"], after["turn"]["number"]) == ("away", 1, 6)
    friend.post(at(table, "seats", 0, "return"), expect="not_seated")
    assert host.post(at(table, "seats", 0, "return"))["seats"][0]["status"] == "in"
    assert friend.move(table, "pass")["turn"]["seat"] == 0


@pytest.mark.parametrize("who_returns", ["on turn", "other"])
def test_a_table_with_everyone_away_waits_with_no_deadline(host, friend, table, who_returns):
    for _ in range(4):
        waiting = time_out(host, table)
    assert (waiting["status"], waiting["turn"]["seat"], waiting["turn"]["deadline"]) == ("playing", 0, None)
    if who_returns == "on turn":
        assert host.move(table, "deal")["seats"][0]["status"] == "in"
    else:
        assert friend.post(at(table, "seats", 1, "return"))["turn"]["seat"] == 1
    assert host.read(table)["turn"]["deadline"]


@pytest.mark.parametrize("outage", [25, 600])
def test_after_an_outage_players_get_a_fresh_deadline(host, table, outage):
    began = deadline_of(table) - timedelta(seconds=30)
    tick_with_no_outage(began)
    deadlines.tick(began + timedelta(seconds=outage))
    after = host.read(table)
    assert (after["turn"]["number"], deadline_of(after)) == (1, began + timedelta(seconds=outage + 30))
    assert host.everything(at(table, "events"))[-1]["type"] == "deadline_changed"


def test_a_clock_that_had_nothing_to_do_is_not_an_outage(host, table):
    began = deadline_of(table) - timedelta(seconds=30)
    deadlines.clock_state(began - timedelta(hours=1))
    deadlines.tick(began + timedelta(seconds=0.2))
    assert (host.read(table), Table.objects.get().due_at) == (table, deadline_of(table))


def test_a_pause_stops_the_clock(host, table):
    operations.pause(table_id=UUID(table["id"]))
    assert tick_with_no_outage(deadline_of(table)) == 0
    assert host.read(table)["legal"] == {}
    host.move(table, "pass", expect="not_playing")
    operations.resume(table_id=UUID(table["id"]))
    assert deadline_of(host.read(table)) > deadline_of(table)


def test_a_quick_match_starts_with_computers_after_twenty_seconds(host):
    table = host.post("quick-match/")
    starts_at = datetime.fromisoformat(table["starts_at"])
    assert starts_at - datetime.fromisoformat(table["created_at"]) == timedelta(seconds=20)
    tick_with_no_outage(starts_at)
    assert [seat["kind"] for seat in host.read(table)["seats"]] == ["player", "bot", "bot", "bot"]


def test_one_broken_table_does_not_stall_the_others(host, friend, table):
    healthy = two_players(host, friend, turn_seconds=30)
    Table.objects.filter(id=table["id"]).update(secret="not hex")
    assert [tick_with_no_outage(deadline_of(healthy)) for _ in range(2)] == [1, 0]
    assert Table.objects.get(id=table["id"]).due_at > deadline_of(healthy)
