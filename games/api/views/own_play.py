"""All of the caller's play: matches, turns, transfers and progress, under one set of filters."""

import math
from collections.abc import Callable
from functools import partial
from typing import Any

from django.db.models import QuerySet
from drf_spectacular.types import OpenApiTypes
from rest_framework.request import Request

from games.api import own_lists, requests
from games.models import Seat
from games.records import export, own_play, records
from games.records.judging import Allowance
from games.records.progress import ProgressDocument, progress_document
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.fields import FormatQuery
from inbetween_api.http.paging import Page, PageQuery, keyed_page
from inbetween_api.http.responses import Answer, LongDownload
from inbetween_api.http.schema import operation

_MATCH_COLUMNS = (
    "id name preset status started_at finished_at players opponents my_seat my_status my_result net"
    " counts why_not_counted rated why_not_rated"
).split()
_TURN_COLUMNS = (
    "table preset started_at at turn round seat first_post second_post ace_call spread bet raise direction post_bet"
    " third outcome multiplier net chips_after pot_after automatic tiebreak"
    " odds_win odds_lose odds_post odds_expected_gain verdict given_up"
).split()
_LEDGER_COLUMNS = "table preset started_at at seq turn kind from to amount net".split()
_PARAMETERS = [requests.MatchFilters, PageQuery, FormatQuery]
_CSV = {(200, "text/csv"): OpenApiTypes.STR}


class _OwnList(Endpoint):
    offers_csv = True

    def seats_and_page_size(self) -> tuple[QuerySet[Seat], int]:
        filters = self.query(requests.MatchFilters)
        self.zone = filters["tz"]
        return records.matches_of(self.user, **filters), self.query(PageQuery)["page_size"]

    def csv_file(
        self, filename: str, columns: list[str], rows_after: Callable[..., Any], cells: Callable[[Any], dict[str, Any]]
    ) -> LongDownload:
        """Its last column is the row's time in a form that a spreadsheet reads as a time."""

        def with_local_time(row: Any) -> dict[str, Any]:
            moment = row.get("at") or row["started_at"]
            return cells(row) | {"local_time": f"{moment.astimezone(self.zone):%Y-%m-%d %H:%M:%S}"}

        return own_lists.csv_file(filename, [*columns, "local_time"], rows_after, with_local_time)


class MatchesView(_OwnList):
    @operation("list_my_matches", "records", 200, parameters=_PARAMETERS, also=_CSV)
    def get(self, request: Request) -> Answer[Page[records.MatchSummary]] | LongDownload:
        """The matches that the caller has sat in, latest first. As CSV, all of them in one file."""
        seats, size = self.seats_and_page_size()
        if self.wants_csv:
            return self.csv_file("matches.csv", _MATCH_COLUMNS, partial(_matches_after, seats), _match_cells)
        indexed = seats.values_list("started_at", "table_id", "number", "outcome", named=True)
        return Answer(keyed_page(request, indexed, "-started_at", size, records.match_summaries))


class TotalsView(Endpoint):
    @operation("count_my_matches", "records", 200, parameters=[requests.MatchFilters])
    def get(self, request: Request) -> Answer[records.Totals]:
        """The results of the matches that `me/matches/` lists with the same filters."""
        return Answer(records.totals_of(records.matches_of(self.user, **self.query(requests.MatchFilters))))


def _matches_after(
    seats: QuerySet[Seat], place: own_play.Place | None, most: int
) -> list[tuple[own_play.Place, records.MatchSummary]]:
    found = list(own_play.seats_from(seats, place)[:most])
    return list(zip(map(own_play.place_of, found), records.match_summaries(found), strict=True))


def _match_cells(match: records.MatchSummary) -> dict[str, Any]:
    opponents = [seat["name"] for seat in match["seats"] if seat["number"] != match["my_seat"]]
    return {**match, "players": len(match["seats"]), "opponents": opponents}


class TurnsView(_OwnList):
    @operation("list_my_turns", "records", 200, parameters=[*_PARAMETERS, requests.VerdictQuery], also=_CSV)
    def get(self, request: Request) -> Answer[Page[own_play.OwnTurn]] | LongDownload:
        """The caller's finished turns in those matches, with odds and verdicts. As CSV, all of them in one file."""
        seats, size = self.seats_and_page_size()
        # A download judges as it goes, however much that is.
        allowance = Allowance(math.inf if self.wants_csv else 1)
        turns = own_play.Turns(allowance, self.query(requests.VerdictQuery).get("verdict", ()))
        if self.wants_csv:
            rows_after = partial(own_play.rows_from, seats, turns)
            return self.csv_file("turns.csv", _TURN_COLUMNS, rows_after, _turn_cells)
        return Answer(own_lists.page(request, seats, turns, size))


def _turn_cells(turn: own_play.OwnTurn) -> dict[str, Any]:
    return export.turn_cells(turn) | {f"odds_{name}": value for name, value in (turn["played_odds"] or {}).items()}


class LedgerView(_OwnList):
    @operation("list_my_ledger", "records", 200, parameters=_PARAMETERS, also=_CSV)
    def get(self, request: Request) -> Answer[Page[own_play.OwnTransfer]] | LongDownload:
        """Every chip that the caller paid or got in those matches, the starting pile and rebuys aside. Also as CSV."""
        seats, size = self.seats_and_page_size()
        if self.wants_csv:
            rows_after = partial(own_play.rows_from, seats, own_play.LEDGER)
            return self.csv_file("ledger.csv", _LEDGER_COLUMNS, rows_after, dict)
        return Answer(own_lists.page(request, seats, own_play.LEDGER, size))


class ProgressView(Endpoint):
    @operation("get_my_progress", "records", 200, parameters=[requests.MatchFilters])
    def get(self, request: Request) -> Answer[ProgressDocument]:
        """What the reviews of the caller's finished matches add up to, leaving out scripted and voided ones."""
        filters = self.query(requests.MatchFilters)
        return Answer(progress_document(records.matches_of(self.user, **filters), filters["tz"]))
