import asyncio
import math
import random
from collections.abc import AsyncGenerator, AsyncIterator
from contextlib import aclosing, suppress
from functools import reduce
from typing import Unpack, cast
from urllib.parse import quote

from inbetween_client import schema
from inbetween_client.errors import InBetweenError, Json
from inbetween_client.feed import Feed, follow
from inbetween_client.http import Body, Http
from inbetween_client.notices import notices_of
from inbetween_client.table import Table

_SECONDS_AN_ENTRANT = 0.015
"""A whole hall hears of a heat's end at once, so each waits up to this long for every entrant before it asks."""


class Tournament:
    """A tournament that the account can read. It keeps itself up to date while `changes` or `my_tables` is in use."""

    state: schema.Tournament
    """The API's tournament document. A change replaces it, and never alters it."""

    def __init__(self, http: Http, state: schema.Tournament) -> None:
        self._http, self.state = http, state
        self._path = f"tournaments/{state['id']}/"
        self._shared: Json = {}
        self._latest_answer = state
        self._table_notices: list[schema.Notice] = []
        self._lacks_notices = self._is_in_doubt = False
        self._changed, self._is_stale, self._followers = asyncio.Event(), asyncio.Event(), 0

    async def changes(self) -> AsyncGenerator[schema.Tournament, None]:
        """The state now, and the latest after each change, until the client is closed."""
        if not self._followers:
            self._following = asyncio.create_task(self._follow())
            self._http.server.tasks.add(self._following)
            self._following.add_done_callback(self._http.server.tasks.discard)
            self._following.add_done_callback(lambda _: self._set(self.state))
        self._followers += 1
        try:
            while not self._following.done():
                changed = self._changed
                yield self.state
                await changed.wait()
            if not self._following.cancelled():
                self._following.result()
        finally:
            self._followers -= 1
            if not self._followers:
                self._following.cancel()

    async def refresh(self) -> None:
        await self._call("GET", "")

    async def enter(self, *, key: str | None = None) -> None:
        """Enter, or come back after missing a heat."""
        await self._call("POST", "entrants/", key)

    async def enter_member(
        self, user_id: str, *, key: str | None = None, **entry: Unpack[schema.EntrySettings]
    ) -> None:
        """The organiser enters a member of the club."""
        await self._call("POST", "entrants/", key, body={"user_id": user_id, **entry})

    async def change_entry(
        self, user_id: str, *, key: str | None = None, **changes: Unpack[schema.EntryChange]
    ) -> None:
        path = f"{self._path}entrants/{quote(user_id, safe='')}/"
        await self._http.request("PATCH", path, changes, key, field="user_id")
        await self.refresh()

    async def withdraw(self, *, key: str | None = None) -> None:
        """This also leaves the match in play."""
        user = await self._http.request("GET", "me/", field="id")
        await self._http.request("DELETE", f"{self._path}entrants/{user['id']}/", None, key, field=None)
        await self.refresh()

    async def start(self, *, key: str | None = None) -> None:
        await self._call("POST", "start/", key)

    async def next_heat(self, *, key: str | None = None) -> None:
        await self._call("POST", "next-heat/", key)

    async def change(self, *, key: str | None = None, **changes: Unpack[schema.TournamentChange]) -> None:
        await self._call("PATCH", "", key, body=changes)

    async def pause(self, *, key: str | None = None) -> None:
        await self._call("POST", "pause/", key)

    async def resume(self, *, keep_heat: bool = False, key: str | None = None) -> None:
        await self._call("POST", "resume/", key, body={"keep_heat": keep_heat})

    async def replay(self, table_id: str, reason: str, *, key: str | None = None) -> None:
        """Everyone sees the reason."""
        await self._call("POST", f"tables/{quote(table_id, safe='')}/replay/", key, body={"reason": reason})

    async def end(self, *, void_heat: bool = False, key: str | None = None) -> None:
        await self._call("POST", "end/", key, body={"void_heat": void_heat})

    async def cancel(self, *, key: str | None = None) -> None:
        await self._call("POST", "cancel/", key)

    def standings(self) -> AsyncIterator[schema.TournamentStanding]:
        return self._http.list(f"{self._path}standings/?page_size=500")

    async def my_tables(self) -> AsyncGenerator[Table, None]:
        """Each table that the account is seated at, until the tournament is over. Each is closed before the next."""
        table = None
        try:
            async with aclosing(self.changes()) as changes:
                async for state in changes:
                    if state["status"] in ("finished", "cancelled"):
                        await self._call("GET", "", seconds=math.inf)
                        return
                    if (seated_at := state["my_table"]) and not (table and table.state["id"] == seated_at):
                        if table:
                            table.close()
                        shown = await self._http.request("GET", f"tables/{seated_at}/", seconds=math.inf, field="id")
                        if not shown["result"]:
                            yield (table := Table(self._http, shown, follow_rematches=False))
        finally:
            if table:
                table.close()

    async def _follow(self) -> None:
        try:
            async with asyncio.TaskGroup() as group:
                group.create_task(self._follow_frames())
                group.create_task(self._keep_own_fields_current())
                group.create_task(self._follow_notices())
        except ExceptionGroup as failures:
            raise failures.exceptions[0] from None

    async def _follow_frames(self) -> None:
        feed = Feed(f"{self._path}stream/", None, lambda: {"after": 0}, can_wait=lambda: True, on_resumed=self._doubt)
        held: schema.Tournament | None = self.state
        async with aclosing(follow(self._http, feed)) as batches:
            async for frames, _ in batches:
                for frame in frames:
                    if held and frame["version"] <= held["version"] and {**held, **frame} != held:
                        self._doubt()
                    if self._is_in_doubt or frame["version"] > self.state["version"]:
                        self._take_frame(frame)
                    self._is_in_doubt, held = False, None

    def _doubt(self) -> None:
        """The server may have been restored meanwhile, so no version that was seen is trusted after a break."""
        self._is_in_doubt = True
        self._read_again_in_turn()

    def _take_frame(self, frame: Json) -> None:
        before, self._shared = self.state, frame
        state = cast(schema.Tournament, {**before, **frame})
        # A new heat that seats everyone changes nothing of an entrant's own but their table, which comes by notice.
        is_only_seated = (
            state["status"] == "playing" and state["my_status"] == "entered" and state["heat"] > before["heat"]
        )
        is_stale = _stage_of(before) != _stage_of(state) and not is_only_seated
        self._set(state | {"my_standing": None} if is_stale else state)
        if state["can"]["manage"] or self._lacks_notices:
            self._is_stale.set()
        elif is_stale:
            self._read_again_in_turn()

    def _read_again_in_turn(self) -> None:
        seconds = random.random() * self.state["entrants"] * _SECONDS_AN_ENTRANT
        asyncio.get_running_loop().call_later(seconds, self._is_stale.set)

    async def _follow_notices(self) -> None:
        self._lacks_notices = False
        while not self._http.token:
            await self._changed.wait()
        try:
            async with aclosing(notices_of(self._http, self.state["latest_notice"])) as notices:
                async for notice in notices:
                    self._hear(notice)
        except InBetweenError:
            # A site may refuse notices. If the token has ended, the next read says so.
            self._lacks_notices = True
            self._is_stale.set()

    def _hear(self, notice: schema.Notice) -> None:
        kind, is_ours = notice["type"], notice["subject"] == f"tournament:{self.state['id']}"
        if kind == "match_ended" or (is_ours and kind == "heat_seated"):
            self._table_notices.append(notice)
            if (state := _after(self.state, notice)) is not self.state:
                self._set(state)
            # A replay seats those who missed the table, and they are no longer absent.
            if kind == "heat_seated" and state["my_status"] == "absent":
                self._is_stale.set()
        elif kind in ("heat_missed", "entry_changed") if is_ours else kind == "club_role_changed":
            self._is_stale.set()

    async def _keep_own_fields_current(self) -> None:
        while await self._is_stale.wait():
            self._is_stale.clear()
            await self._call("GET", "", seconds=math.inf)

    def _set(self, state: schema.Tournament) -> None:
        self.state = state
        self._changed.set()
        self._changed = asyncio.Event()

    async def _call(
        self, method: str, route: str, key: str | None = None, seconds: float | None = None, body: Body | None = None
    ) -> None:
        earlier, frame, heard = self._latest_answer, self._shared, len(self._table_notices)
        answer = await self._http.request(method, self._path + route, body, key, seconds, field="version")
        # If another answer came first with a higher version, either this one is old or the server was restored.
        if earlier is not self._latest_answer and answer["version"] < self._latest_answer["version"]:
            # A write has succeeded even if this fails.
            with suppress(InBetweenError):
                await self._call("GET", "", seconds=seconds)
            return
        self._latest_answer = answer
        # A frame or a notice may have overtaken the answer.
        if answer["version"] < self.state["version"] and frame is not self._shared:
            answer = answer | self._shared
        # Only those heard during the request, since a restore takes ids back.
        newer = [notice for notice in self._table_notices[heard:] if notice["id"] > answer["latest_notice"]]
        self._set(reduce(_after, newer, answer))


def _after(state: schema.Tournament, notice: schema.Notice) -> schema.Tournament:
    """The notice is of a seating or a match's end, which the state may show already."""
    tables = [each for each in state["my_tables"] if each != notice["table"]]
    if notice["type"] == "heat_seated" and notice["table"]:
        tables.append(notice["table"])
    elif tables == state["my_tables"]:
        return state
    seated = state | {"my_tables": tables, "my_table": tables[0] if tables else None}
    if tables and state["my_status"] == "entered":
        return seated | {"my_situation": "playing"}
    return seated | {"my_situation": "played"} if state["my_situation"] == "playing" else seated


def _stage_of(state: schema.Tournament) -> tuple[object, ...]:
    """What a viewer's own rank and `can` depend on. In a heat, ranks change too often to be worth asking for."""
    scored, organiser = (
        state["status"] != "playing" and state["tables_scored"],
        state["organiser"] and state["organiser"]["user_id"],
    )
    return state["status"], state["heat"], state["heats_left"], state["final_seated"], scored, organiser
