import re
from typing import Any

from django.db import migrations


def write_digits_in_ascii(apps: Any, schema_editor: Any) -> None:
    """Where two accounts would get the same key, the second keeps its old one, so that both can still sign in."""
    accounts = apps.get_model("accounts", "User").objects.using(schema_editor.connection.alias)
    for account_id, key in list(
        accounts.exclude(username_key=None).order_by("date_joined").values_list("id", "username_key")
    ):
        new_key = re.sub(r"\d", lambda digit: str(int(digit[0])), key)
        if new_key != key and not accounts.filter(username_key=new_key).exists():
            accounts.filter(id=account_id).update(username_key=new_key)


class Migration(migrations.Migration):
    dependencies = [("accounts", "0008_login_links")]

    operations = [migrations.RunPython(write_digits_in_ascii, migrations.RunPython.noop)]
