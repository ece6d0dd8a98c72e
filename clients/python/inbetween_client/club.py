from collections.abc import AsyncIterator
from typing import Any
from urllib.parse import quote, urlencode

from inbetween_client.errors import Json
from inbetween_client.http import Http
from inbetween_client.table import Table


class Club:
    """A club that the account is in."""

    state: Json
    """The API's club document, as it was when the club was opened."""

    def __init__(self, http: Http, state: Json) -> None:
        self._http, self.state, self._path = http, state, f"clubs/{state['id']}/"

    async def create_table(self, *, key: str | None = None, follow_rematches: bool = False, **settings: Any) -> Table:
        """Open a table with the club's rules."""
        state = await self._http.request("POST", f"{self._path}tables/", settings, key)
        return Table(self._http, state, follow_rematches)

    def members(self) -> AsyncIterator[Json]:
        return self._http.list(f"{self._path}members/")

    async def add_member(self, name: str, *, key: str | None = None) -> Json:
        """Add someone who has no device."""
        member: Json = await self._http.request("POST", f"{self._path}members/", {"name": name}, key)
        return member

    async def change_member(self, user_id: str, *, key: str | None = None, **changes: str) -> Json:
        """The changes are `role`, and `name` in this club."""
        member: Json = await self._http.request(
            "PATCH", f"{self._path}members/{quote(user_id, safe='')}/", changes, key
        )
        return member

    async def create_card(self, user_id: str, *, key: str | None = None) -> Json:
        """Any earlier card of theirs ends."""
        card: Json = await self._http.request("POST", f"{self._path}members/{quote(user_id, safe='')}/card/", None, key)
        return card

    def matches(self, **filters: str) -> AsyncIterator[Json]:
        """Latest first. The filters are `since` and `until`."""
        return self._http.list(f"{self._path}matches/?{urlencode(filters)}")

    def leaderboard(self, **filters: str) -> AsyncIterator[Json]:
        """Best first. The filters are `period`, `preset`, `since` and `until`."""
        return self._http.list(f"{self._path}leaderboard/?{urlencode(filters)}")
