from typing import Any

from django.http import HttpRequest

from accounts.admin.actions import ActionAdmin
from accounts.admin.base import ReadOnlyAdmin
from accounts.admin.staff_log import latest_about


class ActionPageAdmin(ActionAdmin, ReadOnlyAdmin):
    """A read-only page with a button for each action. Its template extends `admin/page_with_actions.html`."""

    list_display_links = ("name",)  # type: ignore[assignment]

    def page_context(self, row: Any) -> dict[str, Any]:
        raise NotImplementedError

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        row = context["original"]
        about = {"offered": self.offered(request, row), "staff_log": latest_about(request, row.id)}
        return super().render_change_form(request, context | about | self.page_context(row), *args, **kwargs)
