"""Hands four tables over to `live`, whose first migration takes them as they are."""

from django.db import migrations

MOVED = ("delivery", "notice", "queuednotice", "streamlease")


class Migration(migrations.Migration):
    dependencies = [("games", "0019_hide_demo_accounts")]
    operations = [
        *(migrations.AlterModelTable(name, f"live_{name}") for name in MOVED),
        migrations.SeparateDatabaseAndState(state_operations=[migrations.DeleteModel(name) for name in MOVED]),
    ]
