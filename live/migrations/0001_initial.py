"""Takes over the tables that `games` had. Their content types move too, so that staff keep their permissions."""

from functools import partial

from django.conf import settings
from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

MOVED = ("delivery", "notice", "queuednotice", "streamlease")
INTERNAL = {"abstract": False, "default_permissions": ()}


def move_content_types(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor, *, old: str, new: str) -> None:
    apps.get_model("contenttypes.ContentType").objects.filter(app_label=old, model__in=MOVED).update(app_label=new)


def numbered() -> tuple[str, models.BigAutoField]:  # type: ignore[type-arg]
    return "id", models.BigAutoField(auto_created=True, primary_key=True, serialize=False, verbose_name="ID")


def news() -> list[tuple[str, models.Field]]:  # type: ignore[type-arg]
    return [
        numbered(),
        ("type", models.CharField(max_length=20)),
        ("table_id", models.UUIDField()),
        ("turn", models.IntegerField(null=True)),
        ("seat", models.SmallIntegerField(null=True)),
        ("deadline", models.DateTimeField(null=True)),
        ("reason", models.CharField(max_length=20, null=True)),
        ("at", models.DateTimeField()),
    ]


MODELS = [
    migrations.CreateModel("QueuedNotice", [*news(), ("user_id", models.UUIDField())], INTERNAL),
    migrations.CreateModel(
        "Notice",
        [
            *news(),
            (
                "user",
                models.ForeignKey(
                    settings.AUTH_USER_MODEL,
                    models.SET_NULL,
                    null=True,
                    db_index=False,
                    db_constraint=False,
                    related_name="+",
                ),
            ),
            ("app", models.ForeignKey("accounts.app", models.CASCADE, null=True, db_index=False, related_name="+")),
        ],
        {
            **INTERNAL,
            "indexes": [
                models.Index(fields=["user", "id"], name="notice_by_user"),
                models.Index(fields=["app", "id"], condition=models.Q(app__isnull=False), name="notice_by_app"),
            ],
        },
    ),
    migrations.CreateModel(
        "Delivery",
        [
            (
                "notice",
                models.OneToOneField(
                    "live.notice", models.CASCADE, primary_key=True, serialize=False, related_name="delivery"
                ),
            ),
            ("app", models.ForeignKey("accounts.app", models.CASCADE, db_index=False, related_name="+")),
            ("due_at", models.DateTimeField("next try", null=True, help_text="Empty once it has been given up.")),
            ("failures", models.IntegerField(default=0)),
            ("failed_at", models.DateTimeField("last failure", null=True)),
            ("fault", models.CharField(max_length=200, blank=True)),
        ],
        {
            "verbose_name": "webhook failure",
            "indexes": [models.Index(fields=["app", "due_at"], name="delivery_due")],
            "default_permissions": ("view",),
            "permissions": (("resend_delivery", "Can resend a notice to a webhook"),),
        },
    ),
    migrations.CreateModel(
        "StreamLease",
        [
            numbered(),
            ("holder", models.CharField(max_length=80, db_index=True)),
            ("worker", models.UUIDField(db_index=True)),
            ("expires_at", models.DateTimeField()),
        ],
        INTERNAL,
    ),
]


class Migration(migrations.Migration):
    initial = True
    dependencies = [("games", "0020_move_notices_to_live"), ("contenttypes", "0002_remove_content_type_name")]
    operations = [
        migrations.SeparateDatabaseAndState(state_operations=MODELS),
        migrations.RunPython(
            partial(move_content_types, old="games", new="live"), partial(move_content_types, old="live", new="games")
        ),
    ]
