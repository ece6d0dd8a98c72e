"""One account's progress and turns, with 1,000 judged matches and with ten times as many."""

import time
from statistics import median

import httpx

from benchmarks.old_matches import play_matches
from benchmarks.rigging import megabytes, run_in_shell, serving
from rig.postgres import throwaway_cluster
from rig.server import Server

MATCHES, TIMES = 1000, 10
_JUDGE = """
import time
from games.records.judging import judge

ids = list(Table.objects.values_list("id", flat=True))
SeatReview.objects.all().delete()
began = time.monotonic()
for start in range(0, len(ids), 20):
    judge(ids[start : start + 20])
seconds = time.monotonic() - began
stored = sum(len(each.findings) + len(str(each.summary)) for each in SeatReview.objects.all())
print(sum(Table.objects.values_list("version", flat=True)) / seconds, stored / len(ids))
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
        token = play_matches(server, MATCHES)
        events_a_second, size = run_in_shell(server, _JUDGE + _ANALYZE)
        print(f"{name}: {float(events_a_second):.0f} events judged a second, and {float(size):.0f} bytes a match.")
        _measure(server, token, MATCHES)
        run_in_shell(server, _COPY + _ANALYZE)
        _measure(server, token, MATCHES * TIMES)


def long_history() -> None:
    _one_history("SQLite")
    with throwaway_cluster() as cluster:
        _one_history("PostgreSQL", cluster.create_database("history"))
