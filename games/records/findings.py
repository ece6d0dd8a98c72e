"""What a review found about one seat, in the form that is stored."""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from datetime import datetime
from typing import Any, NamedTuple

import orjson

from games.habits import Summary
from games.models import Seat, SeatKind, SeatReview
from games.review import Review, ReviewedDecision, SeatFigures, Tally, decision_document


class JudgedTurn(NamedTuple):
    at: datetime
    decisions: Sequence[ReviewedDecision]


def judged_turn(review: Review, number: int, at: datetime) -> JudgedTurn:
    turn, decisions = review.turns[number - 1]
    return JudgedTurn(at, [decision_document(decision, turn) for decision in decisions])


def seat_review(review: Review, seat: Seat, times: Mapping[int, datetime]) -> SeatReview:
    own = [turn for turn, _ in review.turns if turn.seat == seat.number]
    judged = {turn.number: judged_turn(review, turn.number, times[turn.number]) for turn in own}
    summary = Summary()
    if seat.kind == SeatKind.PLAYER:
        summary.add_result(review.accounts[seat.number], less=review.at_takeover.get(seat.number, Tally()))
        for turn in own:
            if turn.number >= (seat.joined_at_turn or 0):
                summary.add_turn(judged[turn.number].decisions, turn.spread)
    index = [(number, at, len(decisions)) for number, (at, decisions) in judged.items()]
    lines = [(review.seat_document(seat.number), index), *(each for turn in judged.values() for each in turn.decisions)]
    counts = {name: value for name, value in summary.counts.items() if value}
    return SeatReview(
        seat=seat,
        summary={"counts": counts, "costliest": summary.costliest},
        findings=zlib.compress(b"\n".join(map(orjson.dumps, lines))),
    )


class Findings:
    """Compressed lines of JSON: the seat's figures with an index of its turns, and then a line for each decision.

    A line is parsed only when it is wanted, since a long match has thousands.
    """

    def __init__(self, packed: bytes | memoryview) -> None:
        first, *lines = zlib.decompress(packed).split(b"\n")
        figures, index = orjson.loads(first)
        self.figures: SeatFigures = figures
        unread = iter(lines)
        self._turns: dict[int, tuple[str, list[bytes]]] = {
            number: (at, [next(unread) for _ in range(count)]) for number, at, count in index
        }

    def turn(self, number: int) -> JudgedTurn:
        at, lines = self._turns[number]
        return JudgedTurn(datetime.fromisoformat(at), list(map(orjson.loads, lines)))

    def unparsed_decisions(self) -> Iterator[tuple[int, Any]]:
        """Each with its turn's number. `orjson` writes them out as they are."""
        return ((number, orjson.Fragment(line)) for number, (_, lines) in self._turns.items() for line in lines)
