"""Moves. Each responds after its commit, and includes the automatic moves that followed it."""

from collections.abc import Sequence
from typing import Any, NamedTuple, assert_never
from uuid import UUID

from rest_framework.request import Request

from games.api import requests
from games.api.views.base import GameEndpoint, MoveAnswer
from games.engine.moves import DecisionAction, Move
from games.models import storage
from games.services import moves
from inbetween_api.http.idempotent import idempotent
from inbetween_api.http.responses import Answer
from inbetween_api.http.schema import operation
from inbetween_api.serving.sharing.loaders import load_callers
from inbetween_api.serving.sharing.share import Share, shareable

_REFUSALS = ("not_seated", "not_playing", "stale_turn")


def _load_tables(shares: Sequence[Share]) -> None:
    """Lock and load the batch's tables. A move runs alone if its table is locked elsewhere or by an earlier move."""
    games = storage.lock_games([share.route["id"] for share in shares], skip_locked=True)
    for share in shares:
        if game := games.pop(share.route["id"], None):
            share.loaded[game.table.id] = game
        else:
            share.goes_alone = True


_shareable = shareable(load_callers, _load_tables)


class Route(NamedTuple):
    body: type[requests.MoveRequest]
    description: str
    example: dict[str, Any] | None = None


def route_for(action: DecisionAction) -> Route:
    match action:
        case "deal":
            return Route(requests.DealRequest, "Deal the posts; in Red Dog, with a `wager`.")
        case "call_ace":
            return Route(requests.CallAceRequest, "Call a post that is an ace high or low.", {"ace": "low"})
        case "bet":
            return Route(requests.BetRequest, "Bet that the third card falls between the posts.", {"amount": 1})
        case "pass":
            return Route(requests.MoveRequest, "Decline to bet.")
        case "raise":
            return Route(requests.RaiseRequest, "In Red Dog, add to the wager and take the third card.", {"amount": 1})
        case "stand":
            return Route(requests.MoveRequest, "In Red Dog, take the third card on the wager alone.")
        case _:
            assert_never(action)


def decision_view(action: DecisionAction) -> type[GameEndpoint]:
    route = route_for(action)

    class DecisionView(GameEndpoint):
        @operation(
            f"play_{action}",
            "moves",
            200,
            body=route.body,
            refusals=(*_REFUSALS, "not_your_turn", "illegal_action", "amount_out_of_range"),
            example=route.example,
        )
        @_shareable
        @idempotent
        def post(self, request: Request, id: UUID) -> Answer[MoveAnswer]:
            body = self.body(route.body)
            turn = body.pop("turn", None)
            return self.move_response(moves.decide(table_id=id, user=self.user, move=Move(action, **body), turn=turn))

    DecisionView.__doc__ = route.description
    return DecisionView


class StopView(GameEndpoint):
    @operation("vote_to_stop", "moves", 200, body=requests.StopRequest, refusals=_REFUSALS)
    @_shareable
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[MoveAnswer]:
        """Vote to stop the match, at any time, for all the caller's seats or for one."""
        return self.move_response(moves.vote_to_stop(table_id=id, user=self.user, **self.body(requests.StopRequest)))


class HurryView(GameEndpoint):
    @operation("hurry", "moves", 200, body=requests.MoveRequest, refusals=(*_REFUSALS, "illegal_action"))
    @_shareable
    @idempotent
    def post(self, request: Request, id: UUID) -> Answer[MoveAnswer]:
        """At a table with no clock, give the player on turn 30 seconds. If time runs out, their seat is `away`."""
        return self.move_response(moves.hurry(table_id=id, user=self.user, **self.body(requests.MoveRequest)))
