"""`backup` and `restore` as a host runs them, on the database under test."""

import json
import shutil
import signal
import sqlite3
import stat
import subprocess
import zipfile
from contextlib import closing

import psycopg
import pytest

from inbetween_api import __version__
from inbetween_api.db.database import IS_POSTGRES
from rig.server import ROOT, Gunicorn, Server
from tests.releases.test_database import restore as load_release
from tests.support.client import at, two_players
from tests.support.clubs import in_club, new_club
from tests.support.remote import Remote, eventually
from tests.support.tournaments import Cup

on_sqlite = pytest.mark.skipif(IS_POSTGRES, reason="is about SQLite's files")
LATER_MIGRATION = "INSERT INTO django_migrations (app, name, applied) VALUES ('games', '9999_later', CURRENT_TIMESTAMP)"


def succeed(server, *arguments):
    done = server.manage(*map(str, arguments))
    assert done.returncode == 0, done.stderr
    return done.stdout


def refusal(server, *arguments):
    done = server.manage(*map(str, arguments))
    assert (done.returncode, "Traceback" in done.stderr) == (1, False), done.stderr
    return done.stderr


def run_sql(server, folder, statement):
    url = server.environment["DATABASE_URL"]
    with closing(psycopg.connect(url) if url else sqlite3.connect(folder / "inbetween.sqlite3")) as database:
        cursor = database.execute(statement)
        rows = cursor.fetchall() if cursor.description else None
        database.commit()
    return rows


def stop(server):
    server.process.send_signal(signal.SIGTERM)
    assert server.process.wait(30) == 0


@pytest.fixture
def site(tmp_path, migrated_database):
    return Server(tmp_path, migrated_database(tmp_path))


@pytest.fixture(scope="module")
def evening(tmp_path_factory, migrated_database):
    """A backup that was made in mid-play, and the site, which went on and then stopped."""
    folder = tmp_path_factory.mktemp("evening")
    with Server(folder, migrated_database(folder)) as server:
        host, friend = Remote.guest(server), Remote.guest(server)
        finished = host.play_out(host.create(start=True, difficulty="hard"))
        playing, waiting = two_players(host, friend), host.create()
        club = new_club(host, friend)
        cup = Cup(host, club=club["id"], heats=1, break_seconds=5, turn_seconds=600)
        for person in (host, friend):
            cup.enter(person)
        cup.do("start")
        link = host.get(cup.at("link"))["url"].partition("#")[2]
        succeed(server, "backup", folder / "evening.backup")
        assert "is using" in refusal(server, "restore", folder / "evening.backup")
        for _ in range(3):
            host.create(start=True)
        lost_ids = [notice["id"] for notice in host.everything("notices/")]
        stop(server)
    return locals() | {"file": folder / "evening.backup"}


def test_a_restore_closes_what_was_in_play_and_repeats_no_notice_id(evening, site):
    said = succeed(site, "restore", evening["file"])
    assert all(words in said for words in ("blamed or rated: 3", "Tokens, passwords", "The books balance"))
    with site:
        host, cup = evening["host"].on(site), evening["cup"]
        statuses = [host.read(evening[name])["status"] for name in ("finished", "playing", "waiting")]
        assert (statuses, host.get("me/stats/")["matches"]) == (["finished", "abandoned", "abandoned"], 1)
        news = host.everything(f"notices/?after={evening['lost_ids'][-1]}")
        assert [notice["type"] for notice in news] == ["match_ended"] * 3 + ["tournament_paused"]
        assert host.get(cup.at("link"))["url"].partition("#")[2] == evening["link"]

        def outcomes():
            return [[heat["outcome"] for heat in row["heats"]] for row in host.everything(cup.at("standings"))]

        halted = host.get(cup.at())
        assert (halted["status"], halted["next_heat_at"], halted["my_status"]) == ("break", None, "entered")
        assert (outcomes(), halted["paused"], halted["can"]["start"]) == ([["voided"]] * 2, "restored", False)
        host.post(cup.at("resume"), {"keep_heat": True}, expect="invalid")
        again = host.post(cup.at("resume"))
        assert (again["heat"], again["final_seated"], outcomes()) == (1, False, [["playing"]] * 2)


def test_what_is_replaced_is_kept_and_can_be_restored_in_turn(evening, site, tmp_path):
    with site:
        club = new_club(owner := Remote.guest(site))
        stop(site)
    key = (tmp_path / "secret_key").read_text()
    succeed(site, "restore", evening["file"], "--keep-playing")
    with site:
        assert evening["host"].on(site).read(evening["playing"])["status"] == "playing"
        owner.get("me/", expect="not_authenticated")
        stop(site)
    [(first_id,)] = run_sql(site, tmp_path, "SELECT max(id) FROM live_notice")
    [kept] = tmp_path.glob("backups/replaced-*.backup")
    succeed(site, "restore", kept)
    with site:
        assert (owner.get(in_club(club))["name"], (tmp_path / "secret_key").read_text()) == (club["name"], key)
    assert run_sql(site, tmp_path, "SELECT max(id) FROM live_notice")[0][0] > first_id
    files = [*tmp_path.glob("*.sqlite3*"), *tmp_path.glob("backups/*.backup"), tmp_path / "secret_key", evening["file"]]
    assert {stat.S_IMODE(file.stat().st_mode) for file in files} == {0o600}


def rewritten(file, target, name, change):
    with zipfile.ZipFile(file) as sound, zipfile.ZipFile(target, "w") as changed:
        for each in sound.namelist():
            changed.writestr(each, change(sound.read(each)) if each == name else sound.read(each))
    return target


def test_a_file_that_cannot_be_restored_changes_nothing_and_says_why(evening, site, tmp_path):
    def with_manifest(name, **facts):
        return rewritten(
            evening["file"], tmp_path / name, "manifest.json", lambda old: json.dumps(json.loads(old) | facts)
        )

    whole = evening["file"].read_bytes()
    (tmp_path / "short").write_bytes(whole[:-100])
    # Not compressed, since in a compressed run of zeros one flipped bit in ten changes nothing.
    plain = rewritten(evening["file"], tmp_path / "flipped", "database", lambda old: old).read_bytes()
    (tmp_path / "flipped").write_bytes(plain[:5000] + bytes([plain[5000] ^ 1]) + plain[5001:])
    rewritten(evening["file"], tmp_path / "nonsense", "database", lambda old: b"nonsense;" + old)
    causes = {
        "short": "is damaged",
        "flipped": "is damaged",
        "nonsense": "othing was changed",
        "missing": "No such file",
        with_manifest("later", migrations=[["games", "9999_later"]]): "later release",
        with_manifest("other", database="Other"): "Check DATABASE_URL",
    }
    before = run_sql(site, tmp_path, "SELECT * FROM django_migrations")
    assert "exists already" in refusal(site, "backup", "secret_key")
    key = (tmp_path / "secret_key").read_text()
    for name, cause in causes.items():
        assert cause in refusal(site, "restore", name)
    assert run_sql(site, tmp_path, "SELECT * FROM django_migrations") == before
    assert (tmp_path / "secret_key").read_text() == key


def test_a_releases_backup_restores_over_a_newer_database(site, tmp_path, new_database):
    def recorded(name):
        return subprocess.check_output(["zcat", ROOT / f"tests/fixtures/releases/875431b/{name}.gz"])

    (old := tmp_path / "old").mkdir()
    if IS_POSTGRES:
        run_sql(site, tmp_path, "CREATE SEQUENCE mine; CREATE TYPE mood AS ENUM ('fine'); CREATE VIEW one AS SELECT 1")
    kept = load_release(recorded, old, url := new_database())
    succeed(Server(old, url), "backup", tmp_path / "old.backup")
    succeed(site, "restore", "old.backup")
    if IS_POSTGRES:
        assert run_sql(site, tmp_path, "SELECT to_regclass('mine'), to_regtype('mood')") == [(None, None)]
    with site:
        assert Remote(site, **kept["people"][0]).get("me/")["username"] == "सरिता"


def test_a_later_releases_database_and_half_a_restore_are_refused(site, tmp_path):
    run_sql(site, tmp_path, LATER_MIGRATION)
    for command in (["serve", "--port", "0"], ["migrate"], ["clock"], ["restore", "--already-loaded"]):
        assert "from a later release" in refusal(site, *command)
    run_sql(
        site, tmp_path, "UPDATE django_migrations SET app = 'restore', name = 'unfinished' WHERE name = '9999_later'"
    )
    assert "was interrupted" in refusal(site, "serve", "--port", "0")
    assert "blamed or rated: 0" in succeed(site, "restore", "--already-loaded")
    assert (succeed(site, "audit")[:17], succeed(site, "--version")) == ("The books balance", f"{__version__}\n")


@on_sqlite
def test_a_damaged_database_is_set_aside_by_a_restore(evening, site, tmp_path):
    (tmp_path / "inbetween.sqlite3").write_bytes(b"rubble" * 1000)
    assert "Cannot use the database" in refusal(site, "serve", "--port", "0")
    succeed(site, "restore", evening["file"])
    assert [file.read_bytes() for file in tmp_path.glob("backups/damaged-*.sqlite3")] == [b"rubble" * 1000]


@on_sqlite
@pytest.mark.parametrize(("kind", "workers"), [(Server, 1), (Server, 2), (Gunicorn, 1)])
def test_a_clean_stop_leaves_one_whole_file(tmp_path, migrated_database, kind, workers):
    with kind(tmp_path, migrated_database(tmp_path), workers=workers) as server:
        new_club(host := Remote.guest(server))
        host.post(at(host.create(start=True), "deal"))
        stop(server)
    assert [file.name for file in tmp_path.glob("*.sqlite3*")] == ["inbetween.sqlite3"]
    (copy := tmp_path / "copy").mkdir()
    shutil.copy(tmp_path / "inbetween.sqlite3", copy)
    assert run_sql(server, copy, "SELECT name FROM clubs_club") == [("Thapa family",)]


@on_sqlite
def test_serve_backs_up_daily_and_before_migrating_and_keeps_the_right_ones(site, tmp_path):
    def names():
        return sorted(file.stem for file in tmp_path.glob("backups/*.backup"))

    (tmp_path / "backups").mkdir()
    old = [f"daily-202003{day:02}T120000Z" for day in range(1, 9)]
    for name in (*old, "before-migration-20200101T120000Z", "before-migration-20200201T120000Z", "daily-mine"):
        (tmp_path / f"backups/{name}.backup").touch()
    with site:
        eventually(lambda: len(names()) == 9)
        stop(site)
    assert names()[:7] + names()[8:] == ["before-migration-20200201T120000Z", *old[2:], "daily-mine"]
    succeed(site, "migrate", "tournaments", "0001")
    with site:
        eventually(lambda: "before-migration-20200201T120000Z" not in names())
    with zipfile.ZipFile(tmp_path / f"backups/{names()[0]}.backup") as before:
        migrations = json.loads(before.read("manifest.json"))["migrations"]
    assert [name for app, name in migrations if app == "tournaments"] == ["0001_initial"]


@on_sqlite
def test_a_migration_that_keeps_failing_is_backed_up_once(site, tmp_path):
    run_sql(site, tmp_path, "DELETE FROM django_migrations WHERE app = 'sessions'")
    assert all("already exists" in refusal(site, "migrate") for _ in range(2))
    assert len(list(tmp_path.glob("backups/*.backup"))) == 1


@pytest.mark.postgres
def test_a_restore_by_another_role_is_refused(evening, site, tmp_path):
    run_sql(site, tmp_path, "ALTER TABLE django_migrations OWNER TO pg_monitor")
    assert "own role, pg_monitor" in refusal(site, "restore", evening["file"])


def test_git_ignores_a_sites_data_anywhere():
    names = [
        "a/inbetween.sqlite3",
        "a/inbetween.sqlite3-wal",
        "a/secret_key",
        "a/backups/any",
        "mine.backup",
        "game.xml",
    ]
    asked = [*names, "inbetween_api/backups/new.py"]
    assert subprocess.check_output(["git", "check-ignore", *asked], cwd=ROOT, text=True).split() == names
