"""On a SQLite with the WAL-reset bug, a checkpoint and a commit never meet."""

import sqlite3
from contextlib import closing

import pytest

from inbetween_api.db import sqlite
from rig.server import Server

AS_VERSION = """
import os, sqlite3, time
from django.db import connection
sqlite3.sqlite_version_info = {}
def pragma(name):
    return connection.cursor().execute(f"PRAGMA {{name}}").fetchone()[0]
"""


def run_as(version, folder, code):
    done = Server(folder).manage("shell", "-v", "0", "-c", AS_VERSION.format(version) + code)
    assert done.stderr == ""
    return list(map(int, done.stdout.split()))


def test_the_affected_versions_are_known():
    assert all(map(sqlite.has_wal_reset_bug, [(3, 40, 1), (3, 44, 5), (3, 45, 9), (3, 50, 6), (3, 51, 2)]))
    assert not any(map(sqlite.has_wal_reset_bug, [(3, 44, 6), (3, 50, 7), (3, 51, 3), (3, 53, 0)]))


@pytest.mark.parametrize(("version", "pages"), [((3, 51, 2), 0), ((3, 51, 3), 1000)])
def test_only_a_fixed_version_checkpoints_by_itself(tmp_path, version, pages):
    assert run_as(version, tmp_path, 'print(pragma("wal_autocheckpoint"), pragma("fullfsync"))') == [pages, 1]


def test_a_command_that_writes_much_keeps_its_wal_short(tmp_path):
    code = f"""
cursor = connection.cursor()
cursor.execute("CREATE TABLE filler (bytes)")
for _ in range(3):
    cursor.execute("INSERT INTO filler VALUES (zeroblob({2 * sqlite.MOST_WAL_BYTES}))")
    for _ in range(600):
        cursor.execute("INSERT INTO filler VALUES (1)")
        if (size := os.path.getsize("inbetween.sqlite3-wal")) <= {sqlite.MOST_WAL_BYTES}:
            break
        time.sleep(0.05)
    print(size)
"""
    assert run_as((3, 51, 2), tmp_path, code) == [sqlite.MOST_WAL_BYTES] * 3


def test_nobody_can_write_during_a_checkpoint(tmp_path, monkeypatch):
    database, connect, attempts = str(tmp_path / "game.sqlite3"), sqlite._connect, []
    with closing(sqlite3.connect(database, timeout=0, isolation_level=None)) as writer:
        writer.executescript("PRAGMA journal_mode=WAL; CREATE TABLE t (n); INSERT INTO t VALUES (zeroblob(100000))")

        def try_to_write(statement):
            if "wal_checkpoint" in statement:
                try:
                    writer.execute("INSERT INTO t VALUES (1)")
                except sqlite3.OperationalError as error:
                    attempts.append(str(error))

        def traced(path):
            (connection := connect(path)).set_trace_callback(try_to_write)
            return connection

        monkeypatch.setattr(sqlite, "_connect", traced)
        sqlite.checkpoint(database)
        assert (attempts, (tmp_path / "game.sqlite3").stat().st_size > 100_000) == (["database is locked"], True)
        writer.execute("INSERT INTO t VALUES (1)")
