"""A table with its seats and its match, as services and selectors work on it."""

from dataclasses import dataclass
from typing import Any
from uuid import UUID

from accounts.models import User
from games.engine.state import Match, Player, Result, Turn
from games.models.table import FORMER_PLAYER, SeatKind, Table


@dataclass(slots=True)
class Sitter:
    """Who sits in a seat. What happens to the seat in play is the engine's `Player`."""

    id: int
    number: int
    kind: str
    user_id: UUID | None
    difficulty: str | None
    own_name: str
    account_name: str | None

    @property
    def name(self) -> str:
        return self.own_name or self.account_name or FORMER_PLAYER


@dataclass(slots=True)
class Game:
    table: Table
    seats: list[Sitter]
    """In order of number."""
    match: Match | None = None
    """None until the start."""

    def is_host(self, user: User | None) -> bool:
        return user is not None and self.table.host_id == user.id

    def is_member(self, user: User | None) -> bool:
        return user is not None and (self.is_host(user) or any(seat.user_id == user.id for seat in self.seats))

    def is_visible_to(self, user: User | None) -> bool:
        return self.table.visibility == "public" or self.is_member(user)

    def has_left(self, seat: Sitter) -> bool:
        return self.match is not None and self.match.players[seat.number].left

    def seats_held_by(self, user_id: UUID | None) -> list[Sitter]:
        return [seat for seat in self.seats if user_id and seat.user_id == user_id and not self.has_left(seat)]

    def player_seat_of(self, user_id: UUID | None) -> Sitter | None:
        return next((seat for seat in self.seats_held_by(user_id) if seat.kind == SeatKind.PLAYER), None)

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= int(self.table.rules["seats"])


_IN_COLUMNS = ("rules", "players", "pot", "round")
_NESTED = {"turn": Turn, "tie": Result, "result": Result}


def progress_of(match: Match) -> dict[str, Any]:
    """The part of a match that has no column of its own."""
    fields = {name: value for name, value in match._asdict().items() if name not in _IN_COLUMNS}
    return fields | {name: fields[name] and fields[name]._asdict() for name in _NESTED}


def restore_match(table: Table, players: tuple[Player, ...]) -> Match:
    fields = _with_tuples(table.progress or {})
    for name, kind in _NESTED.items():
        fields[name] = fields[name] and kind(**_with_tuples(fields[name]))
    return Match(table.engine_rules(), players, pot=table.pot, round=table.round, **fields)


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if type(value) is list else value for name, value in fields.items()}
