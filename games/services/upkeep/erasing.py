"""Removes an erased account's names from its seats, the staff log and other accounts' cached responses."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import Any
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.db.models import Q, QuerySet

from accounts import idempotency
from accounts.models import User
from accounts.services import DELETED_NAME, wipe_from_staff_log
from games.models import FormerSeat, Seat, SeatKind
from games.models.game import without_suffix
from games.services.lobby import membership
from games.services.upkeep.staff_log import at_tables_of
from inbetween_api.db import transactions


def wipe_names(*, user: User, names: Collection[str], **_: Any) -> None:
    names = {*names, *user.seats.exclude(own_name="").values_list("own_name", flat=True)}
    wipe_from_staff_log(user, names, also=at_tables_of(User.objects.filter(id=user.id)))
    membership.erase_names(user=user)
    # A merged guest's seats are now the account's, but an earlier response has the guest's id.
    tables = (model.objects.filter(user=user).values("table") for model in (Seat, FormerSeat))
    wipe_from_answers(user, names, Q(about__in=_with_merged_guests(user).union(*tables, all=True)))


def _with_merged_guests(user: User) -> QuerySet[User, UUID]:
    return User.objects.filter(Q(id=user.id) | Q(merged_into=user)).values_list("id", flat=True)


def wipe_from_answers(user: User, names: Collection[str], which: Q) -> None:
    transactions.after_writing(partial(_wipe_from_answers, user, names, which))


def _wipe_from_answers(user: User, names: Collection[str], which: Q) -> None:
    """Runs after the commit, when no new response can have the names. If it fails, the responses expire in a day."""
    ids = set(map(str, _with_merged_guests(user)))

    def is_theirs(part: dict[str, Any], field: str) -> bool:
        if field != "name":
            return field.endswith("_name") and part.get(field.removesuffix("_name")) in ids
        on_their_device = part.get("kind") == SeatKind.LOCAL and {part["name"], without_suffix(part["name"])} & {*names}
        return part.get("user_id") in ids or bool(on_their_device)

    def wiped(part: Any) -> Any:
        if isinstance(part, list):
            return list(map(wiped, part))
        if not isinstance(part, dict):
            return part
        return {field: DELETED_NAME if is_theirs(part, field) else wiped(value) for field, value in part.items()}

    with suppress(OperationalError, InterfaceError):
        idempotency.rewrite_answers(which, wiped)
