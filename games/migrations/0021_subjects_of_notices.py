from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models.functions import Cast, Concat, Replace, Substr

ABOUT_A_TABLE = ("your_turn", "match_started", "match_ended", "rematch_offered", "removed")


def fill_subjects(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """Every other type was sent by the app that keeps the table."""
    # SQLite stores a UUID without its dashes.
    digits = Replace(Cast("table_id", models.TextField()), models.Value("-"), output_field=models.TextField())
    groups = (("table:", 1, 8), ("-", 9, 4), ("-", 13, 4), ("-", 17, 4), ("-", 21, 12))
    parts = [part for before, start, length in groups for part in (models.Value(before), Substr(digits, start, length))]
    keeper = apps.get_model("games.Table").objects.filter(id=models.OuterRef("table_id")).values("in_series__keeper")
    for name in ("live.Notice", "live.QueuedNotice"):
        notices = apps.get_model(name).objects.filter(subject="", table_id__isnull=False)
        notices.filter(type__in=ABOUT_A_TABLE).update(subject=Concat(*parts, output_field=models.TextField()))
        notices.update(subject=models.Subquery(keeper))


class Migration(migrations.Migration):
    dependencies = [("games", "0020_move_notices_to_live"), ("live", "0002_subjects")]
    operations = [migrations.RunPython(fill_subjects, migrations.RunPython.noop)]
