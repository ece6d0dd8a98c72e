from typing import Any

from django import forms
from django.contrib import admin
from django.http import HttpRequest, HttpResponse
from django.utils import timezone
from django.utils.timezone import localtime

from accounts import services
from accounts.admin.actions import Action, ActionAdmin, Chosen, always
from accounts.admin.forms import ReadsName
from accounts.models import App

_KEY, _SECRET = "Key", "Webhook secret"
_LIMITS = ("most_new_accounts", "most_wrong_invites", "most_streams")


class AppForm(forms.ModelForm, ReadsName):  # type: ignore[type-arg]
    class Meta:
        model = App
        fields = ("name", "webhook_url", *_LIMITS)


_ACTIONS: dict[str, Action[App]] = {
    "rotate-key": Action(
        "Rotate the key",
        "change_app",
        services.rotate_key,
        always(
            "The old key stops working at once, and a revoked app works again. Its accounts' tokens go on working, so"
            " if the key was stolen, revoke the app first."
        ),
        "Rotated the key.",
        gives=_KEY,
    ),
    "rotate-secret": Action(
        "Rotate the webhook secret",
        "change_app",
        services.rotate_webhook_secret,
        always(
            "Notices are signed with both the new secret and the present one for 24 hours, so that the app can change"
            " over. Any older secret ends now."
        ),
        "Rotated the webhook secret.",
        lambda app: {"end_old": forms.BooleanField(label="End the present secret at once", required=False)},
        gives=_SECRET,
    ),
    "resume-webhook": Action(
        "Turn the webhook on",
        "change_app",
        services.resume_webhook,
        always("New notices are sent again. Those that failed stay under Webhook failures, where you can resend them."),
        "Turned the webhook on.",
        applies_to=lambda app: app.webhook_gone_at,
    ),
    "revoke": Action(
        "Revoke",
        "change_app",
        services.revoke_app,
        always(
            "The key and all its accounts' tokens stop working, and its webhook gets nothing more. The accounts keep"
            " their seats and history. Rotating the key lets the app in again."
        ),
        "Revoked.",
    ),
}


@admin.register(App)
class AppAdmin(ActionAdmin):
    form = AppForm
    list_display = ("name", "is_live", "webhook_url", "webhook_state", "created_at")
    ordering = ("name",)
    search_fields = ("name",)
    fieldsets = ((None, {"fields": ("name", "webhook_url", "webhook_state")}), ("Limits", {"fields": _LIMITS}))
    readonly_fields = ("webhook_state",)
    change_form_template = "admin/app_page.html"
    staff_actions = _ACTIONS

    def lookup_allowed(self, lookup: str, value: Any, request: HttpRequest | None = None) -> bool:
        # Django's default would allow ?webhook_secret__startswith=..., which leaks the secret letter by letter.
        return False

    @admin.display(description="has a key", boolean=True)
    def is_live(self, app: App) -> bool:
        return not app.is_revoked

    @admin.display(description="webhook")
    def webhook_state(self, app: App) -> str:
        if app.is_revoked or not app.webhook_url:
            return "off"
        if app.webhook_gone_at:
            return f"turned off at {localtime(app.webhook_gone_at):%Y-%m-%d %H:%M %Z}, because it answered 410 Gone"
        if app.webhook_paused_until and app.webhook_paused_until > timezone.now():
            return f"paused until {localtime(app.webhook_paused_until):%Y-%m-%d %H:%M:%S %Z}, as its Retry-After asked"
        return "on"

    def target_of(self, row: App) -> Chosen:
        return {"app": row}

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        offered = self.offered(request, context["original"]) if context["original"] else {}
        return super().render_change_form(request, context | {"offered": offered}, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: App, form: Any, change: bool) -> None:
        if change:
            # Saving the whole row could undo a rotation made meanwhile.
            obj.save(update_fields=form.changed_data)
            if "webhook_url" in form.changed_data:
                services.resume_webhook(obj)
        else:
            services.create_app(obj)

    def response_add(self, request: HttpRequest, obj: App, post_url_continue: str | None = None) -> HttpResponse:
        return self.show_once(request, obj, {_KEY: obj.new_key, _SECRET: obj.webhook_secret})
