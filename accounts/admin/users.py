from functools import partial
from typing import Any

from django.contrib import admin, messages
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import AdminPasswordChangeForm, AdminUserCreationForm, UserChangeForm
from django.core.exceptions import ValidationError
from django.db.models import Q
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect

from accounts import selectors, services
from accounts.admin.account_actions import ACCOUNT_ACTIONS, FOR_ONES_OWN_TOO
from accounts.admin.actions import Action, ActionAdmin, Chosen
from accounts.admin.filters import BetweenDays
from accounts.admin.forms import ReadsName, ReasonForm
from accounts.admin.staff_log import latest_about
from accounts.models import User

_RIGHTS = ("is_staff", "is_superuser", "groups", "user_permissions")
_FACTS = ("id", "kind", "username", "is_active", "on_leaderboard", "date_joined", "deactivated_at")
_ACCOUNT_PAGE = "admin:accounts_user_change"
_DEVICES_SHOWN, _NAMES_SHOWN = 20, 100


class UserForm(UserChangeForm, ReasonForm, ReadsName):  # type: ignore[type-arg]
    password = None  # type: ignore[assignment]


class PasswordForm(AdminPasswordChangeForm, ReasonForm):  # type: ignore[type-arg]
    """Django's password form without the option to disable the password, which would lock a player out."""

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        self.fields.pop("usable_password", None)
        self.order_fields(["password1", "password2"])


class NewUserForm(AdminUserCreationForm, ReadsName):
    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.named(username).exists():
            raise ValidationError("That username is taken.")
        return username


@admin.register(User)
class UserAdmin(ActionAdmin, auth_admin.UserAdmin):  # type: ignore[type-arg]
    list_display = ("name", "username", "kind", "is_active", "is_staff", "date_joined")
    list_filter = (
        "is_active",
        "is_staff",
        "on_leaderboard",
        ("username", admin.EmptyFieldListFilter),
        "app",
        ("date_joined", BetweenDays),
    )
    list_select_related = ("app",)
    search_fields = ("name",)
    search_help_text = "An account's id or username, or any name that it has played under."
    ordering = ("-date_joined",)
    form, add_form, change_password_form = UserForm, NewUserForm, PasswordForm
    change_user_password_template = "admin/set_password.html"
    add_fieldsets = ((None, {"fields": ("username", "name", "password1", "password2")}),)
    change_form_template = "admin/account_page.html"
    staff_actions = ACCOUNT_ACTIONS

    def kind(self, user: User) -> str:
        if user.is_erased or user.merged_into_id:
            return "erased" if user.is_erased else "a guest, now part of another account"
        return f"of the app {user.app}" if user.app else "guest" if user.is_guest else "registered"

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        text = search_term.strip()
        return queryset.filter(self.known_as(text)) if text else queryset, False

    def known_as(self, text: str) -> Q:
        return Q(id__in=selectors.accounts_known_as(text))

    def get_fieldsets(self, request: HttpRequest, obj: User | None = None) -> Any:
        if obj is None:
            return self.add_fieldsets
        editable = ("name", "name_locked", *(["reason"] if self.has_change_permission(request, obj) else []))
        rights = [("Rights", {"fields": _RIGHTS, "classes": () if obj.is_staff else ("collapse",)})]
        return [("Account", {"fields": (*_FACTS, *editable)}), *(rights if obj.username else ())]

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        fixed = _FACTS if obj else ()
        return fixed if request.user.is_superuser else (*fixed, *_RIGHTS)

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        is_open_to_change = obj is None or (_may_manage(request, obj) and not obj.is_erased)
        return super().has_change_permission(request, obj) and is_open_to_change

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if not change:
            obj.save()
            return
        if "name" in form.changed_data and obj.is_active:
            services.rename(user=User.objects.get(id=obj.id), name=obj.name, by_staff=True)
        elif "name" in form.changed_data:
            services.remember_name(obj.id, form.initial["name"])
        # Saving the whole row could undo a deactivation made meanwhile.
        obj.save(update_fields={"name", "is_staff", "is_superuser"}.intersection(form.changed_data))
        if "name_locked" in form.changed_data:
            services.set_name_locked(user=obj, is_locked=obj.name_locked)

    def user_change_password(self, request: HttpRequest, id: str, form_url: str = "") -> HttpResponse:
        user = self.get_object(request, id)
        if user and user.username is None and self.has_view_permission(request, user):
            messages.error(request, "Only a registered account has a password. Nothing was changed.")
            return redirect(_ACCOUNT_PAGE, user.id)
        return self.once(request, partial(super().user_change_password, request, id, form_url))

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        user = context["original"]
        return super().render_change_form(
            request, context | (self.about(request, user) if user else {}), *args, **kwargs
        )

    def about(self, request: HttpRequest, user: User) -> dict[str, Any]:
        """What an account's page shows beside its form."""
        tokens = selectors.tokens_of(user).order_by("-created")[:_DEVICES_SHOWN]
        return {
            "title": user.name,
            "subtitle": None,
            "offered": self.offered(request, user),
            "may_set_password": user.username and self.has_change_permission(request, user),
            "devices": selectors.token_documents(user, list(tokens)),
            "other_names": sorted(self.other_names(user))[:_NAMES_SHOWN],
            "staff_log": latest_about(request, user.id),
        }

    def other_names(self, user: User) -> set[str]:
        return set(user.former_names.values_list("name", flat=True)) - {user.name}

    def target_of(self, row: User) -> Chosen:
        return {"user": row}

    def why_not(self, request: HttpRequest, action: Action[User], subject: User) -> str | None:
        may_act = action in FOR_ONES_OWN_TOO if subject == request.user else _may_manage(request, subject)
        return (
            super().why_not(request, action, subject)
            if may_act
            else "Only another superuser may do that to a staff account."
        )


def _may_manage(request: HttpRequest, user: User) -> bool:
    """Only a superuser may manage staff. Otherwise staff could take over a superuser by setting its password."""
    return request.user.is_superuser or not (user.is_staff or user.is_superuser)
