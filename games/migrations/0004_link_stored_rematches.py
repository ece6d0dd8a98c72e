"""Gives each stored rematch its place in its series. It is apart from 0003, as PostgreSQL cannot do both at once."""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def link_rematches(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    tables = apps.get_model("games", "Table").objects.using(schema_editor.connection.alias)
    links = tables.filter(rematch__isnull=False).values_list(
        "id", "visibility", "rematch", "rematch__visibility", "rematch__created_at"
    )
    following = {table_id: link for table_id, *link in links}
    for first_id in following.keys() - {link[1] for link in following.values()}:
        table_id, place, reset_at = first_id, 0, None
        while table_id in following:
            visibility, rematch_id, new_visibility, created_at = following[table_id]
            if (visibility, new_visibility) == ("public", "private"):
                reset_at = created_at
            place += 1
            tables.filter(id=rematch_id).update(
                previous=table_id, series=first_id, place_in_series=place, invites_reset_at=reset_at
            )
            table_id = rematch_id


class Migration(migrations.Migration):
    dependencies = [("games", "0003_series_and_consent")]
    operations = [migrations.RunPython(link_rematches, migrations.RunPython.noop)]
