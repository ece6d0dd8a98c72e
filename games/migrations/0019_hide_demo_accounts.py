from django.db import migrations
from django.db.backends.base.schema import BaseDatabaseSchemaEditor
from django.db.migrations.state import StateApps


def hide_demo_accounts(apps: StateApps, schema_editor: BaseDatabaseSchemaEditor) -> None:
    demo = apps.get_model("accounts.User").objects.filter(username__startswith="demo:")
    demo.update(on_leaderboard=False)
    apps.get_model("games.Standing").objects.filter(user__in=demo).update(listed=False)


class Migration(migrations.Migration):
    dependencies = [("games", "0018_what_an_invite_opens"), ("accounts", "0010_made_up_names")]
    operations = [migrations.RunPython(hide_demo_accounts, migrations.RunPython.noop)]
