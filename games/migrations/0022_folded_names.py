from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

from accounts.searchable import fill_folded_names


def fold(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    fill_folded_names(apps.get_model("games.Table").objects.all())
    fill_folded_names(apps.get_model("games.Seat").objects.exclude(own_name=""), "own_name")


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0021_subjects_of_notices"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.RemoveIndex(
            model_name="seat",
            name="seat_named",
        ),
        migrations.RenameField(
            model_name="seat",
            old_name="name",
            new_name="own_name",
        ),
        migrations.AddField(
            model_name="seat",
            name="folded_name",
            field=models.TextField(db_default="", default="", editable=False),
        ),
        migrations.AddField(
            model_name="table",
            name="folded_name",
            field=models.TextField(db_default="", default="", editable=False),
        ),
        migrations.RunPython(fold, migrations.RunPython.noop),
        migrations.AddIndex(
            model_name="seat",
            index=models.Index(
                condition=models.Q(models.Q(("own_name", ""), _negated=True), models.Q(("kind", "bot"), _negated=True)),
                fields=["folded_name"],
                name="seat_named",
            ),
        ),
    ]
