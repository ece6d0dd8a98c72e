from collections.abc import AsyncGenerator, AsyncIterator, Callable
from copy import copy
from typing import Any, Self, Unpack
from urllib.parse import quote

from inbetween_client import schema
from inbetween_client.club import Club
from inbetween_client.errors import InBetweenError
from inbetween_client.feed import Connection
from inbetween_client.http import Body, Http, Server, with_query
from inbetween_client.notices import LastNotice, notices_of
from inbetween_client.table import Table
from inbetween_client.tournament import Tournament


class InBetween:
    """A connection to one server, for one account or one app. Use it with `async with`, or call `close`."""

    user: schema.User | None = None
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

    async def request(self, method: str, path: str, body: Body | None = None, *, key: str | None = None) -> Any:
        """Call any route, such as `request("GET", "me/stats/")`. `key` is a write's Idempotency-Key."""
        return await self._http.request(method, path, body, key)

    def list(self, path: str) -> AsyncIterator[Any]:
        """Every item of a list, such as `me/matches/`. Pages are read as they are needed."""
        return self._http.list(path)

    async def guest(self, name: str | None = None) -> schema.Session:
        return await self._sign_in("auth/guest/", name=name)

    async def register(self, username: str, password: str, name: str | None = None) -> schema.Session:
        return await self._sign_in("auth/register/", username=username, password=password, name=name)

    async def login(self, username: str, password: str, *, merge_guest: bool = False) -> schema.Session:
        return await self._sign_in("auth/login/", username=username, password=password, merge_guest=merge_guest)

    async def redeem(self, code: str) -> schema.Session:
        """Sign in with the code of a sign-in link."""
        return await self._sign_in("auth/redeem/", code=code)

    async def logout(self) -> None:
        try:
            await self._http.request("POST", "auth/logout/", field=None)
        except InBetweenError as error:
            # The token has ended already if the first answer was lost.
            if error.code != "not_authenticated":
                raise
        self._http.change_token(None)
        self.user = None

    async def person(self, external_id: str, name: str | None = None, *, language: str | None = None) -> Self:
        """With an app's key: a client that acts for one of the app's users. `name` is used if the account is new."""
        person = copy(self)
        person._http, person._is_a_persons = Http(self._http.server, self.token, language or self._http.language), True
        await person._sign_in("auth/external/", external_id=external_id, name=name)
        return person

    async def create_table(
        self, *, key: str | None = None, follow_rematches: bool = False, **settings: Unpack[schema.TableRequest]
    ) -> Table:
        return self.follow(
            await self._document("POST", "tables/", settings, key=key), follow_rematches=follow_rematches
        )

    async def join(
        self, code: str, *, key: str | None = None, follow_rematches: bool = False, **body: Unpack[schema.JoinRequest]
    ) -> Table:
        """Take a seat with an invite code."""
        state = await self._document("POST", f"invites/{quote(code, safe='')}/join/", body, key=key)
        return self.follow(state, follow_rematches=follow_rematches)

    async def table(self, table_id: str, *, follow_rematches: bool = False) -> Table:
        """Open a table that the account can already read."""
        state = await self._document("GET", f"tables/{quote(str(table_id), safe='')}/")
        return self.follow(state, follow_rematches=follow_rematches)

    def follow(self, state: schema.Table, *, follow_rematches: bool = False) -> Table:
        """Keep a table up to date that another route gave, such as `quick-match/`."""
        return Table(self._http, state, follow_rematches)

    async def result(self, table_id: str) -> schema.Scoreboard:
        """How a match ended."""
        path = f"tables/{quote(str(table_id), safe='')}/result/"
        result: schema.Scoreboard = await self._http.request("GET", path, field="winners")
        return result

    async def review(self, table_id: str) -> schema.Review:
        """A match's review, with the decisions of all its pages in `results`."""
        path = f"tables/{quote(str(table_id), safe='')}/review/?page_size=500"
        review: schema.Review = await self._http.request("GET", path, field="results")
        review["results"] += [decision async for decision in self.list(review["next"] or "")]
        review["next"] = None
        return review

    def matches(self, **filters: Unpack[schema.MatchFilters]) -> AsyncIterator[schema.MatchSummary]:
        return self.list(with_query("me/matches/", filters))

    def turns(self, **filters: Unpack[schema.TurnFilters]) -> AsyncIterator[schema.OwnTurn]:
        return self.list(with_query("me/turns/", filters))

    def ledger(self, **filters: Unpack[schema.MatchFilters]) -> AsyncIterator[schema.OwnTransfer]:
        return self.list(with_query("me/ledger/", filters))

    async def progress(self, **filters: Unpack[schema.MatchFilters]) -> schema.Progress:
        progress: schema.Progress = await self._http.request("GET", with_query("me/progress/", filters), field="habits")
        return progress

    async def create_club(self, name: str, *, key: str | None = None, **settings: Unpack[schema.ClubSettings]) -> Club:
        return Club(self._http, await self._document("POST", "clubs/", {"name": name, **settings}, key=key))

    async def join_club(self, code: str, *, key: str | None = None) -> Club:
        return Club(self._http, await self._document("POST", f"club-invites/{quote(code, safe='')}/join/", key=key))

    async def claim_card(self, code: str, *, key: str | None = None) -> Club:
        """Take the place of the member whose card it is."""
        return Club(self._http, await self._document("POST", "club-cards/claim/", {"code": code}, key=key))

    async def club(self, club_id: str) -> Club:
        return Club(self._http, await self._document("GET", f"clubs/{quote(str(club_id), safe='')}/"))

    async def clubs(self) -> AsyncIterator[Club]:
        """The clubs that the account is in."""
        async for state in self.list("clubs/"):
            yield Club(self._http, state)

    async def create_tournament(
        self, name: str, *, key: str | None = None, **settings: Unpack[schema.TournamentSettings]
    ) -> Tournament:
        state = await self._document("POST", "tournaments/", {"name": name, **settings}, key=key)
        return Tournament(self._http, state)

    async def tournament(self, tournament_id: str, *, code: str | None = None) -> Tournament:
        """Open a tournament. Someone outside its club needs the `code` from its link."""
        path = f"tournaments/{quote(str(tournament_id), safe='')}/"
        state = await (self._document("POST", f"{path}watch/", {"code": code}) if code else self._document("GET", path))
        return Tournament(self._http, state)

    def notices(
        self, after: LastNotice | None = None, on_connection: Callable[[Connection], object] = lambda _: None
    ) -> AsyncGenerator[schema.Notice, None]:
        """Each notice once and in order, until the client is closed. Without `after`, only new ones."""
        return notices_of(self._http, after, on_connection)

    async def _document(self, method: str, path: str, body: Body | None = None, *, key: str | None = None) -> Any:
        """A table, a club or a tournament."""
        return await self._http.request(method, path, body, key, field="id")

    async def _sign_in(self, path: str, **body: Any) -> schema.Session:
        session: schema.Session = await self._http.request("POST", path, body, field="token")
        self._http.change_token(session["token"])
        self.user = session["user"]
        return session
