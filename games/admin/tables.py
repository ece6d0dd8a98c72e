from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.urls import path
from django.utils import timezone
from rest_framework.exceptions import ValidationError

from accounts.admin.base import RefusesOddFilters
from games.admin.actions import ACTIONS, Action
from games.admin.forms import NewTableForm
from games.admin.table_page import table_context
from games.api.requests import TableRequest
from games.engine.options import PRESETS
from games.models import Table, storage
from games.models.game import Game
from games.selectors import export, overview
from games.selectors.tables import stalled
from games.services.tables import create_table
from inbetween_api import database
from inbetween_api.http.errors import as_problem
from inbetween_api.http.fields import parse
from inbetween_api.http.responses import download
from inbetween_api.problems import Problem

_TABLE_PAGE = "admin:games_table_change"


class PresetFilter(admin.SimpleListFilter):
    title = parameter_name = "preset"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [(name, preset.title) for name, preset in PRESETS.items()]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Table]) -> QuerySet[Table]:
        return queryset.filter(preset=self.value()) if self.value() in PRESETS else queryset


class StalledFilter(admin.SimpleListFilter):
    title, parameter_name = "progress", "stalled"

    def lookups(self, request: HttpRequest, model_admin: Any) -> list[tuple[str, str]]:
        return [("yes", "Stalled")]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Table]) -> QuerySet[Table]:
        return queryset.filter(stalled(timezone.now())) if self.value() else queryset


class TableAdmin(RefusesOddFilters):
    list_display = ("name", "preset", "status", "players", "created_at")
    list_filter = ("status", PresetFilter, StalledFilter, "created_at")
    search_fields = ("name",)
    search_help_text = (
        f"A table's name, id or invite code, or a player. A name finds its newest {overview.MOST_FOUND} tables."
    )
    ordering = ("-created_at",)
    sortable_by = ("created_at",)
    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER
    actions = None

    def has_change_permission(self, request: HttpRequest, obj: Table | None = None) -> bool:
        return False

    def has_delete_permission(self, request: HttpRequest, obj: Table | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        # By default ?secret__startswith=... would give a live secret away, digit by digit.
        return lookup in ("status__exact", "preset", "stalled", "created_at__gte", "created_at__lt")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        return Table.objects.defer("secret", "stacked_cards", "rules", "progress").prefetch_related("seats__user")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        text = search_term.strip()
        return overview.search(queryset, text) if text else queryset, False

    def players(self, table: Table) -> str:
        seats = sorted(table.seats.all(), key=lambda seat: seat.number)
        return ", ".join(seat.name or (seat.user.name if seat.user else "?") for seat in seats)

    def get_urls(self) -> list[Any]:
        guard = self.admin_site.admin_view
        return [
            path("<uuid:table_id>/export/", guard(self.export_view), name="games_table_export"),
            path("<uuid:table_id>/do/<slug:name>/", guard(self.action_view), name="games_table_action"),
            *super().get_urls(),
        ]

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.method == "POST":
            raise PermissionDenied
        game = self._game(request, object_id)
        allowed = {
            name: action for name, action in ACTIONS.items() if request.user.has_perm(f"games.{action.permission}")
        }
        context = {
            **table_context(game, request.GET),
            "actions": {name: action for name, action in allowed.items() if game.table.status in action.statuses},
            "can_export": game.table.is_over and game.match and request.user.has_perm("games.export_table"),
        }
        return self._page(request, "admin/games/table_page.html", game.table.name, context)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = NewTableForm(request.POST if request.method == "POST" else None)
        if form.is_valid():
            try:
                with database.write_transaction():
                    table = create_table(host=None, **parse(TableRequest, form.as_request())).table
                    self.log_addition(request, table, "Created the table.")
                return redirect(_TABLE_PAGE, table.id)
            except (Problem, ValidationError) as refusal:
                _show_on_fields(form, as_problem(refusal))
        context = {"form": form, "question": "The first player to sit down becomes its host.", "submit": "Create"}
        return self._page(request, "admin/confirm.html", "Create a table", context)

    def action_view(self, request: HttpRequest, table_id: UUID, name: str) -> HttpResponse:
        if name not in ACTIONS:
            raise Http404
        action = ACTIONS[name]
        game = self._game(request, table_id, action.permission)
        form = action.form(game, request.POST if request.method == "POST" else None)
        if form.is_valid():
            self._perform(request, game, action, form.cleaned_data)
            return redirect(_TABLE_PAGE, table_id)
        context = {"form": form, "question": action.question, "submit": action.label, "back": "../../change/"}
        return self._page(request, "admin/confirm.html", f"{action.label}: {game.table.name}", context)

    def export_view(self, request: HttpRequest, table_id: UUID) -> HttpResponse:
        game, kind = self._game(request, table_id, "export_table"), "csv" if "csv" in request.GET else "json"
        try:
            content = export.turns_csv(game) if kind == "csv" else export.match_file(game)
        except Problem as refusal:
            messages.error(request, refusal.detail)
            return redirect(_TABLE_PAGE, table_id)
        self.log_change(request, game.table, f"Exported as {kind.upper()}.")
        return download(content, f"match-{table_id}.{kind}")

    def _perform(self, request: HttpRequest, game: Game, action: Action, chosen: dict[str, Any]) -> None:
        seats = {seat.id: seat.number for seat in game.seats}
        details = [f"seat {seats[value]}" if name == "seat_id" else f"{name} {value}" for name, value in chosen.items()]
        done = ", ".join((action.label, *details))
        try:
            with database.write_transaction():
                action.service(table_id=game.table.id, **chosen)
                self.log_change(request, game.table, f"{done}.")
        except Problem as refusal:
            messages.error(request, refusal.detail)
        else:
            messages.success(request, f"Done: {action.label.lower()}.")

    def _game(self, request: HttpRequest, table_id: UUID | str, permission: str = "view_table") -> Game:
        if not request.user.has_perms(["games.view_table", f"games.{permission}"]):
            raise PermissionDenied
        try:
            game = storage.load_game(UUID(str(table_id)))
        except ValueError:
            game = None
        if game is None:
            raise Http404
        return game

    def _page(self, request: HttpRequest, template: str, title: str, context: dict[str, Any]) -> HttpResponse:
        shared = {**self.admin_site.each_context(request), "opts": self.opts, "title": title}
        return TemplateResponse(request, template, shared | context)


def _show_on_fields(form: Form, problem: Problem) -> None:
    for error in problem.members.get("errors") or [{"pointer": "", "detail": problem.detail}]:
        field = error["pointer"].rpartition("/")[2]
        form.add_error(field if field in form.fields else None, error["detail"])
