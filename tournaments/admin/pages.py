"""Tournaments for staff. Nothing here edits a row."""

from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef, Q, QuerySet
from django.http import HttpRequest

from accounts.admin.actions import Chosen
from accounts.searchable import name_holds
from accounts.selectors import accounts_known_as, as_id
from clubs.admin import lists_on_its_page
from clubs.models import Alias
from clubs.selectors.names import names_in
from games.admin import table_page
from games.admin.rules_pages import RulesPageAdmin
from games.models.game import Game
from tournaments.admin.actions import ACTIONS
from tournaments.models import Entrant, HeatOutcome, HeatTable, Tournament
from tournaments.selectors.access import entrants_of
from tournaments.selectors.standings import TournamentStanding, standings_of

_OUTCOMES = {
    HeatOutcome.PLAYING: "in play",
    HeatOutcome.PLAYED: "played",
    HeatOutcome.NO_SHOW: "did not come",
    HeatOutcome.LEFT: "left the match",
    HeatOutcome.VOIDED: "voided",
}


def _tournament_of(game: Game) -> table_page.Keeper | None:
    if heat_table := HeatTable.objects.filter(table=game.table).select_related("tournament").first():
        tournament = heat_table.tournament
        place = "the final" if tournament.is_final(heat_table.heat) else f"heat {heat_table.heat}"
        is_voided = heat_table.is_taken_back or game.table.voided_at
        return table_page.Keeper(tournament, f"no: it was voided, in {place}" if is_voided else f"yes, in {place}")
    return None


table_page.keepers.append(_tournament_of)
lists_on_its_page.append(lambda club_id: Tournament.objects.filter(club=club_id))


class TournamentAdmin(RulesPageAdmin):
    list_display = ("name", "status", "paused", "club", "creator", "heats", "final", "created_at")
    list_filter = ("status",)
    list_select_related = ("club", "creator")
    ordering = ("-created_at",)
    search_fields = ("name",)
    search_help_text = "Part of the name of a tournament, its club, its creator or an entrant, or the id of one."
    readonly_fields = ("id",)
    exclude = ("preset", "rules")
    change_form_template = "admin/tournaments/tournament_page.html"
    staff_actions = ACTIONS
    counters = ("version", "seen_at")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        if not (text := search_term.strip()):
            return queryset, False
        people, given_id = accounts_known_as(text), as_id(text)
        aliases = Alias.objects.filter(name_holds(text), user=OuterRef("user"))
        entered = Entrant.objects.filter(Q(user__in=people) | Q(Exists(aliases))).values("tournament")
        by_id = Q(id=given_id) | Q(club=given_id) if given_id else Q()
        named = name_holds(text) | name_holds(text, of="club") | Q(creator__in=people) | Q(id__in=entered)
        return queryset.filter(by_id | named), False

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
        rows = [(each, _tables_of(each)) for each in standings]
        return super().page_context(row) | {"standings": rows, "unseated": unseated}


def _tables_of(standing: TournamentStanding) -> list[tuple[str, UUID, str]]:
    results = {f"Heat {each['heat']}": each for each in standing["heats"]} | {"Final": standing["final"]}
    return [(label, each["table"], _OUTCOMES[each["outcome"]]) for label, each in results.items() if each]
