"""The one way in which staff act: a page that asks first, then a service, then a line in the staff log."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import partial
from typing import Any, Generic, TypeVar
from uuid import UUID

from django import forms
from django.contrib import messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from rest_framework.exceptions import ValidationError

from accounts.admin.base import StaffAdmin
from accounts.admin.forms import ConfirmationForm, show_on_fields
from inbetween_api.http.errors import as_problem
from inbetween_api.problems import Problem

Subject = TypeVar("Subject")
Chosen = dict[str, Any]
MOST_AT_ONCE = 200


@dataclass(frozen=True)
class Action(Generic[Subject]):
    label: str
    permission: str
    """Its codename, in the model's app."""
    service: Callable[..., Any]
    consequences: Callable[[Subject], Sequence[str]]
    done: str
    """For the log. It names no person, since a name may have to be erased."""
    fields: Callable[[Subject], dict[str, forms.Field]] = lambda subject: {}
    arguments: Callable[[Subject, Chosen], Chosen] = lambda subject, chosen: chosen
    applies_to: Callable[[Subject], object] = lambda subject: True
    needs_reason: bool = False
    in_lists: bool = False
    asks_first: bool = True
    """If not, the row's own page holds the form."""
    gives: str = ""
    """What to call the secret that the service returns, if it does."""


def always(*consequences: str) -> Callable[[Any], Sequence[str]]:
    return lambda subject: consequences


class ActionAdmin(StaffAdmin):
    staff_actions: Mapping[str, Action[Any]]
    counters: tuple[str, ...] = ()
    """The columns that move even when an action changes nothing."""

    def subject_of(self, row: Any) -> Any:
        """What the actions' functions are given."""
        return row

    def target_of(self, row: Any) -> Chosen:
        """What every service is called with, beside the action's arguments."""
        raise NotImplementedError

    def state_of(self, row: Any) -> list[QuerySet[Any, Any]]:
        """Queries for all that an action can change."""
        return [self.columns_of(self.model._default_manager.filter(pk=row.pk))]

    def columns_of(self, rows: QuerySet[Any]) -> QuerySet[Any, Any]:
        return rows.values(*(field.attname for field in self.opts.concrete_fields if field.name not in self.counters))

    def describe(self, action: Action[Any], subject: Any, chosen: Chosen) -> tuple[str, UUID | None]:
        """The line for the log, and the account to which it is done."""
        return action.done, chosen.get("user_id")

    def why_not(self, request: HttpRequest, action: Action[Any], subject: Any) -> str | None:
        if action.applies_to(subject):
            return None
        return f"“{action.label}” is not possible for this {self.opts.verbose_name} now."

    def offered(self, request: HttpRequest, subject: Any) -> dict[str, Action[Any]]:
        permitted = self._permitted(request).items()
        return {name: action for name, action in permitted if not self.why_not(request, action, subject)}

    def show_once(self, request: HttpRequest, row: Any, secrets: dict[str, str]) -> HttpResponse:
        """Secrets get a page of their own. A Django message would store them in the session."""
        return self.page(request, "admin/app_secrets.html", str(row), {"secrets": secrets})

    def get_urls(self) -> list[Any]:
        name, view = f"{self.opts.app_label}_{self.opts.model_name}_do", self.admin_site.admin_view(self._act_on_one)
        return [path("<uuid:row_id>/do/<slug:name>/", view, name=name), *super().get_urls()]

    def get_actions(self, request: HttpRequest) -> dict[str, Any]:
        rows = f"the selected {self.opts.verbose_name_plural}"
        return {
            name: (partial(ActionAdmin._act_on_selected, name=name), name, f"{action.label}: {rows}")
            for name, action in self._permitted(request).items()
            if action.in_lists
        }

    def _permitted(self, request: HttpRequest) -> dict[str, Action[Any]]:
        actions = self.staff_actions.items() if self.has_view_permission(request) else ()
        return {
            name: each for name, each in actions if request.user.has_perm(f"{self.opts.app_label}.{each.permission}")
        }

    def _act_on_one(self, request: HttpRequest, row_id: UUID, name: str) -> HttpResponse:
        if name not in self._permitted(request):
            raise PermissionDenied if name in self.staff_actions else Http404
        action, row = self.staff_actions[name], get_object_or_404(self.model, id=row_id)
        subject, back = (
            self.subject_of(row),
            redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_change", row_id),
        )
        answer = request.POST if request.method == "POST" else None
        form = ConfirmationForm(answer, action.fields(subject), needs_reason=action.needs_reason)
        try:
            with self._checked(request, action, row, subject):
                if form.is_valid():
                    done, secret = self._perform(request, action, row, subject, form.choices())
            if form.is_valid():
                messages.success(request, f"Done. {done}")
                return self.show_once(request, row, {action.gives: secret}) if action.gives else back
        except (Problem, ValidationError) as refusal:
            if (problem := as_problem(refusal)).code != "invalid":
                messages.error(request, problem.detail)
                return back
            show_on_fields(form, problem)
        asking = {"form": form, "consequences": action.consequences(subject), "submit": action.label, "back": back.url}
        return self.page(request, "admin/confirm.html", f"{action.label}: {row}", asking)

    def _act_on_selected(self, request: HttpRequest, selected: QuerySet[Any], name: str) -> HttpResponse | None:
        action, rows = self.staff_actions[name], list(selected[: MOST_AT_ONCE + 1])
        if not 0 < len(rows) <= MOST_AT_ONCE:
            cause = f"Choose at most {MOST_AT_ONCE} at once." if rows else "Those are no longer in this list."
            messages.error(request, f"{cause} Nothing was changed.")
            return None
        form = ConfirmationForm(request.POST if "confirmed" in request.POST else None, needs_reason=action.needs_reason)
        subjects = {}
        for row in rows:
            try:
                with self._checked(request, action, row, subject := self.subject_of(row)):
                    if form.is_valid():
                        self._perform(request, action, row, subject, _as_shown(request, action, row, subject))
                subjects[row] = subject
            except Problem as refusal:
                messages.error(request, f"{row}: {refusal.detail}")
        if subjects and not form.is_valid():
            return self._ask_about_all(request, name, subjects, form)
        if subjects:
            messages.success(request, f"Done for {len(subjects)} of {len(rows)}: {action.label.lower()}.")
        return None

    def _ask_about_all(
        self, request: HttpRequest, name: str, subjects: dict[Any, Any], form: forms.Form
    ) -> HttpResponse:
        action, hidden = self.staff_actions[name], [("action", name), ("confirmed", "yes")]
        for row, subject in subjects.items():
            hidden.append((ACTION_CHECKBOX_NAME, row.id))
            hidden += [(f"{row.id}-{field}", shown.initial) for field, shown in action.fields(subject).items()]
        effects = [action.consequences(subject) for subject in subjects.values()]
        shared = [effect for effect in effects[0] if all(effect in each for each in effects)]
        own = (" ".join(effect for effect in each if effect not in shared) for each in effects)
        listed = [f"{row}: {words}" if words else str(row) for row, words in zip(subjects, own, strict=True)]
        asking = {"form": form, "consequences": shared, "subjects": listed, "hidden": hidden, "submit": action.label}
        return self.page(request, "admin/confirm.html", action.label, asking | {"back": request.get_full_path()})

    @contextmanager
    def _checked(self, request: HttpRequest, action: Action[Any], row: Any, subject: Any) -> Iterator[None]:
        with self.acting_once(request, entry__object_id=str(row.id)):
            if refusal := self.why_not(request, action, subject):
                raise Problem("illegal_action", refusal)
            yield

    def _perform(
        self, request: HttpRequest, action: Action[Any], row: Any, subject: Any, chosen: Chosen
    ) -> tuple[str, Any]:
        """Returns the log's line and the service's result. Call it in a transaction, which a refusal undoes."""
        before, (done, account_id) = list(map(list, self.state_of(row))), self.describe(action, subject, chosen)
        # Log before acting, so that erasing an account also wipes its name from this entry.
        self.log_change(request, row, done, account_id)
        result = action.service(**self.target_of(row), **action.arguments(subject, chosen))
        if list(map(list, self.state_of(row))) == before:
            raise Problem("illegal_action", "That is how it was already, so nothing was changed.")
        return done, result


def _as_shown(request: HttpRequest, action: Action[Any], row: Any, subject: Any) -> Chosen:
    """The values on the page that was confirmed, so that a later turn is not played by mistake."""
    shown = forms.Form(request.POST, prefix=str(row.id))
    shown.fields.update(action.fields(subject))
    if not shown.is_valid():
        raise Problem("invalid", "It was not on the page that you confirmed.")
    return shown.cleaned_data
