"""Opening a heat's tables, and scoring them. Each function works on a tournament that is locked."""

from collections.abc import Sequence
from datetime import timedelta
from typing import Any
from uuid import UUID

from accounts.models import User
from accounts.services import lock_open_accounts
from clubs.models import ClubSeries
from clubs.selectors.names import names_in
from games.models import Status, Table
from games.models.game import Game
from games.models.table import MOST_TABLE_NAME_LENGTH
from games.records import ranking
from games.services import keeping
from games.services.change import changing
from games.services.lobby import seating
from tournaments.models import Entrant, EntrantStatus, HeatOutcome, HeatTable, Score, Tournament, TournamentNotice
from tournaments.selectors.access import entrants_of
from tournaments.selectors.standings import SeatScore, seat_scores
from tournaments.services.telling import tell


def open_tables(tournament: Tournament, heat_tables: Sequence[HeatTable]) -> None:
    """Seat those of the draw who are still present. If that leaves someone alone, there is no table."""
    drawn = [entrant_id for heat_table in heat_tables for entrant_id in heat_table.drawn]
    entries = entrants_of(tournament, EntrantStatus.ENTERED).filter(id__in=drawn).values_list("id", "user", "plays_on")
    rows = list(entries)
    accounts = lock_open_accounts({each for _, *ids in rows for each in ids if each})
    if list(entries.all()) != rows:
        # A card was claimed or an account changed meanwhile. The next attempt locks the right accounts.
        return
    present = {entrant_id: accounts[user_id] for entrant_id, user_id, _ in rows}
    devices = {user_id: device_id for _, user_id, device_id in rows if device_id}
    names = {each: name for each, name in names_in(tournament.scope, accounts).items() if name != accounts[each].name}
    scores: list[Score] = []
    seated_at: dict[UUID, UUID] = {}
    for heat_table in heat_tables:
        players = [present[each] for each in heat_table.drawn if each in present]
        if tournament.is_over or len(players) < 2:
            heat_table.delete()
            continue
        heat_table.table = table = _start_table(tournament, heat_table, players, names=names, devices=devices)
        heat_table.save(update_fields=["table"])
        scores += [Score(heat_table=heat_table, user=user, seat=seat) for seat, user in enumerate(players)]
        seated_at |= {user.id: table.id for user in players}
    Score.objects.bulk_create(scores)
    tell(tournament, TournamentNotice.HEAT_SEATED, seated_at)


def _start_table(tournament: Tournament, heat_table: HeatTable, players: list[User], **about_them: Any) -> Table:
    label = "" if tournament.is_final(heat_table.heat) else f" {heat_table.heat}.{heat_table.number}"
    table = keeping.create_table(
        keeper=tournament.keeper,
        players=players,
        start=True,
        # For finding the table.
        extra_time=timedelta(seconds=tournament.turn_seconds),
        name=tournament.name[: MOST_TABLE_NAME_LENGTH - len(label)].rstrip() + label,
        preset=tournament.preset,
        rules=tournament.rules | {"seats": len(players), "first_seat": 0},
        turn_seconds=tournament.turn_seconds,
        **about_them,
    ).table
    if tournament.club_id:
        ClubSeries.objects.create(series_id=table.in_series_id, club_id=tournament.club_id)
    return table


def score_if_over(tournament: Tournament, heat_table: HeatTable, table_id: UUID) -> None:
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
    no_show_ids = [score.user_id for score in scores if score.outcome == HeatOutcome.NO_SHOW]
    if no_show_ids:
        # An untouched pile may have won the match itself, which is what a club's leaderboard counts.
        ranking.take_out_of_standings(change.game)
    heat_table.is_scored = True
    heat_table.save(update_fields=["is_scored"])
    # Someone who has said that they are back since the match began need not say so again.
    no_shows = Entrant.objects.filter(
        tournament=tournament,
        user__in=no_show_ids,
        status=EntrantStatus.ENTERED,
        confirmed_at__lte=change.table.started_at,
    )
    missed = dict.fromkeys(no_shows.values_list("user", flat=True), table_id)
    tell(tournament, TournamentNotice.HEAT_MISSED, missed)
    no_shows.update(status=EntrantStatus.ABSENT)


def _is_deserted(game: Game) -> bool:
    """A paused table is left to the staff who paused it."""
    return game.table.status == Status.PLAYING and game.match is not None and game.match.everyone_is_away
