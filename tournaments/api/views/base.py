from games.api.views.base import GameEndpoint
from inbetween_api.http.responses import Answer
from tournaments.models import Tournament
from tournaments.selectors.access import visible_tournament
from tournaments.selectors.documents import TournamentDocument, tournament_document

TAG = "tournaments"


class TournamentEndpoint(GameEndpoint):
    def tournament(self) -> Tournament:
        return visible_tournament(self.kwargs["id"], self.viewer)

    def require_visible(self) -> None:
        self.tournament()

    def tournament_response(self, status: int = 200) -> Answer[TournamentDocument]:
        def body() -> TournamentDocument:
            return tournament_document(self.tournament(), self.viewer)

        answer = Answer(body(), status)
        # Under an idempotency key the transaction is still open, and tables are opened or closed only after it.
        answer.later_body = body
        return answer
