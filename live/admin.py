from datetime import datetime

from django.contrib import admin, messages
from django.db.models import QuerySet
from django.http import HttpRequest
from django.template.defaultfilters import pluralize

from accounts.admin.base import ReadOnlyAdmin
from accounts.models import App
from inbetween_api.problems import Problem
from live import deliveries
from live.models import Delivery


@admin.register(Delivery)
class DeliveryAdmin(ReadOnlyAdmin):
    list_display = ("notice_id", "app", "notice", "fault", "failures", "failed_at", "next_try")
    list_filter = ("app",)
    list_select_related = ("app", "notice")
    ordering = ("-notice_id",)
    actions = ("resend",)

    def get_queryset(self, request: HttpRequest) -> QuerySet[Delivery]:
        return Delivery.objects.filter(failures__gt=0)

    @admin.display(description="next try", empty_value="given up")
    def next_try(self, delivery: Delivery) -> datetime | None:
        return delivery.due_at and max(delivery.due_at, delivery.app.webhook_paused_until or delivery.due_at)

    def has_resend_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("live.resend_delivery")

    @admin.action(description="Resend the selected notices", permissions=["resend"])
    def resend(self, request: HttpRequest, chosen: QuerySet[Delivery]) -> None:
        for app in App.objects.filter(id__in=chosen.values("app_id")):
            try:
                with self.acting_once(request, entry__object_id=str(app.id)):
                    if not (count := deliveries.resend(chosen.filter(app=app))):
                        raise Problem("illegal_action", "It is revoked, or its webhook is off, so nothing was resent.")
                    self.log_change(request, app, done := f"Resending {count} notice{pluralize(count)}.")
                messages.success(request, f"{app}: {done} Each leaves this list once it is taken.")
            except Problem as refusal:
                messages.error(request, f"{app}: {refusal.detail}")
