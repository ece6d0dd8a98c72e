from collections.abc import Callable, Sequence
from datetime import UTC, datetime, tzinfo
from uuid import UUID

from django.db.models import Q

OneOrSeveral = str | Sequence[str] | None


def values_of(given: OneOrSeveral) -> Sequence[str]:
    return [given] if given and isinstance(given, str) else given or []


def any_of(field: str, given: OneOrSeveral) -> Q:
    """With nothing given, it matches everything."""
    return Q(**{f"{field}__in": values_of(given)}) if given else Q()


def started_between(zone: tzinfo, since: datetime | None = None, until: datetime | None = None) -> Q:
    """For tables or seats. A time with no offset is in `zone`."""

    def placed(moment: datetime) -> datetime:
        # The first and last days that there are may not exist in UTC.
        earliest, latest = datetime.min.replace(tzinfo=UTC), datetime.max.replace(tzinfo=UTC)
        return min(max(moment.replace(tzinfo=moment.tzinfo or zone), earliest), latest)

    bounds = {"started_at__gte": since, "started_at__lte": until}
    return Q(**{lookup: placed(moment) for lookup, moment in bounds.items() if moment})


of_apps: dict[str, Callable[[UUID], Q]] = {}
"""Filters that apps add to an account's lists, by parameter. Each takes an id, and gives a filter for seats."""
