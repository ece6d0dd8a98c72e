import asyncio
import math
import random
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing, suppress

from inbetween_client.errors import InBetweenError, Json
from inbetween_client.http import Http
from inbetween_client.table import Table

_NEWS = ("heat_seated", "heat_missed", "tournament_ended", "tournament_cancelled")
_POLL_SECONDS = 10
"""In case no notice comes. The wait varies, so that a room full of clients does not ask all at once."""


class Tournament:
    """A tournament that the account can read."""

    state: Json
    """The API's tournament document, as of the last call or the last look that `my_tables` took."""

    def __init__(self, http: Http, state: Json, notices: Callable[..., AsyncGenerator[Json, None]]) -> None:
        self._http, self.state, self._notices = http, state, notices
        self._path = f"tournaments/{state['id']}/"

    async def refresh(self) -> None:
        self.state = await self._http.request("GET", self._path)

    async def enter(self, *, key: str | None = None) -> None:
        """Enter, or come back after missing a heat."""
        await self._post("entrants/", key)

    async def withdraw(self, *, key: str | None = None) -> None:
        """This also leaves the match in play."""
        user = await self._http.request("GET", "me/")
        await self._http.request("DELETE", f"{self._path}entrants/{user['id']}/", None, key)
        await self.refresh()

    async def start(self, *, key: str | None = None) -> None:
        await self._post("start/", key)

    async def next_heat(self, *, key: str | None = None) -> None:
        await self._post("next-heat/", key)

    async def end(self, *, key: str | None = None) -> None:
        await self._post("end/", key)

    async def cancel(self, *, key: str | None = None) -> None:
        await self._post("cancel/", key)

    def standings(self) -> AsyncIterator[Json]:
        return self._http.list(f"{self._path}standings/?page_size=500")

    async def my_tables(self) -> AsyncGenerator[Table, None]:
        """Each table that the account is seated at, until the tournament is over. Each is closed before the next."""
        news, table = asyncio.Event(), None
        listening = asyncio.create_task(self._listen(news))
        listening.add_done_callback(self._http.server.tasks.discard)
        self._http.server.tasks.add(listening)
        try:
            while not self._http.server.session.closed:
                news.clear()
                self.state = await self._http.request("GET", self._path, seconds=math.inf)
                if self.state["status"] in ("finished", "cancelled"):
                    return
                if (seated_at := self.state["my_table"]) and not (table and table.state["id"] == seated_at):
                    if table:
                        table.close()
                    state = await self._http.request("GET", f"tables/{seated_at}/", seconds=math.inf)
                    yield (table := Table(self._http, state, follow_rematches=False))
                with suppress(TimeoutError):
                    await asyncio.wait_for(news.wait(), _POLL_SECONDS * random.uniform(0.5, 1))
        finally:
            listening.cancel()
            if table:
                table.close()

    async def _listen(self, news: asyncio.Event) -> None:
        connection = "connecting"

        def on_connection(now: str) -> None:
            nonlocal connection
            # A heat may have been seated before the stream opened.
            if now == "live" and connection != "live":
                news.set()
            connection = now

        # If the notices are refused, the next look at the tournament raises the reason.
        with suppress(InBetweenError):
            async with aclosing(self._notices(on_connection=on_connection)) as notices:
                async for notice in notices:
                    if notice["type"] in _NEWS:
                        news.set()

    async def _post(self, route: str, key: str | None) -> None:
        self.state = await self._http.request("POST", self._path + route, None, key)
