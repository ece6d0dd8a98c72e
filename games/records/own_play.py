"""An account's turns and transfers across its matches: the latest match first, and each match in order."""

from collections import defaultdict
from collections.abc import Callable, Collection, Iterator, Sequence
from datetime import datetime
from functools import cache
from itertools import accumulate, islice
from typing import Annotated, Any, Generic, NamedTuple, Protocol, TypeVar, cast
from uuid import UUID

from django.db.models import F, Q, QuerySet
from typing_extensions import Doc, TypedDict

from games.documents.hints import PlayedOdds
from games.documents.play import SettledTurn, account_name, settled_turn
from games.engine.state import Turn
from games.models import Seat, SeatReview, Transfer, storage
from games.models import Turn as StoredTurn
from games.models.game import Game
from games.records import reviews
from games.records.findings import Findings, JudgedTurn, judged_turn
from games.records.judging import Allowance, unjudged
from games.review import Verdict, judge_turn
from games.selectors import history, snapshot

_MATCHES_AT_ONCE = 50
_TIMES_AT_ONCE = 1000
_TURN_FIELDS = [name for name in Turn._fields if name != "phase"]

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


class Turns:
    """Reads the turns of one request, judging their matches as it comes to them."""

    def __init__(self, allowance: Allowance, verdicts: Collection[str] = ()) -> None:
        self._allowance, self._verdicts = allowance, verdicts

    def __call__(self, windows: Sequence[Window]) -> Iterator[list[tuple[int, OwnTurn]]]:
        packed = _findings_of(windows)
        turns: dict[int, list[Turn]] = defaultdict(list)
        of_the_seats = {"table__seats__in": [each.seat.id for each in windows], "seat": F("table__seats__number")}
        for seat_id, *fields in StoredTurn.objects.filter(**of_the_seats).values_list("table__seats", *_TURN_FIELDS):
            turns[seat_id].append(Turn(phase="done", **dict(zip(_TURN_FIELDS, fields, strict=True))))
        for window in windows:
            game, seat = window.game, window.seat
            if game.table.is_over and seat.id not in packed:
                self._allowance.judge(unjudged(Seat.objects.filter(id=seat.id)))
                packed |= _findings_of([window])
            judged = Findings(packed[seat.id]).turn if game.table.is_over else _judge_in_play(game)
            rows = (_turn_document(game, turn, judged(turn.number)) for turn in _wanted(window, turns[seat.id]))
            chosen = (row for row in rows if not self._verdicts or row["verdict"] in self._verdicts)
            yield [(row["number"], row) for row in islice(chosen, window.most)]


def _findings_of(windows: Sequence[Window]) -> dict[int, Any]:
    return dict(SeatReview.objects.filter(seat__in=[each.seat.id for each in windows]).values_list("seat", "findings"))


def _judge_in_play(game: Game) -> Callable[[int], JudgedTurn]:
    review = reviews.review_of(game)

    @cache
    def times(page: int) -> dict[int, datetime]:
        return history.turn_times(game, page * _TIMES_AT_ONCE + 1, (page + 1) * _TIMES_AT_ONCE)

    return lambda number: judged_turn(review, number, times((number - 1) // _TIMES_AT_ONCE)[number])


def _wanted(window: Window, turns: list[Turn]) -> list[Turn]:
    """Those of a seat's turns that its present player made and that are beyond the window's start, nearest first."""
    game, seat, beyond, _, backwards = window
    # A turn may have been stored since the game was loaded.
    first, last = seat.joined_at_turn or 0, game.match.turns_played if game.match else 0
    if beyond is not None:
        first, last = (first, min(last, beyond - 1)) if backwards else (max(first, beyond + 1), last)
    return sorted((turn for turn in turns if first <= turn.number <= last), reverse=backwards)


def _turn_document(game: Game, turn: Turn, judged: JudgedTurn) -> OwnTurn:
    verdict, given_up = judge_turn(judged.decisions)
    last = judged.decisions[-1] if judged.decisions else None
    return {
        **_of_the_match(game),
        "at": judged.at,
        **settled_turn(turn, last["odds"] if last else None),
        "played_odds": last["played_odds"] if last else None,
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


LEDGER: Reader[OwnTransfer] = Kind(_own_transfers, "seq", _transfer_documents)
