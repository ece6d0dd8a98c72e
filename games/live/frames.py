"""Events as Server-Sent Events frames, read from the database for many tables at once."""

from collections import defaultdict
from datetime import datetime
from typing import Any, NamedTuple, cast
from uuid import UUID

import orjson
from django.conf import settings

from games.models import storage
from games.models.game import Game
from games.selectors import history
from games.selectors.events import EventDocument
from inbetween_api.http.responses import to_json

RECONNECT_ADVICE = b"retry: 1000\n\n"
HEARTBEAT = b": heartbeat\n\n"
MOST_EVENTS_A_BATCH = 200

# After these a reader may have lost its right to watch, or the stream may have an end.
_NEED_THE_TABLE = history.EVENTS_WITH_SEATS | {"table_changed", "match_ended"}


class Batch(NamedTuple):
    first: int
    last: int
    frames: bytes
    game: Game | None
    """The table as it is now, if the events change who may watch or for how long."""
    exits: dict[str, int]
    """For each account that lost its seat, how many bytes of `frames` lead up to that."""


def frame(event: EventDocument) -> bytes:
    return b"id: %d\ndata: %b\n\n" % (event["seq"], to_json(event))


def end_of_stream(game: Game) -> datetime | None:
    """A finished table's stream stays open for a while, so that a rematch can be announced on it."""
    table = game.table
    if table.finished_at is None:
        return None
    return table.finished_at if table.rematch_id or game.match is None else table.finished_at + settings.REMATCH_WAIT


def read_batches(cursors: dict[UUID, int]) -> dict[UUID, Batch]:
    """The next events past each table's cursor."""
    rows_by_table = defaultdict(list)
    for table_id, *row in storage.events_after(cursors, most_each=MOST_EVENTS_A_BATCH):
        rows_by_table[table_id].append(row)
    needed = [table_id for table_id, rows in rows_by_table.items() if any(row[1] in _NEED_THE_TABLE for row in rows)]
    games = dict(zip(needed, storage.load_games(needed), strict=True)) if needed else {}
    return {table_id: _batch(rows, games.get(table_id)) for table_id, rows in rows_by_table.items()}


def _batch(rows: list[list[Any]], game: Game | None) -> Batch:
    # Without names to attach, the stored JSON goes out as it is.
    read = orjson.loads if game else orjson.Fragment
    events = [{"seq": seq, "at": at, "type": kind, "data": read(data)} for seq, kind, at, data in rows]
    frames, exits = bytearray(), {}
    names = (history.seat_names(game), history.computer_names(game)) if game else None
    for event in history.with_names(events, *names) if names else cast(list[EventDocument], events):
        frames += frame(event)
        if event["type"] == "seat_freed":
            exits[str(event["data"]["seat"]["user_id"])] = len(frames)
    return Batch(events[0]["seq"], events[-1]["seq"], bytes(frames), game, exits)
