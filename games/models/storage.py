"""Loads and stores a game in a fixed handful of statements, however much has happened in it.

This is every move's path, and compiling its queries through the ORM would cost more than running them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

import orjson
from django.db import models

from games.engine.state import Player
from games.models.game import Game, Sitter, progress_of, restore_match
from games.models.history import Event, Transfer, Turn
from games.models.ranking import Standing
from games.models.table import Seat, SeatKind, Table
from inbetween_api import database
from inbetween_api.database import as_json, as_timestamp, rows_from_json

Row = dict[str, Any]

_read_table = database.RowReader(Table, "t")
_SEAT_ROWS = database.json_list_of_rows(
    "s.id, s.number, s.kind, s.user_id, s.difficulty, s.name, u.name,"
    " s.chips, s.has_left, s.is_away, s.wants_to_stop, s.missed_turns"
)
# One statement, so the seats and the table come from one moment.
_LOAD = f"""
    SELECT {_read_table.columns},
        (SELECT {_SEAT_ROWS} FROM games_seat s LEFT JOIN accounts_user u ON u.id = s.user_id WHERE s.table_id = t.id),
        (SELECT seen.version FROM games_table seen WHERE seen.id = t.id)
    FROM games_table t WHERE t.id
"""


def load_game(table_id: UUID) -> Game | None:
    rows = database.query(f"{_LOAD} = %s", [table_id.hex])
    return _game_from(rows[0]) if rows else None


def load_games(table_ids: Sequence[UUID]) -> list[Game]:
    """In the order given."""
    ids = as_json([{"id": table_id.hex} for table_id in table_ids])
    rows = database.query(f"{_LOAD} IN (SELECT id FROM {rows_from_json(Table, ['id'])} wanted)", [ids])
    games = {game.table.id: game for game in map(_game_from, rows)}
    return [games[table_id] for table_id in table_ids]


def lock_game(table_id: UUID, *, skip_locked: bool = False) -> Game | None:
    rows = database.query(f"{_LOAD} = %s{database.row_lock('t', skip_locked=skip_locked)}", [table_id.hex])
    if not rows:
        return None
    game = _game_from(rows[0])
    # After waiting for a lock, PostgreSQL gives the locked row as it is now but the subqueries as they were.
    version_of_the_seats = rows[0][-1]
    return game if version_of_the_seats == game.table.version else load_game(table_id)


def _game_from(row: Sequence[Any]) -> Game:
    table, seats, players = _read_table(row[:-2]), [], []
    for seat in sorted(orjson.loads(row[-2] or "[]"), key=lambda seat: seat[1]):
        seat_id, number, kind, user_id, *described, chips, left, away, wants_to_stop, missed = seat
        seats.append(Sitter(seat_id, number, kind, user_id and UUID(user_id), *described))
        players.append(Player(chips, kind != SeatKind.BOT, bool(left), bool(away), bool(wants_to_stop), missed))
    return Game(table, seats, restore_match(table, tuple(players)) if table.progress else None)


@dataclass(slots=True)
class Writes:
    """The rows that one change adds or updates, by column name."""

    events: list[Row] = field(default_factory=list)
    turns: list[Row] = field(default_factory=list)
    transfers: list[Row] = field(default_factory=list)
    seats: list[Row] = field(default_factory=list)
    standings: list[Row] = field(default_factory=list)


def _columns(model: type[models.Model]) -> list[str]:
    return [field.attname for field in model._meta.concrete_fields if not field.generated]


def _insert(model: type[models.Model]) -> str:
    columns = _columns(model)
    names = ", ".join(f'"{column}"' for column in columns)
    return f"INSERT INTO {model._meta.db_table} ({names}) SELECT {names} FROM {rows_from_json(model, columns)} r"


def _assignments(columns: Iterable[str], value: str) -> str:
    return ", ".join(f'"{column}" = {value.format(column)}' for column in columns)


_SEAT_STATE = ("chips", "has_left", "is_away", "wants_to_stop", "missed_turns", "outcome")
_TOTALS = ("wins", "draws", "losses", "net_chips", "rated_matches", "points")
_TABLE_STATE = ("status", "version", "ledger_length", "round", "pot")
_TABLE_TIMES = ("deadline", "due_at", "updated_at", "finished_at")

_UPDATE_TABLE = f"UPDATE games_table SET {_assignments((*_TABLE_STATE, *_TABLE_TIMES, 'progress'), '%s')} WHERE id = %s"
_UPDATE_SEATS = f"""
    UPDATE games_seat SET {_assignments(_SEAT_STATE, "r.{}")} FROM {rows_from_json(Seat, ("number", *_SEAT_STATE))} r
    WHERE games_seat.table_id = %s AND games_seat.number = r.number
"""
# Ordered, so that two matches ending at once with players in common cannot deadlock.
_ADD_TO_STANDINGS = f"""
    {_insert(Standing)} WHERE true ORDER BY user_id, period, preset
    ON CONFLICT (user_id, period, preset) DO UPDATE SET {_assignments(_TOTALS, "games_standing.{0} + excluded.{0}")}
"""
_INSERT_EVENTS, _INSERT_TURNS, _INSERT_TRANSFERS = _insert(Event), _insert(Turn), _insert(Transfer)


def store(game: Game, writes: Writes) -> None:
    table, match = game.table, game.match
    if match:
        table.round, table.pot, table.progress = match.round, match.pot, progress_of(match)
    table_id = table.id.hex
    state = [getattr(table, name) for name in _TABLE_STATE]
    times = [as_timestamp(getattr(table, name)) for name in _TABLE_TIMES]
    statements: list[database.Statement] = [
        (_UPDATE_TABLE, [*state, *times, table.progress and as_json(table.progress), table_id]),
        (_UPDATE_SEATS, [as_json(writes.seats), table_id]),
        (_INSERT_TURNS, [as_json(writes.turns)]),
        (_INSERT_TRANSFERS, [as_json(writes.transfers)]),
        (_INSERT_EVENTS, [as_json(writes.events)]),
    ]
    # PostgreSQL takes them all as one statement, so there it is free to leave out a part that is rarely needed.
    if writes.standings or not database.IS_POSTGRES:
        statements.append((_ADD_TO_STANDINGS, [as_json(writes.standings)]))
    database.write_together(statements)


def events_after(cursors: dict[UUID, int], *, most_each: int) -> list[tuple[UUID, int, str, Any, str]]:
    """Table, seq, type, time and unparsed data of the events past each table's cursor, in order."""
    wanted = as_json([{"table_id": table_id.hex, "seq": seq} for table_id, seq in cursors.items()])
    matching = f"e.table_id = c.table_id AND e.seq > c.seq AND e.seq <= c.seq + {most_each}"
    # A plain join would let PostgreSQL's planner scan the whole log while it still believes it small.
    source = (
        f"LATERAL (SELECT * FROM games_event e WHERE {matching} ORDER BY e.seq) e"
        if database.IS_POSTGRES
        else f"games_event e ON {matching}"
    )
    rows = database.query(
        f"SELECT e.table_id, e.seq, e.type, e.at, e.data FROM {rows_from_json(Event, ['table_id', 'seq'])} c"
        f" CROSS JOIN {source} ORDER BY e.seq",
        [wanted],
    )
    return [
        (database.read_uuid(table), seq, kind, database.read_timestamp(at), data) for table, seq, kind, at, data in rows
    ]
