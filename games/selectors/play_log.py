"""What a replay needs from a table's events: the moves, and the cards that were shown.

The cards are read and not shuffled again, since a shuffle costs more than replaying all the turns that it serves.
"""

from collections import defaultdict
from typing import Any

import orjson

from games.documents.play import read_move
from games.engine.moves import Move
from games.engine.state import Turn
from games.models import Event
from games.models.game import Game
from inbetween_api.db import database


def _rows_of(condition: str, *columns: str) -> str:
    events = "games_event e WHERE e.table_id = t.table_id AND e.seq > %s AND e.seq <= t.seq"
    return f"(SELECT {database.json_list_of_rows(', '.join(columns))} FROM {events} AND {condition})"


def _data(*path: str) -> str:
    return database.inside_json("e.data", *path)


_TURN_FIELDS = ("pack", "position", "posts", "third", "third_position")
_LISTS = (
    _rows_of("e.move IS NOT NULL", "e.seq", database.nested_json("e.move")),
    _rows_of("e.type = 'turn_settled'", *(_data("turn", name) for name in _TURN_FIELDS)),
    _rows_of("e.type = 'posts_waiting'", _data("pack", "number"), _data("waiting_posts")),
)
# Raw SQL, because through the ORM a short match takes six times as long to read.
_LOG = f"SELECT {', '.join(_LISTS)} FROM {database.rows_from_json(Event, ['table_id', 'seq'])} t"


class PlayLog:
    def __init__(self, open_turn: Turn | None, moves: list[Any], turns: list[Any], waiting_posts: list[Any]) -> None:
        self.moves: list[Move] = [read_move(move) for _, move in sorted(moves)]
        self._cards: defaultdict[int, dict[int, str]] = defaultdict(dict)
        for pack, position, posts, third, third_position in turns:
            self._cards[pack].update(enumerate(posts or (), position))
            if third:
                self._cards[pack][third_position or position + 2] = third
        # Waiting posts that were discarded are in no turn.
        for pack, hands in waiting_posts:
            for hand in hands:
                self._cards[pack].update(enumerate(hand["posts"], hand["position"]))
        if open_turn:
            self._cards[open_turn.pack].update(enumerate(open_turn.posts, open_turn.position))

    def packs(self, number: int) -> dict[int, str]:
        """As the engine's `Packs`."""
        return self._cards[number]


def log_of(game: Game, *, after: int = 0) -> PlayLog:
    """Of the events whose `seq` is above `after`."""
    end = database.as_json([{"table_id": game.table.id.hex, "seq": game.table.version}])
    [lists] = database.query(_LOG, [after] * len(_LISTS) + [end])
    return PlayLog(game.match.turn if game.match else None, *(orjson.loads(each or "[]") for each in lists))
