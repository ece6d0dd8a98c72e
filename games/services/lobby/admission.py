"""Admitting players and watchers, bans and invite resets. Each function works on a table that is already locked."""

from collections.abc import Collection
from typing import Any
from uuid import UUID

from accounts.models import MOST_USERNAME_LENGTH, User
from accounts.services import remember_name, require_free_to_take
from games import policy
from games.engine.moves import Move
from games.models import Access, Arrival, Departure, FormerInviteCode, NoticeType, Role, Seat, SeatKind, Status, Table
from games.models.seat import Takeover
from games.selectors.access import require_not_removed, unused_invite_code
from games.services import consent
from games.services.change import Change
from games.services.lobby import seating
from games.services.lobby.quota import require_room_for_a_table
from inbetween_api.problems import Problem, invalid
from inbetween_api.sentences import either, joined, say

MOST_WATCHERS = 100


def admit(change: Change, user: User, *, invited: bool, name: str | None = None, number: int | None = None) -> None:
    """Seat a person, or confirm the seat that was kept for them. Only an invite can displace a computer."""
    game = change.game
    require_not_removed(game, user)
    require_free_to_take(user, name)
    if consent.confirm(change, user.id) and (seat := game.player_seat_of(user.id)):
        if name:
            rename_seat(change, seat, name)
        return
    seating.require_unseated(change, user)
    if not policy.may_sit(game, user, invited=invited):
        needs_code = game.series.invites_open and policy.may_sit(game, user, invited=True)
        raise Problem(
            "not_seated", say("Join this table with its invite code.") if needs_code else say("You may not sit here.")
        )
    require_room_for_a_table(user, change.table.id)
    if number is not None and number >= change.table.rules["seats"]:
        raise invalid({"seat": say("seat must be from 0 to {last}.", last=change.table.rules["seats"] - 1)})
    if invited and change.table.status != Status.WAITING and not change.table.is_over:
        _take_over(change, user, name, number)
        return
    change.require_waiting()
    if invited:
        seating.make_room(change, number)
    seating.seat_player(change, user, name=name, number=number)


def _take_over(change: Change, user: User, name: str | None, number: int | None) -> None:
    game, match = change.game, change.match
    if game.has_seated(user):
        raise Problem(
            "already_started", say("You have left this match, so you can only watch it or wait for the rematch.")
        )
    computers = game.computers_in_play()
    if computers:
        advice = say("You can take over from a computer, in seat {seats}, or watch.", seats=either(computers))
    else:
        advice = say("It has no computer to take over from, but you can watch.")
    if number is None:
        raise Problem("already_started", joined([say("The match has started."), advice]))
    if number not in computers:
        fault = say("No computer is playing seat {number} of this match.", number=number)
        raise Problem("table_full", joined([fault, advice]))
    seat = game.seats[number]
    seat.takeover = Takeover(
        turn=match.open_turn.number,
        chips=match.players[number].net_pile,
        name=seat.name,
        difficulty=seat.difficulty or "",
    )
    seat.kind, seat.difficulty, seat.arrival = SeatKind.PLAYER, None, Arrival.CHOSEN
    seat.own_name = name or policy.name_for(game, user)
    seat.give_to(user)
    namesakes = [other for other in game.tell_names_apart() if other is not seat]
    change.play(Move("take_over", seats=(number,)))
    for other in namesakes:
        change.journal.announce_seat("seat_changed", other)


def rename_seat(change: Change, seat: Seat, name: str) -> None:
    remember_name(seat.user_id, seat.own_name)
    seat.own_name = name
    change.journal.announce_namesakes()
    change.journal.announce_seat("seat_changed", seat)


def mark_removed(change: Change, seat: Seat) -> None:
    """Mark a seat as removed, before it is freed. A player is banned, and all seats on their device are marked."""
    seats = [] if seat.kind == SeatKind.BOT else [seat]
    if seat.kind == SeatKind.PLAYER and seat.user_id:
        seats = change.game.seats_held_by(seat.user_id)
        ban(change, seat.user_id, seat.name)
        change.journal.notify(NoticeType.REMOVED, seat.user_id, reason=Departure.REMOVED)
    if change.table.status == Status.WAITING:
        _keep_suffixes(change, seat)
    for each in seats:
        each.was_removed = True


def _keep_suffixes(change: Change, removed: Seat) -> None:
    """Otherwise "Maya (2)" would become "Maya" just as the host removes "Maya", and be taken for her."""
    for seat in change.game.seats:
        if seat.name_suffix and seat is not removed and seat.plain_name.casefold() == removed.plain_name.casefold():
            seat.own_name = seat.plain_name[: MOST_USERNAME_LENGTH - len(seat.name_suffix)] + seat.name_suffix


def ban(change: Change, user_id: UUID, name: str = "") -> None:
    give_role(change, Role.REMOVED, user_id, name=name)
    end_role(change, Role.WATCHER, [user_id])


def add_watcher(change: Change, user: User, invite_code: str, sees_from: int) -> None:
    if len(change.game.accounts_with(Role.WATCHER) - {user.id}) >= MOST_WATCHERS:
        raise Problem(
            "table_full", say("At most {count} may watch. A new invite code makes room.", count=MOST_WATCHERS)
        )
    give_role(change, Role.WATCHER, user.id, invite_code=invite_code, sees_from=sees_from)


def close_earlier_ways_in(change: Change, *, new_code: bool) -> None:
    """Reset the invites: from now on, only this table's code lets an outsider play or watch."""
    table = change.table
    watchers = change.game.accounts_with(Role.WATCHER)
    if new_code:
        _replace_code(table)
        nowhere = {"series": change.game.series, "since": table.place_in_series, "until": table.place_in_series}
        Access.objects.bulk_create(Access(user_id=each, role=Role.SHUT_OUT, **nowhere) for each in watchers)
    FormerInviteCode.objects.filter(table=table).update(is_retired=False)
    invited = Access.objects.filter(series=change.game.series, role=Role.INVITED, until=None)
    end_role(change, Role.INVITED, set(invited.values_list("user", flat=True)) - set(change.game.present_accounts()))
    end_role(change, Role.WATCHER, watchers)
    table.invites_reset_at = change.now
    change.journal.announce_fields(invites_reset_at=change.now)


def retire_codes(change: Change) -> None:
    """After a removal, so that its person cannot come back as a new guest. Nobody who is in already is shut out."""
    _replace_code(change.table, is_retired=True)
    change.game.series.codes_retired_before = change.table.place_in_series


def _replace_code(table: Table, *, is_retired: bool = False) -> None:
    FormerInviteCode.objects.create(code=table.invite_code, table=table, is_retired=is_retired)
    table.invite_code = unused_invite_code()


def give_role(change: Change, role: Role, user_id: UUID, **details: Any) -> None:
    """Give a role at this table, which must be the newest of its series, and at all later ones."""
    row = Access(series=change.game.series, user_id=user_id, role=role, since=change.table.place_in_series, **details)
    Access.objects.bulk_create([row], ignore_conflicts=True)
    if "sees_from" in details:
        # Someone who has the role already may have come again with an invite that shows more.
        held = Access.objects.filter(series=row.series, user=user_id, role=role, until=None)
        held.filter(sees_from__gt=row.sees_from).update(sees_from=row.sees_from)
        Access.objects.filter(series=row.series, user=user_id, role=Role.SHUT_OUT).delete()
    change.game.roles |= {(role, user_id)}


def end_role(change: Change, role: Role, user_ids: Collection[UUID]) -> None:
    """End a role from this table on. The table must be the newest of its series."""
    rows = Access.objects.filter(series=change.game.series, role=role, user__in=user_ids, until=None)
    rows.filter(since=change.table.place_in_series).delete()
    rows.update(until=change.table.place_in_series)
    change.game.roles -= {(role, user_id) for user_id in user_ids}
