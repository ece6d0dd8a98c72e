from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import path, reverse
from django.utils import timezone
from rest_framework.exceptions import ValidationError

from accounts.admin.actions import Action, ActionAdmin, Chosen
from accounts.admin.filters import BetweenDays
from accounts.admin.forms import show_on_fields
from accounts.admin.staff_log import latest_about
from accounts.selectors import as_id
from games.admin.actions import ACTIONS, seat_concerned
from games.admin.forms import read_settings, settings_fields
from games.admin.table_page import table_context
from games.api.links import invite_url
from games.engine.options import PRESETS
from games.models import Seat, Series, Table, storage
from games.models.game import Game
from games.records import export
from games.selectors import history
from games.selectors.tables import stalled
from games.services.lobby.tables import create_table
from games.services.upkeep import overview
from games.verifier.reading import UnreadableError
from games.verifier.replay import MismatchError, verify
from inbetween_api.http.errors import as_problem
from inbetween_api.http.responses import download, no_content
from inbetween_api.problems import Problem

TABLE_PAGE = "admin:games_table_change"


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


class TableAdmin(ActionAdmin):
    list_display = ("name", "game", "state", "players", "created_at", "updated_at")
    list_filter = ("status", PresetFilter, StalledFilter, ("created_at", BetweenDays))
    search_fields = ("name",)
    search_help_text = (
        "A table's name, id or invite code, or a player's id or any name that they have played under."
        f" It finds the newest {overview.MOST_FOUND} tables."
    )
    ordering = ("-created_at",)
    sortable_by = ("created_at",)
    staff_actions = ACTIONS
    counters = ("version", "updated_at", "due_at")

    def subject_of(self, row: Table) -> Game:
        return storage.load_games([row.id])[0]

    def target_of(self, row: Table) -> Chosen:
        return {"table_id": row.id}

    def state_of(self, row: Table) -> list[QuerySet[Any, Any]]:
        return [
            Series.objects.filter(id=row.in_series_id).values(),
            self.columns_of(Table.objects.filter(in_series=row.in_series_id).order_by("id")),
            Seat.objects.filter(table=row).order_by("id").values(),
        ]

    def describe(self, action: Action[Game], subject: Game, chosen: Chosen) -> tuple[str, UUID | None]:
        seat = seat_concerned(subject, chosen)
        return action.done.format(**chosen, seat=seat and seat.number), seat.user_id if seat else None

    def has_change_permission(self, request: HttpRequest, obj: Table | None = None) -> bool:
        return False

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        # Django's default would allow ?secret__startswith=..., which leaks a live table's secret digit by digit.
        return lookup in ("status__exact", "preset", "stalled", "created_at__gte", "created_at__lt", "since", "until")

    def get_queryset(self, request: HttpRequest) -> QuerySet[Table]:
        return Table.objects.defer("secret", "stacked_cards", "rules", "progress").prefetch_related("seats__user")

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        text = search_term.strip()
        return overview.search(queryset, text) if text else queryset, False

    def game(self, table: Table) -> str:
        return table.preset_title

    @admin.display(description="status")
    def state(self, table: Table) -> str:
        return "Voided" if table.voided_at else table.get_status_display()

    def players(self, table: Table) -> str:
        seats = sorted(table.seats.all(), key=lambda seat: seat.number)
        return ", ".join(seat.name for seat in seats)

    def get_urls(self) -> list[Any]:
        guard = self.admin_site.admin_view
        return [
            path("<uuid:table_id>/export/", guard(self.export_view), name="games_table_export"),
            path("<uuid:table_id>/verify/", guard(self.verify_view), name="games_table_verify"),
            *super().get_urls(),
        ]

    def change_view(self, request: HttpRequest, object_id: str, *args: Any, **kwargs: Any) -> HttpResponse:
        """The table's page. An open page polls with `?shown=` its version, and gets 204 if nothing has changed."""
        if request.method == "POST":
            raise PermissionDenied
        game = game_for(request, object_id)
        if request.GET.get("shown") == str(game.table.version):
            return no_content()
        has_a_match = game.table.is_over and game.match is not None
        context = {
            **table_context(game, request.GET),
            "invite_link": invite_url(request, game.table.invite_code),
            "offered": self.offered(request, game),
            "can_verify": has_a_match,
            "can_export": has_a_match and request.user.has_perm("games.export_table"),
            "staff_log": latest_about(request, game.table.id),
        }
        return self.page(request, "admin/games/table_page.html", game.table.name, context)

    def add_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if not self.has_add_permission(request):
            raise PermissionDenied
        form = Form(request.POST if request.method == "POST" else None)
        form.fields.update(settings_fields())
        if form.is_valid():
            try:
                with self.acting_once(request):
                    table = create_table(host=None, **read_settings(form.cleaned_data)).table
                    self.log_addition(request, table, "Created the table.")
            except (Problem, ValidationError) as refusal:
                show_on_fields(form, as_problem(refusal))
            else:
                invite = (
                    f"Its invite code is {table.invite_code}, and its link is {invite_url(request, table.invite_code)}"
                )
                messages.success(request, f"Created {table.name}. {invite}")
                return redirect(TABLE_PAGE, table.id) if self.has_view_permission(request) else redirect("admin:index")
        context = {"form": form, "consequences": ["The first player to sit down becomes its host."], "submit": "Create"}
        back = ".." if self.has_view_permission(request) else reverse("admin:index")
        return self.page(request, "admin/confirm.html", "Create a table", context | {"back": back})

    def export_view(self, request: HttpRequest, table_id: UUID) -> HttpResponse:
        game, kind = game_for(request, table_id, "export_table"), "csv" if "csv" in request.GET else "json"
        try:
            content = export.turns_csv(game) if kind == "csv" else export.match_file(game)
        except Problem as refusal:
            messages.error(request, refusal.detail)
            return redirect(TABLE_PAGE, table_id)
        self.log_change(request, game.table, f"Exported as {kind.upper()}.")
        return download(content, f"match-{table_id}.{kind}")

    def verify_view(self, request: HttpRequest, table_id: UUID) -> HttpResponse:
        """Verify the match against the commitment in its first event, which is the one that the players saw."""
        game = game_for(request, table_id)
        shown = history.events_of(game).get(seq=1).data["fairness"]["commitment"]
        try:
            match = verify(export.match_file(game), commitment=shown)
        except (Problem, MismatchError, UnreadableError) as fault:
            messages.error(request, f"Not verified. {fault}")
        else:
            checked = f"All {match.turns} turns and {match.transfers} transfers follow from the moves"
            messages.success(request, f"Verified. {checked} and from the cards that were fixed before play.")
        return redirect(TABLE_PAGE, table_id)


def game_for(request: HttpRequest, table_id: UUID | str, permission: str = "view_table") -> Game:
    if not request.user.has_perms(["games.view_table", f"games.{permission}"]):
        raise PermissionDenied
    known_id = as_id(str(table_id))
    game = storage.load_game(known_id) if known_id else None
    if game is None:
        raise Http404
    return game
