"""An account's turns and transfers across its matches: the latest match first, and each match in order."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from itertools import accumulate
from typing import Annotated, Any, Generic, NamedTuple, Protocol, TypeVar, cast
from uuid import UUID

from django.db.models import Q, QuerySet
from typing_extensions import Doc, TypedDict

from games.documents.hints import PlayedOdds, odds_document, played_odds
from games.documents.play import SettledTurn, account_name, settled_turn
from games.engine.state import Turn
from games.models import Seat, Transfer, storage
from games.models.game import Game, Sitter
from games.review import DecisionMade, Verdict, judge_turn
from games.selectors import history, reviews, snapshot

_MATCHES_AT_ONCE = 50
_WORTH_KEEPING_EVENTS = 1000
"""A shorter match's review is quick to make again, and a whole history of them would push out all others."""

Row = TypeVar("Row")


class Place(NamedTuple):
    """Of a row: its match, by the account's seat there, and its number within that."""

    started_at: datetime
    seat_id: int
    number: int


class Window(NamedTuple):
    """Which of a match's rows are wanted: the nearest ones beyond a row's number, or from the first if that is None."""

    beyond: int | None
    most: int
    backwards: bool


class Kind(NamedTuple, Generic[Row]):
    """Reads rows that are stored as they are listed."""

    stored: Callable[[Game, Sitter], QuerySet[Any]]
    numbered_by: str
    render: Callable[[Game, Sitter, Sequence[Any]], list[Row]]

    def __call__(self, game: Game, seat: Sitter, window: Window) -> list[tuple[int, Row]]:
        stored = self.stored(game, seat)
        if window.beyond is not None:
            stored = stored.filter(**{f"{self.numbered_by}__{'lt' if window.backwards else 'gt'}": window.beyond})
        rows = list((stored.reverse() if window.backwards else stored)[: window.most])
        numbers = [getattr(row, self.numbered_by) for row in rows]
        return list(zip(numbers, self.render(game, seat, rows), strict=True))


class Reader(Protocol[Row]):
    def __call__(self, game: Game, seat: Sitter, window: Window) -> list[tuple[int, Row]]:
        """A seat's rows in one match, each with its number."""


def seats_from(seats: QuerySet[Seat], place: Place | None, *, backwards: bool = False) -> QuerySet[Seat]:
    """In the lists' order or against it, leaving out the place's own seat and those before it."""
    side = "gt" if backwards else "lt"
    if place:
        beyond = Q(**{f"started_at__{side}": place.started_at}) | Q(**{f"id__{side}": place.seat_id})
        seats = seats.filter(beyond, **{f"started_at__{side}e": place.started_at})
    return seats.order_by("started_at", "id") if backwards else seats.order_by("-started_at", "-id")


def place_of(seat: Seat, number: int = 0) -> Place:
    return Place(cast(datetime, seat.started_at), seat.id, number)


def rows_from(
    seats: QuerySet[Seat], kind: Reader[Row], place: Place | None, most: int, *, backwards: bool = False
) -> list[tuple[Place, Row]]:
    """The rows just after a place, or just before it, nearest first."""
    found: list[tuple[Place, Row]] = []
    for seat, game in _matches_from(seats, place, backwards=backwards):
        window = Window(place.number if place and seat.id == place.seat_id else None, most - len(found), backwards)
        found += [(place_of(seat, number), row) for number, row in kind(game, game.seats[seat.number], window)]
        if len(found) == most:
            break
    return found


def _matches_from(seats: QuerySet[Seat], place: Place | None, *, backwards: bool) -> Iterator[tuple[Seat, Game]]:
    batch = list(seats.filter(id=place.seat_id)) if place else []
    while batch := batch or list(seats_from(seats, place, backwards=backwards)[:_MATCHES_AT_ONCE]):
        yield from zip(batch, storage.load_games([seat.table_id for seat in batch]), strict=True)
        batch, place = [], place_of(batch[-1])


class OfAMatch(TypedDict):
    table: UUID
    preset: snapshot.PresetName
    started_at: Annotated[datetime, Doc("Of the match.")]


def _of_the_match(game: Game) -> OfAMatch:
    return {"table": game.table.id, "preset": game.table.preset, "started_at": cast(datetime, game.table.started_at)}


class OwnTurn(OfAMatch, SettledTurn):
    """`odds` are those of the turn's last decision, whether or not the table showed them."""

    at: Annotated[datetime, Doc("When the turn ended.")]
    played_odds: PlayedOdds
    verdict: Annotated[Verdict | None, Doc("Of the turn's worst decision. Null if it had none.")]
    given_up: Annotated[float, Doc("Expected chips lost against the best moves.")]


def _own_turns(game: Game, seat: Sitter, window: Window) -> list[tuple[int, OwnTurn]]:
    is_long = game.table.version >= _WORTH_KEEPING_EVENTS
    turns = (reviews.kept_review_of(game) if is_long else history.replay_of(game)).turns
    if window.beyond is not None:
        turns = turns[: max(window.beyond - 1, 0)] if window.backwards else turns[window.beyond :]
    joined = seat.joined_at_turn or 0
    own = [(turn, made) for turn, made in turns if turn.seat == seat.number and turn.number >= joined]
    own = own[:: -1 if window.backwards else 1][: window.most]
    numbers = [turn.number for turn, _ in own]
    times = history.turn_times(game, min(numbers), max(numbers)) if own else {}
    return [(turn.number, _turn_document(game, turn, made, times[turn.number])) for turn, made in own]


def _turn_document(game: Game, turn: Turn, decisions: Sequence[DecisionMade], at: datetime) -> OwnTurn:
    verdict, given_up = judge_turn(decisions)
    odds = odds_document(decisions[-1].match) if decisions else None
    return {
        **_of_the_match(game),
        "at": at,
        **settled_turn(turn, odds),
        "played_odds": played_odds(odds, decisions[-1].move) if decisions else None,
        "verdict": verdict,
        "given_up": given_up,
    }


class OwnTransfer(OfAMatch, history.TransferDocument):
    net: Annotated[int, Doc("`amount`, or less than 0 if the caller paid. A match's rows add up to its `net`.")]


def _own_transfers(game: Game, seat: Sitter) -> QuerySet[Transfer]:
    account = account_name(seat.number)
    transfers = history.ledger_of(game).filter(Q(source=account) | Q(target=account)).exclude(kind="buy_in")
    if not seat.takeover:
        return transfers
    # Between the computer's last turn and the takeover there are only antes, so the pile passes that size just once.
    rows, found = list(transfers), seat.takeover
    played = max((row.seq for row in rows if row.turn and row.turn < found["turn"]), default=0)
    piles = accumulate((_net(row, seat) for row in rows), initial=game.table.rules["starting_chips"])
    after = zip((0, *(row.seq for row in rows)), piles, strict=True)
    return transfers.filter(seq__gt=next(seq for seq, pile in after if seq >= played and pile == found["chips"]))


def _net(transfer: Transfer, seat: Sitter) -> int:
    return transfer.amount if transfer.target == account_name(seat.number) else -transfer.amount


def _transfer_documents(game: Game, seat: Sitter, transfers: Sequence[Transfer]) -> list[OwnTransfer]:
    return [
        {**_of_the_match(game), **document, "net": _net(transfer, seat)}
        for transfer, document in zip(transfers, history.ledger_documents(transfers), strict=True)
    ]


TURNS: Reader[OwnTurn] = _own_turns
LEDGER: Reader[OwnTransfer] = Kind(_own_transfers, "seq", _transfer_documents)
