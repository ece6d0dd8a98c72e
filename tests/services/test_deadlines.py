from datetime import datetime, timedelta
from uuid import UUID

import pytest
from django.utils import timezone

from games.models import ClockState, Table
from games.services import deadlines, operations
from games.services.upkeep.gauges import of_tables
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


@pytest.fixture
def system_time(db, monkeypatch):
    """Sets the time, in seconds from now, and runs the clock for `seconds` from there."""
    began = timezone.now()

    def run_from(start, seconds=0):
        for tenths in range(0, seconds * 10 + 1, 4):
            monkeypatch.setattr(timezone, "now", lambda at=start + tenths / 10: began + timedelta(seconds=at))
            deadlines.tick()

    run_from(0)
    return run_from


def seconds_left(moment):
    return round((datetime.fromisoformat(moment) - timezone.now()).total_seconds())


def test_a_restart_adds_only_the_outage_and_a_grace(system_time, host, friend):
    table = two_players(host, friend, turn_seconds=86_400)
    ClockState.objects.update_or_create(
        id=1, defaults=dict.fromkeys(("beat_at", "resumed_at", "cleaned_at"), timezone.now() + timedelta(hours=23))
    )
    system_time(23 * 3600 + 4, 4)
    assert deadline_of(host.read(table)) - deadline_of(table) == timedelta(seconds=4) + deadlines.GRACE


def test_a_move_just_after_an_outage_gives_the_next_player_no_more_than_their_time(
    system_time, host, table, monkeypatch
):
    system_time(0, 20)
    with monkeypatch.context() as patch:
        patch.setattr(deadlines, "_handle", lambda *_: False)
        system_time(100)
    moved = host.move(table, "pass")
    system_time(100, 4)
    assert host.read(table) == moved


def test_a_moment_with_the_system_clock_an_hour_fast_stops_no_timeout(system_time, host, friend, stranger, table):
    system_time(0, 20)
    system_time(3620, 2)
    queueing = stranger.post("quick-match/")
    system_time(23, 4)
    assert 0 < seconds_left(host.read(table)["turn"]["deadline"]) <= 20
    assert 0 < seconds_left(stranger.read(queueing)["starts_at"]) <= 20
    system_time(27, 20)
    assert (host.read(table)["turn"]["number"], stranger.read(queueing)["status"]) == (2, "playing")
    later = two_players(host, friend, turn_seconds=5)
    system_time(47, 6)
    assert host.read(later)["version"] > later["version"]


def test_a_server_whose_time_runs_ahead_is_no_outage(host, table):
    began = deadline_of(table) - timedelta(seconds=30)
    tick_with_no_outage(began + timedelta(seconds=5))
    for second in range(20):
        deadlines.tick(began + timedelta(seconds=second))
        deadlines.tick(began + timedelta(seconds=second + 5))
    assert host.read(table) == table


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


def test_the_clocks_lateness_is_that_of_its_oldest_missed_deadline(table, monkeypatch):
    moments = iter([deadline_of(table) + timedelta(seconds=seconds) for seconds in (-1, 7)])
    monkeypatch.setattr(timezone, "now", lambda: next(moments))
    assert [of_tables()["inbetween_clock_lateness_seconds"][1] for _ in range(2)] == [0, 7]
