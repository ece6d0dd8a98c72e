from functools import partial
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.paging import Page, PageQuery, keyed_page
from inbetween_api.http.responses import Answer, no_content
from inbetween_api.http.schema import operation
from tournaments.api import requests
from tournaments.api.views.base import TAG, TournamentEndpoint
from tournaments.models import STILL_IN, EntrantStatus, Tournament
from tournaments.selectors.access import Checks, entrants_of, refuse
from tournaments.selectors.documents import EntrantDocument, TournamentDocument, entrant_documents
from tournaments.services import entries


class _EntrantList(TournamentEndpoint):
    def page_of(self, tournament: Tournament, *statuses: str) -> Answer[Page[EntrantDocument]]:
        entrants = entrants_of(tournament, *statuses).filter(user__is_erased=False)
        size = self.query(PageQuery)["page_size"]
        return Answer(keyed_page(self.request, entrants, "id", size, partial(entrant_documents, tournament)))


class EntrantsView(_EntrantList):
    @operation("list_entrants", TAG, 200, parameters=[PageQuery])
    def get(self, request: Request, id: UUID) -> Answer[Page[EntrantDocument]]:
        """Those who are `entered` or `absent`, in order of entry."""
        return self.page_of(self.tournament(), *STILL_IN)

    @operation(
        "enter_tournament",
        TAG,
        200,
        201,
        body=requests.EntryRequest,
        refusals=("removed", "not_playing", "already_started", "table_full"),
    )
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TournamentDocument]:
        """Enter, until the last heat is seated. A no-show says with the same call that they are back, and gets 200."""
        is_new = entries.enter(tournament_id=id, user=self.user, **self.body(requests.EntryRequest))
        return self.tournament_response(201 if is_new else 200)


class EntrantView(TournamentEndpoint):
    @operation(
        "change_entrant", TAG, 200, body=requests.EntryChange, refusals=("not_playing",), example={"status": "absent"}
    )
    @idempotent
    def patch(self, request: Request, id: UUID, user_id: UUID) -> Answer[EntrantDocument]:
        """For an organiser. The entrant and their device may also set `status`, and clear `plays_on`."""
        entry = entries.change_entry(
            tournament_id=id, user=self.user, user_id=user_id, **self.body(requests.EntryChange)
        )
        return Answer(entrant_documents(self.tournament(), [entry])[0], about=id)

    @operation("remove_entrant", TAG, 204, refusals=("not_playing",))
    @idempotent
    def delete(self, request: Request, id: UUID, user_id: UUID) -> HttpResponse:
        """Withdraw, or as the organiser remove someone. They leave their match in play, and keep earlier points."""
        entries.take_out(tournament_id=id, user=self.user, user_id=user_id)
        return no_content()


class RemovedListView(_EntrantList):
    open_methods = ()

    @operation("list_removed_entrants", TAG, 200, parameters=[PageQuery])
    def get(self, request: Request, id: UUID) -> Answer[Page[EntrantDocument]]:
        """For the organiser: those who were removed, and cannot enter again."""
        tournament = self.tournament()
        refuse(Checks(tournament, self.user).why_not_organise())
        return self.page_of(tournament, EntrantStatus.REMOVED)


class RemovedView(TournamentEndpoint):
    @operation("let_entrant_back", TAG, 204, refusals=("not_playing",))
    @idempotent
    def delete(self, request: Request, id: UUID, user_id: UUID) -> HttpResponse:
        """The organiser lets someone who was removed enter again."""
        entries.let_back(tournament_id=id, user=self.user, removed_id=user_id)
        return no_content()
