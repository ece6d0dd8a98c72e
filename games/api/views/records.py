"""The caller's matches and record, and the ranking."""

from django.utils import timezone
from rest_framework.request import Request

from games.api import requests
from games.selectors import records
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.paging import Page, keyed_page, numbered_page
from inbetween_api.http.responses import Answer
from inbetween_api.http.schema import operation


class MatchesView(Endpoint):
    @operation(
        "list_my_matches",
        "records",
        200,
        parameters=[requests.MatchesQuery],
    )
    def get(self, request: Request) -> Answer[Page[records.MatchSummary]]:
        """The matches that the caller has sat in, latest first."""
        filters = self.query(requests.MatchesQuery)
        filters.pop("cursor", None)
        size = filters.pop("page_size")
        seats = records.matches_of(self.user, **filters)
        return Answer(keyed_page(request, seats, "-started_at", size, records.match_summaries))


class StatsView(Endpoint):
    @operation("get_my_stats", "records", 200)
    def get(self, request: Request) -> Answer[records.StatsDocument]:
        """Scripted, abandoned and shared-device tables do not count."""
        return Answer(records.stats_document(self.user))


class LeaderboardView(Endpoint):
    open_methods = ("GET", "HEAD")

    @operation(
        "get_leaderboard",
        "records",
        200,
        parameters=[requests.LeaderboardQuery],
    )
    def get(self, request: Request) -> Answer[Page[records.RankingDocument]]:
        """By rating: wins above par, weighted by the opposition. Chips play no part."""
        query = self.query(requests.LeaderboardQuery)
        standings = records.leaderboard(preset=query.get("preset"), period=query["period"], now=timezone.now())
        return Answer(numbered_page(request, standings, query["page_size"], records.ranking_document))
