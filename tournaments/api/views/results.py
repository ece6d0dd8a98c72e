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
from tournaments.selectors.documents import HeatTableDocument, latest_tables, table_documents
from tournaments.selectors.shared import shared_view
from tournaments.selectors.standings import TournamentStanding, standing_documents, standings_of


class TablesView(TournamentEndpoint):
    @operation("list_tournament_tables", TAG, 200, parameters=[PageQuery])
    def get(self, request: Request, id: UUID) -> Answer[Page[HeatTableDocument]]:
        """The tables of the latest heat, or of the final. The standings name those of earlier heats."""
        tournament, size = self.tournament(), self.query(PageQuery)["page_size"]
        return Answer(
            keyed_page(request, latest_tables(tournament), "number", size, partial(table_documents, tournament))
        )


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
                spreadsheet.heading(columns) + spreadsheet.lines(columns, map(_cells, rows)), "standings.csv"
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
    return {**row} | {f"{name}_{field}": value for name, result in results.items() for field, value in result.items()}
