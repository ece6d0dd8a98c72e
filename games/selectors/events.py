"""Every event as the API shows it. Each has a type of its own, told apart by its `type`."""

from datetime import datetime
from typing import Annotated, Any, Literal, assert_never, get_type_hints

from pydantic import Discriminator
from typing_extensions import Doc, TypeAliasType, TypedDict

from games.documents.hints import odds_document
from games.documents.play import (
    PackDocument,
    ResultDocument,
    SettledTurn,
    TurnDocument,
    WaitingPostsDocument,
    pack_document,
    settled_turn,
    waiting_posts_documents,
)
from games.engine.legal import Legal
from games.engine.state import Match, Player
from games.engine.step import Event
from games.models import Seat, Status, Table
from games.models.game import Game
from games.selectors import snapshot
from inbetween_api.http.json_types import with_fields

SeatEventType = Literal["seat_taken", "seat_changed", "seat_freed"]

TableFields = Annotated[
    dict[str, Any],
    with_fields(
        "TableFields",
        "The fields that changed, named and shaped as in the table.",
        get_type_hints(snapshot.CommonTable, include_extras=True),
        total=False,
    ),
]


class SeatData(TypedDict):
    seat: snapshot.SeatDocument


class StartData(TypedDict):
    status: Status
    seats: list[snapshot.SeatDocument]


class RoundData(TypedDict):
    round: int
    dealer: int
    tiebreak: bool


class PackData(TypedDict):
    pack: PackDocument


class Payment(TypedDict):
    seat: int
    amount: int
    chips: Annotated[int, Doc("The seat's pile afterwards.")]


class PaymentsData(TypedDict):
    payments: list[Payment]
    pot: int


class WaitingPostsData(PackData):
    waiting_posts: list[WaitingPostsDocument]


class SettlementData(PackData):
    turn: SettledTurn


class DecisionData(PackData):
    turn: TurnDocument
    legal: Legal


class EndData(TypedDict):
    status: Status
    result: ResultDocument
    fairness: snapshot.FairnessDocument


class Stamp(TypedDict):
    seq: int
    at: datetime


class TableCreated(Stamp):
    type: Literal["table_created"]
    data: TableFields


class TableChanged(Stamp):
    type: Literal["table_changed"]
    data: TableFields


class SeatTaken(Stamp):
    type: Literal["seat_taken"]
    data: SeatData


class SeatChanged(Stamp):
    type: Literal["seat_changed"]
    data: SeatData


class SeatFreed(Stamp):
    type: Literal["seat_freed"]
    data: SeatData


class MatchStarted(Stamp):
    type: Literal["match_started"]
    data: StartData


class RoundStarted(Stamp):
    type: Literal["round_started"]
    data: RoundData


class PackShuffled(Stamp):
    type: Literal["pack_shuffled"]
    data: PackData


class AntesPaid(Stamp):
    type: Literal["antes_paid"]
    data: PaymentsData


class PotShared(Stamp):
    type: Literal["pot_shared"]
    data: PaymentsData


class ChipsRebought(Stamp):
    type: Literal["chips_rebought"]
    data: PaymentsData


class PostsWaiting(Stamp):
    type: Literal["posts_waiting"]
    data: WaitingPostsData


class TurnStarted(Stamp):
    type: Literal["turn_started"]
    data: DecisionData


class PostsDealt(Stamp):
    type: Literal["posts_dealt"]
    data: DecisionData


class AceCalled(Stamp):
    type: Literal["ace_called"]
    data: DecisionData


class DeadlineChanged(Stamp):
    type: Literal["deadline_changed"]
    data: DecisionData


class TurnSettled(Stamp):
    type: Literal["turn_settled"]
    data: SettlementData


class MatchEnded(Stamp):
    type: Literal["match_ended"]
    data: EndData


EventDocument = TypeAliasType(
    "EventDocument",
    Annotated[
        TableCreated
        | TableChanged
        | SeatTaken
        | SeatChanged
        | SeatFreed
        | MatchStarted
        | RoundStarted
        | PackShuffled
        | AntesPaid
        | PotShared
        | TurnStarted
        | PostsDealt
        | AceCalled
        | DeadlineChanged
        | TurnSettled
        | MatchEnded
        | ChipsRebought
        | PostsWaiting,
        Discriminator("type"),
    ],
)


def played_event(stamp: Stamp, game: Game, event: Event) -> EventDocument:
    """An event of the engine's. A decision has no deadline yet."""
    table, match = game.table, event.match
    match event.type:
        case "match_started":
            seats = [snapshot.seat_document(table, seat, match.players[seat.number]) for seat in game.seats]
            return MatchStarted(**stamp, type=event.type, data={"status": Status.PLAYING, "seats": seats})
        case "round_started":
            data: RoundData = {"round": match.round, "dealer": match.dealer, "tiebreak": match.tie is not None}
            return RoundStarted(**stamp, type=event.type, data=data)
        case "pack_shuffled":
            return PackShuffled(**stamp, type=event.type, data={"pack": pack_document(match)})
        case "antes_paid":
            return AntesPaid(**stamp, type=event.type, data=_payments(event))
        case "pot_shared":
            return PotShared(**stamp, type=event.type, data=_payments(event))
        case "chips_rebought":
            return ChipsRebought(**stamp, type=event.type, data=_payments(event))
        case "posts_waiting":
            posts: WaitingPostsData = {"waiting_posts": waiting_posts_documents(match), "pack": pack_document(match)}
            return PostsWaiting(**stamp, type=event.type, data=posts)
        case "turn_started":
            return TurnStarted(**stamp, type=event.type, data=decision_data(table, match, None))
        case "posts_dealt":
            return PostsDealt(**stamp, type=event.type, data=decision_data(table, match, None))
        case "ace_called":
            return AceCalled(**stamp, type=event.type, data=decision_data(table, match, None))
        case "turn_settled":
            odds = odds_document(event.before) if table.hints and event.before else None
            turn = settled_turn(match.open_turn, odds)
            return TurnSettled(**stamp, type=event.type, data={"turn": turn, "pack": pack_document(match)})
        case "seat_changed":
            number = event.seat or 0
            return seat_event(stamp, event.type, table, game.seats[number], match.players[number])
        case "match_ended":
            return end_event(stamp, game)
        case _:
            assert_never(event.type)


def seat_event(stamp: Stamp, kind: SeatEventType, table: Table, seat: Seat, player: Player | None) -> EventDocument:
    data: SeatData = {"seat": snapshot.seat_document(table, seat, player)}
    match kind:
        case "seat_taken":
            return SeatTaken(**stamp, type=kind, data=data)
        case "seat_changed":
            return SeatChanged(**stamp, type=kind, data=data)
        case "seat_freed":
            return SeatFreed(**stamp, type=kind, data=data)
        case _:
            assert_never(kind)


def end_event(stamp: Stamp, game: Game) -> MatchEnded:
    data: EndData = {
        "status": Status(game.table.status),
        "result": snapshot.final_result(game),
        "fairness": snapshot.fairness_document(game.table),
    }
    return MatchEnded(**stamp, type="match_ended", data=data)


def decision_data(table: Table, match: Match, deadline: datetime | None) -> DecisionData:
    turn = snapshot.open_turn_document(table, match)
    turn["deadline"] = deadline
    return {"turn": turn, "legal": snapshot.legal_document(table, match), "pack": pack_document(match)}


def _payments(event: Event) -> PaymentsData:
    players = event.match.players
    payments = [Payment(seat=seat, amount=paid, chips=players[seat].chips) for seat, paid in event.payments]
    return {"payments": payments, "pot": event.match.pot}
