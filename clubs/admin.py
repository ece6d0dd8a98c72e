"""Clubs for staff. Every action calls a service; nothing here edits a row."""

from collections.abc import Callable
from functools import partial
from typing import Any
from uuid import UUID

from django import forms
from django.contrib import admin
from django.db.models import Count, Q, QuerySet
from django.http import HttpRequest

from accounts.admin.actions import Action, Chosen, always
from accounts.searchable import name_holds
from accounts.selectors import as_id
from accounts.text import plain_code
from clubs.models import KEEPER_PREFIX, Alias, Club, ClubRole, ClubSeries
from clubs.selectors.members import MemberDocument, current_members, member_documents, members_of
from clubs.selectors.tables import all_tables, match_documents
from clubs.services import clubs, codes, members
from games.admin import table_page, words
from games.admin.rules_pages import RulesPageAdmin
from games.models.game import Game
from games.models.table import MOST_TABLE_NAME_LENGTH

_MOST_LISTED = 50
_UNCOUNTED = {str(reason): text for reason, text in words.UNCOUNTED.items()} | {
    "voided": "no: it was voided",
    "house_rules": "no: it did not start with the club's rules",
    "no_show": "no: its players did not come",
    "no_players": "no: nobody had agreed to play",
}

lists_on_its_page: list[Callable[[UUID], QuerySet[Any]]] = [all_tables]
"""Each gives a club's rows of some model, which have a `name`, a `status` and a `created_at`."""


def _club_of(game: Game) -> table_page.Keeper | None:
    if link := ClubSeries.objects.filter(series=game.series).select_related("club").first():
        why_not = match_documents([game.table])[0]["why_not_counted"]
        return table_page.Keeper(link.club, _UNCOUNTED[why_not] if why_not else "yes, on its leaderboard")
    return None


table_page.keepers.append(_club_of)


def _members(club: Club) -> list[MemberDocument]:
    return member_documents(club, list(members_of(club.id)))


def _choose_a_member(club: Club) -> dict[str, forms.Field]:
    choices = [(each["user_id"], f"{each['name']}, {each['role']}") for each in _members(club)]
    return {"user_id": forms.TypedChoiceField(label="Member", choices=[("", ""), *choices], coerce=UUID)}


_ACTIONS: dict[str, Action[Club]] = {
    "rename": Action(
        "Rename",
        "rename_club",
        clubs.change_settings,
        always("Its owner and organisers can change the name again."),
        "Renamed.",
        lambda club: {"name": forms.CharField(max_length=MOST_TABLE_NAME_LENGTH, initial=club.name)},
    ),
    "replace-code": Action(
        "Replace the invite code",
        "replace_code_of_club",
        codes.replace_code,
        always(
            "The old code and its link stop working, as do its tournaments' links."
            " Members stay, and can see the new code."
        ),
        "Replaced the invite code.",
    ),
    "change-owner": Action(
        "Change the owner",
        "change_owner_of_club",
        partial(members.set_role, role=ClubRole.OWNER),
        always("The present owner becomes an organiser."),
        "Changed the owner.",
        _choose_a_member,
    ),
    "remove-member": Action(
        "Remove a member",
        "remove_member_from_club",
        members.remove,
        always(
            "They lose their seats at the club's waiting tables, and cannot join until the owner or an organiser lets"
            " them back. The invite code is replaced. If they own the club, it passes to its longest-standing"
            " organiser, or else member. Someone who was added by name is erased instead, and the code stays."
        ),
        "Removed a member.",
        _choose_a_member,
    ),
}


@admin.register(Club)
class ClubAdmin(RulesPageAdmin):
    list_display = ("name", "member_count", "game", "time_zone", "created_at")
    ordering = ("-created_at",)
    search_fields = ("name",)
    search_help_text = "Part of a club's name or a member's, an invite code, or the id of a club or an account."
    fields = ("id", "time_zone", "invite_code", "created_at")
    change_form_template = "admin/clubs/club_page.html"
    staff_actions = _ACTIONS

    def get_queryset(self, request: HttpRequest) -> QuerySet[Club]:
        return Club.objects.annotate(member_count=Count("members__role"))

    @admin.display(description="members", ordering="member_count")
    def member_count(self, club: Any) -> int:
        return int(club.member_count)

    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        if not (text := search_term.strip()):
            return queryset, False
        given_id = as_id(text)
        theirs = current_members().filter(name_holds(text, of="user") | Q(user=given_id)).values("club")
        scopes = Alias.objects.filter(name_holds(text), scope__startswith=KEEPER_PREFIX).values_list("scope", flat=True)
        by_alias = Q(id__in={as_id(scope.removeprefix(KEEPER_PREFIX)) for scope in scopes})
        found = name_holds(text) | Q(invite_code=plain_code(text)) | Q(id=given_id) | Q(id__in=theirs) | by_alias
        return queryset.filter(found), False

    def target_of(self, row: Club) -> Chosen:
        return {"club_id": row.id, "by": None}

    def state_of(self, row: Club) -> list[QuerySet[Any, Any]]:
        return [*super().state_of(row), members_of(row.id).values()]

    def page_context(self, row: Club) -> dict[str, Any]:
        newest = (rows_of(row.id).order_by("-created_at") for rows_of in lists_on_its_page)
        lists = [(rows.model._meta, rows.count(), rows[:_MOST_LISTED]) for rows in newest]
        return super().page_context(row) | {"members": _members(row), "lists": lists}
