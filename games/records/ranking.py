"""Every write to the standings. docs/history.md explains the rating."""

from collections.abc import Collection, Iterator, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any
from uuid import UUID

from django.db.models import F, QuerySet

from accounts.models import User
from accounts.services.locks import lock_even_if_closed
from games.models import Seat, Standing, storage
from games.models.game import Game
from games.models.ranking import PERIODS, period_key
from games.models.storage import Row
from games.records import standings
from games.records.audit import in_batches
from games.selectors import history, rating, snapshot
from inbetween_api.db import database, transactions


def add_to_standings(*, game: Game, **_: Any) -> None:
    """Store each seat's result, and add it to its account's standings unless an app keeps it out of them."""
    assert game.table.finished_at
    if seats := _counted_seats(game):
        silent = history.silent_seats(game) if len(seats) > 1 else set()
        for seat in seats:
            seat.unrated = rating.why_not_rated(game, seat) or ("silent_opponent" if _beat(game, seat, silent) else "")
            seat.points = rating.points_for(game, seat)
        _count(game, seats, game.table.finished_at)


def rate_as_loss(game: Game, seat: Seat, now: datetime) -> None:
    """For a match that is about to be abandoned because of this seat. If it is not rated, nothing is stored."""
    points = rating.points_for(game, seat, if_it_left=True)
    would_count = rating.why_not_counted(game, by_its_app=True) == "not_over"
    if points is not None and seat.user_id and seat.confirmed and would_count:
        seat.outcome, seat.points = "abandoned", points
        _count(game, [seat], now)


def _counted_seats(game: Game) -> list[Seat]:
    seats = [] if rating.why_not_counted(game, by_its_app=True) else game.seats
    return [seat for seat in seats if seat.user_id and seat.confirmed]


def _beat(game: Game, seat: Seat, numbers: set[int]) -> bool:
    """Whether the seat won or drew against a rival in one of these seats."""
    is_winner = seat.number in snapshot.final_result(game)["winners"]
    return is_winner and any(rival.number in numbers for rival in rating.rivals_of(game, seat))


def _count(game: Game, seats: list[Seat], now: datetime) -> None:
    for seat in seats:
        seat.net_chips = game.net_chips(seat)
        seat.periods = [period_key(period, now) for period in PERIODS] if game.series.in_standings else []
    storage.store_seats(seats)
    update_standings([row for seat in seats for row in standings.rows_for(seat, game.table.preset)])


def award(game: Game, winners: Collection[int], *, no_chips_for: Collection[int]) -> None:
    """For an app that ranks a finished match its own way. The table is locked, and is not in the site's standings.

    With no winners, the match counts for nobody.
    """
    for seat in game.seats:
        share = 1 / len(winners) if seat.number in winners else 0
        seat.outcome = "win" if share == 1 else "draw" if share else "loss"
        if seat.unrated != "merged":
            seat.points, seat.unrated = share - 1 / len(game.seats), ""
        if seat.number in no_chips_for:
            seat.net_chips = 0
        if not winners:
            seat.periods = None


def take_out_of_standings(game: Game) -> None:
    with recounting(seats := Seat.objects.filter(table=game.table)):
        seats.update(periods=None)


@contextmanager
def recounting(seats: QuerySet[Seat]) -> Iterator[None]:
    """Update the standings for whatever the block changes in these seats. Their tables must be locked."""
    before = standings.rows_of(seats)
    yield
    rows = standings.summed([*standings.rows_of(seats), *standings.negated(before)])
    update_standings(rows, refresh={UUID(row["user_id"]) for row in rows})


def relist(*, user: User, **_: Any) -> None:
    """Put the account's standings on or off the leaderboard, to match the account."""
    update_standings(refresh=[user.id])


def audit_standings(*, mend: bool = False) -> Iterator[tuple[UUID, str]]:
    """Each account whose standings disagree with its seats, and how. It is safe while matches are ending."""
    for batch in in_batches(User.objects.all()):
        for user_id in {user_id for user_id, _ in standings.faults(batch)}:
            # Look again under the lock, since a match may have ended between two reads.
            with transactions.write_transaction():
                lock_even_if_closed(user_id)
                _lock_standings([user_id])
                faults = list(standings.faults([user_id]))
                if mend:
                    update_standings(standings.corrections([user_id]), refresh=[user_id])
            yield from faults


def update_standings(rows: Sequence[Row] = (), *, refresh: Collection[UUID] = ()) -> None:
    """Add `rows` just before the commit. For accounts in `refresh`, also drop empty standings and update `listed`."""
    if rows or refresh:
        transactions.before_commit(_write, (rows, refresh))


def _write(updates: Sequence[tuple[Sequence[Row], Collection[UUID]]]) -> None:
    rows = standings.summed(row for rows, _ in updates for row in rows)
    refreshed = {user_id for _, refresh in updates for user_id in refresh}
    _lock_standings(refreshed | {UUID(row["user_id"]) for row in rows})
    storage.add_to_standings(rows)
    if refreshed:
        theirs = Standing.objects.filter(user__in=refreshed)
        theirs.alias(matches=F("wins") + F("draws") + F("losses")).filter(matches__lte=0).delete()
        theirs.exclude(listed=standings.IS_LISTED).update(listed=standings.IS_LISTED)


def _lock_standings(account_ids: Collection[UUID]) -> None:
    database.lock_names(*(f"standings {user_id}" for user_id in account_ids))
