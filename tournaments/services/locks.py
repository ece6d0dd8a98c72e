"""A tournament is locked first, then accounts, then tables.

A merge holds accounts and cannot wait for a tournament. So entrants and scores are added only while their accounts
are locked, and the tournament's own row is written last.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db.models import F

from accounts.models import User
from inbetween_api.db import database, transactions
from tournaments.models import Tournament
from tournaments.selectors.access import Checks, no_such_tournament, refuse, visible_tournament


class BusyError(Exception):
    pass


@contextmanager
def changing_tournament(
    tournament_id: UUID, *, as_user: User | None = None, waits: bool = True
) -> Iterator[Tournament]:
    """Lock and load a tournament, and store the fields that the block changes. `as_user` must be able to read it.

    Unless it `waits`, it raises `BusyError` if another transaction has the tournament.
    """
    with transactions.write_transaction():
        if waits:
            database.lock_names(f"tournament {tournament_id}")
        elif not database.lock_free_names([f"tournament {tournament_id}"]):
            raise BusyError
        found = Tournament.objects.filter(id=tournament_id)
        tournament = visible_tournament(tournament_id, as_user) if as_user else found.first()
        if tournament is None:
            raise no_such_tournament()
        before = vars(tournament).copy()
        yield tournament
        tournament.version = F("version") + 1
        tournament.save(update_fields=[name for name, value in before.items() if vars(tournament)[name] != value])


@contextmanager
def as_organiser(tournament_id: UUID, user: User | None) -> Iterator[Tournament]:
    """Like `changing_tournament`, for its organiser. None stands for staff, whose permissions the admin checks."""
    with changing_tournament(tournament_id, as_user=user) as tournament:
        if user:
            refuse(Checks(tournament, user).why_not_organise())
        yield tournament
