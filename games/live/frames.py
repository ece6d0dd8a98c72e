"""Events and notices as Server-Sent Events frames, read from the database for many streams at once."""

from collections import defaultdict
from collections.abc import Callable
from datetime import datetime
from functools import partial
from typing import Any, NamedTuple, cast
from uuid import UUID

import orjson
from django.conf import settings

from accounts.models import App, User
from games.models import storage
from games.models.game import Game
from games.selectors import history
from games.selectors.events import EventDocument
from games.selectors.notices import NoticeDocument, documents_after
from inbetween_api.http.responses import to_json

RECONNECT_ADVICE = b"retry: 1000\n\n"
HEARTBEAT = b": heartbeat\n\n"
MOST_EVENTS_A_BATCH = 200
_FRAME = b"id: %d\ndata: %b\n\n"

# These events can end a reader's access or set the stream's end time, so the table is loaded with them.
_NEED_THE_TABLE = history.EVENTS_WITH_SEATS | {"table_changed", "match_ended"}


class Batch(NamedTuple):
    first: int
    last: int
    frames: bytes
    game: Game | None
    """The table as it is now, if the events change who may watch or for how long."""
    exits: dict[str, int]
    """For each account that lost its seat, the length of `frames` up to and including that event."""
    has_more: bool = False


def frame(event: EventDocument) -> bytes:
    return _FRAME % (event["seq"], to_json(event))


def notice_frame(notice: NoticeDocument) -> bytes:
    return _FRAME % (notice["id"], to_json(notice))


def end_of_stream(game: Game) -> datetime | None:
    """When the stream closes. After a match or a cancelled rematch, it stays open a while to announce a rematch."""
    table = game.table
    if table.finished_at is None:
        return None
    expects_rematch = table.rematch_id is None and (game.match is not None or table.previous_id is not None)
    return table.finished_at + settings.REMATCH_WAIT if expects_rematch else table.finished_at


def read_batches(cursors: dict[UUID, int]) -> dict[UUID, Batch]:
    """The next events past each table's cursor."""
    rows_by_table = defaultdict(list)
    for table_id, *row in storage.events_after(cursors, most_each=MOST_EVENTS_A_BATCH):
        rows_by_table[table_id].append(row)
    needed = [table_id for table_id, rows in rows_by_table.items() if any(row[1] in _NEED_THE_TABLE for row in rows)]
    games = dict(zip(needed, storage.load_games(needed), strict=True)) if needed else {}
    return {table_id: _batch(rows, games.get(table_id)) for table_id, rows in rows_by_table.items()}


def _batch(rows: list[list[Any]], game: Game | None) -> Batch:
    # If no seat names need adding, the stored JSON is sent without being parsed.
    read = orjson.loads if game else orjson.Fragment
    events = [{"seq": seq, "at": at, "type": kind, "data": read(data)} for seq, kind, at, data in rows]
    frames, exits = bytearray(), {}
    names = (history.seat_names(game), history.computer_names(game)) if game else None
    for event in history.with_names(events, *names) if names else cast(list[EventDocument], events):
        frames += frame(event)
        if event["type"] == "seat_freed":
            exits[str(event["data"]["seat"]["user_id"])] = len(frames)
    return Batch(events[0]["seq"], events[-1]["seq"], bytes(frames), game, exits, len(events) == MOST_EVENTS_A_BATCH)


def read_notice_batches(cursors: dict[UUID, int], kind: type[User | App]) -> dict[UUID, Batch]:
    """The next notices past each listener's cursor. Ids have gaps, so a batch's `first` is always its cursor + 1."""
    batches = {}
    for listener_id, after in cursors.items():
        if found := documents_after(kind(id=listener_id), after, most=MOST_EVENTS_A_BATCH):
            frames, has_more = b"".join(map(notice_frame, found)), len(found) == MOST_EVENTS_A_BATCH
            batches[listener_id] = Batch(after + 1, found[-1]["id"], frames, None, {}, has_more)
    return batches


ReadBatches = Callable[[dict[UUID, int]], dict[UUID, Batch]]
read_account_notices: ReadBatches = partial(read_notice_batches, kind=User)
read_app_notices: ReadBatches = partial(read_notice_batches, kind=App)
