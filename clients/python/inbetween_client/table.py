import asyncio
import math
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import aclosing, suppress
from typing import Any, Literal, Unpack, overload

from inbetween_client import schema
from inbetween_client.errors import InBetweenError, is_a_restore
from inbetween_client.events import applied
from inbetween_client.feed import Batch, Connection, Feed, follow
from inbetween_client.http import Body, Http, with_query

_LONGEST_RESTART_SECONDS = 4


class Table:
    """A table that keeps itself up to date, until it or its client is closed."""

    state: schema.Table
    """The API's table document. A change replaces it, and never alters it."""
    connection: Connection
    error: InBetweenError | None
    """Why it closed by itself, such as `not_found` for a player who was removed."""
    restarts = 0
    """How often it has started again from a server that was restored. Any copy built from events is then wrong."""

    def __init__(self, http: Http, state: schema.Table, follow_rematches: bool) -> None:
        self._http, self._follows_rematches = http, follow_rematches
        self._changed, self._was_closed = asyncio.Event(), False
        self._event_listeners: list[Callable[[schema.Event], object]] = []
        self._start_from(state)

    @property
    def is_my_turn(self) -> bool:
        return _offers_a_decision(self.state)

    async def changes(self) -> AsyncIterator[schema.Table]:
        """The state now, and the latest after each change to it or to `connection`. It raises `error`, if any."""
        while not self.error:
            changed, is_last = self._changed, self.connection == "closed"
            yield self.state
            if is_last:
                return
            await changed.wait()
        raise self.error

    async def my_turns(self) -> AsyncIterator[schema.Table]:
        """The state at each of the account's decisions, until this match is over."""
        match, offered = self.state["id"], None
        async for state in self.changes():
            if state["result"] or state["id"] != match or self.connection == "closed":
                return
            # Being hurried changes the deadline, but is no new decision.
            turn = state["turn"] if self.is_my_turn else None
            decision = (self.restarts, turn["number"], turn["phase"], turn["posts"]) if turn else None
            if decision and decision != offered:
                yield state
            offered = decision

    def on_event(self, listener: Callable[[schema.Event], object]) -> None:
        """Call the listener once with each new event, in order."""
        self._event_listeners.append(listener)

    @overload
    async def move(
        self, action: Literal["deal"], *, key: str | None = None, **body: Unpack[schema.DealRequest]
    ) -> schema.MoveAnswer: ...
    @overload
    async def move(
        self, action: Literal["call_ace"], *, key: str | None = None, **body: Unpack[schema.CallAceRequest]
    ) -> schema.MoveAnswer: ...
    @overload
    async def move(
        self, action: Literal["bet"], *, key: str | None = None, **body: Unpack[schema.BetRequest]
    ) -> schema.MoveAnswer: ...
    @overload
    async def move(
        self, action: Literal["raise"], *, key: str | None = None, **body: Unpack[schema.RaiseRequest]
    ) -> schema.MoveAnswer: ...
    @overload
    async def move(
        self, action: Literal["pass", "stand", "hurry"], *, key: str | None = None, **body: Unpack[schema.MoveRequest]
    ) -> schema.MoveAnswer: ...
    @overload
    async def move(
        self, action: Literal["stop"], *, key: str | None = None, **body: Unpack[schema.StopRequest]
    ) -> schema.MoveAnswer: ...
    async def move(self, action: str, *, key: str | None = None, **body: Any) -> schema.MoveAnswer:
        """Make a move in the turn that `state` shows. If that turn is over, it fails with `stale_turn`."""
        # A caller who chooses the key may repeat the call in a later turn, and its body must then be the same.
        if self.state["turn"] and action != "stop" and key is None:
            body.setdefault("turn", self.state["turn"]["number"])
        answer: schema.MoveAnswer = await self._write("POST", f"{action.replace('_', '-')}/", body, key, field="events")
        return answer

    async def send(self, method: str, route: str, body: Body | None = None, *, key: str | None = None) -> Any:
        """Any write under the table's path, such as `send("POST", "start/")`. Afterwards `state` includes it."""
        return await self._write(method, route, body, key)

    async def _write(self, method: str, route: str, body: Body | None, key: str | None, field: str = "") -> Any:
        table_id = self.state["id"]
        try:
            answer = await self._http.request(method, f"tables/{table_id}/{route}", body, key, field=field)
        except InBetweenError as refusal:
            if refusal.status == 409:
                with suppress(InBetweenError):
                    await self.refresh()
            raise
        fields = answer if isinstance(answer, dict) else {}
        table: Any = fields.get("table", fields)
        # The write has succeeded even if the table can no longer be read, as after leaving it.
        with suppress(InBetweenError):
            shown = table if table and table.get("id") == table_id else await self._read(table_id)
            await self._catch_up(shown, fields.get("events", ()))
        return answer

    async def refresh(self) -> None:
        """Read the table and any missed events now, without waiting for the stream."""
        held = self.state
        table = await self._read(held["id"])
        if table["version"] < held["version"]:
            self._restart(table)
        else:
            await self._catch_up(table)

    async def rematch(self, *, key: str | None = None) -> None:
        """Ask for a rematch, or take the seat in one that was asked for. `state` is then the new table."""
        # A table that follows rematches may be at the new one already.
        finished = (not self.state["result"] and self.state["previous"]) or self.state["id"]
        await self._catch_up(self.state)
        table = await self._http.request("POST", f"tables/{finished}/rematch/", None, key, field="id")
        if table["id"] == self.state["id"]:
            self._adopt(table)
        else:
            self._following.cancel()
            self._start_from(table)

    def close(self) -> None:
        self._was_closed = True
        self._following.cancel()
        self._set_connection("closed")

    def _restart(self, state: schema.Table) -> None:
        if state["id"] == self.state["id"]:
            self.restarts += 1
            self._following.cancel()
            self._start_from(state)

    def _place(self) -> Body:
        held = {self._last_followed, self._last_event, (self.state["version"], self.state["updated_at"])}
        return {"after": self._last_event[0], "seen": [f"{seq}@{at}" for seq, at in held]}

    def _start_from(self, state: schema.Table) -> None:
        self.state, self.error, self.connection = state, None, "connecting"
        # The state can be ahead of the last event that listeners were given.
        self._last_event = state["version"], state["updated_at"]
        # The last one while the stream was open. One from a move's answer may be of a server that was restored since.
        self._last_followed = self._last_event
        self._following: asyncio.Task[None] = asyncio.create_task(self._follow(state["id"]))
        self._following.add_done_callback(self._on_stopped)
        self._http.server.tasks.add(self._following)
        self._announce()
        if self._was_closed:
            self.close()

    def _on_stopped(self, task: asyncio.Task[None]) -> None:
        self._http.server.tasks.discard(task)
        if task is self._following:
            self._set_connection("closed")

    async def _follow(self, table_id: str) -> None:
        try:
            if next_id := await self._next_table(table_id):
                self._start_from(await self._read(next_id, math.inf))
        except InBetweenError as error:
            self.error = error
        except Exception as error:
            self.error = InBetweenError(0, {"code": "unreadable", "detail": repr(error)})

    async def _next_table(self, table_id: str) -> str | None:
        """Follow one table's events. Returns the id of the table to start from next, if there is one."""
        path, query, token = f"tables/{table_id}", {"stay": "true"} if self._follows_rematches else {}, self._http.token
        feed = Feed(
            f"{path}/stream/",
            f"{path}/events/",
            self._place,
            query,
            lambda: bool(self.state["result"]),
            self._set_connection,
        )
        try:
            async with aclosing(follow(self._http, feed)) as batches:
                while not self._rematch_to_follow and (batch := await anext(batches, None)):
                    # Another account has other seats.
                    if token != self._http.token:
                        token = self._http.token
                        self._adopt(await self._read(table_id, math.inf))
                    await self._receive(table_id, batch, math.inf)
                    self._last_followed = self._last_event
        except InBetweenError as error:
            if not is_a_restore(error):
                raise
            await asyncio.sleep(min(self.restarts, _LONGEST_RESTART_SECONDS))
            self._restart(await self._read(table_id, math.inf))
            return None
        return self._rematch_to_follow

    @property
    def _rematch_to_follow(self) -> str | None:
        return self.state["rematch"] if self._follows_rematches else None

    async def _catch_up(self, table: schema.Table, events: Sequence[schema.Event] = ()) -> None:
        """Take in a table and the events that came with it, then give listeners any that are still missing."""
        self._adopt(table)
        await self._receive(table["id"], Batch(events, True))
        if self._event_listeners and table["id"] == self.state["id"] and self._last_event[0] < table["version"]:
            missed = self._http.list(with_query(f"tables/{table['id']}/events/", {**self._place(), "page_size": 500}))
            try:
                await self._receive(table["id"], Batch([event async for event in missed], True))
            except InBetweenError as error:
                if not is_a_restore(error):
                    raise
                self._restart(await self._read(table["id"]))

    async def _receive(self, table_id: str, batch: Batch, retry_seconds: float | None = None) -> None:
        """An event that is not the next one is a repeat, or is early and will come again on the stream."""
        if table_id != self.state["id"]:
            return
        state, events = self.state, batch.items
        for event in events:
            if event["seq"] == state["version"] + 1:
                state = applied(state, event)
        try:
            if events and events[-1]["seq"] > self.state["version"]:
                # The network can split one move's events, and the first may offer a decision that the rest make.
                must_read = events[-1]["seq"] > state["version"] or (not batch.is_whole and _offers_a_decision(state))
                self._adopt(await self._read(table_id, retry_seconds) if must_read else state)
        finally:
            # Even if the table is now closed to this player, since the last event says why.
            for event in events:
                if table_id == self.state["id"] and event["seq"] == self._last_event[0] + 1:
                    self._last_event = event["seq"], event["at"]
                    for listener in self._event_listeners:
                        # Through the loop, which logs a listener's error, so that it does not stop the table.
                        asyncio.get_running_loop().call_soon(listener, event)

    async def _read(self, table_id: str, retry_seconds: float | None = None) -> schema.Table:
        table: schema.Table = await self._http.request("GET", f"tables/{table_id}/", seconds=retry_seconds, field="id")
        return table

    def _adopt(self, table: schema.Table) -> None:
        if table["id"] == self.state["id"] and table["version"] >= self.state["version"]:
            self.state = table
            self._announce()

    def _set_connection(self, connection: Connection) -> None:
        if connection != self.connection:
            self.connection = connection
            self._announce()

    def _announce(self) -> None:
        self._changed.set()
        self._changed = asyncio.Event()


def _offers_a_decision(table: schema.Table) -> bool:
    return bool(table["legal"]) and table["turn"] is not None and table["turn"]["seat"] in table["my_seats"]
