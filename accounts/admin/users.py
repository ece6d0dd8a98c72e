from collections.abc import Callable
from typing import Any

from django.contrib import admin, messages
from django.contrib.admin.helpers import ACTION_CHECKBOX_NAME
from django.contrib.auth import admin as auth_admin
from django.contrib.auth.forms import AdminUserCreationForm, UserChangeForm
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.template.response import TemplateResponse

from accounts import services
from accounts.admin.base import RefusesOddFilters
from accounts.admin.forms import ReadsName
from accounts.models import User, username_key
from inbetween_api import database
from inbetween_api.problems import Problem

_RIGHTS = ("is_staff", "is_superuser", "groups", "user_permissions")


class UserForm(UserChangeForm, ReadsName):  # type: ignore[type-arg]
    pass


class NewUserForm(AdminUserCreationForm, ReadsName):
    def clean_username(self) -> str:
        username: str = self.cleaned_data["username"]
        if User.objects.filter(username_key=username_key(username)).exists():
            raise ValidationError("That username is taken.")
        return username


@admin.register(User)
class UserAdmin(RefusesOddFilters, auth_admin.UserAdmin):  # type: ignore[type-arg]
    list_display = ("name", "username", "is_active", "is_staff", "date_joined")
    list_filter = ("is_active", "is_staff", ("username", admin.EmptyFieldListFilter), "app")
    search_fields = ("name", "username", "=id")
    ordering = ("-date_joined",)
    list_per_page = 50
    show_full_result_count = False
    form, add_form = UserForm, NewUserForm
    add_fieldsets = ((None, {"fields": ("username", "name", "password1", "password2")}),)
    fieldsets = (
        (None, {"fields": ("id", "username", "app", "name", "password", "is_active", "date_joined", "deactivated_at")}),
        ("Rights", {"fields": _RIGHTS}),
    )
    actions = ("deactivate", "reactivate")

    def get_readonly_fields(self, request: HttpRequest, obj: User | None = None) -> tuple[str, ...]:
        fixed = ("id", "username", "app", "is_active", "date_joined", "deactivated_at") if obj else ()
        return fixed if request.user.is_superuser else (*fixed, *_RIGHTS)

    def has_change_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return super().has_change_permission(request, obj) and (obj is None or _may_manage(request, obj))

    def has_delete_permission(self, request: HttpRequest, obj: User | None = None) -> bool:
        return False

    def has_deactivate_permission(self, request: HttpRequest) -> bool:
        return request.user.has_perm("accounts.deactivate_user")

    def save_model(self, request: HttpRequest, obj: User, form: Any, change: bool) -> None:
        if change and "name" in form.changed_data and obj.is_active:
            services.rename(user=User.objects.get(id=obj.id), name=obj.name)
        super().save_model(request, obj, form, change)

    @admin.action(description="Deactivate the selected accounts", permissions=["deactivate"])
    def deactivate(self, request: HttpRequest, users: QuerySet[User]) -> HttpResponse | None:
        users = users.filter(is_active=True)
        if "confirmed" in request.POST:
            self._for_each(request, users, services.deactivate, "Deactivated")
            return None
        hidden = [("action", "deactivate"), ("confirmed", "yes"), *((ACTION_CHECKBOX_NAME, user.id) for user in users)]
        context = {
            **self.admin_site.each_context(request),
            "opts": self.opts,
            "title": "Deactivate accounts",
            "question": "Their tokens and streams end and they leave their open tables, which cannot be undone.",
            "subjects": users,
            "hidden": hidden,
            "submit": "Deactivate",
            "back": ".",
        }
        return TemplateResponse(request, "admin/confirm.html", context)

    @admin.action(description="Reactivate the selected accounts", permissions=["deactivate"])
    def reactivate(self, request: HttpRequest, users: QuerySet[User]) -> None:
        self._for_each(request, users.filter(is_active=False), services.reactivate, "Reactivated")

    def _for_each(self, request: HttpRequest, users: QuerySet[User], service: Callable[..., None], done: str) -> None:
        for user in users:
            if user == request.user or not _may_manage(request, user):
                messages.error(request, f"{user}: only another superuser may do that to a staff account.")
                continue
            try:
                with database.write_transaction():
                    service(user=user)
                    self.log_change(request, user, f"{done}.")
            except Problem as refusal:
                messages.error(request, f"{user}: {refusal.detail}")
            else:
                messages.success(request, f"{done} {user}.")


def _may_manage(request: HttpRequest, user: User) -> bool:
    """Otherwise staff could take a superuser's rights by setting that account's password."""
    return request.user.is_superuser or not (user.is_staff or user.is_superuser)
