"""Makes the database itself refuse to edit turns, transfers and events.

SQLite drops a table's triggers when a migration rebuilds it, so such a migration must add them again.
It has no TRUNCATE either, so `flush` needs DELETE there; `audit` finds a deleted row.
"""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

TABLES = ("games_turn", "games_transfer", "games_event")


def add_triggers(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute(
            "CREATE FUNCTION games_refuse_edit() RETURNS trigger LANGUAGE plpgsql AS $$"
            " BEGIN RAISE integrity_constraint_violation USING MESSAGE = TG_TABLE_NAME || ' is append-only'; END $$"
        )
        trigger = "BEFORE UPDATE OR DELETE ON {0} FOR EACH ROW EXECUTE FUNCTION games_refuse_edit()"
    else:
        trigger = "BEFORE UPDATE ON {0} BEGIN SELECT RAISE(ABORT, '{0} is append-only'); END"
    for table in TABLES:
        schema_editor.execute(f"CREATE TRIGGER {table}_append_only {trigger.format(table)}")


def drop_triggers(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    if schema_editor.connection.vendor == "postgresql":
        schema_editor.execute("DROP FUNCTION games_refuse_edit CASCADE")
    else:
        for table in TABLES:
            schema_editor.execute(f"DROP TRIGGER {table}_append_only")


class Migration(migrations.Migration):
    dependencies = [("games", "0001_initial")]
    operations = [migrations.RunPython(add_triggers, drop_triggers)]
