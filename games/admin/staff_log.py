from django.db.models import Q, QuerySet

from accounts.admin.staff_log import StaffLogAdmin
from accounts.models import User
from games.services.upkeep.staff_log import at_tables_of


class StaffLogWithTablesAdmin(StaffLogAdmin):
    def concerning(self, accounts: QuerySet[User]) -> Q:
        """Adds what was done to a whole table at which one of them sat."""
        return super().concerning(accounts) | Q(at_tables_of(accounts), note__account=None)
