"""A heat's life: it is drawn, its tables are opened, and each is scored when it ends.

The draw is one transaction, so it happens exactly once. Its tables are then opened a few at a time, and later scored
one at a time. What remains to be done is read from the database, so any process can finish another's work.
"""

import logging
import secrets
from collections import defaultdict
from collections.abc import Callable, Iterable
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial
from random import Random
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import OPEN_STATUSES, Status
from inbetween_api.db import database, transactions
from tournaments.draw import draw_tables
from tournaments.models import (
    OVER,
    STILL_IN,
    EntrantStatus,
    HeatTable,
    Score,
    Tournament,
    TournamentNotice,
    TournamentStatus,
)
from tournaments.selectors.access import entrants_of, has_enough_for_a_heat
from tournaments.selectors.standings import places_in
from tournaments.services import tables
from tournaments.services.locks import BusyError, changing_tournament
from tournaments.services.telling import tell

logger = logging.getLogger("inbetween.tournaments")

_TABLES_A_TURN = 10 if database.IS_POSTGRES else 2
"""On SQLite, every move waits while these are opened."""
# A table in play has no deadline when everyone at it is away.
_MAY_BE_OVER = ~Q(table__status__in=OPEN_STATUSES) | Q(table__status=Status.PLAYING, table__deadline=None)


def draw_next_heat(tournament: Tournament) -> None:
    """The tournament is locked, and has two entrants present. Its tables are opened once the draw is committed."""
    random = Random(secrets.randbits(128))
    entrants = entrants_of(tournament, EntrantStatus.ENTERED)
    present, devices = dict(entrants.values_list("user", "id")), dict(entrants.values_list("user", "plays_on"))
    tournament.heat += 1
    tournament.status, tournament.next_heat_at = TournamentStatus.PLAYING, None
    players = list(present)
    if tournament.is_final(tournament.heat):
        ranks = {place.user_id: place.rank for place in places_in(tournament)}
        players.sort(key=lambda player: (ranks.get(player, len(ranks) + 1), random.random()))
        del players[tournament.rules["seats"] :]
    HeatTable.objects.bulk_create(
        HeatTable(tournament=tournament, heat=tournament.heat, number=number, drawn=[present[each] for each in table])
        for number, table in enumerate(
            draw_tables(players, tournament.rules["seats"], _earlier_tables(tournament), random, devices), 1
        )
    )


def _earlier_tables(tournament: Tournament) -> Iterable[list[UUID]]:
    """Who has sat at each table so far, in the order of play."""
    players = defaultdict(list)
    scores = Score.objects.filter(heat_table__tournament=tournament, heat_table__is_taken_back=False).order_by("seat")
    for heat_table, user_id in scores.values_list("heat_table", "user"):
        players[heat_table].append(user_id)
    return players.values()


def close(tournament: Tournament, status: TournamentStatus) -> None:
    """The tournament is locked. Any tables still in play are closed and scored once this is committed."""
    tournament.status, tournament.next_heat_at = status, None
    still_in = entrants_of(tournament, *STILL_IN)
    scores = Score.objects.filter(heat_table__tournament=tournament, user__in=still_in.values("user"))
    last_tables = dict(scores.order_by("heat_table").values_list("user", "heat_table__table"))
    tell(tournament, TournamentNotice.ENDED, last_tables)
    if status == TournamentStatus.CANCELLED:
        unseated = set(still_in.values_list("user", flat=True)) - last_tables.keys()
        tell(tournament, TournamentNotice.CANCELLED, dict.fromkeys(unseated))


def attend_to_tables_afterwards(tournament: Tournament) -> None:
    """For a request that draws a heat or closes the tournament, so that its answer need not wait for the job."""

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
        due = set(Tournament.objects.filter(next_heat_at__lte=moment).values_list("id", flat=True))
        for tournament_id in due.union(unscored.all()) - stuck:
            try:
                if tournament_id in due:
                    _attempt(tournament_id, partial(_start_if_due, now=moment), waits=False)
                has_more |= _attend_to_tables(tournament_id, tried, waits=False)
            except (BusyError, OperationalError) as error:
                if not (isinstance(error, BusyError) or database.is_lock_timeout(error)):
                    raise
                stuck.add(tournament_id)


def _attend_to_tables(tournament_id: UUID, tried: set[int], *, waits: bool) -> bool:
    """Open a few tables, and score a few that have not been `tried`. Returns whether there were any."""
    unscored = _unscored(tournament_id)
    has_opened = unscored.filter(table=None).exists() and _attempt(tournament_id, _open_next_tables, waits=waits)
    due = unscored.filter(_MAY_BE_OVER | Q(tournament__status__in=OVER), table__isnull=False).order_by("id")
    ids = list(due.exclude(id__in=tried).values_list("id", flat=True)[:_TABLES_A_TURN])
    for heat_table_id in ids:
        _attempt(tournament_id, partial(_score, heat_table_id=heat_table_id), waits=waits)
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


def _start_if_due(tournament: Tournament, now: datetime) -> None:
    if tournament.next_heat_at is None or tournament.next_heat_at > now:
        return
    if has_enough_for_a_heat(tournament):
        draw_next_heat(tournament)
    elif tournament.status == TournamentStatus.BREAK:
        close(tournament, TournamentStatus.FINISHED)
    else:
        # The next person to enter sets it again.
        tournament.next_heat_at = None


def _open_next_tables(tournament: Tournament) -> None:
    if heat_tables := list(_unscored(tournament.id).filter(table=None).order_by("id")[:_TABLES_A_TURN]):
        tables.open_tables(tournament, heat_tables)
        _end_heat_if_scored(tournament)


def _score(tournament: Tournament, heat_table_id: int) -> None:
    if (heat_table := _unscored(tournament.id).filter(id=heat_table_id).first()) and heat_table.table_id:
        tables.score_if_over(tournament, heat_table, heat_table.table_id)
        _end_heat_if_scored(tournament)


def _unscored(tournament_id: UUID) -> QuerySet[HeatTable]:
    return HeatTable.objects.filter(tournament=tournament_id, is_scored=False)


def _end_heat_if_scored(tournament: Tournament) -> None:
    if tournament.is_over or _unscored(tournament.id).exists():
        return
    if tournament.heat == tournament.heats + tournament.final:
        close(tournament, TournamentStatus.FINISHED)
    else:
        tournament.status = TournamentStatus.BREAK
        start_countdown(tournament)


def start_countdown(tournament: Tournament) -> None:
    seconds = tournament.break_seconds
    tournament.next_heat_at = None if seconds is None else timezone.now() + timedelta(seconds=seconds)
