"""What a replay needs from a table's events: the moves, the cards that were shown, and when each turn ended.

The cards are read and not shuffled again, since a shuffle costs more than replaying all the turns that it serves.
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime
from typing import Any

import orjson

from games.documents.play import read_move
from games.engine.moves import Move
from games.engine.state import Turn
from games.models import Event
from games.models.game import Game
from inbetween_api.db import database

_EVENTS_AT_ONCE = 1500


def _rows_of(condition: str, *columns: str) -> str:
    events = "games_event e WHERE e.table_id = t.table_id AND e.seq > %s AND e.seq <= t.seq"
    return f"(SELECT {database.json_list_of_rows(', '.join(columns))} FROM {events} AND {condition})"


def _data(*path: str) -> str:
    return database.inside_json("e.data", *path)


_TURN_FIELDS = ("number", "seat", "pack", "position", "posts", "third", "third_position")
_LISTS = (
    _rows_of("e.move IS NOT NULL", "e.seq", database.nested_json("e.move")),
    _rows_of("e.type = 'turn_settled'", "e.at", *(_data("turn", name) for name in _TURN_FIELDS)),
    _rows_of("e.type = 'posts_waiting'", _data("pack", "number"), _data("waiting_posts")),
)
# Raw SQL, because a download reads every match of an account, and the ORM would take longer than the replays.
_LOGS = f"SELECT t.table_id, {', '.join(_LISTS)} FROM {database.rows_from_json(Event, ['table_id', 'seq'])} t"


class PlayLog:
    def __init__(self, open_turn: Turn | None, moves: list[Any], turns: list[Any], waiting_posts: list[Any]) -> None:
        self.moves: list[Move] = [read_move(move) for _, move in sorted(moves)]
        self._cards: defaultdict[int, dict[int, str]] = defaultdict(dict)
        self._seats: dict[int, int] = {}
        self._turn_times: dict[int, str] = {}
        for at, number, seat, pack, position, posts, third, third_position in turns:
            self._seats[number], self._turn_times[number] = seat, at
            self._cards[pack].update(enumerate(posts or (), position))
            if third:
                self._cards[pack][third_position or position + 2] = third
        # Waiting posts that were discarded are in no turn.
        for pack, hands in waiting_posts:
            for hand in hands:
                self._cards[pack].update(enumerate(hand["posts"], hand["position"]))
        if open_turn:
            self._cards[open_turn.pack].update(enumerate(open_turn.posts, open_turn.position))

    def turns_of(self, seat: int) -> list[int]:
        return [number for number, its_seat in self._seats.items() if its_seat == seat]

    def end_of_turn(self, number: int) -> datetime:
        return database.read_timestamp(datetime.fromisoformat(self._turn_times[number]))

    def packs(self, number: int) -> dict[int, str]:
        """As the engine's `Packs`."""
        return self._cards[number]


def log_of(game: Game, *, after: int = 0) -> PlayLog:
    """Of the events whose `seq` is above `after`."""
    return _read([game], after)[0]


def logs_of(games: Iterable[Game]) -> Iterator[PlayLog]:
    """Reads several short matches in one statement, and only as their logs are asked for."""
    group: list[Game] = []
    for game in games:
        group.append(game)
        if sum(each.table.version for each in group) >= _EVENTS_AT_ONCE:
            yield from _read(group)
            group = []
    if group:
        yield from _read(group)


def _read(games: Sequence[Game], after: int = 0) -> list[PlayLog]:
    ends = database.as_json([{"table_id": game.table.id.hex, "seq": game.table.version} for game in games])
    rows = database.query(_LOGS, [after] * len(_LISTS) + [ends])
    found = {database.read_uuid(table): [orjson.loads(each or "[]") for each in lists] for table, *lists in rows}
    return [PlayLog(game.match.turn if game.match else None, *found[game.table.id]) for game in games]
