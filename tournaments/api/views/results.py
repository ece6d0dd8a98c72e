import math
import re
from functools import partial
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request

from inbetween_api.http import spreadsheet
from inbetween_api.http.fields import FormatQuery
from inbetween_api.http.paging import Page, PageQuery, keyed_page, numbered_page
from inbetween_api.http.responses import Answer, download
from inbetween_api.http.schema import operation
from tournaments.api.views.base import TAG, TournamentEndpoint
from tournaments.models import Tournament
from tournaments.selectors.shared import shared_view
from tournaments.selectors.standings import TournamentStanding, standing_documents, standings_of
from tournaments.selectors.tables import HeatTableDocument, find_table, shown_tables, table_documents


class TablesView(TournamentEndpoint):
    @operation("list_tournament_tables", TAG, 200, parameters=[PageQuery])
    def get(self, request: Request, id: UUID) -> Answer[Page[HeatTableDocument]]:
        """The tables of the latest heat, or of the final. The standings name those of earlier heats."""
        tournament, size = self.tournament(), self.query(PageQuery)["page_size"]
        return Answer(
            keyed_page(request, shown_tables(tournament), "number", size, partial(table_documents, tournament))
        )


class TableView(TournamentEndpoint):
    @operation("get_tournament_table", TAG, 200)
    def get(self, request: Request, id: UUID, table_id: UUID) -> Answer[HeatTableDocument]:
        """A table of any heat, with what each player scored, or why it does not count."""
        tournament = self.tournament()
        return Answer(table_documents(tournament, [find_table(tournament, table_id)])[0])


class StandingsView(TournamentEndpoint):
    offers_csv = True

    @operation(
        "get_standings", TAG, 200, parameters=[PageQuery, FormatQuery], also={(200, "text/csv"): OpenApiTypes.STR}
    )
    def get(self, request: Request, id: UUID) -> Answer[Page[TournamentStanding]] | HttpResponse:
        """Everyone who has been seated, best first. As CSV, all of them in one file."""
        tournament, size = self.tournament(), self.query(PageQuery)["page_size"]
        if self.wants_csv:
            columns, rows = _columns(tournament), standings_of(tournament)
            return download(
                spreadsheet.heading(columns) + spreadsheet.lines(columns, map(_cells, rows)), _file_name(tournament)
            )
        places = list(shared_view(tournament, may_lag=True).places.values())
        return Answer(numbered_page(request, places, size, partial(standing_documents, tournament)))


def _columns(tournament: Tournament) -> list[str]:
    heats = range(1, tournament.heats + 1)
    columns = ["rank", "user_id", "name", "points", "net_chips", "status"]
    columns += [f"heat_{heat}_{field}" for heat in heats for field in ("outcome", "points", "net_chips")]
    return [*columns, "final_outcome", "final_net_chips"] if tournament.final else columns


def _cells(row: TournamentStanding) -> dict[str, Any]:
    results: dict[str, Any] = {f"heat_{result['heat']}": result for result in row["heats"]} | {
        "final": row["final"] or {}
    }
    cells = {**row} | {f"{name}_{field}": value for name, result in results.items() for field, value in result.items()}
    return {name: _as_read_out(value) if isinstance(value, float) else value for name, value in cells.items()}


def _as_read_out(points: float) -> float:
    """66.7 or 100. A half goes up, as it does on the screens."""
    tenths = math.floor(points * 10 + 0.5)
    return tenths / 10 if tenths % 10 else tenths // 10


def _file_name(tournament: Tournament) -> str:
    return re.sub(r'[\\/:*?"<>|]', "_", tournament.name) + ".csv"
