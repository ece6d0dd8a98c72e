import math
from collections.abc import AsyncGenerator, AsyncIterator, Callable
from contextlib import aclosing
from copy import copy
from typing import Any, Self
from urllib.parse import quote

from inbetween_client.club import Club
from inbetween_client.errors import InBetweenError, Json
from inbetween_client.feed import Connection, Feed, follow
from inbetween_client.http import Http, Server
from inbetween_client.table import Table
from inbetween_client.tournament import Tournament

_NOTICES = Feed("notices/stream/", "notices/", "id")


class InBetween:
    """A connection to one server, for one account or one app. Use it with `async with`, or call `close`."""

    user: Json | None = None
    """The account, if it signed in through this object."""
    _is_a_persons = False

    def __init__(
        self, url: str, *, token: str | None = None, language: str | None = None, retry_seconds: float = 60
    ) -> None:
        """`token` is an account's token or an app's key. A call is retried for up to `retry_seconds`."""
        self._http = Http(Server(url, retry_seconds), token, language)

    async def __aenter__(self) -> Self:
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.close()

    async def close(self) -> None:
        """Close the connections and tables. Those of a client that `person` gave are closed with the app's."""
        if not self._is_a_persons:
            await self._http.server.close()

    @property
    def token(self) -> str | None:
        """Store it, and pass it to the constructor to come back as the same account."""
        return self._http.token

    async def request(self, method: str, path: str, body: Json | None = None, *, key: str | None = None) -> Any:
        """Call any route, such as `request("GET", "me/stats/")`. `key` is a write's Idempotency-Key."""
        return await self._http.request(method, path, body, key)

    def list(self, path: str) -> AsyncIterator[Json]:
        """Every item of a list, such as `me/matches/`. Pages are read as they are needed."""
        return self._http.list(path)

    async def guest(self, name: str | None = None) -> Json:
        return await self._sign_in("auth/guest/", name=name)

    async def register(self, username: str, password: str, name: str | None = None) -> Json:
        return await self._sign_in("auth/register/", username=username, password=password, name=name)

    async def login(self, username: str, password: str, *, merge_guest: bool = False) -> Json:
        return await self._sign_in("auth/login/", username=username, password=password, merge_guest=merge_guest)

    async def redeem(self, code: str) -> Json:
        """Sign in with the code of a sign-in link."""
        return await self._sign_in("auth/redeem/", code=code)

    async def logout(self) -> None:
        try:
            await self.request("POST", "auth/logout/")
        except InBetweenError as error:
            # The token has ended already if the first answer was lost.
            if error.status != 401:
                raise
        self._http.token = self.user = None

    async def person(self, external_id: str, name: str | None = None, *, language: str | None = None) -> Self:
        """With an app's key: a client that acts for one of the app's users. `name` is used if the account is new."""
        person = copy(self)
        person._http, person._is_a_persons = copy(self._http), True
        person._http.language = language or self._http.language
        await person._sign_in("auth/external/", external_id=external_id, name=name)
        return person

    async def create_table(self, *, key: str | None = None, follow_rematches: bool = False, **settings: Any) -> Table:
        return self.follow(await self.request("POST", "tables/", settings, key=key), follow_rematches=follow_rematches)

    async def join(self, code: str, *, key: str | None = None, follow_rematches: bool = False, **body: Any) -> Table:
        """Take a seat with an invite code."""
        state = await self.request("POST", f"invites/{quote(code, safe='')}/join/", body, key=key)
        return self.follow(state, follow_rematches=follow_rematches)

    async def table(self, table_id: str, *, follow_rematches: bool = False) -> Table:
        """Open a table that the account can already read."""
        state = await self.request("GET", f"tables/{quote(str(table_id), safe='')}/")
        return self.follow(state, follow_rematches=follow_rematches)

    def follow(self, state: Json, *, follow_rematches: bool = False) -> Table:
        """Keep a table up to date that another route gave, such as `quick-match/`."""
        return Table(self._http, state, follow_rematches)

    async def create_club(self, name: str, *, key: str | None = None, **settings: Any) -> Club:
        return Club(self._http, await self.request("POST", "clubs/", {"name": name, **settings}, key=key))

    async def join_club(self, code: str, *, key: str | None = None) -> Club:
        return Club(self._http, await self.request("POST", f"club-invites/{quote(code, safe='')}/join/", key=key))

    async def claim_card(self, code: str, *, key: str | None = None) -> Club:
        """Take the place of the member whose card it is."""
        return Club(self._http, await self.request("POST", "club-cards/claim/", {"code": code}, key=key))

    async def club(self, club_id: str) -> Club:
        return Club(self._http, await self.request("GET", f"clubs/{quote(str(club_id), safe='')}/"))

    async def clubs(self) -> AsyncIterator[Club]:
        """The clubs that the account is in."""
        async for state in self.list("clubs/"):
            yield Club(self._http, state)

    async def create_tournament(self, name: str, *, key: str | None = None, **settings: Any) -> Tournament:
        state = await self.request("POST", "tournaments/", {"name": name, **settings}, key=key)
        return Tournament(self._http, state, self.notices)

    async def tournament(self, tournament_id: str, *, code: str | None = None) -> Tournament:
        """Open a tournament. Someone outside its club needs the `code` from its link."""
        path = f"tournaments/{quote(str(tournament_id), safe='')}/"
        state = await (self.request("POST", f"{path}watch/", {"code": code}) if code else self.request("GET", path))
        return Tournament(self._http, state, self.notices)

    async def notices(
        self, after: int | None = None, on_connection: Callable[[Connection], object] = lambda _: None
    ) -> AsyncGenerator[Json, None]:
        """Each notice once and in order, until the client is closed. Without `after`, only new ones."""
        if after is None:
            after = (await self._http.request("GET", "notices/stream-url/", seconds=math.inf))["latest"]
        while True:
            try:
                async with aclosing(follow(self._http, _NOTICES, after, on_connection)) as feed:
                    async for notices, _ in feed:
                        for notice in notices:
                            yield notice
                            after = notice["id"]
                return
            except InBetweenError as error:
                if not (after and error.code == "invalid"):
                    raise
                # No notice has had that id, because the server was restored from a backup.
                after = 0

    async def _sign_in(self, path: str, **body: Any) -> Json:
        session: Json = await self.request("POST", path, body)
        self._http.token, self.user = session["token"], session["user"]
        return session
