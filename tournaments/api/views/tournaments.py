"""Making, reading and changing a tournament."""

from functools import partial
from uuid import UUID

from rest_framework.request import Request

from clubs.selectors.members import role_of
from games.api import links
from games.selectors.filters import any_of
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.paging import Page, keyed_page
from inbetween_api.http.responses import Answer
from inbetween_api.http.schema import operation
from live.selectors import latest_id_for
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
        found = found.filter(any_of("status", query.get("status")))
        documents = partial(self._documents, latest_id_for(self.user))
        return Answer(keyed_page(request, found, "-created_at", query["page_size"], documents))

    def _documents(self, latest_notice: int, tournaments: list[Tournament]) -> list[TournamentDocument]:
        return [tournament_document(each, self.user, latest_notice) for each in tournaments]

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
        return answer_with(tournament_document(tournament, self.user, latest_id_for(self.user)), 201)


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
        """For the organiser. It holds for the heats that are not yet seated.

        During a break, a new `break_seconds` counts from now.
        """
        organising.change_tournament(tournament_id=id, user=self.user, **self.body(requests.TournamentChange))
        return self.tournament_response()


class LinkView(TournamentEndpoint):
    @operation("get_tournament_link", TAG, 200)
    def get(self, request: Request, id: UUID) -> Answer[links.InviteLink]:
        """Its page on the web table, with a QR code. For a club's tournament, it ends in the code for `watch/`."""
        tournament = self.tournament()
        club, url = tournament.club, links.page_url(request, f"tournament/{id}/{tournament.watch_code}".rstrip("/"))
        join = (
            links.page_url(request, f"join-club/{club.invite_code}/{id}")
            if club and role_of(club.id, self.viewer)
            else None
        )
        return Answer(links.invite_link(url, join))


class WatchView(TournamentEndpoint):
    @operation("watch_tournament", TAG, 200, body=requests.WatchTournamentRequest, refusals=("removed",))
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TournamentDocument]:
        """Add it to the caller's list. With `code`, someone outside its club may then read it and watch its tables."""
        entries.watch(tournament_id=id, user=self.user, **self.body(requests.WatchTournamentRequest))
        return self.tournament_response()
