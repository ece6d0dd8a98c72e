import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0002_append_only_history"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="FormerInviteCode",
            fields=[
                ("code", models.CharField(max_length=8, primary_key=True, serialize=False)),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="seat",
            name="arrival",
            field=models.CharField(
                choices=[("chosen", "Chosen"), ("filler", "Filler"), ("kept", "Kept"), ("quick_match", "Quick Match")],
                db_default="chosen",
                default="chosen",
                max_length=12,
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="confirmed",
            field=models.BooleanField(db_default=True, default=True, help_text="Its person has agreed to this match."),
        ),
        migrations.AddField(
            model_name="seat",
            name="takeover",
            field=models.JSONField(
                help_text="If a person took it over: the computer's seat at that moment.", null=True
            ),
        ),
        migrations.AddField(
            model_name="seat",
            name="was_removed",
            field=models.BooleanField(db_default=False, default=False),
        ),
        migrations.AddField(
            model_name="table",
            name="host_confirmed",
            field=models.BooleanField(db_default=True, default=True, help_text="Here, as a host may have no seat."),
        ),
        migrations.AddField(
            model_name="table",
            name="host_deadline",
            field=models.DateTimeField(help_text="When a hurried host becomes unconfirmed.", null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="invites_reset_at",
            field=models.DateTimeField(help_text="When the host last closed the earlier ways in.", null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="place_in_series",
            field=models.IntegerField(db_default=0, default=0),
        ),
        migrations.AddField(
            model_name="table",
            name="previous",
            field=models.ForeignKey(
                db_index=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.table",
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="quick_match",
            field=models.BooleanField(db_default=True, default=True),
        ),
        migrations.AddField(
            model_name="table",
            name="removed",
            field=models.JSONField(db_default=[], default=list, help_text="Accounts that may not come back."),
        ),
        migrations.AddField(
            model_name="table",
            name="seats_offered",
            field=models.SmallIntegerField(help_text="If the table started with fewer: how many it had.", null=True),
        ),
        migrations.AddField(
            model_name="table",
            name="series",
            field=models.ForeignKey(
                db_index=False,
                help_text="Of a rematch: the first table.",
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="+",
                to="games.table",
            ),
        ),
        migrations.AddField(
            model_name="table",
            name="watchers",
            field=models.JSONField(db_default=[], default=list, help_text="Accounts that may read it with no seat."),
        ),
        migrations.AddConstraint(
            model_name="table",
            constraint=models.UniqueConstraint(
                condition=models.Q(("series__isnull", False)),
                fields=("series", "place_in_series"),
                name="one_table_per_place",
            ),
        ),
        migrations.AddField(
            model_name="formerinvitecode",
            name="table",
            field=models.ForeignKey(on_delete=django.db.models.deletion.PROTECT, related_name="+", to="games.table"),
        ),
    ]
