"""One log for the site: who did what to whom, and why."""

from typing import Any, cast

from django.conf import settings
from django.contrib import admin
from django.db.models import Q, QuerySet
from django.http import HttpRequest
from django.urls import reverse
from django.utils import timezone
from django.utils.html import format_html

from accounts import selectors
from accounts.admin.base import ReadOnlyAdmin
from accounts.admin.filters import BetweenDays
from accounts.models import StaffLogEntry, StaffNote, User

_COLUMNS = ("when", "who", "what", "where", "whom", "why")
# As release 1.0 wrote them.
_OLD_WORDS = {"fill_with_bots True": "filling empty seats with computers", "fill_with_bots False": "as it was seated"}


@admin.register(StaffLogEntry)
class StaffLogAdmin(ReadOnlyAdmin):
    list_display = _COLUMNS
    list_filter = (("action_time", BetweenDays),)
    search_fields = ("object_repr",)
    search_help_text = "A name, username or id, of staff, a player or a table, or words of an action or a reason."
    ordering = ("-id",)
    sortable_by = ()
    actions = None

    def get_queryset(self, request: HttpRequest) -> QuerySet[StaffLogEntry]:
        return selectors.staff_log()

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        text = search_term.strip()
        return selectors.search_staff_log(queryset, text, self.concerning) if text else queryset, False

    def concerning(self, accounts: QuerySet[User]) -> Q:
        """A filter for the entries about these accounts."""
        return Q(note__account__in=accounts)

    def changelist_view(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> Any:
        return super().changelist_view(request, {"title": "Staff log", **(extra_context or {})})

    @admin.display(description=f"when ({settings.TIME_ZONE})")
    def when(self, entry: StaffLogEntry) -> str:
        return f"{timezone.localtime(entry.action_time):%Y-%m-%d %H:%M:%S}"

    def who(self, entry: StaffLogEntry) -> str:
        return str(entry.user)

    @admin.display(description="did what")
    def what(self, entry: StaffLogEntry) -> str:
        message = entry.get_change_message() or "Deleted."
        for old, new in _OLD_WORDS.items():
            message = message.replace(old, new)
        return message

    @admin.display(description="to")
    def where(self, entry: StaffLogEntry) -> str:
        kind, address = entry.content_type.name if entry.content_type else "", entry.get_admin_url()
        name = f"{entry.object_repr} ({kind})"
        return format_html('<a href="{}">{}</a>', address, name) if address and not entry.is_deletion() else name

    @admin.display(description="player")
    def whom(self, entry: StaffLogEntry) -> str:
        account = _note_of(entry).account
        if account is None:
            return ""
        return format_html(
            '<a href="{}">{}</a>', reverse("admin:accounts_user_change", args=[account.id]), account.name
        )

    @admin.display(description="reason")
    def why(self, entry: StaffLogEntry) -> str:
        return _note_of(entry).reason


def _note_of(entry: StaffLogEntry) -> StaffNote:
    return getattr(entry, "note", None) or StaffNote()


def latest_about(request: HttpRequest, object_id: Any) -> dict[str, Any] | None:
    """For `staff_log_rows.html`. None if these staff may not see the log."""
    log = cast(StaffLogAdmin, admin.site.get_model_admin(StaffLogEntry))
    if not log.has_view_permission(request):
        return None
    about = Q(object_id=str(object_id)) | log.concerning(User.objects.filter(id=object_id))
    entries = selectors.staff_log().filter(about).order_by("-id")[:10]
    return {
        "about": object_id,
        "rows": [[getattr(log, column)(entry) for column in _COLUMNS] for entry in entries],
    }
