"""Who is in a tournament, who may read it, and what each may do."""

from datetime import timedelta
from functools import cached_property
from typing import Any
from uuid import UUID

from django.db.models import Case, Exists, F, OuterRef, Q, QuerySet, Value, When
from django.utils import timezone

from accounts.models import User
from clubs.models import ClubRole, Member
from clubs.selectors.members import ORGANISING_ROLES, current_members, hide_if_removed, members_of, role_of
from games import policy
from games.models import Status
from games.models.game import Game
from inbetween_api.problems import Problem
from inbetween_api.sentences import say
from tournaments.models import (
    KEEPER_PREFIX,
    MOST_ENTRANTS,
    STILL_IN,
    Entrant,
    EntrantStatus,
    HeatTable,
    Tournament,
    TournamentStatus,
    Watcher,
)

REOPENS_WITHIN = timedelta(hours=1)


def entrants_of(tournament: Tournament, *statuses: str) -> QuerySet[Any]:
    """In order of entry, each with a `current_status`: withdrawn if the account is closed or out of the club."""
    is_eligible = Q(user__is_active=True)
    if tournament.club_id:
        is_eligible &= Q(user__in=current_members().filter(club=tournament.club_id).values("user"))
    as_stored = When(is_eligible | Q(status=EntrantStatus.REMOVED), then=F("status"))
    current = Case(as_stored, default=Value(EntrantStatus.WITHDRAWN.value))
    entrants = Entrant.objects.filter(tournament=tournament).annotate(current_status=current).order_by("id")
    return entrants.filter(current_status__in=statuses) if statuses else entrants


def has_enough_for_a_heat(tournament: Tournament) -> bool:
    return entrants_of(tournament, EntrantStatus.ENTERED)[:2].count() == 2


def may_read(tournament: Tournament, user: User | None) -> bool:
    if tournament.club_id is None or role_of(tournament.club_id, user):
        return True
    return user is not None and _watched_by(user).filter(tournament=tournament).exists()


def _watched_by(user: User) -> QuerySet[Watcher]:
    has_the_link = Q(tournament__club=None) | Q(tournament__club__watch_key=F("club_code"))
    was_removed = Exists(Member.objects.filter(club=OuterRef("tournament__club"), user=user, role=None))
    return Watcher.objects.filter(has_the_link, ~was_removed, user=user)


def no_such_tournament() -> Problem:
    return Problem("not_found", say("There is no such tournament, or it belongs to a club that you are not in."))


def link_was_replaced() -> Problem:
    detail = say("The club has replaced its code, and with it this tournament's link. Ask a member for the new link.")
    return Problem("not_found", detail, reason="replaced")


def visible_tournament(tournament_id: UUID, user: User | None) -> Tournament:
    tournament = Tournament.objects.select_related("creator").filter(id=tournament_id).first()
    if tournament and may_read(tournament, user):
        return tournament
    if tournament and tournament.club_id and user:
        hide_if_removed(tournament.club_id, user)
        if Watcher.objects.filter(tournament=tournament, user=user).exists():
            raise link_was_replaced()
    raise no_such_tournament()


def latest_tables(tournament: Tournament) -> QuerySet[HeatTable]:
    """Those of the latest heat that count, including any that are not yet open."""
    return HeatTable.objects.filter(tournament=tournament, heat=tournament.heat, is_taken_back=False)


def too_short_tables(tournament: Tournament) -> QuerySet[HeatTable]:
    """Those of the latest heat that have not finished their first round."""
    is_in_it = Q(table__round__lte=1, table__voided_at=None) & ~Q(table__status=Status.FINISHED)
    return latest_tables(tournament).filter(Q(table=None) | is_in_it)


def heat_would_count(tournament: Tournament) -> bool | None:
    """If the tournament were ended now. None if that would cut no heat short."""
    if tournament.status != TournamentStatus.PLAYING:
        return False if tournament.repeats_heat else None
    # A replay must not put at risk what the other tables have finished.
    too_short = too_short_tables(tournament)
    return not too_short.filter(replaces=None).exists() and latest_tables(tournament).count() > too_short.count()


def tournaments_of(user: User) -> QuerySet[Tournament]:
    ids = Tournament.objects.filter(creator=user, club=None).values("id")
    ids = ids.union(
        Tournament.objects.filter(club__in=current_members().filter(user=user).values("club")).values("id"),
        Entrant.objects.filter(user=user, tournament__club=None).values("tournament"),
        _watched_by(user).values("tournament"),
    )
    return Tournament.objects.filter(id__in=ids).select_related("creator")


class ReadersMayWatch(policy.Rule):
    def may_read(self, game: Game, user: User | None) -> bool | None:
        if not game.series.keeper.startswith(KEEPER_PREFIX):
            return None
        # With no row, the label is that of a site's own app.
        heat_table = HeatTable.objects.filter(table=game.table).select_related("tournament").first()
        return may_read(heat_table.tournament, user) if heat_table else None


class Checks:
    """Each `why_not_` method gives the refusal that an action would meet, or None.

    The services raise these refusals, and a tournament's `can` reports them, so the two always agree.
    """

    def __init__(self, tournament: Tournament, user: User | None = None) -> None:
        self.tournament, self.user = tournament, user

    @cached_property
    def _members(self) -> list[Member]:
        """Of the club, those who matter here: the caller, the tournament's creator and the owner."""
        matters = Q(user=self.user) | Q(user=self.tournament.creator_id) | Q(role=ClubRole.OWNER)
        return list(members_of(self.tournament.club_id).filter(matters)) if self.tournament.club_id else []

    @property
    def club_role(self) -> str | None:
        return next((member.role for member in self._members if member.user == self.user), None)

    @cached_property
    def organiser(self) -> User | None:
        """Its creator, while they can run it. After that, its club's owner or, with no club, the earliest entrant."""
        creator = self.tournament.creator
        if self.tournament.club_id:
            able = {member.user: member.role for member in self._members if member.role in ORGANISING_ROLES}
            return creator if creator in able else next((user for user in able if able[user] == ClubRole.OWNER), None)
        if creator.is_active:
            return creator
        heir = entrants_of(self.tournament, *STILL_IN).first()
        return heir.user if heir else None

    @cached_property
    def entry(self) -> Any:
        return entrants_of(self.tournament).filter(user=self.user).first() if self.user else None

    @property
    def my_status(self) -> EntrantStatus | None:
        return EntrantStatus(self.entry.current_status) if self.entry else None

    @cached_property
    def entrant_count(self) -> int:
        return entrants_of(self.tournament, *STILL_IN).count()

    def why_not_organise(self) -> Problem | None:
        if self.tournament.club_id:
            organises = self.club_role in ORGANISING_ROLES
        else:
            organises = self.user is not None and self.user == self.organiser
        return None if organises else Problem("permission_denied", say("Only the tournament's organiser may do that."))

    def why_not_change(self) -> Problem | None:
        return Problem("not_playing", say("The tournament is over.")) if self.tournament.is_over else None

    def why_not_enter(self) -> Problem | None:
        tournament = self.tournament
        if self.my_status == EntrantStatus.REMOVED:
            return Problem(
                "removed", say("You were removed from this tournament. Only its organiser can let you back.")
            )
        if tournament.club_id and not self.club_role:
            return Problem("permission_denied", say("Only the club's members may enter this tournament."))
        if tournament.is_over or self.my_status == EntrantStatus.ENTERED:
            return self.why_not_change()
        # Someone who has been in it may still come back for the final.
        if tournament.heats_left <= (tournament.final and self.my_status is None):
            return Problem("already_started", say("The last heat has been seated, so it is too late to enter."))
        if self.my_status != EntrantStatus.ABSENT and self.entrant_count >= MOST_ENTRANTS:
            return Problem("table_full", say("A tournament takes at most {count} entrants.", count=MOST_ENTRANTS))
        return None

    def why_not_start(self) -> Problem | None:
        if self.tournament.heat or self.tournament.status == TournamentStatus.BREAK:
            return Problem("already_started", say("The tournament has already started."))
        return self.why_not_pause() or self._too_few()

    def why_not_next_heat(self) -> Problem | None:
        if self.tournament.status == TournamentStatus.PLAYING:
            return Problem("not_finished", say("A heat is still being played."))
        return self.why_not_end() or self.why_not_pause() or self._too_few()

    def why_not_end(self) -> Problem | None:
        if self.tournament.status == TournamentStatus.WAITING:
            return Problem("not_playing", say("The tournament has not started."))
        return self.why_not_change()

    def why_not_pause(self) -> Problem | None:
        return _paused() if self.tournament.paused else self.why_not_change()

    def why_not_resume(self) -> Problem | None:
        if self.tournament.paused:
            return None
        return self.why_not_change() or Problem("not_playing", say("The tournament is not paused."))

    def why_not_replay(self) -> Problem | None:
        """Any table of the latest heat."""
        tournament = self.tournament
        if tournament.repeats_heat:
            return _paused()
        has_just_finished = tournament.finished_at and timezone.now() - tournament.finished_at < REOPENS_WITHIN
        return None if has_just_finished and not tournament.ended_by else self.why_not_end()

    def _too_few(self) -> Problem | None:
        if not has_enough_for_a_heat(self.tournament):
            return Problem("not_enough_players", say("A heat needs at least two entrants who are present."))
        return None


def _paused() -> Problem:
    return Problem("not_playing", say("The tournament is paused."))


def refuse(problem: Problem | None) -> None:
    if problem:
        raise problem
