"""Quick match and rematch. Each returns its change, and whether the caller's table is a new one to them."""

from datetime import timedelta
from uuid import UUID

from accounts.models import User
from accounts.services import lock_account
from games.models import Seat, SeatKind, Status
from games.selectors import snapshot
from games.selectors.tables import quick_match_tables
from games.services import seating
from games.services.change import Change, changing
from games.services.quota import has_room_for_a_table, require_room_for_a_table
from games.services.tables import Settings, new_table
from inbetween_api import database
from inbetween_api.problems import Problem

QUICK_MATCH_WAIT = timedelta(seconds=20)


def quick_match(*, user: User, preset: str, client_seed: str | None = None) -> tuple[Change, bool]:
    with database.write_transaction():
        lock_account(user)
        # One caller at a time, or two who find no table would each open their own.
        database.lock_name(f"quick match {preset}")
        queueing = Seat.objects.filter(user=user, outcome=None, table__starts_at__isnull=False, table__preset=preset)
        for table_id in queueing.values_list("table_id", flat=True)[:1]:
            with changing(table_id) as change:
                return change, False
        require_room_for_a_table(user)
        for table_id in quick_match_tables(preset).exclude(seats__user=user).values_list("id", flat=True)[:10]:
            with changing(table_id) as change:
                if _is_still_open(change, preset):
                    _join_queue(change, user, client_seed)
                    return change, True
        with new_table(user, {"preset": preset, "visibility": "public"}) as change:
            _join_queue(change, user, client_seed)
        return change, True


def _is_still_open(change: Change, preset: str) -> bool:
    table = change.table
    is_standard = table.preset == preset and table.has_standard_rules and table.visibility == "public"
    return is_standard and table.status == Status.WAITING and not change.game.is_full


def _join_queue(change: Change, user: User, client_seed: str | None) -> None:
    seating.seat_player(change, user)
    seating.add_seed(change, user, client_seed)
    if change.table.starts_at is None:
        change.table.starts_at = change.now + QUICK_MATCH_WAIT
        change.journal.announce_fields(starts_at=change.table.starts_at)
    seating.start_if_ready(change)


def rematch(*, table_id: UUID, user: User) -> tuple[Change, bool]:
    with database.write_transaction():
        lock_account(user)
        with changing(table_id, as_user=user) as old:
            if not old.game.is_member(user):
                raise Problem("not_seated", "Only those who were at the table can ask for a rematch.")
            if not old.table.is_over:
                raise Problem("not_finished", "A rematch can be arranged once this match is over.")
            if old.table.rematch_id:
                with changing(old.table.rematch_id) as new:
                    # Someone who left the old match was given no seat, but asks to play again.
                    if new.table.status == Status.WAITING and not (new.game.is_member(user) or new.game.is_full):
                        require_room_for_a_table(user)
                        seating.seat_player(new, user)
                was_cancelled = new.table.is_over and new.game.match is None
                if not was_cancelled:
                    return new, False
            require_room_for_a_table(user)
            new = _copy_table(old, user)
            old.table.rematch_id = new.table.id
            old.journal.announce_fields(rematch=new.table.id)
            return new, True


def _copy_table(old: Change, caller: User) -> Change:
    game, table = old.game, old.table
    staying = [s for s in game.seats if not game.has_left(s) or (s.kind == SeatKind.PLAYER and s.user_id == caller.id)]
    accounts = User.objects.filter(is_active=True, id__in=[table.host_id, *(seat.user_id for seat in staying)])
    users: dict[UUID | None, User] = {user.id: user for user in accounts if has_room_for_a_table(user)}
    host_has_left = any(s.user_id == table.host_id for s in game.seats) and not game.seats_held_by(table.host_id)
    host = caller if host_has_left else users.get(table.host_id, caller)
    shown = {**snapshot.settings_document(table), "stacked_cards": table.stacked_cards}
    settings: Settings = {name: shown[name] for name in Settings.__annotations__}  # type: ignore[assignment]
    with new_table(host, settings) as new:
        for seat in staying:
            user = users.get(seat.user_id)
            if seat.kind == SeatKind.BOT or (user and (seat.kind == SeatKind.PLAYER or user == host)):
                seating.add_seat(new, seat.kind, user=user, name=seat.own_name, difficulty=seat.difficulty)
    return new
