"""What an organiser does to a whole tournament. Staff do the same with no `user`."""

from datetime import datetime, timedelta
from typing import Any
from uuid import UUID

from django.utils import timezone

from accounts.models import User
from accounts.services import lock_account
from clubs.models import Club, ClubNotice
from clubs.selectors.members import ORGANISING_ROLES, members_of, own_membership
from games.engine.options import DASHAIN
from games.selectors.access import require_may_create
from games.services.lobby.tables import HasRules, checked_rules
from inbetween_api.db import transactions
from inbetween_api.problems import Problem, invalid
from inbetween_api.sentences import say
from inbetween_api.time_zones import zone_named
from live import notices
from tournaments.models import OVER, STILL_IN, EndedBy, Tournament, TournamentNotice, TournamentStatus
from tournaments.selectors.access import Checks, entrants_of, refuse, tournaments_of
from tournaments.services import heats
from tournaments.services.locks import as_organiser
from tournaments.services.running import organising_tables
from tournaments.services.telling import tell

FEWEST_SEATS = 3
MOST_OPEN_TOURNAMENTS = 50
_CLOCKS_MAY_DIFFER_BY = timedelta(minutes=5)


def create_tournament(
    *,
    user: User,
    club_id: UUID | None = None,
    preset: str | None = None,
    rules: dict[str, Any] | None = None,
    starts_at: datetime | None = None,
    **settings: Any,
) -> Tournament:
    """`settings` are `name`, `heats`, `final`, `turn_seconds` and `break_seconds`."""
    with transactions.write_transaction():
        lock_account(user)
        member = own_membership(club_id, user) if club_id else None
        if member and member.role not in ORGANISING_ROLES:
            raise Problem("permission_denied", say("Only the club's owner or an organiser may make its tournaments."))
        require_may_create(user)
        if tournaments_of(user).filter(creator=user).exclude(status__in=OVER).count() >= MOST_OPEN_TOURNAMENTS:
            detail = say("You have {count} open tournaments. End or cancel one.", count=MOST_OPEN_TOURNAMENTS)
            raise Problem("too_many_tables", detail)
        club = member.club if member else None
        preset = preset or (club.preset if club else DASHAIN.name)
        options = _tournament_rules(club, preset, rules or {})
        starts_at = _checked_start(starts_at, club)
        times = {"starts_at": starts_at, "next_heat_at": starts_at, "created_at": timezone.now()}
        if club:
            others = members_of(club.id).exclude(user=user).values_list("user", flat=True)
            notices.send(ClubNotice.TOURNAMENT_OPENED, club.keeper, dict.fromkeys(others))
        return Tournament.objects.create(creator=user, club=club, preset=preset, rules=options, **times, **settings)


def _tournament_rules(current: HasRules | None, preset: str, overrides: dict[str, Any]) -> dict[str, Any]:
    rules = checked_rules(current, preset, overrides)
    faults: dict[str, str] = {}
    if rules.seats < FEWEST_SEATS:
        faults["rules/seats"] = say("A tournament's tables need at least {count} seats.", count=FEWEST_SEATS)
    if rules.rounds is None:
        faults["rules/rounds"] = say("A tournament's matches need a number of rounds.")
    if faults:
        raise invalid(faults)
    return rules.options()


def _checked_start(moment: datetime | None, club: Club | None) -> datetime | None:
    """A time with no offset is in the club's zone, or else the site's."""
    if moment is None:
        return None
    now, zone = timezone.now(), zone_named(club.time_zone) if club else timezone.get_default_timezone()
    moment = moment.replace(tzinfo=moment.tzinfo or zone)
    if not now - _CLOCKS_MAY_DIFFER_BY < moment < now + timedelta(days=366):
        raise invalid({"starts_at": say("Give a time in the coming year.")})
    return moment.astimezone(now.tzinfo)


def change_tournament(*, tournament_id: UUID, user: User | None, **changes: Any) -> None:
    """`changes` are those of `TournamentChange`. They hold for the heats that are not yet seated."""
    with as_organiser(tournament_id, user) as tournament:
        refuse(Checks(tournament).why_not_change())
        changed = {name: value for name, value in changes.items() if value != getattr(tournament, name)}
        if tournament.name_locked and "name" in changed:
            raise Problem("permission_denied", say("Staff have set this tournament's name, so you cannot change it."))
        if changed.keys() & {"heats", "final"} and tournament.is_final(tournament.heat):
            raise Problem("already_started", say("The final has been seated, so the heats can no longer be changed."))
        if changed.get("heats", tournament.heat) < tournament.heat:
            raise invalid({"heats": say("Heat {heat} has been seated already.", heat=tournament.heat)})
        if "rules" in changed:
            changed["rules"] = _tournament_rules(tournament, tournament.preset, changed["rules"])
        if "starts_at" in changed:
            _reschedule(tournament, changed.pop("starts_at"))
        for name, value in changed.items():
            setattr(tournament, name, value)
        if tournament.status == TournamentStatus.BREAK and ("break_seconds" in changed or not tournament.heats_left):
            heats.begin_break(tournament)


def _reschedule(tournament: Tournament, starts_at: datetime | None) -> None:
    if tournament.status != TournamentStatus.WAITING:
        refuse(Checks(tournament).why_not_start())
    before, tournament.starts_at = tournament.starts_at, _checked_start(starts_at, tournament.club)
    tournament.next_heat_at = None if tournament.paused else tournament.starts_at
    if tournament.starts_at != before:
        entrants = entrants_of(tournament, *STILL_IN).values_list("user", flat=True)
        tell(tournament, TournamentNotice.RESCHEDULED, dict.fromkeys(entrants))


def rename_and_lock(*, tournament_id: UUID, user: None, name: str) -> None:
    """For staff. Tables that are already open keep their names."""
    with as_organiser(tournament_id, user) as tournament:
        tournament.name, tournament.name_locked = name, True


def start(*, tournament_id: UUID, user: User | None) -> None:
    with organising_tables(tournament_id, user, Checks.why_not_start) as tournament:
        heats.draw_next_heat(tournament)


def next_heat(*, tournament_id: UUID, user: User | None) -> None:
    with organising_tables(tournament_id, user, Checks.why_not_next_heat) as tournament:
        heats.draw_next_heat(tournament)


def end(*, tournament_id: UUID, user: User | None, void_heat: bool = False) -> None:
    with organising_tables(tournament_id, user, Checks.why_not_end) as tournament:
        heats.cut_short(tournament, TournamentStatus.FINISHED, _by(user), void_heat=void_heat)


def cancel(*, tournament_id: UUID, user: User | None) -> None:
    with organising_tables(tournament_id, user, Checks.why_not_change) as tournament:
        heats.cut_short(tournament, TournamentStatus.CANCELLED, _by(user))


def _by(user: User | None) -> EndedBy:
    return EndedBy.ORGANISER if user else EndedBy.STAFF
