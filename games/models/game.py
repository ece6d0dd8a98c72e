"""A table with its seats and its match, as services and selectors work on it."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from itertools import count
from typing import Any
from uuid import UUID

from accounts.models import User
from games.engine.state import Match, Result, Turn, WaitingPosts
from games.models.seat import Arrival, Seat, SeatKind
from games.models.series import Role, Series
from games.models.table import Status, Table


def name_suffixes(names: Iterable[str]) -> Iterator[str]:
    """The suffix that makes each name unique: nothing for the first Maya, and " (2)" for the second."""
    taken = set()
    for name in map(str.casefold, names):
        suffix = next(f" ({n})" for n in count(2) if f"{name} ({n})" not in taken) if name in taken else ""
        taken.add(name + suffix)
        yield suffix


def without_suffix(name: str) -> str:
    return re.sub(r" \(\d+\)$", "", name)


@dataclass(slots=True)
class Game:
    table: Table
    seats: list[Seat]
    """In order of number."""
    match: Match | None = None
    """None until the start."""
    series: Series = field(default_factory=Series)
    roles: frozenset[tuple[Role, UUID]] = frozenset()
    """The accounts that are watchers at this table, or are removed from it."""

    def __post_init__(self) -> None:
        self.tell_names_apart()

    def seats_by_arrival(self) -> list[Seat]:
        return sorted(self.seats, key=lambda seat: (seat.joined_at_turn or 0, seat.id))

    def tell_names_apart(self) -> list[Seat]:
        """Add suffixes to duplicate names, except for whoever came first. Returns the seats whose name changed."""
        seats, changed = self.seats_by_arrival(), []
        for seat, suffix in zip(seats, name_suffixes([seat.plain_name for seat in seats]), strict=True):
            if seat.name_suffix != suffix:
                seat.name_suffix = suffix
                changed.append(seat)
        return changed

    def is_host(self, user: User | None) -> bool:
        return user is not None and self.table.host_id == user.id

    def is_member(self, user: User | None) -> bool:
        return user is not None and (self.is_host(user) or any(seat.user_id == user.id for seat in self.seats))

    def is_still_member(self, user: User | None) -> bool:
        """True for a member who has not left the match."""
        return user is not None and (self.is_host(user) or bool(self.seats_held_by(user.id)))

    def present_accounts(self) -> list[UUID]:
        """The account ids of the host and of everyone who has not left."""
        accounts = (self.table.host_id, *(seat.user_id for seat in self.seats if not self.has_left(seat)))
        return list(filter(None, dict.fromkeys(accounts)))

    def audience(self) -> list[UUID]:
        """Who is told of the match: the accounts that are present, and the devices that play for them."""
        devices = (seat.device_id for seat in self.seats if seat.device_id and not self.has_left(seat))
        return list(dict.fromkeys((*self.present_accounts(), *devices)))

    @property
    def is_playing_by_itself(self) -> bool:
        """True while automatic turns remain to be played."""
        return self.match is not None and self.table.status == Status.PLAYING and self.match.needs_no_person

    def awaited_seat(self) -> Seat | None:
        """The seat whose decision the match is waiting for."""
        if self.match is None or self.table.status != Status.PLAYING or self.match.needs_no_person:
            return None
        return self.seats[self.match.open_turn.seat]

    def has_removed(self, user: User | None) -> bool:
        return user is not None and (Role.REMOVED, user.id) in self.roles

    def accounts_with(self, role: Role) -> set[UUID]:
        return {user_id for its_role, user_id in self.roles if its_role == role}

    def reset_invites_without(self, user: User | None) -> bool:
        """True if the invites were reset after the match started, and this user is no longer a member."""
        reset_at, started_at = self.table.invites_reset_at, self.table.started_at
        return bool(reset_at and started_at and reset_at > started_at) and not self.is_still_member(user)

    def shares_invite_with(self, user: User | None) -> bool:
        is_welcome = self.is_member(user) and not self.has_removed(user) and not self.reset_invites_without(user)
        return is_welcome and self.series.invites_open

    def has_left(self, seat: Seat) -> bool:
        return self.match is not None and self.match.players[seat.number].left

    def seats_held_by(self, user_id: UUID | None) -> list[Seat]:
        return [seat for seat in self.seats if user_id and seat.user_id == user_id and not self.has_left(seat)]

    def seats_played_by(self, user_id: UUID | None) -> list[Seat]:
        """The account's own, and those of the people who play on its device."""
        return [seat for seat in self.seats if user_id in seat.movers and not self.has_left(seat)]

    def is_confirmed(self, user_id: UUID | None) -> bool:
        return any(seat.confirmed for seat in self.seats_held_by(user_id))

    def player_seat_of(self, user_id: UUID | None) -> Seat | None:
        return next((seat for seat in self.seats_held_by(user_id) if seat.kind == SeatKind.PLAYER), None)

    def net_chips(self, seat: Seat) -> int:
        """What a seat's present player has won or lost."""
        if self.match is None:
            return 0
        at_first = seat.takeover["chips"] if seat.takeover else self.match.rules.starting_chips
        return self.match.players[seat.number].net_pile - at_first

    @property
    def has_room_for_the_invited(self) -> bool:
        return not self.is_full or any(seat.arrival == Arrival.FILLER for seat in self.seats)

    def computers_in_play(self) -> list[int]:
        """The seats that someone invited could take over."""
        if self.match is None or self.table.is_over:
            return []
        return [seat.number for seat in self.seats if seat.kind == SeatKind.BOT and not self.has_left(seat)]

    def has_seated(self, user: User | None) -> bool:
        """True if the user has a player's seat here, even one that they have left."""
        return user is not None and any(seat.user_id == user.id and seat.kind == SeatKind.PLAYER for seat in self.seats)

    @property
    def is_full(self) -> bool:
        return len(self.seats) >= int(self.table.rules["seats"])


_IN_COLUMNS = ("rules", "players", "pot", "round")
_NESTED = {"turn": Turn, "tie": Result, "result": Result}


def progress_of(match: Match) -> dict[str, Any]:
    """The part of a match that has no column of its own."""
    fields = {name: value for name, value in match._asdict().items() if name not in _IN_COLUMNS}
    fields["waiting_posts"] = list(map(tuple, match.waiting_posts))
    return fields | {name: fields[name] and fields[name]._asdict() for name in _NESTED}


def restore_match(table: Table, seats: Iterable[Seat]) -> Match:
    fields = _with_tuples(table.progress or {})
    for name, kind in _NESTED.items():
        fields[name] = fields[name] and kind(**_with_tuples(fields[name]))
    waiting = fields.get("waiting_posts", ())
    fields["waiting_posts"] = tuple(WaitingPosts(seat, position, tuple(posts)) for seat, position, posts in waiting)
    players = tuple(seat.as_player() for seat in seats)
    return Match(table.engine_rules(), players, pot=table.pot, round=table.round, **fields)


def _with_tuples(fields: dict[str, Any]) -> dict[str, Any]:
    return {name: tuple(value) if type(value) is list else value for name, value in fields.items()}
