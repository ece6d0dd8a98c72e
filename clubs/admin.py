"""Clubs for staff. Every action calls a service; nothing here edits a row."""

from collections.abc import Callable
from functools import partial
from typing import Any, NamedTuple
from uuid import UUID

from django import forms
from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.db.models import Count, Q, QuerySet
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect
from django.urls import path

from accounts.admin.base import ReadOnlyAdmin
from accounts.admin.forms import ConfirmationForm
from accounts.admin.staff_log import latest_about
from accounts.selectors import as_id
from accounts.text import in_any_case
from clubs.models import Club, ClubRole
from clubs.selectors.members import current_members, members_of
from clubs.services import clubs, members
from games.models.table import MOST_TABLE_NAME_LENGTH
from games.selectors.access import plain_invite_code
from inbetween_api.db import transactions
from inbetween_api.problems import Problem


def _choose_a_member(club: Club) -> dict[str, forms.Field]:
    # The id tells namesakes apart, as it does on the club's page.
    choices = [
        (each.user_id, f"{each.user.name} ({each.role}, {each.user_id.hex[:8]})") for each in members_of(club.id)
    ]
    return {"user_id": forms.TypedChoiceField(label="Member", choices=[("", ""), *choices], coerce=UUID)}


class _Action(NamedTuple):
    title: str
    permission: str
    warning: str
    done: str
    run: Callable[..., object]
    fields: Callable[[Club], dict[str, forms.Field]] = lambda club: {}


_ACTIONS = {
    "rename": _Action(
        "Rename",
        "clubs.rename_club",
        "Its owner and organisers can change the name again.",
        "Renamed.",
        clubs.change_settings,
        lambda club: {"name": forms.CharField(max_length=MOST_TABLE_NAME_LENGTH, initial=club.name)},
    ),
    "replace-code": _Action(
        "Replace the invite code",
        "clubs.replace_code_of_club",
        "The old code and its link stop working. Members stay, and can see the new code.",
        "Replaced the invite code.",
        clubs.replace_code,
    ),
    "change-owner": _Action(
        "Change the owner",
        "clubs.change_owner_of_club",
        "The present owner becomes an organiser.",
        "Changed the owner.",
        partial(members.set_role, role=ClubRole.OWNER),
        _choose_a_member,
    ),
    "remove-member": _Action(
        "Remove a member",
        "clubs.remove_member_from_club",
        "They lose their seats at the club's waiting tables, and cannot join until the owner or an organiser lets them"
        " back. If they own the club, it passes to its longest-standing organiser, or else member.",
        "Removed a member.",
        members.remove,
        _choose_a_member,
    ),
}


@admin.register(Club)
class ClubAdmin(ReadOnlyAdmin):
    list_display = ("name", "member_count", "preset", "time_zone", "created_at")
    list_display_links = ("name",)  # type: ignore[assignment]
    ordering = ("-created_at",)
    search_fields = ("name",)
    search_help_text = "Part of a club's name or a member's, an invite code, or the id of a club or an account."
    fields = ("id", "preset", "rules", "time_zone", "invite_code", "created_at")
    change_form_template = "admin/clubs/club_page.html"

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        return Club.objects.annotate(member_count=Count("members__role"))

    @admin.display(description="members", ordering="member_count")
    def member_count(self, club: Any) -> int:
        return int(club.member_count)

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        if not (text := search_term.strip()):
            return queryset, False
        pattern, given_id = in_any_case(text), as_id(text)
        theirs = current_members().filter(Q(user__name__regex=pattern) | Q(user=given_id)).values("club")
        found = Q(name__regex=pattern) | Q(invite_code=plain_invite_code(text)) | Q(id=given_id) | Q(id__in=theirs)
        return queryset.filter(found), False

    def get_urls(self) -> list[Any]:
        act = path("<uuid:club_id>/do/<str:name>/", self.admin_site.admin_view(self._act), name="clubs_club_do")
        return [act, *super().get_urls()]

    def render_change_form(self, request: HttpRequest, context: dict[str, Any], *args: Any, **kwargs: Any) -> Any:
        club = context["original"]
        about = {
            "club_actions": {name: each for name, each in _ACTIONS.items() if request.user.has_perm(each.permission)},
            "members": members_of(club.id),
            "staff_log": latest_about(request, club.id),
        }
        return super().render_change_form(request, context | about, *args, **kwargs)

    def _act(self, request: HttpRequest, club_id: UUID, name: str) -> HttpResponse:
        if name not in _ACTIONS:
            raise Http404
        action = _ACTIONS[name]
        if not request.user.has_perms(["clubs.view_club", action.permission]):
            raise PermissionDenied
        club = get_object_or_404(Club, id=club_id)
        form = ConfirmationForm(request.POST if request.method == "POST" else None, action.fields(club))
        if not form.is_valid():
            asking = {"form": form, "consequences": [action.warning], "submit": action.title, "back": "../../change/"}
            return self.page(request, "admin/confirm.html", f"{action.title}: {club}", asking)
        try:
            with transactions.write_transaction():
                action.run(club_id=club_id, by=None, **form.choices())
                self.log_change(request, club, action.done, form.choices().get("user_id"))
            messages.success(request, f"Done. {action.done}")
        except Problem as refusal:
            messages.error(request, refusal.detail)
        return redirect("admin:clubs_club_change", club_id)
