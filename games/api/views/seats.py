"""Sitting down, by a table's id or its invite code, and getting up."""

from uuid import UUID

from rest_framework.request import Request

from accounts import limits
from games.api import requests
from games.api.views.base import GameEndpoint, TableDocument
from games.models import storage
from games.selectors import snapshot
from games.selectors.tables import invited_table_id
from games.services import membership, moves
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.responses import Answer
from inbetween_api.http.schema import operation

_JOIN_REFUSALS = ("table_full", "already_seated", "already_started", "too_many_tables")


class SeatsView(GameEndpoint):
    @operation(
        "take_seat",
        "seats",
        201,
        body=requests.SeatRequest,
        refusals=("not_host", *_JOIN_REFUSALS),
        example={"kind": "bot", "difficulty": "hard"},
    )
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TableDocument]:
        """The caller sits down, or the host adds a computer player or a person sharing the host's device."""
        change = membership.take_seat(table_id=id, user=self.user, **self.body(requests.SeatRequest))
        return self.table_response(change, 201)


class SeatView(GameEndpoint):
    @operation(
        "leave_seat",
        "seats",
        200,
        refusals=("not_seated", "not_host", "already_started", "not_playing"),
    )
    @idempotent
    def delete(self, request: Request, id: UUID, number: int) -> Answer[TableDocument]:
        """Leave. Before the start, the host may also remove anyone."""
        return self.table_response(membership.leave_seat(table_id=id, user=self.user, number=number))


class ReturnView(GameEndpoint):
    @operation("return_to_seat", "seats", 200, refusals=("not_seated", "not_playing"))
    @idempotent
    def post(self, request: Request, id: UUID, number: int) -> Answer[TableDocument]:
        """Back from `away`."""
        self.body(requests.NoFields)
        return self.table_response(moves.return_to_seat(table_id=id, user=self.user, number=number))


class _InviteEndpoint(GameEndpoint):
    def spend_limits(self) -> None:
        address = limits.address_of(self.request)
        limits.WRONG_INVITES.spend(address)
        self.table_id = invited_table_id(self.kwargs["code"])
        limits.WRONG_INVITES.refund(address)


class InviteView(_InviteEndpoint):
    @operation("get_invite", "seats", 200)
    def get(self, request: Request, code: str) -> Answer[snapshot.InviteDocument]:
        """What an invited person needs before joining."""
        [game] = storage.load_games([self.table_id])
        return Answer(snapshot.invite_document(game))


class JoinView(_InviteEndpoint):
    @operation("join_by_invite", "seats", 201, body=requests.JoinRequest, refusals=_JOIN_REFUSALS)
    @idempotent
    def post(self, request: Request, code: str) -> Answer[TableDocument]:
        """Sit down at the table that the code belongs to."""
        body = self.body(requests.JoinRequest)
        return self.table_response(
            membership.take_seat(table_id=self.table_id, user=self.user, invited=True, **body), 201
        )
