"""A hall of phones behind one address, with a television and an organiser, on a server with the default settings."""

import asyncio
import time
from collections import Counter
from statistics import median

import uvloop

from benchmarks.client import Json, percentile
from benchmarks.old_matches import play_matches
from benchmarks.phone import Phone, Tally
from benchmarks.rigging import megabytes, run_in_shell, serving
from rig.postgres import throwaway_cluster
from rig.server import Server

HEATS = 2
SETTINGS = {"name": "Cup", "rules": {"seats": 4, "rounds": 2}, "heats": HEATS, "break_seconds": None}
_ENTERING_AT_ONCE = 16
_BREAK_SECONDS, _MOST_SECONDS = 15, 1200
_TIMED_OUT = "print(Turn.objects.filter(automatic=True).count())"
_OLD_MATCHES = 2500
"""More than the job can judge in an evening of this benchmark, so it always has work, as after an upgrade."""
_UNJUDGE = """
from games.models.reviews import Urgency

SeatReview.objects.all().delete()
PendingReview.objects.all().delete()
PendingReview.objects.bulk_create(PendingReview(table=table, urgency=Urgency.OLD) for table in Table.objects.all())
"""
_UNJUDGED = "print(PendingReview.objects.count())"


async def _every_row(phone: Phone, name: str) -> list[Json]:
    rows: list[Json] = []
    address = f"{phone.path}{name}/?page_size=500"
    while address:
        page = await phone.call("GET", address)
        rows, address = rows + page["results"], (page["next"] or "").partition("/api/v1/")[2]
    return rows


async def _show_on_a_television(television: Phone) -> None:
    while True:
        await _every_row(television, "standings" if television.state["ranked"] else "entrants")
        if television.state["status"] == "playing":
            await _every_row(television, "tables")
        await asyncio.sleep(2 + television.state["entrants"] * 0.025)


async def _arrive(phone: Phone, door: asyncio.Semaphore) -> None:
    async with door:
        await phone.open_page()
        await phone.enter()


def _cpu_seconds(server: Server) -> float:
    return float(sum(sum(process.cpu_times()[:2]) for process in server.processes()))


async def _evening(server: Server, size: int) -> None:
    tally, memory, seating = Tally(), 0.0, []
    async with asyncio.timeout(_MOST_SECONDS), asyncio.TaskGroup() as tasks:
        organiser, television, *phones = everyone = [Phone(server.port, "", tally, tasks) for _ in range(2 + size)]
        await organiser.sign_in()
        cup = await organiser.call("POST", "tournaments/", SETTINGS)
        for each in everyone:
            each.path = f"tournaments/{cup['id']}/"
        await asyncio.gather(organiser.open_page(), television.open_page())
        showing = tasks.create_task(_show_on_a_television(television))
        began, door = time.monotonic(), asyncio.Semaphore(_ENTERING_AT_ONCE)
        await asyncio.gather(*(_arrive(phone, door) for phone in phones))
        print(f"{size} people became guests and entered in {time.monotonic() - began:.0f} s.", flush=True)
        await asyncio.sleep(3)
        cpu_before, reads_before = _cpu_seconds(server), [phone.reads for phone in phones]
        for heat in range(1, HEATS + 1):
            began = time.monotonic()
            await organiser.call("POST", organiser.path + ("start/" if heat == 1 else "next-heat/"))
            while organiser.state["heat"] < heat or organiser.state["status"] == "playing":
                await asyncio.sleep(1)
                memory = max(memory, megabytes(server))
            seating.append(max(tally.seated_at) - began)
            await asyncio.sleep(max(_BREAK_SECONDS, size * 0.016))
        cpu = _cpu_seconds(server) - cpu_before
        reads = max(phone.reads - before for phone, before in zip(phones, reads_before, strict=True)) / HEATS
        outcomes = Counter(heat["outcome"] for row in await _every_row(organiser, "standings") for heat in row["heats"])
        showing.cancel()
        for each in everyone:
            each.close()
    delays, timed_out = tally.turn_delays, run_in_shell(server, _TIMED_OUT)[0]
    print(f"The last phone showed its table after {' and '.join(f'{each:.1f}' for each in seating)} s.")
    print(f"From a move to the next player's turn: p50 {median(delays):.2f} s, p99 {percentile(delays, 0.99):.2f} s.")
    print(f"{tally.moves} moves. Turns that timed out: {timed_out}. Results: {dict(outcomes)}.")
    print(f"Requests by status: {dict(tally.statuses)}. At most {reads:g} from a phone in a heat, besides its moves.")
    print(f"The server used at most {memory:.0f} MB, and {cpu / HEATS:.1f} s of CPU time for a heat and its break.")


def run_hall(size: int, database_url: str = "") -> None:
    print(f"-- {size} phones, on {'PostgreSQL' if database_url else 'SQLite'}", flush=True)
    with serving(database_url, {"INBETWEEN_RATE_LIMITS": "on"}) as server:
        play_matches(server, _OLD_MATCHES)
        run_in_shell(server, _UNJUDGE)
        uvloop.run(_evening(server, size))
        print(f"Matches to be judged: {_OLD_MATCHES} before, and {run_in_shell(server, _UNJUDGED)[0]} after.")


def a_thousand_phones() -> None:
    run_hall(1000)
    with throwaway_cluster() as cluster:
        run_hall(1000, cluster.create_database("hall"))


def other_sizes() -> None:
    for size in (100, 2000):
        run_hall(size)
