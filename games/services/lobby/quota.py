from uuid import UUID

from django.conf import settings

from accounts.models import User
from games.selectors.tables import open_table_ids
from inbetween_api.problems import Problem
from inbetween_api.sentences import say

MOST_OPEN_TABLES = 100


def has_room_for_a_table(user: User, table_id: UUID | None = None) -> bool:
    """A table that the account is already part of takes no more room."""
    return not settings.RATE_LIMITS or len(set(open_table_ids(user)) - {table_id}) < MOST_OPEN_TABLES


def require_room_for_a_table(user: User, table_id: UUID | None = None) -> None:
    """Call with the account locked."""
    if not has_room_for_a_table(user, table_id):
        raise Problem(
            "too_many_tables",
            say("You are at {count} open tables. Finish, leave or cancel one.", count=MOST_OPEN_TABLES),
        )
