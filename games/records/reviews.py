"""Replays a match for its review. A long one in play is kept, so that a page replays only the moves since the last."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple
from uuid import UUID

from games.engine.moves import RefusedError
from games.engine.play import people_at_start
from games.models import SeatKind
from games.models.game import Game
from games.review import Review
from games.selectors import history
from games.selectors.play_log import log_of
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

WORTH_KEEPING_EVENTS = 1000
MOST_EVENTS_KEPT = 100_000
"""Room for two of the longest matches there can be."""
LONG_REPLAY_EVENTS = 6000
"""More than twelve seats make in a hundred rounds."""


class _Kept(NamedTuple):
    version: int
    review: Review


_kept: dict[UUID, _Kept] = {}
_keeping, _long_replay = threading.Lock(), threading.Lock()


def review_of(game: Game) -> Review:
    table_id, version = game.table.id, game.table.version
    kept, review = _kept.get(table_id), None
    if kept and kept.version == version:
        review = kept.review
    elif kept and kept.version < version:
        # A database that was restored from a backup may have gone on differently.
        with _room_to_replay(version - kept.version), suppress(RefusedError, KeyError):
            log = log_of(game, after=kept.version)
            review = kept.review.continued(log.moves, log.packs)
    if review is None or review.match != game.match:
        with _room_to_replay(version):
            review = _replay(game)
    with _keeping:
        _kept.pop(table_id, None)
        if version >= WORTH_KEEPING_EVENTS and not game.table.is_over:
            _kept[table_id] = _Kept(version, review)
        while len(_kept) > 1 and sum(each.version for each in _kept.values()) > MOST_EVENTS_KEPT:
            del _kept[next(iter(_kept))]
    return review


def _replay(game: Game) -> Review:
    history.require_start(game)
    log = log_of(game)
    people = people_at_start([seat.kind != SeatKind.BOT for seat in game.seats], log.moves)
    return Review(game.table.engine_rules(), people, log.packs, log.moves)


@contextmanager
def _room_to_replay(events: int) -> Iterator[None]:
    """One long replay at a time. Another is refused, since waiting would hold a thread as long as replaying does."""
    is_long = events > LONG_REPLAY_EVENTS
    if is_long and not _long_replay.acquire(blocking=False):
        raise Problem("unavailable", say("A long match is being reviewed. Try again shortly."), retry_after=2)
    try:
        yield
    finally:
        if is_long:
            _long_replay.release()
