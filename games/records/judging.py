"""Judges each match once it is over, and stores what is found. The job and the requests all go through `judge`."""

import logging
import math
import time
from collections.abc import Iterable, Sequence
from datetime import timedelta
from itertools import accumulate
from typing import Any
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.db.models import Q, QuerySet
from django.utils import timezone

from games.models import PendingReview, Seat, SeatReview, Table, storage
from games.models.game import Game
from games.models.reviews import Urgency
from games.records import reviews
from games.records.findings import seat_review
from games.selectors import history
from inbetween_api.db import transactions
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

logger = logging.getLogger("inbetween.reviews")

EVENTS_A_SECOND = 5000
"""About how fast matches are judged. docs/performance.md has the figure."""
_EVENTS_AT_ONCE = 300
"""The job does about this much in a second, and so leaves the processor to the players."""
_MOST_MATCHES_AT_ONCE = 20
_TAKEN_FOR = timedelta(minutes=1)


def judge(table_ids: Sequence[UUID]) -> None:
    """Judge and store those of these ended matches that are not yet judged. Two processes would store the same."""
    judged = set(SeatReview.objects.filter(seat__table__in=table_ids).values_list("seat__table", flat=True))
    games = storage.load_games([each for each in table_ids if each not in judged])
    found = [row for game in sorted(games, key=lambda game: game.table.id) for row in _seat_reviews(game)]
    with transactions.write_transaction():
        SeatReview.objects.bulk_create(found, ignore_conflicts=True)
        PendingReview.objects.filter(table__in=table_ids).delete()


def _seat_reviews(game: Game) -> list[SeatReview]:
    review = reviews.review_of(game)
    times = history.turn_times(game, 1, len(review.turns))
    return [seat_review(review, seat, times) for seat in game.seats]


def unjudged(seats: QuerySet[Seat]) -> QuerySet[Table]:
    return Table.objects.filter(id__in=seats.filter(outcome__isnull=False, review=None).values("table"))


class Allowance:
    """How much judging one request may do."""

    def __init__(self, seconds: float = 1) -> None:
        self._events_left = seconds * EVENTS_A_SECOND

    def judge(self, tables: QuerySet[Table]) -> None:
        """If they are too much, refuse, and have the job take them first."""
        sizes = tables.values_list("id", "version")
        # No match has fewer than five events, so any beyond this many need not be read.
        found = list(sizes if self._events_left == math.inf else sizes[: int(self._events_left) // 5 + 1])
        if (events := sum(version for _, version in found)) > self._events_left:
            with transactions.write_transaction():
                wanted = (PendingReview(table_id=table_id, urgency=Urgency.WANTED) for table_id, _ in found)
                PendingReview.objects.bulk_create(wanted, ignore_conflicts=True)
                PendingReview.objects.filter(table__in=tables).exclude(urgency=Urgency.WANTED).update(
                    urgency=Urgency.WANTED
                )
            seconds = min(math.ceil(events / EVENTS_A_SECOND), 5)
            raise Problem(
                "unavailable", say("These matches are being reviewed. Try again shortly."), retry_after=seconds
            )
        self._events_left -= events
        for start in range(0, len(found), _MOST_MATCHES_AT_ONCE):
            judge([table_id for table_id, _ in found[start : start + _MOST_MATCHES_AT_ONCE]])


def queue(*, game: Game, **_: Any) -> None:
    transactions.before_commit(_insert, PendingReview(table_id=game.table.id, urgency=Urgency.JUST_ENDED))


def _insert(rows: Sequence[PendingReview]) -> None:
    PendingReview.objects.bulk_create(rows)


def judge_pending() -> bool:
    """The background job. Returns True if a request is waiting, so that it is called again at once."""
    free = PendingReview.objects.filter(Q(taken_at=None) | Q(taken_at__lt=timezone.now() - _TAKEN_FOR))
    if not free.exists() or (not free.filter(urgency=Urgency.WANTED).exists() and _is_process_busy()):
        return False
    with transactions.write_transaction():
        next_ones = free.order_by("urgency").select_for_update(skip_locked=True, of=["self"])
        rows = list(next_ones.values_list("table", "table__version", "urgency")[:_MOST_MATCHES_AT_ONCE])
        is_wanted = any(urgency == Urgency.WANTED for *_, urgency in rows)
        table_ids = _up_to(_EVENTS_AT_ONCE * (5 if is_wanted else 1), [row[:2] for row in rows])
        PendingReview.objects.filter(table__in=table_ids).update(taken_at=timezone.now())
    for table_id in table_ids:
        try:
            judge([table_id])
        except (OperationalError, InterfaceError):
            raise
        except Problem:
            # A request is replaying another long match.
            with transactions.write_transaction():
                PendingReview.objects.filter(table=table_id).update(taken_at=None)
            is_wanted = False
        except Exception:
            logger.exception("The match at table %s could not be judged, and will be tried again.", table_id)
    return is_wanted


def _is_process_busy() -> bool:
    """Whether its other threads, which serve the players, are using over a quarter of a core."""
    seconds, before = 0.1, time.process_time()
    time.sleep(seconds)
    return time.process_time() - before > seconds / 4


def _up_to(events: int, sizes: Sequence[tuple[UUID, int]]) -> list[UUID]:
    """The first tables, until they have that many events."""
    before: Iterable[int] = accumulate((size for _, size in sizes), initial=0)
    return [table_id for (table_id, _), so_far in zip(sizes, before, strict=False) if so_far < events]
