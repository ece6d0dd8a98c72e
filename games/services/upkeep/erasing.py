"""Removes an erased account's names from its seats, the staff log and other accounts' cached responses."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import Any

from django.db import InterfaceError, OperationalError
from django.db.models import Q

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
    transactions.after_writing(partial(_wipe_from_answers, user, names))


def _wipe_from_answers(user: User, names: Collection[str]) -> None:
    """Runs after the commit, when no new response can have the names. If it fails, the responses expire in a day."""
    # A merged guest's seats are now the account's, but an earlier response has the guest's id.
    accounts = User.objects.filter(Q(id=user.id) | Q(merged_into=user)).values_list("id", flat=True)
    ids = set(map(str, accounts))
    tables = (model.objects.filter(user=user).values("table") for model in (Seat, FormerSeat))

    def is_theirs(seat: dict[str, Any]) -> bool:
        on_their_device = seat.get("kind") == SeatKind.LOCAL and {seat["name"], without_suffix(seat["name"])} & {*names}
        return seat.get("user_id") in ids or bool(on_their_device)

    def wiped(part: Any) -> Any:
        if isinstance(part, list):
            return list(map(wiped, part))
        if not isinstance(part, dict):
            return part
        if "name" in part and is_theirs(part):
            return part | {"name": DELETED_NAME}
        return {field: wiped(value) for field, value in part.items()}

    with suppress(OperationalError, InterfaceError):
        idempotency.rewrite_answers(Q(about__in=accounts.union(*tables, all=True)), wiped)
