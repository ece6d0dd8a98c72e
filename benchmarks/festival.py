"""A club's festival through the Python client, from one address and with the rate limits on."""

import asyncio
import re
import time
from collections import Counter
from contextlib import AsyncExitStack

from inbetween_client import InBetween, InBetweenError, Json, Tournament

from benchmarks.rigging import serving
from rig.postgres import throwaway_cluster

PLAYERS = 60
SETTINGS: Json = {"rules": {"seats": 6, "rounds": 3}, "heats": 3, "final": True, "turn_seconds": 10, "break_seconds": 3}


async def _arrive(phone: InBetween, name: str, club_code: str, tournament_id: str) -> Tournament:
    await phone.guest(name)
    await phone.request("GET", f"club-invites/{club_code}/")
    await phone.join_club(club_code)
    tournament = await phone.tournament(tournament_id)
    await tournament.enter()
    return tournament


async def _play(tournament: Tournament) -> None:
    async for table in tournament.my_tables():
        async for state in table.my_turns():
            bet = state["legal"].get("bet")
            try:
                await (
                    table.move("bet", amount=min(bet["max"], state["turn"]["spread"])) if bet else table.move("deal")
                )
            except InBetweenError as refusal:
                # The clock may have moved first.
                if refusal.status != 409:
                    raise


async def _until(tournament: Tournament, field: str, value: str) -> None:
    while tournament.state[field] != value:
        await asyncio.sleep(0.5)
        await tournament.refresh()


async def _miss_a_heat(tournament: Tournament) -> None:
    await _until(tournament, "my_status", "absent")
    await tournament.enter()
    await _play(tournament)


async def run_festival(url: str) -> None:
    """One player misses the first heat and comes back. Another arrives in the first break."""
    async with AsyncExitStack() as stack, asyncio.timeout(600):
        organiser, latecomer, *phones = [await stack.enter_async_context(InBetween(url)) for _ in range(1 + PLAYERS)]
        await organiser.guest("Organiser")
        club = (await organiser.create_club("Family")).state
        cup = await organiser.create_tournament("Dashain cup", club=club["id"], **SETTINGS)
        way_in = club["invite_code"], cup.state["id"]
        arrivals = (_arrive(phone, f"Player {number}", *way_in) for number, phone in enumerate(phones, 1))
        no_show, *punctual = await asyncio.gather(*arrivals)
        started = time.monotonic()
        async with asyncio.TaskGroup() as evening:
            evening.create_task(_miss_a_heat(no_show))
            for tournament in punctual:
                evening.create_task(_play(tournament))
            await cup.start()
            await _until(cup, "status", "break")
            await _play(await _arrive(latecomer, "Latecomer", *way_in))
        seconds, standings = time.monotonic() - started, [row async for row in cup.standings()]
    results = [result for row in standings for result in (*row["heats"], row["final"]) if result]
    outcomes, tables = Counter(each["outcome"] for each in results), {each["table"] for each in results}
    print(f"{len(standings)} people sat at {len(tables)} tables in {seconds:.0f} s: {dict(outcomes)}.")


def sixty_phones() -> None:
    settings = {"INBETWEEN_RATE_LIMITS": "on"}
    with throwaway_cluster() as cluster, serving(cluster.create_database("festival"), settings) as server:
        asyncio.run(run_festival(server.url))
        # The client retries a short 429 by itself, so only the log shows them all.
        statuses = Counter(re.findall(r" (\d{3}) \d+ms", server.log.read_text()))
    print(f"Requests by status: {dict(statuses)}.")
