from collections.abc import Callable
from typing import Any

from rest_framework import serializers
from rest_framework.permissions import SAFE_METHODS
from typing_extensions import TypedDict

from accounts import limits
from games.models.game import Game
from games.selectors import snapshot
from games.selectors.events import EventDocument
from games.selectors.tables import visible_game
from games.services.change import Change
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.json_types import Url
from inbetween_api.http.responses import Answer, Body
from live.api import tickets

EVENTS_THAT_COST_A_TABLE = 250


class TableDocument(snapshot.ViewedTable):
    """Draw it, offer what `legal` lists if `turn.seat` is in `my_seats`, and follow `stream_url`."""

    stream_url: Url


class MoveAnswer(TypedDict):
    """`events` holds everything that followed, up to the next person's decision."""

    table: TableDocument
    events: list[EventDocument]


class GameEndpoint(Endpoint):
    open_methods = tuple(SAFE_METHODS)
    _change: Change | None = None

    def game(self) -> Game:
        return visible_game(self.kwargs["id"], self.viewer)

    def require_visible(self) -> None:
        """Raises if the caller may not know of what the route's `id` names."""
        self.game()

    def handle_exception(self, exc: Exception) -> Any:
        # To an outsider a private table does not exist, whatever else is wrong with the request.
        if isinstance(exc, serializers.ValidationError) and "id" in self.kwargs:
            try:
                self.require_visible()
            except Exception as hidden:
                exc = hidden
        return super().handle_exception(exc)

    def stream_url(self, game: Game) -> str:
        path = tickets.stream_path(f"tables/{game.table.id}/stream/", game.table.id, self.viewer)
        return f"{self.request.scheme}://{self.request.get_host()}{path}"

    def table_document(self, game: Game) -> TableDocument:
        return {**snapshot.table_document(game, self.viewer), "stream_url": self.stream_url(game)}

    def table_response(self, change: Change, status: int = 200) -> Answer[TableDocument]:
        return self._answer(change, lambda: self.table_document(change.game), status)

    def move_response(self, change: Change) -> Answer[MoveAnswer]:
        return self._answer(change, lambda: {"table": self.table_document(change.game), "events": change.events})

    def _answer(self, change: Change, body: Callable[[], Body], status: int = 200) -> Answer[Body]:
        self._change, answer = change, Answer(body(), status, about=change.table.id)
        if change.game.is_playing_by_itself:
            answer.later_body = body
        return answer

    def finalize_response(self, *args: Any, **kwargs: Any) -> Any:
        # A DRF view is in a reference cycle, so whatever it keeps is left to the much slower garbage collector.
        change, self._change = self._change, None
        if change and self.viewer and (tables := len(change.events) // EVENTS_THAT_COST_A_TABLE):
            limits.NEW_TABLES.count(self.viewer.id.hex, tables)
        return super().finalize_response(*args, **kwargs)
