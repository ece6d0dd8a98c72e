"""How an organiser runs a tournament."""

from uuid import UUID

from rest_framework.request import Request

from games.api.requests import NoFields
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.responses import Answer
from inbetween_api.http.schema import operation
from tournaments.api import requests
from tournaments.api.views.base import TAG, TournamentEndpoint
from tournaments.selectors.documents import TournamentDocument
from tournaments.services import mending, organising


class StartView(TournamentEndpoint):
    @operation("start_tournament", TAG, 200, refusals=("already_started", "not_playing", "not_enough_players"))
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TournamentDocument]:
        """The organiser seats the first heat."""
        self.body(NoFields)
        organising.start(tournament_id=id, user=self.user)
        return self.response_after_tables()


class NextHeatView(TournamentEndpoint):
    @operation("start_next_heat", TAG, 200, refusals=("not_finished", "not_playing", "not_enough_players"))
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TournamentDocument]:
        """The organiser ends a break, and seats the next heat or the final."""
        self.body(NoFields)
        organising.next_heat(tournament_id=id, user=self.user)
        return self.response_after_tables()


class EndView(TournamentEndpoint):
    @operation("end_tournament", TAG, 200, body=requests.EndRequest, refusals=("not_playing",))
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TournamentDocument]:
        """The organiser finishes it early. Tables in play are closed: `heat_would_count` says to what effect."""
        organising.end(tournament_id=id, user=self.user, **self.body(requests.EndRequest))
        return self.response_after_tables()


class CancelView(TournamentEndpoint):
    @operation("cancel_tournament", TAG, 200, refusals=("not_playing",))
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TournamentDocument]:
        """The organiser calls it off, before or after its start. Tables still in play are closed."""
        self.body(NoFields)
        organising.cancel(tournament_id=id, user=self.user)
        return self.response_after_tables()


class PauseView(TournamentEndpoint):
    @operation("pause_tournament", TAG, 200, refusals=("not_playing",))
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TournamentDocument]:
        """The organiser stops the countdown, and the clocks of all its tables."""
        self.body(NoFields)
        mending.pause(tournament_id=id, user=self.user)
        return self.response_after_tables()


class ResumeView(TournamentEndpoint):
    @operation("resume_tournament", TAG, 200, body=requests.ResumeRequest, refusals=("not_playing",))
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TournamentDocument]:
        """The organiser goes on, with full time. With `repeats_heat`, the latest heat is drawn and played again."""
        mending.resume(tournament_id=id, user=self.user, **self.body(requests.ResumeRequest))
        return self.response_after_tables()


class ReplayView(TournamentEndpoint):
    @operation(
        "replay_tournament_table",
        TAG,
        200,
        body=requests.ReplayRequest,
        refusals=("not_playing", "already_started", "illegal_action", "not_enough_players"),
        example={"reason": "A phone died"},
    )
    @idempotent
    def post(self, request: Request, id: UUID, table_id: UUID) -> Answer[TournamentDocument]:
        """The organiser voids one table of the latest heat, and its players are seated again."""
        mending.replay(tournament_id=id, user=self.user, table_id=table_id, **self.body(requests.ReplayRequest))
        return self.response_after_tables()
