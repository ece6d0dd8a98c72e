import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0003_apps_devices_and_recovery"),
        ("games", "0004_link_stored_rematches"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Notice",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("your_turn", "Your Turn"),
                            ("match_started", "Match Started"),
                            ("match_ended", "Match Ended"),
                            ("rematch_offered", "Rematch Offered"),
                            ("removed", "Removed"),
                        ],
                        max_length=20,
                    ),
                ),
                ("table_id", models.UUIDField()),
                ("turn", models.IntegerField(null=True)),
                ("seat", models.SmallIntegerField(null=True)),
                ("deadline", models.DateTimeField(null=True)),
                ("at", models.DateTimeField()),
                (
                    "app",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="accounts.app",
                    ),
                ),
                (
                    "user",
                    models.ForeignKey(
                        db_index=False,
                        null=True,
                        on_delete=django.db.models.deletion.SET_NULL,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="QueuedNotice",
            fields=[
                ("id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")),
                (
                    "type",
                    models.CharField(
                        choices=[
                            ("your_turn", "Your Turn"),
                            ("match_started", "Match Started"),
                            ("match_ended", "Match Ended"),
                            ("rematch_offered", "Rematch Offered"),
                            ("removed", "Removed"),
                        ],
                        max_length=20,
                    ),
                ),
                ("table_id", models.UUIDField()),
                ("turn", models.IntegerField(null=True)),
                ("seat", models.SmallIntegerField(null=True)),
                ("deadline", models.DateTimeField(null=True)),
                ("at", models.DateTimeField()),
                ("user_id", models.UUIDField()),
            ],
            options={
                "abstract": False,
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="table",
            name="notified_turn",
            field=models.IntegerField(help_text="The latest turn whose player was sent your_turn.", null=True),
        ),
        migrations.CreateModel(
            name="Delivery",
            fields=[
                (
                    "notice",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="delivery",
                        serialize=False,
                        to="games.notice",
                    ),
                ),
                (
                    "due_at",
                    models.DateTimeField(
                        help_text="Empty once it has been given up.", null=True, verbose_name="next try"
                    ),
                ),
                ("failures", models.IntegerField(default=0)),
                ("failed_at", models.DateTimeField(null=True, verbose_name="last failure")),
                ("fault", models.CharField(blank=True, max_length=200)),
                (
                    "app",
                    models.ForeignKey(
                        db_index=False, on_delete=django.db.models.deletion.CASCADE, related_name="+", to="accounts.app"
                    ),
                ),
            ],
            options={
                "verbose_name": "webhook failure",
                "permissions": (("resend_delivery", "Can resend a notice to a webhook"),),
                "default_permissions": ("view",),
            },
        ),
        migrations.AddIndex(
            model_name="notice",
            index=models.Index(fields=["user", "id"], name="notice_by_user"),
        ),
        migrations.AddIndex(
            model_name="notice",
            index=models.Index(condition=models.Q(("app__isnull", False)), fields=["app", "id"], name="notice_by_app"),
        ),
        migrations.AddIndex(
            model_name="delivery",
            index=models.Index(fields=["app", "due_at"], name="delivery_due"),
        ),
    ]
