"""Whose card a code is."""

from typing import Annotated
from uuid import UUID

from typing_extensions import Doc, TypedDict

from accounts.models import User
from accounts.services.codes import digest_of
from clubs.models import Alias, GivenCard, Member
from clubs.selectors.members import require_not_removed
from clubs.selectors.names import names_in
from inbetween_api.problems import Problem
from inbetween_api.sentences import say


def holder_of(code: str) -> Member:
    member = Member.objects.filter(card_digest=digest_of(code)).select_related("club", "user").first()
    if member is None or not member.can_have_card:
        raise Problem(
            "not_found", say("That card's code is wrong, or the card has ended. Ask an organiser for a new one.")
        )
    return member


def was_ever_given(code: str) -> bool:
    return GivenCard.objects.filter(digest=digest_of(code)).exists()


class CardPreview(TypedDict):
    name: Annotated[str, Doc("Whose card it is.")]
    club: UUID
    club_name: str
    is_mine: Annotated[bool, Doc("The caller has this place already.")]
    joins_with: Annotated[str | None, Doc("The caller's name in the club, if they have or had another place there.")]


def card_preview(holder: Member, viewer: User | None) -> CardPreview:
    require_not_removed(holder.club_id, viewer)
    has_a_place = Alias.objects.filter(scope=holder.club.keeper, user=viewer).exists()
    other_id = viewer.id if viewer and viewer != holder.user and has_a_place else None
    names = names_in(holder.club.keeper, [holder.user_id, other_id])
    return {
        "name": names[holder.user_id],
        "club": holder.club_id,
        "club_name": holder.club.name,
        "is_mine": viewer == holder.user,
        "joins_with": names[other_id] if other_id else None,
    }
