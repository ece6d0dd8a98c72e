"""Cuts a PostgreSQL connection that does not answer. The server's own timeouts cannot fire while it is frozen."""

import os
import socket
import threading
import time
from contextlib import suppress
from functools import cache
from typing import Any

import psycopg
from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.utils import DatabaseErrorWrapper

ANSWER_SECONDS = 4

_waiting: dict["Watch", float] = {}


class Watch(DatabaseErrorWrapper):
    """Times each statement and commit. It replaces `wrap_database_errors`, which Django enters around all of them."""

    wrapper: Any
    answer_seconds: float = ANSWER_SECONDS

    def __enter__(self) -> None:
        _waiting[self] = time.monotonic()

    def __exit__(self, kind: Any, error: Any, traceback: Any) -> None:
        _waiting.pop(self, None)
        is_read_only = isinstance(error, psycopg.errors.ReadOnlySqlTransaction)
        if not (is_read_only or isinstance(error, psycopg.OperationalError)):
            super().__exit__(kind, error, traceback)
            return
        # Close this connection when the request ends.
        self.wrapper.close_at = 0
        if is_read_only or getattr(self.wrapper.connection, "broken", False):
            distrust_pool(self.wrapper)
        raise OperationalError(*error.args) from error

    def cut(self) -> None:
        """Shut the connection's socket, so that the thread that is waiting on it gets an error."""
        with suppress(AttributeError, OSError, psycopg.Error):
            descriptor = os.dup(self.wrapper.connection.fileno())
            with socket.socket(fileno=descriptor) as link:
                link.shutdown(socket.SHUT_RDWR)


def distrust_pool(connection: Any) -> None:
    """Replace all pooled connections, which probably share the fault. After a failover they find the new primary."""
    if connection.pool:
        connection.pool.drain()


def watch(connection: BaseDatabaseWrapper) -> Watch:
    found = connection.wrap_database_errors
    if not isinstance(found, Watch):
        found = vars(connection)["wrap_database_errors"] = Watch(connection)
    return found


@cache
def start(process_id: int) -> None:
    """Start the watchdog thread, once for each process id, since a thread does not survive a fork."""
    threading.Thread(target=_cut_silent_connections, name="watchdog", daemon=True).start()


def _cut_silent_connections() -> None:
    while True:
        time.sleep(0.25)
        for watched, since in _waiting.copy().items():
            if time.monotonic() - since > watched.answer_seconds:
                watched.cut()
