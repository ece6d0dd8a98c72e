"""Turns, transfers, results and moves as JSON."""

from collections.abc import Mapping
from datetime import datetime
from typing import Annotated, Any, NotRequired, Required, cast

from typing_extensions import Doc, TypedDict

from games.documents.hints import OddsDocument
from games.engine.moves import AceCall, Action, Direction, Move
from games.engine.state import EndReason, Match, Outcome, Phase, Result, Turn
from games.engine.step import Account, Transfer, TransferKind

Document = dict[str, Any]
"""JSON of no declared type, as it is stored."""

_Raise = TypedDict("_Raise", {"raise": int | None})


class _AnyTurn(_Raise):
    number: int
    round: int
    seat: int
    tiebreak: bool
    phase: Phase
    posts: Annotated[list[str] | None, Doc("As dealt. Only one while an ace is called early.")]
    post_values: Annotated[list[int] | None, Doc("1 to 14, once both are dealt and any ace is called.")]
    pack: int
    position: Annotated[int, Doc("Where in the pack the turn's first card lay, from 0.")]
    ace_call: AceCall | None
    spread: Annotated[int | None, Doc("How many values lie between the posts.")]
    bet: Annotated[int | None, Doc("In Red Dog, the wager.")]
    direction: Direction | None
    post_bet: int | None
    third: str | None
    third_value: int | None
    third_position: NotRequired[Annotated[int, Doc("Where the third card lay, with `dealing: all_first`.")]]
    multiplier: Annotated[int | None, Doc("What the stake was multiplied by, in a win or a loss.")]
    automatic: Annotated[bool, Doc("A default move was played.")]
    deadline: datetime | None
    odds: Annotated[OddsDocument | None, Doc("At a table with `hints`.")]


class TurnDocument(_AnyTurn):
    outcome: Outcome | None
    net: int | None
    chips_after: int | None
    pot_after: int | None
    payout: NotRequired[Annotated[int, Doc("While a Red Dog raise is open: a win pays this many to 1.")]]


class SettledTurn(_AnyTurn):
    outcome: Outcome
    net: Annotated[int, Doc("The seat's change in chips, antes aside.")]
    chips_after: int
    pot_after: Annotated[int, Doc("Before any new ante.")]


def turn_document(turn: Turn, *, odds: OddsDocument | None = None, deadline: datetime | None = None) -> TurnDocument:
    document: TurnDocument = {
        "number": turn.number,
        "round": turn.round,
        "seat": turn.seat,
        "tiebreak": turn.tiebreak,
        "phase": turn.phase,
        "posts": list(turn.posts) or None,
        "post_values": list(turn.post_values) or None,
        "pack": turn.pack,
        "position": turn.position,
        "ace_call": turn.ace_call,
        "spread": turn.spread,
        "bet": turn.bet,
        "raise": turn.raised,
        "direction": turn.direction,
        "post_bet": turn.post_bet,
        "third": turn.third,
        "third_value": turn.third_value,
        "outcome": turn.outcome,
        "multiplier": turn.multiplier,
        "net": turn.net,
        "chips_after": turn.chips_after,
        "pot_after": turn.pot_after,
        "automatic": turn.automatic,
        "deadline": deadline,
        "odds": odds,
    }
    if turn.third_position is not None:
        document["third_position"] = turn.third_position
    return document


def settled_turn(turn: Turn, odds: OddsDocument | None) -> SettledTurn:
    return cast(SettledTurn, turn_document(turn, odds=odds))


class PackDocument(TypedDict):
    number: int
    remaining: int


def pack_document(match: Match) -> PackDocument:
    return {"number": match.pack, "remaining": match.cards_remaining}


class WaitingPostsDocument(TypedDict):
    seat: int
    posts: list[str]
    position: Annotated[int, Doc("Where in the pack the first lay, from 0.")]


def waiting_posts_documents(match: Match) -> list[WaitingPostsDocument]:
    return [{"seat": seat, "posts": list(posts), "position": position} for seat, position, posts in match.waiting_posts]


class ResultDocument(TypedDict):
    reason: EndReason
    winners: list[int]
    draw: bool


def result_document(result: Result) -> ResultDocument:
    return {"reason": result.reason, "winners": list(result.winners), "draw": len(result.winners) > 1}


def account_name(account: Account) -> str:
    return f"seat:{account}" if isinstance(account, int) else account


TransferFields = TypedDict(
    "TransferFields", {"kind": TransferKind, "from": str, "to": str, "amount": int, "turn": int | None}
)


def transfer_document(transfer: Transfer) -> TransferFields:
    return {
        "kind": transfer.kind,
        "from": account_name(transfer.source),
        "to": account_name(transfer.target),
        "amount": transfer.amount,
        "turn": transfer.turn,
    }


class MoveDocument(TypedDict, total=False):
    action: Required[Action]
    amount: Annotated[int, Doc("The bet, raise or wager.")]
    ace: AceCall
    direction: Direction
    post_bet: int
    seats: list[int]
    agree: bool


def move_document(move: Move) -> MoveDocument:
    return cast(MoveDocument, {name: value for name, value in move._asdict().items() if value not in (None, ())})


def read_move(document: Mapping[str, Any]) -> Move:
    return Move(**{**document, "seats": tuple(document.get("seats", ()))})
