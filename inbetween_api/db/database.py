"""Raw SQL for the few statements of a move, and the syntax that differs between PostgreSQL and SQLite."""

import zlib
from collections.abc import Callable, Iterable, Sequence
from datetime import UTC, datetime
from functools import cache, lru_cache
from operator import attrgetter
from typing import Any, Generic, TypeVar
from uuid import UUID

import orjson
from django.conf import settings
from django.db import connections, models
from django.db.models.base import ModelState
from psycopg.errors import LockNotAvailable

from inbetween_api.db import postgres

IS_POSTGRES = "postgresql" in str(settings.DATABASES["default"]["ENGINE"])

Statement = tuple[str, Sequence[Any]]
ModelT = TypeVar("ModelT", bound=models.Model)


ROW_ADDRESS = "ctid" if IS_POSTGRES else "rowid"
"""A hidden column. On PostgreSQL every update of a row changes it."""


def row_lock(alias: str, *, skip_locked: bool = False) -> str:
    """The end of a SELECT that locks its rows. A write transaction on SQLite already excludes all others."""
    return f" FOR NO KEY UPDATE OF {alias}" + " SKIP LOCKED" * skip_locked if IS_POSTGRES else ""


def lock_names(*names: str) -> None:
    """Take an advisory lock on each name, in sorted order, until the transaction ends."""
    if IS_POSTGRES:
        query("SELECT pg_advisory_xact_lock(n) FROM unnest(%s::bigint[]) n", [_lock_numbers(sorted(names))])


def lock_free_names(names: Sequence[str]) -> set[str]:
    """Lock the names that no other transaction holds, without waiting, and return them."""
    if not IS_POSTGRES:
        return set(names)
    rows = query("SELECT n FROM unnest(%s::bigint[]) n WHERE pg_try_advisory_xact_lock(n)", [_lock_numbers(names)])
    return {name for name in names if (_lock_number(name),) in rows}


def _lock_numbers(names: Iterable[str]) -> str:
    return as_list(str(_lock_number(name)) for name in names)


def _lock_number(name: str) -> int:
    return zlib.crc32(name.encode())


def is_lock_timeout(error: Exception) -> bool:
    return isinstance(error.__cause__, LockNotAvailable)


def query(sql: str, parameters: Sequence[Any] = ()) -> list[tuple[Any, ...]]:
    """Run `sql` and return its rows. PostgreSQL prepares it on each connection, so use only a few fixed statements."""
    connection = connections["default"]
    with postgres.preparing_cursor(connection) if IS_POSTGRES else connection.cursor() as cursor:
        cursor.execute(sql, parameters)
        # psycopg refuses to fetch from a statement with no rows. Its `description` would tell too, but is slow.
        return [] if IS_POSTGRES and cursor.rownumber is None else list(cursor.fetchall())


def write_together(statements: Sequence[Statement]) -> None:
    """Run writes that do not depend on each other; on PostgreSQL in one round trip."""
    if IS_POSTGRES:
        sql = _as_one_statement(*[sql for sql, _ in statements])
        statements = [(sql, [value for _, values in statements for value in values])]
    for sql, parameters in statements:
        query(sql, parameters)


@cache
def _as_one_statement(*statements: str) -> str:
    steps = ", ".join(f"step{number} AS ({sql})" for number, sql in enumerate(statements[:-1]))
    return f"WITH {steps} {statements[-1]}"


def rows_from_json(model: type[models.Model], columns: Sequence[str]) -> str:
    """A subquery over one parameter, a JSON list of rows, so that any number of rows is one statement."""
    if IS_POSTGRES:
        return f"jsonb_populate_recordset(NULL::{model._meta.db_table}, %s)"
    values = ", ".join(f"json_extract(value, '$.{column}') AS \"{column}\"" for column in columns)
    return f"(SELECT {values} FROM json_each(%s))"


def insert_from_json(model: type[models.Model], columns: Sequence[str]) -> str:
    names = ", ".join(f'"{column}"' for column in columns)
    return f"INSERT INTO {model._meta.db_table} ({names}) SELECT {names} FROM {rows_from_json(model, columns)} r"


def in_list(sql_type: str) -> str:
    """SQL to put after a column of that PostgreSQL type. Its parameter is `as_list` of the values."""
    # The subqueries hide the list from the planner, and the unknown limit makes it expect one value. It then plans
    # index lookups, once. With `= ANY`, it plans every call afresh, or keeps a scan that it chose for a small table.
    hidden = f"SELECT unnest((SELECT %s::{sql_type}[])) LIMIT (SELECT NULL::int)"
    return f"IN ({hidden if IS_POSTGRES else 'SELECT value FROM json_each(%s)'})"


def join_by_index(table: str, alias: str, matching: str) -> str:
    """A join that looks up each row. With a plain one, PostgreSQL would scan a table that it believes to be small."""
    lookup = f"LATERAL (SELECT * FROM {table} {alias} WHERE {matching} OFFSET 0) {alias}"
    return f"CROSS JOIN {lookup if IS_POSTGRES else f'{table} {alias} ON {matching}'}"


def as_list(hex_values: Iterable[str]) -> str:
    return "{" + ",".join(hex_values) + "}" if IS_POSTGRES else as_json(list(hex_values))


def json_list_of_rows(columns: str) -> str:
    """An aggregate that gathers rows into a JSON list of lists."""
    return f"json_agg(json_build_array({columns}))::text" if IS_POSTGRES else f"json_group_array(json_array({columns}))"


def nested_json(column: str) -> str:
    """Wrap a JSON column for use in `json_list_of_rows`. SQLite would otherwise turn it into a string."""
    return column if IS_POSTGRES else f"json({column})"


def inside_json(column: str, *keys: str) -> str:
    """The value under these keys of a JSON column, for use in `json_list_of_rows`."""
    return f"{column} #> '{{{','.join(keys)}}}'" if IS_POSTGRES else f"json_extract({column}, '$.{'.'.join(keys)}')"


def as_json(value: Any) -> str:
    return orjson.dumps(value, option=orjson.OPT_UTC_Z).decode()


def as_timestamp(moment: datetime | None) -> str | None:
    """Format a time as SQLite stores it. PostgreSQL reads that too, since its sessions run in UTC."""
    return str(moment.replace(tzinfo=None)) if moment else None


def read_timestamp(value: datetime) -> datetime:
    return value if value.tzinfo else value.replace(tzinfo=UTC)


@lru_cache(maxsize=4096)
def read_uuid(value: UUID | str) -> UUID:
    return UUID(value) if isinstance(value, str) else value


_READERS: dict[str, Callable[[Any], Any]] = {"JSONField": orjson.loads}
_READERS_IN_JSON: dict[str, Callable[[Any], Any]] = {
    "UUIDField": read_uuid,
    "DateTimeField": lambda text: read_timestamp(datetime.fromisoformat(text)),
}
if not IS_POSTGRES:
    _READERS |= {"UUIDField": read_uuid, "DateTimeField": read_timestamp}
    _READERS_IN_JSON |= {"JSONField": orjson.loads, "BooleanField": bool}


class RowReader(Generic[ModelT]):
    """Builds a model from a row of raw SQL, without the cost of compiling a query through the ORM."""

    def __init__(self, model: type[ModelT], alias: str, *, in_json: bool = False) -> None:
        """With `in_json`, the row is one of a `json_list_of_rows`."""
        fields, readers = model._meta.concrete_fields, _READERS_IN_JSON if in_json else _READERS
        self.columns = ", ".join(f'{alias}."{field.column}"' for field in fields)
        self.width = len(fields)
        self._model, self._names = model, [field.attname for field in fields]
        self._readers = [(field.attname, readers[kind]) for field in fields if (kind := _kind_of(field)) in readers]

    def __call__(self, row: Sequence[Any]) -> ModelT:
        values = dict(zip(self._names, row, strict=True))
        for name, read in self._readers:
            if values[name] is not None:
                values[name] = read(values[name])
        # This skips the constructor, which is slow because it sets each field through a descriptor.
        instance = self._model.__new__(self._model)
        instance.__dict__.update(values, _state=ModelState())
        instance._state.adding, instance._state.db = False, "default"
        return instance


_WRITERS: dict[str, Callable[[Any], Any]] = {}
if not IS_POSTGRES:
    _WRITERS |= {"UUIDField": lambda value: value.hex, "DateTimeField": as_timestamp}


class RowWriter(Generic[ModelT]):
    """Gives every column of a model as a row for `rows_from_json`."""

    def __init__(self, model: type[ModelT]) -> None:
        fields = [field for field in model._meta.concrete_fields if not field.generated]
        self.columns = [field.attname for field in fields]
        self._values_of = attrgetter(*self.columns)
        self._writers = [(field.attname, _WRITERS[kind]) for field in fields if (kind := _kind_of(field)) in _WRITERS]

    def fingerprint(self, instance: ModelT) -> bytes:
        """A value that changes when any column does, even if a JSON value was edited in place."""
        return orjson.dumps(self._values_of(instance))

    def __call__(self, instance: ModelT) -> dict[str, Any]:
        row = dict(zip(self.columns, self._values_of(instance), strict=True))
        for name, write in self._writers:
            if row[name] is not None:
                row[name] = write(row[name])
        return row


def _kind_of(field: Any) -> str:
    return str(getattr(field, "target_field", field).get_internal_type())
