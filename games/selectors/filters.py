from collections.abc import Sequence

from django.db.models import Q

OneOrSeveral = str | Sequence[str] | None


def values_of(given: OneOrSeveral) -> Sequence[str]:
    return [given] if given and isinstance(given, str) else given or []


def any_of(field: str, given: OneOrSeveral) -> Q:
    """With nothing given, it matches everything."""
    return Q(**{f"{field}__in": values_of(given)}) if given else Q()
