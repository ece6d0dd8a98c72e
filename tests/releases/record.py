"""Records what a release promises, into tests/fixtures/releases/: python -m tests.releases.record COMMIT"""

import gzip
import json
import os
import sqlite3
import subprocess
import sys
import tempfile
from contextlib import closing
from pathlib import Path

import django

from rig.postgres import throwaway_cluster
from rig.server import ROOT, Server
from tests.support.client import at, by_code, simple_move, two_players
from tests.support.clubs import club_table, in_club, new_club
from tests.support.remote import Remote, eventually

RELEASES = ROOT / "tests/fixtures/releases"
LAST_RELEASE = RELEASES / "875431b"
PASSWORD = "three lamps and a kite"
# A tournament's link is signed with it.
SAME_KEY = {"INBETWEEN_SECRET_KEY": "the key of every recorded release"}
TAKE_A_PERMISSION_AWAY = """
from django.contrib.auth.models import Group, Permission
Group.objects.get(name="Operator").permissions.remove(Permission.objects.get(codename="erase_user"))
"""


def play_turns(people, table, moves):
    """Whoever is on turn makes the smallest move there is."""
    for _ in range(moves):
        if table["status"] == "playing":
            views = [(person, person.read(table)) for person in people]
            mover, view = next(pair for pair in views if pair[1]["turn"]["seat"] in pair[1]["my_seats"])
            action, body = simple_move(view["legal"])
            table = mover.move(table, action, **body)
    return table


def operate(server, action, table):
    code = f"import uuid; from games.services import operations; operations.{action}(table_id=uuid.UUID('{table}'))"
    done = server.manage("shell", "--command", code)
    assert done.returncode == 0, done.stderr


def fill_an_evening(server, host, friend):
    """A series with watchers, removals and a cancelled rematch. Returns those visitors and the tables."""
    early, late, removed, forgiven, newcomer, closed = (Remote.guest(server) for _ in range(6))
    first = host.create(rules={"seats": 4, "rounds": 1}, difficulty="hard")
    for person in (friend, removed, forgiven):
        person.join(first)
    for seat in (2, 3):
        host.delete(at(first, "seats", seat))
    early.post(by_code(first, "watch"))
    play_turns([host, friend], host.move(first, "start"), 100)
    cancelled = host.rematch(first)
    host.delete(at(cancelled))
    second = host.post(at(host.rematch(first), "invite-code"))
    host.delete(at(second, "removed", forgiven.user["id"]))
    friend.rematch(first)
    newcomer.join(second)
    for person in (late, closed):
        person.post(by_code(second, "watch"))
    closed.delete("me/")
    play_turns([host, friend, newcomer], host.move(second, "start"), 100)
    third = host.patch(at(host.rematch(second)), {"visibility": "public", "turn_seconds": None})
    return [early, late, removed, forgiven, newcomer], [first, cancelled, second, third]


def fill_the_standings(server, host, friend):
    """A voided match, a takeover, a leaver, and a guest who is merged after playing against their own account."""
    guest, short = Remote.guest(server), {"seats": 3, "rounds": 2}
    voided = play_turns([host, friend], two_players(host, friend, rules=short), 100)
    operate(server, "void", voided["id"])
    taken_over = friend.create(rules=short, difficulty="expert", start=True)
    guest.join(taken_over, seat=1)
    play_turns([friend, guest], taken_over, 100)
    left = two_players(guest, friend, rules=short, difficulty="hard")
    friend.delete(at(left, "seats", 1))
    play_turns([guest], guest.read(left), 100)
    play_turns([guest], guest.create(preset="red_dog", rules={"rounds": 2}, start=True), 100)
    play_turns([host, guest], two_players(host, guest, rules=short), 100)
    guest.post("auth/login/", {"username": "सरिता", "password": PASSWORD, "merge_guest": True})


def fill_a_club(server, people):
    """Adds the club's people to `people`. Returns their reads, and the code in a tournament's link."""
    # Here, since it needs Django to be set up.
    from tests.support.tournaments import Cup

    names = ("Hajurama", "007", None, "Maya", "Maya", None)
    owner, organiser, member, removed, absent, outsider = added = [
        Remote(server, **Remote(server).post("auth/guest/", {"name": name})) for name in names
    ]
    people += added
    club = new_club(owner, organiser, member, removed, absent, rules={"seats": 3, "rounds": 1})
    owner.patch(in_club(club, "members", organiser), {"role": "organiser"})
    for rules in ({}, {"starting_chips": 1_000_000}):
        table = owner.patch(at(club_table(club, owner, member, removed)), {"rules": rules})
        play_turns(added[:4], owner.move(table, "start"), 100)
    owner.delete(in_club(club, "members", removed))
    club_table(club, member, organiser)

    finished, playing, waiting = (
        Cup(owner, club=club["id"], heats=1, final=True, turn_seconds=3600),
        Cup(organiser, club=club["id"], turn_seconds=3600),
        Cup(outsider),
    )
    for cup in (finished, playing, waiting):
        for person in (owner, organiser, member, absent):
            cup.enter(person)
    for action, status in (("start", "break"), ("next-heat", "finished")):
        finished.do(action)
        for table in finished.tables():
            play_turns(finished.seated_at(table), table, 100)
        eventually(lambda status=status: finished.read()["status"] == status)
    playing.do("start")
    code = owner.get(playing.at("link"))["url"].rpartition("/")[2]
    outsider.post(playing.at("watch"), {"code": code})

    parts = ("members", "removed", "tables", "matches", "leaderboard")
    reads = [(owner, path) for path in ("clubs/", "notices/?page_size=500", *(in_club(club, part) for part in parts))]
    reads += [(outsider, "tournaments/"), (member, "me/matches/"), (member, "tournaments/")]
    parts = ("entrants", "tables", "standings")
    reads += [(member, cup.at(part)) for cup in (finished, playing, waiting) for part in parts]
    return [(people.index(person), path) for person, path in reads], {"path": playing.at("watch"), "code": code}


def fill(server):
    """Plays a table into each state, and returns the accounts and what they then read."""
    registered = Remote(server).post("auth/register/", {"username": "सरिता", "password": PASSWORD})
    host = Remote(server, registered["token"], registered["user"])
    friend, leaver = Remote.guest(server), Remote.guest(server)
    people, short = [host, friend], {"rounds": 2}

    waiting = host.create(name="Zoë's table", visibility="public", rules=short)
    friend.join(waiting, client_seed="tika")
    host.post(at(waiting, "seats"), {"kind": "local", "name": "Maya"})
    calling = two_players(host, friend, preset="acey_deucey", rules=short, cards="AH 9S", hints=True, auto_deal=True)
    raising = host.move(host.create(preset="red_dog", rules=short, stacked_cards="3H QS", start=True), "deal", wager=9)
    timed = play_turns(people, two_players(host, friend, rules=short, turn_seconds=3600), 3)
    paused = play_turns([friend], friend.create(rules={"seats": 3, **short}, start=True), 1)
    operate(server, "pause", paused["id"])
    finished = host.create(rules={"seats": 4, **short}, hints=True)
    friend.join(finished)
    leaver.join(finished)
    host.move(finished, "start")
    leaver.delete("me/")
    play_turns(people, host.read(finished), 100)
    rematch = host.post(at(finished, "rematch"))
    abandoned = host.move(host.create(start=True, stacked_cards="3H QS"), "deal")
    operate(server, "abandon", abandoned["id"])
    visitors, evening = fill_an_evening(server, host, friend)
    fill_the_standings(server, host, friend)
    keyed = {"path": at(timed, "stop"), "body": {"agree": False}, "headers": {"Idempotency-Key": "k"}}
    kept_answer = host.post(**keyed)

    reads = [(0, path) for path in ("me/", "me/matches/", "me/stats/", "tables/", "tables/?mine=true", "leaderboard/")]
    reads += [(1, "me/matches/"), (1, f"invites/{waiting['invite_code']}/")]
    reads += [(0, at(table, "export")) for table in (finished, abandoned)]
    for table in (waiting, calling, raising, timed, paused, finished, rematch, abandoned):
        reader = int(table is paused)
        parts = ["turns", "ledger", "events", *(["replay", "review"] if table not in (waiting, rematch) else [])]
        reads += [(reader, at(table)), *((reader, at(table, part) + "?page_size=500") for part in parts)]
    reads += [(0, "notices/?page_size=500"), (1, "me/stats/"), (0, at(evening[-1], "removed"))]
    people += visitors
    # Those who came by invite see the whole series.
    reads += [(people.index(person), at(evening[-1], "series")) for person in (host, visitors[1], visitors[-1])]
    club_reads, watch = fill_a_club(server, people)
    reads += club_reads
    assert server.manage("shell", "--command", TAKE_A_PERMISSION_AWAY).returncode == 0
    ways_in = [path for table in evening for path in (at(table), by_code(table))]
    return {
        "people": [{"token": person.token, "user": person.user} for person in people],
        "reads": [{"reader": reader, "path": path, "answer": people[reader].get(path)} for reader, path in reads],
        "statuses": [
            {"reader": reader, "path": path, "status": person.send("get", path).status_code}
            for reader, person in enumerate(people)
            for path in ways_in
        ],
        "keyed": {"request": keyed, "answer": kept_answer},
        "watch": watch,
    }


def record(commit, scratch):
    folder, checkout = RELEASES / commit, scratch / "checkout"
    folder.mkdir(parents=True)
    checkout.mkdir()
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True, check=True).stdout
    subprocess.run(["tar", "-x"], input=archive, cwd=checkout, check=True)
    program = [sys.executable, str(checkout / "manage.py")]

    def keep(name, content):
        (folder / f"{name}.gz").write_bytes(gzip.compress(content, mtime=0))

    keep("openapi.yaml", (checkout / "docs/openapi.yaml").read_bytes())
    keep("extending.md", (checkout / "docs/extending.md").read_bytes())
    with Server(scratch, program=program, settings=SAME_KEY) as server:
        keep("sqlite-answers.json", json.dumps(fill(server)).encode())
    with closing(sqlite3.connect(scratch / "inbetween.sqlite3")) as database:
        database.execute("VACUUM INTO ?", [str(scratch / "copy")])
    keep("inbetween.sqlite3", (scratch / "copy").read_bytes())
    with throwaway_cluster() as cluster:
        url = cluster.create_database("released")
        with Server(scratch, url, program=program, settings=SAME_KEY) as server:
            keep("postgres-answers.json", json.dumps(fill(server)).encode())
        dump = [cluster.programs / "pg_dump", "--no-owner", url]
        keep("postgres.sql", subprocess.run(dump, capture_output=True, check=True).stdout)


if __name__ == "__main__":
    os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
    django.setup()
    with tempfile.TemporaryDirectory() as temporary:
        record(sys.argv[1], Path(temporary))
