"""The caller's record, and the ranking."""

from django.utils import timezone
from rest_framework.request import Request

from games.api import requests
from games.records import ranks, records
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.paging import Page, PageQuery, numbered_page
from inbetween_api.http.responses import Answer
from inbetween_api.http.schema import operation


class StatsView(Endpoint):
    @operation("get_my_stats", "records", 200)
    def get(self, request: Request) -> Answer[records.StatsDocument]:
        """Scripted, abandoned, voided and shared-device tables do not count."""
        return Answer(records.stats_document(self.user))


class LeaderboardView(Endpoint):
    open_methods = ("GET", "HEAD")

    @operation("get_leaderboard", "records", 200, parameters=[requests.BoardQuery, PageQuery])
    def get(self, request: Request) -> Answer[Page[records.RankingDocument]]:
        """By rating: wins above par, weighted by the opposition. Chips play no part."""
        query, size = self.query(requests.BoardQuery), self.query(PageQuery)["page_size"]
        standings = records.leaderboard(preset=query.get("preset"), period=query["period"], now=timezone.now())
        return Answer(numbered_page(request, standings, size, ranks.ranking_documents))


class OwnRankView(Endpoint):
    @operation("get_my_rank", "records", 200, parameters=[requests.BoardQuery])
    def get(self, request: Request) -> Answer[ranks.OwnRanking]:
        """The caller's place on the leaderboard, and up to five neighbours on each side."""
        query, now = self.query(requests.BoardQuery), timezone.now()
        return Answer(ranks.own_ranking(self.user, preset=query.get("preset"), period=query["period"], now=now))
