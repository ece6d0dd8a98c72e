"""A club's tables, history and leaderboard."""

from functools import partial
from typing import Any
from uuid import UUID
from zoneinfo import ZoneInfo

from django.utils import timezone
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request

from accounts import limits
from clubs.api import requests
from clubs.api.views.base import ClubEndpoint
from clubs.selectors.leaderboard import leaderboard
from clubs.selectors.tables import ClubMatch, match_documents, matches, matches_after, own_tables
from clubs.services import tables
from games.api import own_lists
from games.api.requests import DatesQuery
from games.api.views.base import TableDocument
from games.models import Table, storage
from games.records.records import RankingDocument
from games.selectors.filters import any_of
from inbetween_api.http.fields import FormatQuery
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.paging import Page, PageQuery, keyed_page, numbered_page
from inbetween_api.http.responses import Answer, LongDownload
from inbetween_api.http.schema import operation

_MATCH_COLUMNS = """
    id name preset status started_at finished_at players names piles bought_in winners voided local_time
    counts why_not_counted interruption
""".split()


class TablesView(ClubEndpoint):
    @operation("list_club_tables", "clubs", 200, parameters=[requests.ClubTablesQuery])
    def get(self, request: Request, id: UUID) -> Answer[Page[TableDocument]]:
        """The tables that members have made, and their rematches, newest first."""
        club, query = self.club(), self.query(requests.ClubTablesQuery)
        found = own_tables(club).filter(any_of("status", query.get("status")))
        return Answer(keyed_page(request, found, "-created_at", query["page_size"], self._documents))

    def _documents(self, page: list[Table]) -> list[TableDocument]:
        return list(map(self.table_document, storage.load_games([table.id for table in page])))

    @operation("create_club_table", "clubs", 201, body=requests.ClubTableRequest, refusals=("too_many_tables",))
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TableDocument]:
        """Any member makes a table with the club's rules, and is its host. The others sit down with `seats/`."""
        self.require_visible()
        body = self.body(requests.ClubTableRequest)
        limits.NEW_TABLES.spend(self.user.id.hex)
        return self.table_response(tables.create_table(club_id=id, host=self.user, **body), 201)


class MatchesView(ClubEndpoint):
    offers_csv = True

    @operation(
        "list_club_matches",
        "clubs",
        200,
        parameters=[DatesQuery, PageQuery, FormatQuery],
        also={(200, "text/csv"): OpenApiTypes.STR},
    )
    def get(self, request: Request, id: UUID) -> Answer[Page[ClubMatch]] | LongDownload:
        """Every match that has started in the club or its tournaments, latest first. As CSV, all in one file."""
        club, size = self.club(), self.query(PageQuery)["page_size"]
        found = matches(club, **self.query(DatesQuery))
        if self.wants_csv:
            cells = partial(_match_cells, ZoneInfo(club.time_zone))
            return own_lists.csv_file("club-matches.csv", _MATCH_COLUMNS, partial(matches_after, found), cells)
        return Answer(keyed_page(request, found, "-started_at", size, match_documents))


def _match_cells(zone: ZoneInfo, match: ClubMatch) -> dict[str, Any]:
    seats = match["seats"]
    return {
        **match,
        "players": len(seats),
        "names": [seat["name"] for seat in seats],
        "piles": [seat["chips"] for seat in seats],
        "bought_in": [seat["bought_in"] for seat in seats],
        "winners": [seats[number]["name"] for number in match["winners"]],
        "local_time": f"{timezone.localtime(match['started_at'], zone):%Y-%m-%d %H:%M:%S}",
    }


class LeaderboardView(ClubEndpoint):
    @operation("get_club_leaderboard", "clubs", 200, parameters=[requests.ClubBoardQuery, PageQuery])
    def get(self, request: Request, id: UUID) -> Answer[Page[RankingDocument]]:
        """The members, by the site's rating formula over its tournaments and the matches played by its rules."""
        rows = leaderboard(self.club(), now=timezone.now(), **self.query(requests.ClubBoardQuery))
        return Answer(numbered_page(request, rows, self.query(PageQuery)["page_size"], list))
