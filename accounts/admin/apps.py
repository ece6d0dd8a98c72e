from collections.abc import Callable
from typing import Any, NamedTuple

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path
from django.utils import timezone
from django.utils.timezone import localtime

from accounts import services
from accounts.admin.base import StaffAdmin
from accounts.admin.forms import ConfirmationForm, ReadsName
from accounts.models import App
from inbetween_api.db import transactions

_KEY, _SECRET = "Key", "Webhook secret"
_LIMITS = ("most_new_accounts", "most_wrong_invites", "most_streams")


class AppForm(forms.ModelForm, ReadsName):  # type: ignore[type-arg]
    class Meta:
        model = App
        fields = ("name", "webhook_url", *_LIMITS)


class _Action(NamedTuple):
    title: str
    warning: str
    done: str
    run: Callable[..., str | None]
    gives: str = ""
    fields: Callable[[], dict[str, forms.Field]] = dict
    applies_to: Callable[[App], object] = lambda app: True


_ACTIONS = {
    "rotate-key": _Action(
        "Rotate the key",
        "The old key stops working at once, and a revoked app works again. Its accounts' tokens go on working, so"
        " if the key was stolen, revoke the app first.",
        "Rotated the key.",
        services.rotate_key,
        _KEY,
    ),
    "rotate-secret": _Action(
        "Rotate the webhook secret",
        "Notices are signed with both the new secret and the present one for 24 hours, so that the app can change over."
        " Any older secret ends now.",
        "Rotated the webhook secret.",
        services.rotate_webhook_secret,
        _SECRET,
        lambda: {"end_old": forms.BooleanField(label="End the present secret at once", required=False)},
    ),
    "resume-webhook": _Action(
        "Turn the webhook on",
        "New notices are sent again. Those that failed stay under Webhook failures, where you can resend them.",
        "Turned the webhook on.",
        services.resume_webhook,
        applies_to=lambda app: app.webhook_gone_at,
    ),
    "revoke": _Action(
        "Revoke",
        "The key and all its accounts' tokens stop working, and its webhook gets nothing more. The accounts keep"
        " their seats and history. Rotating the key lets the app in again.",
        "Revoked.",
        services.revoke_app,
    ),
}


@admin.register(App)
class AppAdmin(StaffAdmin):
    form = AppForm
    list_display = ("name", "is_live", "webhook_url", "webhook_state", "created_at")
    ordering = ("name",)
    search_fields = ("name",)
    fieldsets = ((None, {"fields": ("name", "webhook_url", "webhook_state")}), ("Limits", {"fields": _LIMITS}))
    readonly_fields = ("webhook_state",)
    change_form_template = "admin/app_page.html"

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

    def get_urls(self) -> list[Any]:
        act = path("<uuid:app_id>/do/<str:name>/", self.admin_site.admin_view(self._act), name="accounts_app_do")
        return [act, *super().get_urls()]

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        app = context["original"]
        actions = {name: action for name, action in _ACTIONS.items() if app and action.applies_to(app)}
        return super().render_change_form(request, context | {"app_actions": actions}, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: App, form: Any, change: bool) -> None:
        if change:
            # Saving the whole row could undo a rotation made meanwhile.
            obj.save(update_fields=form.changed_data)
            if "webhook_url" in form.changed_data:
                services.resume_webhook(obj)
        else:
            services.create_app(obj)

    def response_add(self, request: HttpRequest, obj: App, post_url_continue: str | None = None) -> HttpResponse:
        return self._show_once(request, obj, {_KEY: obj.new_key, _SECRET: obj.webhook_secret})

    def _act(self, request: HttpRequest, app_id: Any, name: str) -> HttpResponse:
        if not self.has_change_permission(request):
            raise PermissionDenied
        if name not in _ACTIONS:
            raise Http404
        app, action = get_object_or_404(App, id=app_id), _ACTIONS[name]
        form = ConfirmationForm(request.POST if request.method == "POST" else None, action.fields())
        if not form.is_valid():
            asking = {"form": form, "consequences": [action.warning], "submit": action.title, "back": "../../change/"}
            return self.page(request, "admin/confirm.html", f"{action.title}: {app}", asking)
        with transactions.write_transaction():
            secret = action.run(app, **form.choices())
            self.log_change(request, app, action.done)
        if secret:
            return self._show_once(request, app, {action.gives: secret})
        messages.success(request, f"{app}: {action.done}")
        return redirect("admin:accounts_app_changelist")

    def _show_once(self, request: HttpRequest, app: App, secrets: dict[str, str]) -> HttpResponse:
        """Show the secrets on their own page. A Django message would store them in the session."""
        return self.page(request, "admin/app_secrets.html", app.name, {"secrets": secrets})
