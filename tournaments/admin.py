"""Tournaments for staff, who can do what an organiser does. Nothing here edits a row."""

from typing import Any

from django import forms
from django.contrib import admin
from django.db.models import Q
from django.http import HttpRequest

from accounts.admin.action_pages import ActionPageAdmin
from accounts.admin.actions import Action, Chosen, always
from accounts.searchable import name_holds
from accounts.selectors import as_id
from clubs.selectors.names import names_in
from games.models.table import MOST_TABLE_NAME_LENGTH
from tournaments.models import Entrant, Tournament
from tournaments.selectors.access import Checks, entrants_of
from tournaments.selectors.standings import standings_of
from tournaments.services import organising

_RUN = "run_tournament"
_ACTIONS: dict[str, Action[Tournament]] = {
    "rename": Action(
        "Rename",
        "rename_tournament",
        organising.rename_and_lock,
        always(
            "Its organiser cannot change the name again. The tables so far keep their names: rename those under Tables."
        ),
        "Renamed.",
        lambda tournament: {"name": forms.CharField(max_length=MOST_TABLE_NAME_LENGTH, initial=tournament.name)},
    ),
    "start": Action(
        "Start",
        _RUN,
        organising.start,
        always("The first heat is seated now, and its clocks start."),
        "Started.",
        applies_to=lambda tournament: not Checks(tournament).why_not_start(),
    ),
    "next-heat": Action(
        "Seat the next heat",
        _RUN,
        organising.next_heat,
        always("The break ends, and the next heat or the final is seated now."),
        "Seated the next heat.",
        applies_to=lambda tournament: not Checks(tournament).why_not_next_heat(),
    ),
    "end": Action(
        "End",
        _RUN,
        organising.end,
        always("It finishes with no more heats. Tables still in play are closed, and scored by their piles."),
        "Ended.",
        applies_to=lambda tournament: not Checks(tournament).why_not_end(),
    ),
    "cancel": Action(
        "Cancel",
        _RUN,
        organising.cancel,
        always("It is called off, and tables still in play are closed. This cannot be undone."),
        "Cancelled.",
        applies_to=lambda tournament: not tournament.is_over,
    ),
}


@admin.register(Tournament)
class TournamentAdmin(ActionPageAdmin):
    list_display = ("name", "status", "club", "creator", "heats", "final", "created_at")
    list_filter = ("status",)
    list_select_related = ("club", "creator")
    ordering = ("-created_at",)
    search_fields = ("name",)
    search_help_text = "Part of a tournament's name, or the id of a tournament, a club or an account."
    readonly_fields = ("id",)
    change_form_template = "admin/tournaments/tournament_page.html"
    staff_actions = _ACTIONS
    counters = ("version",)

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        if given_id := as_id(search_term.strip()):
            entered = Entrant.objects.filter(user=given_id).values("tournament")
            return queryset.filter(Q(id=given_id) | Q(club=given_id) | Q(creator=given_id) | Q(id__in=entered)), False
        return queryset.filter(name_holds(search_term)) if search_term.strip() else queryset, False

    def target_of(self, row: Tournament) -> Chosen:
        return {"tournament_id": row.id, "user": None}

    def page_context(self, row: Tournament) -> dict[str, Any]:
        standings = standings_of(row)
        seated = {each["user_id"] for each in standings}
        entries = [each for each in entrants_of(row) if each.user_id not in seated]
        names = names_in(row.scope, (each.user_id for each in entries))
        unseated = [(each, names[each.user_id]) for each in entries]
        return {"standings": standings, "unseated": unseated}
