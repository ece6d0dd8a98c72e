"""Joining and watching by invite, and the host's control of codes and bans. All act on a series' newest table."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from accounts.models import User
from games.models import NoticeType, Role, Status
from games.selectors.access import Invite, require_not_removed, require_open_invite
from games.services import consent
from games.services.change import Change, changing, changing_newest
from games.services.lobby import admission, seating
from inbetween_api.problems import Problem, invalid
from inbetween_api.sentences import say


def join(
    *, invite: Invite, user: User, name: str | None = None, seat: int | None = None, client_seed: str | None = None
) -> Change:
    with _invited(invite, user) as (change, sees_from):
        admission.admit(change, user, invited=True, name=name, number=seat)
        admission.give_role(change, Role.INVITED, user.id, sees_from=sees_from)
        if client_seed and change.table.status != Status.WAITING:
            raise invalid({"client_seed": say("The cards of this match are fixed already, so it takes no more seeds.")})
        seating.add_seed(change, user, client_seed)
        seating.start_if_ready(change)
    return change


def watch(*, invite: Invite, user: User) -> Change:
    with _invited(invite, user) as (change, sees_from):
        admission.add_watcher(change, user, invite.code, sees_from)
    return change


def stop_watching(*, invite: Invite, user: User) -> None:
    with changing(invite.table_id) as origin, changing_newest(origin) as newest:
        if user.id not in newest.game.accounts_with(Role.WATCHER):
            raise Problem("not_found", say("You are not watching this table."))
        admission.end_role(newest, Role.WATCHER, [user.id])
        # The event has no fields, but it makes every open stream check that its reader may still read.
        newest.journal.announce_fields()


def replace_code(*, table_id: UUID, user: User) -> Change:
    with _hosted(table_id, user) as change:
        admission.close_earlier_ways_in(change, new_code=True)
    return change


def let_back(*, table_id: UUID, user: User, removed_id: UUID) -> None:
    with _hosted(table_id, user) as change:
        if removed_id not in change.game.accounts_with(Role.REMOVED):
            raise Problem("not_found", say("That account is not shut out of this table."))
        admission.end_role(change, Role.REMOVED, [removed_id])
        # The event has no fields. It tells the player's open page to ask again what they can do.
        change.journal.announce_fields()
        change.journal.notify(NoticeType.LET_BACK, removed_id)


@contextmanager
def _invited(invite: Invite, user: User) -> Iterator[tuple[Change, int]]:
    """The newest table, and the place from which this invite shows the series."""
    with changing(invite.table_id, locking=user) as origin, changing_newest(origin) as newest:
        require_open_invite(invite, origin.game, newest.game, user)
        yield newest, origin.table.shows_series_from


@contextmanager
def _hosted(table_id: UUID, user: User) -> Iterator[Change]:
    with changing(table_id, as_user=user) as origin, changing_newest(origin) as newest:
        require_not_removed(newest.game, user)
        newest.require_host(user)
        consent.confirm(newest, user.id)
        yield newest
