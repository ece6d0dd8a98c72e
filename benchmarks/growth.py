"""Whether anything slows down as a match gets long or the database gets large."""

import asyncio
import subprocess
import time
from statistics import median

import httpx
import psycopg
import uvloop

from benchmarks.client import Connection, Json, Stopwatch, bet_one, guest, seated_table
from benchmarks.rigging import megabytes, run_in_shell, serving
from rig.postgres import throwaway_cluster
from rig.server import MANAGE, Server

SMALL, LARGE = 2_000, 20_000
REPEATS = 15

_SIGN_IN = """
from django.test import Client
from accounts.services import issue_token, set_on_leaderboard
for each in User.objects.all():
    set_on_leaderboard(user=each, on_leaderboard=True)
player = User.objects.get(username="demo:1")
browser = Client()
browser.force_login(User.objects.create_superuser("operator"))
table = Table.objects.filter(host=player, preset="dashain", status="finished").earliest("created_at")
print(issue_token(player), browser.cookies["sessionid"].value, table.id, player.id)
"""
# One entry in the staff log for every ten matches, and a former name for every hundred.
_ADD_STAFF_WORK = """
from django.contrib.admin.models import CHANGE
staff = User.objects.get(username="operator")
for number, table in enumerate(Table.objects.order_by("id")[: Table.objects.count() // 10 - LogEntry.objects.count()]):
    entry = LogEntry.objects.log_actions(staff.id, [table], CHANGE, "Paused.", single_object=True)
    StaffNote.objects.create(entry=entry, account_id=table.host_id, reason=f"Complaint {number}")
    if number % 10 == 0:
        FormerName.objects.get_or_create(user_id=table.host_id, name=f"Earlier name {number}")
"""
_PAGES = """
    tables/ tables/?status=waiting tables/?preset=red_dog tables/?mine=true tables/{id}/ tables/{id}/turns/
    tables/{id}/ledger/ tables/{id}/events/ tables/{id}/replay/?turn=10 tables/{id}/review/ tables/{id}/export/
    me/matches/ me/matches/?result=win&preset=red_dog me/matches/?opponent=demo:2 me/matches/?opponent=nobody
    me/stats/ leaderboard/ leaderboard/?preset=dashain&period=month /admin/ /admin/games/table/
    /admin/games/table/?q=player+7 /admin/games/table/?q=nobody /admin/games/table/?stalled=yes
    /admin/games/table/?preset=red_dog&status__exact=finished /admin/games/table/{id}/change/
    /admin/games/table/{id}/change/?tab=events /admin/accounts/user/
    me/turns/ me/ledger/ me/turns/?opponent=demo:2 me/matches/?opponent=hard me/matches/?opponent=demo:2&page_size=5
    leaderboard/me/
    /admin/accounts/user/{user}/change/ /admin/accounts/user/{user}/do/erase/ /admin/accounts/user/?q=player+7
    /admin/accounts/user/leaderboard/ /admin/accounts/stafflogentry/ /admin/accounts/stafflogentry/?q=complaint
    /admin/accounts/stafflogentry/?q={user} /admin/games/table/?q={user} /admin/games/table/?since=2020-01-01
    /admin/games/table/{id}/change/?tab=ledger /admin/games/table/{id}/do/void/
""".split()


async def _bets_side_by_side(*sides: tuple[list[Connection], list[Json]]) -> list[float]:
    """The median bet of each side's round. They alternate, so that a noisy neighbour slows both alike."""
    stopwatches = [Stopwatch() for _ in sides]
    for tables in zip(*(tables for _, tables in sides), strict=True):
        for (people, _), stopwatch, table in zip(sides, stopwatches, tables, strict=True):
            this_round = table["round"]
            while table["turn"] and table["round"] == this_round:
                with stopwatch:
                    table = await bet_one(people, table)
    return [median(stopwatch.milliseconds) for stopwatch in stopwatches]


async def _fresh_tables(port: int, count: int) -> tuple[list[Connection], list[Json]]:
    people = [await guest(port) for _ in range(4)]
    return people, [await seated_table(people, rounds=100, starting_chips=10_000) for _ in range(count)]


async def _late_against_early(port: int) -> None:
    async def to_round_100() -> Json:
        players = [Connection(port, person.token) for person in people]
        table = await seated_table(players, rounds=100, starting_chips=10_000)
        while table["round"] < 100:
            table = await bet_one(players, table)
        return table

    people, fresh = await _fresh_tables(port, 16)
    old = await asyncio.gather(*(to_round_100() for _ in fresh))
    early, late = await _bets_side_by_side((people, fresh), (people, old))
    print(f"A bet in round 1: {early:.1f} ms; in round 100: {late:.1f} ms; ratio {late / early:.2f}")


def long_match() -> None:
    with throwaway_cluster() as cluster, serving(cluster.create_database("long")) as server:
        uvloop.run(_late_against_early(server.port))


async def medians_side_by_side(links: list[Connection], path: str, headers: str = "") -> list[float]:
    stopwatches = [Stopwatch() for _ in links]
    for _ in range(REPEATS):
        for link, stopwatch in zip(links, stopwatches, strict=True):
            with stopwatch:
                status, _ = await link.send("GET", path, headers=headers)
            if status != 200:
                raise RuntimeError(f"{path} gave {status}.")
    return [median(stopwatch.milliseconds) for stopwatch in stopwatches]


async def _small_against_large(servers: tuple[Server, Server], token: str, session: str, table: str, user: str) -> None:
    links, cookie = [Connection(server.port, token) for server in servers], f"Cookie: sessionid={session}\r\n"
    for page in _PAGES:
        _report(page, *await medians_side_by_side(links, page.format(id=table, user=user), cookie))
    _report("a bet", *await _bets_side_by_side(*[await _fresh_tables(server.port, 60) for server in servers]))


def _report(what: str, small: float, large: float) -> None:
    print(f"{what:58} {small:6.1f} ms at {SMALL}, {large:6.1f} ms at {LARGE}, ratio {large / small:.2f}", flush=True)


def _download(server: Server, token: str, name: str) -> None:
    address, before, started = f"{server.url}/api/v1/me/{name}/?format=csv", megabytes(server), time.monotonic()
    rows, most = -1, before
    with httpx.stream("GET", address, headers={"Authorization": f"Bearer {token}"}, trust_env=False) as file:
        for piece in file.raise_for_status().iter_bytes(50_000):
            rows, most = rows + piece.count(b"\n"), max(most, megabytes(server))
    seconds = time.monotonic() - started
    print(f"me/{name}/ as CSV: {rows} rows in {seconds:.1f} s; the server grew by {most - before:.1f} MB")


def _add_matches(server: Server, *counts: int) -> None:
    fillers = [subprocess.Popen([*MANAGE, "demo", "--matches", str(n)], env=server.environment) for n in counts]
    if any([filler.wait() for filler in fillers]):  # noqa: C419 - waits for them all
        raise RuntimeError("demo failed.")


def run_in_django(server: Server, code: str) -> list[str]:
    """Gives the words that it prints, and leaves the planner's statistics current."""
    words = run_in_shell(server, code)
    with psycopg.connect(server.environment["DATABASE_URL"], autocommit=True) as connection:
        connection.execute("VACUUM ANALYZE")
    return words


def large_database() -> None:
    with throwaway_cluster() as cluster, serving(cluster.create_database("small")) as small:
        _add_matches(small, SMALL)
        signed_in = run_in_django(small, _SIGN_IN + _ADD_STAFF_WORK)
        small.kill()
        large_url = cluster.create_database("large", copy_of="small")
        small.start()
        key = {"INBETWEEN_DATA_DIR": small.environment["INBETWEEN_DATA_DIR"]}
        with serving(large_url, key) as large:
            _add_matches(large, *[(LARGE - SMALL) // 2] * 2)
            run_in_django(large, _ADD_STAFF_WORK)
            _compare((small, large), *signed_in)


def _compare(servers: tuple[Server, Server], token: str, *others: str) -> None:
    uvloop.run(_small_against_large(servers, token, *others))
    for name in ("matches", "ledger", "turns"):
        for server in servers:
            _download(server, token, name)
