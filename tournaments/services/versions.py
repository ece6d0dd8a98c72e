"""Raises a tournament's version when something outside it changes what its viewers see."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db.models import F, Q

from accounts.models import User
from clubs.models import ClubRole
from clubs.selectors.members import current_members
from games.models.game import Game
from inbetween_api.db import transactions
from tournaments.models import Entrant, HeatTable, Tournament


def after_an_account_changes(*, user: User, **_: Any) -> None:
    entered = Entrant.objects.filter(Q(user=user) | Q(plays_on=user)).values_list("tournament", flat=True)
    # The owner of a club may be shown as the organiser.
    organised = Q(creator=user) | Q(club__in=current_members().filter(user=user, role=ClubRole.OWNER).values("club"))
    _raise([*entered, *Tournament.objects.filter(organised).values_list("id", flat=True)])


def after_a_void(*, game: Game, **_: Any) -> None:
    _raise(list(HeatTable.objects.filter(table=game.table).values_list("tournament", flat=True)))


def after_a_club_changes(*, club_id: UUID, **_: Any) -> None:
    _raise(list(Tournament.objects.filter(club=club_id).values_list("id", flat=True)))


def _raise(ids: list[UUID]) -> None:
    """Last of all, since a tournament's row is written only once every other lock is held."""
    if ids:
        transactions.before_commit(_write, ids)


def _write(lists: Sequence[list[UUID]]) -> None:
    for tournament_id in sorted(set().union(*lists)):
        Tournament.objects.filter(id=tournament_id).update(version=F("version") + 1)
