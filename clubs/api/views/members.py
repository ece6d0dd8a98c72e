"""A club's members, their roles, and those who were removed."""

from functools import partial
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from accounts import limits
from clubs.api import requests
from clubs.api.views.base import ClubEndpoint
from clubs.models import Member
from clubs.selectors.members import MemberDocument, member_documents, members_of, removed_from, require_organiser
from clubs.selectors.names import names_in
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
        club, size = self.club(), self.query(PageQuery)["page_size"]
        return Answer(keyed_page(request, members_of(id), "joined_at", size, partial(member_documents, club)))

    def spend_limits(self) -> None:
        if self.request.method == "POST":
            limits.GUESTS.spend(limits.address_of(self.request))

    @operation(
        "add_club_member",
        "clubs",
        201,
        body=requests.NewMemberRequest,
        refusals=("table_full",),
        example={"name": "Aama"},
    )
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[MemberDocument]:
        """An organiser adds someone who has no device."""
        self.require_visible()
        return _answer(members.add_by_name(club_id=id, by=self.user, **self.body(requests.NewMemberRequest)), 201)


def _answer(member: Member, status: int = 200) -> Answer[MemberDocument]:
    return Answer(member_documents(member.club, [member])[0], status, about=member.user_id)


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
        """The owner changes a member's role. They or an organiser change their name in this club."""
        self.require_visible()
        return _answer(members.change(club_id=id, user_id=user_id, by=self.user, **self.body(requests.RoleRequest)))

    @operation("remove_club_member", "clubs", 204, parameters=[RemovalQuery])
    @idempotent
    def delete(self, request: Request, id: UUID, user_id: UUID) -> HttpResponse:
        """Leave the club, or remove someone of a lower role, which bans them and replaces the invite code.

        Someone who was added by name is erased instead, and the code stays.
        """
        members.remove(club_id=id, user_id=user_id, by=self.user, **self.query(RemovalQuery))
        return no_content()


class RemovedListView(ClubEndpoint):
    @operation("list_removed_from_club", "clubs", 200, parameters=[PageQuery])
    def get(self, request: Request, id: UUID) -> Answer[Page[RemovedPerson]]:
        """For the owner or an organiser: everyone who was removed and has not been let back."""
        require_organiser(id, self.user)
        return Answer(keyed_page(request, removed_from(id), "id", self.query(PageQuery)["page_size"], self._people))

    def _people(self, rows: list[Member]) -> list[RemovedPerson]:
        names = names_in(self.club().keeper, (row.user_id for row in rows))
        return [{"user_id": row.user_id, "name": names[row.user_id]} for row in rows]


class RemovedView(ClubEndpoint):
    @operation("let_back_into_club", "clubs", 204)
    @idempotent
    def delete(self, request: Request, id: UUID, user_id: UUID) -> HttpResponse:
        """The owner or an organiser lets someone who was removed join again, with the link that they have."""
        members.let_back(club_id=id, user_id=user_id, by=self.user)
        return no_content()
