"""A table's events as a stream, read from the database for many tables at once."""

from collections import defaultdict
from datetime import datetime
from typing import Any, cast
from uuid import UUID

import orjson
from django.conf import settings

from accounts.models import User
from games import policy
from games.models import storage
from games.models.game import Game
from games.selectors import history
from games.selectors.events import EventDocument
from live.topics import MOST_A_BATCH, Batch, Feed, Topic, frame

# These events can end a reader's access or set the stream's end time, so the table is loaded with them.
_NEED_THE_TABLE = history.EVENTS_WITH_SEATS | {"table_changed", "match_ended"}


class _Tables(Topic):
    def read(self, cursors: dict[UUID, int]) -> dict[UUID, Batch]:
        rows_by_table = defaultdict(list)
        for table_id, *row in storage.events_after(cursors, most_each=MOST_A_BATCH):
            rows_by_table[table_id].append(row)
        needed = [each for each, rows in rows_by_table.items() if any(row[1] in _NEED_THE_TABLE for row in rows)]
        games = dict(zip(needed, storage.load_games(needed), strict=True)) if needed else {}
        return {table_id: _batch(rows, games.get(table_id)) for table_id, rows in rows_by_table.items()}

    def may_listen(self, subject: Game, viewer: User | None) -> bool:
        return policy.may_read(subject, viewer)


_TABLES = _Tables()


def feed_of(game: Game) -> Feed:
    return Feed(_TABLES, game.table.id, game.table.version, _end_of_stream(game), game)


def _end_of_stream(game: Game) -> datetime | None:
    """After a match or a cancelled rematch, it stays open a while to announce a rematch."""
    table = game.table
    if table.finished_at is None:
        return None
    expects_rematch = table.rematch_id is None and (game.match is not None or table.previous_id is not None)
    return table.finished_at + settings.REMATCH_WAIT if expects_rematch else table.finished_at


def _batch(rows: list[list[Any]], game: Game | None) -> Batch:
    # If no seat names need adding, the stored JSON is sent without being parsed.
    read = orjson.loads if game else orjson.Fragment
    events = [{"seq": seq, "at": at, "type": kind, "data": read(data)} for seq, kind, at, data in rows]
    frames, exits = bytearray(), {}
    names = (history.seat_names(game), history.computer_names(game)) if game else None
    for event in history.with_names(events, *names) if names else cast(list[EventDocument], events):
        frames += frame(event["seq"], event)
        if event["type"] == "seat_freed":
            exits[str(event["data"]["seat"]["user_id"])] = len(frames)
    feed = feed_of(game) if game else None
    return Batch(events[0]["seq"], events[-1]["seq"], bytes(frames), len(events) == MOST_A_BATCH, feed, exits)
