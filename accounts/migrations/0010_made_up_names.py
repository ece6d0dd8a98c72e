from django.db import migrations, models
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def mark_made_up_names(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    """A name was made up if it has that form, and its account has never had a name of its own."""
    accounts = apps.get_model("accounts.User").objects
    guests = accounts.filter(name__regex=r"^Guest [1-9][0-9]{3}$", username=None, app=None)
    others = accounts.filter(name__regex=r"^Player [1-9][0-9]{3}$").exclude(username=None, app=None)
    # Signing up with an e-mail address replaces one made-up name with another.
    chosen = apps.get_model("accounts.FormerName").objects.exclude(name__regex=r"^Guest [1-9][0-9]{3}$")
    (guests | others).exclude(id__in=chosen.values("user")).update(name_is_made_up=True)


class Migration(migrations.Migration):
    dependencies = [
        ("accounts", "0009_digits_in_usernames"),
    ]

    operations = [
        migrations.AddField(
            model_name="user",
            name="name_is_made_up",
            field=models.BooleanField(db_default=False, default=False, editable=False),
        ),
        migrations.RunPython(mark_made_up_names, migrations.RunPython.noop),
    ]
