"""Joining and watching by invite code, and the host's control of codes and bans."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from accounts import limits
from games.api import links, requests
from games.api.views.base import GameEndpoint, TableDocument
from games.api.views.seats import JOIN_REFUSALS
from games.selectors import access, snapshot
from games.services.lobby import invites
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.paging import Page
from inbetween_api.http.responses import Answer, no_content
from inbetween_api.http.schema import operation

_HOST_ONLY = ("not_host", "removed")


class _InviteEndpoint(GameEndpoint):
    def spend_limits(self) -> None:
        guess = limits.invite_guess(self.request, self.viewer)
        self.invite = access.find_invite(self.kwargs["code"])
        guess.succeeded()


class InviteView(_InviteEndpoint):
    @operation("get_invite", "seats", 200, refusals=("removed",))
    def get(self, request: Request, code: str) -> Answer[snapshot.InviteDocument]:
        """A preview of the table for someone who is invited. After rematches, a code leads to the newest table."""
        return Answer(snapshot.invite_document(access.invited_game(self.invite, self.viewer), self.viewer))


class InviteLinkView(_InviteEndpoint):
    @operation("get_invite_link", "seats", 200, refusals=("removed",))
    def get(self, request: Request, code: str) -> Answer[links.InviteLink]:
        """The code as a link to the web table, at an address that phones can reach, with its QR code."""
        access.invited_game(self.invite, self.viewer)
        return Answer(links.invite_link(links.invite_url(request, self.invite.code)))


class JoinView(_InviteEndpoint):
    @operation("join_by_invite", "seats", 201, body=requests.JoinRequest, refusals=JOIN_REFUSALS)
    @idempotent
    def post(self, request: Request, code: str) -> Answer[TableDocument]:
        """Sit down, confirm a seat that a rematch has kept, or in mid-match take over a computer's `seat`."""
        body = self.body(requests.JoinRequest)
        return self.table_response(invites.join(invite=self.invite, user=self.user, **body), 201)


class WatchView(_InviteEndpoint):
    @operation("watch_by_invite", "seats", 200, refusals=("removed", "table_full"))
    @idempotent
    def post(self, request: Request, code: str) -> Answer[TableDocument]:
        """Become a watcher, who may read and stream the table and its rematches without a seat."""
        self.body(requests.NoFields)
        return self.table_response(invites.watch(invite=self.invite, user=self.user))

    @operation("stop_watching", "seats", 204)
    @idempotent
    def delete(self, request: Request, code: str) -> HttpResponse:
        """The caller stops watching, which frees a watcher's place. Any code that the series has had will do."""
        invites.stop_watching(invite=self.invite, user=self.user)
        return no_content()


class WatchersView(GameEndpoint):
    open_methods = ()

    @operation("list_watchers", "seats", 200, refusals=_HOST_ONLY)
    def get(self, request: Request, id: UUID) -> Answer[Page[access.Watcher]]:
        """For the host: everyone who is watching the series' newest table by invite."""
        return Answer({"next": None, "previous": None, "results": access.watchers(self.game(), self.user)})


class InviteCodeView(GameEndpoint):
    @operation("replace_invite_code", "seats", 200, refusals=_HOST_ONLY)
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TableDocument]:
        """The host gives the series' newest table a new code. Earlier codes then admit no outsider or watcher."""
        self.body(requests.NoFields)
        return self.table_response(invites.replace_code(table_id=id, user=self.user))


class RemovedListView(GameEndpoint):
    open_methods = ()

    @operation("list_removed", "seats", 200, refusals=_HOST_ONLY)
    def get(self, request: Request, id: UUID) -> Answer[Page[access.RemovedPerson]]:
        """For the host: everyone who is banned from the table and its rematches."""
        return Answer({"next": None, "previous": None, "results": access.removed_people(self.game(), self.user)})


class RemovedView(GameEndpoint):
    @operation("let_back", "seats", 204, refusals=_HOST_ONLY)
    @idempotent
    def delete(self, request: Request, id: UUID, user_id: UUID) -> HttpResponse:
        """The host lets someone who was removed join or watch again."""
        invites.let_back(table_id=id, user=self.user, removed_id=user_id)
        return no_content()
