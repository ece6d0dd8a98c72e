"""Takes an erased account's names off its seats, and out of what others have stored."""

from collections.abc import Collection
from contextlib import suppress
from functools import partial
from typing import Any
from uuid import UUID

from django.db import InterfaceError, OperationalError
from django.utils import timezone

from accounts import idempotency
from accounts.models import User
from accounts.services import DELETED_NAME, wipe_from_staff_log
from games.models import Seat, SeatKind
from games.models.game import without_suffix
from games.services import membership
from inbetween_api import database


def wipe_names(*, user: User, names: Collection[str], **_: Any) -> None:
    seats = Seat.objects.filter(user=user)
    names = {*names, *seats.exclude(name="").values_list("name", flat=True)}
    wipe_from_staff_log(user, names, object_ids=[str(each) for each in seats.values_list("table", flat=True)])
    membership.erase_names(user=user)
    shared = seats.filter(kind=SeatKind.LOCAL, table__updated_at__gte=timezone.now() - idempotency.KEPT_FOR)
    database.after_writing(partial(_wipe_from_answers, user, names, set(shared.values_list("table", flat=True))))


def _wipe_from_answers(user: User, names: Collection[str], shared_tables: set[UUID]) -> None:
    """After the commit, from when no new answer can hold a name. If this fails, the answers expire within a day."""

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
