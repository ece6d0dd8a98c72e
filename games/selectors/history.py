"""A table's turns, ledger and events, and the table as it stood after any turn."""

from collections.abc import Iterable, Mapping, Sequence
from datetime import datetime
from typing import Annotated, Any, cast

from django.db.models import QuerySet
from typing_extensions import Doc, TypedDict

from accounts.models import User
from games.documents.play import Document, SettledTurn, TransferFields, settled_turn
from games.engine.moves import DECISIONS
from games.engine.step import TransferKind
from games.models import Event, Seat, SeatKind, Transfer, Turn
from games.models.game import Game
from games.models.seat import FORMER_PLAYER
from games.selectors.events import EventDocument
from inbetween_api.problems import Problem, invalid
from inbetween_api.sentences import say

EVENTS_WITH_SEATS = frozenset({"seat_taken", "seat_changed", "seat_freed", "match_started"})
# For events that were stored before seats had these fields.
_ADDED_SEAT_FIELDS = {"confirmed": True, "removed": False, "joined_at_turn": None, "bought_in": 0}


# Each stops at the snapshot's own end, so that one answer never mixes two moments.
def turns_of(game: Game) -> QuerySet[Turn]:
    return Turn.objects.filter(table=game.table, number__lte=_turns_played(game)).order_by("number")


def ledger_of(game: Game) -> QuerySet[Transfer]:
    return Transfer.objects.filter(table=game.table, seq__lte=game.table.ledger_length).order_by("seq")


def events_of(game: Game) -> QuerySet[Event]:
    return Event.objects.filter(table=game.table, seq__lte=game.table.version).order_by("seq")


def require_to_have_happened(game: Game, seen: Iterable[tuple[int, datetime]]) -> None:
    """A client that is up to date costs no query."""
    for seq, at in seen:
        is_the_latest = (seq, at) == (game.table.version, game.table.updated_at)
        if not (is_the_latest or (seq <= game.table.version and events_of(game).filter(seq=seq, at=at).exists())):
            raise invalid({"seen": say("The table has no such event. Was the server restored? Read the table again.")})


def silent_seats(game: Game) -> set[int]:
    """Those where a default move was played for a person who never made a decision of their own."""
    defaulted = set(turns_of(game).filter(automatic=True).values_list("seat", flat=True))
    if not defaulted:
        return set()
    # A decision's first event is about its turn or, if its player was away, about their seat.
    decisions = events_of(game).filter(move__action__in=DECISIONS).order_by()
    movers = decisions.values_list("data__turn__number", "data__turn__seat", "data__seat__number")
    deciders = {
        returning if seat is None else seat
        for turn, seat, returning in movers
        if seat is None or turn >= (game.seats[seat].joined_at_turn or 0)
    }
    return {number for number in defaulted - deciders if game.seats[number].kind != SeatKind.BOT}


def returned_seats(game: Game) -> set[int]:
    """Those whose person has come back after being away, and has not gone away again."""
    movers = events_of(game).filter(move__action__in=("return", "vote")).values_list("move__seats", flat=True)
    return {number for seats in movers for number in seats if not game.seats[number].is_away}


def turn_times(game: Game, first: int, last: int) -> dict[int, datetime]:
    """When each of these turns was settled, which only its event records."""
    times = events_of(game).filter(type="turn_settled").values_list("at", flat=True)
    return dict(enumerate(times[first - 1 : last], first))


def turn_documents(turns: Iterable[Turn]) -> list[SettledTurn]:
    return [settled_turn(turn.as_played(), turn.odds) for turn in turns]


class TransferDocument(TransferFields):
    """Accounts are `house`, `pot`, `bank` and `seat:N`."""

    seq: int
    at: datetime


def ledger_documents(transfers: Iterable[Transfer]) -> list[TransferDocument]:
    return [
        {
            "seq": transfer.seq,
            "kind": cast(TransferKind, transfer.kind),
            "from": transfer.source,
            "to": transfer.target,
            "amount": transfer.amount,
            "turn": transfer.turn,
            "at": transfer.at,
        }
        for transfer in transfers
    ]


def event_documents(game: Game, events: Iterable[Event]) -> list[EventDocument]:
    stored = [{"seq": event.seq, "at": event.at, "type": event.type, "data": event.data} for event in events]
    return with_names(stored, seat_names(game), computer_names(game))


def seat_names(game: Game) -> dict[int, str]:
    return {seat.id: seat.name for seat in game.seats}


def computer_names(game: Game) -> dict[int, str]:
    """Of the computers whose seats people have taken over."""
    return {seat.id: seat.takeover["name"] for seat in game.seats if seat.takeover}


def without_names(event: EventDocument, seats: Sequence[Seat]) -> Mapping[str, Any]:
    """An event's data as it is stored: a seat has its id for its name, which an account can change or erase later."""
    data: Mapping[str, Any] = event["data"]
    if event["type"] not in EVENTS_WITH_SEATS:
        return data
    ids = {seat.number: seat.id for seat in seats}

    def stored(seat: Document) -> Document:
        return {field: value for field, value in seat.items() if field != "name"} | {"seat_id": ids[seat["number"]]}

    return {**data, "seats": list(map(stored, data["seats"]))} if "seats" in data else {"seat": stored(data["seat"])}


def with_names(
    events: list[Document], names: Mapping[int, str], computers: Mapping[int, str] | None = None
) -> list[EventDocument]:
    """Puts each seat's name in place of its stored id. One freed before the start goes by its account's name."""
    seats = [
        seat
        for event in events
        if event["type"] in EVENTS_WITH_SEATS
        for seat in event["data"].get("seats") or [event["data"]["seat"]]
    ]
    gone = {seat["user_id"] for seat in seats if seat["user_id"] and seat["seat_id"] not in names}
    accounts = {str(user.id): user.name for user in User.objects.filter(id__in=gone)} if gone else {}
    for seat in seats:
        seat_id = seat.pop("seat_id")
        former_name = computers.get(seat_id) if computers and seat["kind"] == SeatKind.BOT else None
        seat["name"] = former_name or names.get(seat_id) or accounts.get(seat["user_id"], FORMER_PLAYER)
        seat.update(_ADDED_SEAT_FIELDS | seat)
    return cast(list[EventDocument], events)


class Pile(TypedDict):
    number: int
    name: str
    chips: int


class ReplayDocument(TypedDict):
    """The table just after a turn, before any new ante or the share-out."""

    turn: int
    turns: Annotated[int, Doc("How many turns are finished.")]
    round: int
    pot: int
    seats: list[Pile]
    pack: int
    cards_seen: Annotated[list[str], Doc("Face up since the last shuffle, in order.")]
    last_turn: SettledTurn | None


def replay_document(game: Game, number: int | None) -> ReplayDocument:
    """After turn 0 means after the first antes, before any card."""
    require_start(game)
    played = _turns_played(game)
    number = played if number is None else number
    if number > played:
        raise invalid({"turn": say("turn must be from 0 to {played}, the number of finished turns.", played=played)})
    turn = turns_of(game).filter(number=number).first()
    pot, piles = piles_by_turn(game, up_to=number)[-1]
    return {
        "turn": number,
        "turns": played,
        "round": turn.round if turn else 1,
        "pot": pot,
        "seats": [
            {"number": seat.number, "name": seat.name_at(number), "chips": piles[seat.number]} for seat in game.seats
        ],
        "pack": turn.pack if turn else 1,
        "cards_seen": _cards_seen(game, turn) if turn else [],
        "last_turn": turn_documents([turn])[0] if turn else None,
    }


def _cards_seen(game: Game, last: Turn) -> list[str]:
    """Read from the events, since posts that were dealt first and then discarded are in no turn."""
    showing = events_of(game).filter(type__in=("posts_waiting", "turn_settled"), data__pack__number=last.pack)
    cards: dict[int, str] = {}
    for data in showing.values_list("data", flat=True):
        turn = data.get("turn")
        for hand in [turn] if turn else data["waiting_posts"]:
            cards.update(enumerate(hand["posts"] or (), hand["position"]))
        if turn and turn["third"]:
            cards[turn.get("third_position", turn["position"] + 2)] = turn["third"]
        if turn and turn["number"] == last.number:
            break
    return [cards[position] for position in sorted(cards)]


def piles_by_turn(game: Game, *, up_to: int) -> list[tuple[int, list[int]]]:
    """The pot and the piles after each turn from 0, before any new ante or the share-out."""
    # The ledger cannot say where a turn that moved no chips fell among the antes; the events can.
    events = (
        events_of(game).filter(type__in=("chips_rebought", "antes_paid", "turn_settled")).values_list("data", flat=True)
    )
    pot, piles = 0, [game.table.rules["starting_chips"]] * len(game.seats)
    after = [(pot, list(piles))]
    for place, data in enumerate(events):
        if "payments" in data:
            pot = data["pot"]
            for payment in data["payments"]:
                piles[payment["seat"]] = payment["chips"]
            if place == 0:
                after = [(pot, list(piles))]
        elif len(after) > up_to:
            break
        else:
            pot, piles[data["turn"]["seat"]] = data["turn"]["pot_after"], data["turn"]["chips_after"]
            after.append((pot, list(piles)))
    return after


def _turns_played(game: Game) -> int:
    return game.match.turns_played if game.match else 0


def require_start(game: Game) -> None:
    if game.match is None:
        raise Problem("not_playing", say("This table has not started, so there is nothing to look back on."))
