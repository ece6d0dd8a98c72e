"""What people are called in a `scope`: the keeper label of a club, or of a tournament that has no club."""

from collections.abc import Container, Iterable
from itertools import count
from uuid import UUID

from django.db.models import OuterRef, Q, QuerySet, Subquery
from django.db.models.functions import Coalesce

from accounts.models import User
from accounts.selectors import as_id
from accounts.text import folded
from clubs.models import KEEPER_PREFIX, Alias, ClubSeries
from games.models import Seat, SeatKind
from inbetween_api.http.fields import MOST_NAME_LENGTH


def names_in(scope: str, user_ids: Iterable[UUID | None]) -> dict[UUID, str]:
    """Someone with no alias there, such as an erased account, goes by their account's name."""
    alias = Subquery(Alias.objects.filter(scope=scope, user=OuterRef("id")).values("name"))
    ids = set(filter(None, user_ids))
    return dict(User.objects.filter(id__in=ids).values_list("id", Coalesce(alias, "name"))) if ids else {}


def with_suffix(name: str, suffix: str) -> str:
    return name[: MOST_NAME_LENGTH - len(suffix)] + suffix


def numbered(name: str, taken: Container[str]) -> str:
    """The first of "Maya", "Maya (2)" and so on that is free. `taken` holds folded names."""
    suffixes = ("" if number == 1 else f" ({number})" for number in count(1))
    names = (with_suffix(name, suffix) for suffix in suffixes)
    return next(each for each in names if folded(each) not in taken)


def seats_in(scope: str, user_id: UUID) -> QuerySet[Seat]:
    of_the_club = ClubSeries.objects.filter(club=as_id(scope.removeprefix(KEEPER_PREFIX))).values("series")
    is_there = Q(table__in_series__keeper=scope) | Q(table__in_series__in=of_the_club)
    return Seat.objects.filter(is_there, user=user_id, kind=SeatKind.PLAYER)
