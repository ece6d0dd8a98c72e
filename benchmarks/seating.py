"""How long a large tournament takes to seat, and how a table in play fares meanwhile."""

import asyncio

import uvloop

from benchmarks.client import Connection, Stopwatch, guest
from benchmarks.rigging import serving
from benchmarks.strain import beside_a_table
from rig.postgres import throwaway_cluster
from rig.server import Server

ENTRANTS = 1000


async def _timed(organiser: Connection, path: str, action: str) -> str:
    with (stopwatch := Stopwatch()):
        await organiser.call("POST", f"{path}{action}/")
    tables = (await organiser.call("GET", f"{path}tables/?page_size=500"))["results"]
    seated = sum(len(table["players"]) for table in tables if table["status"] == "playing")
    return f"{action}/ seated {seated} people at {len(tables)} tables in {stopwatch.milliseconds[0] / 1000:.1f} s."


async def _seat_two_heats(server: Server) -> None:
    organiser, link, tokens = await guest(server.port), Connection(server.port), {}
    settings = {"name": "Cup", "rules": {"seats": 4}, "turn_seconds": 3600, "break_seconds": None}
    path = f"tournaments/{(await organiser.call('POST', 'tournaments/', settings))['id']}/"
    for _ in range(ENTRANTS):
        account = await link.call("POST", "auth/guest/")
        link.token = tokens[account["user"]["id"]] = account["token"]
        await link.call("POST", f"{path}entrants/")
    organiser.close()
    await beside_a_table(server, _timed(organiser, path, "start"))
    link.close()
    for table in (await link.call("GET", f"{path}tables/?page_size=500"))["results"]:
        for player in table["players"]:
            link.token = tokens[player["user_id"]]
            await link.call("POST", f"tables/{table['id']}/stop/")
    while (await link.call("GET", path))["status"] != "break":
        await asyncio.sleep(0.1)
    organiser.close()
    await beside_a_table(server, _timed(organiser, path, "next-heat"))


def a_large_tournament() -> None:
    with throwaway_cluster() as cluster, serving(cluster.create_database("seating")) as server:
        uvloop.run(asyncio.wait_for(_seat_two_heats(server), 300))
