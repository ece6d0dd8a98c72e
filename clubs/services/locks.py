"""A club's settings and members change only under its lock. `games.services.locks` gives the order of locks.

Someone joins or leaves only with their account locked too, so that lock alone keeps them in the club.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from accounts.models import User
from clubs.models import Club
from clubs.selectors.members import require_organiser
from inbetween_api.db import database, transactions


def lock_clubs(*ids: UUID) -> None:
    database.lock_names(*(f"club {club_id}" for club_id in ids))


@contextmanager
def organising(club_id: UUID, by: User | None) -> Iterator[Club]:
    """Lock and load a club for its owner or an organiser. `by` is None for staff, whom the admin checks."""
    with transactions.write_transaction():
        lock_clubs(club_id)
        if by:
            require_organiser(club_id, by)
        yield Club.objects.get(id=club_id)
