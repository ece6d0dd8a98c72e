import uuid

import django.core.validators
import django.db.models.deletion
import django.utils.timezone
from django.conf import settings
from django.db import migrations, models

import accounts.models


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0002_hide_addresses_in_names"),
        ("auth", "0012_alter_user_first_name_max_length"),
        ("knox", "0009_extend_authtoken_field"),
    ]

    operations = [
        migrations.CreateModel(
            name="App",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("name", models.CharField(max_length=60, unique=True)),
                ("key_digest", models.CharField(editable=False, max_length=128, null=True, unique=True)),
                (
                    "webhook_url",
                    models.CharField(
                        blank=True,
                        help_text="Gets each notice.",
                        max_length=500,
                        validators=[accounts.models.validate_webhook_url],
                        verbose_name="webhook address",
                    ),
                ),
                ("webhook_secret", models.CharField(editable=False, max_length=100)),
                (
                    "most_new_accounts",
                    models.PositiveIntegerField(
                        default=10000,
                        help_text="In place of the limit on new guests for an address.",
                        validators=[django.core.validators.MaxValueValidator(1000000000)],
                        verbose_name="new accounts an hour",
                    ),
                ),
                (
                    "most_wrong_invites",
                    models.PositiveIntegerField(
                        default=1000,
                        help_text="For all its accounts together.",
                        validators=[django.core.validators.MaxValueValidator(1000000000)],
                        verbose_name="wrong invite codes in ten minutes",
                    ),
                ),
                (
                    "most_streams",
                    models.PositiveIntegerField(
                        default=20,
                        help_text="Opened with its key. One carries the notices of all its accounts.",
                        validators=[django.core.validators.MaxValueValidator(1000000000)],
                        verbose_name="open streams",
                    ),
                ),
                (
                    "created_at",
                    models.DateTimeField(default=django.utils.timezone.now, editable=False, verbose_name="created"),
                ),
            ],
            options={
                "default_permissions": ("add", "change", "view"),
            },
        ),
        migrations.CreateModel(
            name="Device",
            fields=[
                (
                    "token",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="device",
                        serialize=False,
                        to="knox.authtoken",
                    ),
                ),
                ("user_agent", models.CharField(blank=True, max_length=200)),
                (
                    "salt",
                    models.CharField(
                        blank=True, help_text="With its app's key, this gives the token again.", max_length=32
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.CreateModel(
            name="RecoveryCode",
            fields=[
                (
                    "user",
                    models.OneToOneField(
                        on_delete=django.db.models.deletion.CASCADE,
                        primary_key=True,
                        related_name="+",
                        serialize=False,
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                ("digest", models.CharField(max_length=128)),
                (
                    "salt",
                    models.CharField(
                        help_text="With the token that asked for it, this gives the code again.", max_length=32
                    ),
                ),
            ],
            options={
                "default_permissions": (),
            },
        ),
        migrations.AddField(
            model_name="user",
            name="external_id",
            field=models.CharField(editable=False, max_length=255, null=True),
        ),
        migrations.AddField(
            model_name="user",
            name="merged_into",
            field=models.ForeignKey(
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.SET_NULL,
                related_name="merged_guests",
                to=settings.AUTH_USER_MODEL,
            ),
        ),
        migrations.AddField(
            model_name="user",
            name="app",
            field=models.ForeignKey(
                db_index=False,
                editable=False,
                null=True,
                on_delete=django.db.models.deletion.PROTECT,
                related_name="accounts",
                to="accounts.app",
            ),
        ),
        migrations.AddConstraint(
            model_name="user",
            constraint=models.UniqueConstraint(fields=("app", "external_id"), name="one_account_per_external_id"),
        ),
    ]
