from typing import Any

from rest_framework import serializers
from rest_framework.permissions import SAFE_METHODS

from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.responses import Answer
from tournaments.models import Tournament
from tournaments.selectors.access import visible_tournament
from tournaments.selectors.documents import TournamentDocument, tournament_document

TAG = "tournaments"


class TournamentEndpoint(Endpoint):
    open_methods = tuple(SAFE_METHODS)

    def tournament(self) -> Tournament:
        return visible_tournament(self.kwargs["id"], self.viewer)

    def checked_body(self, shape: type[serializers.Serializer[Any]]) -> dict[str, Any]:
        """To an outsider the tournament does not exist, whatever is wrong with the request."""
        self.tournament()
        return self.body(shape)

    def tournament_response(self, status: int = 200) -> Answer[TournamentDocument]:
        def body() -> TournamentDocument:
            return tournament_document(self.tournament(), self.viewer)

        answer = Answer(body(), status)
        # Under an idempotency key the transaction is still open, and tables are opened or closed only after it.
        answer.later_body = body
        return answer
