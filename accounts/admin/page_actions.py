"""A read-only page whose buttons each ask first, call a service, and write to the staff log."""

from collections.abc import Callable, Mapping
from typing import Any, NamedTuple
from uuid import UUID

from django import forms
from django.contrib import messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path

from accounts.admin.base import ReadOnlyAdmin
from accounts.admin.forms import ConfirmationForm
from accounts.admin.staff_log import latest_about
from inbetween_api.db import transactions
from inbetween_api.problems import Problem


class PageAction(NamedTuple):
    title: str
    permission: str
    warning: str
    done: str
    run: Callable[..., object]
    fields: Callable[[Any], dict[str, forms.Field]] = lambda row: {}
    applies_to: Callable[[Any], object] = lambda row: True


class AdminWithActions(ReadOnlyAdmin):
    """Its template extends `admin/page_with_actions.html`."""

    list_display_links = ("name",)  # type: ignore[assignment]
    page_actions: Mapping[str, PageAction]

    def arguments_for(self, row_id: UUID) -> dict[str, Any]:
        """What every action's service is called with, beside its own fields."""
        raise NotImplementedError

    def page_context(self, row: Any) -> dict[str, Any]:
        raise NotImplementedError

    def get_urls(self) -> list[Any]:
        name = f"{self.opts.app_label}_{self.opts.model_name}_do"
        return [
            path("<uuid:row_id>/do/<str:name>/", self.admin_site.admin_view(self._act), name=name),
            *super().get_urls(),
        ]

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        row, may = context["original"], request.user.has_perm
        actions = {
            name: each for name, each in self.page_actions.items() if may(each.permission) and each.applies_to(row)
        }
        about = {"page_actions": actions, "staff_log": latest_about(request, row.id), **self.page_context(row)}
        return super().render_change_form(request, context | about, *args, **kwargs)

    def _act(self, request: HttpRequest, row_id: UUID, name: str) -> HttpResponse:
        if name not in self.page_actions:
            raise Http404
        action = self.page_actions[name]
        if not (self.has_view_permission(request) and request.user.has_perm(action.permission)):
            raise PermissionDenied
        row = get_object_or_404(self.model, id=row_id)
        form = ConfirmationForm(request.POST if request.method == "POST" else None, action.fields(row))
        if not form.is_valid():
            asking = {"form": form, "consequences": [action.warning], "submit": action.title, "back": "../../change/"}
            return self.page(request, "admin/confirm.html", f"{action.title}: {row}", asking)
        try:
            with transactions.write_transaction():
                action.run(**self.arguments_for(row_id), **form.choices())
                self.log_change(request, row, action.done, form.choices().get("user_id"))
            messages.success(request, f"Done. {action.done}")
        except Problem as refusal:
            messages.error(request, refusal.detail)
        return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_change", row_id)
