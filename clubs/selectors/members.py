"""Who is in a club."""

from collections.abc import Sequence
from datetime import datetime
from typing import Annotated
from uuid import UUID

from django.db.models import QuerySet
from typing_extensions import Doc, TypedDict

from accounts.models import User
from clubs.models import Club, ClubRole, Member
from clubs.selectors.names import names_in
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

ORGANISING_ROLES = (ClubRole.OWNER, ClubRole.ORGANISER)
_REMOVED = say("You were removed from this club. Its owner or an organiser can let you back.")


def current_members() -> QuerySet[Member]:
    """Of every club."""
    return Member.objects.filter(role__isnull=False)


def members_of(club_id: UUID) -> QuerySet[Member]:
    """The longest-standing first."""
    return current_members().filter(club=club_id).select_related("user").order_by("joined_at", "id")


def removed_from(club_id: UUID) -> QuerySet[Member]:
    return Member.objects.filter(club=club_id, role=None, user__is_active=True).select_related("user")


def require_not_removed(club_id: UUID, user: User | None) -> None:
    if removed_from(club_id).filter(user=user).exists():
        raise Problem("removed", _REMOVED)


def hide_if_removed(club_id: UUID, user: User | None) -> None:
    """To them it is `not_found`, as to any outsider, but they are told why."""
    if removed_from(club_id).filter(user=user).exists():
        raise Problem("not_found", _REMOVED, reason="removed")


def role_of(club_id: UUID, user: User | None) -> str | None:
    """None for an outsider."""
    return current_members().filter(club=club_id, user=user).values_list("role", flat=True).first() if user else None


def own_membership(club_id: UUID, user: User | None) -> Member:
    """To an outsider the club does not exist."""
    if member := current_members().filter(club=club_id, user=user).select_related("club").first():
        return member
    hide_if_removed(club_id, user)
    raise Problem("not_found", say("There is no such club, or you are not in it."))


def visible_club(club_id: UUID, user: User | None) -> Club:
    return own_membership(club_id, user).club


def require_organiser(club_id: UUID, user: User) -> None:
    if own_membership(club_id, user).role not in ORGANISING_ROLES:
        raise Problem("permission_denied", say("Only the club's owner or an organiser may do that."))


def find_member(club_id: UUID, user_id: UUID) -> Member:
    if member := members_of(club_id).filter(user=user_id).first():
        return member
    raise Problem("not_found", say("That person is not in this club."))


class MemberDocument(TypedDict):
    user_id: UUID
    name: Annotated[str, Doc("In this club, with a number after it if someone else had it first.")]
    role: ClubRole
    joined_at: datetime
    added_by_name: Annotated[bool, Doc("They have no device, until someone claims their card.")]
    can_have_card: Annotated[bool, Doc("Their role is `member`, and they are a guest or were added by name.")]
    has_card: bool


def member_documents(club: Club, members: Sequence[Member]) -> list[MemberDocument]:
    names = names_in(club.keeper, (member.user_id for member in members))
    return [
        {
            "user_id": member.user_id,
            "name": names[member.user_id],
            "role": ClubRole(str(member.role)),
            "joined_at": member.joined_at,
            "added_by_name": member.added_by_name,
            "can_have_card": member.can_have_card,
            "has_card": member.can_have_card and member.card_digest is not None,
        }
        for member in members
    ]
