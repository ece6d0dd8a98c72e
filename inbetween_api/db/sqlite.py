"""Keeps commits safe from SQLite's WAL-reset bug: https://www.sqlite.org/wal.html#walresetbug

The bug needs a commit to restart the write-ahead log (WAL) just as a checkpoint begins on another connection. So on an
affected version no connection checkpoints by itself. A thread does it while holding the write lock.
"""

import logging
import os
import sqlite3
import threading
import time
from contextlib import closing
from functools import cache
from pathlib import Path
from typing import Any

from django.db.backends.base.base import BaseDatabaseWrapper

from inbetween_api.db.transactions import sqlite_writer

logger = logging.getLogger("inbetween")

MOST_WAL_BYTES = 4 * 1024 * 1024
"""A checkpoint is made once the WAL is larger, which is about when SQLite would make one."""
_LOOK_EVERY_SECONDS = 0.1
_WAIT_AFTER_FAILURE_SECONDS = 5


def has_wal_reset_bug(version: tuple[int, int, int]) -> bool:
    """It was fixed in 3.51.3, and in a patch to each of two older lines."""
    first_fixed = {(3, 44): (3, 44, 6), (3, 50): (3, 50, 7)}.get(version[:2], (3, 51, 3))
    return version < first_fixed


def configure_connection(connection: BaseDatabaseWrapper, **_: Any) -> None:
    if connection.vendor == "sqlite" and has_wal_reset_bug(sqlite3.sqlite_version_info):
        connection.connection.execute("PRAGMA wal_autocheckpoint=0")
        # The file is cut back to this size whenever the WAL restarts, so a larger file means that a checkpoint is due.
        connection.connection.execute(f"PRAGMA journal_size_limit={MOST_WAL_BYTES}")
        _start_checkpoints(os.getpid(), str(connection.settings_dict["NAME"]))


@cache
def _start_checkpoints(process_id: int, database: str) -> None:
    """Once in each process, since a thread does not survive a fork."""
    threading.Thread(target=_keep_wal_short, args=[database], name="checkpoints", daemon=True).start()


def _keep_wal_short(database: str) -> None:
    while True:
        time.sleep(_LOOK_EVERY_SECONDS)
        try:
            if Path(f"{database}-wal").stat().st_size > MOST_WAL_BYTES:
                checkpoint(database)
        except FileNotFoundError:
            pass
        except (OSError, sqlite3.Error) as error:
            logger.warning("A checkpoint failed, and will be tried again: %s", error)
            time.sleep(_WAIT_AFTER_FAILURE_SECONDS)


def checkpoint(database: str) -> None:
    """Copy the WAL into the database file. No connection of any process can commit meanwhile."""
    with sqlite_writer, closing(_connect(database)) as lock_holder, closing(_connect(database)) as copier:
        lock_holder.execute("BEGIN IMMEDIATE")
        copier.execute("PRAGMA fullfsync=ON")
        copier.execute("PRAGMA wal_checkpoint(PASSIVE)")


def _connect(database: str) -> sqlite3.Connection:
    return sqlite3.connect(database, timeout=20, isolation_level=None)
