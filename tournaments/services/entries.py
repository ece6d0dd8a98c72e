"""Entering, watching and leaving a tournament."""

from secrets import compare_digest
from typing import Any
from uuid import UUID

from django.db.models import Exists, OuterRef
from django.utils import timezone

from accounts.models import User
from accounts.services import lock_account, lock_accounts
from clubs.selectors.members import require_not_removed
from games.services.change import changing
from games.services.lobby import membership, seating
from inbetween_api.db import transactions
from inbetween_api.problems import Problem
from inbetween_api.sentences import say
from live import access, notices
from tournaments.models import (
    STILL_IN,
    Entrant,
    EntrantStatus,
    Score,
    Tournament,
    TournamentNotice,
    TournamentStatus,
    Watcher,
)
from tournaments.selectors.access import Checks, may_read, no_such_tournament, refuse
from tournaments.selectors.documents import open_seats
from tournaments.services.locks import as_organiser, changing_tournament

_STRONGEST_FIRST = (EntrantStatus.ENTERED, EntrantStatus.ABSENT, EntrantStatus.REMOVED, EntrantStatus.WITHDRAWN)


def enter(*, tournament_id: UUID, user: User) -> bool:
    """Enter, or come back after missing a heat. Returns False if the user was in it already."""
    with changing_tournament(tournament_id, as_user=user) as tournament:
        lock_account(user)
        checks = Checks(tournament, user)
        refuse(checks.why_not_enter())
        present = {"status": EntrantStatus.ENTERED, "confirmed_at": timezone.now()}
        Entrant.objects.update_or_create(tournament=tournament, user=user, defaults=present)
        if tournament.status == TournamentStatus.WAITING:
            tournament.next_heat_at = tournament.starts_at
        return checks.my_status not in STILL_IN


def take_out(*, tournament_id: UUID, user: User, user_id: UUID) -> None:
    """Withdraw, or as the organiser remove someone else. Either also leaves the match in play."""
    with changing_tournament(tournament_id, as_user=user) as tournament:
        checks, is_removal = Checks(tournament, user), user_id != user.id
        refuse((checks.why_not_organise() if is_removal else None) or checks.why_not_change())
        lock_accounts(user, [user_id])
        entry = Entrant.objects.filter(tournament=tournament, user=user_id).exclude(status=EntrantStatus.REMOVED)
        if not entry.update(status=EntrantStatus.REMOVED if is_removal else EntrantStatus.WITHDRAWN):
            raise Problem("not_found", say("That person is not in this tournament."))
        notices.send(TournamentNotice.ENTRY_CHANGED, tournament.keeper, {user_id: None})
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
        lock_accounts(user, [removed_id])
        removed = Entrant.objects.filter(tournament=tournament, user=removed_id, status=EntrantStatus.REMOVED)
        if not removed.update(status=EntrantStatus.WITHDRAWN):
            raise Problem("not_found", say("That person has not been removed from this tournament."))
        notices.send(TournamentNotice.ENTRY_CHANGED, tournament.keeper, {removed_id: None})


def watch(*, tournament_id: UUID, user: User, code: str = "") -> None:
    with transactions.write_transaction():
        lock_account(user)
        tournament = Tournament.objects.filter(id=tournament_id).first()
        has_the_link = tournament and compare_digest(code.lower().encode(), tournament.watch_code.encode())
        if tournament is None or not (has_the_link or may_read(tournament, user)):
            raise no_such_tournament()
        if tournament.club_id:
            require_not_removed(tournament.club_id, user)
        club_code = tournament.club.watch_key if tournament.club else ""
        Watcher.objects.update_or_create(tournament=tournament, user=user, defaults={"club_code": club_code})


def shut_out_watchers(*, club_id: UUID, **_: Any) -> None:
    access.check_streams_of(Watcher.objects.filter(tournament__club=club_id).values_list("user", flat=True).distinct())


def bring_guest_along(*, user: User, guest: User, **_: Any) -> None:
    """Give the account all that was the guest's. If both played in one heat, the guest keeps its own score."""
    same_heat = Score.objects.filter(
        user=user,
        heat_table__tournament=OuterRef("heat_table__tournament"),
        heat_table__heat=OuterRef("heat_table__heat"),
    )
    Score.objects.filter(~Exists(same_heat), user=guest).update(user=user)
    for entry in Entrant.objects.filter(user=guest):
        if own := Entrant.objects.filter(tournament=entry.tournament_id, user=user).first():
            # A guest is no way back for a removed account.
            if own.status != EntrantStatus.REMOVED:
                own.status = min(own.status, entry.status, key=_STRONGEST_FIRST.index)
                own.save(update_fields=["status"])
            entry.delete()
    Entrant.objects.filter(user=guest).update(user=user)
    Watcher.objects.filter(user=guest, tournament__in=Watcher.objects.filter(user=user).values("tournament")).delete()
    Watcher.objects.filter(user=guest).update(user=user)
    Tournament.objects.filter(creator=guest).update(creator=user)
