"""The caller's matches and record, and the ranking."""

from django.http import HttpResponse
from django.utils import timezone
from rest_framework.permissions import AllowAny
from rest_framework.request import Request

from accounts.api.endpoint import Endpoint
from games.api import history_shapes, requests
from games.selectors import records
from inbetween_api.http.paging import numbered_page, paged_response
from inbetween_api.http.responses import json_response
from inbetween_api.http.schema import operation, page_shape


class MatchesView(Endpoint):
    @operation(
        "list_my_matches",
        "records",
        {200: page_shape("Match", history_shapes.MatchSummary)},
        parameters=[requests.MatchesQuery],
    )
    def get(self, request: Request) -> HttpResponse:
        """The matches that the caller has sat in, latest first."""
        filters = self.query(requests.MatchesQuery)
        filters.pop("cursor", None)
        size = filters.pop("page_size")
        seats = records.matches_of(self.user, **filters)
        return paged_response(request, seats, "-started_at", size, records.match_summaries)


class StatsView(Endpoint):
    @operation("get_my_stats", "records", {200: history_shapes.Stats})
    def get(self, request: Request) -> HttpResponse:
        """Scripted, abandoned and shared-device tables do not count."""
        return json_response(records.stats_document(self.user))


class LeaderboardView(Endpoint):
    permission_classes = (AllowAny,)

    @operation(
        "get_leaderboard",
        "records",
        {200: page_shape("Ranking", history_shapes.Ranking)},
        parameters=[requests.LeaderboardQuery],
    )
    def get(self, request: Request) -> HttpResponse:
        """By rating: wins above par, weighted by the opposition. Chips play no part."""
        query = self.query(requests.LeaderboardQuery)
        standings = records.leaderboard(preset=query.get("preset"), period=query["period"], now=timezone.now())
        return json_response(numbered_page(request, standings, query["page_size"], records.ranking_document))
