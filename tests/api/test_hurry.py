"""A silent person holds nobody up."""

from datetime import datetime, timedelta
from uuid import UUID

import pytest
from django.utils import timezone

from games.services import deadlines, operations
from games.services.upkeep import cleanup
from games.verifier.replay import verify
from tests.support.client import at, seats_of, two_players
from tests.support.clock import run_out_the_clock, tick_with_no_outage

CARDS = "3H QS 2C KC 2D KD 3D QD"


@pytest.fixture
def table(host, friend):
    return two_players(host, friend, cards=CARDS, rules={"rounds": 2})


def deadline_of(table):
    return datetime.fromisoformat(table["turn"]["deadline"])


def test_a_hurried_turn_is_played_by_default_and_the_seat_is_away_at_once(host, friend, table):
    before = timezone.now()
    answer = friend.post(at(table, "hurry"), {"turn": 1})
    [event], deadline = answer["events"], deadline_of(answer["table"])
    assert (event["type"], event["data"]["turn"]) == ("deadline_changed", answer["table"]["turn"])
    assert before <= deadline - timedelta(seconds=30) <= timezone.now()
    assert friend.post(at(table, "hurry")) == {"table": answer["table"], "events": []}
    assert (tick_with_no_outage(deadline - timedelta(seconds=1)), tick_with_no_outage(deadline)) == (0, 1)
    after = friend.read(table)
    assert (seats_of(after, "status"), after["turn"]["seat"], after["turn"]["deadline"]) == (["away", "in"], 1, None)
    [turn] = friend.everything(at(table, "turns"))
    assert (turn["outcome"], turn["automatic"]) == ("pass", True)
    friend.play_out(table)
    assert verify(friend.send("get", at(table, "export")).content).turns == 4
    assert friend.get(at(table, "review"))["results"][0]["automatic"]


def test_a_decision_ends_the_hurry_and_a_vote_does_not(host, friend, table):
    hurried = friend.move(table, "hurry")
    assert host.move(table, "stop", agree=False)["turn"] == hurried["turn"]
    assert host.move(table, "deal")["turn"]["deadline"] is None
    assert tick_with_no_outage(deadline_of(hurried)) == 0


def test_who_and_what_cannot_be_hurried(host, friend, stranger, table):
    host.move(table, "hurry", expect="illegal_action")
    friend.move(table, "hurry", turn=2, expect="stale_turn")
    timed = two_players(host, friend, visibility="public")
    friend.move(timed, "hurry", expect="illegal_action")
    stranger.move(timed, "hurry", expect="not_seated")
    friend.move(friend.join(host.create()), "hurry", expect="not_playing")


def test_an_outage_gives_the_thirty_seconds_again_and_a_pause_ends_them(friend, table):
    deadline = deadline_of(friend.move(table, "hurry"))
    tick_with_no_outage(deadline - timedelta(seconds=29))
    deadlines.tick(deadline + timedelta(seconds=5))
    assert deadline_of(friend.read(table)) == deadline + timedelta(seconds=35)
    operations.pause(table_id=UUID(table["id"]))
    operations.resume(table_id=UUID(table["id"]))
    assert friend.read(table)["turn"]["deadline"] is None


def test_someone_away_who_hurries_is_back(host, friend, table):
    run_out_the_clock(friend.move(table, "hurry"))
    hurried = host.move(table, "hurry")
    assert seats_of(hurried, "status") == ["in", "in"]
    run_out_the_clock(hurried)
    assert host.play_out(table)["status"] == "finished"


def test_a_match_plays_out_for_a_host_who_is_broke_when_the_other_walks_off(host, friend):
    rules = {"seats": 4, "starting_chips": 20}
    table = two_players(host, friend, rules=rules, turn_seconds=5, cards="3H 5S KD")
    assert seats_of(host.move(host.move(table, "deal"), "bet", amount=15), "status")[0] == "out"
    for _ in range(4):
        run_out_the_clock(host.read(table))
    assert host.read(table)["status"] == "finished"


def test_the_others_may_start_once_a_hurried_host_has_not_answered(host, friend):
    table = friend.join(host.create())
    host.post(at(table, "hurry-host"), expect="illegal_action")
    deadline = datetime.fromisoformat(friend.post(at(table, "hurry-host"))["host_deadline"])
    friend.move(table, "start", expect="not_host")
    tick_with_no_outage(deadline)
    started = friend.move(table, "start", drop_unconfirmed=True)
    assert (started["status"], started["host_deadline"], started["host"]) == ("playing", None, host.user["id"])
    assert seats_of(started, "confirmed") == [False, True, True, True]


@pytest.mark.parametrize(("method", "path"), [("post", "seats/0/return/"), ("patch", "")])
def test_a_hurried_host_who_answers_keeps_the_start(host, friend, method, path):
    table = friend.post(at(friend.join(host.create()), "hurry-host"))
    assert host.call(method, at(table) + path)["host_deadline"] is None
    assert tick_with_no_outage(datetime.fromisoformat(table["host_deadline"])) == 0
    friend.move(table, "start", expect="not_host")


def test_the_clean_up_waits_for_a_long_clock(host):
    table = host.create(start=True, turn_seconds=14 * 24 * 3600)
    abandoned = [cleanup.clean_up(now=timezone.now() + timedelta(days=days))["tables"] for days in (13, 15, 22)]
    assert (abandoned, host.read(table)["status"]) == ([0, 0, 1], "abandoned")
