"""Gives everyone who has been in a club, or in a tournament with no club, an alias there."""

from collections.abc import Iterable
from typing import Any

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from accounts.text import folded
from clubs.selectors.names import numbered


def fill_aliases(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    aliases, entrants = apps.get_model("clubs", "Alias"), apps.get_model("tournaments", "Entrant").objects
    players = apps.get_model("games", "Seat").objects.filter(kind="player")

    def fill(scope: str, people: Iterable[Any], seats: Any) -> None:
        stored = dict(aliases.objects.filter(scope=scope).values_list("user", "folded_name"))
        taken, new = set(stored.values()), []
        for rows in people:
            for user_id, own in rows.filter(user__is_erased=False).values_list("user", "user__name"):
                if user_id not in stored:
                    name = numbered(own, taken)
                    stored[user_id] = key = folded(name)
                    taken.add(key)
                    new.append(aliases(scope=scope, user_id=user_id, name=name, folded_name=key))
                    if name != own:
                        seats.filter(user=user_id, own_name="").update(own_name=name, folded_name=key)
        aliases.objects.bulk_create(new, batch_size=500)

    for club in apps.get_model("clubs", "Club").objects.all():
        series = apps.get_model("clubs", "ClubSeries").objects.filter(club=club).values("series")
        seats = players.filter(table__in_series__in=series).order_by("id")
        fill(f"club:{club.id}", [club.members.order_by("joined_at", "id"), seats], seats)
    for tournament in apps.get_model("tournaments", "Tournament").objects.filter(club=None):
        scope = f"tournament:{tournament.id}"
        seats = players.filter(table__in_series__keeper=scope).order_by("id")
        fill(scope, [entrants.filter(tournament=tournament).order_by("id"), seats], seats)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0005_devices"), ("clubs", "0005_aliases_and_cards"), ("games", "0023_devices")]
    operations = [migrations.RunPython(fill_aliases, migrations.RunPython.noop)]
