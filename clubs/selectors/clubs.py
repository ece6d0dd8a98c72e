"""A club as its members see it, and as someone with its invite code does."""

from datetime import datetime
from typing import Annotated, NamedTuple
from uuid import UUID

from typing_extensions import Doc, TypedDict

from accounts.models import User
from accounts.text import plain_code
from clubs.models import Club, ClubRole, LetBack, Member, RetiredCode
from clubs.selectors.members import members_of, require_not_removed, role_of
from games.selectors.snapshot import PresetName, RulesDocument
from inbetween_api.problems import Problem
from inbetween_api.sentences import say


class Invite(NamedTuple):
    code: str
    club_id: UUID


def find_invite(typed: str) -> Invite:
    if code := plain_code(typed):
        current = Club.objects.filter(invite_code=code).values_list("id", flat=True)
        if club_id := current.first() or RetiredCode.objects.filter(code=code).values_list("club", flat=True).first():
            return Invite(code, club_id)
    raise _no_such_invite()


def invited_club(invite: Invite, user: User | None) -> Club:
    """Raises unless the invite admits this user. A club that everyone has left has no owner, and admits nobody."""
    club = Club.objects.filter(id=invite.club_id, members__role=ClubRole.OWNER).first()
    if club is None:
        raise _no_such_invite()
    require_not_removed(club.id, user)
    if invite.code != club.invite_code:
        is_known = role_of(club.id, user) or LetBack.objects.filter(club=club, user=user).exists()
        if not (is_known and RetiredCode.objects.filter(code=invite.code, is_closed=False).exists()):
            detail = say("The club has replaced that invite code. Ask a member for the new one.")
            raise Problem("not_found", detail, reason="replaced")
    return club


def _no_such_invite() -> Problem:
    return Problem("not_found", say("No club has that invite code. Check it with someone in the club."))


class ClubOutline(TypedDict):
    id: UUID
    name: str
    preset: PresetName
    rules: RulesDocument
    members: Annotated[int, Doc("How many it has.")]


class ClubDocument(ClubOutline):
    time_zone: Annotated[str, Doc("The IANA zone of its leaderboard's days, weeks and months.")]
    invite_code: str
    my_role: ClubRole
    created_at: datetime


class ClubInviteDocument(ClubOutline):
    is_member: Annotated[bool, Doc("The caller is in the club already.")]


def club_document(member: Member) -> ClubDocument:
    """The member's club, as they see it."""
    club = member.club
    return {
        **_outline(club),
        "time_zone": club.time_zone,
        "invite_code": club.invite_code,
        "my_role": ClubRole(str(member.role)),
        "created_at": club.created_at,
    }


def invite_document(club: Club, viewer: User | None) -> ClubInviteDocument:
    return {**_outline(club), "is_member": role_of(club.id, viewer) is not None}


def _outline(club: Club) -> ClubOutline:
    members = members_of(club.id).count()
    return {"id": club.id, "name": club.name, "preset": club.preset, "rules": club.ordered_rules(), "members": members}
