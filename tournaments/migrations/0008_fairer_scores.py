"""Tournaments that are over keep their standings. In the others, a no-show or a leaver loses that heat's net chips."""

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def mark_and_rescore(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    tournaments, scores = (apps.get_model("tournaments", name).objects for name in ("Tournament", "Score"))
    tournaments.filter(status__in=("finished", "cancelled")).update(has_old_ranking=True)
    scores.filter(outcome__in=("no_show", "left"), heat_table__tournament__has_old_ranking=False).update(net_chips=0)


class Migration(migrations.Migration):
    dependencies = [("tournaments", "0007_pauses_and_replays")]
    operations = [migrations.RunPython(mark_and_rescore, migrations.RunPython.noop)]
