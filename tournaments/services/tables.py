"""Opening, pausing, closing and scoring a heat's tables. Each function works on a tournament that is locked."""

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
from games.selectors.history import returned_seats
from games.services import keeping, operations
from games.services.change import Change, changing
from games.services.lobby import seating
from tournaments.models import (
    Entrant,
    EntrantStatus,
    HeatOutcome,
    HeatTable,
    Interruption,
    Score,
    Tournament,
    TournamentNotice,
)
from tournaments.selectors.access import entrants_of
from tournaments.selectors.standings import SeatScore, seat_scores
from tournaments.services import heats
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
    # A replay has the rules of the rest of its heat, even if those of later heats have been changed.
    model = (heat_table.replaces and heat_table.replaces.table) or tournament
    table = keeping.create_table(
        keeper=tournament.keeper,
        players=players,
        start=True,
        # For finding the table.
        extra_time=timedelta(seconds=model.turn_seconds or 0),
        name=tournament.name[: MOST_TABLE_NAME_LENGTH - len(label)].rstrip() + label,
        preset=tournament.preset,
        rules=model.rules | {"seats": len(players), "first_seat": 0},
        turn_seconds=model.turn_seconds,
        **about_them,
    ).table
    if tournament.club_id:
        ClubSeries.objects.create(series_id=table.in_series_id, club_id=tournament.club_id)
    return table


def attend_to(tournament: Tournament, heat_table: HeatTable, table_id: UUID) -> None:
    """Pause, resume or close the table as its tournament requires. Once it is over, void it or score it."""
    lock_open_accounts(list(heat_table.scores.values_list("user", flat=True)))
    with changing(table_id) as change:
        if not change.table.is_over:
            _bring_into_line(tournament, heat_table, change)
    heat_table.is_scored = change.table.is_over
    heat_table.save(update_fields=["is_scored", "is_paused", "interruption"])
    if heat_table.interruption:
        ClubSeries.objects.filter(series=change.game.series).update(interruption=heat_table.interruption)
    if heat_table.is_taken_back:
        if not change.table.voided_at:
            operations.void(table_id=table_id)
    elif heat_table.is_scored:
        _score(tournament, heat_table, table_id)


def _bring_into_line(tournament: Tournament, heat_table: HeatTable, change: Change) -> None:
    is_running = change.table.status == Status.PLAYING
    if heat_table.is_taken_back or tournament.is_over:
        heat_table.interruption = heat_table.interruption or heats.interruption_by_the_end(tournament)
        seating.abandon(change)
    elif tournament.paused:
        # One that staff have paused is not marked, and so is left to them.
        if is_running:
            heat_table.is_paused = True
            operations.set_status(change, Status.PAUSED)
    elif heat_table.is_paused:
        heat_table.is_paused = False
        operations.set_status(change, Status.PLAYING)
    elif is_running and change.match.everyone_is_away:
        heat_table.interruption = Interruption.ALL_AWAY
        seating.abandon(change)


def _score(tournament: Tournament, heat_table: HeatTable, table_id: UUID) -> None:
    with changing(table_id) as change:
        game, results = change.game, seat_scores(change.game)
        no_shows = {number for number, result in enumerate(results) if result.outcome == HeatOutcome.NO_SHOW}
        if no_shows and game.table.status == Status.FINISHED and not game.table.voided_at:
            _rank_no_shows_last(game, results, no_shows)
    scores = list(heat_table.scores.all())
    for score in scores:
        score.outcome, score.points, score.net_chips = results[score.seat]
    Score.objects.bulk_update(scores, SeatScore._fields)
    if no_shows and not tournament.is_over:
        still_away = no_shows - returned_seats(game)
        _mark_absent(tournament, game.table, [score.user_id for score in scores if score.seat in still_away])


def _rank_no_shows_last(game: Game, results: Sequence[SeatScore], no_shows: set[int]) -> None:
    """An untouched pile may have won the match itself, which is what a club's leaderboard would count."""
    played = {number: each.points for number, each in enumerate(results) if each.outcome == HeatOutcome.PLAYED}
    winners = [number for number, points in played.items() if points == max(played.values())]
    ranking.award(game, winners, no_chips_for=no_shows)


def _mark_absent(tournament: Tournament, table: Table, user_ids: list[UUID]) -> None:
    # Someone who has said that they are back since the match began need not say so again.
    entries = Entrant.objects.filter(
        tournament=tournament, user__in=user_ids, status=EntrantStatus.ENTERED, confirmed_at__lte=table.started_at
    )
    tell(tournament, TournamentNotice.HEAT_MISSED, dict.fromkeys(entries.values_list("user", flat=True), table.id))
    entries.update(status=EntrantStatus.ABSENT, went_home=False)
