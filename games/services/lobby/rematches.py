"""Playing again with the same people. Their seats are kept for them, unconfirmed until they come."""

from collections.abc import Mapping
from typing import Any
from uuid import UUID

from accounts.models import User
from games import policy
from games.models import Arrival, NoticeType, Seat, SeatKind, Status, Table
from games.selectors import series, snapshot
from games.selectors.access import require_may_create
from games.selectors.tables import require_a_way_to_rematch
from games.services import consent
from games.services.change import Change, changing, changing_newest
from games.services.lobby import admission, seating
from games.services.lobby.quota import has_room_for_a_table, require_room_for_a_table
from games.services.lobby.tables import Settings, new_table
from games.services.locks import lock_people_at
from inbetween_api.db import transactions


def rematch(*, table_id: UUID, user: User) -> tuple[Change, bool]:
    """The newest table of the series, and whether this call made it."""
    with transactions.write_transaction():
        accounts = lock_people_at(table_id, user)
        with changing(table_id) as old, changing_newest(old) as newest:
            require_a_way_to_rematch(old.game, newest.game, user)
            if series.has_a_rematch(old.table, newest.table):
                _enter(newest, user, old.table)
                return newest, False
            require_room_for_a_table(user)
            new = _copy_table(old, newest, user, accounts)
            # Clients may be waiting on a cancelled rematch as well as on the old table.
            for earlier in {old, newest}:
                earlier.table.rematch_id = new.table.id
                earlier.journal.announce_fields(rematch=new.table.id)
            return new, True


def _enter(new: Change, user: User, old: Table) -> None:
    """Confirm the user's seat in a rematch. One who left the old match has none, so seat them or let them watch."""
    if new.game.is_member(user):
        consent.confirm(new, user.id)
    elif new.table.status == Status.WAITING and new.game.has_room_for_the_invited:
        admission.admit(new, user, invited=True)
        seating.start_if_ready(new)
    elif not policy.may_read(new.game, user):
        admission.add_watcher(new, user, old.invite_code, old.shows_series_from)


def _copy_table(old: Change, newest: Change, caller: User, accounts: Mapping[UUID, User]) -> Change:
    """Create the rematch. `newest` is `old` or a cancelled rematch of it, whose bans, resets and privacy carry over."""
    game, table = old.game, old.table
    welcome: dict[UUID | None, User] = {
        user.id: user for user in accounts.values() if user == caller or _is_welcome(user, old, newest)
    }
    host_has_left = any(s.user_id == table.host_id for s in game.seats) and not game.seats_held_by(table.host_id)
    host = (caller if host_has_left else welcome.get(table.host_id, caller)) if game.series.has_host else None
    if host and not game.series.keeper:
        # The caller too, since they can start the table without its host, and then become its host.
        for creator in {host, caller}:
            require_may_create(creator)

    def is_kept(seat: Seat) -> bool:
        if seat.kind == SeatKind.PLAYER:
            return seat.user_id == caller.id or (seat.user_id in welcome and not game.has_left(seat))
        return not game.has_left(seat) and (seat.kind == SeatKind.BOT or seat.user_id in welcome)

    numbers = {seat.id: number for number, seat in enumerate(filter(is_kept, game.seats))}
    columns = {
        "in_series": game.series,
        "place_in_series": newest.table.place_in_series + 1,
        "previous_id": table.id,
        "invites_reset_at": newest.table.invites_reset_at,
        "shows_series_from": newest.table.shows_series_from,
        "host_confirmed": host in (None, caller),
    }
    with new_table(host, _settings_of(old, newest), columns=columns) as new:
        new.game.roles = newest.game.roles
        if newest.table.visibility == "public" and new.table.visibility == "private":
            admission.close_earlier_ways_in(new, new_code=False)
        # Add the seats in order of arrival, so that duplicate names get the same suffixes as before.
        for seat in filter(is_kept, game.seats_by_arrival()):
            user = welcome.get(seat.user_id)
            arrival = seat.arrival if user is None else Arrival.CHOSEN if user == caller else Arrival.KEPT
            name = "" if user and user.name_locked and seat.kind == SeatKind.PLAYER else seat.own_name
            same: dict[str, Any] = {"name": name, "difficulty": seat.difficulty, "number": numbers[seat.id]}
            seating.add_seat(new, seat.kind, user=user, arrival=arrival, person=seat.person, **same)
        invited = [user_id for user_id in new.game.present_accounts() if user_id != caller.id]
        new.journal.notify(NoticeType.REMATCH_OFFERED, *invited)
    return new


def _is_welcome(user: User, old: Change, newest: Change) -> bool:
    has_a_way_in = series.leads_on(old.table, newest.table) or newest.game.is_still_member(user)
    return has_a_way_in and policy.may_sit(newest.game, user, invited=True) and has_room_for_a_table(user)


def _settings_of(old: Change, newest: Change) -> Settings:
    table = old.table
    shown = {**snapshot.settings_document(table), "stacked_cards": table.stacked_cards}
    settings: Settings = {name: shown[name] for name in Settings.__annotations__}  # type: ignore[assignment]
    settings["rules"]["seats"] = table.seats_offered or table.rules["seats"]
    if newest.table.visibility == "private":
        settings["visibility"] = "private"
    return settings
