from typing import TypeVar

from django.contrib import messages
from django.db.models import Model, QuerySet
from django.http import HttpRequest

MOST_AT_ONCE = 200

Row = TypeVar("Row", bound=Model)


def at_most_a_batch(request: HttpRequest, selected: QuerySet[Row]) -> list[Row]:
    """Empty, with the cause shown, if there are too many or none."""
    rows = list(selected[: MOST_AT_ONCE + 1])
    if len(rows) > MOST_AT_ONCE:
        messages.error(request, f"Choose at most {MOST_AT_ONCE} at once. Nothing was changed.")
        return []
    if not rows:
        messages.error(request, "Those are no longer in this list. Nothing was changed.")
    return rows
