"""Which table an invite code leads to, and who is watching or banned."""

from typing import NamedTuple
from uuid import UUID

from typing_extensions import TypedDict

from accounts.models import User
from accounts.text import plain_code
from games import policy
from games.models import Access, Event, FormerInviteCode, FormerSeat, Role, Seat, Table, storage
from games.models.game import Game, name_suffixes
from games.models.table import INVITE_LENGTH, new_invite_code
from games.selectors import series
from inbetween_api.problems import Problem
from inbetween_api.sentences import say


def not_host() -> Problem:
    return Problem("not_host", say("Only the table's host may do that."))


def no_such_invite() -> Problem:
    return Problem(
        "not_found", say("No table has that invite code, or its host has closed it. Check it with the host.")
    )


def code_was_replaced() -> Problem:
    return Problem("not_found", say("The host has replaced the invite code. Ask for the new one."), reason="replaced")


class Invite(NamedTuple):
    code: str
    table_id: UUID
    """The table that the code was made for, which may have had rematches since."""


def find_invite(code: str) -> Invite:
    code = plain_code(code)
    if len(code) == INVITE_LENGTH:
        current = Table.objects.filter(invite_code=code).values_list("id", flat=True)
        former = FormerInviteCode.objects.filter(code=code).values_list("table_id", flat=True)
        if table_id := current.first() or former.first():
            return Invite(code, table_id)
    raise no_such_invite()


def invited_game(invite: Invite, viewer: User | None) -> Game:
    """The newest table of the invite's series. Raises unless the invite admits this viewer."""
    [origin] = storage.load_games([invite.table_id])
    require_open_invite(invite, origin, newest := series.newest_game(origin), viewer)
    return newest


def admits_newcomers(code: str, newest: Game) -> bool:
    """False once the code has been replaced, although it may still work for those who are in."""
    origin = Table.objects.filter(invite_code=code, place_in_series__gte=newest.series.codes_retired_before).first()
    return origin is not None and series.leads_on(origin, newest.table)


def unused_invite_code() -> str:
    while True:
        code = new_invite_code()
        former = FormerInviteCode.objects.filter(code=code).values("table_id")
        if not Table.objects.filter(invite_code=code).values("id").union(former).exists():
            return code


def require_open_invite(invite: Invite, origin: Game, newest: Game, user: User | None) -> None:
    require_not_removed(newest, user)
    is_open = series.leads_on(origin.table, newest.table) and _lets_in(invite, origin, newest, user)
    if not (newest.series.invites_open and policy.may_read(newest, user, invited=True)):
        raise no_such_invite()
    if not (is_open or newest.is_still_member(user)):
        raise code_was_replaced()


def _lets_in(invite: Invite, origin: Game, newest: Game, user: User | None) -> bool:
    """A code that a removal has retired admits only those who have been here before."""
    if invite.code != origin.table.invite_code:
        if not FormerInviteCode.objects.filter(code=invite.code, is_retired=True).exists():
            return False
    elif origin.table.place_in_series >= newest.series.codes_retired_before:
        return True
    here = {"user": user, "table__in_series": newest.series}
    roles = Access.objects.filter(user=user, series=newest.series).exclude(role=Role.SHUT_OUT)
    traces = (roles, Seat.objects.filter(**here), FormerSeat.objects.filter(**here))
    return user is not None and any(rows.exists() for rows in traces)


def require_may_create(host: User) -> None:
    if not policy.may_create(host):
        raise Problem("permission_denied", say("You may not create a table on this site. You can still join one."))


def require_not_removed(game: Game, user: User | None) -> None:
    if game.has_removed(user):
        raise Problem("removed", say("You were removed from this table. Only its host can let you back."))


class RemovedPerson(TypedDict):
    user_id: UUID
    name: str


class Watcher(RemovedPerson):
    pass


def removed_people(game: Game, host: User) -> list[RemovedPerson]:
    """In the order of their removal, each under the name that the table showed."""
    bans = Access.objects.filter(series=_newest_for_host(game, host).series, role=Role.REMOVED, until=None)
    rows = bans.filter(user__is_active=True).order_by("id").values_list("user", "name", "user__name")
    names = {user_id: name or account_name for user_id, name, account_name in rows}
    suffixes = name_suffixes(names.values())
    return [{"user_id": user_id, "name": name + next(suffixes)} for user_id, name in names.items()]


def watchers(game: Game, host: User) -> list[Watcher]:
    """The watchers of the series' newest table, except those who have since sat down."""
    newest = _newest_for_host(game, host)
    ids = newest.accounts_with(Role.WATCHER) - set(newest.present_accounts())
    accounts = User.objects.filter(id__in=ids, is_active=True).order_by("name", "id")
    return [{"user_id": account.id, "name": account.name} for account in accounts]


def _newest_for_host(game: Game, host: User) -> Game:
    newest = series.newest_game(game)
    require_not_removed(newest, host)
    if not policy.may_host(newest, host):
        raise not_host()
    return newest


def has_a_leaver_with_the_code(game: Game) -> bool:
    """True if someone left this waiting table by choice, and so still knows its invite code."""
    freed = Event.objects.filter(table=game.table, type="seat_freed").values_list("data", flat=True)
    leavers = {data["seat"]["user_id"] for data in freed if not data["seat"].get("removed")}
    members = {game.table.host_id, *(seat.user_id for seat in game.seats)}
    return bool(leavers - {None, *map(str, members)})
