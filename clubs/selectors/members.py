"""Who is in a club."""

from uuid import UUID

from django.db.models import QuerySet

from accounts.models import User
from clubs.models import Club, ClubRole, Member
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

ORGANISING_ROLES = (ClubRole.OWNER, ClubRole.ORGANISER)


def current_members() -> QuerySet[Member]:
    """Of every club."""
    return Member.objects.filter(role__isnull=False)


def role_of(club_id: UUID, user: User | None) -> str | None:
    """None for an outsider."""
    return current_members().filter(club=club_id, user=user).values_list("role", flat=True).first() if user else None


def visible_club(club_id: UUID, user: User | None) -> Club:
    if role_of(club_id, user) is None:
        raise Problem("not_found", say("There is no such club, or you are not in it."))
    return Club.objects.get(id=club_id)
