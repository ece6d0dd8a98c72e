from typing import Any

from django.http import HttpRequest, HttpResponse
from rest_framework import serializers
from rest_framework.permissions import IsAuthenticatedOrReadOnly

from accounts.api.endpoint import Endpoint
from accounts.models import User
from games.api import tickets
from games.documents.play import Document
from games.models.game import Game
from games.selectors import snapshot
from games.selectors.tables import visible_game
from games.services.change import Change
from inbetween_api.http.responses import json_response


def origin_of(request: HttpRequest) -> str:
    return f"{request.scheme}://{request.get_host()}"


def table_document(game: Game, viewer: User | None, origin: str) -> Document:
    return {**snapshot.table_document(game, viewer), "stream_url": origin + tickets.stream_path(game.table.id, viewer)}


def move_document(change: Change, user: User, origin: str) -> Document:
    return {"table": table_document(change.game, user, origin), "events": change.events}


class GameEndpoint(Endpoint):
    permission_classes = (IsAuthenticatedOrReadOnly,)

    def game(self) -> Game:
        return visible_game(self.kwargs["id"], self.viewer)

    def handle_exception(self, exc: Exception) -> Any:
        # To an outsider a private table does not exist, whatever else is wrong with the request.
        if isinstance(exc, serializers.ValidationError) and "id" in self.kwargs:
            try:
                self.game()
            except Exception as hidden:
                exc = hidden
        return super().handle_exception(exc)

    def table_document(self, game: Game) -> Document:
        return table_document(game, self.viewer, origin_of(self.request))

    def table_response(self, change: Change, status: int = 200) -> HttpResponse:
        return json_response(self.table_document(change.game), status)

    def move_response(self, change: Change) -> HttpResponse:
        return json_response(move_document(change, self.user, origin_of(self.request)))
