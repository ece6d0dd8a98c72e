"""Entering, watching and leaving a tournament."""

from secrets import compare_digest
from typing import Any
from uuid import UUID

from django.utils import timezone

from accounts.models import User
from accounts.services import lock_account, lock_accounts
from accounts.text import plain_code
from clubs.models import RetiredCode
from clubs.selectors.members import current_members, require_not_removed, role_of
from clubs.services import names
from games.services import keeping
from games.services.change import changing
from games.services.lobby import membership, seating
from games.services.locks import lock_tables_of
from inbetween_api.db import transactions
from inbetween_api.problems import Problem, invalid
from inbetween_api.sentences import say
from live import access, notices
from tournaments.models import (
    STILL_IN,
    Entrant,
    EntrantStatus,
    Tournament,
    TournamentNotice,
    TournamentStatus,
    Watcher,
)
from tournaments.selectors.access import (
    Checks,
    entrants_of,
    link_was_replaced,
    may_read,
    no_such_tournament,
    refuse,
    visible_tournament,
)
from tournaments.selectors.documents import open_seats
from tournaments.services import accounts
from tournaments.services.locks import as_organiser, changing_tournament
from tournaments.services.telling import tell


def enter(*, tournament_id: UUID, user: User, user_id: UUID | None = None, **device: UUID | None) -> bool:
    """Enter, or come back after missing a heat. Returns False if the person was in it already.

    An organiser may enter another member, by `user_id`, and give `plays_on`.
    """
    with changing_tournament(tournament_id, as_user=user) as tournament:
        is_by_organiser = user_id not in (None, user.id) or any(device.values())
        refuse(Checks(tournament, user).why_not_organise() if is_by_organiser else None)
        person = _lock_people(tournament, user, user_id or user.id, device.get("plays_on"))
        if person is None or (is_by_organiser and not (tournament.club_id and role_of(tournament.club_id, person))):
            raise invalid({"user_id": say("Only a member of the tournament's club can be entered by someone else.")})
        checks = Checks(tournament, person)
        if person != user and checks.my_status == EntrantStatus.REMOVED:
            raise Problem("removed", say("That person was removed from this tournament. Let them back first."))
        refuse(checks.why_not_enter())
        names.admit(tournament.scope, person)
        entry = Entrant.objects.filter(tournament=tournament, user=person).first()
        _update(tournament, entry or Entrant(tournament=tournament, user=person), user, EntrantStatus.ENTERED, **device)
        return checks.my_status not in STILL_IN


def change_entry(
    *, tournament_id: UUID, user: User, user_id: UUID, status: str | None = None, **device: UUID | None
) -> Entrant:
    """The entrant and their device may set the `status` and clear `plays_on`. Only an organiser may set that."""
    with changing_tournament(tournament_id, as_user=user) as tournament:
        checks, entries = Checks(tournament, user), entrants_of(tournament, *STILL_IN).filter(user=user_id)
        is_theirs = user_id == user.id or entries.filter(plays_on=user).exists()
        refuse(
            (None if is_theirs and not any(device.values()) else checks.why_not_organise()) or checks.why_not_change()
        )
        _lock_people(tournament, user, user_id, device.get("plays_on"))
        entry: Entrant | None = entries.first()
        if entry is None:
            raise _not_entered()
        _update(tournament, entry, user, status, **device)
        return entry


def _not_entered() -> Problem:
    return Problem("not_found", say("That person is not in this tournament."))


def _lock_people(tournament: Tournament, caller: User, user_id: UUID, device_id: UUID | None) -> User | None:
    """Returns the entrant's account, if it is open. The device must be one that can make moves."""
    people = lock_accounts(caller, filter(None, (user_id, device_id)))
    with_devices = current_members().filter(club=tournament.club_id, added_by_name=False)
    removed = Entrant.objects.filter(tournament=tournament, status=EntrantStatus.REMOVED).values("user")
    if device_id not in (None, user_id) and not with_devices.exclude(user__in=removed).filter(user=device_id).exists():
        raise invalid(
            {"plays_on": say("Give a member of the tournament's club who has a device, and has not been removed.")}
        )
    return people.get(user_id)


def _update(tournament: Tournament, entry: Entrant, by: User, status: str | None, **device: UUID | None) -> None:
    told = {entry.user_id, entry.plays_on_id}
    changes: dict[str, Any] = {}
    if status:
        changes |= {"status": status, "confirmed_at": timezone.now(), "went_home": status == EntrantStatus.ABSENT}
    if device:
        changes["plays_on_id"] = None if device["plays_on"] == entry.user_id else device["plays_on"]
        keeping.set_device(open_seats(tournament, entry.user_id), changes["plays_on_id"])
    vars(entry).update(changes)
    # Only what has changed, since the device that it has is not locked, and may be leaving.
    entry.save(update_fields=changes if entry.pk else None)
    # Someone who enters by themselves has the answer, and a hall of them needs no notices.
    if (told := {*told, entry.plays_on_id} - {None}) != {by.id}:
        notices.send(TournamentNotice.ENTRY_CHANGED, tournament.keeper, dict.fromkeys(filter(None, told)))
    if tournament.status == TournamentStatus.WAITING and not tournament.paused:
        tournament.next_heat_at = tournament.starts_at


def take_out(*, tournament_id: UUID, user: User, user_id: UUID) -> None:
    """Withdraw, or as the organiser remove someone else. Either also leaves the match in play."""
    with changing_tournament(tournament_id, as_user=user) as tournament:
        checks, is_removal = Checks(tournament, user), user_id != user.id
        refuse((checks.why_not_organise() if is_removal else None) or checks.why_not_change())
        if person := lock_accounts(user, [user_id]).get(user_id):
            lock_tables_of(user=person, with_history=False)
        entry = Entrant.objects.filter(tournament=tournament, user=user_id).exclude(status=EntrantStatus.REMOVED)
        if not entry.update(status=EntrantStatus.REMOVED if is_removal else EntrantStatus.WITHDRAWN):
            raise _not_entered()
        tell(tournament, TournamentNotice.ENTRY_CHANGED, {user_id: None})
        if is_removal:
            accounts.clear_device(Entrant.objects.filter(tournament=tournament), user_id)
        for table_id in open_seats(tournament, user_id).order_by("table__created_at").values_list("table", flat=True):
            with changing(table_id) as change:
                if (seat := change.game.player_seat_of(user_id)) and not change.table.is_over:
                    if is_removal:
                        membership.expel(change, seat)
                    else:
                        seating.depart(change, user_id)


def let_back(*, tournament_id: UUID, user: User, removed_id: UUID) -> None:
    """They may then enter again."""
    with as_organiser(tournament_id, user) as tournament:
        refuse(Checks(tournament).why_not_change())
        lock_accounts(user, [removed_id])
        removed = Entrant.objects.filter(tournament=tournament, user=removed_id, status=EntrantStatus.REMOVED)
        if not removed.filter(user__is_erased=False).update(status=EntrantStatus.WITHDRAWN):
            raise Problem("not_found", say("That person has not been removed from this tournament."))
        tell(tournament, TournamentNotice.ENTRY_CHANGED, {removed_id: None})


def watch(*, tournament_id: UUID, user: User, code: str = "") -> None:
    with transactions.write_transaction():
        lock_account(user)
        tournament = Tournament.objects.filter(id=tournament_id).first()
        if tournament is None:
            raise no_such_tournament()
        if not (_is_its_code(code, tournament.watch_code) or may_read(tournament, user)):
            earlier = RetiredCode.objects.filter(club=tournament.club).values_list("code", flat=True)
            if any(_is_its_code(code, tournament.watch_code_from(key)) for key in earlier):
                raise link_was_replaced()
            visible_tournament(tournament_id, user)
        if tournament.club_id:
            require_not_removed(tournament.club_id, user)
        club_code = tournament.club.watch_key if tournament.club else ""
        Watcher.objects.update_or_create(tournament=tournament, user=user, defaults={"club_code": club_code})


def _is_its_code(typed: str, code: str) -> bool:
    return compare_digest(plain_code(typed).encode(), plain_code(code).encode())


def shut_out_watchers(*, club_id: UUID, **_: Any) -> None:
    access.check_streams_of(Watcher.objects.filter(tournament__club=club_id).values_list("user", flat=True).distinct())
