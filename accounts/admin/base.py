from typing import Any
from uuid import UUID

from django.contrib import admin
from django.contrib.admin.models import LogEntry
from django.core.exceptions import BadRequest
from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from accounts.admin.forms import ReasonForm
from accounts.models import StaffNote, User


class StaffAdmin(admin.ModelAdmin):  # type: ignore[type-arg]
    """What every part of this admin shares."""

    list_per_page = 50
    show_full_result_count = False
    show_facets = admin.ShowFacets.NEVER

    def get_changelist_instance(self, request: HttpRequest) -> Any:
        """Django checks a filter's value as it builds the query, but some fail only as that is run."""
        try:
            return super().get_changelist_instance(request)
        except (ValueError, TypeError, OverflowError, DataError):
            raise BadRequest("A filter's value is out of range.") from None

    def has_delete_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False

    def log_change(self, request: HttpRequest, obj: Any, message: Any, account_id: UUID | None = None) -> LogEntry:
        """Also keeps the request's reason, and whom it was done to."""
        entry, form = super().log_change(request, obj, message), ReasonForm(request.POST)
        reason = form.cleaned_data["reason"] if form.is_valid() else ""
        StaffNote.objects.create(entry=entry, account_id=obj.id if isinstance(obj, User) else account_id, reason=reason)
        return entry

    def page(self, request: HttpRequest, template: str, title: str, context: dict[str, Any]) -> HttpResponse:
        shared = {**self.admin_site.each_context(request), "opts": self.opts, "title": title}
        return TemplateResponse(request, template, shared | context)


class ReadOnlyAdmin(StaffAdmin):
    """A list whose rows cannot be added or edited, and link to no page."""

    list_display_links = None

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
