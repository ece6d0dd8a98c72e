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
from games.models.game import Game
from games.records import reviews
from games.review import DecisionMade, Verdict, judge_turn
from games.selectors import history, snapshot
from games.selectors.play_log import logs_of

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
    """Which of a seat's rows are wanted: the nearest ones beyond a row's number, or from the first if that is None."""

    game: Game
    seat: Seat
    beyond: int | None
    most: int
    backwards: bool


class Reader(Protocol[Row]):
    def __call__(self, windows: Sequence[Window]) -> Iterator[list[tuple[int, Row]]]:
        """The rows of one window after another, each with its number. The caller stops once it has enough."""


class Kind(NamedTuple, Generic[Row]):
    """Reads rows that are stored as they are listed."""

    stored: Callable[[Game, Seat], QuerySet[Any]]
    numbered_by: str
    render: Callable[[Game, Seat, Sequence[Any]], list[Row]]

    def __call__(self, windows: Sequence[Window]) -> Iterator[list[tuple[int, Row]]]:
        for game, seat, beyond, most, backwards in windows:
            stored = self.stored(game, seat)
            if beyond is not None:
                stored = stored.filter(**{f"{self.numbered_by}__{'lt' if backwards else 'gt'}": beyond})
            rows = list((stored.reverse() if backwards else stored)[:most])
            numbers = [getattr(row, self.numbered_by) for row in rows]
            yield list(zip(numbers, self.render(game, seat, rows), strict=True))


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
    beyond = {place.seat_id: place.number} if place else {}
    for batch in _batches_from(seats, place, backwards=backwards):
        windows = [
            Window(game, game.seats[seat.number], beyond.get(seat.id), most - len(found), backwards)
            for seat, game in zip(batch, storage.load_games([seat.table_id for seat in batch]), strict=True)
        ]
        for seat, rows in zip(batch, kind(windows), strict=True):
            found += [(place_of(seat, number), row) for number, row in rows]
            if len(found) >= most:
                return found[:most]
    return found


def _batches_from(seats: QuerySet[Seat], place: Place | None, *, backwards: bool) -> Iterator[list[Seat]]:
    batch = list(seats.filter(id=place.seat_id)) if place else []
    while batch := batch or list(seats_from(seats, place, backwards=backwards)[:_MATCHES_AT_ONCE]):
        yield batch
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


def _own_turns(windows: Sequence[Window]) -> Iterator[list[tuple[int, OwnTurn]]]:
    logs = logs_of(window.game for window in windows if not _is_long(window.game))
    for window in windows:
        game, seat = window.game, window.seat.number
        if _is_long(game):
            turns = reviews.kept_review_of(game).turns
            numbers = _wanted(window, [turn.number for turn, _ in turns if turn.seat == seat])
            times = history.turn_times(game, min(numbers), max(numbers)) if numbers else {}
        else:
            log = next(logs)
            numbers = _wanted(window, log.turns_of(seat))
            turns = history.replay_of(game, log, until=max(numbers, default=0)).turns
            times = {number: log.end_of_turn(number) for number in numbers}
        yield [(number, _turn_document(game, *turns[number - 1], times[number])) for number in numbers]


def _is_long(game: Game) -> bool:
    return game.table.version >= _WORTH_KEEPING_EVENTS


def _wanted(window: Window, numbers: list[int]) -> list[int]:
    """Those of a seat's turns that its present player made and that are in the window, nearest first."""
    _, seat, beyond, most, backwards = window
    numbers = [number for number in numbers if number >= (seat.joined_at_turn or 0)]
    if beyond is not None:
        numbers = [number for number in numbers if (number < beyond if backwards else number > beyond)]
    return sorted(numbers, reverse=backwards)[:most]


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


def _own_transfers(game: Game, seat: Seat) -> QuerySet[Transfer]:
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


def _net(transfer: Transfer, seat: Seat) -> int:
    return transfer.amount if transfer.target == account_name(seat.number) else -transfer.amount


def _transfer_documents(game: Game, seat: Seat, transfers: Sequence[Transfer]) -> list[OwnTransfer]:
    return [
        {**_of_the_match(game), **document, "net": _net(transfer, seat)}
        for transfer, document in zip(transfers, history.ledger_documents(transfers), strict=True)
    ]


TURNS: Reader[OwnTurn] = _own_turns
LEDGER: Reader[OwnTransfer] = Kind(_own_transfers, "seq", _transfer_documents)
