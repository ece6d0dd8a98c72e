"""Loads and stores a game in a fixed handful of statements, however much has happened in it.

Every move runs this code. It is raw SQL because compiling the queries in the ORM would cost more than running them.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from typing import Any
from uuid import UUID

import orjson
from django.db import models

from games.models.game import Game, restore_match
from games.models.history import Event, Transfer, Turn
from games.models.ranking import Standing
from games.models.seat import Seat
from games.models.series import Role, Series
from games.models.table import Table
from inbetween_api.db import database, transactions
from inbetween_api.db.database import as_json, rows_from_json
from live.models import QueuedNotice

Row = dict[str, Any]

_read_table, _table_row = database.RowReader(Table, "t"), database.RowWriter(Table)
_read_seat, _seat_row = database.RowReader(Seat, "s", in_json=True), database.RowWriter(Seat)
_SEAT_ROWS = database.json_list_of_rows(f"{_read_seat.columns}, u.name")
_read_series = database.RowReader(Series, "e")
_ROLES = f"""
    SELECT {database.json_list_of_rows("a.role, a.user_id")} FROM games_access a
    WHERE a.series_id = t.in_series_id AND a.role IN ('{Role.WATCHER}', '{Role.REMOVED}')
        AND a.since <= t.place_in_series AND (a.until IS NULL OR a.until > t.place_in_series)
"""
# One statement, so that all the parts come from one snapshot of the database.
_LOAD = f"""
    SELECT {_read_table.columns}, {_read_series.columns},
        (SELECT {_SEAT_ROWS} FROM games_seat s LEFT JOIN accounts_user u ON u.id = s.user_id WHERE s.table_id = t.id),
        ({_ROLES}),
        t.{database.ROW_ADDRESS}, (SELECT seen.{database.ROW_ADDRESS} FROM games_table seen WHERE seen.id = t.id)
    FROM games_table t JOIN games_series e ON e.id = t.in_series_id WHERE t.id {database.in_list("uuid")}
"""


def load_game(table_id: UUID) -> Game | None:
    return next(iter(load_games([table_id])), None)


def load_games(table_ids: Sequence[UUID]) -> list[Game]:
    """Load these tables' games, in the order given."""
    games = {game.table.id: game for game in map(_game_from, database.query(_LOAD, [_id_list(table_ids)]))}
    return [games[table_id] for table_id in table_ids if table_id in games]


def lock_game(table_id: UUID, *, skip_locked: bool = False) -> Game | None:
    return transactions.read(table_id, lambda: lock_games([table_id], skip_locked=skip_locked).get(table_id))


def lock_games(table_ids: Sequence[UUID], *, skip_locked: bool) -> dict[UUID, Game]:
    games = {}
    for row in database.query(_LOAD + database.row_lock("t", skip_locked=skip_locked), [_id_list(table_ids)]):
        # After waiting for a lock, PostgreSQL returns the locked row as it is now, but the subqueries as they were.
        game, is_current = _game_from(row), row[-2] == row[-1]
        games[game.table.id] = game if is_current else load_games([game.table.id])[0]
    return games


def _id_list(table_ids: Iterable[UUID]) -> str:
    return database.as_list([table_id.hex for table_id in table_ids])


def _game_from(row: Sequence[Any]) -> Game:
    *columns, seat_rows, role_rows, _, _ = row
    table, series = _read_table(columns[: _read_table.width]), _read_series(columns[_read_table.width :])
    roles = frozenset((Role(role), database.read_uuid(user_id)) for role, user_id in orjson.loads(role_rows or "[]"))
    seats = sorted(map(_seat_from, orjson.loads(seat_rows or "[]")), key=lambda seat: seat.number)
    return Game(table, seats, restore_match(table, seats) if table.progress else None, series, roles)


def _seat_from(row: list[Any]) -> Seat:
    account_name, seat = row.pop(), _read_seat(row)
    seat.account_name = account_name
    return seat


@dataclass
class Writes:
    """The rows that one change adds, by column name, and the seats that it changes."""

    events: list[Row] = field(default_factory=list)
    turns: list[Row] = field(default_factory=list)
    transfers: list[Row] = field(default_factory=list)
    seats: list[Seat] = field(default_factory=list)
    notices: list[Row] = field(default_factory=list)


def _insert(model: type[models.Model]) -> str:
    return database.insert_from_json(model, database.RowWriter(model).columns)


def _columns_but_id(model: type[models.Model]) -> list[str]:
    return [column for column in database.RowWriter(model).columns if column != "id"]


def _assignments(columns: Iterable[str], value: str) -> str:
    return ", ".join(f'"{column}" = {value.format(column)}' for column in columns)


def _update(model: type[models.Model], table_column: str) -> str:
    """An UPDATE that takes the rows, then the tables' ids, so the planner uses an index even if it expects few rows."""
    name, columns = model._meta.db_table, _columns_but_id(model)
    return f"""
        UPDATE {name} SET {_assignments(columns, "r.{}")} FROM {rows_from_json(model, ("id", *columns))} r
        WHERE {name}.id = r.id AND {name}.{table_column} {database.in_list("uuid")}
    """


TOTALS = ("wins", "draws", "losses", "net_chips", "rated_matches", "points")

_UPDATE_TABLES, _UPDATE_SEATS = _update(Table, "id"), _update(Seat, "table_id")
_STANDING = ("user_id", "period", "preset", *TOTALS)
_ADD_TO_STANDINGS = f"""
    INSERT INTO games_standing ({", ".join(_STANDING)}, listed)
    SELECT {", ".join(_STANDING)}, (SELECT is_active AND on_leaderboard FROM accounts_user u WHERE u.id = r.user_id)
    FROM {rows_from_json(Standing, _STANDING)} r WHERE true
    ON CONFLICT (user_id, period, preset) DO UPDATE SET {_assignments(TOTALS, "games_standing.{0} + excluded.{0}")}
"""
_INSERT_EVENTS, _INSERT_TURNS, _INSERT_TRANSFERS = _insert(Event), _insert(Turn), _insert(Transfer)
_QUEUE_NOTICES = database.insert_from_json(QueuedNotice, _columns_but_id(QueuedNotice))


def fingerprint(game: Game) -> tuple[bytes, object]:
    return _table_row.fingerprint(game.table), game.roles


seat_fingerprint = _seat_row.fingerprint


def store(changes: Sequence[tuple[Game, Writes]]) -> None:
    """Store every column of each table, and the rows that its change adds or updates."""

    def gathered(kind: str) -> str:
        return as_json([row for _, writes in changes for row in getattr(writes, kind)])

    ids = _id_list(game.table.id for game, _ in changes)
    statements: list[database.Statement] = [
        (_UPDATE_TABLES, [as_json([_table_row(game.table.refolded()) for game, _ in changes]), ids]),
        (_UPDATE_SEATS, [_seat_rows(seat for _, writes in changes for seat in writes.seats), ids]),
        (_INSERT_TURNS, [gathered("turns")]),
        (_INSERT_TRANSFERS, [gathered("transfers")]),
        (_INSERT_EVENTS, [gathered("events")]),
        (_QUEUE_NOTICES, [gathered("notices")]),
    ]
    database.write_together(statements)


def store_seats(seats: Sequence[Seat]) -> None:
    """For what is worked out after a change is stored, such as a match's points."""
    database.query(_UPDATE_SEATS, [_seat_rows(seats), _id_list({seat.table_id for seat in seats})])


def _seat_rows(seats: Iterable[Seat]) -> str:
    return as_json([_seat_row(seat.refolded()) for seat in seats])


def add_to_standings(rows: Sequence[Row]) -> None:
    database.query(_ADD_TO_STANDINGS, [as_json(rows)])


def events_after(cursors: dict[UUID, int], *, most_each: int) -> list[tuple[UUID, int, str, Any, str]]:
    """Table, seq, type, time and unparsed data of the events past each table's cursor, in order."""
    wanted = as_json([{"table_id": table_id.hex, "seq": seq} for table_id, seq in cursors.items()])
    matching = f"e.table_id = c.table_id AND e.seq > c.seq AND e.seq <= c.seq + {most_each}"
    rows = database.query(
        f"SELECT e.table_id, e.seq, e.type, e.at, e.data FROM {rows_from_json(Event, ['table_id', 'seq'])} c"
        f" {database.join_by_index('games_event', 'e', matching)} ORDER BY e.seq",
        [wanted],
    )
    return [
        (database.read_uuid(table), seq, kind, database.read_timestamp(at), data) for table, seq, kind, at, data in rows
    ]
