"""Removes an erased account's names from its seats, the staff log and other accounts' cached responses."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import Any
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.db.models import Q, QuerySet
from django.utils import timezone

from accounts import idempotency
from accounts.models import User
from accounts.services import DELETED_NAME, wipe_from_staff_log
from games.models import FormerSeat, Seat, SeatKind
from games.models.game import without_suffix
from games.services.lobby import membership
from games.services.upkeep.staff_log import at_tables_of
from inbetween_api.db import transactions

_MOST_TABLES = 200
"""The most tables whose cached responses are scanned for shared-device names. The account's own id is always found."""


def wipe_names(*, user: User, names: Collection[str], **_: Any) -> None:
    seats, left = Seat.objects.filter(user=user), FormerSeat.objects.filter(user=user)
    names = {*names, *seats.exclude(name="").values_list("name", flat=True)}
    wipe_from_staff_log(user, names, also=at_tables_of(User.objects.filter(id=user.id)))
    membership.erase_names(user=user)
    lately = Q(table__updated_at__gte=timezone.now() - idempotency.KEPT_FOR)
    shared = [*_tables_of(seats.filter(lately, kind=SeatKind.LOCAL)), *_tables_of(left.filter(lately))]
    transactions.after_writing(partial(_wipe_from_answers, user, names, set(shared[:_MOST_TABLES])))


def _tables_of(seats: QuerySet[Any]) -> list[UUID]:
    return list(seats.values_list("table", flat=True).distinct())


def _wipe_from_answers(user: User, names: Collection[str], shared_tables: set[UUID]) -> None:
    """Runs after the commit, when no new response can have the names. If it fails, the responses expire in a day."""

    def is_theirs(seat: dict[str, Any]) -> bool:
        on_their_device = seat.get("kind") == SeatKind.LOCAL and {seat["name"], without_suffix(seat["name"])} & {*names}
        return seat.get("user_id") == str(user.id) or bool(on_their_device)

    def wiped(part: Any) -> Any:
        if isinstance(part, list):
            return list(map(wiped, part))
        if not isinstance(part, dict):
            return part
        if "name" in part and is_theirs(part):
            return part | {"name": DELETED_NAME}
        return {field: wiped(value) for field, value in part.items()}

    with suppress(OperationalError, InterfaceError):
        idempotency.rewrite_answers({user.id, *shared_tables}, wiped, since=user.date_joined)
