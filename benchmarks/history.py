"""One account's progress and turns, with 1,000 judged matches and with ten times as many."""

import time
from statistics import median

import httpx

from benchmarks.rigging import megabytes, serving
from rig.postgres import throwaway_cluster
from rig.server import Server

MATCHES, TIMES = 1000, 10
_PLAY = f"""
import time
from accounts.services import create_guest
from games.bots.strategies import LEVELS
from games.records.judging import judge
from games.services.lobby import seating
from games.services.lobby.tables import new_table
from inbetween_api.db import transactions

user, token = create_guest()
ids = []
for _ in range({MATCHES}):
    with transactions.write_transaction(), new_table(user, {{"rules": {{"seats": 4, "rounds": 6}}}}) as change:
        seating.seat_player(change, user)
        seating.start(change)
        while not change.table.is_over:
            change.play(LEVELS["easy"](change.match))
            change.play_automatic_moves()
    ids.append(change.table.id)
began = time.monotonic()
for start in range(0, len(ids), 20):
    judge(ids[start : start + 20])
seconds = time.monotonic() - began
stored = sum(len(each.findings) + len(str(each.summary)) for each in SeatReview.objects.all())
print(token, sum(Table.objects.values_list("version", flat=True)) / seconds, stored / len(ids))
"""
# Playing so many more would take minutes. The copies have all that these two routes read.
_COPY = f"""
import uuid
from games.models.table import new_invite_code
from inbetween_api.db import transactions

for table in list(Table.objects.all()):
    seats, turns = list(table.seats.select_related("review")), list(table.turns.all())
    reviews = [seat.review for seat in seats]
    with transactions.write_transaction():
        for _ in range({TIMES - 1}):
            table.id, table.in_series_id, table.invite_code = uuid.uuid4(), None, new_invite_code()
            table.save(force_insert=True)
            for row in (*seats, *turns):
                row.table = table
            for seat in seats:
                seat.id = None
            Seat.objects.bulk_create(seats)
            Turn.objects.bulk_create(turns)
            SeatReview.objects.bulk_create(
                SeatReview(seat_id=seat.id, summary=each.summary, findings=each.findings)
                for seat, each in zip(seats, reviews)
            )
"""
_ANALYZE = "from django.db import connection; connection.cursor().execute('ANALYZE')"


def _run(server: Server, code: str) -> list[str]:
    done = server.manage("shell", "-v0", "-c", f"{code}\n{_ANALYZE}")
    if done.returncode:
        raise RuntimeError(done.stderr)
    return done.stdout.split()


def _measure(server: Server, token: str, matches: int) -> None:
    with httpx.Client(headers={"Authorization": f"Bearer {token}"}, trust_env=False, timeout=60) as client:
        for path, repeats in (("me/progress/", 9), ("me/turns/?format=csv", 3)):
            seconds = []
            for _ in range(repeats):
                began = time.monotonic()
                lines = client.get(f"{server.url}/api/v1/{path}").raise_for_status().content.count(b"\n")
                seconds.append(time.monotonic() - began)
            rows = f" for {lines - 1} turns" if lines else ""
            print(
                f"{matches} matches: {path} took {median(seconds):.3f} s{rows}. {megabytes(server):.0f} MB.", flush=True
            )


def _one_history(name: str, database_url: str = "") -> None:
    with serving(database_url) as server:
        token, events_a_second, size = _run(server, _PLAY)
        print(f"{name}: {float(events_a_second):.0f} events judged a second, and {float(size):.0f} bytes a match.")
        _measure(server, token, MATCHES)
        _run(server, _COPY)
        _measure(server, token, MATCHES * TIMES)


def long_history() -> None:
    _one_history("SQLite")
    with throwaway_cluster() as cluster:
        _one_history("PostgreSQL", cluster.create_database("history"))
