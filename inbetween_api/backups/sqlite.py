"""Copies and replaces a SQLite database."""

import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from django.core.management import CommandError
from django.db import connection

from inbetween_api.db.releases import UNFINISHED_RESTORE
from inbetween_api.db.sqlite import files_of
from inbetween_api.files import move_durably


def _live() -> Path:
    return Path(connection.settings_dict["NAME"])


def dump(copy: Path) -> None:
    try:
        with closing(sqlite3.connect(_live(), timeout=20)) as database:
            database.execute("VACUUM INTO ?", [str(copy)])
    except sqlite3.Error as error:
        raise CommandError(f"Cannot copy the database: {error}.") from None


def is_sound(file: Path) -> bool:
    try:
        with closing(sqlite3.connect(file)) as database:
            return database.execute("PRAGMA integrity_check").fetchall() == [("ok",)]
    except sqlite3.OperationalError:
        raise
    except sqlite3.DatabaseError:
        return False


def require_unused() -> None:
    """Every open connection holds a shared lock on the file, so an exclusive one is free only if there is none."""
    connection.close()
    if not _live().exists():
        return
    with closing(sqlite3.connect(_live(), timeout=1)) as database, suppress(sqlite3.DatabaseError):
        try:
            database.executescript("PRAGMA locking_mode=EXCLUSIVE; BEGIN EXCLUSIVE; COMMIT")
        except sqlite3.OperationalError as error:
            if error.sqlite_errorname.startswith("SQLITE_BUSY"):
                raise CommandError(
                    f"A server or another program is using {_live()}. Stop it first. Nothing was changed."
                ) from None


def set_aside_if_damaged(target: Path) -> Path | None:
    """A damaged database cannot be backed up, so its files are kept as they are."""
    if is_sound(_live()):
        return None
    for file, kept in zip(files_of(_live()), files_of(target), strict=True):
        if file.exists():
            move_durably(file, kept)
    return target


def highest_id() -> int:
    with connection.cursor() as cursor:
        return int(cursor.execute("SELECT coalesce(max(seq), 0) FROM sqlite_sequence").fetchone()[0])


def load(copy: Path) -> None:
    with closing(sqlite3.connect(copy)) as database, database:
        database.execute(
            "INSERT INTO django_migrations (app, name, applied) VALUES (?, ?, datetime())", UNFINISHED_RESTORE
        )
    move_durably(copy, _live())
