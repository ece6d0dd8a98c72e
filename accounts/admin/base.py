from collections.abc import Callable, Iterator
from contextlib import contextmanager, nullcontext
from functools import partial
from typing import Any
from uuid import UUID

from django.contrib import admin, messages
from django.contrib.admin.models import LogEntry
from django.core.exceptions import BadRequest
from django.db import DataError
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import TemplateResponse
from django.utils.crypto import salted_hmac

from accounts.admin.forms import ReasonForm
from accounts.models import StaffNote, User
from inbetween_api.db import database, transactions
from inbetween_api.problems import Problem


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

    @contextmanager
    def acting_once(self, request: HttpRequest, **about: Any) -> Iterator[None]:
        """A transaction that is refused if this very form has been acted on already, as after a double click."""
        with transactions.write_transaction():
            if submission := _submission(request):
                database.lock_names(f"staff form {submission}")
                if StaffNote.objects.filter(submission=submission, **about).exists():
                    raise Problem("illegal_action", "That form was sent twice. It was acted on once.")
            yield

    def once(self, request: HttpRequest, view: Callable[[], HttpResponse]) -> HttpResponse:
        """`acting_once`, for one of Django's own forms."""
        try:
            with self.acting_once(request) if request.method == "POST" else nullcontext():
                return view()
        except Problem as refusal:
            messages.error(request, refusal.detail)
            return redirect(f"admin:{self.opts.app_label}_{self.opts.model_name}_changelist")

    def changeform_view(self, request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        return self.once(request, partial(super().changeform_view, request, *args, **kwargs))

    def log_addition(self, request: HttpRequest, obj: Any, message: Any) -> LogEntry:
        return _with_note(super().log_addition(request, obj, message), request, None)

    def log_change(self, request: HttpRequest, obj: Any, message: Any, account_id: UUID | None = None) -> Any:
        """`account_id` is whom it was done to. Django gives an empty message for a form that changed nothing."""
        if message:
            _with_note(
                super().log_change(request, obj, message), request, obj.id if isinstance(obj, User) else account_id
            )

    def page(self, request: HttpRequest, template: str, title: str, context: dict[str, Any]) -> HttpResponse:
        shared = {**self.admin_site.each_context(request), "opts": self.opts, "title": title}
        return TemplateResponse(request, template, shared | context)


def _with_note(entry: LogEntry, request: HttpRequest, account_id: UUID | None) -> LogEntry:
    form = ReasonForm(request.POST)
    reason = form.cleaned_data["reason"] if form.is_valid() else ""
    StaffNote.objects.create(entry=entry, account_id=account_id, reason=reason, submission=_submission(request))
    return entry


def _submission(request: HttpRequest) -> str | None:
    """Django masks the CSRF token afresh for each page, so two equal forms came from one showing of it."""
    sent = f"{request.path} {request.POST.urlencode()}"
    return (
        salted_hmac("staff form", sent, algorithm="sha256").hexdigest()
        if "csrfmiddlewaretoken" in request.POST
        else None
    )


class ReadOnlyAdmin(StaffAdmin):
    """A list whose rows cannot be added or edited, and link to no page."""

    list_display_links = None

    def has_add_permission(self, request: HttpRequest) -> bool:
        return False

    def has_change_permission(self, request: HttpRequest, obj: Any = None) -> bool:
        return False
