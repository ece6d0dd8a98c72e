"""Moves. Each answers once it is committed, with everything that followed it."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse
from rest_framework.request import Request

from accounts.models import User
from games.api import requests
from games.api.event_shapes import MoveAnswer
from games.api.views.base import GameEndpoint
from games.engine.moves import Move
from games.services import moves
from inbetween_api.http.fields import parse
from inbetween_api.http.schema import operation

_REFUSALS = ("not_seated", "not_playing", "stale_turn")
DECISIONS: dict[str, tuple[type[requests.MoveRequest], dict[str, Any] | None, str]] = {
    "deal": (requests.DealRequest, None, "Deal the posts; in Red Dog, with a `wager`."),
    "call_ace": (requests.CallAceRequest, {"ace": "low"}, "Call a first post that is an ace high or low."),
    "bet": (requests.BetRequest, {"amount": 5, "turn": 1}, "Bet that the third card falls between the posts."),
    "pass": (requests.MoveRequest, None, "Decline to bet."),
    "raise": (requests.RaiseRequest, {"amount": 5}, "In Red Dog, add to the wager and take the third card."),
    "stand": (requests.MoveRequest, None, "In Red Dog, take the third card on the wager alone."),
}


def read_decision(table_id: UUID, user: User, action: str, data: Any) -> moves.Decision:
    body = parse(DECISIONS[action][0], data)
    turn = body.pop("turn", None)
    return moves.Decision(table_id, user, Move(action, **body), turn)


def decision_view(action: str) -> type[GameEndpoint]:
    shape, example, description = DECISIONS[action]

    class DecisionView(GameEndpoint):
        @operation(
            f"play_{action}",
            "moves",
            {200: MoveAnswer},
            body=shape,
            refusals=(*_REFUSALS, "not_your_turn", "illegal_action", "amount_out_of_range"),
            example=example,
        )
        def post(self, request: Request, id: UUID) -> HttpResponse:
            return self.move_response(moves.decide(read_decision(id, self.user, action, request.data)))

    DecisionView.__doc__ = description
    return DecisionView


class StopView(GameEndpoint):
    @operation("vote_to_stop", "moves", {200: MoveAnswer}, body=requests.StopRequest, refusals=_REFUSALS)
    def post(self, request: Request, id: UUID) -> HttpResponse:
        """The vote of all the caller's seats to stop, at any time."""
        return self.move_response(moves.vote_to_stop(table_id=id, user=self.user, **self.body(requests.StopRequest)))
