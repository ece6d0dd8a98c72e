"""Sets up PostgreSQL connections: time limits, prepared statements, the pool, and a pooler such as PgBouncer."""

import os
import select
import sys
import threading
from typing import Any
from weakref import WeakKeyDictionary

import psycopg
from django.conf import settings
from django.db import connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.utils import CursorWrapper

from inbetween_api.db import watchdog
from inbetween_api.environment import LOCK_WAIT_SECONDS

# Idle connections close, since a database may allow few. Not at once: a new one must plan every statement again.
_POOL = {"min_size": 1, "timeout": 2, "max_idle": 15, "reconnect_timeout": 1}
_LIMITS = {"lock_timeout": f"{LOCK_WAIT_SECONDS}s"}
# PostgreSQL then ends a transaction, and frees its locks, if the server process that began it has vanished.
_LIMITS_WHILE_SERVING = {"idle_in_transaction_session_timeout": "60s"}
# psycopg's loader of timestamps is written in C, and Django replaces it with a slow one. Both give UTC.
_TIME_LOADER: Any = psycopg.adapters.get_loader(psycopg.adapters.types["timestamptz"].oid, psycopg.pq.Format.TEXT)

_is_serving = threading.Event()
_goes_through_a_pooler: WeakKeyDictionary[psycopg.Connection[Any], bool] = WeakKeyDictionary()


def begin_serving() -> None:
    """Turn on the pool and the time limits. A server calls this before it connects; a one-off command does not."""
    _is_serving.set()
    if (connection := connections["default"]).vendor == "postgresql":
        # The connections of all threads share this dictionary.
        connection.settings_dict["CONN_MAX_AGE"] = 0
        connection.settings_dict["OPTIONS"].setdefault("pool", {**_POOL, "max_size": settings.MOST_CONNECTIONS})


def configure_connection(connection: BaseDatabaseWrapper, **_: Any) -> None:
    """Runs whenever a thread takes a connection. One that is reused from the pool costs no round trip."""
    if connection.vendor != "postgresql":
        return
    if connection.connection not in _goes_through_a_pooler:
        _set_up(connection)
    elif _has_ended(connection.connection):
        watchdog.distrust_pool(connection)
        connection.close()
        connection.connect()


def _set_up(connection: BaseDatabaseWrapper) -> None:
    with _watch(connection):
        [(backend,)] = connection.connection.execute("SELECT pg_backend_pid()")
    # A pooler has no fixed backend, so the process id that it reports on connecting is made up.
    has_a_pooler = backend != connection.connection.info.backend_pid
    if has_a_pooler:
        connection.settings_dict["DISABLE_SERVER_SIDE_CURSORS"] = True
    else:
        _set_limits(connection, "SESSION")
        if connection.connection.prepare_threshold is None:
            # Django turns preparing off altogether. With this threshold, psycopg prepares only when it is asked to.
            connection.connection.prepare_threshold = sys.maxsize
    _goes_through_a_pooler[connection.connection] = has_a_pooler


def _watch(connection: BaseDatabaseWrapper) -> watchdog.Watch:
    if _is_serving.is_set():
        watchdog.start(os.getpid())
    return watchdog.watch(connection)


def has_pooler(connection: BaseDatabaseWrapper) -> bool:
    """True if there is a pooler. Each transaction may then use another backend, so no session state lasts."""
    connection.ensure_connection()
    return _goes_through_a_pooler.get(connection.connection, False)


def limit_transaction(connection: BaseDatabaseWrapper) -> None:
    if has_pooler(connection):
        _set_limits(connection, "LOCAL")


def allow_long_statements(seconds: float) -> None:
    """Give the statements of this thread longer before the watchdog cuts the connection."""
    if (connection := connections["default"]).vendor == "postgresql":
        _watch(connection).answer_seconds = seconds


def _set_limits(connection: BaseDatabaseWrapper, scope: str) -> None:
    limits = _LIMITS | (_LIMITS_WHILE_SERVING if _is_serving.is_set() else {})
    with connection.wrap_database_errors:
        connection.connection.execute("; ".join(f"SET {scope} {name} = '{value}'" for name, value in limits.items()))


class _PreparingCursor(psycopg.Cursor[Any]):
    def execute(self, query: Any, *args: Any, **kwargs: Any) -> Any:
        if (connection := connections["default"]).queries_logged:
            # Django's own debug cursor cannot see the text of a prepared statement.
            connection.queries_log.append({"sql": query, "time": "0"})
        return super().execute(query, *args, prepare=True, **kwargs)


def preparing_cursor(connection: BaseDatabaseWrapper) -> CursorWrapper:
    """Like `connection.cursor()`, but its statements are prepared, unless there is a pooler."""
    connection.ensure_connection()
    with connection.wrap_database_errors:
        cursor = _PreparingCursor(connection.connection)
    cursor.adapters.register_loader("timestamptz", _TIME_LOADER)
    return connection.make_cursor(cursor)  # type: ignore[arg-type]


def prepare_for_work(**_: Any) -> None:
    """Put this thread's connection under the watchdog before it is opened, since even that can hang."""
    if (connection := connections["default"]).vendor == "postgresql":
        _watch(connection)


def _has_ended(idle: psycopg.Connection[Any]) -> bool:
    """An idle connection has something to read only if the server has closed it."""
    if idle.closed:
        return True
    watcher = select.poll()
    watcher.register(idle.fileno(), select.POLLIN)
    return bool(watcher.poll(0))


def connections_allowed() -> int:
    """The lowest of the connection limits of the role, the database and the server."""
    with connections["default"].cursor() as cursor:
        cursor.execute("""
            SELECT least(
                nullif(rolconnlimit, -1), nullif(datconnlimit, -1),
                current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int
            ) FROM pg_roles, pg_database WHERE rolname = session_user AND datname = current_database()
        """)
        return int(cursor.fetchone()[0])
