"""Until now, a person on a shared device was known by its account, their name, and their order among namesakes."""

from collections import Counter
from itertools import groupby
from typing import Any

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def number_sharers(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    seats = apps.get_model("games", "Seat").objects
    local = seats.filter(kind="local").order_by("table__in_series", "id")
    numbered = []
    for _, rows in groupby(
        local.values_list("table__in_series", "id", "table", "user", "own_name"), lambda row: row[0]
    ):
        people: dict[Any, int] = {}
        namesakes: Counter[Any] = Counter()
        for _, seat_id, table, user, name in rows:
            namesakes[at_the_table := (table, user, name.casefold())] += 1
            person = people.setdefault((user, name.casefold(), namesakes[at_the_table]), len(people) + 1)
            numbered.append(seats.model(id=seat_id, person=person))
    seats.bulk_update(numbered, ["person"], batch_size=500)


class Migration(migrations.Migration):
    dependencies = [("games", "0026_sharers_and_shut_out_watchers")]
    operations = [migrations.RunPython(number_sharers, migrations.RunPython.noop)]
