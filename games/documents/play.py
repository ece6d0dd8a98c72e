"""Turns, transfers, results and moves as JSON."""

from datetime import datetime
from typing import Any

from games.engine.moves import Move
from games.engine.state import Match, Result, Turn
from games.engine.step import Account, Transfer

Document = dict[str, Any]


def turn_document(turn: Turn, *, odds: Document | None = None, deadline: datetime | None = None) -> Document:
    return {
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


def pack_document(match: Match) -> Document:
    return {"number": match.pack, "remaining": match.cards_remaining}


def result_document(result: Result) -> Document:
    return {"reason": result.reason, "winners": list(result.winners), "draw": len(result.winners) > 1}


def account_name(account: Account) -> str:
    return f"seat:{account}" if isinstance(account, int) else account


def transfer_document(transfer: Transfer) -> Document:
    return {
        "kind": transfer.kind,
        "from": account_name(transfer.source),
        "to": account_name(transfer.target),
        "amount": transfer.amount,
        "turn": transfer.turn,
    }


def move_document(move: Move) -> Document:
    return {name: value for name, value in move._asdict().items() if value not in (None, ())}


def read_move(document: Document) -> Move:
    return Move(**{**document, "seats": tuple(document.get("seats", ()))})
