"""A token's expiry also tells when it was last used, so every stored one moves by as much as the lifetime did."""

from datetime import timedelta
from functools import partial

from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps
from django.db.models import F

LONGER = timedelta(days=548 - 180)


def move_expiries(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor, *, by: timedelta) -> None:
    apps.get_model("knox", "AuthToken").objects.update(expiry=F("expiry") + by)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0012_fill_folded_names")]
    operations = [migrations.RunPython(partial(move_expiries, by=LONGER), partial(move_expiries, by=-LONGER))]
