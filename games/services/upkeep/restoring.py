"""What a restore does to tables."""

from typing import Any

from games.models import OPEN_STATUSES, Table
from games.services import operations


def close_unfinished_tables(*, keep_playing: bool, **_: Any) -> str | None:
    """Each may have finished since the backup and revealed its secret, which predicts every card."""
    if keep_playing:
        return None
    table_ids = list(Table.objects.filter(status__in=OPEN_STATUSES).values_list("id", flat=True))
    for table_id in table_ids:
        operations.abandon(table_id=table_id)
    return f"Unfinished tables closed, with nobody blamed or rated: {len(table_ids)}."
