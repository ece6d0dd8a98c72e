from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from accounts.searchable import fill_folded_names


def fold(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    fill_folded_names(apps.get_model("tournaments.Tournament").objects.all())


class Migration(migrations.Migration):
    dependencies = [
        ("tournaments", "0002_heats_taken_back"),
    ]

    operations = [
        migrations.AddField(
            model_name="tournament",
            name="folded_name",
            field=models.TextField(db_default="", default="", editable=False),
        ),
        migrations.RunPython(fold, migrations.RunPython.noop),
    ]
