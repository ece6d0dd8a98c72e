"""Confirms, runs and logs a staff action, at one table or at many."""

from functools import partial
from typing import Any
from uuid import UUID

from django.contrib import messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.forms import Form
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.defaultfilters import pluralize
from rest_framework.exceptions import ValidationError

from accounts.admin.base import StaffAdmin
from accounts.admin.bulk import at_most_a_batch
from accounts.admin.forms import ConfirmationForm
from accounts.selectors import as_id
from games.admin.actions import ACTIONS, IN_BULK, Action, Chosen, seat_concerned
from games.models import Table, storage
from games.models.game import Game
from inbetween_api.db import transactions
from inbetween_api.http.errors import as_problem
from inbetween_api.problems import Problem

TABLE_PAGE = "admin:games_table_change"


def actions_for(request: HttpRequest) -> dict[str, Action]:
    return {name: action for name, action in ACTIONS.items() if request.user.has_perm(f"games.{action.permission}")}


def game_for(request: HttpRequest, table_id: UUID | str, permission: str = "view_table") -> Game:
    if not request.user.has_perms(["games.view_table", f"games.{permission}"]):
        raise PermissionDenied
    known_id = as_id(str(table_id))
    game = storage.load_game(known_id) if known_id else None
    if game is None:
        raise Http404
    return game


def show_on_fields(form: Form, problem: Problem) -> None:
    for error in problem.members.get("errors") or [{"pointer": "", "detail": problem.detail}]:
        field = error["pointer"].rpartition("/")[2]
        form.add_error(field if field in form.fields else None, error["detail"])


class ActsOnTables(StaffAdmin):
    def action_view(self, request: HttpRequest, table_id: UUID, name: str) -> HttpResponse:
        if name not in ACTIONS:
            raise Http404
        action = ACTIONS[name]
        game = game_for(request, table_id, action.permission)
        answer = request.POST if request.method == "POST" else None
        form = ConfirmationForm(answer, action.fields(game), needs_reason=action.needs_reason)
        try:
            if form.is_valid():
                messages.success(request, f"Done. {self._perform(request, game, action, form.choices())}")
                return redirect(TABLE_PAGE, table_id)
        except (Problem, ValidationError) as refusal:
            if (problem := as_problem(refusal)).code != "invalid":
                messages.error(request, problem.detail)
                return redirect(TABLE_PAGE, table_id)
            show_on_fields(form, problem)
        if not action.applies_to(game):
            messages.error(request, f"“{action.label}” is not possible at this table now.")
            return redirect(TABLE_PAGE, table_id)
        context = {
            "form": form,
            "consequences": action.consequences(game),
            "submit": action.label,
            "back": "../../change/",
        }
        return self.page(request, "admin/confirm.html", f"{action.label}: {game.table.name}", context)

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        return {
            name: (partial(ActsOnTables._act_on_selected, name=name), name, f"{action.label}: the selected tables")
            for name, action in actions_for(request).items()
            if name in IN_BULK
        }

    def _act_on_selected(self, request: HttpRequest, tables: QuerySet[Table], name: str) -> HttpResponse | None:
        action, games = ACTIONS[name], storage.load_games([table.id for table in at_most_a_batch(request, tables)])
        form = ConfirmationForm(request.POST if "confirmed" in request.POST else None)
        if skipped := [game for game in games if not action.applies_to(game)]:
            left_out = f"{len(skipped)} table{pluralize(len(skipped))}"
            messages.warning(request, f"Left out {left_out}, where “{action.label}” is not possible now.")
        games = [game for game in games if action.applies_to(game)]
        if not games:
            return None
        if not form.is_valid():
            return self._ask_about_all(request, name, games, form)
        if done := sum(self._perform_one_of_many(request, game, action) for game in games):
            messages.success(request, f"Done at {done} table{pluralize(done)}: {action.label.lower()}.")
        return None

    def _ask_about_all(self, request: HttpRequest, name: str, games: list[Game], form: Form) -> HttpResponse:
        action, hidden = ACTIONS[name], [("action", name), ("confirmed", "yes")]
        for game in games:
            hidden.append((ACTION_CHECKBOX_NAME, str(game.table.id)))
            hidden += [(f"{game.table.id}-{field}", shown.initial) for field, shown in action.fields(game).items()]
        subjects = [f"{game.table.name}: {' '.join(action.consequences(game))}" for game in games]
        context = {
            "form": form,
            "subjects": subjects,
            "hidden": hidden,
            "submit": action.label,
            "back": request.get_full_path(),
        }
        return self.page(request, "admin/confirm.html", action.label, context)

    def _perform_one_of_many(self, request: HttpRequest, game: Game, action: Action) -> bool:
        """Act with the values from the confirmation page, so that a later turn is not played by mistake."""
        shown = Form(request.POST, prefix=str(game.table.id))
        shown.fields.update(action.fields(game))
        try:
            if not shown.is_valid():
                raise Problem("invalid", "It was not on the page that you confirmed.")
            self._perform(request, game, action, shown.cleaned_data)
        except Problem as refusal:
            messages.error(request, f"{game.table.name}: {refusal.detail}")
            return False
        return True

    def _perform(self, request: HttpRequest, game: Game, action: Action, chosen: Chosen) -> str:
        seat = seat_concerned(game, chosen)
        done = action.done.format(**chosen, seat=seat and seat.number)
        with transactions.write_transaction():
            action.service(table_id=game.table.id, **action.arguments(game, chosen))
            self.log_change(request, game.table, done, seat.user_id if seat else None)
        return done
