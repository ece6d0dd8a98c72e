from collections.abc import AsyncIterator
from typing import Unpack
from urllib.parse import quote

from inbetween_client import schema
from inbetween_client.http import Http, with_query
from inbetween_client.table import Table


class Club:
    """A club that the account is in."""

    state: schema.Club
    """The API's club document, as it was when the club was opened."""

    def __init__(self, http: Http, state: schema.Club) -> None:
        self._http, self.state, self._path = http, state, f"clubs/{state['id']}/"

    async def create_table(
        self, *, key: str | None = None, follow_rematches: bool = False, **settings: Unpack[schema.ClubTableRequest]
    ) -> Table:
        """Open a table with the club's rules."""
        state = await self._http.request("POST", f"{self._path}tables/", settings, key, field="id")
        return Table(self._http, state, follow_rematches)

    def members(self) -> AsyncIterator[schema.Member]:
        return self._http.list(f"{self._path}members/")

    async def add_member(self, name: str, *, key: str | None = None) -> schema.Member:
        """Add someone who has no device."""
        path = f"{self._path}members/"
        member: schema.Member = await self._http.request("POST", path, {"name": name}, key, field="user_id")
        return member

    async def change_member(
        self, user_id: str, *, key: str | None = None, **changes: Unpack[schema.RoleRequest]
    ) -> schema.Member:
        """The changes are `role`, and `name` in this club."""
        path = f"{self._path}members/{quote(user_id, safe='')}/"
        member: schema.Member = await self._http.request("PATCH", path, changes, key, field="user_id")
        return member

    async def create_card(self, user_id: str, *, key: str | None = None) -> schema.MemberCard:
        """Any earlier card of theirs ends."""
        path = f"{self._path}members/{quote(user_id, safe='')}/card/"
        card: schema.MemberCard = await self._http.request("POST", path, None, key, field="qr")
        return card

    def matches(self, **filters: Unpack[schema.ClubMatchFilters]) -> AsyncIterator[schema.ClubMatch]:
        """Latest first."""
        return self._http.list(with_query(f"{self._path}matches/", filters))

    def leaderboard(self, **filters: Unpack[schema.ClubLeaderboardFilters]) -> AsyncIterator[schema.Ranking]:
        """Best first."""
        return self._http.list(with_query(f"{self._path}leaderboard/", filters))
