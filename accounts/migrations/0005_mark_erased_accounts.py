"""Release 1.0 marked an erased account only by its name, and left the old one in the admin's log."""

from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps

DELETED_NAME = "Deleted player"


def mark_erased(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    erased = apps.get_model("accounts", "User").objects.filter(name=DELETED_NAME, is_active=False, username=None)
    erased.update(is_erased=True)
    about_accounts = apps.get_model("admin", "LogEntry").objects.filter(
        content_type__app_label="accounts", content_type__model="user"
    )
    for user_id in erased.filter(id__in=set(about_accounts.values_list("object_id", flat=True))).values_list(
        "id", flat=True
    ):
        about_accounts.filter(object_id=str(user_id)).update(object_repr=DELETED_NAME)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0004_names_and_staff_log")]
    operations = [
        migrations.AddField(
            model_name="user",
            name="is_erased",
            field=models.BooleanField(db_default=False, default=False, editable=False, verbose_name="erased"),
        ),
        migrations.RunPython(mark_erased, migrations.RunPython.noop),
    ]
