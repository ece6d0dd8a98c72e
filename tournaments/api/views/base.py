from games.api.views.base import GameEndpoint
from inbetween_api.http.responses import Answer
from live.selectors import latest_id_for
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
        return answer_with(self._document(), status)

    def response_after_tables(self) -> Answer[TournamentDocument]:
        """For a write that opens or closes tables. Under an idempotency key, that happens only after the commit."""
        answer = self.tournament_response()
        answer.later_body = self._document
        return answer

    def _document(self) -> TournamentDocument:
        latest_notice = latest_id_for(self.viewer) if self.viewer else 0
        return tournament_document(self.tournament(), self.viewer, latest_notice, may_lag=self.request.method == "GET")


def answer_with(tournament: TournamentDocument, status: int) -> Answer[TournamentDocument]:
    return Answer(tournament, status, about=tournament["id"])
