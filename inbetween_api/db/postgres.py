"""Keeps a PostgreSQL connection fit for use: its settings, a server's pool, and a pooler in between."""

import os
import select
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import Any
from weakref import WeakKeyDictionary

import psycopg
from django.conf import settings
from django.db import OperationalError, connections
from django.db.backends.base.base import BaseDatabaseWrapper

from inbetween_api.db import watchdog
from inbetween_api.ops.environment import LOCK_WAIT_SECONDS

# Idle connections go soon, so that workers can share a database that allows few.
_POOL = {"min_size": 1, "timeout": 2, "max_idle": 3, "reconnect_timeout": 1}
_LIMITS = {"lock_timeout": f"{LOCK_WAIT_SECONDS}s", "jit": "off"}
# PostgreSQL ends a transaction, and so frees its locks, if the server process that began it has vanished.
_LIMITS_WHILE_SERVING = {"idle_in_transaction_session_timeout": "60s"}
# Only the few statements that go through `database.query` are prepared, and each has one good plan.
# A plan made while a table was nearly empty must not go on scanning it as it grows.
_PLANS_WHILE_SERVING = {"plan_cache_mode": "force_generic_plan", "enable_seqscan": "off"}

_is_serving = threading.Event()
_goes_through_a_pooler: WeakKeyDictionary[psycopg.Connection[Any], bool] = WeakKeyDictionary()


def begin_serving() -> None:
    """Call before the first connection of a process that answers people. A one-off command may take its time."""
    _is_serving.set()
    if (connection := connections["default"]).vendor == "postgresql":
        # Every thread's connection has this same dictionary.
        connection.settings_dict["CONN_MAX_AGE"] = 0
        connection.settings_dict["OPTIONS"].setdefault("pool", {**_POOL, "max_size": settings.MOST_CONNECTIONS})


def configure_connection(connection: BaseDatabaseWrapper, **_: Any) -> None:
    """Runs each time that a thread takes one. For one that the pool has lent before, it costs no round trip."""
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
    # A pooler makes up the id that it gives at the start, as it has no one backend to name.
    has_a_pooler = backend != connection.connection.info.backend_pid
    if has_a_pooler:
        connection.settings_dict["DISABLE_SERVER_SIDE_CURSORS"] = True
    else:
        _set(connection, _limits() | (_PLANS_WHILE_SERVING if _is_serving.is_set() else {}))
    _goes_through_a_pooler[connection.connection] = has_a_pooler


def _watch(connection: BaseDatabaseWrapper) -> watchdog.Watch:
    if _is_serving.is_set():
        watchdog.start(os.getpid())
    return watchdog.watch(connection)


def has_pooler(connection: BaseDatabaseWrapper) -> bool:
    """Then each transaction may have another backend, so no setting or prepared statement can outlast it."""
    if connection.connection is None:
        connection.ensure_connection()
    return _goes_through_a_pooler.get(connection.connection, False)


def limit_transaction(connection: BaseDatabaseWrapper) -> None:
    if has_pooler(connection):
        _set(connection, _limits(), scope="LOCAL")


def allow_long_statements(seconds: float) -> None:
    """For this thread."""
    if (connection := connections["default"]).vendor == "postgresql":
        _watch(connection).answer_seconds = seconds


@contextmanager
def planning_freely() -> Iterator[None]:
    """For reports, which may do best to read a whole table."""
    connection = connections["default"]
    if connection.vendor != "postgresql" or not _is_serving.is_set() or has_pooler(connection):
        yield
        return
    _set(connection, {"enable_seqscan": "on"})
    try:
        yield
    finally:
        with suppress(OperationalError):
            _set(connection, _PLANS_WHILE_SERVING)


def _limits() -> dict[str, str]:
    return _LIMITS | (_LIMITS_WHILE_SERVING if _is_serving.is_set() else {})


def _set(connection: BaseDatabaseWrapper, values: dict[str, str], scope: str = "SESSION") -> None:
    with connection.wrap_database_errors:
        if connection.connection is not None:
            connection.connection.execute(
                "; ".join(f"SET {scope} {name} = '{value}'" for name, value in values.items())
            )


def prepare_for_work(**_: Any) -> None:
    """Call before each piece of work on a thread, since Django's own first statement can hang too."""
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
    """To this role in this database, by the least of PostgreSQL's three limits."""
    with connections["default"].cursor() as cursor:
        cursor.execute("""
            SELECT least(
                nullif(rolconnlimit, -1), nullif(datconnlimit, -1),
                current_setting('max_connections')::int - current_setting('superuser_reserved_connections')::int
            ) FROM pg_roles, pg_database WHERE rolname = session_user AND datname = current_database()
        """)
        return int(cursor.fetchone()[0])
