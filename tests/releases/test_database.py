"""A database that a release wrote migrates, gives the same answers, and plays on."""

import json
import re
import sqlite3
import subprocess
from contextlib import closing

import psycopg

from games.verifier.replay import verify
from inbetween_api.db.database import IS_POSTGRES
from rig.postgres import find_programs
from rig.server import Gunicorn
from tests.releases.record import PASSWORD, SAME_KEY, operate, play_turns
from tests.support.client import at
from tests.support.remote import Remote

# The fixture ages, and its tokens and keys must not.
REFRESH = (
    "UPDATE knox_authtoken SET expiry = {later}",
    "UPDATE accounts_idempotencykey SET created_at = CURRENT_TIMESTAMP",
)
OPERATORS_PERMISSIONS = "print(*Group.objects.get(name='Operator').permissions.values_list('codename', flat=True))"
LEFT_UNFILLED = """
named = (User.objects, Table.objects, Club.objects, Tournament.objects, Seat.objects.exclude(own_name=""))
print(sum(rows.filter(folded_name="").count() for rows in named))
print(IdempotencyKey.objects.filter(body__contains='"seats":', about=None).count())
print(Notice.objects.filter(subject="").count())
"""


def restore(recorded, folder, url):
    if IS_POSTGRES:
        psql = [find_programs() / "psql", "--set", "ON_ERROR_STOP=1", url]
        # An older psql does not know the \restrict lines.
        dump = re.sub(rb"(?m)^\\(un)?restrict .*$", b"", recorded("postgres.sql"))
        subprocess.run(psql, input=dump, capture_output=True, check=True)
        database, later = psycopg.connect(url), "now() + interval '90 days'"
    else:
        (folder / "inbetween.sqlite3").write_bytes(recorded("inbetween.sqlite3"))
        database, later = sqlite3.connect(folder / "inbetween.sqlite3"), "datetime('now', '+90 days')"
    with closing(database):
        for statement in REFRESH:
            database.execute(statement.format(later=later))
        database.commit()
    return json.loads(recorded(f"{'postgres' if IS_POSTGRES else 'sqlite'}-answers.json"))


def as_released(now, then):
    """Today's answer without the fields that have been added since. A stream's address is signed afresh."""
    if isinstance(then, dict) and isinstance(now, dict):
        return {name: then[name] if name == "stream_url" else as_released(now[name], then[name]) for name in then}
    if isinstance(then, list) and isinstance(now, list):
        return [as_released(*pair) for pair in zip(now, then, strict=True)]
    return now


def unnumbered(answer):
    """Clubs and tournaments have numbered their namesakes since."""
    return re.sub(r' \(\d+\)"', '"', json.dumps(answer, sort_keys=True))


def test_a_released_database_opens_whole_and_plays_on(recorded, tmp_path, new_database):
    kept = restore(recorded, tmp_path, url := new_database())
    with Gunicorn(tmp_path, url, settings=SAME_KEY) as server:
        host, friend, *_ = people = [Remote(server, **person) for person in kept["people"]]
        for read in kept["reads"]:
            answer = people[read["reader"]].get(read["path"])
            assert unnumbered(as_released(answer, read["answer"])) == unnumbered(read["answer"]), read["path"]
        for read in kept.get("statuses", ()):
            assert people[read["reader"]].send("get", read["path"]).status_code == read["status"], read
        assert host.post(**kept["keyed"]["request"]) == kept["keyed"]["answer"]
        assert Remote(server).post("auth/login/", {"username": "सरिता", "password": PASSWORD})["user"]["name"]
        if watch := kept.get("watch"):
            Remote.guest(server).post(watch["path"], {"code": watch["code"]}, expect=200)

        tables = [read["answer"] for read in kept["reads"] if "my_seats" in read["answer"]]
        assert {table["status"] for table in tables} == {"waiting", "playing", "paused", "finished", "abandoned"}
        for table in tables:
            players = [friend] if table["status"] == "paused" else people[: 1 + (table["preset"] != "red_dog")]
            if table["status"] == "paused":
                operate(server, "resume", table["id"])
            elif table["status"] == "waiting":
                host.patch(at(table), {"hints": True, "start": True})
            ended = play_turns(players, players[0].read(table), 200)
            export = players[0].send("get", at(table, "export")).content
            verified = verify(export, commitment=table["fairness"]["commitment"])
            assert list(verified.winners) == ended["result"]["winners"]
        assert server.manage("audit").returncode == 0
        granted = server.manage("shell", "-v0", "-c", OPERATORS_PERMISSIONS).stdout.split()
        # The releases with a tournament's link are those that were recorded with a permission taken away.
        assert ("run_tournament" in granted, "erase_user" in granted) == (True, not watch)
        assert "resend_delivery" in granted
        assert server.manage("shell", "-v0", "-c", LEFT_UNFILLED).stdout.split() == ["0"] * 3
        made_up = [person.get("me/")["name_is_made_up"] for person in people]
        assert made_up == [person.user["name"].startswith("Guest ") for person in people]
