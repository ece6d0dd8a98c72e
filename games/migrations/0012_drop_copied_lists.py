from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0011_fill_series_access_and_points")]

    operations = [
        migrations.RemoveConstraint(model_name="table", name="one_table_per_place"),
        migrations.RemoveField(model_name="table", name="series"),
        migrations.RemoveField(model_name="table", name="watchers"),
        migrations.RemoveField(model_name="table", name="removed"),
        migrations.AlterField(
            model_name="table",
            name="in_series",
            field=models.ForeignKey("games.series", models.PROTECT, db_index=False, related_name="tables"),
        ),
        migrations.AlterField(
            model_name="table",
            name="rematch",
            field=models.ForeignKey("games.table", models.PROTECT, null=True, db_index=False, related_name="+"),
        ),
        migrations.AlterField(
            model_name="table",
            name="invites_reset_at",
            field=models.DateTimeField(help_text="When the host last reset the series' invites.", null=True),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.UniqueConstraint(fields=("in_series", "place_in_series"), name="one_table_at_each_place"),
        ),
        migrations.AlterField(
            model_name="notice",
            name="user",
            field=models.ForeignKey(
                settings.AUTH_USER_MODEL,
                models.SET_NULL,
                null=True,
                db_index=False,
                db_constraint=False,
                related_name="+",
            ),
        ),
    ]
