from collections.abc import Iterator
from datetime import date, datetime, time
from typing import Any

from django.contrib import admin
from django.db.models import QuerySet
from django.http import HttpRequest
from django.utils import timezone

_BOUNDS = {"since": ("gte", time.min), "until": ("lte", time.max)}


class BetweenDays(admin.DateFieldListFilter):
    """Django's own choices, such as today, and any span of days in the site's time zone."""

    template = "admin/between_days.html"

    def expected_parameters(self) -> list[str | None]:
        return [*super().expected_parameters(), *_BOUNDS]

    def queryset(self, request: HttpRequest, queryset: QuerySet[Any]) -> QuerySet[Any] | None:
        for name, (lookup, time_of_day) in _BOUNDS.items():
            self.used_parameters.pop(name, None)
            if day := request.GET.get(name, "").strip():
                moment = datetime.combine(date.fromisoformat(day), time_of_day, timezone.get_current_timezone())
                queryset = queryset.filter(**{f"{self.field_path}__{lookup}": moment})
        return super().queryset(request, queryset)

    def choices(self, changelist: Any) -> Iterator[Any]:
        self.days = {name: changelist.params.get(name, "") for name in _BOUNDS}
        self.others = {
            name: value for name, value in changelist.params.items() if name not in self.expected_parameters()
        }
        for choice, (_, parameters) in zip(super().choices(changelist), self.links, strict=True):
            query = changelist.get_query_string(parameters, [self.field_generic, *_BOUNDS])
            yield {**choice, "query_string": query, "selected": choice["selected"] and not any(self.days.values())}
