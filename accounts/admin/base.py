from typing import Any

from django.contrib import admin
from django.core.exceptions import BadRequest
from django.db import DataError
from django.http import HttpRequest


class RefusesOddFilters(admin.ModelAdmin):  # type: ignore[type-arg]
    def get_changelist_instance(self, request: HttpRequest) -> Any:
        """Django checks a filter's value as it builds the query, but some fail only as that is run."""
        try:
            return super().get_changelist_instance(request)
        except (ValueError, TypeError, OverflowError, DataError):
            raise BadRequest("A filter's value is out of range.") from None
