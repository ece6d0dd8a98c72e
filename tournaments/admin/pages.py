"""Tournaments for staff. Nothing here edits a row."""

from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts.admin.action_pages import ActionPageAdmin
from accounts.admin.actions import Chosen
from accounts.searchable import name_holds
from accounts.selectors import as_id
from clubs.selectors.names import names_in
from tournaments.admin.actions import ACTIONS
from tournaments.models import Entrant, HeatTable, Tournament
from tournaments.selectors.access import entrants_of
from tournaments.selectors.standings import standings_of


class TournamentAdmin(ActionPageAdmin):
    list_display = ("name", "status", "paused", "club", "creator", "heats", "final", "created_at")
    list_filter = ("status",)
    list_select_related = ("club", "creator")
    ordering = ("-created_at",)
    search_fields = ("name",)
    search_help_text = "Part of a tournament's name, or the id of a tournament, a club or an account."
    readonly_fields = ("id",)
    change_form_template = "admin/tournaments/tournament_page.html"
    staff_actions = ACTIONS
    counters = ("version", "seen_at")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        if given_id := as_id(search_term.strip()):
            entered = Entrant.objects.filter(user=given_id).values("tournament")
            return queryset.filter(Q(id=given_id) | Q(club=given_id) | Q(creator=given_id) | Q(id__in=entered)), False
        return queryset.filter(name_holds(search_term)) if search_term.strip() else queryset, False

    def target_of(self, row: Tournament) -> Chosen:
        return {"tournament_id": row.id, "user": None}

    def state_of(self, row: Tournament) -> list[QuerySet[Any, Any]]:
        return [*super().state_of(row), HeatTable.objects.filter(tournament=row, is_taken_back=True).values("id")]

    def page_context(self, row: Tournament) -> dict[str, Any]:
        standings = standings_of(row)
        seated = {each["user_id"] for each in standings}
        entries = [each for each in entrants_of(row) if each.user_id not in seated]
        names = names_in(row.scope, (each.user_id for each in entries))
        unseated = [(each, names[each.user_id]) for each in entries]
        return {"standings": standings, "unseated": unseated}
