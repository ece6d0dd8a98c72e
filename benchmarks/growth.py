"""Whether anything slows down as a match gets long or the database gets large."""

import asyncio
import subprocess
from statistics import median

import psycopg
import uvloop

from benchmarks.client import Connection, Json, Stopwatch, bet_one, guest, seated_table
from benchmarks.rigging import serving
from rig.postgres import throwaway_cluster
from rig.server import MANAGE, Server

SMALL, LARGE = 2_000, 20_000
REPEATS = 15

_SIGN_IN = """
from django.test import Client
from accounts.services import issue_token
player = User.objects.get(username="demo:1")
browser = Client()
browser.force_login(User.objects.create_superuser("operator"))
table = Table.objects.filter(host=player, preset="dashain", status="finished").earliest("created_at")
print(issue_token(player), browser.cookies["sessionid"].value, table.id)
"""
_PAGES = """
    tables/ tables/?status=waiting tables/?preset=red_dog tables/?mine=true tables/{id}/ tables/{id}/turns/
    tables/{id}/ledger/ tables/{id}/events/ tables/{id}/replay/?turn=10 tables/{id}/review/ tables/{id}/export/
    me/matches/ me/matches/?result=win&preset=red_dog me/matches/?opponent=demo:2 me/matches/?opponent=nobody
    me/stats/ leaderboard/ leaderboard/?preset=dashain&period=month /admin/ /admin/games/table/
    /admin/games/table/?q=player+7 /admin/games/table/?q=nobody /admin/games/table/?stalled=yes
    /admin/games/table/?preset=red_dog&status__exact=finished /admin/games/table/{id}/change/
    /admin/games/table/{id}/change/?tab=events /admin/accounts/user/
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


async def _small_against_large(servers: tuple[Server, Server], token: str, session: str, table_id: str) -> None:
    links, cookie = [Connection(server.port, token) for server in servers], f"Cookie: sessionid={session}\r\n"
    for page in _PAGES:
        stopwatches = [Stopwatch(), Stopwatch()]
        for _ in range(REPEATS):
            for link, stopwatch in zip(links, stopwatches, strict=True):
                with stopwatch:
                    status, _ = await link.send("GET", page.format(id=table_id), headers=cookie)
                if status != 200:
                    raise RuntimeError(f"{page} gave {status}.")
        _report(page, *(median(stopwatch.milliseconds) for stopwatch in stopwatches))
    _report("a bet", *await _bets_side_by_side(*[await _fresh_tables(server.port, 60) for server in servers]))


def _report(what: str, small: float, large: float) -> None:
    print(f"{what:58} {small:6.1f} ms at {SMALL}, {large:6.1f} ms at {LARGE}, ratio {large / small:.2f}", flush=True)


def _add_matches(server: Server, *counts: int) -> None:
    fillers = [subprocess.Popen([*MANAGE, "demo", "--matches", str(n)], env=server.environment) for n in counts]
    if any([filler.wait() for filler in fillers]):  # noqa: C419 - waits for them all
        raise RuntimeError("demo failed.")
    with psycopg.connect(server.environment["DATABASE_URL"], autocommit=True) as connection:
        connection.execute("VACUUM ANALYZE")


def large_database() -> None:
    with throwaway_cluster() as cluster, serving(cluster.create_database("small")) as small:
        _add_matches(small, SMALL)
        token, session, table_id = small.manage("shell", "-v0", "-c", _SIGN_IN).stdout.split()
        small.kill()
        large_url = cluster.create_database("large", copy_of="small")
        small.start()
        key = {"INBETWEEN_DATA_DIR": small.environment["INBETWEEN_DATA_DIR"]}
        with serving(large_url, key) as large:
            _add_matches(large, *[(LARGE - SMALL) // 2] * 2)
            uvloop.run(_small_against_large((small, large), token, session, table_id))
