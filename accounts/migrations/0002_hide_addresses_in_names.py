"""An account that registered an e-mail address as its username, and gave no name, was shown to others by it."""

import secrets

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models import F


def hide_addresses(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    users = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    for user_id in list(users.filter(name=F("username"), username__regex=".@").values_list("id", flat=True)):
        users.filter(id=user_id).update(name=f"Player {1000 + secrets.randbelow(9000)}")


class Migration(migrations.Migration):
    dependencies = [("accounts", "0001_initial")]
    operations = [migrations.RunPython(hide_addresses, migrations.RunPython.noop)]
