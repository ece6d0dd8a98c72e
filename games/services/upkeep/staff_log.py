from typing import Any

from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import Cast, Replace
from django.db.models.lookups import In

from accounts.models import User
from accounts.searchable import name_holds
from games.models import FormerSeat, Seat
from games.models.seat import NAMED_PERSON


def at_tables_of(accounts: QuerySet[User]) -> Q:
    """A filter for the staff log's entries about the tables at which these accounts sat."""
    seats, former = (
        model.objects.filter(user__in=accounts).values_list(_as_hex("table")) for model in (Seat, FormerSeat)
    )
    return _about(seats.union(former, all=True))


def at_tables_with_the_name(text: str) -> Q:
    """The same for the tables at which someone played under such a name, which was not their account's."""
    return _about(Seat.objects.filter(NAMED_PERSON, name_holds(text)).values_list(_as_hex("table")))


def _about(table_ids: QuerySet[Any, Any]) -> Q:
    lookup: In[Any] = In(_as_hex("object_id"), table_ids)
    return Q(lookup)


def _as_hex(column: str) -> Replace:
    """The log stores ids as text with dashes, and SQLite stores a UUID without them."""
    return Replace(Cast(column, TextField()), Value("-"), output_field=TextField())
