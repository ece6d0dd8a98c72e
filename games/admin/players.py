"""An account's page with its play on it, and the leaderboard."""

from typing import Any

from django.core.exceptions import BadRequest, PermissionDenied
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.urls import path
from django.utils import timezone
from rest_framework.exceptions import ValidationError
from rest_framework.request import Request

from accounts.admin.users import UserAdmin
from accounts.models import User
from games.admin import words
from games.api.requests import BoardQuery
from games.engine.options import PRESETS
from games.models import Seat, storage
from games.models.game import Game
from games.models.seat import NAMED_PERSON
from games.records import ranks, records
from games.selectors.tables import open_table_ids
from games.services.upkeep import overview
from inbetween_api.http.errors import as_problem
from inbetween_api.http.fields import parse_query
from inbetween_api.http.paging import DEFAULT_PAGE_SIZE, numbered_page
from inbetween_api.problems import Problem

_MATCHES_SHOWN = 20
_PERIODS = {"all": "All time", "month": "This month", "week": "This week", "day": "Today"}


class PlayerAdmin(UserAdmin):
    change_form_template = "admin/games/player_page.html"

    def known_as(self, text: str) -> Q:
        return super().known_as(text) | Q(id__in=overview.seats_called(text).values("user"))

    def other_names(self, user: User) -> set[str]:
        at_tables = Seat.objects.filter(NAMED_PERSON, user=user).values_list("own_name", flat=True).distinct()
        return super().other_names(user) | set(at_tables) - {user.name}

    def about(self, request: HttpRequest, user: User) -> dict[str, Any]:
        stats = records.stats_document(user)
        by_game = [(PRESETS[each["preset"]].title, each) for each in stats["by_preset"] if each["matches"]]
        record = {"record": [("All games", stats), *by_game], "rank": ranks.rank_of(user)}
        return (
            super().about(request, user)
            | record
            | (_tables_of(user) if request.user.has_perm("games.view_table") else {})
        )

    def get_urls(self) -> list[Any]:
        guard = self.admin_site.admin_view
        return [
            path("leaderboard/", guard(self.leaderboard_view), name="leaderboard"),
            *super().get_urls(),
        ]

    def leaderboard_view(self, request: HttpRequest) -> HttpResponse:
        if not self.has_view_permission(request):
            raise PermissionDenied
        try:
            query = parse_query(BoardQuery, request.GET)
            standings = records.leaderboard(preset=query.get("preset"), period=query["period"], now=timezone.now())
            rows = numbered_page(Request(request), standings, DEFAULT_PAGE_SIZE, ranks.ranking_documents)
        except (Problem, ValidationError) as refusal:
            raise BadRequest(as_problem(refusal).detail) from None
        context = {
            "rows": rows,
            "query": query,
            "presets": PRESETS.values(),
            "periods": _PERIODS,
        }
        return self.page(request, "admin/games/leaderboard.html", "Leaderboard", context)


def _tables_of(user: User) -> dict[str, Any]:
    latest = records.matches_of(user).order_by("-started_at")[:_MATCHES_SHOWN]
    return {
        "sees_tables": True,
        "open_seats": [_open_seat(game, user) for game in storage.load_games(open_table_ids(user))],
        "matches": list(map(_match, records.match_summaries(list(latest)))),
    }


def _open_seat(game: Game, user: User) -> dict[str, Any]:
    awaited, names = game.awaited_seat(), words.listed(seat.name for seat in game.seats_held_by(user.id))
    facts = (
        names and f"seated as {names}",
        game.is_host(user) and "host",
        awaited and awaited.user_id == user.id and "on turn",
    )
    return {"table": game.table, "role": ", ".join(str(fact) for fact in facts if fact)}


def _match(match: records.MatchSummary) -> dict[str, Any]:
    why_not, is_out = match["why_not_counted"], match["my_status"] in ("left", "removed")
    rated = "yes, rated" if match["rated"] else f"yes, not rated ({words.plain(match['why_not_rated'])})"
    return {
        **match,
        "game": PRESETS[match["preset"]].title,
        "played_as": match["seats"][match["my_seat"]]["name"],
        "against": ", ".join(seat["name"] for seat in match["seats"] if seat["number"] != match["my_seat"]),
        "outcome": (match["my_result"] or match["status"]) + (f" ({match['my_status']})" if is_out else ""),
        "net": words.signed(match["net"] or 0),
        "counts": words.UNCOUNTED[why_not] if why_not else rated,
    }
