from typing import Any

from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import Cast, Replace
from django.db.models.lookups import In

from accounts.models import User
from games.models import FormerSeat, Seat


def at_tables_of(accounts: QuerySet[User]) -> Q:
    """A filter for the staff log's entries about the tables at which these accounts sat."""
    seats, former = (
        model.objects.filter(user__in=accounts).values_list(_as_hex("table")) for model in (Seat, FormerSeat)
    )
    lookup: In[Any] = In(_as_hex("object_id"), seats.union(former, all=True))
    return Q(lookup)


def _as_hex(column: str) -> Replace:
    """The log stores ids as text with dashes, and SQLite stores a UUID without them."""
    return Replace(Cast(column, TextField()), Value("-"), output_field=TextField())
