"""What happens in clubs when an account is closed or merged. The account and its tables are locked already."""

from typing import Any

from accounts.models import User
from clubs.models import Club, ClubRole, GivenCard, LetBack, Member
from clubs.selectors.members import current_members
from clubs.services import members, names, tables
from clubs.services.locks import lock_clubs
from clubs.signals import member_left


def leave_every_club(*, user: User, **_: Any) -> None:
    """Removals stay, since staff can reopen the account."""
    theirs = current_members().filter(user=user)
    clubs = [member.club for member in theirs.select_related("club")]
    lock_clubs(*(club.id for club in clubs))
    theirs.delete()
    for club in clubs:
        members.pass_on_ownership(club.id)
        names.release(club.keeper, user)
        member_left.send(Club, club_id=club.id, user=user)


def bring_guest_along(*, user: User, guest: User, **_: Any) -> None:
    """The account takes the guest's place in each club, or its removal. Where it has its own, the higher role stays."""
    guests_rows = Member.objects.filter(user=guest)
    lock_clubs(*guests_rows.values_list("club", flat=True))
    LetBack.objects.filter(user=guest).update(user=user)
    for brought in guests_rows.select_related("club"):
        GivenCard.objects.filter(club=brought.club, giver_id=guest.id).update(giver_id=user.id)
        own = Member.objects.filter(club=brought.club, user=user).first()
        if own is None:
            brought.user = user
            brought.save()
            continue
        brought.delete()
        if own.role is None and brought.role == ClubRole.MEMBER:
            # A removed account cannot come back by way of a guest, unless that guest could have let it back.
            tables.shut_out(brought.club, user, was_removed=True)
        elif brought.role:
            own.joined_at = min(own.joined_at, brought.joined_at) if own.role else brought.joined_at
            own.role = brought.role if brought.outranks(own) else own.role
            own.save()
