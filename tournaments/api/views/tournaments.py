"""Making, reading and running a tournament."""

from typing import Annotated
from uuid import UUID

from rest_framework.request import Request
from typing_extensions import Doc

from clubs.selectors.members import role_of
from games.api import links
from games.api.requests import NoFields
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.paging import Page, keyed_page
from inbetween_api.http.responses import Answer
from inbetween_api.http.schema import operation
from tournaments.api import requests
from tournaments.api.views.base import TAG, TournamentEndpoint, answer_with
from tournaments.models import Tournament
from tournaments.selectors.access import tournaments_of
from tournaments.selectors.documents import TournamentDocument, tournament_document
from tournaments.services import entries, organising


class TournamentsView(Endpoint):
    @operation("list_tournaments", TAG, 200, parameters=[requests.TournamentsQuery])
    def get(self, request: Request) -> Answer[Page[TournamentDocument]]:
        """Those that the caller has made, entered or watched, and those of their clubs, newest first."""
        query, found = self.query(requests.TournamentsQuery), tournaments_of(self.user)
        if "club" in query:
            found = found.filter(club=query["club"])
        return Answer(keyed_page(request, found, "-created_at", query["page_size"], self._documents))

    def _documents(self, tournaments: list[Tournament]) -> list[TournamentDocument]:
        return [tournament_document(each, self.user) for each in tournaments]

    @operation(
        "create_tournament",
        TAG,
        201,
        body=requests.TournamentRequest,
        refusals=("too_many_tables",),
        example={"name": "Dashain cup", "heats": 3, "final": True},
    )
    @idempotent
    def post(self, request: Request) -> Answer[TournamentDocument]:
        """Make a tournament with the caller as its organiser, who is not entered. `rules.seats` is a table's size."""
        tournament = organising.create_tournament(user=self.user, **self.body(requests.TournamentRequest))
        return answer_with(tournament_document(tournament, self.user), 201)


class TournamentView(TournamentEndpoint):
    leads_to_a_move = True

    @operation("get_tournament", TAG, 200)
    def get(self, request: Request, id: UUID) -> Answer[TournamentDocument]:
        """Anyone may read one with no club. A club's is for its members, and for those who watch it by its link."""
        return self.tournament_response()

    @operation(
        "change_tournament",
        TAG,
        200,
        body=requests.TournamentChange,
        refusals=("not_playing", "already_started"),
        example={"break_seconds": 120},
    )
    @idempotent
    def patch(self, request: Request, id: UUID) -> Answer[TournamentDocument]:
        """For the organiser. During a break, a new `break_seconds` counts from now."""
        organising.change_tournament(tournament_id=id, user=self.user, **self.body(requests.TournamentChange))
        return self.tournament_response()


class TournamentLink(links.InviteLink):
    join: Annotated[links.InviteLink | None, Doc("For the club's members: a link that joins the club and enters.")]


class LinkView(TournamentEndpoint):
    @operation("get_tournament_link", TAG, 200)
    def get(self, request: Request, id: UUID) -> Answer[TournamentLink]:
        """Its page on the web table, with a QR code. For a club's tournament, it ends in the code for `watch/`."""

        def link_to(page: str) -> links.InviteLink:
            return links.link_document(links.page_url(request, page))

        tournament = self.tournament()
        club = tournament.club
        join = link_to(f"join-club/{club.invite_code}/{id}") if club and role_of(club.id, self.viewer) else None
        return Answer({**link_to(f"tournament/{id}/{tournament.watch_code}".rstrip("/")), "join": join})


class WatchView(TournamentEndpoint):
    @operation("watch_tournament", TAG, 200, body=requests.WatchTournamentRequest, refusals=("removed",))
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TournamentDocument]:
        """Add it to the caller's list. With `code`, someone outside its club may then read it and watch its tables."""
        entries.watch(tournament_id=id, user=self.user, **self.body(requests.WatchTournamentRequest))
        return self.tournament_response()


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
    @operation("end_tournament", TAG, 200, refusals=("not_playing",))
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TournamentDocument]:
        """The organiser finishes it early. Tables still in play are closed, and scored by their piles."""
        self.body(NoFields)
        organising.end(tournament_id=id, user=self.user)
        return self.response_after_tables()


class CancelView(TournamentEndpoint):
    @operation("cancel_tournament", TAG, 200, refusals=("not_playing",))
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TournamentDocument]:
        """The organiser calls it off, before or after its start. Tables still in play are closed."""
        self.body(NoFields)
        organising.cancel(tournament_id=id, user=self.user)
        return self.response_after_tables()
