"""The record of one move as it is played: the match so far, its events and its transfers."""

from typing import Any, Literal, NamedTuple, TypeVar

from games.engine.cards import rank_of
from games.engine.shuffle import Packs
from games.engine.state import Match, Player, Turn

HOUSE, POT, BANK = "house", "pot", "bank"
Account = int | str
"""A seat's number, or one of the names above."""

EventType = Literal[
    "match_started",
    "round_started",
    "pack_shuffled",
    "antes_paid",
    "pot_shared",
    "turn_started",
    "posts_dealt",
    "ace_called",
    "turn_settled",
    "seat_changed",
    "match_ended",
    "chips_rebought",
    "posts_waiting",
]
TransferKind = Literal["buy_in", "ante", "win", "loss", "penalty", "fee", "bonus", "post_bet", "share"]


class Event(NamedTuple):
    type: EventType
    match: Match
    """The match just after the event."""
    seat: int | None = None
    payments: tuple[tuple[int, int], ...] = ()
    """Pairs of seat and amount."""
    before: Match | None = None
    """For a settled turn: the match as it stood before the third card."""


class Transfer(NamedTuple):
    kind: TransferKind
    source: Account
    target: Account
    amount: int
    turn: int | None


def _presence(player: Player) -> tuple[object, ...]:
    # A seat with no chips is `out` whether or not it is away, but its return is a move, and so needs an event.
    return player.status, player.away, player.wants_to_stop, player.is_person


_Record = TypeVar("_Record", Match, Turn, Player)
_PLACES = {kind: {name: place for place, name in enumerate(kind._fields)} for kind in (Match, Turn, Player)}


def _changed(record: _Record, changes: dict[str, Any]) -> _Record:
    """Like `_replace`, which looks up every field and so takes twice as long. A move makes about ten of these."""
    values, places = list(record), _PLACES[type(record)]
    for name, value in changes.items():
        values[places[name]] = value
    return tuple.__new__(type(record), values)


class Step:
    def __init__(self, match: Match, packs: Packs) -> None:
        self.match = match
        self.events: list[Event] = []
        self.transfers: list[Transfer] = []
        self._packs = packs
        self._announced, self._announced_posts = match.players, match.waiting_posts

    def change(self, **changes: Any) -> None:
        self.match = _changed(self.match, changes)

    def change_turn(self, **changes: Any) -> None:
        self.change(turn=_changed(self.match.open_turn, changes))

    def change_player(self, seat: int, **changes: Any) -> None:
        players = self.match.players
        self.change(players=(*players[:seat], _changed(players[seat], changes), *players[seat + 1 :]))

    def announce(self, event_type: EventType, **details: Any) -> None:
        self.events.append(Event(event_type, self.match, **details))

    def announce_seats(self) -> None:
        """Report each seat whose status, vote or player has changed, so that no client has to infer it."""
        if self.match.players is self._announced:
            return
        for seat, (old, new) in enumerate(zip(self._announced, self.match.players, strict=True)):
            if old is not new and _presence(old) != _presence(new):
                self.announce("seat_changed", seat=seat)
        self._announced = self.match.players

    def announce_waiting_posts(self) -> None:
        if self.match.waiting_posts != self._announced_posts:
            self.announce("posts_waiting")
            self._announced_posts = self.match.waiting_posts

    def show_card(self, offset: int) -> str:
        """Turn face up the card that lies this far after the open turn's first."""
        return self.turn_up(self.match.open_turn.position + offset)

    def turn_up(self, position: int) -> str:
        match = self.match
        card = self._packs(match.pack)[position]
        seen = list(match.seen)
        seen[rank_of(card)] += 1
        self.change(seen=tuple(seen), position=max(match.position, position + 1))
        return card

    def transfer(self, kind: TransferKind, source: Account, target: Account, amount: int) -> int:
        """Move chips and return how many moved: a seat pays no more than it has."""
        if isinstance(source, int):
            amount = min(amount, self.match.players[source].chips)
        if amount:
            self._add_chips(source, -amount)
            self._add_chips(target, amount)
            turn = self.match.turn
            self.transfers.append(Transfer(kind, source, target, amount, turn.number if turn else None))
        return amount

    def _add_chips(self, account: Account, amount: int) -> None:
        if isinstance(account, int):
            self.change_player(account, chips=self.match.players[account].chips + amount)
        elif account == POT:
            self.change(pot=self.match.pot + amount)
