"""Why someone is where they are at a table, and what they can do. It asks the checks that the services use."""

from collections.abc import Callable
from typing import Annotated, Any
from uuid import UUID

from typing_extensions import Doc, TypedDict

from accounts.models import User
from games import policy
from games.models import Access, Departure, FormerSeat, Role, SeatKind, Status, storage
from games.models.game import Game
from games.selectors import series, snapshot
from games.selectors.access import admits_newcomers, find_invite, invited_game
from games.selectors.starting import absent_seats, require_playable
from games.selectors.tables import no_such_table, require_a_way_to_rematch, why_hidden
from inbetween_api.problems import Problem

LostSeat = Annotated[str | None, Doc("Why the caller's seat there is gone: `left`, `removed` or `started_without`.")]


class WaysToStart(TypedDict):
    """Each is true if `start/` would work, with the body that is given here."""

    start_as_seated: Annotated[bool, Doc("`fill_with_bots: false`.")]
    start_filled: Annotated[bool, Doc("No fields. It is false if no seat is free.")]
    start_without_absent: Annotated[bool, Doc("`drop_unconfirmed` and no filling. It is false if nobody is absent.")]
    start_replacing_absent: Annotated[bool, Doc("The same with `replace_unconfirmed`.")]


class Abilities(WaysToStart):
    read: bool
    sit: Annotated[bool, Doc("With `seats/`.")]
    manage: Annotated[bool, Doc("Change the waiting table and its seats, or cancel it.")]
    hurry_host: bool
    open_rematch: Annotated[bool, Doc("`rematch/` would make a new table.")]
    join_rematch: Annotated[bool, Doc("`rematch/` would give a seat at the table that `rematch` describes.")]
    join: Annotated[bool, Doc("Take a seat at the series' newest table, with `invite_code`.")]
    take_over: Annotated[bool, Doc("Take over a computer there, with `invite_code`.")]
    watch: Annotated[bool, Doc("The caller cannot read that table yet, but could watch it with `invite_code`.")]


class NextTable(TypedDict):
    id: UUID
    status: Status
    was_cancelled: bool
    can_read: bool
    lost_seat: LostSeat


class ViewerDocument(TypedDict):
    role: Annotated[str, Doc("`player` with a seat, `host` with none, `watcher`, or else `visitor`.")]
    lost_seat: LostSeat
    banned: Annotated[bool, Doc("The caller was removed from the series, and has not been let back.")]
    invite_code: Annotated[str | None, Doc("A code that the caller has had before, and that still admits them.")]
    invite_is_current: Annotated[bool, Doc("`invite_code` admits newcomers too, so it can be passed on.")]
    rematch: Annotated[NextTable | None, Doc("The series' newest table, if it is a later one and open to the caller.")]
    kept_by: Annotated[str | None, Doc("The label of the app that keeps the table, such as `club:{id}`.")]
    absent_sharers: Annotated[list[str], Doc("Who has played on the caller's device, and may be given a `local` seat.")]
    can: Abilities


def viewer_document(table_id: UUID, user: User | None) -> ViewerDocument:
    """Someone who has lost their seat is told why, even if they may no longer read the table."""
    game = storage.load_game(table_id)
    if game is None:
        raise no_such_table()
    can_read, lost_seat = policy.may_read(game, user), _lost_seat(game, user)
    if not (can_read or lost_seat):
        raise why_hidden(game, user)
    newest = series.newest_game(game)
    code = _working_code(game, user)
    invite = snapshot.invite_document(newest, user) if code else None
    is_waiting, reads_newest = game.table.status == Status.WAITING, policy.may_read(newest, user)
    may_rematch = user is not None and _passes(require_a_way_to_rematch, game, newest, user)
    has_a_rematch = series.has_a_rematch(game.table, newest.table)
    has_room = newest.table.status == Status.WAITING and newest.has_room_for_the_invited
    sharers = series.absent_sharers(game, user) if user and is_waiting and game.has_room_for_the_invited else []
    return {
        "role": _role(game, user),
        "lost_seat": lost_seat,
        "banned": newest.has_removed(user),
        "invite_code": code,
        "invite_is_current": code is not None and admits_newcomers(code, newest),
        "rematch": _next_table(newest, user) if newest is not game and (code or reads_newest) else None,
        "kept_by": game.series.keeper or None,
        "absent_sharers": list(dict.fromkeys(seat.own_name for seat in sharers)),
        "can": {
            **_ways_to_start(game, user),
            "read": can_read,
            "sit": is_waiting and not game.is_full and not game.has_seated(user) and policy.may_sit(game, user),
            "manage": is_waiting and user is not None and policy.may_host(game, user),
            "hurry_host": is_waiting and _may_hurry_host(game, user),
            "open_rematch": may_rematch and not has_a_rematch and _may_create(game, user),
            "join_rematch": may_rematch and not newest.table.is_over and (newest.is_still_member(user) or has_room),
            "join": bool(invite and invite["can_join"]),
            "take_over": bool(invite and invite["can_take_over"]),
            "watch": bool(code) and not reads_newest and not newest.table.was_cancelled,
        },
    }


def _passes(check: Callable[..., object], *arguments: Any) -> bool:
    try:
        check(*arguments)
    except Problem:
        return False
    return True


def _role(game: Game, user: User | None) -> str:
    if user and game.seats_played_by(user.id):
        return "player"
    if game.is_host(user):
        return "host"
    return "watcher" if user and user.id in game.accounts_with(Role.WATCHER) else "visitor"


def _lost_seat(game: Game, user: User | None) -> str | None:
    if user is None or game.seats_held_by(user.id):
        return None
    if seats := [seat for seat in game.seats if seat.user_id == user.id]:
        return Departure.REMOVED if any(seat.was_removed for seat in seats) else Departure.LEFT
    # A host who frees a seat of their own, or on their own device, is still at the table.
    former = FormerSeat.objects.filter(user=user, table=game.table).values_list("why", flat=True)
    return None if game.is_host(user) else former.first() or None


def _next_table(newest: Game, user: User | None) -> NextTable:
    return {
        "id": newest.table.id,
        "status": Status(newest.table.status),
        "was_cancelled": newest.table.was_cancelled,
        "can_read": policy.may_read(newest, user),
        "lost_seat": _lost_seat(newest, user),
    }


def _working_code(game: Game, user: User | None) -> str | None:
    if user is None:
        return None
    watching = Access.objects.filter(series=game.series, user=user, role=Role.WATCHER, until=None)
    left = FormerSeat.objects.filter(user=user, table__in_series=game.series)
    known = [game.table.invite_code] if policy.may_see_invite_code(game, user) else []
    known += watching.values_list("invite_code", flat=True).union(left.values_list("invite_code", flat=True))
    return next((code for code in known if code and _passes(invited_game, find_invite(code), user)), None)


def _may_create(game: Game, user: User | None) -> bool:
    return user is not None and (bool(game.series.keeper) or policy.may_create(user))


def _may_hurry_host(game: Game, user: User | None) -> bool:
    is_awaited = game.series.has_host and game.table.host_confirmed and not game.table.host_deadline
    return is_awaited and game.is_member(user) and not game.is_host(user)


def _ways_to_start(game: Game, user: User | None) -> WaysToStart:
    table = game.table
    starter = user.id if user and table.status == Status.WAITING and policy.may_start(game, user) else None
    # Starting confirms the caller's own seats.
    absent = [seat for seat in absent_seats(game) if seat.user_id != starter]
    seated = [seat.kind != SeatKind.BOT for seat in game.seats]
    present = [seat.kind != SeatKind.BOT for seat in game.seats if seat not in absent]

    def works(people: list[bool], computers: int = 0) -> bool:
        return starter is not None and _passes(require_playable, table, people + [False] * computers)

    return {
        "start_as_seated": works(seated),
        "start_filled": not game.is_full and works(seated, table.rules["seats"] - len(seated)),
        "start_without_absent": bool(absent) and works(present),
        "start_replacing_absent": bool(absent) and works(present, len(absent)),
    }
