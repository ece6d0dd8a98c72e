"""A long run of turns that need no person is played in stretches, with the lock free between them."""

from datetime import timedelta

import pytest
from django.db import OperationalError, connection
from django.utils import timezone

from accounts import limits
from games.models import Table, storage
from games.records.audit import audit_all
from games.services import change as changes
from games.services import operations
from games.services.change import Change
from tests.support.client import at
from tests.support.clock import tick_with_no_outage

RULES = {"seats": 6, "rounds": 40, "starting_chips": 100_000, "max_bet": 10, "ties": "draw"}
LONG = {"preset": "acey_deucey", "rules": RULES, "sit": False, "turn_seconds": 5}
KEY = {"Idempotency-Key": "start"}


@pytest.fixture
def dying(monkeypatch):
    """The database fails the request between its stretches."""

    def fail(_):
        raise OperationalError

    with monkeypatch.context() as patch:
        patch.setattr(Change, "play_a_stretch", fail)
        yield patch


@pytest.mark.parametrize("headers", [None, KEY])
def test_the_answer_has_the_whole_match_though_few_turns_are_played_under_a_lock(
    transactional_db, host, monkeypatch, headers
):
    locked, choose = [], changes.automatic_move

    def watch(match, *args, **kwargs):
        if match.turn and connection.in_atomic_block:
            locked.append(match.turn.number)
        return choose(match, *args, **kwargs)

    monkeypatch.setattr(changes, "automatic_move", watch)
    table = host.create(**LONG)
    answer = host.post(at(table, "start"), headers=headers)
    assert len(set(locked)) == changes.TURNS_UNDER_THE_LOCK
    assert (answer["table"]["status"], answer["table"]["round"]) == ("finished", 40)
    assert answer["events"] == host.everything(at(table, "events") + f"?after={table['version']}")
    assert Table.objects.get().due_at is None
    if headers:
        assert host.post(at(table, "start"), headers=headers) == answer


def test_the_clock_finishes_a_run_that_its_request_could_not(host, dying):
    table = host.post("tables/", {**LONG, "start": True}, headers=KEY)
    assert (table["status"], table["turn"]["deadline"]) == ("playing", None)
    assert host.post("tables/", {**LONG, "start": True}, headers=KEY) == table
    dying.undo()
    assert tick_with_no_outage(timezone.now()) == 0
    later, ticks = timezone.now() + changes.CLOCK_TAKES_OVER_AFTER + timedelta(seconds=1), 0
    while tick_with_no_outage(later):
        ticks += 1
    assert ticks == -(-(240 - changes.TURNS_UNDER_THE_LOCK) // changes.TURNS_A_STRETCH)
    assert [turn["number"] for turn in host.everything(at(table, "turns"))] == list(range(1, 241))
    assert [faults for _, faults in audit_all()] == [[]]


def test_a_stretch_worked_out_before_another_change_is_dropped(host, dying):
    host.create(**LONG, start=True)
    dying.undo()
    stale = Change(storage.load_game(Table.objects.get().id))
    operations.pause(table_id=stale.table.id)
    version = Table.objects.get().version
    assert not stale.play_a_stretch()
    assert Table.objects.values_list("status", "version").get() == ("paused", version)


def test_a_long_run_counts_as_several_tables_against_the_limit(host, settings, monkeypatch):
    settings.RATE_LIMITS = True
    monkeypatch.setattr(limits, "NEW_TABLES", limits.WorkerLimit("new tables", 4, 600))
    host.create()
    host.create(**LONG, start=True)
    host.post("tables/", expect="throttled")
