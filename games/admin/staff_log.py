from typing import Any

from django.db.models import Q, QuerySet, TextField, Value
from django.db.models.functions import Cast, Replace
from django.db.models.lookups import In

from accounts.admin.staff_log import StaffLogAdmin
from accounts.models import User
from games.models import FormerSeat, Seat


class StaffLogWithTablesAdmin(StaffLogAdmin):
    def concerning(self, accounts: QuerySet[User]) -> Q:
        """Adds what was done to a whole table at which one of them sat."""
        seats, former = (
            model.objects.filter(user__in=accounts).values_list(_as_hex("table")) for model in (Seat, FormerSeat)
        )
        at_their_tables: In[Any] = In(_as_hex("object_id"), seats.union(former, all=True))
        return super().concerning(accounts) | Q(at_their_tables, note__account=None)


def _as_hex(column: str) -> Replace:
    """The log stores ids as text with dashes, and SQLite stores a UUID without them."""
    return Replace(Cast(column, TextField()), Value("-"), output_field=TextField())
