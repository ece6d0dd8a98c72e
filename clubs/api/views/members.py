"""A club's members, their roles, and those who were removed."""

from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from clubs.api import requests
from clubs.api.views.base import ClubEndpoint
from clubs.models import Member
from clubs.selectors.members import MemberDocument, member_document, members_of, removed_from, require_organiser
from clubs.services import members
from games.api.requests import RemovalQuery
from games.selectors.access import RemovedPerson
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.paging import Page, PageQuery, keyed_page
from inbetween_api.http.responses import Answer, no_content
from inbetween_api.http.schema import operation


class MembersView(ClubEndpoint):
    @operation("list_club_members", "clubs", 200, parameters=[PageQuery])
    def get(self, request: Request, id: UUID) -> Answer[Page[MemberDocument]]:
        """The longest-standing first."""
        found, size = members_of(self.club().id), self.query(PageQuery)["page_size"]
        return Answer(keyed_page(request, found, "joined_at", size, lambda rows: list(map(member_document, rows))))


class MemberView(ClubEndpoint):
    @operation(
        "change_club_role",
        "clubs",
        200,
        body=requests.RoleRequest,
        refusals=("illegal_action",),
        example={"role": "organiser"},
    )
    @idempotent
    def patch(self, request: Request, id: UUID, user_id: UUID) -> Answer[MemberDocument]:
        """The owner changes a member's role."""
        self.require_visible()
        member = members.set_role(club_id=id, user_id=user_id, by=self.user, **self.body(requests.RoleRequest))
        return Answer(member_document(member), about=user_id)

    @operation("remove_club_member", "clubs", 204, parameters=[RemovalQuery])
    @idempotent
    def delete(self, request: Request, id: UUID, user_id: UUID) -> HttpResponse:
        """Leave the club, or remove someone of a lower role, which bans them and replaces the invite code."""
        members.remove(club_id=id, user_id=user_id, by=self.user, **self.query(RemovalQuery))
        return no_content()


class RemovedListView(ClubEndpoint):
    @operation("list_removed_from_club", "clubs", 200, parameters=[PageQuery])
    def get(self, request: Request, id: UUID) -> Answer[Page[RemovedPerson]]:
        """For the owner or an organiser: everyone who was removed and has not been let back."""
        require_organiser(id, self.user)
        return Answer(keyed_page(request, removed_from(id), "id", self.query(PageQuery)["page_size"], _people))


def _people(rows: list[Member]) -> list[RemovedPerson]:
    return [{"user_id": row.user_id, "name": row.user.name} for row in rows]


class RemovedView(ClubEndpoint):
    @operation("let_back_into_club", "clubs", 204)
    @idempotent
    def delete(self, request: Request, id: UUID, user_id: UUID) -> HttpResponse:
        """The owner or an organiser lets someone who was removed join again, with the link that they have."""
        members.let_back(club_id=id, user_id=user_id, by=self.user)
        return no_content()
