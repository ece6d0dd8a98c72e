import django.db.models.deletion
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("games", "0023_devices"),
    ]

    operations = [
        migrations.CreateModel(
            name="PendingReview",
            fields=[
                (
                    "table",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to="games.table",
                    ),
                ),
                (
                    "urgency",
                    models.SmallIntegerField(choices=[(0, "Wanted"), (1, "Just Ended"), (2, "Old")], db_index=True),
                ),
                (
                    "taken_at",
                    models.DateTimeField(help_text="When a process began on it. Others wait a while.", null=True),
                ),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="SeatReview",
            fields=[
                (
                    "seat",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="review",
                        serialize=False,
                        to="games.seat",
                    ),
                ),
                (
                    "summary",
                    models.JSONField(help_text="A habits.Summary of the seat's present player. Empty for a computer."),
                ),
                ("findings", models.BinaryField(help_text="As records/findings.py packs them.")),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
            },
        ),
    ]
