"""A club's settings and its invite code."""

from uuid import UUID

from rest_framework.request import Request

from accounts import limits
from clubs.api import requests
from clubs.api.views.base import ClubEndpoint
from clubs.selectors.clubs import (
    ClubDocument,
    ClubInviteDocument,
    club_document,
    find_invite,
    invite_document,
    invited_club,
)
from clubs.selectors.members import current_members, own_membership
from clubs.services import clubs, codes, members
from games.api import links
from games.api.requests import NoFields
from inbetween_api.http.endpoint import Endpoint
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.paging import Page, PageQuery, keyed_page
from inbetween_api.http.responses import Answer
from inbetween_api.http.schema import operation
from inbetween_api.sentences import say

NEW_CLUBS = limits.WorkerLimit(say("Too many new clubs."), 60, 60)


class ClubsView(Endpoint):
    @operation("list_clubs", "clubs", 200, parameters=[PageQuery])
    def get(self, request: Request) -> Answer[Page[ClubDocument]]:
        """The caller's clubs, the latest that they joined first."""
        own = current_members().filter(user=self.user).select_related("club")
        size = self.query(PageQuery)["page_size"]
        return Answer(keyed_page(request, own, "-joined_at", size, lambda rows: list(map(club_document, rows))))

    @operation(
        "create_club",
        "clubs",
        201,
        body=requests.ClubRequest,
        refusals=("too_many_tables",),
        example={"name": "Thapa family", "rules": {"rounds": 5}, "time_zone": "Asia/Kathmandu"},
    )
    @idempotent
    def post(self, request: Request) -> Answer[ClubDocument]:
        """Make a club, with the caller as its owner."""
        body = self.body(requests.ClubRequest)
        NEW_CLUBS.spend(self.user.id.hex)
        return Answer(club_document(clubs.create_club(owner=self.user, **body)), 201)


class ClubView(ClubEndpoint):
    @operation("get_club", "clubs", 200)
    def get(self, request: Request, id: UUID) -> Answer[ClubDocument]:
        """For members. To anyone else, this and every route under it is `not_found`."""
        return Answer(club_document(own_membership(id, self.user)))

    @operation("change_club", "clubs", 200, body=requests.ClubChangeRequest, example={"rules": {"ante": 10}})
    @idempotent
    def patch(self, request: Request, id: UUID) -> Answer[ClubDocument]:
        """For the owner or an organiser. A new `preset` resets the rules; otherwise `rules` are merged."""
        caller = own_membership(id, self.user)
        caller.club = clubs.change_settings(club_id=id, by=self.user, **self.body(requests.ClubChangeRequest))
        return Answer(club_document(caller))


class InviteCodeView(ClubEndpoint):
    @operation("replace_club_invite_code", "clubs", 200)
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[ClubDocument]:
        """The owner or an organiser gives the club a new code. The old one stops working."""
        caller = own_membership(id, self.user)
        self.body(NoFields)
        caller.club = codes.replace_code(club_id=id, by=self.user)
        return Answer(club_document(caller))


class _InviteEndpoint(Endpoint):
    open_methods = ("GET", "HEAD")

    def spend_limits(self) -> None:
        guess = limits.invite_guess(self.request, self.viewer)
        self.invite = find_invite(self.kwargs["code"])
        guess.succeeded()


class InviteView(_InviteEndpoint):
    @operation("get_club_invite", "clubs", 200, refusals=("removed",))
    def get(self, request: Request, code: str) -> Answer[ClubInviteDocument]:
        """A preview of the club for someone who has its code."""
        return Answer(invite_document(invited_club(self.invite, self.viewer), self.viewer))


class InviteLinkView(_InviteEndpoint):
    @operation("get_club_invite_link", "clubs", 200, refusals=("removed",))
    def get(self, request: Request, code: str) -> Answer[links.InviteLink]:
        """The code as a link to the web table, with its QR code."""
        invited_club(self.invite, self.viewer)
        return Answer(links.invite_link(links.page_url(request, f"join-club/{self.invite.code}")))


class JoinView(_InviteEndpoint):
    @operation("join_club", "clubs", 200, 201, refusals=("removed", "table_full", "too_many_tables"))
    @idempotent
    def post(self, request: Request, code: str) -> Answer[ClubDocument]:
        """Become a member. 200 means that the caller was one already."""
        self.body(NoFields)
        member, is_new = members.join(invite=self.invite, user=self.user)
        return Answer(club_document(member), 201 if is_new else 200)
