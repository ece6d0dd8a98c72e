"""A card is a secret code that gives one member's place in one club to whoever claims it."""

from uuid import UUID

from django.db import transaction

from accounts.models import User
from accounts.services import delete_account, lock_accounts
from accounts.services.codes import code_from, digest_of
from clubs.models import Club, ClubNotice, ClubSeries, GivenCard, LetBack, Member
from clubs.selectors.cards import holder_of
from clubs.selectors.members import find_member, require_not_removed
from clubs.services import members, names
from clubs.services.locks import lock_clubs, organising
from clubs.signals import card_claimed
from games.models import Series, storage
from games.services.locks import lock_tables_of
from games.services.upkeep import merging
from inbetween_api.db import transactions
from inbetween_api.problems import Problem
from inbetween_api.sentences import say
from live import access, notices


def card_code(organiser: User, salt: str) -> str:
    return code_from("club card", salt, organiser.token_in_use)


def issue(*, club_id: UUID, user_id: UUID, by: User, salt: str) -> None:
    """Make `card_code(by, salt)` the member's card. The salt must be new and random."""
    with organising(club_id, by):
        member = find_member(club_id, user_id)
        if not member.can_have_card:
            detail = say("Only an ordinary member who is a guest, or was added by name, can have a card.")
            raise Problem("illegal_action", detail)
        member.card_digest = digest_of(card_code(by, salt))
        member.save()
        GivenCard.objects.create(digest=member.card_digest, club_id=club_id, giver_id=by.id)


def claim(*, code: str, user: User) -> Member:
    """Returns the caller's place in the club."""
    with transactions.write_transaction():
        place = _lock_place(code, user)
        if place.user == user:
            return place
        club, former = place.club, place.user
        require_not_removed(club.id, user)
        series = Series.objects.filter(id__in=ClubSeries.objects.filter(club=club).values("series"))
        _require_separate_tables(merging.open_tables_among(series, former), user)
        merging.move_seats(user, former, series)
        card_claimed.send(Club, club_id=club.id, user=user, former=former)
        names.hand_over(club.keeper, former, user)
        was_added_by_name = place.added_by_name
        _give(place, user)
        GivenCard.objects.filter(club=club, giver_id=former.id).update(giver_id=user.id)
        if was_added_by_name:
            delete_account(user=former)
        else:
            notices.send(ClubNotice.REMOVED, club.keeper, {former.id: None}, reason="card_claimed")
            access.check_streams_of([former.id])
        members.pass_on_ownership(club.id)
        return find_member(club.id, user.id)


def _lock_place(code: str, user: User) -> Member:
    while True:
        with transaction.atomic():
            expected = holder_of(code)
            lock_accounts(user, [expected.user_id])
            lock_tables_of(user=expected.user, also=[user], with_history=True)
            lock_clubs(expected.club_id)
            if (place := holder_of(code)).user_id == expected.user_id:
                return place
            # Someone else claimed it meanwhile. Release the locks and retry, since accounts are locked first.
            transaction.set_rollback(True)


def _require_separate_tables(table_ids: list[UUID], user: User) -> None:
    for game in storage.load_games(table_ids):
        if game.has_seated(user):
            detail = say(
                "You and this card's holder are both at {table}. Try again once it is over.", table=game.table.name
            )
            raise Problem("already_seated", detail)
        if game.has_removed(user):
            detail = say("You were removed from {table}, where this card's holder is.", table=game.table.name)
            raise Problem("removed", detail)


def _give(place: Member, user: User) -> None:
    """The card goes with the place, so that it works again if this phone dies too."""
    if own := Member.objects.filter(club=place.club, user=user).first():
        place.role, place.joined_at = own.role, min(own.joined_at, place.joined_at)
        own.delete()
    else:
        members.require_room_for_a_club(user)
    LetBack.objects.filter(club=place.club, user=user).delete()
    place.user, place.added_by_name = user, False
    place.save()
