"""A stored copy of a name for searching. `icontains` folds only ASCII on SQLite, and on PostgreSQL in the C locale."""

from itertools import islice
from typing import Any, Self

from django.db import models
from django.db.models import Q, QuerySet

from accounts.text import folded

MOST_SEARCH_LENGTH = 255


class Searchable(models.Model):
    folded_name = models.TextField(default="", db_default="", editable=False)
    searched_by = "name"

    class Meta:
        abstract = True

    def save(self, *args: Any, **kwargs: Any) -> None:
        if self.searched_by in (fields := kwargs.get("update_fields") or ()):
            kwargs["update_fields"] = {*fields, "folded_name"}
        self.refolded()
        super().save(*args, **kwargs)

    def refolded(self) -> Self:
        """Call it before a write that does not go through `save`."""
        self.folded_name = folded(getattr(self, self.searched_by))
        return self


def name_holds(text: str, of: str = "") -> Q:
    """A filter for the rows whose name has this text in it. `of` is the path to a related row's name."""
    words = folded(text[:MOST_SEARCH_LENGTH])
    return Q((f"{of}__folded_name__contains".removeprefix("__"), words)) if words else Q(pk__in=())


def fill_folded_names(rows: QuerySet[Any], name: Any = "name") -> None:
    """For migrations, whose models have no methods."""
    names = iter(list(rows.values_list("pk", name)))
    while batch := [rows.model(pk=pk, folded_name=folded(text)) for pk, text in islice(names, 500)]:
        rows.model._base_manager.bulk_update(batch, ["folded_name"])
