"""Keeps a PostgreSQL connection fit for use: its settings, a pooler in between, and a server that is sick."""

import os
import select
import socket
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import cache
from typing import Any

import psycopg
from django.db import OperationalError, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import DatabaseErrorWrapper

from inbetween_api.environment import LOCK_WAIT_SECONDS

ANSWER_SECONDS = 5
"""How long a server process waits for one statement. PostgreSQL's own timeout cannot fire while it is frozen."""
_LIMITS = {"lock_timeout": f"{LOCK_WAIT_SECONDS}s", "jit": "off"}
# PostgreSQL ends a transaction, and so frees its locks, if the server process that began it has vanished.
_LIMITS_WHILE_SERVING = {"idle_in_transaction_session_timeout": "60s"}
# Only the few statements that go through `database.query` are prepared, and each has one good plan.
# A plan made while a table was nearly empty must not go on scanning it as it grows.
_PLANS_WHILE_SERVING = {"plan_cache_mode": "force_generic_plan", "enable_seqscan": "off"}

_is_serving = threading.Event()
_waiting: dict["_Watch", float] = {}


def begin_serving() -> None:
    """Call before the first connection of a process that answers people. A one-off command may take its time."""
    _is_serving.set()


class _Watch(DatabaseErrorWrapper):
    """Django runs every statement and commit inside its connection's `wrap_database_errors`, which this replaces."""

    wrapper: Any
    answer_seconds: float = ANSWER_SECONDS
    is_pooled = False

    def __enter__(self) -> None:
        _waiting[self] = time.monotonic()

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        _waiting.pop(self, None)
        if isinstance(error, psycopg.OperationalError | psycopg.errors.ReadOnlySqlTransaction):
            # It is closed, unasked, once the work at hand ends. After a failover the next one finds the new primary.
            self.wrapper.close_at = 0
            raise OperationalError(*error.args) from error
        super().__exit__(kind, error, traceback)

    def cut(self) -> None:
        """The thread that waits on the connection then finds it closed."""
        with suppress(AttributeError, OSError, psycopg.Error):
            descriptor = os.dup(self.wrapper.connection.fileno())
            with socket.socket(fileno=descriptor) as link:
                link.shutdown(socket.SHUT_RDWR)


def _cut_silent_connections() -> None:
    while True:
        time.sleep(0.5)
        for watch, since in _waiting.copy().items():
            if time.monotonic() - since > watch.answer_seconds:
                watch.cut()


@cache
def _start_watchdog(process_id: int) -> None:
    """Once in each process, since a thread does not outlive a fork."""
    threading.Thread(target=_cut_silent_connections, name="watchdog", daemon=True).start()


def _watch(connection: BaseDatabaseWrapper) -> _Watch:
    if _is_serving.is_set():
        _start_watchdog(os.getpid())
    watch = connection.wrap_database_errors
    if not isinstance(watch, _Watch):
        watch = vars(connection)["wrap_database_errors"] = _Watch(connection)
    return watch


def configure_connection(connection: BaseDatabaseWrapper, **_: Any) -> None:
    if connection.vendor != "postgresql":
        return
    with (watch := _watch(connection)):
        [(backend,)] = connection.connection.execute("SELECT pg_backend_pid()")
        # A pooler makes up the id that it gives at the start, as it has no one backend to name.
        watch.is_pooled = backend != connection.connection.info.backend_pid
    if watch.is_pooled:
        connection.settings_dict["DISABLE_SERVER_SIDE_CURSORS"] = True
    else:
        _set(connection, _limits() | (_PLANS_WHILE_SERVING if _is_serving.is_set() else {}))


def is_pooled(connection: BaseDatabaseWrapper) -> bool:
    """Then each transaction may have another backend, so no setting or prepared statement can outlast it."""
    if connection.connection is None:
        connection.ensure_connection()
    return getattr(connection.wrap_database_errors, "is_pooled", False)


def limit_transaction(connection: BaseDatabaseWrapper) -> None:
    if is_pooled(connection):
        _set(connection, _limits(), scope="LOCAL")


def allow_long_statements(seconds: float) -> None:
    """For this thread."""
    if (connection := connections["default"]).vendor == "postgresql":
        _watch(connection).answer_seconds = seconds


@contextmanager
def planning_freely() -> Iterator[None]:
    """For reports, which may do best to read a whole table."""
    connection = connections["default"]
    if connection.vendor != "postgresql" or not _is_serving.is_set() or is_pooled(connection):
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


def _set(connection: BaseDatabaseWrapper, settings: dict[str, str], scope: str = "SESSION") -> None:
    with connection.wrap_database_errors:
        if connection.connection is not None:
            connection.connection.execute(
                "; ".join(f"SET {scope} {name} = '{value}'" for name, value in settings.items())
            )


def prepare_for_work(**_: Any) -> None:
    """Call before each piece of work on a thread. It costs no round trip."""
    wrapper = connections["default"]
    if wrapper.vendor != "postgresql":
        return
    # Before the first connection, since Django's own first statement on it can hang too.
    _watch(wrapper)
    if wrapper.connection is not None and not wrapper.in_atomic_block and _has_ended(wrapper.connection):
        wrapper.close()


def _has_ended(idle: psycopg.Connection[Any]) -> bool:
    """An idle connection has something to read only if the server has closed it."""
    if idle.closed:
        return True
    watcher = select.poll()
    watcher.register(idle.fileno(), select.POLLIN)
    return bool(watcher.poll(0))
