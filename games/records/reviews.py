"""Keeps this process's latest reviews, so that a match is replayed once and not for every page."""

import threading
from collections import OrderedDict
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import NamedTuple
from uuid import UUID

from games.engine.moves import RefusedError
from games.models.game import Game
from games.review import Review
from games.selectors import history
from games.selectors.play_log import log_of
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

MOST_EVENTS_KEPT = 100_000
"""Room for two of the longest matches there can be."""
LONG_REPLAY_EVENTS = 6000
"""More than twelve seats make in a hundred rounds."""


class _Kept(NamedTuple):
    version: int
    review: Review


_kept: OrderedDict[UUID, _Kept] = OrderedDict()
_keeping, _long_replay = threading.Lock(), threading.Lock()


def kept_review_of(game: Game) -> Review:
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
            review = history.review_of(game)
    with _keeping:
        _kept[table_id] = _Kept(version, review)
        _kept.move_to_end(table_id)
        while len(_kept) > 1 and sum(each.version for each in _kept.values()) > MOST_EVENTS_KEPT:
            _kept.popitem(last=False)
    return review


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
