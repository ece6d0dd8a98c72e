"""A heat's life: it is drawn, its tables are opened, and each is scored when it ends.

The draw is one transaction, so it happens exactly once. Each table is then opened, and later scored, in a short
transaction of its own. What remains to be done is read from the database, so any process can finish another's work.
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

from accounts.services import lock_open_accounts
from clubs.models import ClubSeries
from games.models import OPEN_STATUSES, NoticeType, Status
from games.models.game import Game
from games.models.table import MOST_TABLE_NAME_LENGTH
from games.services import keeping, notices, operations, seating
from games.services.change import changing
from inbetween_api.db import transactions
from tournaments.draw import draw_tables
from tournaments.models import (
    OVER,
    STILL_IN,
    Entrant,
    EntrantStatus,
    HeatOutcome,
    HeatTable,
    Score,
    Tournament,
    TournamentStatus,
)
from tournaments.selectors.access import entrants_of
from tournaments.selectors.standings import SeatScore, seat_scores, standings_of
from tournaments.services.locks import changing_tournament

logger = logging.getLogger("inbetween.tournaments")

# A table in play has no deadline when everyone at it is away.
_NEEDS_ATTENTION = ~Q(table__status__in=OPEN_STATUSES) | Q(table__status=Status.PLAYING, table__deadline=None)


def draw_next_heat(tournament: Tournament) -> None:
    """The tournament is locked, and has two entrants present. Its tables are opened once the draw is committed."""
    random = Random(secrets.randbits(128))
    present = dict(entrants_of(tournament, EntrantStatus.ENTERED).values_list("user", "id"))
    tournament.heat += 1
    tournament.status, tournament.next_heat_at = TournamentStatus.PLAYING, None
    players = list(present)
    if tournament.is_final(tournament.heat):
        ranks = {row["user_id"]: row["rank"] for row in standings_of(tournament)}
        players.sort(key=lambda player: (ranks.get(player, len(ranks) + 1), random.random()))
        del players[tournament.rules["seats"] :]
    HeatTable.objects.bulk_create(
        HeatTable(tournament=tournament, heat=tournament.heat, number=number, drawn=[present[each] for each in table])
        for number, table in enumerate(draw_tables(players, tournament.rules["seats"], _tables(tournament), random), 1)
    )
    _attend_to_tables_afterwards(tournament)


def _tables(tournament: Tournament) -> Iterable[list[UUID]]:
    """Who has sat at each table so far, in the order of play."""
    players = defaultdict(list)
    scores = Score.objects.filter(heat_table__tournament=tournament).order_by("seat")
    for heat_table, user_id in scores.values_list("heat_table", "user"):
        players[heat_table].append(user_id)
    return players.values()


def close(tournament: Tournament, status: TournamentStatus) -> None:
    """The tournament is locked. Any tables still in play are closed and scored once this is committed."""
    tournament.status, tournament.next_heat_at = status, None
    still_in = entrants_of(tournament, *STILL_IN).values("user")
    scores = Score.objects.filter(heat_table__tournament=tournament, user__in=still_in).order_by("heat_table__heat")
    notices.send(NoticeType.TOURNAMENT_ENDED, dict(scores.values_list("user", "heat_table__table")))
    _attend_to_tables_afterwards(tournament)


def _attend_to_tables_afterwards(tournament: Tournament) -> None:
    def attend() -> None:
        # If the database fails, what is committed is still a valid answer, and the job does the rest.
        with suppress(OperationalError, InterfaceError):
            _attend_to_tables(HeatTable.objects.filter(tournament=tournament))

    transactions.after_writing(attend)


def run_tournaments(now: datetime | None = None) -> None:
    """The background job. It needs no signal, so it cannot miss one."""
    _attend_to_tables(HeatTable.objects.all())
    now = now or timezone.now()
    for tournament_id in Tournament.objects.filter(next_heat_at__lte=now).values_list("id", flat=True):
        _attempt(tournament_id, partial(_start_if_due, now=now))


def _attend_to_tables(heat_tables: QuerySet[HeatTable]) -> None:
    due = heat_tables.filter(Q(table=None) | _NEEDS_ATTENTION | Q(tournament__status__in=OVER), is_scored=False)
    for tournament_id, heat_table_id in due.order_by("id").values_list("tournament", "id"):
        _attempt(tournament_id, partial(_attend_to_table, heat_table_id=heat_table_id))


def _attempt(tournament_id: UUID, step: Callable[[Tournament], None]) -> None:
    """A fault in one tournament must not hold up the others."""
    try:
        with changing_tournament(tournament_id) as tournament:
            step(tournament)
    except (OperationalError, InterfaceError):
        raise
    except Exception:
        logger.exception("A step of tournament %s failed, and will be tried again.", tournament_id)


def _start_if_due(tournament: Tournament, now: datetime) -> None:
    if tournament.next_heat_at is None or tournament.next_heat_at > now:
        return
    if entrants_of(tournament, EntrantStatus.ENTERED).count() >= 2:
        draw_next_heat(tournament)
    elif tournament.heat:
        close(tournament, TournamentStatus.FINISHED)
    else:
        # The next person to enter sets it again.
        tournament.next_heat_at = None


def _attend_to_table(tournament: Tournament, heat_table_id: int) -> None:
    unscored = HeatTable.objects.filter(tournament=tournament, is_scored=False)
    heat_table = unscored.filter(id=heat_table_id).first()
    if heat_table is None:
        return
    if heat_table.table_id:
        _score_if_over(tournament, heat_table, heat_table.table_id)
    else:
        _open(tournament, heat_table)
    if tournament.is_over or unscored.exists():
        return
    if tournament.heat == tournament.heats + tournament.final:
        close(tournament, TournamentStatus.FINISHED)
    else:
        tournament.status = TournamentStatus.BREAK
        start_countdown(tournament)


def start_countdown(tournament: Tournament) -> None:
    seconds = tournament.break_seconds
    tournament.next_heat_at = None if seconds is None else timezone.now() + timedelta(seconds=seconds)


def _open(tournament: Tournament, heat_table: HeatTable) -> None:
    """Seat those of the draw who are still present. If that leaves someone alone, there is no table."""
    present = dict(
        entrants_of(tournament, EntrantStatus.ENTERED).filter(id__in=heat_table.drawn).values_list("id", "user")
    )
    accounts = lock_open_accounts(list(present.values()))
    players = [accounts[present[each]] for each in heat_table.drawn if present.get(each) in accounts]
    if tournament.is_over or len(players) < 2:
        heat_table.delete()
        return
    label = "" if tournament.is_final(heat_table.heat) else f" {heat_table.heat}.{heat_table.number}"
    table = keeping.create_table(
        keeper=tournament.keeper,
        players=players,
        name=tournament.name[: MOST_TABLE_NAME_LENGTH - len(label)].rstrip() + label,
        preset=tournament.preset,
        rules=tournament.rules | {"first_seat": 0},
        turn_seconds=tournament.turn_seconds,
    ).table
    if tournament.club_id:
        ClubSeries.objects.create(series_id=table.in_series_id, club_id=tournament.club_id)
    heat_table.table = table
    heat_table.save(update_fields=["table"])
    Score.objects.bulk_create(Score(heat_table=heat_table, user=user, seat=seat) for seat, user in enumerate(players))
    notices.send(NoticeType.HEAT_SEATED, {user.id: table.id for user in players})
    operations.start(table_id=table.id, fill_with_bots=False)


def _score_if_over(tournament: Tournament, heat_table: HeatTable, table_id: UUID) -> None:
    """First close the table, if everyone at it is away or the tournament is over."""
    lock_open_accounts(list(heat_table.scores.values_list("user", flat=True)))
    with changing(table_id) as change:
        if not change.table.is_over and (tournament.is_over or _is_deserted(change.game)):
            seating.abandon(change)
    if not change.table.is_over:
        return
    results, scores = seat_scores(change.game), list(heat_table.scores.all())
    for score in scores:
        score.outcome, score.points, score.net_chips = results[score.seat]
    Score.objects.bulk_update(scores, SeatScore._fields)
    heat_table.is_scored = True
    heat_table.save(update_fields=["is_scored"])
    # Someone who has said that they are back since the match began need not say so again.
    no_shows = Entrant.objects.filter(
        tournament=tournament,
        user__in=[score.user_id for score in scores if score.outcome == HeatOutcome.NO_SHOW],
        status=EntrantStatus.ENTERED,
        confirmed_at__lte=change.table.started_at,
    )
    notices.send(NoticeType.HEAT_MISSED, dict.fromkeys(no_shows.values_list("user", flat=True), table_id))
    no_shows.update(status=EntrantStatus.ABSENT)


def _is_deserted(game: Game) -> bool:
    """A paused table is left to the staff who paused it."""
    return game.table.status == Status.PLAYING and game.match is not None and game.match.everyone_is_away
