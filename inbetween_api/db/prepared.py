"""Runs a prepared statement on Django's PostgreSQL connection with one call into libpq.

Django's cursor and psycopg's own cost several times the statement itself, and every move pays for three.
"""

import hashlib
import re
from collections.abc import Sequence
from functools import cache
from itertools import count
from typing import Any
from weakref import WeakKeyDictionary

from django.db.backends.base.base import BaseDatabaseWrapper
from psycopg import Connection, OperationalError, adapters, errors, pq
from psycopg.adapt import AdaptersMap, Transformer
from psycopg.types.string import TextLoader

from inbetween_api.db import postgres

_SUCCESS = (pq.ExecStatus.TUPLES_OK, pq.ExecStatus.COMMAND_OK)
_prepared: WeakKeyDictionary[Connection[Any], set[bytes]] = WeakKeyDictionary()
# psycopg's compiled loaders, not the ones in Python that Django installs. JSON stays text, as on SQLite.
_LOADERS = AdaptersMap(adapters)
_LOADERS.register_loader("jsonb", TextLoader)


def execute(wrapper: BaseDatabaseWrapper, sql: str, parameters: Sequence[Any]) -> list[tuple[Any, ...]]:
    """Parameters go as text, so each must be None, or have a `str` that PostgreSQL reads."""
    has_pooler = postgres.has_pooler(wrapper)
    wrapper.validate_no_broken_transaction()
    if wrapper.queries_logged:
        wrapper.queries_log.append({"sql": sql, "time": "0"})
    connection, (name, numbered_sql) = wrapper.connection, _statement(sql)
    libpq, known = connection.pgconn, _prepared.setdefault(connection, set())
    with wrapper.wrap_database_errors:
        if wrapper.in_atomic_block and libpq.transaction_status == pq.TransactionStatus.IDLE:
            _checked(libpq, libpq.exec_(b"BEGIN"))
        if not has_pooler and name not in known:
            _checked(libpq, libpq.prepare(name, numbered_sql))
            known.add(name)
        values = [None if value is None else str(value).encode() for value in parameters]
        sent = libpq.exec_params(numbered_sql, values) if has_pooler else libpq.exec_prepared(name, values)
        result = _checked(libpq, sent)
    if not result.ntuples:
        return []
    loader = Transformer(_LOADERS)
    loader.set_pgresult(result)
    return loader.load_rows(0, result.ntuples, tuple)


@cache
def _statement(sql: str) -> tuple[bytes, bytes]:
    numbers = count(1)
    return hashlib.sha256(sql.encode()).hexdigest()[:16].encode(), re.sub(
        "%s", lambda _: f"${next(numbers)}", sql
    ).encode()


def _checked(libpq: pq.abc.PGconn, result: pq.abc.PGresult) -> pq.abc.PGresult:
    if result.status in _SUCCESS:
        return result
    if libpq.status == pq.ConnStatus.BAD:
        raise OperationalError(libpq.get_error_message())
    raise errors.error_from_result(result)
