"""Taking a seat by a table's id, and leaving one."""

from uuid import UUID

from rest_framework.request import Request

from games.api import requests
from games.api.views.base import GameEndpoint, TableDocument
from games.selectors.viewer import ViewerDocument, viewer_document
from games.services import moves
from games.services.lobby import membership
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.responses import Answer
from inbetween_api.http.schema import operation

JOIN_REFUSALS = ("not_seated", "removed", "table_full", "already_seated", "already_started", "too_many_tables")


class SeatsView(GameEndpoint):
    @operation(
        "take_seat",
        "seats",
        201,
        body=requests.SeatRequest,
        refusals=("not_host", *JOIN_REFUSALS),
        example={"kind": "bot", "difficulty": "hard"},
    )
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[TableDocument]:
        """The caller sits down, or the host adds a computer player or a person sharing the host's device."""
        change = membership.take_seat(table_id=id, user=self.user, **self.body(requests.SeatRequest))
        return self.table_response(change, 201)


class ViewerView(GameEndpoint):
    leads_to_a_move = True

    @operation("get_viewer", "seats", 200)
    def get(self, request: Request, id: UUID) -> Answer[ViewerDocument]:
        """The caller's place at the table, why they have lost any seat, and what they can do now."""
        return Answer(viewer_document(id, self.viewer))


class SeatView(GameEndpoint):
    @operation(
        "leave_seat",
        "seats",
        200,
        parameters=[requests.RemovalQuery],
        refusals=("not_seated", "not_host", "already_started", "not_playing"),
    )
    @idempotent
    def delete(self, request: Request, id: UUID, number: int) -> Answer[TableDocument]:
        """Leave a seat. Before the start, the host may also remove anyone, which bans them and replaces the code."""
        change = membership.leave_seat(table_id=id, user=self.user, number=number, **self.query(requests.RemovalQuery))
        return self.table_response(change)


class ReturnView(GameEndpoint):
    @operation("return_to_seat", "seats", 200, refusals=("not_seated", "not_playing"))
    @idempotent
    def post(self, request: Request, id: UUID, number: int) -> Answer[TableDocument]:
        """Return from being `away`. It also confirms a seat that a rematch has kept."""
        self.body(requests.NoFields)
        return self.table_response(moves.return_to_seat(table_id=id, user=self.user, number=number))
