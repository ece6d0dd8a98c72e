"""What is stored of a table, and how one stored by another release is read."""

import json
from datetime import UTC, datetime
from typing import get_args
from uuid import UUID, uuid4

import pytest
from django.db import models

from games.engine.options import DASHAIN, OPTIONS
from games.engine.rules import ADDED_OPTIONS, RULES_VERSION
from games.engine.state import Outcome
from games.engine.step import EventType, TransferKind
from games.models import Event, NoticeType, Seat, Series, Table, Transfer, Turn, storage
from games.services.change import changing
from games.verifier.reading import read_match
from inbetween_api.db import database
from rig.server import ROOT
from tests.support.client import at

RELEASED_EXPORT = ROOT / "tests/fixtures/exports/dashain-v1.json"


def test_every_option_since_the_first_release_says_how_older_tables_play():
    assert OPTIONS.keys() - json.loads(RELEASED_EXPORT.read_bytes())["rules"].keys() == ADDED_OPTIONS.keys()


def test_a_missing_option_keeps_the_old_behaviour_whatever_the_preset_now_says(host, monkeypatch):
    table = host.create(rules={"ante": 7}, stacked_cards="7H 7S")
    Table.objects.update(rules={name: value for name, value in table["rules"].items() if name not in ADDED_OPTIONS})
    monkeypatch.setitem(DASHAIN.defaults, "pair_bonus", 9)
    assert host.read(table) == host.get("tables/?mine=true")["results"][0] == table
    assert host.patch(at(table), {"hints": True, "start": True})["rules"] == table["rules"]
    assert host.post(at(table, "deal"))["events"][1]["data"]["turn"]["net"] == 0
    assert read_match(RELEASED_EXPORT.read_bytes()).rules.pair_bonus == 0


def test_the_engine_refuses_a_table_with_a_later_rules_version(host):
    playing, waiting = host.create(start=True), host.create()
    Table.objects.update(rules_version=RULES_VERSION + 1)
    assert "needs a later release" in host.move(playing, "deal", expect="illegal_action")["detail"]
    assert "needs a later release" in host.move(waiting, "start", expect="illegal_action")["detail"]
    assert (host.read(playing), host.read(waiting)) == (playing, waiting)


def another_value(field, other_table):
    match field:
        case models.ForeignKey(name="in_series"):
            return Series.objects.create(id=uuid4()).id
        case models.ForeignKey():
            return other_table.id if field.related_model is Table else None
        case models.JSONField():
            values = {"rules": getattr(other_table, "rules", None), "progress": None, "takeover": {"turn": 3}}
            return values.get(field.name, [["é", "2"]])
        case models.FloatField():
            return 0.25
        case models.DateTimeField():
            return datetime(2001, 2, 3, 4, 5, 6, 789, UTC)
        case models.BooleanField():
            return not field.value_from_object(other_table)
        case models.IntegerField():
            return 77
    return "acey_deucey" if field.name == "preset" else "ab"


# The change itself works the deadline out.
SETTABLE = [field for field in Table._meta.concrete_fields if field.name not in ("id", "deadline", "folded_name")]


@pytest.mark.parametrize("field", SETTABLE, ids=lambda field: field.name)
def test_a_change_stores_any_column_of_its_table(host, field):
    table_id, other = UUID(host.create()["id"]), Table.objects.get(id=host.create()["id"])
    other.rules["ante"] += 1
    value = another_value(field, other)
    with changing(table_id) as change:
        setattr(change.table, field.attname, value)
    assert getattr(Table.objects.get(id=table_id), field.attname) == value


SEAT_COLUMNS = [field for field in Seat._meta.concrete_fields if field.name not in ("id", "table", "folded_name")]


@pytest.mark.parametrize("field", SEAT_COLUMNS, ids=lambda field: field.name)
def test_a_change_stores_and_loads_any_column_of_a_seat(host, field):
    table_id = UUID(host.create()["id"])
    with changing(table_id) as change:
        [seat] = change.game.seats
        value = another_value(field, seat)
        setattr(seat, field.attname, value)
    for stored in (Seat.objects.get(), storage.load_game(table_id).seats[0]):
        assert (got := getattr(stored, field.attname), type(got)) == (value, type(value))


def test_a_match_is_loaded_as_it_was_stored(host):
    table_id = UUID(host.move(host.create(start=True, stacked_cards="3H QS"), "deal")["id"])
    with changing(table_id) as change:
        player = change.match.players[0]
        changed = player._make(not value if isinstance(value, bool) else value + 1 for value in player)
        players = (changed._replace(is_person=True), *change.match.players[1:])
        change.game.match = change.match._replace(players=players)
        change.finish = lambda: change._store_with(())
    assert storage.load_game(table_id).match == change.game.match


def test_a_change_made_inside_a_json_column_is_stored(host):
    table_id = UUID(host.create()["id"])
    with changing(table_id) as change:
        change.table.rules["ante"] = 7
    assert Table.objects.get(id=table_id).rules["ante"] == 7


def test_a_change_that_only_queues_a_notice_is_stored(host):
    with changing(UUID(host.create()["id"])) as change:
        change.journal.notify(NoticeType.REMOVED, change.table.host_id)
    assert [notice["type"] for notice in host.everything("notices/")] == ["removed"]


@pytest.mark.postgres
def test_loading_a_table_is_planned_once_and_not_for_every_move(host):
    table_id = UUID(host.create()["id"])
    custom_plans = "SELECT sum(custom_plans) FROM pg_prepared_statements WHERE statement LIKE '%%games_series e%%'"
    counts = []
    for _ in range(2):
        for _ in range(10):
            storage.load_game(table_id)
        counts += database.query(custom_plans)
    assert counts[0] == counts[1] != (None,)


@pytest.mark.parametrize(
    ("model", "field", "names"),
    [(Event, "type", EventType), (Transfer, "kind", TransferKind), (Turn, "outcome", Outcome)],
)
def test_every_name_that_the_engine_gives_fits_its_column(model, field, names):
    """SQLite would store a longer one without complaint."""
    assert max(map(len, get_args(names))) <= model._meta.get_field(field).max_length


def test_raw_sql_reads_a_time_as_the_orm_does(host):
    stored = Table.objects.get(id=host.create()["id"])
    assert storage.load_game(stored.id).table.created_at.isoformat() == stored.created_at.isoformat()
