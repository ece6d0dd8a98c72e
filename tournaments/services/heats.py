"""A tournament's steps from heat to heat. Each works on a tournament that is locked, and writes only its own rows.

The job in `running` then brings the tables into line: it opens, pauses, resumes, closes, voids and scores them.
"""

import secrets
from collections import defaultdict
from collections.abc import Iterable
from datetime import timedelta
from random import Random
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from live import notices
from tournaments.draw import draw_tables
from tournaments.models import (
    STILL_IN,
    EndedBy,
    Entrant,
    EntrantStatus,
    HeatOutcome,
    HeatTable,
    Interruption,
    Pause,
    Score,
    Tournament,
    TournamentNotice,
    TournamentStatus,
)
from tournaments.selectors.access import Checks, entrants_of, heat_would_count, latest_tables, too_short_tables
from tournaments.selectors.standings import places_in, ranked_last
from tournaments.services.telling import tell


def draw_next_heat(tournament: Tournament) -> None:
    """The tournament has two entrants present."""
    random = Random(secrets.randbits(128))
    entrants = entrants_of(tournament, EntrantStatus.ENTERED)
    present, devices = dict(entrants.values_list("user", "id")), dict(entrants.values_list("user", "plays_on"))
    tournament.heat += 1
    tournament.status, tournament.next_heat_at = TournamentStatus.PLAYING, None
    tournament.seen_at = timezone.now()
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


def end_heat(tournament: Tournament) -> None:
    """Every table is scored."""
    scores = Score.objects.filter(heat_table__in=latest_tables(tournament).filter(table__voided_at=None))
    most_missed_it = 2 * scores.filter(outcome=HeatOutcome.NO_SHOW).count() > scores.count()
    if most_missed_it and tournament.kept_heat != tournament.heat:
        tournament.repeats_heat = True
        pause(tournament, Pause.TOO_FEW)
    begin_break(tournament)


def begin_break(tournament: Tournament) -> None:
    """Unless it is paused, start the countdown, or finish it if no heat is left."""
    tournament.status, seconds = TournamentStatus.BREAK, tournament.break_seconds
    if tournament.paused:
        return
    if not tournament.heats_left:
        _close(tournament, TournamentStatus.FINISHED)
    else:
        tournament.next_heat_at = None if seconds is None else timezone.now() + timedelta(seconds=seconds)


def pause(tournament: Tournament, why: Pause) -> None:
    tournament.paused, tournament.paused_at, tournament.next_heat_at = why, timezone.now(), None
    if why != Pause.ORGANISER and (organiser := Checks(tournament).organiser):
        notices.send(TournamentNotice.PAUSED, tournament.keeper, {organiser.id: None})


def take_back(tournament: Tournament, heat_tables: QuerySet[HeatTable], why: Interruption) -> None:
    """They no longer count, and nobody is absent for having missed them."""
    no_shows = Score.objects.filter(heat_table__in=heat_tables, outcome=HeatOutcome.NO_SHOW).values("user")
    absent = Entrant.objects.filter(tournament=tournament, status=EntrantStatus.ABSENT, went_home=False)
    absent.filter(user__in=no_shows).update(status=EntrantStatus.ENTERED)
    heat_tables.filter(table=None).delete()
    heat_tables.update(is_taken_back=True, is_scored=False, interruption=why)


def cut_short(tournament: Tournament, status: TournamentStatus, by: EndedBy, *, void_heat: bool = False) -> None:
    """A heat that does not count is voided whole, so that a quick table gains nothing over a slow one."""
    counts = heat_would_count(tournament)
    tournament.ended_by = by
    _close(tournament, status)
    if counts is not None:
        voided = too_short_tables(tournament) if counts and not void_heat else latest_tables(tournament)
        take_back(tournament, voided, interruption_by_the_end(tournament))


def interruption_by_the_end(tournament: Tournament) -> Interruption:
    return Interruption.CANCELLED if tournament.status == TournamentStatus.CANCELLED else Interruption.ENDED


def _close(tournament: Tournament, status: TournamentStatus) -> None:
    # Or letting someone back into the club would change who won.
    ranked_last(tournament).update(status=EntrantStatus.REMOVED)
    tournament.status, tournament.finished_at, tournament.repeats_heat = status, timezone.now(), False
    tournament.next_heat_at = tournament.paused = tournament.paused_at = None
    still_in = entrants_of(tournament, *STILL_IN)
    scores = Score.objects.filter(heat_table__tournament=tournament, user__in=still_in.values("user"))
    last_tables = dict(scores.order_by("heat_table").values_list("user", "heat_table__table"))
    tell(tournament, TournamentNotice.ENDED, last_tables)
    if status == TournamentStatus.CANCELLED:
        unseated = set(still_in.values_list("user", flat=True)) - last_tables.keys()
        tell(tournament, TournamentNotice.CANCELLED, dict.fromkeys(unseated))
