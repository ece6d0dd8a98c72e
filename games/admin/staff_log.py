from typing import Any

from django.db.models import Q, QuerySet
from django.http import HttpRequest

from accounts.admin.staff_log import StaffLogAdmin
from accounts.models import User
from games.services.upkeep.staff_log import at_tables_of, at_tables_with_the_name


class StaffLogWithTablesAdmin(StaffLogAdmin):
    def get_search_results(self, request: HttpRequest, queryset: Any, search_term: str) -> tuple[Any, bool]:
        found, _ = super().get_search_results(request, queryset, search_term)
        return found | queryset.filter(at_tables_with_the_name(search_term)), False

    def concerning(self, accounts: QuerySet[User]) -> Q:
        """Adds what was done to a whole table at which one of them sat."""
        return super().concerning(accounts) | Q(at_tables_of(accounts), note__account=None)
