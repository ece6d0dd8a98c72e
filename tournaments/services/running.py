"""The background job, which starts heats that are due and brings each tournament's tables into line with it.

A heat's draw is one transaction, so it happens exactly once. Its tables are then opened a few at a time, and later
attended to one at a time. What remains to be done is read from the database, so any process can finish another's work.
"""

import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import datetime, timedelta
from functools import partial
from typing import Any
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts.models import User
from games.models import OPEN_STATUSES, Status
from inbetween_api.db import database, transactions
from inbetween_api.problems import Problem
from tournaments.models import OVER, UNDER_WAY, EndedBy, HeatTable, Pause, Tournament, TournamentStatus
from tournaments.selectors.access import Checks, has_enough_for_a_heat, refuse
from tournaments.services import heats, tables
from tournaments.services.locks import BusyError, as_organiser, changing_tournament

logger = logging.getLogger("inbetween.tournaments")

OUTAGE = timedelta(minutes=5)
LONGEST_PAUSE = timedelta(days=30)
_SEEN_EVERY = timedelta(seconds=10)
_TABLES_A_TURN = 10 if database.IS_POSTGRES else 2
"""On SQLite, every move waits while these are opened."""
_NEEDS_ATTENTION = (
    ~Q(table__status__in=OPEN_STATUSES)
    # A table in play has no deadline when everyone at it is away.
    | Q(table__status=Status.PLAYING, table__deadline=None)
    | Q(table__status=Status.PLAYING, tournament__paused__isnull=False)
    | Q(is_paused=True, tournament__paused=None)
    | Q(is_taken_back=True)
    | Q(tournament__status__in=OVER)
)


@contextmanager
def organising_tables(
    tournament_id: UUID, user: User | None, why_not: Callable[[Checks], Problem | None]
) -> Iterator[Tournament]:
    """For an organiser's action that one of `Checks` may refuse, and after which the tables must follow."""
    with as_organiser(tournament_id, user) as tournament:
        refuse(why_not(Checks(tournament)))
        yield tournament
        attend_to_tables_afterwards(tournament)


def attend_to_tables_afterwards(tournament: Tournament) -> None:
    """For a request that changes what its tables should do, so that its answer need not wait for the job."""

    def attend() -> None:
        tried: set[int] = set()
        # If the database fails, what is committed is still a valid answer, and the job does the rest.
        with suppress(OperationalError, InterfaceError):
            while _attend_to_tables(tournament.id, tried, waits=True):
                pass

    transactions.after_writing(attend)


def run_tournaments(now: datetime | None = None) -> None:
    """The background job. It needs no signal, so it cannot miss one. Tournaments take turns, a few tables each."""
    unscored = HeatTable.objects.filter(is_scored=False).values_list("tournament", flat=True).distinct()
    stuck: set[UUID] = set()
    tried: set[int] = set()
    has_more = True
    while has_more:
        has_more, moment = False, now or timezone.now()
        overdue = Q(next_heat_at__lte=moment) | _is_unseen_since(moment - _SEEN_EVERY)
        due = set(Tournament.objects.filter(overdue).values_list("id", flat=True))
        for tournament_id in due.union(unscored.all()) - stuck:
            try:
                if tournament_id in due:
                    _keep_time(tournament_id, moment)
                has_more |= _attend_to_tables(tournament_id, tried, waits=False)
            except (BusyError, OperationalError) as error:
                if not (isinstance(error, BusyError) or database.is_lock_timeout(error)):
                    raise
                stuck.add(tournament_id)


def _attend_to_tables(tournament_id: UUID, tried: set[int], *, waits: bool) -> bool:
    """Open a few tables, and attend to a few that have not been `tried`. Returns whether there were any."""
    unscored = _unscored(tournament_id)
    has_opened = unscored.filter(table=None).exists() and _attempt(tournament_id, _open_next_tables, waits=waits)
    due = unscored.filter(_NEEDS_ATTENTION, table__isnull=False).order_by("id")
    ids = list(due.exclude(id__in=tried).values_list("id", flat=True)[:_TABLES_A_TURN])
    for heat_table_id in ids:
        _attempt(tournament_id, partial(_attend, heat_table_id=heat_table_id), waits=waits)
    tried.update(ids)
    return has_opened or bool(ids)


def _attempt(tournament_id: UUID, step: Callable[[Tournament], None], *, waits: bool) -> bool:
    """A fault in one step must not hold up the others. Returns False if there was one."""
    try:
        with changing_tournament(tournament_id, waits=waits) as tournament:
            step(tournament)
    except (BusyError, OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("A step of tournament %s failed, and will be tried again.", tournament_id)
        return False
    return True


def _is_unseen_since(moment: datetime) -> Q:
    return UNDER_WAY & Q(paused=None) & (Q(seen_at__lt=moment) | Q(seen_at=None))


def _keep_time(tournament_id: UUID, now: datetime) -> None:
    """Noting only that a server is running must not raise the version, which would send every viewer a frame."""
    has_news = Q(next_heat_at__lte=now) | Q(seen_at__lte=now - OUTAGE)
    if Tournament.objects.filter(has_news, id=tournament_id).exists():
        _attempt(tournament_id, partial(_pause_or_start, now=now), waits=False)
    else:
        with transactions.write_transaction():
            Tournament.objects.filter(id=tournament_id).update(seen_at=now)


def _pause_or_start(tournament: Tournament, now: datetime) -> None:
    if tournament.paused or tournament.is_over:
        return
    is_under_way = tournament.status != TournamentStatus.WAITING
    if is_under_way and tournament.seen_at and now - tournament.seen_at >= OUTAGE:
        heats.pause(tournament, Pause.OUTAGE)
    elif tournament.next_heat_at is None or tournament.next_heat_at > now:
        return
    elif has_enough_for_a_heat(tournament):
        heats.draw_next_heat(tournament)
        tournament.seen_at = now
    elif is_under_way:
        heats.pause(tournament, Pause.TOO_FEW)
    else:
        # The next person to enter sets it again.
        tournament.next_heat_at = None


def _open_next_tables(tournament: Tournament) -> None:
    if heat_tables := list(_unscored(tournament.id).filter(table=None).order_by("id")[:_TABLES_A_TURN]):
        tables.open_tables(tournament, heat_tables)
        _end_heat_if_scored(tournament)


def _attend(tournament: Tournament, heat_table_id: int) -> None:
    if (heat_table := _unscored(tournament.id).filter(id=heat_table_id).first()) and heat_table.table_id:
        tables.attend_to(tournament, heat_table, heat_table.table_id)
        _end_heat_if_scored(tournament)


def _unscored(tournament_id: UUID) -> QuerySet[HeatTable]:
    return HeatTable.objects.filter(tournament=tournament_id, is_scored=False)


def _end_heat_if_scored(tournament: Tournament) -> None:
    if tournament.status == TournamentStatus.PLAYING and not _unscored(tournament.id).exists():
        heats.end_heat(tournament)


def clean_up(*, now: datetime, **_: Any) -> Q:
    """Finish those that have been paused too long. Returns the tables of any that is paused, or about to be."""
    forgotten = Tournament.objects.filter(UNDER_WAY, paused_at__lt=now - LONGEST_PAUSE)
    for tournament_id in list(forgotten.values_list("id", flat=True)):
        with changing_tournament(tournament_id) as tournament:
            if forgotten.filter(id=tournament_id).exists():
                heats.cut_short(tournament, TournamentStatus.FINISHED, EndedBy.CLEAN_UP)
                attend_to_tables_afterwards(tournament)
    waiting = Tournament.objects.filter(Q(paused__isnull=False) | Q(UNDER_WAY, seen_at__lte=now - OUTAGE))
    return Q(id__in=HeatTable.objects.filter(tournament__in=waiting, table__isnull=False).values("table"))
