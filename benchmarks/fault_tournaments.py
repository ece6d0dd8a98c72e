"""Tournaments for the fault run: each heat must be seated exactly once, whatever dies meanwhile."""

import asyncio
from collections import Counter

from benchmarks.client import Json
from benchmarks.fault_players import Retrier, Scene

ENTRANTS, SEATS, HEATS = 6, 3, 2
SETTINGS = {"name": "Cup", "rules": {"seats": SEATS, "rounds": 1}, "heats": HEATS, "final": True}
# No clock runs out, so every move is a player's own.
TIMES = {"break_seconds": 0, "turn_seconds": 3600}


class Festival:
    """Runs one tournament after another."""

    def __init__(self, scene: Scene, tokens: list[str]) -> None:
        self._scene = scene
        self._organiser, *self._entrants = (Retrier(scene, token) for token in tokens)
        self._seated_at: Counter[str] = Counter()

    async def play(self) -> None:
        try:
            while not self._scene.is_ending:
                await self._run_one()
        except* RuntimeError as refusals:
            self._scene.failures += [f"A tournament failed: {refusal}" for refusal in refusals.exceptions]

    async def _run_one(self) -> None:
        path = f"tournaments/{(await self._organiser.call('POST', 'tournaments/', SETTINGS | TIMES))['id']}/"
        for entrant in self._entrants:
            await entrant.call("POST", f"{path}entrants/")
        starts = (self._organiser.call("POST", f"{path}start/") for _ in range(3))
        started = sum(isinstance(each, dict) for each in await asyncio.gather(*starts, return_exceptions=True))
        if started != 1:
            raise RuntimeError(f"{started} of three starts succeeded.")
        async with asyncio.TaskGroup() as playing:
            for entrant in self._entrants:
                playing.create_task(_play_through(entrant, path))
        self._check((await self._organiser.call("GET", f"{path}standings/"))["results"])

    def _check(self, standings: list[Json]) -> None:
        finals = [row["final"] for row in standings if row["final"]]
        results = [result for row in standings for result in row["heats"]] + finals
        self._seated_at.update(result["table"] for result in results)
        self._scene.tally["tournaments"] += 1
        is_whole = len(results) == ENTRANTS * HEATS + SEATS and all(each["outcome"] == "played" for each in results)
        if not is_whole or round(sum(row["points"] for row in standings)) != 50 * ENTRANTS * HEATS:
            raise RuntimeError(f"its standings are wrong: {standings}")

    async def check(self) -> None:
        """The tables that the entrants sat at, and were told of, must be exactly those in the standings."""
        matches, notices = Counter[str](), Counter[str]()
        for entrant in self._entrants:
            matches.update(match["id"] for match in await _everything(entrant, "me/matches/"))
            heard = await _everything(entrant, "notices/")
            notices.update(notice["table"] for notice in heard if notice["type"] == "heat_seated")
        if not matches == notices == self._seated_at:
            self._scene.failures.append("A tournament's table was made twice, or its notice was missed or repeated.")


async def _play_through(entrant: Retrier, path: str) -> None:
    while (tournament := await entrant.call("GET", path))["status"] != "finished":
        table = await entrant.call("GET", f"tables/{tournament['my_table']}/") if tournament["my_table"] else None
        while table and table["turn"] and table["turn"]["seat"] in table["my_seats"]:
            action, body = ("bet", {"amount": 1}) if "bet" in table["legal"] else ("deal", {})
            table = (await entrant.call("POST", f"tables/{table['id']}/{action}/", body))["table"]
        await asyncio.sleep(0.2)


async def _everything(caller: Retrier, path: str) -> list[Json]:
    page = await caller.call("GET", path)
    rest = await _everything(caller, page["next"].partition("/api/v1/")[2]) if page["next"] else []
    return [*page["results"], *rest]
