"""Joining and leaving a club, and members' names and roles. `by` is the caller, or None for staff."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import partial
from uuid import UUID

from django.utils import timezone

from accounts.models import User
from accounts.services import create_guest_without_token, delete_account, lock_account
from accounts.services.locks import lock_even_if_closed
from clubs.models import Club, ClubNotice, ClubRole, GivenCard, LetBack, Member
from clubs.selectors.clubs import Invite, invited_club
from clubs.selectors.members import (
    current_members,
    find_member,
    members_of,
    own_membership,
    removed_from,
    require_organiser,
)
from clubs.services import codes, names, tables
from clubs.services.locks import lock_clubs, organising
from clubs.signals import members_changed, removed_by_erasing
from games.services.locks import lock_tables_of
from inbetween_api.db import transactions
from inbetween_api.problems import Problem
from inbetween_api.sentences import say
from live import notices

MOST_MEMBERS = 2000
MOST_CLUBS = 100


def join(*, invite: Invite, user: User) -> tuple[Member, bool]:
    """Also returns False if the user was a member already."""
    with transactions.write_transaction():
        lock_account(user)
        lock_clubs(invite.club_id)
        club = invited_club(invite, user)
        LetBack.objects.filter(club=club, user=user).delete()
        member = Member.objects.filter(club=club, user=user).first()
        return member or add(club, user, ClubRole.MEMBER), member is None


def add_by_name(*, club_id: UUID, name: str, by: User) -> Member:
    """They get an account that nobody can sign in to, which holds their seats and scores."""
    with organising(club_id, by) as club:
        return add(club, create_guest_without_token(name), ClubRole.MEMBER, added_by_name=True)


def add(club: Club, user: User, role: ClubRole, *, added_by_name: bool = False) -> Member:
    """Call with the account and the club locked, unless they are new."""
    if members_of(club.id).count() >= MOST_MEMBERS:
        raise Problem("table_full", say("This club is full: it has {count} members.", count=MOST_MEMBERS))
    require_room_for_a_club(user)
    names.admit(club.keeper, user)
    members_changed.send(Club, club_id=club.id)
    return Member.objects.create(club=club, user=user, role=role, joined_at=timezone.now(), added_by_name=added_by_name)


def require_room_for_a_club(user: User) -> None:
    if current_members().filter(user=user).count() >= MOST_CLUBS:
        raise Problem("too_many_tables", say("You can be in at most {count} clubs. Leave one first.", count=MOST_CLUBS))


def change(*, club_id: UUID, user_id: UUID, by: User, name: str | None = None, role: str | None = None) -> Member:
    with transactions.write_transaction():
        if name:
            set_name(club_id=club_id, user_id=user_id, name=name, by=by)
        if role:
            set_role(club_id=club_id, user_id=user_id, role=role, by=by)
        return find_member(club_id, user_id)


def set_name(*, club_id: UUID, user_id: UUID, name: str, by: User) -> None:
    def renamed() -> Member:
        if by.id != user_id:
            require_organiser(club_id, by)
        return find_member(club_id, user_id)

    with _locking(renamed) as member:
        if member.user.name_locked and name != member.user.name:
            raise Problem("permission_denied", say("Staff have set that name, so it cannot be changed."))
        names.choose(member.club.keeper, member.user, name)
        members_changed.send(Club, club_id=club_id)


@contextmanager
def _locking(find: Callable[[], Member]) -> Iterator[Member]:
    """Lock a member's account, tables and club. `find` runs before too, so that a refused caller holds up nobody."""
    member = find()
    with transactions.write_transaction():
        lock_even_if_closed(member.user_id)
        lock_tables_of(user=member.user, with_history=member.added_by_name)
        lock_clubs(member.club_id)
        yield find()


def set_role(*, club_id: UUID, user_id: UUID, role: str, by: User | None) -> Member:
    """An owner who hands the club over becomes an organiser."""
    with transactions.write_transaction():
        lock_clubs(club_id)
        if by and own_membership(club_id, by).role != ClubRole.OWNER:
            raise Problem("permission_denied", say("Only the club's owner may change roles."))
        member = find_member(club_id, user_id)
        if member.added_by_name and role != ClubRole.MEMBER:
            raise Problem("illegal_action", say("Someone with no device cannot run the club. Give them a card first."))
        if role == ClubRole.OWNER:
            members_of(club_id).filter(role=ClubRole.OWNER).update(role=ClubRole.ORGANISER)
        elif member.role == ClubRole.OWNER:
            raise Problem("illegal_action", say("A club needs an owner. Make someone else the owner first."))
        member.role = role
        member.save()
        _announce_role(member)
    return member


def remove(*, club_id: UUID, user_id: UUID, by: User | None, keep_code: bool = False) -> None:
    """Someone who leaves may join again. Someone who is removed may not, until they are let back."""
    is_leaving = by is not None and by.id == user_id
    with _locking(partial(_removable, club_id, user_id, by)) as member:
        club, user = member.club, member.user
        if member.added_by_name:
            removed_by_erasing.send(Club, club_id=club_id, user=user)
            delete_account(user=user)
            return
        if is_leaving:
            member.delete()
        else:
            member.role = None
            member.save()
            # With a card that they gave, they could come back in its holder's place.
            given = GivenCard.objects.filter(club=club, giver_id=user_id)
            Member.objects.filter(card_digest__in=given.values("digest")).update(card_digest=None)
            notices.send(ClubNotice.REMOVED, club.keeper, {user_id: None})
            if not keep_code:
                codes.retire_code(club)
        pass_on_ownership(club_id)
        tables.shut_out(club, user, was_removed=not is_leaving)
        if is_leaving:
            names.release(club.keeper, user)


def _removable(club_id: UUID, user_id: UUID, by: User | None) -> Member:
    caller, member = by and own_membership(club_id, by), find_member(club_id, user_id)
    if caller and caller != member and not caller.outranks(member):
        raise Problem("permission_denied", say("You can remove only someone whose role is lower than yours."))
    return member


def let_back(*, club_id: UUID, user_id: UUID, by: User) -> None:
    """They can then join again, even with the code that their removal replaced."""
    with organising(club_id, by):
        if not removed_from(club_id).filter(user=user_id).delete()[0]:
            raise Problem("not_found", say("That person has not been removed from this club."))
        LetBack.objects.create(club_id=club_id, user_id=user_id)


def pass_on_ownership(club_id: UUID) -> None:
    """Someone has left the locked club. If it has no owner, an organiser, or else a member, becomes that."""
    members_changed.send(Club, club_id=club_id)
    if members_of(club_id).filter(role=ClubRole.OWNER).exists():
        return
    for role in (ClubRole.ORGANISER, ClubRole.MEMBER):
        if heir := members_of(club_id).filter(role=role, added_by_name=False).first():
            heir.role = ClubRole.OWNER
            heir.save()
            _announce_role(heir)
            return


def _announce_role(member: Member) -> None:
    notices.send(ClubNotice.ROLE_CHANGED, member.club.keeper, {member.user_id: None})
    members_changed.send(Club, club_id=member.club_id)
