"""The first of three steps. PostgreSQL cannot change a table's rows and its columns in one transaction."""

from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [("games", "0009_former_seats"), migrations.swappable_dependency(settings.AUTH_USER_MODEL)]

    operations = [
        migrations.CreateModel(
            name="Series",
            fields=[
                ("id", models.UUIDField(help_text="The same as its first table's.", primary_key=True, serialize=False)),
                (
                    "keeper",
                    models.CharField(
                        blank=True, help_text="If an app keeps its tables: that app's label.", max_length=80
                    ),
                ),
                (
                    "has_host",
                    models.BooleanField(
                        default=True, help_text="If not, the app seats the players and starts the match."
                    ),
                ),
                ("invites_open", models.BooleanField(default=True)),
                ("rematches_open", models.BooleanField(default=True)),
                (
                    "in_standings",
                    models.BooleanField(default=True, help_text="Its matches count in the site's standings."),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [models.Index(condition=~models.Q(keeper=""), fields=["keeper"], name="series_by_keeper")],
            },
        ),
        migrations.CreateModel(
            name="Access",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                ("series", models.ForeignKey("games.series", models.PROTECT, db_index=False, related_name="+")),
                ("user", models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="+")),
                (
                    "role",
                    models.CharField(
                        choices=[("watcher", "Watcher"), ("invited", "Invited"), ("removed", "Removed")], max_length=10
                    ),
                ),
                ("since", models.IntegerField(help_text="The place_in_series of the first table that it covers.")),
                (
                    "until",
                    models.IntegerField(help_text="That of the first table that it no longer covers.", null=True),
                ),
            ],
            options={
                "default_permissions": (),
                "indexes": [models.Index(fields=["series", "role"], name="access_by_series")],
                "constraints": [
                    models.UniqueConstraint(
                        condition=models.Q(until=None), fields=("series", "role", "user"), name="one_open_access"
                    )
                ],
            },
        ),
        migrations.AddField(
            model_name="table",
            name="in_series",
            field=models.ForeignKey("games.series", models.PROTECT, null=True, db_index=False, related_name="tables"),
        ),
        migrations.AddField(model_name="seat", name="net_chips", field=models.BigIntegerField(null=True)),
        migrations.AddField(
            model_name="seat",
            name="points",
            field=models.FloatField(help_text="Empty if the match was not rated for this seat.", null=True),
        ),
        migrations.AddField(
            model_name="seat",
            name="periods",
            field=models.JSONField(
                help_text="The periods whose standings include it. Empty once it is voided.", null=True
            ),
        ),
    ]
