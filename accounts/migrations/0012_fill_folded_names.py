import json

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models import TextField, Value
from django.db.models.functions import Concat, Replace

from accounts.searchable import fill_folded_names


def fold(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    note = apps.get_model("accounts.StaffNote")
    without_a_note = apps.get_model("admin.LogEntry").objects.exclude(id__in=note.objects.values("entry"))
    note.objects.bulk_create([note(entry_id=each) for each in without_a_note.values_list("id", flat=True)], 500)
    fill_folded_names(note.objects.all(), Concat("entry__object_repr", Value(" "), "reason", output_field=TextField()))
    for model in ("accounts.User", "accounts.FormerName"):
        fill_folded_names(apps.get_model(model).objects.all())


def say_what_answers_are_about(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    answers = apps.get_model("accounts.IdempotencyKey").objects
    # That character stood for the caller's token.
    answers.filter(body__contains="\x01").update(body=Replace("body", Value("\x01"), output_field=TextField()))
    for user_id, key, text in answers.exclude(body="").values_list("user", "key", "body").iterator():
        match json.loads(text):
            case (
                {"table": {"id": about}}
                | {"id": about, "seats": list()}
                | {"organiser": {"user_id": about}}
                | {"user_id": about}
            ):
                answers.filter(user=user_id, key=key).update(about=about)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0011_folded_names")]

    operations = [
        migrations.RunPython(fold, migrations.RunPython.noop),
        migrations.RunPython(say_what_answers_are_about, migrations.RunPython.noop),
    ]
