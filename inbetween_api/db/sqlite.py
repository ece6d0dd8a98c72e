"""Keeps the database's files private, leaves one whole file on exit, and avoids SQLite's WAL-reset bug.

That bug (https://www.sqlite.org/wal.html#walresetbug) needs a commit to restart the write-ahead log (WAL) just as a
checkpoint begins on another connection. So on an affected version no connection checkpoints by itself. A thread does it
while holding the write lock.
"""

import atexit
import logging
import os
import sqlite3
import threading
import time
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any
from weakref import WeakSet

from django.db import OperationalError
from django.db.backends.base.base import BaseDatabaseWrapper

from inbetween_api.db.transactions import turn_to_write
from inbetween_api.files import make_private

logger = logging.getLogger("inbetween")

MOST_WAL_BYTES = 4 * 1024 * 1024
"""A checkpoint is made once the WAL is larger, which is about when SQLite would make one."""
_LOOK_EVERY_SECONDS = 0.1
_WAIT_AFTER_FAILURE_SECONDS = 5
_connections: WeakSet[BaseDatabaseWrapper] = WeakSet()


def has_wal_reset_bug(version: tuple[int, int, int]) -> bool:
    """It was fixed in 3.51.3, and in a patch to each of two older lines."""
    first_fixed = {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}.get(version[:2], (3, 51, 3))
    return version < first_fixed


def files_of(database: Path | str) -> list[Path]:
    return [Path(f"{database}{suffix}") for suffix in ("", "-wal", "-shm")]


def configure_connection(connection: BaseDatabaseWrapper, **_: Any) -> None:
    if connection.vendor != "sqlite":
        return
    _connections.add(connection)
    _look_after(os.getpid(), database := str(connection.settings_dict["NAME"]))
    for file in files_of(database):
        make_private(file)
    if has_wal_reset_bug(sqlite3.sqlite_version_info):
        connection.connection.execute("PRAGMA wal_autocheckpoint=0")
        # The file is cut back to this size whenever the WAL restarts, so a larger file means that a checkpoint is due.
        connection.connection.execute(f"PRAGMA journal_size_limit={MOST_WAL_BYTES}")


@cache
def _look_after(process_id: int, database: str) -> None:
    """Once in each process, since a thread does not survive a fork."""
    atexit.register(_leave_one_file, database)
    if has_wal_reset_bug(sqlite3.sqlite_version_info):
        threading.Thread(target=_keep_wal_short, args=[database], name="checkpoints", daemon=True).start()


def _leave_one_file(database: str) -> None:
    """The last connection to close deletes the WAL. Two processes that end together may each leave it to the other."""
    for each in list(_connections):
        if each.connection:
            each.connection.close()
    if Path(f"{database}-wal").exists():
        try:
            checkpoint(database)
        except (OperationalError, sqlite3.Error) as error:
            logger.warning("The latest changes are still in %s-wal, so keep that file too: %s", database, error)


def _keep_wal_short(database: str) -> None:
    while True:
        time.sleep(_LOOK_EVERY_SECONDS)
        try:
            if Path(f"{database}-wal").stat().st_size > MOST_WAL_BYTES:
                checkpoint(database)
        except FileNotFoundError:
            pass
        except (OSError, OperationalError, sqlite3.Error) as error:
            logger.warning("A checkpoint failed, and will be tried again: %s", error)
            time.sleep(_WAIT_AFTER_FAILURE_SECONDS)


def checkpoint(database: str) -> None:
    """Copy the WAL into the database file. No connection of any process can commit meanwhile."""
    with turn_to_write(database), closing(_connect(database)) as lock_holder, closing(_connect(database)) as copier:
        lock_holder.execute("BEGIN IMMEDIATE")
        copier.execute("PRAGMA fullfsync=ON")
        copier.execute("PRAGMA wal_checkpoint(PASSIVE)")


def _connect(database: str) -> sqlite3.Connection:
    return sqlite3.connect(database, timeout=20, isolation_level=None)
