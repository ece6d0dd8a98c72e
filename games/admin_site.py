"""The admin's front page and sign-in. It is outside `games.admin`, which cannot be imported before the site exists."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse
from django.urls import reverse
from django.utils import timezone
from knox.models import AuthToken

from accounts.limits import password_guess
from games.services.upkeep import overview
from inbetween_api.problems import Problem


class OperatorSite(admin.AdminSite):
    site_header = site_title = "In Between admin"
    index_title = "Tables today"
    index_template = "admin/games/front_page.html"

    def each_context(self, request: HttpRequest) -> dict[str, Any]:
        return {**super().each_context(request), "time_zone": timezone.get_current_timezone_name()}

    def index(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> TemplateResponse:
        if not request.user.has_perm("games.view_table"):
            return super().index(request, extra_context)
        now = timezone.now()
        days = overview.matches_per_day(now)
        stalled_count, stalled = overview.stalled_tables(now)
        dashboard = {
            "counts": overview.open_counts(),
            "live": overview.live_tables(),
            "stalled": stalled,
            "stalled_count": stalled_count,
            "days": days,
            "busiest": max(1, *(count for _, count in days)),
        }
        return super().index(request, {**(extra_context or {}), "dashboard": dashboard})

    def get_app_list(self, request: HttpRequest, app_label: str | None = None) -> list[Any]:
        """Add a link to the leaderboard, which has no model that the admin could register."""
        apps = super().get_app_list(request, app_label)
        for app in apps:
            if app["app_label"] == "accounts" and request.user.has_perm("accounts.view_user"):
                board = {"name": "Leaderboard", "object_name": "Leaderboard", "admin_url": reverse("admin:leaderboard")}
                app["models"].append(board | {"view_only": True})
        return apps

    def get_urls(self) -> list[Any]:
        # Tokens are made only by signing in, never by staff.
        if self.is_registered(AuthToken):
            self.unregister(AuthToken)
        return super().get_urls()

    def login(self, request: HttpRequest, extra_context: dict[str, Any] | None = None) -> HttpResponse:
        if request.method != "POST":
            return super().login(request, extra_context)
        try:
            attempt = password_guess(request, request.POST.get("username", ""))
        except Problem as refusal:
            return HttpResponse(
                refusal.detail, "text/plain", refusal.status, headers={"Retry-After": refusal.retry_after}
            )
        response = super().login(request, extra_context)
        # Only the right password redirects. `request.user` proves nothing: it may be from an earlier sign-in.
        if response.status_code == 302:
            attempt.succeeded()
        return response
